"""What may be held against a claim: its evidence is hedged or opposed, or is of somebody else."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from hitherto.judges.drafts.bearing import FOLLOWS, Bearings
from hitherto.judges.drafts.credit import judge_credit, with_its_phrase
from hitherto.judges.drafts.names import is_unheard_of, stranger
from hitherto.model.claims import Standing
from hitherto.model.drafts import Assertion, HowDoTheyBear, Reports
from hitherto.model.findings import Form, Turn
from hitherto.model.ledger import Said
from hitherto.model.meaning import Meaning
from hitherto.model.names import name_words
from hitherto.model.tellings import standing_of
from hitherto.model.terms import DOUBTS, Certainty, EntityKind
from hitherto.model.verdicts import Result, Verdict

LEAST_OBJECTION = 0.2
"""A fault is named only for an objection of this weight."""
LIKE_A_DENIAL = 0.5
"""A denial that is less like a claim is not read against it."""
LEAST_SAMENESS = 0.3
PHRASED_WITHIN = 40
"""So many of the nearest sentences are searched for a phrase of the claim."""
NEAREST, SAME_POINT = 5, 0.5
LIKE_AN_AUTHORITY = 0.5
_SAYING = re.compile(
    "blame|accuse|admit|acknowledge|concede|apologi[sz]e|count|estimate|attribute|critici[sz]e|condemn|praise"
    "|urge|promise|vow|confirm|find|conclude|put|express|call|demand|announce|reveal"
)
"""A claim with such a verb reports what its subject said."""
LIKE_A_SEQUEL = 0.25
"""A later sentence that is less like a state is about something else."""
ENOUGH_REPORTS = 3
LIKE_A_WRONG = 0.4
_WRONGS = (
    *("lie", "hide", "steal", "forge", "falsify", "bribe", "cheat", "abuse", "insult", "threaten"),
    *("violate", "ignore", "neglect", "rig", "sabotage", "spy", "cause", "attack"),
)
"""What a party says of such a deed is an allegation."""
_EARLIER = re.compile(r"\b(?:initially|originally|at first|previously|had earlier|earlier said)\b")
_GUARDED = re.compile(
    r"\b(?:alleg\w+|accus(?:e[sd]?|ing|ations?)|claim(?:s|ed|ing)?|den(?:y|ie[sd])|insist\w+|maintain\w+|argu\w+"
    r"|assert\w+|contend\w*|sources|anonym\w+|reportedly|rumou?r\w*|speculat\w+|theory|may|might|could)\b"
)
_AUTHORITIES = [
    "officials",
    "police",
    "investigators",
    "the authorities",
    "the government agency",
    "the court",
]
_PARTIES = [
    "sources",
    "a lawyer",
    "critics",
    "a witness",
    "the rebels",
    "the union",
    "the company",
    "an expert",
]


class Objection(NamedTuple):
    feature: str
    weight: float
    result: Result
    """What is said if this is what decides."""
    is_the_ledgers: bool = False
    """It rests on a hedge, a source or a figure that was read, and not on the model's guess."""


def _is_a_partys_word(said: Said, reports: Reports, meaning: Meaning) -> bool:
    """What an authority announces is commonly written flatly. What anybody else says is not."""
    if not said.statement.sources:
        return Form.QUOTED in said.clause.forms
    source = said.statement.sources[0]
    entity = reports.record.entities.get(source.entity or "")
    is_person = entity is not None and entity.kind is EntityKind.PERSON
    label = " ".join(entity.roles) if entity and is_person else source.as_written
    likeness = meaning.similarity
    return bool(label) and max(likeness(label, _PARTIES)) > max(likeness(label, _AUTHORITIES))


def _is_official(said: Said, reports: Reports, meaning: Meaning) -> bool:
    """Whether its source is plainly an authority, and it is not hedged."""
    if not said.statement.sources or said.clause.certainty in DOUBTS:
        return False
    source = said.statement.sources[0]
    entity = reports.record.entities.get(source.entity or "")
    labels = (source.as_written, *(entity.roles if entity else ()))
    is_like_one = any(max(meaning.similarity(each, _AUTHORITIES)) >= LIKE_AN_AUTHORITY for each in labels)
    return is_like_one and not _is_a_partys_word(said, reports, meaning)


def _is_second_hand(said: Said) -> bool:
    return bool(said.statement.sources) or Form.QUOTED in said.clause.forms or said.clause.certainty in DOUBTS


def objections(question: HowDoTheyBear, found: Bearings, meaning: Meaning) -> Iterator[Objection]:
    """What may be held against a claim. The judge weighs each."""
    yield from _of_certainty(question, found, meaning)
    if question.claim.is_flat:
        yield from _of_standing(question, found, meaning)
    yield from _of_time(question, found)
    yield from _of_people(question, found, meaning)
    for each in question.figures:
        if each.verdict.is_fault:
            yield Objection(f"a figure is {each.verdict}", 1, each, each.verdict is not Verdict.CONTRADICTED)


def _overstated(
    claim: Assertion,
    cited: str,
    feature: str,
    weight: float,
    message: str,
    *others: str,
    is_read: bool = False,
) -> Objection:
    return Objection(feature, weight, claim.result(Verdict.OVERSTATED, message, *others, cited), is_read)


def _of_certainty(question: HowDoTheyBear, found: Bearings, meaning: Meaning) -> Iterator[Objection]:
    """The reports are less sure than the draft, or say otherwise too."""
    claim, reports = question.claim, question.reports
    best, against = found.best, found.against
    resting = found.resting_on
    cited = best.sentence.statement.id
    is_opposed = bool(resting) and against.contradicts >= LEAST_OBJECTION
    if is_opposed and reports.is_later(against.sentence, max(resting, key=lambda said: said.step)):
        result = claim.result(
            Verdict.STALE, "a later report says otherwise", against.sentence.statement.id, cited
        )
        yield Objection("a later report says otherwise", against.contradicts * against.likeness, result)
        if claim.tells_of_now and against.likeness >= LIKE_A_SEQUEL:
            yield Objection("a later report says otherwise of a state", against.contradicts, result)
    if not claim.is_flat:
        return

    overstated = partial(_overstated, claim, cited)
    clauses = [reports.focus(claim, each) for each in resting or [best.sentence]]
    near = max(best.follows, found.if_hedged)
    if all(each.clause.certainty in DOUBTS for each in clauses):
        is_open = clauses[0].clause.certainty is Certainty.UNCONFIRMED
        yield overstated(
            "hedged", near, "the reports " + ("leave this open" if is_open else "hedge this"), is_read=True
        )
    elif all({Turn.DOUBT, Turn.INSISTENCE} & set(reports.around(each)[0].clause.turns) for each in clauses):
        yield overstated("only claimed", near, "the reports give this only as a claim")
    if claim.clause.certainty is Certainty.ASSERTED and clauses[0].clause.certainty is Certainty.EXPECTED:
        yield overstated(
            "only expected",
            reports.coverage(claim.clause.terms, best.sentence.clause.terms),
            "the reports only expect this",
            is_read=True,
        )
    if not _SAYING.fullmatch(claim.clause.predicate) and all(
        _is_a_partys_word(e, reports, meaning) for e in clauses
    ):
        yield overstated("only on somebody's word", near, "this is one party's word")
    yield overstated(
        "follows only if hedged", max(0, found.if_hedged - best.follows), "the reports are less sure"
    )
    # What an earlier report said is no objection, unless it was a denial.
    is_overtaken = any(reports.is_later(each, against.sentence) for each in resting)
    if is_opposed and (against.sentence.clause.denied_claim or not is_overtaken):
        rival = against.sentence.statement.id
        yield overstated(
            "another report says otherwise",
            against.contradicts * against.likeness,
            "sources differ on this",
            rival,
        )


def _of_standing(question: HowDoTheyBear, found: Bearings, meaning: Meaning) -> Iterator[Objection]:
    """Through all its tellings, what the draft states flatly is somebody's word, disputed or denied."""
    claim, reports, best = question.claim, question.reports, found.best
    cited, near = best.sentence.statement.id, max(best.follows, found.if_hedged)
    clauses = [reports.focus(claim, each) for each in found.resting_on or [best.sentence]]
    overstated = partial(_overstated, claim, cited)
    told = [each for clause in clauses for each in reports.tellings(clause)]
    steps = [step for each in clauses if (step := standing_of(question.ledger, each))]
    rivals = [each.cause for each in steps if each.standing is Standing.DISPUTED]
    rivals += [answer.statement.id for each in clauses for answer in reports.answers_to(each)]
    # A draft that says "Roe blamed the rain" names the source of what it rests on.
    sources = (word for each in clauses for e in each.statement.sources for word in name_words(e.name))
    is_credited = not set(claim.clause.subject).isdisjoint(sources) and bool(
        _SAYING.fullmatch(claim.clause.predicate)
    )
    is_second_hand = not is_credited and all(_is_second_hand(each) for each in (*clauses, *told))
    if rivals:
        changes = reports.record.changes.values()
        is_sure = any(not each.suggested and rivals[0] in (each.before, each.after) for each in changes)
        is_denied = Turn.DENIAL in question.ledger.said[question.ledger.said[rivals[0]].whole].clause.turns
        is_read = not is_credited and (is_sure or (is_second_hand and is_denied))
        feature = "disputed" if is_second_hand or is_sure else "part of its sentence is disputed"
        yield overstated(feature, near, "sources differ on this", rivals[0], is_read=is_read)
    denying = [each for each in best.premise if Turn.DENIAL in each.clause.turns]
    if denying and not claim.clause.negated:
        yield overstated("it rests on a denial", near, "this has been denied", denying[0].statement.id)
    if any(each.standing is Standing.ALLEGED for each in steps):
        yield overstated("alleged", near, "this is only alleged", is_read=True)
    if doubted := [each for each in told if each.clause.certainty in DOUBTS]:
        share = near * len(doubted) / len(told)
        yield overstated("other tellings hedge it", share, "the reports hedge this", doubted[0].statement.id)
    if is_second_hand and not all(_is_official(each, reports, meaning) for each in clauses):
        # That no report vouches for it says little while there are few.
        weight = near * min(1, len(reports.record.documents) / ENOUGH_REPORTS)
        yield overstated(
            "no report says it in its own voice", weight, "the reports give this as somebody's word"
        )
    alike = [
        (reports.focus(claim, each.said), each.said)
        for each in question.matches[:NEAREST]
        if reports.coverage(claim.clause.terms, each.said.clause.terms) >= SAME_POINT
    ]
    guarded = [
        whole
        for each, whole in alike
        if each.clause.certainty in DOUBTS or _GUARDED.search(reports.words(whole))
    ]
    if guarded:
        share, first = near * len(guarded) / len(alike), guarded[0].statement.id
        yield overstated("the nearest give it as a claim", share, "the reports are less sure", first)
    denial = reports.denial_of(claim)
    if denial and denial.score >= LIKE_A_DENIAL and not claim.clause.negated:
        denied = meaning.entailment(claim.words, denial.said.clause.denied_claim).follows
        verdict = Verdict.OVERSTATED if near >= LEAST_SAMENESS else Verdict.CONTRADICTED
        result = claim.result(verdict, "this has been denied", denial.said.statement.id, cited)
        yield Objection("denied", denied, result, is_the_ledgers=True)
    if all(each.follows < FOLLOWS for each in found.singles) and len(best.premise) > 1:
        telling = (each for each in best.premise if len(set(each.clause.terms) & set(claim.clause.terms)) > 1)
        for hedged in [each for each in telling if _GUARDED.search(reports.words(each))][:1]:
            yield overstated("its passage is hedged", near, "the reports are less sure", hedged.statement.id)
    if is_second_hand or guarded:
        blame = max(meaning.similarity(claim.clause.predicate, _WRONGS))
        weight = near * min(1, max(0, blame - LIKE_A_WRONG) * 4)
        yield overstated("it lays blame on somebody's word", weight, "the reports give this only as a claim")


def _of_time(question: HowDoTheyBear, found: Bearings) -> Iterator[Objection]:
    """The draft gives as the present what no report has said for a while, or what a later one may end."""
    claim, reports, best = question.claim, question.reports, found.best
    if not claim.tells_of_now:
        return
    earlier = [each for each in found.singles if _EARLIER.search(reports.words(each.sentence))]
    if earlier and not _EARLIER.search(claim.in_full):
        first = max(earlier, key=lambda each: each.follows)
        result = claim.result(Verdict.STALE, "this was the earlier account", first.sentence.statement.id)
        yield Objection("given as an earlier account", first.follows, result)
    if not found.resting_on:
        return
    told = [each for said in found.resting_on for each in reports.tellings(reports.focus(claim, said))]
    later = reports.after(max((*told, *found.resting_on), key=lambda said: said.step))
    if not later:
        return
    cited, ids = best.sentence.statement.id, {each.statement.id for each in later}
    since = len({each.step for each in later})
    message = "only earlier reports say this, so it may no longer hold"
    yield Objection(
        "a state that is no longer reported",
        best.follows * since / (since + 3),
        claim.result(Verdict.UNSUPPORTED, message, cited),
    )
    states = {*claim.clause.passing_states, *best.sentence.clause.passing_states}
    sequels = [
        each for each in question.matches if each.said.statement.id in ids and each.score >= LIKE_A_SEQUEL
    ]
    for ending in [each for each in sequels if states & set(each.said.clause.endings)][:1]:
        result = claim.result(Verdict.STALE, "a later report ends this", ending.said.statement.id, cited)
        yield Objection("a later report may end it", best.follows * ending.score * 2, result)


def _of_people(question: HowDoTheyBear, found: Bearings, meaning: Meaning) -> Iterator[Objection]:
    """Of who said it, and of whom."""
    claim, reports, best = question.claim, question.reports, found.best
    resting = found.resting_on or [best.sentence]
    speakers = [*(each.said for each in question.given), *(reports.focus(claim, each) for each in resting)]
    # To be misattributed, the same words or the same claim must be in the reports.
    is_quoted = bool(claim.quotations and question.given)
    point = [each for each in claim.clause.terms if each not in claim.clause.subject]
    is_worded_alike = len(point) > 1 and set(point) <= set(best.sentence.clause.terms)
    is_reported = is_quoted or is_worded_alike or best.follows >= LEAST_SAMENESS
    if is_reported and (credit := judge_credit(claim, speakers, reports, meaning)):
        feature = "another said it" if credit.verdict.is_fault else "nobody is credited"
        # The model may know better: a spokesman speaks for a city, and a capital for its government.
        doubt = (
            1
            - found.with_its_source * (claim.credit is None or claim.credit.kind is not EntityKind.PERSON) / 2
        )
        yield Objection(feature, max(best.follows, best.likeness) * doubt, credit, credit.verdict.is_fault)
        if claim.credit and not credit.verdict.is_fault and is_unheard_of(claim.credit.name, reports):
            yield Objection("its source is in no report", 1, credit, is_the_ledgers=True)
    if claim.credit and not claim.quotations:
        near = [each.said for each in question.matches[:PHRASED_WITHIN]]
        spoken = with_its_phrase(claim, near, reports)
        clauses = [reports.focus(claim, each) for each in spoken]
        other = judge_credit(claim, clauses, reports, meaning)
        reach = 0 if other and other.verdict.is_fault else 1
        is_named = claim.credit.kind is EntityKind.PERSON or bool(reports.named(claim.credit.name))
        if other and is_named and not any(reports.names_nearby(claim.credit.name, e, reach) for e in spoken):
            message = (
                other.message if other.verdict.is_fault else "the reports quote somebody else as saying this"
            )
            result = claim.result(Verdict.MISATTRIBUTED, message, spoken[0].statement.id)
            yield Objection("another said it", 1, result, is_the_ledgers=True)
    if claim.credit and is_reported:
        message = f"the reports do not credit this to {claim.credit.name}"
        result = claim.result(Verdict.MISATTRIBUTED, message, best.sentence.statement.id)
        yield Objection("follows only without its source", best.follows - found.with_its_source, result)
    if name := stranger(claim, list(best.premise), reports):
        message = f"no report was found to say this of {name}"
        yield Objection(
            "a name is not there", 1, claim.result(Verdict.UNSUPPORTED, message, best.sentence.statement.id)
        )
