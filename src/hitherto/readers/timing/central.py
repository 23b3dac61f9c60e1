"""CST is also the clock of China and of Cuba. It is not taken for America's in a report that names either."""

import re
from dataclasses import replace

from hitherto.readers.cues import table
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.stamps.zones import Zone, named_zone

_AMERICAN, _UNTOLD = named_zone("CST"), Zone("CST")
_CLOCKS, _RIVALS = (
    "|".join(map(re.escape, table("zones")["central"][each])) for each in ("clocks", "rivals")
)
_AN_AMERICAN_CLOCK = re.compile(rf"(?:\d|(?i:[ap]\.?m\.?)) ?(?:{_CLOCKS})\b|(?i:\bcentral (?:standard|time))")
_A_RIVAL = re.compile(rf"(?i)\b(?:{_RIVALS})\b")


def without_doubtful_cst(parsed: ParsedReport) -> ParsedReport:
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
    return bool(_AN_AMERICAN_CLOCK.search(words)) or not _A_RIVAL.search(words)


def _untold(stamp: Stamp | None) -> Stamp | None:
    return replace(stamp, zone=_UNTOLD) if stamp and stamp.zone == _AMERICAN else stamp
