"""The parts of the handover that an editor can edit in place."""

from collections.abc import Sequence
from typing import Any

from hitherto.model.decisions import Action, Decision, in_force
from hitherto.model.record import Record
from hitherto.views.terminal.brief import fitted
from hitherto.views.wording.lines import Line
from hitherto.views.wording.phrases import fold


def editable(record: Record, log: Sequence[Decision]) -> dict[str, Any]:
    content, _ = fitted(record)
    lines = [each for section in content.sections for each in section.lines if isinstance(each, Line)]
    known = [each for each in lines if each.id in record.brief.known]
    return {
        "heading": content.heading.title,
        "notes": [
            {"number": each.number, "text": fold(each.values["text"])}
            for each in in_force(log)
            if each.action is Action.NOTE
        ],
        "opening": list(map(_line, content.opening)),
        "lines": list(map(_line, known)),
        "figures": [
            _line(each.current)
            | {"id": record.figures[each.current.id].series, "words": f"{each.current.text} {each.label}"}
            for each in content.figures
        ],
    }


def _line(line: Line) -> dict[str, Any]:
    return {"id": line.id, "words": line.words, "credit": line.credit}
