"""Stored captures back to reports and documents, with their times worked out afresh."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hitherto.model.documents import Document
from hitherto.model.errors import HithertoError, Notice
from hitherto.model.ids import content_id
from hitherto.pipeline import report_json
from hitherto.readers.assembly import content, identity
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.reading import Reading
from hitherto.readers.reports import Anchors, Report
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.stamps.zones import offset_zone, user_zone
from hitherto.readers.timing import Times, settle
from hitherto.readers.timing.context import Context, DateMismatchError
from hitherto.readers.timing.page import dated_moment
from hitherto.readers.versions import reading_of_captures
from hitherto.store.captures import Row

_WEEK = 7


@dataclass(frozen=True)
class Lineage:
    """The captures of one report, oldest first."""

    rows: tuple[Row, ...]
    reports: tuple[Report, ...]

    @cached_property
    def identity(self) -> str:
        return identity(self.reports[0].parsed, self.reports[0].times)


def lineages_of(rows: Iterable[Row], anchors: Anchors, known: Iterable[Lineage] = ()) -> list[Lineage]:
    """`anchors` serve the captures that were stored with none. What is `known` is not worked out again."""
    groups = defaultdict(list)
    for row in rows:
        groups[row.lineage].append(row)
    done = {frozenset(lineage.rows): lineage for lineage in known}
    return [done.get(frozenset(group)) or _lineage(group, anchors) for group in groups.values()]


def reading_from(lineages: Sequence[Lineage], notices: Iterable[Notice] = ()) -> Reading:
    reading = reading_of_captures([lineage.reports for lineage in lineages], notices)
    # An outlet is laid over the finished documents, since it would otherwise change their ids.
    outlets = {
        lineage.rows[0].lineage: row.outlet for lineage in lineages for row in lineage.rows if row.outlet
    }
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
    alike = Counter(lineage.identity for lineage in lineages)
    found = defaultdict(list)
    for lineage in lineages:
        key = lineage.identity
        ids = (key, *(content_id("doc", key, number) for number in range(1, alike[key])))
        for document in (by_id[each] for each in ids if each in by_id):
            held = {" ".join(document.words(update).split()) for update in document.updates}
            if all(words in held for _, words in lineage.reports[0].contents):
                found[document.id].append(lineage)
                break
    return found


def _lineage(rows: list[Row], anchors: Anchors) -> Lineage:
    """A date or zone that was given with one capture holds for them all."""
    zone = user_zone(next((row.tz for row in rows if row.tz), None)) or anchors.zone
    set_day = _day(next((row.set_date for row in rows if row.set_date), None))
    day = set_day or _day(next((row.date for row in rows if row.date), None)) or anchors.day
    pairs = [
        (row, _report(row, Context(row.place, None, zone, _day(row.file_day)), day, set_day)) for row in rows
    ]
    if len(pairs) > 1:
        stated = all(report.times.modified for _, report in pairs)
        pairs.sort(key=lambda pair: _age(pair[1].times, stated))
        for at in range(1, len(pairs)):
            (row, report), earlier = pairs[at], pairs[at - 1][1]
            if earlier.times.used_user_day:
                context = Context(row.place, None, zone, report.file_day)
                pairs[at] = row, _report(row, context, _first_day(report.parsed, context, earlier), None)
    return Lineage(tuple(row for row, _ in pairs), tuple(report for _, report in pairs))


def _age(times: Times, is_stated: bool) -> tuple[int, ...]:
    moments = (times.modified if is_stated else None, times.captured, times.published)
    return tuple(moment.start if moment else 0 for moment in moments)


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


def _first_day(parsed: ParsedReport, context: Context, earlier: Report) -> datetime.date | None:
    """A later capture may have shed its oldest posts, so it is dated by one that it shares."""
    days = {
        content(earlier.parsed, entry): time.day for entry, time in earlier.times.entries if time and time.day
    }
    fitting = []
    for ahead in range(_WEEK):
        day = min(days.values()) + datetime.timedelta(ahead)
        try:
            entries = settle(parsed, replace(context, user_day=day)).entries
        except HithertoError:
            continue
        if any(time and days.get(content(parsed, entry)) == time.day for entry, time in entries):
            return day
        fitting.append(day)
    return next((day for day in fitting if day >= max(days.values())), None)
