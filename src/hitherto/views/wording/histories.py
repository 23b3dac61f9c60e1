"""Each quantity's figures over time, before they are laid out as text or as a page."""

from dataclasses import dataclass, replace

from hitherto.model.record import Figure, Record, Series, Statement
from hitherto.model.terms import Scope
from hitherto.query.histories.listing import figures_to_review, listing
from hitherto.query.histories.tracing import Trace
from hitherto.views.wording import phrases
from hitherto.views.wording.lines import Line, Lines

LONGEST_SENTENCE = 400

SCOPE_NOTES = {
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
    lead: str = ""
    """Where to look for a source, if it has none."""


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
    """A `Listing` in words."""

    followed: tuple[History, ...]
    unplaced: tuple[Reading, ...]
    parts: tuple[Reading, ...]
    single: tuple[Reading, ...]


def histories(record: Record) -> Histories:
    lines, (followed, *loose) = Lines(record), listing(record)
    return Histories(
        tuple(_history(lines, series) for series in followed),
        *(
            tuple(_reading(lines, figure, record.series.get(figure.series or "")) for figure in each)
            for each in loose
        ),
    )


def _history(lines: Lines, series: Series) -> History:
    label, path = phrases.quantity(series), phrases.path(lines.record, series)
    note = "headline toll" + ", unclear" * series.is_unclear if series.main else SCOPE_NOTES[series.scope]
    if (event := lines.record.events.get(series.event or "")) and not event.main:
        note = f"{'background' if event.is_background else 'another event'}: {phrases.fold(event.label)}"
    return History(
        series.id, label[:1].upper() + label[1:], note, path, series.main, _readings(lines, series)
    )


def to_review(record: Record) -> list[tuple[Reading, str]]:
    """The figures that an editor should look at, each with the reason."""
    lines = Lines(record)
    return [(_reading(lines, figure, None), reason(figure)) for figure in figures_to_review(record)]


def why_tolls_stand(record: Record) -> list[tuple[Reading, str]]:
    """Each headline toll, or else its likeliest candidate, with what its judges went by."""
    lines, found = Lines(record), []
    for series in record.series.values():
        if series.main and (shown := series.current or next(iter(series.competing), None)):
            figure = record.figures[shown]
            verdict = (
                f"the toll is unclear; {series.reason}"
                if series.is_unclear
                else f"it stands: {series.reason}"
            )
            found.append(
                (
                    _reading(lines, figure, series),
                    f"{verdict.rstrip(': ')}. It is a whole toll: {figure.reason}",
                )
            )
    return found


def reason(figure: Figure) -> str:
    if figure.measure == "number" and figure.scope is not Scope.OTHER:
        return "the sentence does not say what it counts"
    return figure.reason


def _words(lines: Lines, statement: Statement) -> str:
    record, (start, end) = lines.record, statement.sentence
    if end - start > LONGEST_SENTENCE:
        start, end = statement.start, statement.end
    words = phrases.fold(record.documents[statement.document].text[start:end])
    notes = (phrases.caveats(record, statement), *lines.flags(statement.document, (start, end)))
    return " ".join(filter(None, (words, *notes)))


def _readings(lines: Lines, series: Series) -> tuple[Reading, ...]:
    figures, trace = [lines.record.figures[each] for each in series.figures], Trace()
    for figure in figures:
        trace.add(lines.record, figure)
    return tuple(
        replace(_reading(lines, f, series), lead=where_to_look(lines.record, trace, f)) for f in figures
    )


def _reading(lines: Lines, figure: Figure, series: Series | None) -> Reading:
    standing = ""
    if series and len(series.figures) > 1:
        standing = "current" if figure.id == series.current else "competing" * (figure.id in series.competing)
    label = phrases.quantity(figure)
    return Reading(
        label=f"{label}, {SCOPE_NOTES[Scope.OTHER]}" if figure.scope is Scope.OTHER else label,
        figure=lines.figure(figure, is_alone=True),
        words=_words(lines, lines.record.statements[figure.statement]),
        standing=standing,
        repeat=series is not None and not standing and figure.id not in series.path,
    )


def where_to_look(record: Record, trace: Trace, figure: Figure) -> str:
    """For a figure with no source, the source that its report gives for the same number."""
    other = record.figures.get(trace.credited(figure) or "")
    if other is None:
        return ""
    amount, source = phrases.hedged_amount(record, other), phrases.source_chain(other.sources)
    return f"the same report credits {amount} to {source}"
