"""Find items by their words, their speaker, their certainty, and when and where they were published."""

import re
import unicodedata
from collections.abc import Iterator

from hitherto.model.errors import HithertoError
from hitherto.model.record import Entity, Figure, Record, Statement
from hitherto.model.terms import Certainty
from hitherto.model.within import Within

KINDS = ("statement", "figure", "series", "person", "change")


def plain(text: str) -> str:
    """In lower case, without accents."""
    return "".join(
        c
        for c in unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
        if not unicodedata.combining(c)
    )


class Query:
    """Every word must start a word of the text, in any order, whatever the case and accents."""

    def __init__(
        self, record: Record, words: str, speaker: str | None, certainty: str | None, within: Within
    ) -> None:
        if certainty is not None and certainty not in list(Certainty):
            raise HithertoError(
                certainty, "there is no such certainty", f"Give one of: {', '.join(Certainty)}."
            )
        self._record, self._certainty, self._within = record, certainty, within
        self._words, self._speaker = (
            [re.compile(rf"(?<!\w){re.escape(word)}") for word in plain(text).split()]
            for text in (words, speaker or "")
        )

    def ids(self, kind: str) -> Iterator[str]:
        record = self._record
        if kind not in KINDS:
            raise HithertoError(kind, "there is no such kind of item", f"Give one of: {', '.join(KINDS)}.")
        if kind == "statement":
            yield from self._statements()
        elif kind == "figure":
            yield from (each.id for each in record.figures.values() if self._fits(each))
        elif kind == "series":
            yield from (
                s.id
                for s in record.series.values()
                if any(self._fits(record.figures[each]) for each in s.figures)
            )
        elif kind == "person":
            if self._speaker or self._certainty:
                raise HithertoError(kind, "a person has no source or certainty", "Search by words alone.")
            people = (each for each in record.entities.values() if each.kind == "person")
            yield from (
                each.id
                for each in people
                if _has(" ".join((each.name, *each.aliases, *each.roles)), self._words)
                if self._within == Within() or self._is_named(each)
            )
        else:
            yield from (
                each.id for each in record.changes.values() if any(map(self._fits, record.sides(each)))
            )

    def _is_named(self, person: Entity) -> bool:
        """Whether a report within the limits has one of their names."""
        record = self._record
        names = re.compile("|".join(rf"\b{re.escape(each)}(?!\w)" for each in (person.name, *person.aliases)))
        told = (each for each in record.statements.values() if self._within.has(record, each))
        return any(names.search(record.words(each)) for each in told)

    def _statements(self) -> Iterator[str]:
        """The widest clause of each sentence that fits, so that a sentence is listed once."""
        seen = set()
        for statement in self._record.statements.values():
            sentence = statement.document, statement.sentence
            if sentence not in seen and self._fits(statement):
                seen.add(sentence)
                yield statement.id

    def _fits(self, item: Statement | Figure) -> bool:
        record = self._record
        if self._certainty not in (None, item.certainty) or not self._within.has(record, item):
            return False
        if self._speaker and not any(
            _has(f"{each.name} {each.as_written}", self._speaker) for each in item.sources
        ):
            return False
        if isinstance(item, Statement):
            return not self._words or _has(record.words(item), self._words)
        sentence = record.documents[item.document].text[slice(*record.statements[item.statement].sentence)]
        return _has(f"{item.measure} {sentence}", self._words)


def _has(text: str, patterns: list[re.Pattern[str]]) -> bool:
    folded = plain(text)
    return all(pattern.search(folded) for pattern in patterns)
