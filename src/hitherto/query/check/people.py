"""A draft must not accuse somebody whom the reports do not, or no longer, accuse."""

import re

from hitherto.model.drafts import Assertion
from hitherto.model.findings import Mention
from hitherto.model.ledger import Said
from hitherto.model.names import name_words
from hitherto.model.record import Entity
from hitherto.model.terms import GRAVITY, LIFTING
from hitherto.model.verdicts import Result, Verdict
from hitherto.query.check.evidence import Evidence
from hitherto.query.check.omissions import carries_clearing, is_carried

_CLEARED_OF = re.compile(
    r"\b(?:cleared|acquitted|exonerated|not guilty)\b[^.,]{0,40}?\bof (?:having )?(\w{4,}?)(?:ing|ed|e)?\b"
)
"""The stem of the deed's first word."""


def judge_people(claim: Assertion, matched: list[Said], evidence: Evidence) -> Result | None:
    """None if nothing is amiss with the people that the claim names."""
    if claim.clause.negated or any(status in LIFTING for _, status in claim.charges):
        return None
    for name in claim.names:
        for entity in _only(name, evidence):
            lifts = [each.statement for each in entity.accusations if each.status in LIFTING]
            is_cleared = lifts and not entity.accused and not carries_clearing(claim, entity.name)
            if is_cleared and _repeats_accusation(claim, name, entity, matched, evidence):
                message = f"{entity.name} is no longer accused"
                if not is_carried(claim.clearings, name_words(entity.name)[-1:]):
                    message += ", which the draft leaves out"
                return claim.result(Verdict.CONTRADICTED, message, lifts[-1])
    for name, status in claim.charges:
        known = [a for e in evidence.named(name.name) for a in e.accusations if a.status in GRAVITY]
        if not known and (rejected := _rejected_against(name, matched, evidence)):
            message = f"an editor has rejected what is said against {name.name}"
            return claim.result(Verdict.CONTRADICTED, message, rejected.whole)
        if not known:
            return claim.result(Verdict.UNSUPPORTED, f"no report was found to accuse {name.name}")
        gravest = max(known, key=lambda accusation: GRAVITY.index(accusation.status))
        if GRAVITY.index(status) > GRAVITY.index(gravest.status) and claim.clause.cue is None:
            message = f"the reports have {name.name} as {gravest.status}, not {status}"
            return claim.result(Verdict.OVERSTATED, message, gravest.statement)
    return None


def _rejected_against(name: Mention, matched: list[Said], evidence: Evidence) -> Said | None:
    people = {each.id for each in evidence.named(name.name)}
    return next((each for each in matched if people.intersection(each.rejected_against)), None)


def _only(name: Mention, evidence: Evidence) -> list[Entity]:
    """A surname that somebody still accused shares is no withdrawn name."""
    named = evidence.named(name.name)
    return [] if any(entity.accused for entity in named) else named


def _repeats_accusation(
    claim: Assertion, name: Mention, entity: Entity, matched: list[Said], evidence: Evidence
) -> bool:
    if any(charged is name for charged, _ in claim.charges):
        return True
    # The words that first accused them may not have been read as an accusation, but the clearing names it.
    for step in entity.accusations:
        deed = _CLEARED_OF.search(evidence.words(evidence.said[evidence.said[step.statement].whole]))
        if deed and step.status in LIFTING and re.search(rf"\b{deed[1]}", claim.words):
            return True
    if not matched:
        return name_words(name.name)[-1] in claim.clause.subject
    accusing = [evidence.said[each.statement] for each in entity.accusations if each.status not in LIFTING]
    return any(said in evidence.around(match) for said in accusing for match in matched[:2])
