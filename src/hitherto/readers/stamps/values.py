"""A date as the whole value of a field or a cell, in the spellings of programs and spreadsheets.

A date may be written as `2031-03-04T16:30:00-05:00`, `4 March 2031`, `04-Mar-31`, `24.03.2031 16:30`, `Tue,
04 Mar 2031 16:30 GMT`, Unix time or a spreadsheet's day number. Two-digit years mean 1969 to 2068. A date
such as `3/4/2031` or `04.03.2031` is settled by the other dates in the same table or blog, or else by
`--date-order dmy` or `mdy`. With neither, a row is refused, and a date in a report's text is left unused with
a warning.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from hitherto.model.arguments import Argument
from hitherto.model.errors import HithertoError
from hitherto.readers.stamps.grammar import REACH, read_stamp
from hitherto.readers.stamps.invisible import visible
from hitherto.readers.stamps.parts import full_year
from hitherto.readers.stamps.stamp import Stamp

SAY_WHICH = f"Say which with {Argument.DATE_ORDER} dmy or mdy."

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_EPOCH_COUNT = re.compile(r"(\d{9,10})(?:\d{3}|\.\d+)?")
"""Seconds or milliseconds."""
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_SPREADSHEET_DAYS = re.compile(r"[2-6]\d{4}(?:[.,]\d+)?")
_NUMERIC = re.compile(r"(?<![\d:./+-])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])")
_RESPELLINGS = [
    (re.compile(source, re.IGNORECASE), spelling)
    for source, spelling in (
        (r"^([12]\d{3})(\d\d)(\d\d)[T ]?(\d\d)(\d\d)(\d\d)(?!\d)", r"\1-\2-\3T\4:\5:\6"),
        (r"^([12]\d{3})(\d\d)(\d\d)(?=$| )", r"\1-\2-\3"),
        (r"^([12]\d{3})\.(\d\d?)\.(\d\d?)", r"\1-\2-\3"),
        (r"^([12]\d{3})[-/ ]([a-z]{3,9})[-/ ](\d\d?)\b", r"\3 \2 \1"),
        (r"\b(\d\d?)[-/]?([a-z]{3,9})[-/]?(\d{4}|\d\d)\b", r"\1 \2 \3"),
        (r"\b([a-z]{3,9})[-/](\d\d?)[-/](\d{4}|\d\d)\b", r"\2 \1 \3"),
        (r"^([a-z]{3} [a-z]{3} \d\d?) (\d\d:\d\d:\d\d(?: \S+)?) (\d{4})$", r"\1 \3 \2"),
        (r"(:\d\d:\d\d(?:\.\d+)?[-+]\d\d)$", r"\1:00"),
        (r"( \d\d?:\d\d) ?([-+]\d\d:?\d\d)$", r"\1 UTC\2"),
        (r"(?<=\d) (?:UT|Z)$", " UTC"),
        (r"(?<=[-+]\d{4}) (?:\([a-z]{2,5}\)|UTC|GMT)$", ""),
    )
]
_SHORT_YEAR = re.compile(r"((?<![\d:.])\d\d? [a-z]{3,9}\.?,? |[a-z]{3}\.? \d\d?, )(\d\d)(?=$|,? )", re.I)


def read_value(value: object, place: str, name: str, day_first: bool | None) -> Stamp | None:
    """The stamp in the field of this name, or None if the field is empty."""
    written = value.isoformat() if isinstance(value, date) else "" if value is None else str(value)
    written = " ".join(visible(written).split())
    if not written:
        return None
    stamp = read_stamp(_respelled(written, place, day_first)) if len(written) <= REACH else None
    if stamp is None or stamp.year is None:
        raise HithertoError(
            place,
            f'cannot read "{written[:REACH]}" as the date it was {name}',
            "Write it like 2031-03-04 or 2031-03-04T16:30:00-05:00.",
        )
    # A program that writes no a.m. or p.m. keeps a 24-hour clock.
    return replace(stamp, written=written, either_half=False)


def shown_order(values: Iterable[str]) -> bool | None:
    """Whether the day comes first, if some of these dates can be read only one way and all such agree."""
    dates = (_NUMERIC.search(visible(value[:REACH])) for value in values)
    orders = {_only_order(found) for found in dates if found} - {None}
    return orders.pop() if len(orders) == 1 else None


def _only_order(found: re.Match[str]) -> bool | None:
    first, second = int(found[1]), int(found[3])
    return None if (first > 12) == (second > 12) else first > 12


def _respelled(written: str, place: str, day_first: bool | None) -> str:
    if count := _EPOCH_COUNT.fullmatch(written):
        return (_EPOCH + timedelta(seconds=int(count[1]))).isoformat()
    if _SPREADSHEET_DAYS.fullmatch(written):
        seconds = round(float(written.replace(",", ".")) * 86_400)
        return (_SPREADSHEET_EPOCH + timedelta(seconds=seconds)).isoformat().removesuffix("T00:00:00")
    if found := _NUMERIC.search(written):
        written = written.replace(found[0], _year_first(found, place, day_first), 1)
    for rule, spelling in _RESPELLINGS:
        written = rule.sub(spelling, written)
    return _SHORT_YEAR.sub(lambda short: short[1] + full_year(short[2]), written, count=1)


def _year_first(found: re.Match[str], place: str, day_first: bool | None) -> str:
    first, second = int(found[1]), int(found[3])
    if (order := _only_order(found)) is None:
        order = day_first
    if order is None and first != second and first <= 12:
        raise HithertoError(
            place,
            f'"{found[0]}" could have the day or the month first',
            SAY_WHICH,
        )
    day, month = (first, second) if order else (second, first)
    return f"{full_year(found[4])}-{month:02}-{day:02}"
