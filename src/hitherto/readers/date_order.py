"""Settle whether a stamp such as 3/4/2031 among a report's words is in March or April."""

from dataclasses import replace

from hitherto.readers.draft import Draft
from hitherto.readers.stamp import Stamp
from hitherto.readers.stamp_values import SAY_WHICH, shown_order


def in_date_order(draft: Draft, day_first: bool | None) -> Draft:
    """By the report's other stamps, or else by the user's word. With neither, such a date is not used."""
    page = (draft.published, draft.dateline, draft.modified)
    stamps = [stamp for stamp in (*page, *(entry.stamp for entry in draft.entries)) if stamp]
    if not (doubtful := next((stamp for stamp in stamps if stamp.either_order), None)):
        return draft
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
        draft,
        published=settled(draft.published),
        dateline=settled(draft.dateline),
        modified=settled(draft.modified),
        entries=tuple(replace(entry, stamp=settled(entry.stamp)) for entry in draft.entries),
        doubts=(*draft.doubts, f"{doubt}. {SAY_WHICH}") if order is None else draft.doubts,
    )
