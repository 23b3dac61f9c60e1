"""What the judges of a draft's claim go by."""

from dataclasses import dataclass

from hitherto.judges.drafts import differences
from hitherto.judges.drafts.bearing import FOLLOWS, bearings
from hitherto.judges.drafts.objections import Objection, objections
from hitherto.judges.fitted import Features, present
from hitherto.model.drafts import NOT_FOUND, RELATED, Assertion, HowDoTheyBear
from hitherto.model.meaning import Meaning
from hitherto.model.said import Said
from hitherto.model.verdicts import Result, Verdict

MOST_NEW = 10
"""More new words than this are no further sign that a claim is news."""
AGAINST = (
    "a later report says otherwise",
    "another report says otherwise",
    "a later report may end it",
    "disputed",
    "denied",
    "its passage is hedged",
    "it lays blame on somebody's word",
    "its source is in no report",
    "part of its sentence is disputed",
    "it rests on a denial",
    "a later report says otherwise of a state",
    "given as an earlier account",
    "the nearest give it as a claim",
    "alleged",
    "other tellings hedge it",
    "no report says it in its own voice",
    "hedged",
    "only claimed",
    "only expected",
    "only on somebody's word",
    "follows only if hedged",
    "another said it",
    "nobody is credited",
    "follows only without its source",
    "a name is not there",
    "a figure is stale",
    "a figure is overstated",
    "a figure is contradicted",
    "contradicted",
    "the nearest contradicts it",
    "its best evidence contradicts it",
    "a word has no match",
    "a detail has no match",
)
"""These may only count against a claim."""
GAPS = (
    "like a sentence, yet does not follow",
    "nothing like its verb is there",
    "much of it is new",
    "a state that is no longer reported",
)
"""These may not help a claim to pass, but need not show a fault."""
FEATURES = (
    *AGAINST,
    *GAPS,
    "follows",
    "surely follows",
    "follows from several",
    "follows from one sentence",
    "keeps the reports' words, but for a few",
    "its figures stand",
    "stated flatly",
    "like its nearest sentence",
)


@dataclass(frozen=True, slots=True)
class Case:
    """All that is known for and against a claim, and what to say of it either way."""

    features: Features
    """Those of the objections among them."""
    follows: float
    """How surely the claim follows from its best evidence."""
    objections: list[Objection]
    for_it: Result
    undecided: Result
    rests_on: tuple[Said, ...]
    would_rest_on: tuple[Said, ...]


def case_of(question: HowDoTheyBear, meaning: Meaning) -> Case:
    """Read the retrieved sentences closely against the claim."""
    claim, reports, found = question.claim, question.reports, bearings(question, meaning)
    figures = [each.evidence[0] for each in question.figures if each.verdict is Verdict.SUPPORTED]
    best, against = found.best, found.against
    lacking = differences.unmatched(claim, best.premise, reports, meaning)
    differing = differences.named(differences.unmatched(claim, against.premise, reports, meaning))
    message = "the reports say otherwise" + (f" (not {differing})" if differing else "")
    otherwise = claim.result(Verdict.CONTRADICTED, message, against.sentence.statement.id)
    other_deed = min(1, max(0, 0.6 - _likeness_of_verb(claim, against.sentence, meaning)) * 3)
    unlike = (1 - best.follows) * (1 - other_deed * (sum(each.likeness < 0.6 for each in lacking) > 1))
    raised = [
        *objections(question, found, meaning),
        Objection("contradicted", unlike * against.contradicts * against.likeness, otherwise),
        Objection("the nearest contradicts it", unlike * found.singles[0].contradicts, otherwise),
        Objection("its best evidence contradicts it", unlike * best.contradicts, otherwise),
    ]
    terms = [term for said in best.premise for term in said.clause.terms]
    features = {
        "follows": best.follows,
        "surely follows": max(0, best.follows - 0.9) * 10,
        "follows from several": min(2, sum(each.follows >= FOLLOWS for each in found.singles[1:])) / 2,
        "like a sentence, yet does not follow": 2 * found.singles[0].likeness * (1 - best.follows),
        "keeps the reports' words, but for a few": reports.coverage(claim.clause.terms, terms)
        * bool(lacking),
        "follows from one sentence": max(each.follows for each in found.singles) / 2,
        "a word has no match": 2
        * max((0.6 - each.likeness for each in lacking if each.likeness < 0.6), default=0),
        "a detail has no match": not figures and any(each.is_detail for each in lacking),
        "nothing like its verb is there": other_deed,
        "its figures stand": bool(figures),
        "much of it is new": min(MOST_NEW, sum(each.likeness < 0.6 for each in lacking)) / 4,
        "like its nearest sentence": 2 * found.singles[0].likeness,
        "stated flatly": claim.is_flat,
        **{each.feature: each.weight for each in sorted(raised, key=lambda each: each.weight)},
    }
    cited = [best.sentence.statement.id, *(each.statement.id for each in best.premise)]
    undecided = claim.result(Verdict.UNSUPPORTED, NOT_FOUND)
    if best.likeness >= RELATED:
        message = f"no report was found to say {differences.named(lacking)}; the nearest"
        undecided = claim.result(
            Verdict.UNSUPPORTED, message if lacking else f"{NOT_FOUND}; the nearest", cited[0]
        )
    return Case(
        present(features),
        best.follows,
        raised,
        claim.result(Verdict.SUPPORTED, "the reports say this", *figures, *cited),
        undecided,
        rests_on=tuple(found.resting_on),
        would_rest_on=(best.sentence,) * (not found.resting_on and found.if_hedged >= FOLLOWS),
    )


def _likeness_of_verb(claim: Assertion, sentence: Said, meaning: Meaning) -> float:
    """The model takes another deed of the same subject for a contradiction."""
    return max(meaning.similarity(claim.clause.predicate, sentence.clause.terms), default=0)
