"""Apply a second reader's later rulings on where a person stands."""

from hitherto.model.cases import CaseFile
from hitherto.model.questions import WhereDoTheyStand
from hitherto.model.terms import EntityKind
from hitherto.reconcile.incoming_update import IncomingUpdate
from hitherto.reconcile.people.entities import person_named
from hitherto.reconcile.people.standing import follow


def reopen_people(incoming: IncomingUpdate) -> None:
    ledger = incoming.ledger
    for question, ruling in incoming.reopened(WhereDoTheyStand):
        entity = ledger.entities.get(question.subject) or person_named(incoming, question.name)
        entity.kind.set(incoming.step, EntityKind.PERSON)
        ledger.cases.setdefault(entity.id, CaseFile()).opinions.add(incoming.step, ruling.answer)
        follow(ledger, entity, ruling.answer, incoming.put)
