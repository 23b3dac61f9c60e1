"""The claims that have a time, as terminal text, in the order in which they are said to have happened."""

from rich.cells import cell_len
from rich.text import Text

from hitherto.model.record import Record, Time
from hitherto.views.terminal.layout import QUIET, STRONG, WIDTH, heading_rows, pad, with_credit, wrap
from hitherto.views.wording import phrases
from hitherto.views.wording.lines import Lines, heading
from hitherto.views.wording.times import INFERRED, INFERRED_NOTE


def events(record: Record, width: int = WIDTH) -> list[Text]:
    timed = [record.times[claim.happened] for claim in record.claims.values() if claim.happened]
    placed = sorted((time for time in timed if time.order is not None), key=lambda time: time.order or 0)
    # Days with a date and days with only a weekday cannot be ordered against each other.
    sections = {
        "BY DATE": [time for time in placed if time.value],
        "BY WEEKDAY (the reports give no date)": [time for time in placed if not time.value],
        "NOT PLACED (the day cannot be worked out)": [time for time in timed if time.order is None],
    }
    rows = heading_rows(heading(record), width)
    for title, times in sections.items():
        if times:
            rows += [Text(), *wrap(title, width, style=STRONG), *_event_rows(Lines(record), times, width)]
    notes = [INFERRED_NOTE] if any(time.inferred for time in timed) else []
    if untimed := len(record.claims) - len(timed):
        notes.append(f"Not shown: {phrases.counted(untimed, 'claim')} with no time given.")
    return (
        [*rows, Text(), *(row for note in notes for row in wrap(note, width, style=QUIET))] if notes else rows
    )


def _event_rows(lines: Lines, times: list[Time], width: int) -> list[Text]:
    """Each with its whole sentence, since a clause such as "who left on Monday" says little alone."""
    record = lines.record
    labels = [phrases.fold(time.label) + INFERRED * time.inferred for time in times]
    label_width = min(max(map(cell_len, labels)), width // 2 - 2)
    rows, shown = [], set()
    for time, label in zip(times, labels, strict=True):
        statement = record.statements[time.statement]
        sentence = phrases.fold(record.documents[time.document].text[slice(*statement.sentence)])
        if (label, sentence) in shown:
            continue
        shown.add((label, sentence))
        line = lines.statement(statement)
        status = record.claims[statement.claim].status.value if statement.claim else "standing"
        words = Text.assemble((f"[{status}] " * (status != "standing"), STRONG), sentence)
        when = f"reported {line.when}" if line.update.time else line.when
        credit = f"{line.source}, {when}" + (f" ({line.outlet})" if line.outlet else "")
        rows += with_credit(wrap(words, width, Text(pad(label, label_width), STRONG)), credit, width)
    return rows
