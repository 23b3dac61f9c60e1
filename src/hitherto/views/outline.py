"""What the brief holds, before it is laid out as text or as a page."""

from collections.abc import Iterable
from dataclasses import dataclass

from hitherto.model.record import Cited, Record, Series
from hitherto.model.terms import CASUALTIES, Scope
from hitherto.views import wording
from hitherto.views.lines import Heading, Line, Lines, heading
from hitherto.views.shifts import Shift, shift

MOST_APART = 3


@dataclass(frozen=True, slots=True)
class Toll:
    label: str
    current: Line
    competing: tuple[Line, ...]
    history: str
    """Its path; in a brief of what is new, whether it moved; for one place, the toll of its time."""


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    lines: tuple[Line | Shift, ...]
    """Most important first."""
    share: float = 1
    """Its weight when lines must go to fit a screen."""


@dataclass(frozen=True, slots=True)
class Outline:
    heading: Heading
    tolls: tuple[Toll, ...]
    apart: tuple[Toll, ...]
    sections: tuple[Section, ...]


def outline(record: Record, lines: Lines | None = None) -> Outline:
    lines, brief = lines or Lines(record), record.brief

    def said(statements: Iterable[str]) -> tuple[Line, ...]:
        return tuple(lines.statement(record.statements[each]) for each in statements)

    def shifts(changes: tuple[str, ...]) -> tuple[Shift, ...]:
        return tuple(shift(lines, record.changes[each]) for each in changes)

    def toll(series: Series, current: str) -> Toll:
        return Toll(
            _headline_label(record, series, current) if series.main else wording.quantity(series),
            lines.figure(record.figures[current]),
            tuple(lines.figure(record.figures[each]) for each in series.competing),
            _history(record, series, current),
        )

    standing = [(series, series.current) for series in record.series.values() if series.current]
    apart = [
        (series, current)
        for series, current in standing
        if not series.main
        and series.scope is Scope.PART
        and series.measure in CASUALTIES
        and (not record.since or any(_is_new(record, record.figures[each]) for each in series.path))
    ]
    lifted = tuple(
        lines.no_longer_accused(person, lift)
        for person, lift in reversed(lines.lifted)
        if _is_new(record, record.statements[lift.statement])
    )
    sections = (
        Section("What is new" if record.since else "What we know", said(brief.known), share=3),
        Section("What changed", shifts(brief.changed), share=1.5),
        Section("No longer accused", lifted, share=2),
        Section("What is disputed", shifts(brief.disputed), share=0.6),
        Section("What we don't know", said(record.questions[each].statement for each in brief.unknown)),
        Section("Reported, not confirmed", said(brief.unconfirmed), share=0.6),
    )
    return Outline(
        heading(record),
        tuple(toll(series, current) for series, current in standing if series.main),
        tuple(toll(series, current) for series, current in apart[:MOST_APART]),
        tuple(each for each in sections if each.lines),
    )


def _is_new(record: Record, item: Cited) -> bool:
    """Whether it was published after the moment that the brief starts from, if there is one."""
    time = record.updates[item.update].time
    return record.since is None or (time is not None and time.ends_after(record.since))


def _history(record: Record, series: Series, current: str) -> str:
    if record.since:
        return _movement(record, series)
    return wording.path(record, series) if series.main else _left_behind(record, series, current)


def _left_behind(record: Record, part: Series, current: str) -> str:
    """One place's old count would otherwise pass for its share of today's toll."""
    given = record.updates[record.figures[current].update].time
    toll = next((s for s in record.series.values() if s.main and s.measure == part.measure), None)
    if given is None or toll is None or part.group:
        return ""
    path = [record.figures[each] for each in toll.path]
    then = [f for f in path if (time := record.updates[f.update].time) and not given.precedes(time)]
    if not then or then[-1].value == path[-1].value:
        return ""
    return f"when the toll was {wording.hedged_amount(record, then[-1])}"


def _movement(record: Record, series: Series) -> str:
    path = [record.figures[each] for each in series.path]
    first_new = next((place for place, figure in enumerate(path) if _is_new(record, figure)), None)
    if first_new is None:
        return "unchanged"
    return f"moved from {wording.hedged_amount(record, path[first_new - 1])}" if first_new else "new"


def _headline_label(record: Record, series: Series, current: str) -> str:
    """With its place, where other places are counted apart: it may then be one country's toll alone."""
    place = record.figures[current].place
    has_others = any(other.measure == series.measure and other.place for other in record.series.values())
    return series.measure.capitalize() + (f" ({wording.fold(place)})" if place and has_others else "")
