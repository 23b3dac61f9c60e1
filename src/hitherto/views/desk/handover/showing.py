"""A handover as the desk's page is given it."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from hitherto.model.arrangement import Holds, Place, Slot
from hitherto.model.decisions import Action, Decision, in_force, typed
from hitherto.views.desk.choices import choices_for
from hitherto.views.desk.handover.workings import HEADING, Workings
from hitherto.views.wording.handover.arranged import headline_of
from hitherto.views.wording.handover.drafted import person_slot
from hitherto.views.wording.handover.sheet import Row
from hitherto.views.wording.lines import Lines
from hitherto.views.wording.phrases import amount, counted, fold

_CHOICES_IN_PLACE = ("amend", "name")


def shown(workings: Workings, log: Sequence[Decision], own_words: Sequence[str]) -> dict[str, Any]:
    """Of the log it gives only numbers, so that every word has passed the gate.

    `own_words` has the warnings on the heading and notes, which only the editor can rewrite.
    """
    sheet, offers = workings.sheet, workings.offers
    numbers = {
        action: [each.number for each in typed(in_force(log), action, workings.record.cover)]
        for action in (Action.HEADING, Action.NOTE)
    }
    urgent = [_lost(workings)] if workings.arrangement.lost else []
    urgent += [_overtaken(row, now) for slot, row in sheet.rows if (now := workings.warning(slot))]
    urgent += [f"New: {_brief(row)}" for slot, row in offers if workings.is_urgent(slot)]
    return {
        "heading": {
            "words": sheet.heading.title,
            "summary": sheet.heading.summary,
            "is_the_lead": sheet.heading.lead is not None,
            "typed": [e for e in numbers[Action.HEADING] if "cover" in log[e - 1].values]
            or numbers[Action.HEADING],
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
        "urgent": [*own_words, *urgent],
        "can_update": bool(urgent),
        "offers": [
            *_newer_headline(workings),
            *(
                _row(slot, row)
                | {"part": sheet.title_of(slot.place) or "The opening", "urgent": workings.is_urgent(slot)}
                | {"stands_in": slot in workings.stand_ins}
                for slot, row in offers
            ),
        ],
    }


def candidates(workings: Workings, slots: Sequence[Slot]) -> list[dict[str, Any]]:
    """What a search or a swap offers. A figure or a person comes with its sentence."""
    record, lines, found = workings.record, Lines(workings.record), []
    for slot in slots:
        if slot.holds is Holds.CHANGE:
            found += [_row(slot, each) | {"item": slot.key} for each in [workings.wording.row(slot)] if each]
            continue
        item = slot.items[0]
        if slot.holds is Holds.PERSON and person_slot(record, slot.owner) is None:
            found.append(_in_doubt(lines, slot))
            continue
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


def _in_doubt(lines: Lines, slot: Slot) -> dict[str, Any]:
    """Somebody who waits in Review, with the words that may accuse them."""
    record = lines.record
    line = lines.sentence(record.statements[slot.items[0]])
    row = Row("", f"{fold(record.entities[slot.owner].name)} [{slot.label}?]", line.credit)
    return _row(slot, row) | {"item": slot.items[0], "sentence": line.words, "in_doubt": slot.label}


def _lost(workings: Workings) -> str:
    others = len(workings.stand_ins)
    gone = f"{counted(workings.arrangement.lost, 'line')} left with a report that was removed or withdrawn."
    return gone + f" Another report’s telling is on offer for {others}." * bool(others)


def _overtaken(row: Row, now: str) -> str:
    """What has overtaken it is said once, so not among its own marks too."""
    words = re.sub(r" \[([^]]+)\]", lambda mark: "" if now in mark[1] else mark[0], _brief(row))
    return f"{words} — now {now}"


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
