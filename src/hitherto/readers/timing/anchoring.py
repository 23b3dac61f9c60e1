"""Tie a blog's days to the calendar."""

from dataclasses import dataclass
from datetime import date, timedelta

from hitherto.model.arguments import Argument
from hitherto.model.errors import HithertoError
from hitherto.model.moment import MONTHS, WEEKDAYS
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.timing.context import Context, DateMismatchError
from hitherto.readers.timing.page import FROM_FILE_NAME

FROM_USER = "the date is the one that was given"

Days = list[tuple[int, Stamp]]
"""Each stamp with its day in the blog. The oldest is on day 0."""


@dataclass(frozen=True, slots=True)
class Anchor:
    first_day: date
    basis: str


def find_anchor(days: Days, published: date | None, modified: date | None, context: Context) -> Anchor | None:
    """The stamps' own dates come first, then the page's, then the user's, then the file name's."""
    for number, stamp in days:
        if stamp.day:
            return Anchor(stamp.day - timedelta(number), "the date is from the blog's stamps")
    numbers = sorted({number for number, _ in days})
    if published and (first := _fitting(published, numbers, days)):
        return Anchor(first, "the date is from the time of publication")
    if modified and (first := _fitting(modified, numbers[::-1], days)):
        return Anchor(first, "the date is from the time of the last edit")
    if context.user_day:
        if not _fitting(context.user_day, [0], days):
            cause = _contradiction(f"{Argument.DATE} {context.user_day}", context.user_day, days)
            raise DateMismatchError(context.place, cause, "Give the day of the oldest update.")
        return Anchor(context.user_day, FROM_USER)
    if context.file_day and (first := _fitting(context.file_day, numbers, days)):
        return Anchor(first, FROM_FILE_NAME)
    if stated := published or modified:
        # A page's own date may be a day or two off its first update, whose month and day then decide.
        for number, stamp in days:
            if (near := stamp.day_near(stated)) and abs(near - stated).days < 31 and agrees(stamp, near):
                return Anchor(near - timedelta(number), "the year is from the time of publication")
        for away in (-1, 1, -2, 2, -3, 3):
            if first := _fitting(stated + timedelta(away), numbers, days):
                return Anchor(first, "the date is the nearest to publication that fits its weekdays")
    if wrong := published or modified or context.file_day:
        cause = _contradiction(f"its date, {wrong},", wrong, days)
        raise HithertoError(context.place, cause, f"Give the day of the oldest update with {Argument.DATE}.")
    return None


def _fitting(day: date, numbers: list[int], days: Days) -> date | None:
    """The blog's first day, if this day can be one of the numbered ones."""
    named = next(((number, stamp) for number, stamp in days if stamp.month_day), None)
    named = named or next(((number, stamp) for number, stamp in days if stamp.names_day), None)
    for number in numbers:
        first = day - timedelta(number)
        if named is None or agrees(named[1], first + timedelta(named[0])):
            return first
    return None


def agrees(stamp: Stamp, day: date) -> bool:
    return stamp.weekday in {None, day.weekday()} and stamp.month_day in {None, (day.month, day.day)}


def _contradiction(subject: str, day: date, days: Days) -> str:
    number, stamp = next((number, stamp) for number, stamp in days if stamp.names_day)
    if stamp.month_day:
        fact = f"an update is dated {stamp.month_day[1]} {MONTHS[stamp.month_day[0] - 1]}"
        if stamp.weekday is not None:
            fact += f", a {WEEKDAYS[stamp.weekday]}"
        fact += f", on day {number + 1} of the blog"
    else:
        fact = f"the oldest update is from a {WEEKDAYS[((stamp.weekday or 0) - number) % 7]}"
    return f"{subject} is a {WEEKDAYS[day.weekday()]}, but {fact}"
