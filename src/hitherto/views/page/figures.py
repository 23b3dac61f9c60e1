"""The page's figures: a chart and a table for each headline toll and for the other main quantities."""

from functools import partial
from itertools import islice

from hitherto.model.record import Change, Record, Series
from hitherto.model.terms import TOLLS, ChangeKind, Review, Scope
from hitherto.query.histories.listing import has_a_history
from hitherto.query.histories.tracing import Trace
from hitherto.views.page.chart import Chart, Mark
from hitherto.views.page.page_builder import PageBuilder
from hitherto.views.wording import phrases
from hitherto.views.wording.histories import where_to_look

MOST_OTHERS = 24
FEWEST_CHARTED = 3
"""A lesser quantity with fewer values reads better as a table alone."""
_SCOPES = {
    Scope.PART: "one group or place",
    Scope.OTHER: "not this story's count",
    Scope.UNSURE: "may not be this story's count",
}


class Figures:
    def __init__(self) -> None:
        self._histories: dict[str, _History] = {}
        self._marks: dict[str, dict[str, Mark]] = {}
        """By figure, then by the change that gave the mark."""
        self._marked: dict[str, dict[str, Mark]] = {}
        """The same, by change and then by figure."""

    def draw(self, builder: PageBuilder) -> None:
        self._note_changes(builder)
        series = builder.record.series.values()
        main = [each for each in series if _is_headline(each)]
        followed = (each for each in series if not _is_headline(each) and (each.main or has_a_history(each)))
        others = sorted(islice(followed, MOST_OTHERS), key=lambda each: each.measure not in TOLLS)
        builder.timed_rows.fill("charts", [self._row(builder, each) for each in main])
        builder.timed_rows.fill("quantities", [self._row(builder, each) for each in others])

    def _note_changes(self, builder: PageBuilder) -> None:
        """A change that a later ruling takes away takes its marks with it."""
        for gone in sorted((builder.scene.changed & self._marked.keys()) - builder.record.changes.keys()):
            for figure in self._marked.pop(gone):
                del self._marks[figure][gone]
                builder.redraw([figure])
        for change in builder.scene.new.changes.values():
            self._marked[change.id] = _marks_of(builder.record, change)
            for figure, mark in self._marked[change.id].items():
                self._marks.setdefault(figure, {})[change.id] = mark
            builder.redraw(self._marked[change.id])

    def _row(self, builder: PageBuilder, series: Series) -> str:
        if series.id not in self._histories:
            self._histories[series.id] = _History(builder, f"s{len(self._histories)}", self._marks)
        return self._histories[series.id].row(series)


def _marks_of(record: Record, change: Change) -> dict[str, Mark]:
    """By figure. A value that an editor has amended is no source's revision."""
    before, after = record.figures.get(change.before or ""), record.figures.get(change.after)
    if after is None or change.review is Review.REJECTED:
        return {}
    if change.kind is ChangeKind.DISPUTE:
        return dict.fromkeys(filter(None, (change.before, change.after)), Mark.DISPUTED)
    if change.kind is ChangeKind.CONFIRMATION or after.was is not None:
        return {}
    if before and before.value is not None and after.value is not None and after.value < before.value:
        return {after.id: Mark.REVISED_DOWN}
    return {after.id: Mark.REVISED if change.kind is ChangeKind.REVISION else Mark.CORRECTED}


def _has_only_grown(before: Series, now: Series) -> bool:
    """A later ruling may also take figures out of a series, put older ones in, or trace its path anew."""
    is_longer = now.figures[: len(before.figures)] == before.figures
    return is_longer and now.path[: len(before.path)] == before.path and now.main == before.main


def _is_headline(series: Series) -> bool:
    """A toll of which no count has ever stood would make an empty chart."""
    return series.main and bool(series.path or series.competing)


class _History:
    def __init__(self, builder: PageBuilder, name: str, marks: dict[str, dict[str, Mark]]) -> None:
        self._builder, self._name, self._marks = builder, name, marks
        self._chart = Chart(builder, name)
        self._series: Series | None = None
        self._trace = Trace()
        self._row = ""

    def row(self, series: Series) -> str:
        if series != self._series:
            before, self._series = self._series, series
            if before and not _has_only_grown(before, series):
                self._start_afresh()
                before = None
            for each in series.figures[len(before.figures) if before else 0 :]:
                self._trace.add(self._builder.record, self._builder.record.figures[each])
            self._builder.redraw((before.current, *before.competing) if before else ())
            self._builder.redraw((series.current, *series.competing))
            self._builder.redraw(series.path[len(before.path) if before else 0 :])
            self._list(series)
        return self._row

    def _start_afresh(self) -> None:
        self._chart, self._trace = Chart(self._builder, self._name), Trace()
        for part in ("table", "points", "steps", "tail", "latest", "chart"):
            self._builder.empty(f"{self._name}-{part}")

    def _list(self, series: Series) -> None:
        builder, name = self._builder, self._name
        is_charted = _is_headline(series) or len(series.path) >= FEWEST_CHARTED
        telling = {*series.path, *series.competing, series.current}
        # Every mention of a headline toll is listed; of another quantity, those that tell something new.
        listed = [(n, each) for n, each in enumerate(series.figures) if series.main or each in telling]
        for position, each in listed:
            shown = (each, self._trace.credited(builder.record.figures[each]))
            builder.follow(f"{name}-table", each, position, partial(self._reading, each, position), shown)
            if is_charted and self._chart.place(builder.record.figures[each]):
                builder.follow(
                    f"{name}-points", each, position, partial(self._point, each, position), (each,)
                )
        if is_charted:
            self._chart.draw(series)
        label = phrases.quantity(series)
        note = "" if series.main else _SCOPES.get(series.scope, "")
        builder.timed_rows.fill(f"{name}-path", [builder.rows.path(self._path(series))])
        self._row = str(builder.rows.history(name, label[:1].upper() + label[1:], note, _is_headline(series)))

    def _path(self, series: Series) -> str:
        record = self._builder.record
        only = record.figures.get(series.current or "")
        path = phrases.path(record, series)
        if only and not path:
            unmoved = "Unchanged at " if len(series.figures) > 1 else "Given once, as "
            path = unmoved * series.main + phrases.hedged_amount(record, only)
        return path if only else " · ".join(filter(None, (path, "no current figure")))

    def _notes(self, figure: str) -> list[str]:
        assert self._series is not None
        notes = ["first given"] if self._trace.is_first(figure) else []
        notes += sorted({mark.value for mark in self._marks.get(figure, {}).values()})
        if figure == self._series.current:
            notes.append("current")
        elif figure in self._series.competing:
            notes.append("also reported")
        return notes

    def _is_step(self, figure: str) -> bool:
        return self._series is not None and figure in self._series.path

    def _reading(self, figure: str, position: int) -> str:
        builder, given = self._builder, self._builder.record.figures[figure]
        line, lead = (
            builder.lines.figure(given, is_alone=True),
            where_to_look(builder.record, self._trace, given),
        )
        notes = ", ".join(self._notes(figure))
        return str(builder.rows.reading(line, f"{self._name}-{position}", notes, self._is_step(figure), lead))

    def _point(self, figure_id: str, position: int) -> str:
        assert self._series is not None
        figure = self._builder.record.figures[figure_id]
        line = self._builder.lines.figure(figure, is_alone=True)
        label = ", ".join((line.text, *self._notes(figure_id), line.credit))
        marks = set(self._marks.get(figure_id, {}).values()) | (
            {Mark.DISPUTED} if figure_id in self._series.competing else set()
        )
        return self._chart.point(figure, f"{self._name}-{position}", label, marks, self._is_step(figure_id))
