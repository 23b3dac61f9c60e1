"""The evidence that one state of a live blog is newer than another."""

from collections.abc import Sequence
from dataclasses import dataclass

from hitherto.model.documents import UpdateKind
from hitherto.model.moment import Moment
from hitherto.readers.reports import Report


@dataclass(frozen=True)
class View:
    """The stretch of a blog that one capture shows: the times of its oldest and newest posts."""

    oldest: int | None = None
    newest: int | None = None

    def reaches_back_to(self, time: Moment | None) -> bool:
        return time is not None and self.oldest is not None and self.oldest < time.start

    def surrounds(self, time: Moment | None) -> bool:
        return time is not None and self.reaches_back_to(time) and time.start < (self.newest or 0)

    def is_older_than(self, newest: int | None) -> bool:
        return self.newest is not None and newest is not None and self.newest < newest

    def has_dropped(self, time: Moment | None, other: "View") -> bool:
        """Whether it is the newer, and would show a post of that time if there still were one."""
        return self.surrounds(time) and other.is_older_than(self.newest)


def view_of(entries: Sequence[tuple[UpdateKind, Moment | None]]) -> View:
    """`entries` are in the order of the page. An old post that is pinned on top does not count."""
    times = [time.start for kind, time in entries if time and kind is UpdateKind.UPDATE]
    if len(times) > 2 and times[0] < times[-1] < times[1]:
        times = times[1:]
    return View(min(times, default=None), max(times, default=None))


def is_vouched_newer(capture: Report, earlier: Report) -> bool:
    """By its publisher's own times, or as a dated look at its address. A paste may be from a stale tab."""
    ours, theirs = capture.times.modified, earlier.times.modified
    if ours and theirs and ours != theirs:
        return theirs.precedes(ours)
    is_fetched = (capture.origin or "").startswith(("http://", "https://"))
    return is_fetched or bool(capture.parsed.captured and (capture.parsed.url or capture.parsed.item))
