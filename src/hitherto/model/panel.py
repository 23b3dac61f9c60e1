"""The panel that the fold is handed: parties in order, of whom the highest that answers wins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from hitherto.model.ledger import Ledger
from hitherto.model.questions import Question
from hitherto.model.rulings import Authority, Party, Ruling

A = TypeVar("A")
Reopened = tuple[Question[Any], Ruling[Any]]


class Seat(Protocol):
    """One party of a panel."""

    def rule(self, question: Question[A]) -> Ruling[A] | None:
        """None to abstain."""
        ...

    def reopened(self, kind: type[Question[Any]], ledger: Ledger) -> Iterable[Reopened]:
        """Its rulings of one kind on what the ledger has already, that hold from the latest update."""
        ...


@dataclass(frozen=True)
class Panel:
    seats: Sequence[Seat]
    """The highest first."""

    def put(self, question: Question[A]) -> Ruling[A] | None:
        for seat in self.seats:
            if ruling := seat.rule(question):
                by = ruling.by
                if by.party is not Party.JUDGE:
                    return ruling
                seen = question.ledger.updates[-1].id
                return Ruling(ruling.answer, Authority(by.party, by.author, by.reason, seen))
        return None

    def answer(self, question: Question[A], otherwise: A) -> A:
        """The answer alone, or `otherwise` if all abstain."""
        ruling = self.put(question)
        return ruling.answer if ruling else otherwise

    def reopened(self, kind: type[Question[Any]], ledger: Ledger) -> list[Reopened]:
        """The winning ruling on each question of one kind that any party raises again, the lowest first."""
        found: dict[str, Reopened] = {}
        for seat in reversed(self.seats):
            for question, ruling in seat.reopened(kind, ledger):
                found.pop(question.key, None)
                found[question.key] = question, ruling
        return list(found.values())
