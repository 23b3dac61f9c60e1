"""The reports' words as the comparison sees them: whose they are, when, and whether they count."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

from hitherto.model.documents import Span, Update, UpdateKind
from hitherto.model.record import Cited, Figure, Record, Statement
from hitherto.query.coverage.furniture import furniture_in
from hitherto.query.coverage.order import Window, earliest, latest, windows
from hitherto.query.coverage.outlets import Outlets
from hitherto.query.publishing.rejections import rejected, repeats_any

Telling = Statement | Figure
T = TypeVar("T", bound=Cited)


class Tellings:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.outlets = Outlets(record.documents.values())
        self.windows = windows(record)
        self._furniture = {each.id: furniture_in(each.text) for each in record.documents.values()}
        self._rejected = rejected(record) if record.has_editor else []
        self._edits: dict[str, Update] = {e.replaces: e for e in record.updates.values() if e.replaces}

    def statement(self, telling: Telling) -> Statement:
        return self.record.statements[telling.statement] if isinstance(telling, Figure) else telling

    def sentence(self, telling: Telling) -> str:
        return self.record.documents[telling.document].text[slice(*self.statement(telling).sentence)]

    @cached_property
    def by_sentence(self) -> dict[tuple[str, Span], list[Statement]]:
        """The statements of each sentence of each update, the widest first."""
        found = defaultdict(list)
        for each in self.record.statements.values():
            found[each.update, each.sentence].append(each)
        return {key: sorted(own, key=lambda each: each.start - each.end) for key, own in found.items()}

    def counts(self, telling: Telling) -> bool:
        """Not in a caption or teaser, nor if an editor has rejected it or set it aside."""
        is_rejected = repeats_any(self._rejected, telling.document, (telling.start, telling.end))
        statement = self.statement(telling)
        return not (is_rejected or statement.aside or self._is_furniture(statement))

    def _is_furniture(self, statement: Statement) -> bool:
        """Words that an editor has added or accepted are reporting, wherever they stand."""
        spans = self._furniture[statement.document]
        is_within = any(start <= statement.start < end for start, end in spans)
        return (statement.is_furniture or is_within) and not statement.review

    def of_claim(self, claim: str | None) -> list[Statement]:
        statements = self.record.claims[claim].statements if claim else ()
        return list(filter(self.counts, map(self.record.statements.__getitem__, statements)))

    def is_edited_out(self, telling: Telling) -> bool:
        """Whether the latest version of its post no longer has its sentence."""
        update = self.record.updates[telling.update]
        last = self._edits.get(update.replaces or update.id, update)
        if last.id == update.id:
            return False
        words = self.record.documents[last.document].words(last)
        return " ".join(self.sentence(telling).split()) not in " ".join(words.split())

    def by_outlet(self, tellings: Iterable[T]) -> dict[str, list[T]]:
        """A live blog's title and standfirst may be from any time, so they count only for want of a post."""
        found = defaultdict(list)
        for each in tellings:
            found[self.outlets.of(each.document)].append(each)
        return {outlet: [e for e in own if not self.is_a_frame(e)] or own for outlet, own in found.items()}

    def is_a_frame(self, telling: Cited) -> bool:
        return self.record.updates[telling.update].kind is UpdateKind.FRAME

    def when(self, telling: Cited) -> Window:
        return self.windows[telling.update]

    def first(self, tellings: Sequence[T]) -> list[T]:
        """Those that no other certainly precedes."""
        early = earliest(map(self.when, tellings))
        return [each for each in tellings if not any(other.precedes(self.when(each)) for other in early)]

    def last(self, tellings: Sequence[T]) -> list[T]:
        """Those that no other certainly follows, by its stamp or its place in the same live blog."""
        late = latest(map(self.when, tellings))
        kept = [each for each in tellings if not any(map(self.when(each).precedes, late))]
        report_of = {each.update: self.record.updates[each.update].report_id for each in kept}
        last_posts = {report: update for update, report in report_of.items()}
        return [each for each in kept if last_posts[report_of[each.update]] == each.update]
