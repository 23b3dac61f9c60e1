"""CST is also the clock of China and of Cuba. It is America's only in a report that gives ground for that."""

import re
from dataclasses import replace

from hitherto.readers.cues import table
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.stamps.zones import Zone, named_zone

_AMERICAN, _UNTOLD = named_zone("CST"), Zone("CST")
_CLOCKS, _PLACES, _RIVALS = (
    "|".join(map(re.escape, table("zones")["central"][each])) for each in ("clocks", "places", "rivals")
)
_AN_AMERICAN_CLOCK = re.compile(rf"(?:\d|(?i:[ap]\.?m\.?)) ?(?:{_CLOCKS})\b|(?i:\bcentral (?:standard|time))")
_AN_AMERICAN_PLACE = re.compile(rf"\b(?:{_PLACES}|{_PLACES.upper()})\b")
_A_RIVAL = re.compile(rf"(?i)\b(?:{_RIVALS})\b")
_DEFINED_IN = ("RSS", "email")
"""Their dates follow RFC 822, whose CST is America's."""


def without_groundless_cst(parsed: ParsedReport) -> ParsedReport:
    """Such a stamp keeps the name of its zone, and has no offset."""
    stamps = [parsed.published, parsed.dateline, parsed.modified, parsed.captured]
    stamps += (stamp for each in parsed.entries for stamp in (each.stamp, each.modified))
    found = list(filter(None, stamps))
    if _AMERICAN not in (parsed.zone, *(each.zone for each in found)) or _is_american(parsed, found):
        return parsed
    return replace(
        parsed,
        entries=tuple(
            replace(e, stamp=_untold(e.stamp), modified=_untold(e.modified)) for e in parsed.entries
        ),
        published=_untold(parsed.published),
        dateline=_untold(parsed.dateline),
        modified=_untold(parsed.modified),
        captured=_untold(parsed.captured),
        zone=_UNTOLD if parsed.zone == _AMERICAN else parsed.zone,
    )


def _is_american(parsed: ParsedReport, stamps: list[Stamp]) -> bool:
    words = "\n".join((parsed.text, parsed.outlet or "", *(each.written for each in stamps)))
    if _AN_AMERICAN_CLOCK.search(words):
        return True
    return bool(parsed.format in _DEFINED_IN or _AN_AMERICAN_PLACE.search(words)) and not _A_RIVAL.search(
        words
    )


def _untold(stamp: Stamp | None) -> Stamp | None:
    return replace(stamp, zone=_UNTOLD) if stamp and stamp.zone == _AMERICAN else stamp
