"""What the news agencies' formats share: versions of one item, its status and its embargo."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta

from hitherto.model.errors import HithertoError
from hitherto.readers.formats.records import report, unescaped_title
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.stamps.values import read_value

EDITORIAL_NOTE = "an editorial note"
NO_WORDS = "This item has been withdrawn by its publisher."
_CANCELLED = {"canceled", "cancelled", "withdrawn", "kill", "killed", "recalled", "retracted"}
_WITHHELD = "withheld"
_WESTERNMOST = -12 * 60
"""In minutes from UTC. An embargo with no zone holds until it has ended everywhere."""


def term(code: str) -> str:
    """The name in a controlled value, written as "stat:usable" or as an address that ends in it."""
    return re.split(r"[:/#]", code.strip().rstrip("/"))[-1].lower()


def is_withdrawn(status: str) -> bool:
    return term(status) in {*_CANCELLED, _WITHHELD}


@dataclass(frozen=True, slots=True)
class WireItem:
    format: str
    title: str
    text: str
    item: str = ""
    outlet: str = ""
    created: str = ""
    revised: str = ""
    """When this version was made."""
    status: str = ""
    embargo: str = ""
    """When its embargo ends."""
    left_out: tuple[str, ...] = ()
    author: str = ""
    corrected: bool = False
    slug: str = ""

    def parsed(self, place: str) -> ParsedReport:
        status, title = term(self.status), unescaped_title(self.title)
        if status == _WITHHELD and not self.item:
            raise HithertoError(place, "its publisher has withheld it", "Use a version that is released.")
        if is_withdrawn(status):
            # A withdrawal may be no more than the id of what it withdraws.
            parsed = report(title, self.text.strip() or NO_WORDS, place)
        else:
            self._require_release(status, place)
            parsed = report(title, self.text, place)
        published = read_value(self.created or self.revised, place, "published", None)
        revised = read_value(self.revised, place, "modified", None)
        return replace(
            parsed,
            format=self.format,
            item=self.item or None,
            url=self.item if self.item.startswith(("http://", "https://")) else None,
            outlet=self.outlet or None,
            published=published,
            modified=revised if revised and revised != published else parsed.modified,
            author=re.sub(r"(?i)^by:? ", "", " ".join(self.author.split())) or None,
            cancelled=status in _CANCELLED,
            withheld=status == _WITHHELD,
            corrected=self.corrected,
            fields=(("slug", self.slug),) if self.slug else (),
            left_out=tuple(dict.fromkeys(self.left_out)),
        )

    def _require_release(self, status: str, place: str) -> None:
        end = read_value(self.embargo, place, "embargoed", None)
        if end and _latest(end, place) > datetime.now(UTC):
            raise HithertoError(place, f"it is under embargo until {end.written}", "Read it after that.")
        if status == "embargoed" and not end:
            raise HithertoError(place, "it is under embargo", "Use a version that is released.")


def _latest(stamp: Stamp, place: str) -> datetime:
    stamp.check(place)
    offset = stamp.zone.minutes if stamp.zone and stamp.zone.minutes is not None else _WESTERNMOST
    if stamp.day is None:
        return datetime.max.replace(tzinfo=UTC)
    return datetime.combine(stamp.day, stamp.clock or time(), UTC) - timedelta(minutes=offset)
