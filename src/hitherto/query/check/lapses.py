"""The verdict on a draft's claim that rests on words which no longer hold, as `model.tellings` has it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hitherto.model.claims import Ground, Standing, StandingStep
from hitherto.model.drafts import Assertion, Finding
from hitherto.model.findings import Turn
from hitherto.model.rulings import Party
from hitherto.model.said import Said
from hitherto.model.tellings import ruled_standing, standing_of, telling_to_show
from hitherto.model.terms import Certainty, Review
from hitherto.model.verdicts import Result, Verdict
from hitherto.query.check.evidence import Evidence
from hitherto.query.check.omissions import carries_clearing

_BEGINNING = re.compile(r"\b(?:began|started|set off|opened)\b")
_VERDICTS = {
    Standing.WITHDRAWN: (Verdict.CONTRADICTED, "this was withdrawn"),
    Standing.OVERTAKEN: (Verdict.STALE, "later reports replace this"),
    Standing.DISPUTED: (Verdict.OVERSTATED, "sources differ on this"),
    Standing.ALLEGED: (Verdict.OVERSTATED, "this is one party's word"),
    Standing.UNCONFIRMED: (Verdict.OVERSTATED, "the reports leave this open"),
}


class _Telling(NamedTuple):
    said: Said
    step: StandingStep


def lapse_of(claim: Assertion, finding: Finding, evidence: Evidence) -> Result | None:
    """None if what the claim rests on holds, or if the draft says as much itself.

    An editor's or a second reader's ruling holds through any telling. The judges' yields to a later report.
    """
    resting = finding.rests_on or finding.would_rest_on
    for sentence in (*resting, *_borrowed_from(claim, finding, evidence)):
        if result := _ruled_out(claim, sentence, evidence):
            return result
    lapsed = [(each, _lapsed(claim, each, evidence)) for each in resting]
    for said, result in lapsed:
        if result and not any(other is None and evidence.is_later(each, said) for each, other in lapsed):
            return result
    return None


def _borrowed_from(claim: Assertion, finding: Finding, evidence: Evidence) -> Iterator[Said]:
    """The other sentences that a supported claim cites, if it takes words from them: it may join two."""
    if finding.result.verdict is Verdict.SUPPORTED:
        lacking = set(claim.clause.terms).difference(*(each.clause.terms for each in finding.rests_on))
        cited = (evidence.said[each] for each in finding.result.evidence if each in evidence.said)
        yield from (each for each in cited if len(lacking.intersection(each.clause.terms)) > 1)


def _ruled_out(claim: Assertion, sentence: Said, evidence: Evidence) -> Result | None:
    for said in _holding(claim, sentence, evidence):
        step = ruled_standing(evidence.ledger, said)
        if step is None or step.standing is Standing.STANDS or Turn.RETREAT in claim.turns:
            continue
        if step.standing.has_ended or claim.is_flat:
            return _result(claim, _Telling(said, step))
    return None


def _lapsed(claim: Assertion, sentence: Said, evidence: Evidence) -> Result | None:
    holding = _holding(claim, sentence, evidence)
    steps = (_Telling(each, step) for each in holding if (step := standing_of(evidence.ledger, each)))
    ended = [each for each in steps if each.step.standing.has_ended and _concerns(claim, each, evidence)]
    if any(each.step.ground is Ground.REJECTION for each in ended):
        return claim.result(Verdict.CONTRADICTED, "an editor has rejected this", sentence.statement.id)
    if claim.clause.certainty is Certainty.UNCONFIRMED:
        return _answered(claim, sentence, evidence)
    # "Police first said ..." is a fair account of what no longer stands.
    return _result(claim, ended[0]) if ended and Turn.RETREAT not in claim.turns else None


def _holding(claim: Assertion, sentence: Said, evidence: Evidence) -> list[Said]:
    """The clause that has the claim's point, and those that it is part of."""
    inner = evidence.focus(claim, sentence).statement
    around = evidence.around(sentence)
    return [
        each for each in around if each.statement.start <= inner.start and inner.end <= each.statement.end
    ]


def _concerns(claim: Assertion, ended: _Telling, evidence: Evidence) -> bool:
    """Whether what ended a telling also speaks against a draft that says some of the same."""
    said, step = ended
    match step.ground:
        case Ground.FIGURE | Ground.CONFIRMATION:
            # The draft's own numbers are tested apart, and what has been confirmed is not the less so.
            return False
        case Ground.REJECTION if _names_one_of(claim, said.rejected_against, evidence):
            return True
        case Ground.REJECTION if said.statement.review is not Review.REJECTED:
            figures = (evidence.reported[each].figure for each in said.figures)
            rejected = {each.value for each in figures if each.review is Review.REJECTED}
            return any(count.value in rejected for count in claim.counts)
        case Ground.ACCUSATION:
            freed = (evidence.record.entities[person] for person, _ in said.charges)
            return not any(carries_clearing(claim, each.name) for each in freed if not each.accused)
        case Ground.WORDS if step.standing is Standing.OVERTAKEN and step.party is Party.JUDGE:
            # That a search has ended does not undo how it began.
            is_a_state = bool(evidence.said[said.whole].clause.passing_states)
            is_history = not claim.tells_of_now and claim.clause.certainty is not Certainty.EXPECTED
            return not (is_a_state and is_history and _BEGINNING.search(claim.words))
        case Ground.EDIT:
            return telling_to_show(evidence.ledger, said) is None
    return True


def _names_one_of(claim: Assertion, people: tuple[str, ...], evidence: Evidence) -> bool:
    return any(each.id in people for name in claim.names for each in evidence.named(name.name))


def _result(claim: Assertion, telling: _Telling) -> Result:
    said, step = telling
    verdict, message = _VERDICTS[step.standing]
    if step.ground is Ground.EDIT and step.standing is Standing.OVERTAKEN:
        message = "its publisher has since edited this out"
    return claim.result(verdict, message, step.cause, said.statement.id)


def _answered(claim: Assertion, sentence: Said, evidence: Evidence) -> Result | None:
    record = evidence.record
    doubts = {each.statement.claim or each.statement.id for each in evidence.around(sentence)}
    for question in record.questions.values():
        if (
            question.answered_by
            and (record.statements[question.statement].claim or question.statement) in doubts
        ):
            message = "this has since been answered"
            return claim.result(Verdict.STALE, message, question.answered_by, sentence.statement.id)
    return None
