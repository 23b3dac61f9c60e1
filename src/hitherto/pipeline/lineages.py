"""Stored captures back to reports and documents, with their times worked out afresh."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from hitherto.model.documents import Document
from hitherto.model.errors import Notice
from hitherto.model.ids import content_id
from hitherto.pipeline import report_json
from hitherto.readers.assembly import identity
from hitherto.readers.families import name_in
from hitherto.readers.kills.replacement import replacement_in
from hitherto.readers.kinship import State
from hitherto.readers.ordering import OUTAGE, Age, by_age, redated
from hitherto.readers.reading import Reading
from hitherto.readers.reports import Anchors, Report
from hitherto.readers.sameness import steady
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.stamps.zones import Zone, offset_zone, user_zone
from hitherto.readers.timing import settle
from hitherto.readers.timing.context import Context, DateMismatchError
from hitherto.readers.timing.page import dated_moment
from hitherto.readers.versions import reading_of_captures
from hitherto.store.captures import Row


@dataclass(frozen=True)
class Lineage:
    """The captures of one report. Its `reports` are oldest first."""

    rows: tuple[Row, ...]
    """In the order of adding."""
    reports: tuple[Report, ...]
    outages: tuple[Report, ...] = ()
    """What the site served while it could not serve the report."""
    order: tuple[int, ...] = ()
    """For each of its `reports`, the place of the row."""

    @cached_property
    def openers(self) -> list[tuple[str, Report]]:
        """By identity, each report that may be its first document, as a kill can take the earliest."""
        reports = (each for report in self.reports for each in (report, replacement_in(report)) if each)
        return [(identity(each.parsed, each.times), each) for each in reports]

    @cached_property
    def states(self) -> list[State]:
        """Of its rows. They are kept, since every capture with no address is compared with them."""
        return [state_in(row, is_new=False) for row in self.rows]


def state_in(row: Row, *, is_new: bool) -> State:
    load = partial(report_json.loads, row.draft)
    return State(name_in(row.lineage), row.content, row.url, row.origin, load, is_new)


def lineages_of(rows: Iterable[Row], anchors: Anchors, known: Iterable[Lineage] = ()) -> list[Lineage]:
    """`anchors` serve the captures that were stored with none. What is `known` is not worked out again."""
    groups = defaultdict(list)
    for row in rows:
        groups[row.lineage].append(row)
    done = {lineage.rows[0].lineage: lineage for lineage in known}
    return [
        done[name] if name in done and done[name].rows == tuple(group) else _lineage(group, anchors)
        for name, group in groups.items()
    ]


def reading_from(lineages: Sequence[Lineage], notices: Iterable[Notice] = ()) -> Reading:
    outages = (Notice(each.place, OUTAGE) for lineage in lineages for each in lineage.outages)
    given = {at: row.outlet for at, lineage in enumerate(lineages) for row in lineage.rows if row.outlet}
    reading = reading_of_captures([lineage.reports for lineage in lineages], (*notices, *outages), given)
    # An outlet is laid over the finished documents, since it would otherwise change their ids.
    outlets = {lineages[at].rows[0].lineage: outlet for at, outlet in given.items()}
    if not outlets:
        return reading
    named = {
        report: outlets[lineage.rows[0].lineage]
        for report, own in by_report(lineages, reading.documents).items()
        for lineage in own
        if lineage.rows[0].lineage in outlets
    }
    documents = (replace(each, outlet=named.get(report_id(each), each.outlet)) for each in reading.documents)
    return replace(reading, documents=tuple(documents))


def report_id(document: Document) -> str:
    return document.updates[0].report_id


def by_report(lineages: Sequence[Lineage], documents: Iterable[Document]) -> dict[str, list[Lineage]]:
    """For the id of each first version, the lineage that it was read from and those that are copies of it."""
    by_id = {document.id: document for document in documents}
    alike = Counter(key for lineage in lineages for key in dict(lineage.openers))

    def read_from(lineage: Lineage) -> Iterator[Document]:
        for key, report in lineage.openers:
            ids = (key, *(content_id("doc", key, number) for number in range(1, alike[key])))
            for document in (by_id[each] for each in ids if each in by_id):
                held = {steady(document.words(update)) for update in document.updates}
                if all(words in held for _, words in report.contents):
                    yield document

    found = defaultdict(list)
    for lineage in lineages:
        if document := next(read_from(lineage), None):
            found[document.id].append(lineage)
    return found


def in_order(rows: Sequence[Row]) -> list[tuple[int, Age]]:
    """The places of one lineage's rows, oldest first, and then those of its outages."""
    reports = reports_of(rows, Anchors())
    order = [(at, age[:2]) for at, age in by_age(reports).items()]
    return order + [(at, ()) for at in sorted(set(range(len(rows))) - {at for at, _ in order})]


def _lineage(rows: list[Row], anchors: Anchors) -> Lineage:
    reports, zone = reports_of(rows, anchors), _zone(rows, anchors)
    order = by_age(reports)
    outages = (report for at, report in enumerate(reports) if at not in order)
    return Lineage(
        tuple(rows), tuple(redated([reports[at] for at in order], zone)), tuple(outages), tuple(order)
    )


def reports_of(rows: Sequence[Row], anchors: Anchors) -> list[Report]:
    """A date or zone that was given with one capture holds for them all."""
    zone = _zone(rows, anchors)
    set_day = _day(next((row.set_date for row in rows if row.set_date), None))
    day = set_day or _day(next((row.date for row in rows if row.date), None)) or anchors.day
    return [_report(row, Context(row.place, None, zone, _day(row.file_day)), day, set_day) for row in rows]


def _zone(rows: Sequence[Row], anchors: Anchors) -> Zone | None:
    return user_zone(next((row.tz for row in rows if row.tz), None)) or anchors.zone


def _day(iso: str | None) -> datetime.date | None:
    return datetime.date.fromisoformat(iso) if iso else None


def _report(row: Row, context: Context, day: datetime.date | None, set_day: datetime.date | None) -> Report:
    parsed = timed = report_json.loads(row.draft)
    if set_day and not parsed.live:
        stamp = parsed.published or parsed.dateline or Stamp()
        timed = replace(
            parsed, published=replace(stamp, year=set_day.year, month_day=(set_day.month, set_day.day))
        )
    try:
        times = settle(timed, replace(context, user_day=day))
    except DateMismatchError as error:
        times = settle(timed, context)
        times = replace(times, doubts=(*times.doubts, f"not dated: {error.cause}"))
    if times.captured is None:
        # Put in after settling: the time of adding says nothing about when "22m ago" was.
        added = datetime.datetime.fromisoformat(row.captured)
        times = replace(times, captured=dated_moment(added.date(), added.time(), offset_zone(0)))
    return Report(row.place, row.origin, parsed, times, context.file_day)
