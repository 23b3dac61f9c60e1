"""Every change as terminal text, oldest first."""

from rich.text import Text

from hitherto.model.record import Record
from hitherto.views.terminal.layout import QUIET, STRONG, WIDTH, heading_rows, pad, with_credit, wrap
from hitherto.views.wording.changes import WordedChange, worded_change
from hitherto.views.wording.lines import Lines, heading
from hitherto.views.wording.phrases import fold
from hitherto.views.wording.times import INFERRED_NOTE


def changes(record: Record, width: int = WIDTH) -> list[Text]:
    lines = Lines(record)
    shifts = [worded_change(lines, change) for change in record.changes.values()]
    rows = heading_rows(heading(record), width)
    for each in shifts:
        rows += [Text(), *_shift_rows(record, each, width)]
    if not shifts:
        rows += [Text(), *wrap("No changes were found.", width, style=QUIET)]
    if any(each.inferred for each in shifts):
        rows += [Text(), *wrap(INFERRED_NOTE, width, style=QUIET)]
    return rows


def _shift_rows(record: Record, change: WordedChange, width: int) -> list[Text]:
    """A side that is only a number or a clause is followed by its sentence."""
    rows = wrap(change.label, width, style=STRONG)
    for name, line in change.sides:
        lead = f"  {pad(name, len('other'))}"
        rows += with_credit(wrap(line.words, width, lead), line.credit, width)
        sentence = fold(record.documents[line.update.document].text[slice(*line.sentence)])
        if sentence != line.text:
            rows += wrap(sentence, width, " " * len(lead), QUIET)
    return rows
