"""The brief as it is handed over: without what an editor would likely cut."""

from collections.abc import Set
from dataclasses import replace

from hitherto.model.record import Record
from hitherto.model.terms import ChangeKind, Move
from hitherto.query.brief.tolls import FEW_REPORTS
from hitherto.views.wording.changes import WordedChange
from hitherto.views.wording.lines import Line
from hitherto.views.wording.outline import Outline, Toll, outline
from hitherto.views.wording.times import INFERRED_NOTE

MOST_COMPETING = 2


def without_minor(record: Record, whole: Outline, also: Set[str] = frozenset()) -> Outline:
    gone = {*record.brief.minor, *also} - set(record.brief.chosen)
    sections = (replace(e, lines=tuple(ln for ln in e.lines if ln.id not in gone)) for e in whole.sections)
    return replace(
        whole,
        sections=tuple(each for each in sections if each.lines),
        tolls=tuple(replace(toll, competing=toll.competing[:MOST_COMPETING]) for toll in whole.tolls),
        apart=tuple(replace(toll, competing=toll.competing[:1]) for toll in whole.apart),
    )


def for_sending(record: Record) -> Outline:
    """Less the ordinary moves of figures too, since a figure that matters is shown with its path."""

    def is_ordinary(item: str) -> bool:
        change = record.changes.get(item)
        if change is None or change.kind is not ChangeKind.REVISION or change.review or record.since:
            return False
        figure = record.figures.get(change.after)
        is_a_toll = bool(figure and figure.series in record.series and record.series[figure.series].main)
        return figure is not None and not (is_a_toll and change.move in (Move.FELL, Move.BOUND_BROKEN))

    whole = without_minor(record, outline(record), set(filter(is_ordinary, record.brief.changed)))
    return replace(whole, apart=tuple(each for each in whole.apart if _is_worth_sending(record, each)))


def _is_worth_sending(record: Record, part: Toll) -> bool:
    """Not if the toll has moved since this part of it was given, or just one of several reports gives it."""
    figure = record.figures[part.current.id]
    is_borne_out = (
        record.is_repeated(record.series[figure.series or ""].figures) or len(record.documents) < FEW_REPORTS
    )
    return bool(record.since or part.current.editors_mark) or (is_borne_out and not part.history)


def every_line(content: Outline) -> list[Line | WordedChange]:
    figures = [
        line
        for toll in (*content.tolls, *content.apart, *content.figures)
        for line in (toll.current, *toll.competing)
    ]
    return [*content.opening, *figures, *(line for section in content.sections for line in section.lines)]


def footnotes(record: Record, content: Outline, *, is_all: bool = True) -> list[str]:
    lines = every_line(content)
    notes = [INFERRED_NOTE] * any(line.inferred for line in lines)
    return notes + (if_empty(record, bool(lines), bool(content.sections)) if is_all else [])


def if_empty(record: Record, has_lines: bool, has_sections: bool) -> list[str]:
    if record.since and not has_sections:
        return ["No new statements, changes or questions."]
    return [] if has_lines else ["Nothing to report from these updates."]
