"""A record's reports as flat rows, each with all its versions as one."""

from collections import Counter, defaultdict

from hitherto.model.documents import Document, UpdateKind
from hitherto.model.record import Record
from hitherto.model.rows import ReportRow
from hitherto.model.terms import Review
from hitherto.views.wording import phrases
from hitherto.views.wording.entries import report_name


def report_rows(record: Record) -> list[ReportRow]:
    versions = defaultdict(list)
    for document in record.documents.values():
        versions[document.updates[0].report_id].append(document)
    sentences = {
        (record.updates[each.update].report_id, record.documents[each.document].text[slice(*each.sentence)])
        for each in record.statements.values()
        if each.review is not Review.REJECTED
    }
    counts = Counter(report for report, _ in sentences)
    return [_row(report, own, counts[report]) for report, own in versions.items()]


def _row(report: str, versions: list[Document], sentences: int) -> ReportRow:
    first, last = versions[0], versions[-1]
    time = next((e.time for e in first.updates if e.time and e.kind is not UpdateKind.ORIGINAL), None)
    return ReportRow(
        report_id=report,
        report=report_name(first),
        title=phrases.fold(last.title or "") or None,
        author=phrases.fold(last.author or "") or None,
        url=phrases.web_link(first.url),
        time=time.iso if time else None,
        time_label=time.label if time else None,
        day_inferred=bool(time and time.inferred),
        versions=len(versions),
        sentences=sentences,
    )
