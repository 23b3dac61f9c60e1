"""Which of a report's captures came first, and on which days."""

import datetime
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace

from hitherto.model.errors import HithertoError
from hitherto.readers.assembly import content
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.reports import Report
from hitherto.readers.sameness import is_outage
from hitherto.readers.stamps.zones import Zone
from hitherto.readers.timing import settle
from hitherto.readers.timing.context import Context

_WEEK = 7
_NOW = sys.maxsize
"""When a report was captured if it does not say: after any that does."""
OUTAGE = "passed over: the site served a notice of maintenance or an error in place of the report"

Age = tuple[int, ...]
"""What captures are put in order by: the stated time of a version, then the time of capture."""


def by_age(reports: Sequence[Report]) -> dict[int, Age]:
    """The places of those that are no outage, oldest first."""
    sound = {at: each for at, each in enumerate(reports) if each.kill or not is_outage(each.parsed)} or dict(
        enumerate(reports)
    )
    # An item's first version states only when it was published.
    made = {
        at: each.times.modified or (each.times.published if each.parsed.item else None)
        for at, each in sound.items()
    }
    is_stated = all(made.values())

    def age(at: int) -> Age:
        times, stated = sound[at].times, made[at] if is_stated else None
        written = times.modified or times.published
        captured = times.captured.start if times.captured else _NOW
        return stated.start if stated else 0, captured, written.start if written else 0

    return {at: age(at) for at in sorted(sound, key=age)}


def redated(captures: Sequence[Report], zone: Zone | None) -> list[Report]:
    """The user's date is for the first capture. The others are dated by the posts that they share."""
    dated = [captures[0]]
    days: dict[tuple[str, str], datetime.date] = {}
    for report in captures[1:]:
        if (before := dated[-1]).times.used_user_day:
            days |= {
                content(before.parsed, e): time.day for e, time in before.times.entries if time and time.day
            }
        context = Context(report.place, None, zone, report.file_day)
        if days and report.parsed.live and (day := _first_day(report.parsed, context, days)):
            times = settle(report.parsed, replace(context, user_day=day))
            dated.append(replace(report, times=replace(times, captured=report.times.captured)))
        else:
            dated.append(report)
    return dated


def _first_day(
    parsed: ParsedReport, context: Context, days: Mapping[tuple[str, str], datetime.date]
) -> datetime.date | None:
    """Another capture may open with an earlier or a later post, so it is dated by one whose day is known."""
    fitting = []
    for ahead in (*range(_WEEK), *range(-1, -_WEEK, -1)):
        day = min(days.values()) + datetime.timedelta(ahead)
        try:
            entries = settle(parsed, replace(context, user_day=day)).entries
        except HithertoError:
            continue
        if any(time and days.get(content(parsed, entry)) == time.day for entry, time in entries):
            return day
        fitting.append(day)
    return next((day for day in fitting if day >= max(days.values())), None)
