"""Each quantity's figures over time, before they are laid out as text or as a page."""

from dataclasses import dataclass

from hitherto.model.record import Figure, Record, Series, Statement
from hitherto.model.terms import TOLLS, Scope
from hitherto.views import wording
from hitherto.views.lines import Line, Lines

LONGEST_SENTENCE = 400

_SCOPE_NOTES = {
    Scope.TOTAL: "",
    Scope.PART: "counted apart",
    Scope.OTHER: "not this story's count",
    Scope.UNSURE: "not placed",
}


@dataclass(frozen=True, slots=True)
class Reading:
    """One figure as it was reported."""

    label: str
    figure: Line
    words: str
    """Its whole sentence, which says more about what is counted than its clause does."""
    standing: str
    """One of "current", "competing" or nothing."""
    repeat: bool
    """True if the series would run the same without it."""


@dataclass(frozen=True, slots=True)
class History:
    id: str
    label: str
    note: str
    path: str
    main: bool
    readings: tuple[Reading, ...]


@dataclass(frozen=True, slots=True)
class Histories:
    followed: tuple[History, ...]
    """Tolls and whatever was counted more than once, most important first."""
    unplaced: tuple[Reading, ...]
    """Counts of people that are in no series, for an editor to review."""
    single: tuple[Reading, ...]
    """The long tail of numbers that were given once."""


def histories(record: Record) -> Histories:
    lines = Lines(record)
    followed: list[History] = []
    unplaced: list[Reading] = []
    single: list[Reading] = []
    for series in record.series.values():
        readings = tuple(_reading(lines, record.figures[each], series) for each in series.figures)
        if series.main or len(readings) > 1 or (series.measure in TOLLS and series.scope is not Scope.OTHER):
            label = wording.quantity(series)
            note = "headline toll" if series.main else _SCOPE_NOTES[series.scope]
            path = wording.path(record, series)
            followed.append(
                History(series.id, label[:1].upper() + label[1:], note, path, series.main, readings)
            )
        else:
            single += readings
    for figure in record.figures.values():
        if figure.series is None:
            in_doubt = figure.measure in TOLLS and figure.scope is not Scope.OTHER
            (unplaced if in_doubt else single).append(_reading(lines, figure, None))
    return Histories(tuple(followed), tuple(unplaced), tuple(single))


def _words(record: Record, statement: Statement) -> str:
    start, end = statement.sentence
    if end - start > LONGEST_SENTENCE:
        start, end = statement.start, statement.end
    words = wording.fold(record.documents[statement.document].text[start:end])
    return f"{words} {wording.caveats(record, statement)}".rstrip()


def _reading(lines: Lines, figure: Figure, series: Series | None) -> Reading:
    standing = ""
    if series and len(series.figures) > 1:
        standing = "current" if figure.id == series.current else "competing" * (figure.id in series.competing)
    label = wording.quantity(figure)
    return Reading(
        label=f"{label}, {_SCOPE_NOTES[Scope.OTHER]}" if figure.scope is Scope.OTHER else label,
        figure=lines.figure(figure),
        words=_words(lines.record, lines.record.statements[figure.statement]),
        standing=standing,
        repeat=series is not None and not standing and figure.id not in series.path,
    )
