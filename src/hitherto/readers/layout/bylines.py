"""The date and the outlet that the lines above a report state."""

import re
from dataclasses import replace
from typing import NamedTuple

from hitherto.model.newsrooms import agencies, agency_called
from hitherto.readers.stamps.grammar import REACH, read_heading
from hitherto.readers.stamps.stamp import Label, Stamp

_BY = re.compile(r"(?:By|BY|Written by|Story by):?\s+(?=[^\W\d_a-z])")
_GLUE = re.compile(r"(?<=[a-z])(?=[A-Z][a-z]{2,8}\.? \d)|(?<=\w)(?=(?<!Last )(?:Last )?Updated\b)")
"""A browser copies neighbouring boxes with nothing between them: "2 min readMarch 4"."""
_WORD = re.compile(r"(?<![^\s|·•(])\w")
_SEPARATORS = " \t\xa0|·•,/(-–—"
_SMALL_WORDS = re.compile(
    r"\b(?:and|in|at|on|for|of|the|with|de[rnl]?|van|von|al|bin|da|min(?:ute)?s?|read|ago|hours?|staff"
    r"|reporter|correspondent|editor|writer|news|updated|published)\b|\S*@\S+"
)
_SOURCE = re.compile(r"[^()\n.!?]{0,60}(?:\.[^()\n!?]{0,20})?\(([^\W\d][^()\d]{1,30})\)\s*(?:[—–]|-+\s|$)")
_BROADCASTER = re.compile(r"CNN|CBS|[A-Z]BC|[KW][A-Z]{3}")


class Byline(NamedTuple):
    names: str
    stamps: tuple[Stamp, ...]
    signed: bool
    """True if it opens with "By"."""


def read_byline(line: str) -> Byline | None:
    """A line of nothing but names and dates: "By A. Writer - 3/14/31 11:04 PM EST"."""
    if len(line) > REACH:
        return None
    signed = _BY.match(line)
    if not signed and not re.search(r"\d", line):
        return None
    rest = _GLUE.sub(" | ", line[signed.end() :] if signed else line)
    others: list[str] = []
    stamps: list[Stamp] = []
    while found := _first_stamp(rest):
        start, end, stamp = found
        others.append(rest[:start])
        stamps.append(stamp)
        rest = rest[end:]
    others.append(rest)
    if re.search(r"(?<![\w'’.-])[a-z]", _SMALL_WORDS.sub("", " ".join(others))) or not (signed or stamps):
        return None
    return Byline(others[0].strip(_SEPARATORS), tuple(stamps), bool(signed))


def _first_stamp(words: str) -> tuple[int, int, Stamp] | None:
    for word in _WORD.finditer(words):
        heading = read_heading(words[word.start() :])
        if heading and (heading.stamp.month_day or heading.stamp.clock or heading.stamp.ago is not None):
            return word.start(), word.start() + heading.length, heading.stamp
    return None


def page_dates(stamps: list[Stamp]) -> tuple[Stamp | None, Stamp | None]:
    """When a page was published and last changed. A clock just after a bare day is that day's."""
    whole: list[Stamp] = []
    for stamp in stamps:
        if whole and whole[-1].clock is None and stamp.clock and not (stamp.month_day or stamp.label):
            day = whole.pop()
            stamp = replace(stamp, written=f"{day.written} {stamp.written}", label=day.label, year=day.year)
            stamp = replace(stamp, month_day=day.month_day, either_order=day.either_order)
        if stamp.month_day or (stamp.label and stamp.clock):
            whole.append(stamp)
    edits = [stamp for stamp in whole if stamp.label in {Label.MODIFIED, Label.UPDATED}]
    published = next((stamp for stamp in whole if stamp not in edits and stamp.month_day), None)
    return published, next(iter(edits), None)


def _is_newsroom(name: str) -> bool:
    is_agency = agency_called(name) or any(name in each.marks for each in agencies())
    return bool(is_agency or _BROADCASTER.fullmatch(name))


def credited_outlet(lines: list[str]) -> str | None:
    """The agency of "TARN (Reuters) - ", or of a line that says only "By Reuters"."""
    for line in lines:
        source = _SOURCE.match(line[:REACH])
        place = line[: source.start(1)].partition(",")[0] if source else ""
        if source and (place == "(" or place.isupper()) and _is_newsroom(source[1]):
            return source[1]
        byline = read_byline(line)
        name = byline.names if byline else line
        if any(
            name.casefold().removeprefix("the ") == known.casefold()
            for each in agencies()
            for known in each.names
        ):
            return name
    return None
