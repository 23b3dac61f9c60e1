"""What the brief holds, before it is laid out as text or as a page."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from hitherto.model.record import Record, Series
from hitherto.query.brief.tolls import (
    counted_apart,
    has_run_one_way,
    headline_tolls,
    is_new,
    place_of_toll,
    toll_of_its_time,
)
from hitherto.views.wording import phrases
from hitherto.views.wording.lines import Heading, Line, Lines, heading
from hitherto.views.wording.sections import Section, parts_of

UNCLEAR = "unclear"
LATEST = "Latest"


@dataclass(frozen=True, slots=True)
class Toll:
    label: str
    current: Line
    competing: tuple[Line, ...]
    history: str
    """Its path; in a brief of what is new, whether it moved; for one place, the toll of its time."""
    rival: str = "also reported"
    """What each competing value is called."""

    @property
    def as_a_pair(self) -> tuple[str, str]:
        """A key figure's label and then its value, unless the label is a quotation that has the value."""
        label, value = self.label, self.current.text
        return (value, label) if "“" in label else (label[:1].upper() + label[1:], value)


class WordedNote(NamedTuple):
    label: str
    text: str


@dataclass(frozen=True, slots=True)
class Outline:
    heading: Heading
    tolls: tuple[Toll, ...]
    apart: tuple[Toll, ...]
    sections: tuple[Section, ...]
    opening: tuple[Line, ...] = ()
    """The lead, and the latest turn."""
    figures: tuple[Toll, ...] = ()
    """The key figures that are no headline toll."""
    notes: tuple[WordedNote, ...] = ()

    @property
    def as_heading(self) -> Line | None:
        """The lead, if the heading is its words. They are left out, as its caveats and credit are not."""
        return next((replace(each, text="") for each in self.opening if each.id == self.heading.lead), None)

    @property
    def below_heading(self) -> tuple[Line, ...]:
        """The rest of the opening, with the latest turn so labelled."""
        labelled = (replace(each, label=LATEST * place) for place, each in enumerate(self.opening))
        return tuple(each for each in labelled if each.id != self.heading.lead)


def outline(record: Record, lines: Lines | None = None) -> Outline:
    lines = lines or Lines(record)

    opening, figures, sections = parts_of(lines)
    return Outline(
        heading(record),
        tuple(
            toll(lines, series, series.current) if series.current else unclear(lines, series)
            for series in headline_tolls(record)
        ),
        tuple(toll(lines, series, series.current) for series in counted_apart(record) if series.current),
        sections,
        opening,
        tuple(key_figure(lines, *each) for each in figures),
        tuple(
            WordedNote(f"Editor's note ({phrases.fold(each.author)}):", phrases.fold(each.text))
            for each in record.notes
        ),
    )


def key_figure(lines: Lines, series: Series, label: str) -> Toll:
    record = lines.record
    path = phrases.path(record, series) * has_run_one_way(record, series)
    return Toll(label, lines.figure(record.figures[series.current or ""]), (), path)


def toll(lines: Lines, series: Series, current: str) -> Toll:
    record = lines.record
    return Toll(
        _headline_label(record, series, current) if series.main else phrases.quantity(series),
        lines.figure(record.figures[current]),
        tuple(lines.figure(record.figures[each]) for each in series.competing),
        _history(record, series, current),
    )


def unclear(lines: Lines, series: Series) -> Toll:
    candidates = tuple(lines.figure(lines.record.figures[each]) for each in series.competing)
    gap = replace(
        candidates[0], id=series.id, text=UNCLEAR, source="", when="", outlet="", rests_on="", review=None
    )
    return Toll(series.measure.capitalize(), gap, candidates, "", "a candidate")


def _history(record: Record, series: Series, current: str) -> str:
    if record.since:
        return _movement(record, series)
    return phrases.path(record, series) if series.main else _left_behind(record, series, current)


def _movement(record: Record, series: Series) -> str:
    path = [record.figures[each] for each in series.path]
    first_new = next((place for place, figure in enumerate(path) if is_new(record, figure)), None)
    if first_new is None:
        return "unchanged"
    return f"moved from {phrases.hedged_amount(record, path[first_new - 1])}" if first_new else "new"


def _left_behind(record: Record, part: Series, current: str) -> str:
    """One place's old count would otherwise pass for its share of today's toll."""
    then = toll_of_its_time(record, part, current)
    return f"when the toll was {phrases.hedged_amount(record, then)}" if then else ""


def _headline_label(record: Record, series: Series, current: str) -> str:
    place = place_of_toll(record, series, current)
    return series.measure.capitalize() + (f" ({phrases.fold(place)})" if place else "")
