"""Who stands accused, on explicit words alone."""

from hitherto.model.record import Accusation
from hitherto.model.terms import LIFTING, AccusationStatus, Certainty, ChangeKind, ClaimStatus, EntityKind
from hitherto.reconcile.arrival import Arrival
from hitherto.reconcile.ledger import EntityState, Said

_OF_NAMING = frozenset(
    {"suspect", "name", "naming", "identify", "identification", "arrest", "charge", "accuse"}
)


def record_accusations(arrival: Arrival) -> None:
    findings = arrival.findings
    in_error = {
        number for number, mention in enumerate(findings.mentions) if arrival.is_in_error(mention.span)
    }
    for charge in findings.charges:
        entity, said = arrival.ledger.entities[arrival.entities[charge.mention]], arrival.said[charge.clause]
        if entity.kind.now is not EntityKind.PERSON:
            continue
        if charge.status is AccusationStatus.CLEARED and arrival.is_elsewhere(said.clause.setting):
            continue  # An acquittal in another case says nothing of this one.
        if charge.status in LIFTING:
            _lift(arrival, entity, arrival.ledger.said[said.whole], charge.status)
        elif charge.mention not in in_error:
            _accuse(arrival, entity, said, charge.status)
    for amendment in findings.amendments:
        said = arrival.said[amendment.clause]
        for number in in_error:
            entity, (start, _) = (
                arrival.ledger.entities[arrival.entities[number]],
                findings.mentions[number].span,
            )
            is_named = entity.accused.now or any(charge.mention == number for charge in findings.charges)
            is_here = said.clause.sentence[0] <= start < said.clause.sentence[1]
            if (
                is_named
                and is_here
                and _OF_NAMING.intersection(said.clause.terms)
                and _denies_the_naming(arrival, number, said)
            ):
                _lift(arrival, entity, said, AccusationStatus.WITHDRAWN)


def _denies_the_naming(arrival: Arrival, mention: int, said: Said) -> bool:
    """Not if only a detail about them is corrected: "we wrongly said the suspect, Ida Roe, fled on foot"."""
    rules = {charge.rule for charge in arrival.findings.charges if charge.mention == mention}
    return rules != {"called-a-suspect"} or bool({"name", "identify"} & set(said.clause.terms))


def _accuse(arrival: Arrival, entity: EntityState, said: Said, status: AccusationStatus) -> None:
    certainty = said.clause.certainty
    is_only_foreseen = certainty is Certainty.EXPECTED and status is not AccusationStatus.SUSPECTED
    if certainty in (Certainty.DENIED, Certainty.UNCONFIRMED) or is_only_foreseen:
        return
    was_lifted = not entity.accused.now and any(each.status in LIFTING for each in entity.accusations.values)
    # A late report that repeats the old suspicion does not undo a clearing; only a charge does.
    if was_lifted and not (status is AccusationStatus.CHARGED and arrival.update.time is not None):
        arrival.set_status(said, ClaimStatus.WITHDRAWN)
        return
    entity.accusations.add_new(arrival.step, Accusation(said.statement.id, status))
    if not arrival.is_elsewhere(said.clause.setting):
        entity.accused.set(arrival.step, True)


def _lift(arrival: Arrival, entity: EntityState, said: Said, status: AccusationStatus) -> None:
    ledger = arrival.ledger
    standing = [
        ledger.said[each.statement] for each in entity.accusations.values if each.status not in LIFTING
    ]
    is_error = status is AccusationStatus.WITHDRAWN
    if entity.accused.now and standing:
        kind = ChangeKind.RETRACTION if is_error else ChangeKind.REVERSAL
        arrival.note_change(
            kind, standing[0].statement.id, said.statement.id, f"accusation-{status}", announced=True
        )
    for accusation in standing:
        # The sentence around it names them too.
        for each in (accusation, ledger.said[accusation.whole]):
            arrival.set_status(each, ClaimStatus.WITHDRAWN if is_error else ClaimStatus.SUPERSEDED)
    entity.accusations.add_new(arrival.step, Accusation(said.statement.id, status))
    entity.accused.set(arrival.step, False)
