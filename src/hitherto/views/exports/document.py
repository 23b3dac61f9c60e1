"""The story as a Markdown document: the whole brief, the figures' histories and the timeline."""

from hitherto.model.record import Record
from hitherto.views.exports.markdown import brief_blocks, credited, escaped
from hitherto.views.wording.entries import Entry, dated_entries
from hitherto.views.wording.handover.drafted import sheet_of
from hitherto.views.wording.histories import History, histories
from hitherto.views.wording.outline import outline
from hitherto.views.wording.times import INFERRED, INFERRED_NOTE


def document(record: Record) -> str:
    blocks = brief_blocks(sheet_of(record, outline(record)))
    if followed := histories(record).followed:
        blocks += ["## Figures", *map(_history, followed)]
    if timeline := dated_entries(record):
        blocks += ["## Timeline", "\n".join(map(_entry, timeline))]
    if any(INFERRED in entry.when for entry in timeline):
        blocks.append(escaped(INFERRED_NOTE))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _history(history: History) -> str:
    title = escaped(history.label) + (f" ({history.note})" if history.note else "")
    rows = (
        f"- {credited(reading.figure)}" + (f" **{reading.standing}**" if reading.standing else "")
        for reading in history.readings
    )
    return "\n".join([f"### {title}", *rows])


def _entry(entry: Entry) -> str:
    report = f" *({escaped(entry.report)})*" if entry.report else ""
    tolls = (f"  - {escaped(f'{line.text} {measure} ({line.origin})')}" for measure, line in entry.tolls)
    return "\n".join([f"- **{escaped(entry.when)}:** {escaped(entry.opening)}{report}", *tolls])
