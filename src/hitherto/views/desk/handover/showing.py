"""A handover as the desk's page is given it."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from hitherto.model.arrangement import Holds, Place, Slot
from hitherto.model.decisions import Action, Decision, in_force
from hitherto.views.desk.choices import choices_for
from hitherto.views.desk.handover.workings import HEADING, Workings
from hitherto.views.wording.handover.arranged import headline_of
from hitherto.views.wording.handover.sheet import Row
from hitherto.views.wording.lines import Lines
from hitherto.views.wording.phrases import amount

_CHOICES_IN_PLACE = ("amend", "name")


def shown(workings: Workings, log: Sequence[Decision]) -> dict[str, Any]:
    """Of the log it gives only numbers, so that every word has passed the gate."""
    sheet, offers = workings.sheet, workings.offers
    numbers = {
        action: [each.number for each in in_force(log) if each.action is action]
        for action in (Action.HEADING, Action.NOTE)
    }
    urgent = [f"{_brief(row)} — now {now}" for slot, row in sheet.rows if (now := workings.warning(slot))]
    urgent += [f"New: {_brief(row)}" for slot, row in offers if workings.is_urgent(slot)]
    return {
        "heading": {
            "words": sheet.heading.title,
            "summary": sheet.heading.summary,
            "is_the_lead": sheet.heading.lead is not None,
            "typed": numbers[Action.HEADING],
        },
        "notes": [
            {"number": number, **note._asdict()}
            for number, note in zip(numbers[Action.NOTE], sheet.notes, strict=True)
        ],
        "parts": [
            {
                "place": place,
                "title": sheet.title_of(place),
                "rows": [_editable(workings, *e) for e in sheet.at(place)],
            }
            for place in Place
        ],
        "footnotes": sheet.footnotes,
        "urgent": urgent,
        "offers": [
            *_newer_headline(workings),
            *(
                _row(slot, row)
                | {"part": sheet.title_of(slot.place) or "The opening", "urgent": workings.is_urgent(slot)}
                for slot, row in offers
            ),
        ],
    }


def candidates(workings: Workings, slots: Sequence[Slot]) -> list[dict[str, Any]]:
    """What a search or a swap offers. A figure or a person comes with its sentence."""
    record, lines, found = workings.record, Lines(workings.record), []
    for slot in slots:
        item = slot.items[0]
        figure = record.figures.get(item)
        current = figure and record.figures.get(record.series[slot.owner].current or "")
        row = workings.wording.row(slot)
        if row is None or (figure and figure.value is None and figure is not current):
            continue
        statement = record.statements[figure.statement if figure else item]
        found.append(
            _row(slot, row)
            | {"history": "", "below": [], "item": item}
            | {
                "sentence": ""
                if slot.holds is Holds.LINE or "“" in row.words
                else lines.sentence(statement).words
            }
            | {"differs": bool(figure and (not current or amount(record, figure) != amount(record, current)))}
        )
    return found


def _row(slot: Slot, row: Row) -> dict[str, Any]:
    return asdict(row) | {"key": slot.key, "holds": slot.holds}


def _brief(row: Row) -> str:
    return f"{row.label}: {row.words}".strip(": ").partition(" [overtaken")[0] or "The heading"


def _editable(workings: Workings, slot: Slot, row: Row) -> dict[str, Any]:
    record = workings.record
    item = record.entities.get(slot.owner) or record.figures.get(
        slot.items[0] if slot.owner and slot.items else ""
    )
    choices = [asdict(e) for e in choices_for(record, item) if e.action in _CHOICES_IN_PLACE] if item else []
    has_more = (
        slot.holds is Holds.FIGURE and bool(slot.items) and bool(slot.is_bare or row.history or row.below)
    )
    warning = workings.warning(slot)
    successor = workings.successor(slot) if warning else None
    placed = successor and workings.wording.placed(successor)
    return _row(slot, row) | {
        "choices": choices,
        "bare": slot.is_bare if has_more else None,
        "warning": warning,
        "successor": placed and _row(*placed),
    }


def _newer_headline(workings: Workings) -> list[dict[str, Any]]:
    record, newer = workings.record, workings.draft.heading.title
    if record.heading or workings.arrangement.headline == headline_of(record) or not headline_of(record):
        return []
    return [asdict(Row("", newer)) | {"key": HEADING, "holds": HEADING, "part": "Heading", "urgent": False}]
