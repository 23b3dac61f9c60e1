"""The parts of the handover that an editor can edit in place."""

from collections.abc import Sequence
from typing import Any

from hitherto.model.decisions import Action, Decision, in_force
from hitherto.model.record import Record
from hitherto.views.wording.lines import Line
from hitherto.views.wording.phrases import fold
from hitherto.views.wording.sections import AHEAD, KNOWN, NEW, SIDES, STEPS
from hitherto.views.wording.sending import for_sending


def editable(record: Record, log: Sequence[Decision]) -> dict[str, Any]:
    content = for_sending(record)
    parts = {each.title: [_line(e) for e in each.lines if isinstance(e, Line)] for each in content.sections}
    return {
        "heading": content.heading.title,
        "notes": [
            {"number": each.number, "text": fold(each.values["text"])}
            for each in in_force(log)
            if each.action is Action.NOTE
        ],
        "opening": list(map(_line, content.opening)),
        "steps": parts.get(STEPS, []),
        "lines": parts.get(KNOWN) or parts.get(NEW, []),
        "sides": parts.get(SIDES, []),
        "ahead": parts.get(AHEAD, []),
        "figures": [
            _line(each.current)
            | {"id": record.figures[each.current.id].series, "words": f"{each.current.text} {each.label}"}
            for each in content.figures
        ],
    }


def _line(line: Line) -> dict[str, Any]:
    return {"id": line.id, "words": f"{line.label}: " * bool(line.label) + line.words, "credit": line.credit}
