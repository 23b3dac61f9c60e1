"""What makes two captures one report, and which differences between them are no edit."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from hitherto.readers.cues import pattern, table
from hitherto.readers.parsed_report import ParsedReport

_WIRES = ("ninjs", "NewsML", "NITF")
_UNIQUE_EVERYWHERE = pattern(r"https?://|urn:|tag:|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\Z")
_HOST = re.compile(r"//(?:www\.)?([^/?#]+)")

_NUMBER = r"(?:\d[\d,.]*[km]?\+?|no)"
_COUNTED = f"(?:{'|'.join(table('identity')['counted'])})"
_COUNTER = rf"(?:(?:view|show|read|see) (?:all )?)?(?:{_NUMBER} {_COUNTED}|{_COUNTED}:? ?\(?{_NUMBER}\)?)"
_UNIT = r"(?:s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?|months?|years?)"
_AGE = (
    r"(?:(?:last |first )?(?:updated|published|posted|edited|modified):? )?"
    rf"(?:just now|(?:about |less than )?(?:(?:\d+ ?|an? |one |a few ){_UNIT},? ){{1,2}}ago|moments ago)"
)
_PASSING = pattern(rf"(?:\(?(?:{_COUNTER}|{_AGE})[).,]{{0,2}}(?: |\Z))+")
_AGE_AFTER_BYLINE = pattern(rf"\A(by [^.]+?),? {_AGE}\Z")
_SEPARATOR = re.compile(r" ?[·•|] ?| [-–—/] ")
_LONGEST_LINE = 120

_OUTAGE = re.compile("|".join(table("identity")["outage"]), re.IGNORECASE | re.MULTILINE)
_LONGEST_OUTAGE = 600


def item_key(parsed: ParsedReport) -> str | None:
    """A feed's bare id, such as "1042", means something only within its own outlet."""
    if not parsed.item or is_wire_item(parsed) or _UNIQUE_EVERYWHERE.match(parsed.item):
        return parsed.item
    # Atom's notice of a deleted entry has no address, so there the outlet must do.
    host = None if parsed.format.startswith("Atom") and parsed.outlet else _HOST.search(parsed.url or "")
    return " ".join(filter(None, (parsed.item, host and host[1], parsed.outlet)))


def is_wire_item(parsed: ParsedReport) -> bool:
    return parsed.format.startswith(_WIRES)


def plain_words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def likeness(one: Sequence[str], other: Sequence[str], of: Callable[[int, int], int] = min) -> float:
    """The share of the shorter's words, and of its pairs of neighbouring words, that both have."""
    ours, theirs = (Counter([*each, *pairwise(each)]) for each in (one, other))
    return (ours & theirs).total() / (of(ours.total(), theirs.total()) or 1)


def steady(words: str) -> str:
    """Without differences of white space, or the counters and ages that stand apart from any sentence."""
    lines = (" ".join(line.split()) for line in words.splitlines())
    return " ".join(filter(None, (line if len(line) > _LONGEST_LINE else _steady(line) for line in lines)))


def _steady(line: str) -> str:
    parts = _SEPARATOR.split(line)
    kept = [_AGE_AFTER_BYLINE.sub(r"\1", part) for part in parts if not _PASSING.fullmatch(part)]
    return line if kept == parts else " ".join(kept)


def is_outage(parsed: ParsedReport) -> bool:
    """Whether it reads like a page that a site serves, as a success, while it cannot serve the report."""
    is_report = parsed.live or parsed.item or parsed.published or len(parsed.text) > _LONGEST_OUTAGE
    return not is_report and bool(_OUTAGE.search(parsed.text))
