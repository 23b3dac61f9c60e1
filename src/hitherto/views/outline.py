"""What the brief holds, before it is laid out as text or as a page."""

from dataclasses import dataclass

from hitherto.model.record import Record, Series
from hitherto.model.terms import CASUALTIES, Scope
from hitherto.views import wording
from hitherto.views.lines import Heading, Line, Lines, heading

MOST_APART = 3


@dataclass(frozen=True, slots=True)
class Toll:
    label: str
    current: Line
    competing: tuple[Line, ...]
    path: str


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    lines: tuple[Line, ...]
    """Most important first."""
    share: int = 1
    """Its weight when lines must go to fit a screen."""


@dataclass(frozen=True, slots=True)
class Outline:
    heading: Heading
    tolls: tuple[Toll, ...]
    apart: tuple[Toll, ...]
    sections: tuple[Section, ...]


def outline(record: Record) -> Outline:
    lines = Lines(record)

    def section(title: str, statements: tuple[str, ...], share: int = 1) -> Section:
        return Section(title, tuple(lines.statement(record.statements[each]) for each in statements), share)

    def toll(series: Series, current: str) -> Toll:
        return Toll(
            _headline_label(record, series, current) if series.main else wording.quantity(series),
            lines.figure(record.figures[current]),
            tuple(lines.figure(record.figures[each]) for each in series.competing),
            wording.path(record, series),
        )

    standing = [(series, series.current) for series in record.series.values() if series.current]
    apart = [
        (series, current)
        for series, current in standing
        if not series.main and series.scope is Scope.PART and series.measure in CASUALTIES
    ]
    sections = (
        section("What we know", record.brief.known, share=3),
        section(
            "What we don't know", tuple(record.questions[each].statement for each in record.brief.unknown)
        ),
        section("Reported, not confirmed", record.brief.unconfirmed),
    )
    return Outline(
        heading(record),
        tuple(toll(series, current) for series, current in standing if series.main),
        tuple(toll(series, current) for series, current in apart[:MOST_APART]),
        tuple(each for each in sections if each.lines),
    )


def _headline_label(record: Record, series: Series, current: str) -> str:
    """With its place, where other places are counted apart: it may then be one country's toll alone."""
    place = record.figures[current].place
    has_others = any(other.measure == series.measure and other.place for other in record.series.values())
    return series.measure.capitalize() + (f" ({wording.fold(place)})" if place and has_others else "")
