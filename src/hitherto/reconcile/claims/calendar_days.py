"""Work out which day, month or year a time in a sentence means, from its tense and its update's stamp."""

from datetime import date

from hitherto.model.findings import Tense, TimeExpression
from hitherto.model.moment import DAY_SECONDS, MONTHS, Moment

MOST_DAYS_AHEAD = {Tense.PAST: 1, Tense.OPEN: 120, Tense.FUTURE: 335}
"""A date with no year is the latest such date that lies no further than this after the report."""
LATE_HOUR = 15
"""From this hour on, it may already be tomorrow where the event is."""
DAWN_HOUR = 6
"""Until this hour, a night still goes by the name of the day before."""


def day_of(found: TimeExpression, stamp: Moment | None, began: Moment | None) -> Moment | None:
    """The day that it names, on the stamp's own axis. `began` is the story's first stamp."""
    day = _day_named(found, stamp, began)
    return day and in_the_night_of(day, found.part, found.minute)


def in_the_night_of(day: Moment, part: str | None, minute: int | None) -> Moment | None:
    """The day of a clock time: 2 a.m. on Monday night is on Tuesday."""
    is_past_midnight = part in ("night", "overnight") and minute is not None and minute < DAWN_HOUR * 60
    return _shifted(day, 1) if is_past_midnight else day


def _day_named(found: TimeExpression, stamp: Moment | None, began: Moment | None) -> Moment | None:
    if found.month and found.day:
        return _calendar_day(found, found.month, found.day, stamp)
    if stamp is None:
        return None
    if found.unit == "day" and found.shift is not None:
        is_tonight = found.shift == 0 and found.part in ("evening", "night")
        if is_tonight and found.tense is Tense.PAST and stamp.clock and stamp.clock.hour < DAWN_HOUR:
            return _shifted(stamp, -1, inferred=True)
        return _shifted(stamp, found.shift, inferred=found.part == "overnight")
    if found.unit == "week" and found.weekday is None:
        return _shifted(stamp, 7 * (found.shift or 0), inferred=True)  # "A week ago" is seldom to the day.
    if found.weekday is None or stamp.day_of_week is None:
        return None
    if found.unit == "week":
        return _shifted(stamp, found.weekday - stamp.day_of_week + 7 * (found.shift or 0))
    ahead = (found.weekday - stamp.day_of_week) % 7
    if found.shift:
        return _shifted(stamp, (ahead or 7) if found.shift > 0 else ahead - 7)
    if ahead == 0 or found.tense is Tense.FUTURE:
        return _shifted(stamp, ahead)
    if ahead == 1 and found.tense is Tense.OPEN and not found.dates_clause:
        return _shifted(stamp, 1, inferred=True)
    is_breaking = began is not None and 0 <= stamp.start - began.start < 2 * DAY_SECONDS
    if ahead == 1 and is_breaking and stamp.clock and stamp.clock.hour >= LATE_HOUR:
        return _shifted(stamp, 1, inferred=True)
    return _shifted(stamp, ahead - 7)


def period_of(found: TimeExpression, stamp: Moment | None) -> tuple[str, str, int] | None:
    """The value, label and place in order of a time that names only a month or a year."""
    if found.day or found.weekday is not None or found.minute is not None:
        return None
    year, month, shift = found.year, found.month, found.shift or 0
    if year is None and stamp and (today := stamp.day):
        if found.unit == "year":
            year = today.year + shift
        elif found.unit == "month":
            year, month = divmod(today.year * 12 + today.month - 1 + shift, 12)
            month += 1
        elif month and (shift > 0 or (not shift and found.tense is Tense.FUTURE)):
            year = today.year + (month < today.month + shift)
        elif month:
            year = today.year - (month > today.month + shift)
    if year is None or not (first := _date(year, month or 1, 1)):
        return None
    order = Moment(first).start
    return (
        (f"{year:04}-{month:02}", f"{MONTHS[month - 1]} {year}", order)
        if month
        else (f"{year:04}", str(year), order)
    )


def _calendar_day(found: TimeExpression, month: int, day: int, stamp: Moment | None) -> Moment | None:
    if found.year:
        return Moment(stated) if (stated := _date(found.year, month, day)) else None
    if stamp is None or stamp.day is None:
        return None
    today = stamp.day
    if found.unit == "year":
        years = [today.year + (found.shift or 0)]
    else:
        years = [today.year + 1, today.year, today.year - 1]
    dates = [each for year in years if (each := _date(year, month, day))]
    if found.weekday is not None:
        dates = [each for each in dates if each.weekday() == found.weekday]
    elif found.unit != "year":
        dates = [each for each in dates if (each - today).days <= MOST_DAYS_AHEAD[found.tense]]
    return Moment(dates[0], inferred=stamp.inferred) if dates else None


def _shifted(stamp: Moment, days: int, inferred: bool = False) -> Moment | None:
    inferred = inferred or stamp.inferred
    if stamp.day:
        ordinal = stamp.day.toordinal() + days
        return (
            Moment(date.fromordinal(ordinal), inferred=inferred)
            if 0 < ordinal <= date.max.toordinal()
            else None
        )
    if stamp.weekday is None:
        return None
    return Moment(
        None, weekday=(stamp.weekday + days) % 7, day_number=stamp.day_number + days, inferred=inferred
    )


def _date(year: int, month: int, day: int) -> date | None:
    """None for a day that no calendar has, such as 31 June."""
    try:
        return date(year, month, day)
    except ValueError:
        return None
