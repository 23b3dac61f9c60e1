"""What the stamps can say of when some words were published, and of which came first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import inf
from typing import NamedTuple

from hitherto.model.documents import Update, UpdateKind
from hitherto.model.moment import DAY_SECONDS, Moment
from hitherto.model.record import Record

FURTHEST_EAST, FURTHEST_WEST = 14 * 3600, 12 * 3600
"""How far a zone may be from UTC, in seconds."""


class Doubt(StrEnum):
    """Why it cannot be said who was first."""

    UNDATED = "undated"
    FIRST_POST = "an unstamped first post"
    EDITED = "an edited page"
    BARE_DAY = "a bare day"
    NO_ZONE = "no zone"
    EQUAL = "equal stamps"
    SIMILAR = "similar words as soon"
    CREDITED = "credit to a later stamp"
    ELSEWHERE = "credit to another outlet"


class Lag(NamedTuple):
    """In minutes if both stamps have a time of day, and else in calendar days."""

    minutes: int | None = None
    days: int | None = None


@dataclass(frozen=True, slots=True)
class Window:
    """The seconds between which some words were published: of UTC if it is zoned, else of its own clock."""

    opens: float = -inf
    closes: float = inf
    is_dated: bool = False
    is_zoned: bool = False
    doubt: Doubt | None = Doubt.UNDATED
    """What makes it longer than a minute."""

    def precedes(self, other: "Window") -> bool:
        """Whether it is certainly earlier. Two stamps with no zone are taken to share one."""
        slack = 0 if self.is_zoned == other.is_zoned else FURTHEST_EAST if self.is_zoned else FURTHEST_WEST
        return self.is_dated == other.is_dated and self.closes + slack < other.opens

    def lag_behind(self, first: "Window") -> Lag:
        """Nothing where a zone is missing on one side, or either is no plain stamp."""
        doubts = {self.doubt, first.doubt}
        if not first.precedes(self) or self.is_zoned != first.is_zoned or doubts - {None, Doubt.BARE_DAY}:
            return Lag()
        if Doubt.BARE_DAY not in doubts:
            return Lag(minutes=round((self.opens - first.opens) / 60))
        midnight = (self if self.doubt else first).opens
        days = ((each.opens - midnight) // DAY_SECONDS for each in (self, first))
        return Lag(days=int(next(days) - next(days)))


def windows(record: Record) -> dict[str, Window]:
    """By the id of each update."""
    found: dict[str, Window] = {}
    versions: dict[str, Window] = {}
    for update in record.updates.values():
        stamp, post = _stamped(update.time), update.replaces or update.id
        if update.replaces:
            found[update.id] = _edited(versions.get(post, Window()), stamp)
        else:
            found[update.id] = _first_version(record, update, stamp)
        versions[post] = stamp
    return found


def _first_version(record: Record, update: Update, stamp: Window) -> Window:
    document = record.documents[update.document]
    if update.kind is UpdateKind.ORIGINAL:
        return replace(stamp, opens=-inf, doubt=Doubt.FIRST_POST)
    published = _stamped(document.published)
    if update.kind is not UpdateKind.ARTICLE or document.modified is None or published == stamp:
        return stamp
    # It is stamped by its last edit, and any of its words may have been there from the start.
    opens = published.opens - FURTHEST_EAST * (published.is_zoned != stamp.is_zoned)
    return replace(stamp, opens=min(opens, stamp.opens), doubt=Doubt.EDITED)


def _edited(before: Window, stamp: Window) -> Window:
    """An edit that nothing dates keeps the stamp of the version before it."""
    closes = inf if stamp == before else stamp.closes
    return replace(stamp, opens=min(before.opens, stamp.opens), closes=closes, doubt=Doubt.EDITED)


def _stamped(moment: Moment | None) -> Window:
    if moment is None or not (moment.dated or moment.weekday is not None or moment.month_day):
        return Window()
    if moment.clock is not None:
        closes = moment.end + (0 if moment.clock.second else 59)
        return Window(moment.start, closes, moment.dated, moment.offset is not None, None)
    # A bare day may have been lent the offset of the other reports, which is a guess.
    day = moment if moment.zone else replace(moment, offset=None)
    return Window(day.start, day.end, day.dated, day.offset is not None, Doubt.BARE_DAY)


def earliest(windows: Iterable[Window]) -> list[Window]:
    """A few of them, such that whatever any of them precedes, one of these does."""
    found: dict[tuple[bool, bool], Window] = {}
    for each in windows:
        axis = each.is_dated, each.is_zoned
        if axis not in found or each.closes < found[axis].closes:
            found[axis] = each
    return list(found.values())


def latest(windows: Iterable[Window]) -> list[Window]:
    """A few of them, such that whatever precedes any of them precedes one of these."""
    by_opening = sorted(windows, key=lambda each: each.opens)
    return list({(each.is_dated, each.is_zoned): each for each in by_opening}.values())


def doubt_between(tied: Sequence[Window]) -> Doubt:
    """The chief reason that none of these precedes the others."""
    doubts = {each.doubt for each in tied}
    if len({each.is_dated for each in tied}) > 1:
        return Doubt.UNDATED
    otherwise = Doubt.NO_ZONE if len({each.is_zoned for each in tied}) > 1 else Doubt.EQUAL
    return next((each for each in Doubt if each in doubts), otherwise)
