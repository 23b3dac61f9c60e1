"""Move a person's standing by one piece of their case, and end the claims that go with an accusation.

It needs no arriving update, so `ledger` may be `as_at` an earlier step, as when a case is heard again.
"""

from collections.abc import Callable
from dataclasses import replace

from hitherto.model.arrival import LEAD
from hitherto.model.cases import Opinion, Testimony
from hitherto.model.claims import Standing
from hitherto.model.findings import Charge, Wording
from hitherto.model.ledger import MAIN_EVENT, EntityState, Ledger, Said
from hitherto.model.questions import WhoIsAccused
from hitherto.model.record import Accusation
from hitherto.model.rulings import Party, Ruling
from hitherto.model.tellings import is_edited_out
from hitherto.model.terms import GRAVITY, LIFTING, AccusationStatus, ChangeKind
from hitherto.reconcile.changes.noting import note_change, retire
from hitherto.reconcile.claims.histories import end_with_its_accusation, take_back

Weigh = Callable[[WhoIsAccused], Ruling[Accusation | None] | None]

RENEWING = (AccusationStatus.CHARGED, AccusationStatus.CONVICTED)


def hear(ledger: Ledger, entity: EntityState, words: Testimony, weigh: Weigh) -> None:
    said = ledger.said[words.statement]
    if words.charge.status not in LIFTING:
        _hear_accusing(ledger, entity, said, words, weigh)
    elif entity.accused.now or not words.needs_an_accusation:
        _hear_clearing(ledger, entity, said, words.charge, weigh)


def comes_too_late(ledger: Ledger, entity: EntityState, said: Said, charge: Charge) -> bool:
    """A late report that repeats the old suspicion does not undo a clearing; only a fresh charge does."""
    steps = (*entity.accusations.values, *entity.doubted.values)
    is_lifted = not entity.accused.now and any(each.status in LIFTING for each in steps)
    return is_lifted and (charge.status not in RENEWING or _is_old_news(ledger, entity, said, charge))


def _hear_accusing(ledger: Ledger, entity: EntityState, said: Said, words: Testimony, weigh: Weigh) -> None:
    if comes_too_late(ledger, entity, said, words.charge):
        if any(each.status in LIFTING for each in entity.accusations.values):
            end_with_its_accusation(ledger, said, Standing.WITHDRAWN, said)
        return
    proposed = Accusation(said.statement.id, words.charge.status, said.statement.event)
    ruling = weigh(WhoIsAccused(ledger, entity.id, proposed, charge=words.charge))
    if step := ruling.answer if ruling else words.judged:
        entity.accusations.add_new(ledger.step, step)
        if step.event == MAIN_EVENT:
            _settle(ledger, entity, is_accused=True)
    elif not ruling:
        entity.accusations.add_new(ledger.step, replace(proposed, event=None))
        entity.doubted.add_new(ledger.step, replace(proposed, event=MAIN_EVENT))


def _hear_clearing(ledger: Ledger, entity: EntityState, said: Said, charge: Charge, weigh: Weigh) -> None:
    steps = entity.accusations.values
    proposed = Accusation(said.whole, charge.status, ledger.said[said.whole].statement.event)
    is_a_repeat = entity.accused.now and any(each.status is charge.status for each in steps)
    is_another_case = said.is_elsewhere and charge.status is not AccusationStatus.WITHDRAWN
    is_charged_anew = any(
        each.status in RENEWING
        and (told := ledger.said[each.statement]).step == ledger.step
        and told.clause.position < LEAD
        for each in steps
    )
    if (
        is_another_case
        or (is_charged_anew and Wording.RECALLED in charge.wording)
        or (is_a_repeat and _is_old_news(ledger, entity, said, charge))
    ):
        return
    ruling = weigh(WhoIsAccused(ledger, entity.id, proposed, charge=charge))
    if ruling is None:
        entity.doubted.add_new(ledger.step, proposed)
        entity.accused.set(ledger.step, False)
    elif ruling.answer:
        _lift(ledger, entity, ruling.answer)


def _is_old_news(ledger: Ledger, entity: EntityState, said: Said, charge: Charge) -> bool:
    """Whether words that would turn a person's standing round only go back over an earlier step."""
    told = [ledger.said[each.statement] for each in entity.accusations.values if each.status is charge.status]
    is_reprint = ledger.first_printed(said) < ledger.step or said.statement.claim in {
        e.statement.claim or "" for e in told
    }
    is_background = Wording.RECALLED in charge.wording or bool(told and said.clause.position >= LEAD)
    return (
        is_reprint
        or is_background
        or ledger.updates[-1].time is None
        or entity.accused.steps[-1] == ledger.step
    )


def withdraw_if_edited_out(ledger: Ledger, entity: EntityState) -> None:
    """A name that is quietly taken out of the only report that accused it is withdrawn."""
    steps = entity.accusations.values if entity.accused.now else ()
    made = [ledger.said[each.statement] for each in steps if each.status not in LIFTING]
    if any(each.removed_at == ledger.step for each in made) and all(is_edited_out(ledger, e) for e in made):
        entity.accusations.add(ledger.step, Accusation(made[-1].statement.id, AccusationStatus.WITHDRAWN))
        entity.accused.set(ledger.step, False)


def follow(ledger: Ledger, entity: EntityState, opinion: Opinion, weigh: Weigh) -> None:
    """An editor may have ruled on the person, and so on every step that a second reader gives them."""
    step = opinion.step
    probe = step or next(reversed(entity.accusations.values), None)
    above = weigh(WhoIsAccused(ledger, entity.id, probe)) if probe else None
    if above and (step is None or above.answer is None):
        return
    if step is None:
        _not_in_this_story(ledger, entity)
    elif opinion.needs_review and not above:
        entity.doubted.add_new(ledger.step, step)
    else:
        set_status(ledger, entity, step)


def _not_in_this_story(ledger: Ledger, entity: EntityState) -> None:
    steps = entity.accusations.entries
    entity.accusations.revise(
        ledger.step, ((at, e if e.status in LIFTING else replace(e, event=None)) for at, e in steps)
    )
    _settle(ledger, entity, is_accused=False)


def set_status(ledger: Ledger, entity: EntityState, step: Accusation) -> None:
    """The steps of a lower party that contradict it go: a clearing that did not happen, or a graver word."""

    def contradicts(other: Accusation) -> bool:
        if not step.ruled_by.outranks(other.ruled_by):
            return False
        if ledger.said[other.statement].whole == ledger.said[step.statement].whole:
            return True
        if step.status in LIFTING:
            return (
                other.status not in LIFTING
                and ledger.said[other.statement].step > ledger.said[step.statement].step
            )
        return other.status in LIFTING or GRAVITY.index(other.status) > GRAVITY.index(step.status)

    wrong = [each for each in entity.accusations.values if contradicts(each)]
    entity.accusations.revise(
        ledger.step, (each for each in entity.accusations.entries if each[1] not in wrong)
    )
    for clearing in (each for each in wrong if each.status in LIFTING and step.status not in LIFTING):
        for accusation in entity.accusations.values:
            take_back(ledger, ledger.said[accusation.statement], ledger.said[clearing.statement])
        for at, change in ledger.changes.entries:
            if at <= ledger.step and change.after == clearing.statement and change.id not in ledger.clashes:
                retire(ledger, change)
    if step.status not in LIFTING:
        entity.accusations.add_new(ledger.step, replace(step, event=MAIN_EVENT))
        _settle(ledger, entity, is_accused=True)
    elif step not in entity.accusations.values or entity.accused.now:
        _lift(ledger, entity, step)


def _lift(ledger: Ledger, entity: EntityState, step: Accusation) -> None:
    """End an accusation, and with it the claims that made it."""
    said, is_error = ledger.said[step.statement], step.status is AccusationStatus.WITHDRAWN
    made = [ledger.said[each.statement] for each in entity.accusations.values if each.status not in LIFTING]
    is_suspended = any(
        each.status in LIFTING and each.ruled_by is Party.JUDGE for each in entity.doubted.values
    )
    if (entity.accused.now or is_suspended) and made and step.ruled_by is not Party.EDITOR:
        kind = ChangeKind.RETRACTION if is_error else ChangeKind.REVERSAL
        before, rule = made[0].statement.id, rule_of(step.status)
        note_change(ledger, kind, before, step.statement, rule, announced=True, party=step.ruled_by)
    for accusation in made:
        # The sentence around it names them too.
        for each in (accusation, ledger.said[accusation.whole]):
            end_with_its_accusation(
                ledger, each, Standing.WITHDRAWN if is_error else Standing.OVERTAKEN, said
            )
    entity.accusations.add_new(ledger.step, step)
    _settle(ledger, entity, is_accused=False)


def rule_of(status: AccusationStatus) -> str:
    """That of the change which notes the end of an accusation."""
    return f"accusation-{status}"


def _settle(ledger: Ledger, entity: EntityState, *, is_accused: bool) -> None:
    """Say whether somebody stands accused, which leaves nothing of what the judges doubted."""
    entity.accused.set(ledger.step, is_accused)
    entity.doubted.revise(
        ledger.step, (e for e in entity.doubted.entries if e[1].ruled_by is not Party.JUDGE)
    )
