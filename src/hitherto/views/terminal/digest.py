"""The days that mattered as terminal text, oldest first, each with its sentences."""

from collections.abc import Sequence
from datetime import date

from rich.text import Text

from hitherto.model.documents import UpdateKind
from hitherto.model.moment import Moment
from hitherto.model.record import Record
from hitherto.views.terminal.layout import QUIET, STRONG, WIDTH, heading_rows, with_credit, wrap
from hitherto.views.wording.lines import Line, Lines, heading
from hitherto.views.wording.phrases import counted
from hitherto.views.wording.times import INFERRED_NOTE


def digest(
    record: Record, days: Sequence[tuple[date, Sequence[str]]], asked: int, width: int = WIDTH
) -> list[Text]:
    """Each day comes with the ids of its statements."""
    lines, rows, inferred = Lines(record), heading_rows(heading(record), width), False
    for day, statements in days:
        rows += [Text(), *wrap(Moment(day).label, width, style=STRONG)]
        for statement in statements:
            line = lines.statement(record.statements[statement])
            rows += with_credit(wrap(line.words, width, "· "), _credit(line, day), width)
            inferred |= line.inferred
    notes = [INFERRED_NOTE] * inferred + _gaps(record, len(days), asked)
    return rows + [Text()] * bool(notes) + [row for note in notes for row in wrap(note, width, style=QUIET)]


def _credit(line: Line, day: date) -> str:
    """A later report knows more than was known that day, and its "yesterday" is counted from its own."""
    published = line.update.time and line.update.time.day
    later = (published - day).days if published else 0
    return line.credit + (f" · published {counted(later, 'day')} later" if later else "")


def _gaps(record: Record, shown: int, asked: int) -> list[str]:
    notes = []
    if shown < asked:
        found = f"Only {counted(shown, 'day')}" if shown else "No day"
        notes.append(f"{found} in this range {'have' if shown > 1 else 'has'} a sentence to show.")
    undated = sum(
        update.kind is not UpdateKind.FRAME and not (update.time and update.time.dated)
        for update in record.updates.values()
    )
    if undated:
        notes.append(f"Not used: {counted(undated, 'update')} with no calendar date.")
    return notes
