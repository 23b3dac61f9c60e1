"""The update that is being folded in, with the panel that is asked about it."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from hitherto.model.arrival import Arrival
from hitherto.model.copies import Provenance
from hitherto.model.findings import Mention
from hitherto.model.ids import IdMaker
from hitherto.model.ledger import Said
from hitherto.model.panel import Panel
from hitherto.model.questions import Question
from hitherto.model.rulings import Ruling

A = TypeVar("A")


@dataclass(eq=False, kw_only=True)
class IncomingUpdate(Arrival):
    panel: Panel
    new_id: IdMaker
    removed: list[Said] = field(default_factory=list)
    """The statements that this edit takes away from an earlier version."""
    provenances: dict[int, Provenance] = field(default_factory=dict)
    """By position, whose words each sentence is."""
    full_names: dict[str, list[Mention]] = field(default_factory=dict)
    """For each entity, its mentions in this update that have more than one word."""

    def put(self, question: Question[A]) -> Ruling[A] | None:
        """Ask the panel, and remember who answered, so that no lower party overrules them later."""
        ruling = self.panel.put(question)
        if ruling:
            self.ledger.remember(question.key, ruling.by)
        return ruling

    def answer(self, question: Question[A], otherwise: A) -> A:
        ruling = self.put(question)
        return ruling.answer if ruling else otherwise

    def reopened(self, kind: type[Question[A]]) -> list[tuple[Any, Ruling[A]]]:
        """The rulings of one kind on what the ledger has already, except where a higher party has ruled."""
        found = []
        for question, ruling in self.panel.reopened(kind, self.ledger):
            if not self.ledger.is_ruled_above(question.key, ruling.by.party):
                self.ledger.remember(question.key, ruling.by)
                found.append((question, ruling))
        return found
