"""Who stands accused, on explicit words alone."""

from dataclasses import replace
from itertools import product

from hitherto.model.arrival import LEAD
from hitherto.model.claims import Ground, Standing
from hitherto.model.findings import Charge, Wording
from hitherto.model.ledger import MAIN_EVENT, EntityState, Ledger, Said
from hitherto.model.names import name_parts
from hitherto.model.questions import WhoIsAccused
from hitherto.model.record import Accusation
from hitherto.model.rulings import Party, Ruling
from hitherto.model.said import LEFT_OUT
from hitherto.model.terms import LIFTING, AccusationStatus, Certainty, ChangeKind, EntityKind
from hitherto.reconcile.changes.noting import note_change
from hitherto.reconcile.claims.histories import set_standing
from hitherto.reconcile.incoming_update import IncomingUpdate

_RENEWING = (AccusationStatus.CHARGED, AccusationStatus.CONVICTED)
_OF_NAMING = frozenset(
    {"suspect", "name", "naming", "identify", "identification", "arrest", "charge", "accuse"}
)


def record_accusations(incoming: IncomingUpdate) -> None:
    findings, entities = incoming.findings, incoming.ledger.entities
    in_error = {at for at, each in enumerate(findings.mentions) if incoming.is_in_error(each.span)}
    for charge in findings.charges:
        entity, said = entities[incoming.entities[charge.mention]], incoming.said[charge.clause]
        if entity.kind.now is EntityKind.PERSON and charge.status in LIFTING:
            for namesake in incoming.ledger.accused_namesakes(entity):
                _lift(incoming, namesake, said, replace(charge, wording=(*charge.wording, Wording.DOUBTFUL)))
            _lift(incoming, entity, said, charge)
        elif entity.kind.now is EntityKind.PERSON and charge.mention not in in_error:
            _accuse(incoming, entity, said, charge)
    for amendment, number in product((each for each in findings.amendments if each.is_sure), in_error):
        said, entity = incoming.said[amendment.clause], entities[incoming.entities[number]]
        epithets = {each.is_epithet for each in findings.charges if each.mention == number}
        # Not if only a detail about them is corrected: "we wrongly said the suspect, Ida Roe, fled on foot".
        naming = {"name", "identify"} if epithets == {True} else _OF_NAMING
        is_here = said.clause.sentence[0] <= findings.mentions[number].span[0] < said.clause.sentence[1]
        if (entity.accused.now or epithets) and is_here and naming.intersection(said.clause.terms):
            _lift(
                incoming,
                entity,
                said,
                Charge(number, amendment.clause, AccusationStatus.WITHDRAWN, "", False),
            )


def weigh(incoming: IncomingUpdate, question: WhoIsAccused) -> Ruling[Accusation | None] | None:
    """Ask the panel, and note that from here on a decision on the person may alter the fold."""
    incoming.ledger.weighed.add(question.subject)
    return incoming.put(question)


def _accuse(incoming: IncomingUpdate, entity: EntityState, said: Said, charge: Charge) -> None:
    ledger, certainty = incoming.ledger, said.clause.certainty
    is_only_foreseen = certainty is Certainty.EXPECTED and charge.status is not AccusationStatus.SUSPECTED
    if certainty in (Certainty.DENIED, Certainty.UNCONFIRMED) or is_only_foreseen:
        return
    # A late report that repeats the old suspicion does not undo a clearing; only a fresh charge does.
    if _is_lifted(entity) and (
        charge.status not in _RENEWING or _is_old_news(incoming, entity, said, charge)
    ):
        if any(each.status in LIFTING for each in entity.accusations.values):
            set_standing(ledger, said, Standing.WITHDRAWN, said, Ground.ACCUSATION)
        return
    proposed = Accusation(said.statement.id, charge.status, said.statement.event)
    ruling = weigh(incoming, WhoIsAccused(ledger, entity.id, proposed, incoming, charge))
    if step := ruling.answer if ruling else replace(proposed, event=None):
        entity.accusations.add_new(incoming.step, step)
        if step.event == MAIN_EVENT:
            _name_as_accused(entity, incoming.findings.mentions[charge.mention].name, incoming.step)
            settle(ledger, entity, is_accused=True)
        elif not ruling:
            entity.doubted.add_new(incoming.step, replace(proposed, event=MAIN_EVENT))
    elif all(each.ruled_by is not Party.EDITOR for each in entity.accusations.values):
        _keep_out_of_the_brief(incoming, said)


def _lift(incoming: IncomingUpdate, entity: EntityState, said: Said, charge: Charge) -> None:
    ledger, steps = incoming.ledger, entity.accusations.values
    proposed = Accusation(said.whole, charge.status, ledger.said[said.whole].statement.event)
    is_a_repeat = entity.accused.now and any(each.status is charge.status for each in steps)
    is_another_case = said.is_elsewhere and charge.status is not AccusationStatus.WITHDRAWN
    is_charged_anew = any(
        each.status in _RENEWING
        and (told := ledger.said[each.statement]).step == incoming.step
        and told.clause.position < LEAD
        for each in steps
    )
    if (
        is_another_case
        or (is_charged_anew and Wording.RECALLED in charge.wording)
        or (is_a_repeat and _is_old_news(incoming, entity, said, charge))
    ):
        return
    ruling = weigh(incoming, WhoIsAccused(ledger, entity.id, proposed, incoming, charge))
    if ruling is None:
        entity.doubted.add_new(incoming.step, proposed)
        entity.accused.set(incoming.step, False)
    elif ruling.answer:
        lift(ledger, entity, ruling.answer)


def _name_as_accused(entity: EntityState, name: str, step: int) -> None:
    """Of a person's spellings, show the one in the words that first accuse them."""
    if (
        not entity.accused.now
        and " " in name
        and not set(name_parts(name)) <= set(name_parts(entity.name.now))
    ):
        entity.name.set(step, name)


def _is_lifted(entity: EntityState) -> bool:
    steps = (*entity.accusations.values, *entity.doubted.values)
    return not entity.accused.now and any(each.status in LIFTING for each in steps)


def _is_old_news(incoming: IncomingUpdate, entity: EntityState, said: Said, charge: Charge) -> bool:
    """Whether words that would turn a person's standing round only go back over an earlier step."""
    ledger = incoming.ledger
    told = [ledger.said[each.statement] for each in entity.accusations.values if each.status is charge.status]
    is_reprint = ledger.first_printed(said) < incoming.step or said.statement.claim in {
        e.statement.claim or "" for e in told
    }
    is_background = Wording.RECALLED in charge.wording or bool(told and said.clause.position >= LEAD)
    return (
        is_reprint
        or is_background
        or incoming.update.time is None
        or entity.accused.steps[-1] == incoming.step
    )


def settle(ledger: Ledger, entity: EntityState, *, is_accused: bool) -> None:
    """Say whether somebody stands accused, which leaves nothing of what the judges doubted."""
    entity.accused.set(ledger.step, is_accused)
    entity.doubted.revise(
        ledger.step, (e for e in entity.doubted.entries if e[1].ruled_by is not Party.JUDGE)
    )


def _keep_out_of_the_brief(incoming: IncomingUpdate, said: Said) -> None:
    """An editor has rejected what it says against somebody, and may still choose it as a line."""
    ledger = incoming.ledger
    if said.clause.position not in incoming.marks.placed:
        for each in ledger.parts(ledger.said[said.whole]):
            each.placed = LEFT_OUT
    if said.clause.position == 0 and incoming.document.id not in ledger.struck_headlines:
        ledger.struck_headlines.append(incoming.document.id)


def lift(ledger: Ledger, entity: EntityState, step: Accusation) -> None:
    """End an accusation, and with it the claims that made it."""
    said, is_error = ledger.said[step.statement], step.status is AccusationStatus.WITHDRAWN
    made = [ledger.said[each.statement] for each in entity.accusations.values if each.status not in LIFTING]
    is_suspended = any(
        each.status in LIFTING and each.ruled_by is Party.JUDGE for each in entity.doubted.values
    )
    if (entity.accused.now or is_suspended) and made and step.ruled_by is not Party.EDITOR:
        kind = ChangeKind.RETRACTION if is_error else ChangeKind.REVERSAL
        before, rule = made[0].statement.id, f"accusation-{step.status}"
        note_change(ledger, kind, before, step.statement, rule, announced=True, party=step.ruled_by)
    for accusation in made:
        # The sentence around it names them too.
        for each in (accusation, ledger.said[accusation.whole]):
            set_standing(
                ledger, each, Standing.WITHDRAWN if is_error else Standing.OVERTAKEN, said, Ground.ACCUSATION
            )
    entity.accusations.add_new(ledger.step, step)
    settle(ledger, entity, is_accused=False)
