"""Who stands accused, on explicit words alone."""

from hitherto.model.findings import Charge
from hitherto.model.ledger import MAIN_EVENT, EntityState, Said
from hitherto.model.names import name_words
from hitherto.model.record import Accusation
from hitherto.model.terms import LIFTING, AccusationStatus, Certainty, ChangeKind, ClaimStatus, EntityKind
from hitherto.reconcile.incoming_update import LEAD, IncomingUpdate

_RENEWING = (AccusationStatus.CHARGED, AccusationStatus.CONVICTED)
_OF_NAMING = frozenset(
    {"suspect", "name", "naming", "identify", "identification", "arrest", "charge", "accuse"}
)


def record_accusations(incoming: IncomingUpdate) -> None:
    findings = incoming.findings
    in_error = {
        number for number, mention in enumerate(findings.mentions) if incoming.is_in_error(mention.span)
    }
    for charge in findings.charges:
        entity, said = (
            incoming.ledger.entities[incoming.entities[charge.mention]],
            incoming.said[charge.clause],
        )
        if entity.kind.now is not EntityKind.PERSON:
            continue
        if charge.status in LIFTING and charge.status is not AccusationStatus.WITHDRAWN and said.is_elsewhere:
            continue  # An acquittal in another case says nothing of this one.
        if charge.status in LIFTING:
            _lift(incoming, entity, incoming.ledger.said[said.whole], charge.status)
        elif charge.mention not in in_error:
            _accuse(incoming, entity, said, charge)
    for amendment in (each for each in findings.amendments if each.is_sure):
        said = incoming.said[amendment.clause]
        for number in in_error:
            entity, (start, _) = (
                incoming.ledger.entities[incoming.entities[number]],
                findings.mentions[number].span,
            )
            is_named = entity.accused.now or any(charge.mention == number for charge in findings.charges)
            is_here = said.clause.sentence[0] <= start < said.clause.sentence[1]
            if (
                is_named
                and is_here
                and _OF_NAMING.intersection(said.clause.terms)
                and _denies_the_naming(incoming, number, said)
            ):
                _lift(incoming, entity, said, AccusationStatus.WITHDRAWN)


def _denies_the_naming(incoming: IncomingUpdate, mention: int, said: Said) -> bool:
    """Not if only a detail about them is corrected: "we wrongly said the suspect, Ida Roe, fled on foot"."""
    epithets = {charge.is_epithet for charge in incoming.findings.charges if charge.mention == mention}
    return epithets != {True} or bool({"name", "identify"} & set(said.clause.terms))


def _accuse(incoming: IncomingUpdate, entity: EntityState, said: Said, charge: Charge) -> None:
    certainty, status = said.clause.certainty, charge.status
    is_only_foreseen = certainty is Certainty.EXPECTED and status is not AccusationStatus.SUSPECTED
    if certainty in (Certainty.DENIED, Certainty.UNCONFIRMED) or is_only_foreseen:
        return
    was_lifted = not entity.accused.now and any(each.status in LIFTING for each in entity.accusations.values)
    # A late report that repeats the old suspicion does not undo a clearing; only a charge does.
    if was_lifted and not (status in _RENEWING and incoming.update.time is not None):
        incoming.set_status(said, ClaimStatus.WITHDRAWN)
        return
    event = None if _is_in_passing(incoming, entity, said, charge) else said.statement.event
    entity.accusations.add_new(incoming.step, Accusation(said.statement.id, status, event))
    if event == MAIN_EVENT:
        entity.accused.set(incoming.step, True)


def _is_in_passing(incoming: IncomingUpdate, entity: EntityState, said: Said, charge: Charge) -> bool:
    """Low in a report, "the bomber Ida Roe" or somebody's old conviction is as likely to be of another case.

    It takes a lead, a second report or a graver word to tie them to this one.
    """
    ledger = incoming.ledger
    is_led_with = name_words(entity.name.now)[-1] in ledger.lead_terms
    was_here = any(each.event == MAIN_EVENT for each in entity.accusations.values)
    if is_led_with or was_here or said.clause.position < LEAD:
        return False
    if charge.status is AccusationStatus.CONVICTED:
        return True
    is_repeated = any(step < incoming.step for step in entity.accusations.steps)
    is_far_off = said.clause.position >= 3 * LEAD and any(
        each.accused.now for each in ledger.entities.values()
    )
    return charge.status is AccusationStatus.SUSPECTED and is_far_off and not is_repeated


def _lift(incoming: IncomingUpdate, entity: EntityState, said: Said, status: AccusationStatus) -> None:
    ledger = incoming.ledger
    standing = [
        ledger.said[each.statement] for each in entity.accusations.values if each.status not in LIFTING
    ]
    is_error = status is AccusationStatus.WITHDRAWN
    if entity.accused.now and standing:
        kind = ChangeKind.RETRACTION if is_error else ChangeKind.REVERSAL
        incoming.note_change(
            kind, standing[0].statement.id, said.statement.id, f"accusation-{status}", announced=True
        )
    for accusation in standing:
        # The sentence around it names them too.
        for each in (accusation, ledger.said[accusation.whole]):
            incoming.set_status(each, ClaimStatus.WITHDRAWN if is_error else ClaimStatus.SUPERSEDED)
    entity.accusations.add_new(incoming.step, Accusation(said.statement.id, status, said.statement.event))
    entity.accused.set(incoming.step, False)
