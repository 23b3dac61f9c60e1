"""The handover that the story's own brief makes."""

from dataclasses import replace

from hitherto.model.arrangement import Holds, Place, Slot
from hitherto.model.record import Record
from hitherto.query.brief.tolls import is_new
from hitherto.views.wording.changes import WordedChange
from hitherto.views.wording.handover.overtaking import overtaken_by, standing_of
from hitherto.views.wording.handover.sheet import (
    Placed,
    Sheet,
    change_row,
    key_figure_row,
    line_row,
    opening_row,
    sheet,
    toll_row,
)
from hitherto.views.wording.lines import Line
from hitherto.views.wording.outline import LATEST, Outline, Toll
from hitherto.views.wording.sections import NEW, TITLES

_PLACES = {title: place for place, title in TITLES.items()} | {NEW: Place.KNOWN}


def sheet_of(record: Record, content: Outline) -> Sheet:
    rows: list[Placed] = [
        *(
            (Slot(Place.OPENING, Holds.LINE, (e.id,), label=LATEST * at), opening_row(e, content.heading))
            for at, e in enumerate(content.opening)
        ),
        *((_of_toll(record, each), toll_row(each)) for each in content.tolls),
        *((_of_toll(record, each), toll_row(each, is_apart=True)) for each in content.apart),
        *((_of_toll(record, each), key_figure_row(each)) for each in content.figures),
        *(_placed(record, _PLACES[part.title], each) for part in content.sections for each in part.lines),
    ]
    if record.handed_over is not None:
        rows = [each for each in rows if _is_news(record, each[0])]
    rows = [(replace(slot, seen=overtaken_by(record, slot)), row) for slot, row in rows]
    return sheet(record, content.heading, content.notes, rows)


def figure_slot(record: Record, figure: str, place: Place = Place.FIGURES) -> Slot:
    return Slot(place, Holds.FIGURE, (figure,), record.figures[figure].series or "")


def person_slot(record: Record, person: str) -> Slot | None:
    """As they now stand. None if they are neither accused nor cleared."""
    if (standing := standing_of(record, person)) is None:
        return None
    place, step = standing
    return Slot(place, Holds.PERSON, (step.statement,), person, step.status.value)


def _is_news(record: Record, slot: Slot) -> bool:
    """A report that came late, with an early stamp, brings in lines that were handed over already."""
    told = slot.items[:1] if slot.holds is Holds.LINE else slot.items
    return slot.holds is Holds.FIGURE or any(
        is_new(record, record.statement_or_figure(each)) for each in told
    )


def _of_toll(record: Record, toll: Toll) -> Slot:
    if toll.current.id in record.figures:
        return figure_slot(record, toll.current.id)
    return Slot(Place.FIGURES, Holds.FIGURE, (), toll.current.id)  # It is unclear.


def _placed(record: Record, place: Place, line: Line | WordedChange) -> Placed:
    if isinstance(line, WordedChange):
        return Slot(place, Holds.CHANGE, tuple(side.id for _, side in line.sides)), change_row(line)
    if line.id in record.figures:
        return figure_slot(record, line.id, place), line_row(line)
    if line.id in record.entities and (person := person_slot(record, line.id)):
        return person, line_row(line)
    if place is Place.STEPS:
        time = dict(record.brief.dates).get(line.id)
        return Slot(place, Holds.LINE, (line.id, time) if time else (line.id,)), line_row(line)
    return Slot(place, Holds.LINE, (line.id,), label=line.label), line_row(line)
