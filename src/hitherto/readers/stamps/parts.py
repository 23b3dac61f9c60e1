"""The parts of a stamp: a clock, a zone, a weekday, a date or an age. Each can be read on its own."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import time, timedelta
from typing import Any

from hitherto.model.moment import MONTHS, WEEKDAYS
from hitherto.readers.cues import pattern
from hitherto.readers.stamps import zones

Fields = dict[str, Any]
"""Some of the fields of a `Stamp`."""

_MONTH = "(?P<month>" + "|".join([*MONTHS, "Sept", *(month[:3] for month in MONTHS)]) + r")\b"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b(?![:.]\d|\s?[ap]\.?m\b)"
_YEAR = r"(?:\.?,?\s+(?P<year>(?:1[89]|2[01])\d\d)(?:\b|(?=\d\d?:\d\d)))?"
_MINUTES = r"(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d)(?:[.,]\d{1,9})?)?"
_AGE_UNIT = r"(\d{1,3}|an?\b)\s?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)\b"
_UP_TO_31 = r"(?:3[01]|[12]\d|0?[1-9])"
_NUMERIC = (
    rf"(?=(?:\d\d?[-/.])?(?:1[0-2]|0?[1-9])[-/.])(?P<first>{_UP_TO_31})(?P<mark>[-/.])(?P<second>{_UP_TO_31})"
    r"(?P=mark)(?P<year>(?:19|20)\d\d|(?<=/)\d\d)\b"
)
_FIRST_YEAR = 1969
"""Of the hundred that two digits can mean, as in POSIX."""
_UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}


@dataclass(frozen=True, slots=True)
class Part:
    slot: str
    end: int
    fields: Fields
    wordlike: bool
    """True if it could as well open a headline: "Sun Valley", "Eastern Ukraine", "Midnight Mass"."""


def _clock(match: re.Match[str]) -> Fields:
    found = match.groupdict()
    hour, half = int(found["hour"]), found.get("half")
    if half:
        hour = hour % 12 + (12 if half.lower() == "p" else 0)
    return {
        "clock": time(hour, int(found["minute"] or 0), int(found.get("second") or 0)),
        "meridiem": bool(half),
        "either_half": not half and 1 <= hour <= 12 and not match[0].upper().startswith(("0", "T")),
        "seconds": bool(found.get("second")),
    }


def _named_clock(match: re.Match[str]) -> Fields:
    return {"clock": time(12 if match["noon"] else 0), "meridiem": True}


def _date(match: re.Match[str]) -> Fields:
    month = match["month"]
    number = int(month) if month.isdigit() else _position(month, MONTHS) + 1
    return {"month_day": (number, int(match["day"])), "year": int(match["year"]) if match["year"] else None}


def _numeric_date(match: re.Match[str]) -> Fields:
    first, second = int(match["first"]), int(match["second"])
    return {
        "month_day": (second, first) if first > 12 else (first, second),
        "year": int(full_year(match["year"])),
        "either_order": first != second and max(first, second) <= 12,
    }


def full_year(digits: str) -> str:
    return digits if len(digits) > 2 else str(_FIRST_YEAR + (int(digits) - _FIRST_YEAR) % 100)


def _position(name: str, names: tuple[str, ...]) -> int:
    # Matched as the pattern matched it: under IGNORECASE, more letters are alike than `lower` makes so.
    return next(n for n, full in enumerate(names) if re.match(full[:3], name, re.IGNORECASE))


def _weekday(match: re.Match[str]) -> Fields:
    return {"weekday": _position(match[0], WEEKDAYS)}


def _offset(match: re.Match[str]) -> Fields:
    minutes = int(match["hours"]) * 60 + int(match["minutes"] or 0)
    return {"zone": zones.offset_zone(minutes if match["sign"] == "+" else -minutes)}


def _zone(match: re.Match[str]) -> Fields:
    return {"zone": zones.named_zone(match["name"])}


def _age(match: re.Match[str]) -> Fields:
    amounts = re.findall(_AGE_UNIT, match[0].casefold())
    seconds = sum((int(n) if n.isdigit() else 1) * _UNIT_SECONDS[unit[0]] for n, unit in amounts)
    return {"ago": timedelta(seconds=seconds)}


def _either_way(zone: str) -> str:
    return rf"(?P<open>\()?(?:{zone})(?(open)\))"


_SHIFT = r"(?P<sign>[-+−])(?P<hours>1[0-4]|0?\d)"
_ABBREVIATION = rf"(?:{zones.ABBREVIATION})\b"
# After a clock without seconds, "-11:00" more often ends a span of time than gives an offset.
_MACHINE_MADE = r"(?:(?=\+)|(?<=:\d\d:\d\d)|(?<=\.\d{3})|(?<=\d{4})|(?<=T\d\d:\d\d)|(?<=:\d\d:\d\d\s))"
_NO_WORD = r"[ecmp][sd]?t|gmt|utc|bst|ces?t|ae[sd]t"
"""Zones that cannot be taken for a word even in lower case, unlike "west" or "eat"."""
_RULES: tuple[tuple[str, str, Callable[[re.Match[str]], Fields], bool], ...] = (
    ("date", r"(?P<year>[12]\d{3})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?!\d)", _date, False),
    ("date", _NUMERIC, _numeric_date, False),
    ("date", rf"{_MONTH}\.?\s+{_DAY}{_YEAR}", _date, False),
    ("date", rf"{_DAY}\s+(?:of\s)?{_MONTH}{_YEAR}", _date, False),
    ("clock", rf"(?P<hour>1[0-2]|0?\d)(?:[:.]?{_MINUTES})?\s*(?P<half>[ap])\.?\s?m\b\.?", _clock, False),
    ("clock", rf"T?(?P<hour>2[0-3]|[01]?\d):{_MINUTES}(?![\d:]\d|\d)", _clock, False),
    ("clock", rf"(?P<hour>2[0-3]|[01]\d|\d(?=\.\d\d\s{_ABBREVIATION}))\.{_MINUTES}\b", _clock, False),
    ("clock", r"(?P<hour>2[0-3]|[01]\d)(?P<minute>[0-5]\d)(?=\s?(?:GMT|UTC|BST|CES?T)\b)", _clock, False),
    ("clock", r"(?:12(?::00)?\s)?(?:(?P<noon>noon|midday)|midnight)\b", _named_clock, True),
    ("ago", rf"(?:{_AGE_UNIT},?\s){{1,3}}ago(?![^\W\d])", _age, False),
    ("weekday", rf"(?:{'|'.join(WEEKDAYS)})\b(?!['’])", _weekday, False),
    ("weekday", r"(?:mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)\b(?!['’])\.?", _weekday, True),
    ("zone", _either_way(rf"(?:GMT|UTC)\s?{_SHIFT}(?::?(?P<minutes>[0-5]\d))?(?!\d)"), _offset, False),
    ("zone", rf"{_MACHINE_MADE}{_SHIFT}:?(?P<minutes>[0-5]\d)\b", _offset, False),
    ("zone", r"(?<=\d)Z\b", lambda _: {"zone": zones.offset_zone(0)}, False),
    ("zone", _either_way(rf"(?P<name>{zones.ABBREVIATION}|{zones.WORD})\stime\b"), _zone, False),
    ("zone", _either_way(rf"(?P<name>(?-i:{zones.ABBREVIATION})|{_NO_WORD})\b(?!['’])"), _zone, False),
    ("zone", _either_way(rf"(?P<name>{zones.ABBREVIATION}|{zones.WORD})\b"), _zone, True),
    ("zone", _either_way(r"local(?:\stime)?\b"), lambda _: {}, True),
    ("zone", _either_way(r"(?-i:(?P<name>[A-Z]{1,3}[SD]T))\b(?=\)|\]|$)"), _zone, True),
)  # fmt: skip
_COMPILED = [(slot, pattern(source), read, wordlike) for slot, source, read, wordlike in _RULES]


def parts_at(text: str, position: int) -> Iterator[Part]:
    """Each way of reading a part that starts here, best first."""
    for slot, rule, read, wordlike in _COMPILED:
        if match := rule.match(text, position):
            yield Part(slot, match.end(), read(match), wordlike)
