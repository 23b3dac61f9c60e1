"""What the brief holds, before it is laid out as text or as a page."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from hitherto.model.record import Record, Series
from hitherto.model.rulings import Party
from hitherto.query.brief.people import accused, leans_on_its_report
from hitherto.query.brief.tolls import (
    counted_apart,
    figures_to_show,
    has_run_one_way,
    headline_tolls,
    is_new,
    other_incidents,
    place_of_toll,
    toll_of_its_time,
)
from hitherto.views.wording import phrases
from hitherto.views.wording.changes import WordedChange, worded_change
from hitherto.views.wording.key_figures import key_figure_label
from hitherto.views.wording.lines import Heading, Line, Lines, heading

UNCLEAR = "unclear"
OTHER_EVENTS = "Other events"
MOST_PEOPLE = 5


@dataclass(frozen=True, slots=True)
class Toll:
    label: str
    current: Line
    competing: tuple[Line, ...]
    history: str
    """Its path; in a brief of what is new, whether it moved; for one place, the toll of its time."""
    rival: str = "also reported"
    """What each competing value is called."""


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    lines: tuple[Line | WordedChange, ...]
    """Most important first."""
    share: float = 1
    """Its weight when lines must go to fit a screen."""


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


def outline(record: Record, lines: Lines | None = None) -> Outline:
    lines, brief = lines or Lines(record), record.brief

    def said(statements: Iterable[str]) -> tuple[Line, ...]:
        return tuple(lines.sentence(record.statements[each]) for each in statements)

    def shifts(changes: tuple[str, ...]) -> tuple[WordedChange, ...]:
        """What is only suggested waits for an editor, in `changes` and at the desk."""
        found = (record.changes[each] for each in changes)
        return tuple(
            worded_change(lines, each)
            for each in found
            if each.after in record.figures or not (each.suggested or leans_on_its_report(record, each))
        )

    def key_figure(series: Series) -> Toll:
        figure, label = record.figures[series.current or ""], key_figure_label(record, lines, series)
        return Toll(
            label, lines.figure(figure), (), phrases.path(record, series) * has_run_one_way(record, series)
        )

    def toll(series: Series, current: str) -> Toll:
        return Toll(
            _headline_label(record, series, current) if series.main else phrases.quantity(series),
            lines.figure(record.figures[current]),
            tuple(lines.figure(record.figures[each]) for each in series.competing),
            _history(record, series, current),
        )

    def unclear(series: Series) -> Toll:
        candidates = tuple(lines.figure(record.figures[each]) for each in series.competing)
        gap = replace(candidates[0], id=series.id, text=UNCLEAR, source="", when="", outlet="", review=None)
        return Toll(series.measure.capitalize(), gap, candidates, "", "a candidate")

    def incident(series: Series) -> Line:
        line = lines.figure(record.figures[series.current or ""])
        label = phrases.fold(record.events[series.event or ""].label)
        return replace(line, text=f"{line.text} {series.measure}: {label}")

    lifted = tuple(
        lines.standing(person, lift)
        for person, lift in reversed(lines.lifted)
        if is_new(record, record.statements[lift.statement])
    )
    people = tuple(
        lines.standing(person, step)
        for place, (person, step) in enumerate(accused(record))
        if place < MOST_PEOPLE or step.ruled_by is Party.EDITOR
        if is_new(record, record.statements[step.statement])
    )
    known = Section(
        "What is new" if record.since else "What we know", said(brief.known[len(brief.opening) :]), share=4
    )
    changed = Section("What changed", shifts(brief.changed), share=1.5)
    sections = (
        *((changed, known) if record.since else (known, changed)),
        Section("Who is accused", people, share=2),
        Section("No longer accused", lifted, share=2),
        Section("What is disputed", shifts(brief.disputed), share=0.6),
        Section("What we don't know", said(record.questions[each].statement for each in brief.unknown)),
        Section("Reported, not confirmed", said(brief.unconfirmed), share=0.6),
        Section(OTHER_EVENTS, tuple(map(incident, other_incidents(record))), share=0.4),
    )
    return Outline(
        heading(record),
        tuple(
            toll(series, series.current) if series.current else unclear(series)
            for series in headline_tolls(record)
        ),
        tuple(toll(series, series.current) for series in counted_apart(record) if series.current),
        tuple(each for each in sections if each.lines),
        said(brief.opening),
        tuple(map(key_figure, figures_to_show(record))),
        tuple(
            WordedNote(f"Editor's note ({phrases.fold(each.author)}):", phrases.fold(each.text))
            for each in record.notes
        ),
    )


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
