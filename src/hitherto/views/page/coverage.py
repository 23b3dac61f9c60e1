"""The grid of key claims against outlets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from hitherto.model.record import Figure
from hitherto.model.resemblance import TellingJudge
from hitherto.query.coverage.comparing import Compared, coverage
from hitherto.query.coverage.summary import chief, tallies
from hitherto.query.coverage.tellings import Telling
from hitherto.views.page.page_builder import TEMPLATES, PageBuilder
from hitherto.views.wording import coverage as wording
from hitherto.views.wording.lines import Line
from hitherto.views.wording.phrases import fold

MOST_COLUMNS = 20
MOST_WIDE_COLUMNS = 8
"""With more, the names stand on end and the cells are cut short."""
MOST_FOLLOWED = 30
"""A story of more updates has a grid for its latest moment alone, since each is worked out afresh."""


@dataclass(frozen=True, slots=True)
class Cell:
    outlet: str
    kind: str
    """Its class in the style sheet."""
    mark: str
    notes: tuple[str, ...] = ()
    is_behind: bool = False


class Grid:
    def __init__(self, judge: TellingJudge) -> None:
        self._judge = judge
        self._markup: Any = TEMPLATES.get_template("coverage.html").module
        self._slots: dict[str, str] = {}

    def draw(self, builder: PageBuilder) -> None:
        if len(builder.record.updates) <= MOST_FOLLOWED:
            self._draw(builder)

    def finish(self, builder: PageBuilder) -> None:
        """After the last moment has been drawn."""
        if len(builder.record.updates) > MOST_FOLLOWED:
            if _has_several_outlets(builder):
                builder.timed_rows.forget(["coverage", "coverage-rows", *self._slots.values()])
            self._draw(builder)

    def _draw(self, builder: PageBuilder) -> None:
        record, fill = builder.record, builder.timed_rows.fill
        if not _has_several_outlets(builder):
            fill("coverage", [self._markup.nothing(wording.ONE_OUTLET)])
            return
        found = coverage(record, self._judge)
        topics = _without_repeats(builder, chief(found))
        topics.sort(key=lambda each: each.topic.standing.has_ended)
        outlets = list(tallies(found, topics))
        columns = [each for each in found.outlets if each in outlets[:MOST_COLUMNS]]
        is_dense = len(columns) > MOST_WIDE_COLUMNS
        heads = [(fold(each), found.outlets[each]) for each in columns]
        rows = (self._topic(builder, each, columns, is_dense) for each in topics)
        fill("coverage", [self._markup.grid(is_dense, len(outlets) - len(columns), wording.CAUTION)])
        fill("coverage-rows", [self._markup.head(heads), *rows])

    def _topic(self, builder: PageBuilder, compared: Compared, columns: list[str], is_dense: bool) -> str:
        slot = self._slots.setdefault(compared.topic.id, f"c{len(self._slots)}")
        builder.timed_rows.fill(slot, _tellings(builder, compared))
        return str(
            self._markup.topic(
                wording.about(builder.lines, compared.topic),
                " ".join(wording.doubts(compared)),
                " ".join(wording.elsewhere(compared)),
                [_cell(compared, each, is_dense) for each in columns],
                slot,
            )
        )


def _has_several_outlets(builder: PageBuilder) -> bool:
    return len(builder.lines.outlets.reports) > 1


def _without_repeats(builder: PageBuilder, topics: Sequence[Compared]) -> list[Compared]:
    """A sentence that gives a toll is compared as that toll, so that one fact has one verdict."""
    tolls = {
        (figure.update, builder.record.statements[figure.statement].sentence)
        for each in topics
        if each.topic.series and each.topic.series.main
        for figure in each.topic.tellings
        if isinstance(figure, Figure)
    }
    return [
        each
        for each in topics
        if isinstance(shown := each.topic.shown, Figure) or (shown.update, shown.sentence) not in tolls
    ]


def _without_names(mark: str) -> str:
    return mark.split()[0] if mark.startswith(("copy ", "credits ")) else mark


def _cell(compared: Compared, outlet: str, is_dense: bool) -> Cell:
    own = next((each for each in compared.carried if each.outlet == outlet), None)
    if own is None:
        is_similar = any(each.outlet == outlet for each in compared.similar)
        return Cell(fold(outlet), "similar" if is_similar else "absent", "similar" * is_similar)
    marks = wording.marks(compared, own)
    return Cell(
        fold(outlet),
        "tied" if own.first is None else "first" if own.first and len(compared.carried) > 1 else "later",
        wording.place(compared, own, briefly=is_dense),
        tuple(dict.fromkeys(map(_without_names, marks)) if is_dense else marks),
        own.left_at is not None,
    )


def _tellings(builder: PageBuilder, compared: Compared) -> list[str]:
    """Each outlet's own words, with its last if those are out of date, and then any similar ones."""
    lines, labelled = builder.lines, []
    for own in compared.carried[:MOST_COLUMNS]:
        labelled.append((own.outlet, wording.part(lines, compared, own), own.telling))
        if own.left_at and own.left_at.update != own.telling.update:
            labelled.append((own.outlet, "its latest word", own.left_at))
    similar = compared.similar[: MOST_COLUMNS - len(compared.carried[:MOST_COLUMNS])]
    labelled += [(each.outlet, "similar words, not counted", each.sentence) for each in similar]
    return [
        builder.rows.told(replace(_in_words(builder, telling), label=f"{fold(outlet)}: {label}"))
        for outlet, label, telling in labelled
    ]


def _in_words(builder: PageBuilder, telling: Telling) -> Line:
    """A number alone could not be checked."""
    line = wording.told(builder.lines, telling)
    if not isinstance(telling, Figure):
        return line
    sentence = builder.lines.sentence(builder.record.statements[telling.statement], in_change=True)
    return replace(line, text=f"{line.text} · {sentence.text}", caveats=sentence.caveats)
