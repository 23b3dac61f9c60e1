"""The editor's seat when a person's case is heard again: who is rejected, accepted, or given a status."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from hitherto.model.anchoring import statements_at
from hitherto.model.decisions import Action, Decision, authority_of, is_a_verdict
from hitherto.model.findings import Wording
from hitherto.model.ledger import MAIN_EVENT, EntityState, Ledger
from hitherto.model.names import is_same_person, name_words
from hitherto.model.questions import WhoIsAccused
from hitherto.model.record import Accusation
from hitherto.model.rulings import Party, Ruling
from hitherto.model.terms import LIFTING, AccusationStatus


class Amendment(NamedTuple):
    """A status that an editor has given somebody, and the step from which it holds: that of its words."""

    person: str
    step: int
    status: Accusation
    decision: Decision


class Verdicts:
    def __init__(self, ledger: Ledger, decisions: Iterable[Decision]) -> None:
        self._decisions = list(filter(is_a_verdict, decisions))
        amending = (each for each in self._decisions if each.action is Action.AMEND)
        self._amendments = {e.number: found for e in amending if (found := _amendment(ledger, e))}
        self.amended = [each.person for each in self._amendments.values()]

    def on(self, entity: EntityState, step: int) -> list[Decision]:
        """Those about somebody, by what they were called at a step."""
        own = {at for at, each in self._amendments.items() if each.person == entity.id and each.step <= step}
        return [each for each in self._decisions if each.number in own or _is_about(each, entity, step)]

    def status_of(self, entity: EntityState) -> Amendment | None:
        """The last that they were given, unless a later decision has taken its place."""
        for own in (each for each in reversed(self._amendments.values()) if each.person == entity.id):
            deciding = [each for each in self.on(entity, own.step) if each.action is not Action.ACCEPT]
            return own if deciding[-1] is own.decision else None
        return None

    def rule(self, question: WhoIsAccused) -> Ruling[Accusation | None] | None:
        ledger, step = question.ledger, question.proposed
        entity = ledger.entities[question.subject]
        if not (own := self.on(entity, ledger.step)):
            return None
        decision = own[-1]
        is_doubtful = question.charge is not None and Wording.DOUBTFUL in question.charge.wording
        if decision.action is Action.REJECT:
            return Ruling(
                step if step.status in LIFTING and not is_doubtful else None, authority_of(decision)
            )
        if is_doubtful and decision.action is Action.ACCEPT and decision.values.get("status") != step.status:
            return None  # What they accepted was the accusation.
        # Their standing yields to one that the story did not yet have, and to no repeat of an old one.
        amendments = [each for each in own if each.action is Action.AMEND]
        if amendments and any(each.ruled_by is Party.EDITOR for each in entity.accusations.values):
            overruled = {status for each in amendments for status in each.values["over"].split()}
            if step.status in overruled and step.status != amendments[-1].values["status"]:
                return Ruling(None, authority_of(amendments[-1]))
        if decision.action is Action.AMEND:
            return None
        is_theirs = not ledger.said[step.statement].is_elsewhere or step.ruled_by is not Party.JUDGE
        return Ruling(replace(step, event=MAIN_EVENT) if is_theirs else step, authority_of(decision))


def _amendment(ledger: Ledger, decision: Decision) -> Amendment | None:
    """Its words may name them by a surname alone. If only a second reader found them, it waits for that."""
    for said in statements_at(ledger, decision.anchors[0])[:1]:
        named = [ledger.entities[each] for each in (*(e for e, _ in said.charges), *said.statement.names)]
        bearers = chain(
            (each for each in named if _is_about(decision, each, said.step)),
            (each for each in named if each.name.at(said.step) in decision.names),
            (e for e in ledger.entities.values() if _is_about(decision, e, max(said.step, e.name.steps[0]))),
        )
        if entity := next(bearers, None):
            status = Accusation(
                said.statement.id, AccusationStatus(decision.values["status"]), MAIN_EVENT, Party.EDITOR
            )
            return Amendment(entity.id, max(said.step, entity.name.steps[0]), status, decision)
    return None


def _is_about(decision: Decision, entity: EntityState, step: int) -> bool:
    """In whatever form the name has come by a step. A bare surname can spare somebody, but not accuse."""
    if not entity.name.began_by(step):
        return False
    decided, forms = name_words(decision.names[0]), [name_words(each) for each in entity.forms.up_to(step)]
    if decided in forms or any(name_words(each) in forms for each in decision.names if " " in each):
        return True
    name = name_words(called := entity.name.at(step))
    if len(name) == 1:
        return decision.action is Action.REJECT and name == decided[-1:]
    return len(decided) > 1 and is_same_person(called, decision.names[0])
