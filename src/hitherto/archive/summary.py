"""A story as one row of the table of stories. It is published, so withheld names are masked."""

from hitherto.archive.publication import Publication, is_stated
from hitherto.model.record import Record
from hitherto.model.terms import TOLLS
from hitherto.query.brief.title import title
from hitherto.views.exports.tables import Cell
from hitherto.views.wording import phrases
from hitherto.views.wording.entries import report_name
from hitherto.views.wording.phrases import web_link
from hitherto.views.wording.second_reader import reading

_OF_A_TOLL = ("", "_bound", "_high", "_certainty", "_source", "_published", "_report", "_also_reported")
COLUMNS = (
    *("file", "value", "title", "reports", "first_published", "last_published"),
    *(measure + part for measure in TOLLS for part in _OF_A_TOLL),
    "notices",
)


def summary(file: str, value: str | None, story: Publication) -> list[Cell]:
    """A cell for each of `COLUMNS`; then, if a second reader has read the story, how far."""
    gate, record = story.gate, story.record
    stated = (each.time for each in record.updates.values() if each.time and is_stated(each.time))
    times = [each.iso for each in stated if each.iso] or [""]
    headline = title(record)
    reports = sum(each.version == 1 for each in record.documents.values())
    tolls = (cell for measure in TOLLS for cell in _toll(record, measure))
    return [
        gate.shown(file),
        gate.shown(value),
        headline,
        reports,
        times[0],
        times[-1],
        *tolls,
        len(story.built.notices),
        *([reading(record)] if record.second_reading else []),
    ]


def _toll(record: Record, measure: str) -> list[Cell]:
    series = next((each for each in record.series.values() if each.main and each.measure == measure), None)
    if series is None or series.current is None:
        return [None] * len(_OF_A_TOLL)
    figure = record.figures[series.current]
    document, time = record.documents[figure.document], record.updates[figure.update].time
    return [
        *(figure.value, figure.bound, figure.high, figure.certainty, phrases.source_chain(figure.sources)),
        (time.iso or time.label) if time and is_stated(time) else None,
        web_link(document.url) or report_name(document),
        "; ".join(phrases.hedged_amount(record, record.figures[each]) for each in series.competing),
    ]
