"""A draft must not accuse somebody whom the reports do not, or no longer, accuse."""

from hitherto.model.findings import Form, Mention
from hitherto.model.ledger import Said
from hitherto.model.names import name_words
from hitherto.model.record import Entity
from hitherto.model.terms import GRAVITY, LIFTING, EntityKind
from hitherto.model.verdicts import Result, Verdict
from hitherto.query.check.assertions import Assertion
from hitherto.query.check.evidence import Evidence


def judge_people(claim: Assertion, matched: list[Said], evidence: Evidence) -> Result | None:
    """None if nothing is amiss with the people that the claim names."""
    if claim.clause.negated or any(status in LIFTING for _, status in claim.charges):
        return None
    for name in claim.names:
        for entity in _only(name, evidence):
            lifts = [each.statement for each in entity.accusations if each.status in LIFTING]
            if lifts and not entity.accused and _repeats_accusation(claim, name, entity, matched, evidence):
                message = f"{entity.name} is no longer accused"
                return claim.result(Verdict.CONTRADICTED, message, lifts[-1])
    for name, status in claim.charges:
        known = [a for e in evidence.named(name.name) for a in e.accusations if a.status in GRAVITY]
        if not known:
            return claim.result(Verdict.UNSUPPORTED, f"no report was found to accuse {name.name}")
        gravest = max(known, key=lambda accusation: GRAVITY.index(accusation.status))
        if GRAVITY.index(status) > GRAVITY.index(gravest.status) and claim.clause.cue is None:
            message = f"the reports have {name.name} as {gravest.status}, not {status}"
            return claim.result(Verdict.OVERSTATED, message, gravest.statement)
    return None


def stranger(claim: Assertion, statements: list[Said], evidence: Evidence) -> str | None:
    """A name in the claim that its evidence lacks: the model hardly tells one name from another."""
    people = [name.name for name in claim.names if name.kind is EntityKind.PERSON]
    # The tagger misses many a bare surname that the story knows.
    people += [
        term.title()
        for term in claim.clause.subject
        if _is_surname(term, evidence) and term.title() in claim.words
    ]
    for person in people:
        own = (said for said in statements if not _is_done_by_another(claim, person, said, evidence))
        if not any(evidence.names_nearby(person, said, reach=2) for said in own):
            return person
    others = (name.name for name in claim.names if not evidence.named(name.name))
    return next((name for name in others if not _is_mentioned(name.split()[-1], evidence)), None)


def _is_surname(term: str, evidence: Evidence) -> bool:
    return any(entity.kind is EntityKind.PERSON for entity in evidence.named(term))


def _is_done_by_another(claim: Assertion, name: str, said: Said, evidence: Evidence) -> bool:
    surname, subject = name.split()[-1].lower(), said.clause.subject
    if surname not in claim.clause.subject or surname in subject or Form.FRAME in said.clause.forms:
        return False
    return said.clause.predicate == claim.clause.predicate and any(_is_surname(t, evidence) for t in subject)


def _is_mentioned(word: str, evidence: Evidence) -> bool:
    record = evidence.record
    return any(word.casefold() in record.words(update).casefold() for update in record.updates.values())


def _only(name: Mention, evidence: Evidence) -> list[Entity]:
    """A surname that somebody still accused shares is no withdrawn name."""
    named = evidence.named(name.name)
    return [] if any(entity.accused for entity in named) else named


def _repeats_accusation(
    claim: Assertion, name: Mention, entity: Entity, matched: list[Said], evidence: Evidence
) -> bool:
    if any(charged is name for charged, _ in claim.charges):
        return True
    if not matched:
        return name_words(name.name)[-1] in claim.clause.subject
    accusing = [evidence.said[each.statement] for each in entity.accusations if each.status not in LIFTING]
    return any(said in evidence.around(match) for said in accusing for match in matched[:2])
