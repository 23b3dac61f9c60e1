"""Apply later rulings on where a person stands."""

from dataclasses import replace

from hitherto.model.ledger import MAIN_EVENT, EntityState, Ledger
from hitherto.model.questions import WhereDoTheyStand, WhoIsAccused
from hitherto.model.record import Accusation
from hitherto.model.rulings import Party
from hitherto.model.terms import GRAVITY, LIFTING, EntityKind
from hitherto.reconcile.changes.noting import retire
from hitherto.reconcile.claims.histories import take_back
from hitherto.reconcile.incoming_update import IncomingUpdate
from hitherto.reconcile.people.accusations import lift, settle, weigh
from hitherto.reconcile.people.entities import person_named


def reopen_people(incoming: IncomingUpdate) -> None:
    ledger = incoming.ledger
    for question, ruling in incoming.reopened(WhereDoTheyStand):
        (step, needs_review), party = ruling.answer, ruling.by.party
        entity = ledger.entities.get(question.subject) or person_named(incoming, question.name)
        entity.kind.set(incoming.step, EntityKind.PERSON)
        if party is not Party.EDITOR:
            # An editor may have ruled on the person, and so on every step of theirs.
            probe = step or next(reversed(entity.accusations.values), None)
            own = weigh(incoming, WhoIsAccused(ledger, entity.id, probe)) if probe else None
            if own and own.by.party is Party.EDITOR:
                if step is None or own.answer is None:
                    continue
                needs_review = False
        if step is None:
            _not_in_this_story(ledger, entity)
        elif needs_review:
            entity.doubted.add_new(incoming.step, step)
        else:
            _set(ledger, entity, step)


def _not_in_this_story(ledger: Ledger, entity: EntityState) -> None:
    steps = entity.accusations.entries
    entity.accusations.revise(
        ledger.step, ((at, e if e.status in LIFTING else replace(e, event=None)) for at, e in steps)
    )
    settle(ledger, entity, is_accused=False)


def _set(ledger: Ledger, entity: EntityState, step: Accusation) -> None:
    """The steps of a lower party that contradict it go: a clearing that did not happen, or a graver word."""

    def contradicts(other: Accusation) -> bool:
        if not step.ruled_by.outranks(other.ruled_by):
            return False
        if (
            other.statement == step.statement
            or ledger.said[other.statement].whole == ledger.said[step.statement].whole
        ):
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
        for change in ledger.changes.values:
            if change.after == clearing.statement and change.id not in ledger.clashes:
                retire(ledger, change)
    if step.status not in LIFTING:
        entity.accusations.add_new(ledger.step, replace(step, event=MAIN_EVENT))
        settle(ledger, entity, is_accused=True)
    elif step not in entity.accusations.values or entity.accused.now:
        lift(ledger, entity, step)
