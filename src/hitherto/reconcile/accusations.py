"""Who stands accused, on explicit words alone."""

from hitherto.model.record import Accusation
from hitherto.model.terms import AccusationStatus, Certainty, EntityKind
from hitherto.reconcile.arrival import Arrival


def record_accusations(arrival: Arrival) -> None:
    for charge in arrival.findings.charges:
        entity, said = arrival.ledger.entities[arrival.entities[charge.mention]], arrival.said[charge.clause]
        lifts = charge.status in (AccusationStatus.CLEARED, AccusationStatus.WITHDRAWN)
        is_in_doubt = said.clause.certainty in (Certainty.DENIED, Certainty.UNCONFIRMED) or (
            said.clause.certainty is Certainty.EXPECTED and charge.status is not AccusationStatus.SUSPECTED
        )
        if entity.kind.now is not EntityKind.PERSON or (is_in_doubt and not lifts):
            continue
        was_lifted = not entity.accused.now and any(
            earlier.status in (AccusationStatus.CLEARED, AccusationStatus.WITHDRAWN)
            for earlier in entity.accusations.values
        )
        entity.accusations.add_new(arrival.step, Accusation(said.statement.id, charge.status))
        # A late report that repeats the old suspicion does not undo a clearing; only a charge does.
        may_accuse = not was_lifted or (
            charge.status is AccusationStatus.CHARGED and arrival.update.time is not None
        )
        if lifts or (may_accuse and not arrival.is_elsewhere(said.clause.setting)):
            entity.accused.set(arrival.step, not lifts)
