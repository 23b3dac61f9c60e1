"""The marks that say who in a line is no longer accused, and that keep masked people apart."""

import re
from collections.abc import Container
from functools import cached_property

from hitherto.model.documents import Span
from hitherto.model.masks import MASK
from hitherto.model.namings import NameFinder, Naming
from hitherto.model.record import Accusation, Entity, Record, Statement
from hitherto.model.rulings import Party
from hitherto.model.terms import AccusationStatus, EntityKind
from hitherto.query.brief.people import is_only_released, no_longer_accused
from hitherto.views.wording.phrases import fold

_LIFTS = {
    AccusationStatus.WITHDRAWN: "naming withdrawn",
    AccusationStatus.CLEARED: "cleared",
    AccusationStatus.DROPPED: "charges dropped",
    AccusationStatus.ACQUITTED: "acquitted",
}
_ANOTHER = "may be another person"


def lifted_as(record: Record, lift: Accusation) -> str:
    is_released = is_only_released(record, lift)
    return "released without charge" if is_released else _LIFTS.get(lift.status, lift.status.value)


class LiftMarks:
    """Who is marked rests on the reports' own words, so that no mask adds a mark, moves one or drops one."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self.lifted = no_longer_accused(record)

    def of(self, statement: Statement, shown: Span, text: str) -> list[str]:
        """For the part of a sentence that is `shown`, as a `text` that may have gained its speaker's name."""
        named = [each for each in self._namings(statement) if shown[0] <= each.span[0] < shown[1]]
        marks, marked = [], set[Span]()
        for person, lift in self.lifted:
            own = [each for each in named if each.person == person.id]
            if own or any(e.entity == person.id and f"[{fold(e.name)}]" in text for e in statement.sources):
                whose = ", status set by an editor" * (lift.ruled_by is Party.EDITOR)
                who = self._called(person, own, statement, shown) if own else fold(person.name)
                marks.append(f"[{who}: {lifted_as(self._record, lift)}{whose}]")
                marked |= {each.span for each in own}
        others = (e for e in named if e.span not in marked and self._could_be_mistaken(e, statement))
        marks += (f"[{self._which_mask([each], statement, shown)} here {_ANOTHER}]" for each in others)
        return list(dict.fromkeys(marks))

    def outside_statements(self, document: str, span: Span) -> list[str]:
        """For words that are no statement, such as a headline with no verb."""
        named = {each.person for each in self._found(document, span, ())}
        return [
            f"[{fold(person.name)}: {lifted_as(self._record, lift)}]"
            for person, lift in self.lifted
            if person.id in named
        ]

    def _namings(self, statement: Statement) -> tuple[Naming, ...]:
        if statement.namings is not None:
            return statement.namings
        return self._found(statement.document, statement.sentence, statement.names)

    def _found(self, document: str, span: Span, linked: Container[str]) -> tuple[Naming, ...]:
        """Nobody, unless one who is no longer accused may be named: a long story has thousands of people."""
        text = self._record.documents[document].text
        if not self.lifted or self._lifted_words.isdisjoint(re.findall(r"\w+", text[slice(*span)])):
            return ()
        return self._finder(text, span, linked)

    @cached_property
    def _lifted_words(self) -> set[str]:
        """The first of each form of their names."""
        names = (name for person, _ in self.lifted for name in (person.name, *person.aliases))
        return {word for each in names for word in re.findall(r"\w+", each)[:1]}

    @cached_property
    def _finder(self) -> NameFinder:
        people = (e for e in self._record.entities.values() if e.kind is EntityKind.PERSON or e.accusations)
        return NameFinder({each.id: (each.name, *each.aliases) for each in people})

    def _words(self, statement: Statement, span: Span) -> str:
        return self._record.documents[statement.document].text[slice(*span)]

    def _could_be_mistaken(self, naming: Naming, statement: Statement) -> bool:
        """A namesake reads as the masked person, and a masked suspect as the masked one who was cleared."""
        person = self._record.entities.get(naming.person)
        is_at_odds = person and person.accused and any(MASK in each.name for each, _ in self.lifted)
        return self._words(statement, naming.span) == MASK and bool(naming.is_a_namesake or is_at_odds)

    def _called(self, person: Entity, own: list[Naming], statement: Statement, shown: Span) -> str:
        """A namesake's name beside a mask would tell what the mask hides."""
        clear = [words for each in own if MASK not in (words := self._words(statement, each.span))]
        if clear:
            return fold(clear[0] if MASK in person.name else person.name)
        mask = self._which_mask(own, statement, shown)
        return f"{mask} here, who {_ANOTHER}" if any(each.is_a_namesake for each in own) else mask

    def _which_mask(self, own: list[Naming], statement: Statement, shown: Span) -> str:
        """Every mask looks alike, so among other people's it goes by its place in the line."""
        count = self._words(statement, shown).count(MASK)
        if count <= len(own):
            return MASK
        place = self._words(statement, (shown[0], own[0].span[0])).count(MASK) + 1
        return f"{MASK} no. {place} of {count}"
