"""What is known about a report's times from outside it."""

import re
from dataclasses import dataclass
from datetime import date, datetime

from hitherto.model.arguments import Argument
from hitherto.model.errors import HithertoError
from hitherto.readers.stamps.invisible import visible
from hitherto.readers.stamps.zones import Zone

_ISO_DAY = re.compile(r"([12]\d{3})-(\d\d)-(\d\d)(?!\d)")


@dataclass(frozen=True, slots=True)
class Context:
    place: str
    user_day: date | None = None
    user_zone: Zone | None = None
    file_day: date | None = None


class DateMismatchError(HithertoError):
    """The user's date does not fit a blog. Whether the blog or the date is at fault depends on the others."""


def user_day(given: str | date | None) -> date | None:
    if given is None:
        return None
    written = visible(str(given.date() if isinstance(given, datetime) else given)).strip()
    place, remedy = f"{Argument.DATE} {written}", "Give the day of the oldest update as YYYY-MM-DD."
    if not (match := _ISO_DAY.fullmatch(written)):
        raise HithertoError(place, "this is not an ISO date", remedy)
    return _day(match, place, remedy)


def file_day(name: str, place: str) -> date | None:
    match = _ISO_DAY.match(visible(name))
    return _day(match, place, "Rename the file.") if match else None


def _day(match: re.Match[str], place: str, remedy: str) -> date:
    try:
        return date(*map(int, match.groups()))
    except ValueError:
        raise HithertoError(place, f"{match[0]} is an impossible date", remedy) from None
