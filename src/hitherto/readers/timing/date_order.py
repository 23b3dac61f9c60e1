"""Settle whether a stamp such as 3/4/2031 among a report's words is in March or April."""

from dataclasses import replace

from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.stamps.values import SAY_WHICH, shown_order


def in_date_order(parsed: ParsedReport, day_first: bool | None) -> ParsedReport:
    """By the report's other stamps, or else by the user's word. With neither, such a date is not used."""
    page = (parsed.published, parsed.dateline, parsed.modified)
    stamps = [stamp for stamp in (*page, *(entry.stamp for entry in parsed.entries)) if stamp]
    if not (doubtful := next((stamp for stamp in stamps if stamp.either_order), None)):
        return parsed
    if (order := shown_order(stamp.written for stamp in stamps)) is None:
        order = day_first

    def settled(stamp: Stamp | None) -> Stamp | None:
        if not (stamp and stamp.either_order and stamp.month_day):
            return stamp
        if order is None:
            return replace(stamp, either_order=False, month_day=None, year=None)
        month, day = stamp.month_day
        return replace(stamp, either_order=False, month_day=(day, month) if order else (month, day))

    doubt = f'the date in "{doubtful.written}" is not used: it could have the day or the month first'
    return replace(
        parsed,
        published=settled(parsed.published),
        dateline=settled(parsed.dateline),
        modified=settled(parsed.modified),
        entries=tuple(replace(entry, stamp=settled(entry.stamp)) for entry in parsed.entries),
        doubts=(*parsed.doubts, f"{doubt}. {SAY_WHICH}") if order is None else parsed.doubts,
    )
