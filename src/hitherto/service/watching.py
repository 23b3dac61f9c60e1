"""Poll pages, feeds and folders, each at its own pace, and add whatever has changed.

A server is asked only for what has changed (`ETag`, `Last-Modified`), and its `Retry-After` is heeded for up
to a day, also by later runs. A source that fails is named once on standard error while the others go on; the
wait for an address doubles with each failure, up to an hour. A file that is still being written is left
for a later poll.
"""

import json
import math
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from hitherto.fetch import is_address
from hitherto.fetch.client import Answer, Fetcher
from hitherto.fetch.deadline import in_background
from hitherto.fetch.refusals import PassingError
from hitherto.fetch.robots import Robots
from hitherto.model.errors import HithertoError
from hitherto.model.ids import content_id
from hitherto.model.meaning import ModelUnavailableError
from hitherto.readers.formats.collection import no_reports
from hitherto.readers.inputs import Input, PartOfFolder, place_of
from hitherto.service.alerting import Alerting
from hitherto.service.watch_reader import WatchReader
from hitherto.service.whole_files import Listing, listing_of, still_growing

LONGEST_BACK_OFF = 3600
LONGEST_RETRY_AFTER = 86_400
TRIES_ONCE, LONGEST_WAIT_ONCE = 3, 10
"""A single round leaves a post that still fails to the next run."""

T = TypeVar("T")


class Memory(Protocol):
    """A story file, as the place to keep what a server said between runs."""

    path: Path

    def setting(self, key: str) -> str | None: ...

    def set_setting(self, key: str, value: str | None) -> None: ...

    def require_not_deleted(self) -> None: ...


@dataclass(frozen=True)
class Clock:
    now: Callable[[], float] = time.time
    sleep: Callable[[float], None] = time.sleep


@dataclass(eq=False)
class _Watched:
    name: str
    due: float = 0
    back_off: float = 0
    trouble: str | None = None
    """Why its last poll failed."""
    listing: Listing | None = None
    growing: list[Path] = field(default_factory=list)
    asked: Future[Answer | None] | None = None
    """The poll that is under way."""


@dataclass
class Watch(Generic[T]):
    story: Memory
    add: Callable[[Input], T]
    warn: Callable[[str], None]
    every: float
    clock: Clock = field(default_factory=Clock)

    def run(
        self,
        names: Iterable[str],
        *,
        once: bool = False,
        alerting: Alerting | None = None,
        reading: WatchReader | None = None,
    ) -> Iterator[tuple[str, T]]:
        """Each source that has changed, with the result of adding it. Only fetching is done in threads."""
        sources = [self._source(name) for name in dict.fromkeys(names)]
        fetcher = Fetcher(require_leave=Robots(self.clock.now).require_leave)
        read_on: Callable[[], None] = partial(reading.tend, self.clock.now) if reading else lambda: None
        if alerting:
            read_on()  # What a second reader makes of the story so far is not news either.
            alerting.start(self.clock.now())
        left = [each for each in sources if not once or each.due <= self.clock.now()]
        while True:
            self.story.require_not_deleted()
            due = [each for each in left if not each.asked and each.due <= self.clock.now()]
            for source in (each for each in due if is_address(each.name)):
                source.asked = self._ask(fetcher, source.name)
            for source in [each for each in left if (each.asked.done() if each.asked else each in due)]:
                for changed in self._turn(source):
                    read_on()
                    yield changed
                if once:
                    left.remove(source)
            read_on()
            if alerting:
                alerting.tend(self.clock.now())
            if not self._wait(left, alerting, once=once):
                break
        if all(source.trouble for source in sources):
            raise HithertoError(str(self.story.path), "no source could be read", "See the reasons above.")

    def _wait(self, sources: list[_Watched], alerting: Alerting | None, *, once: bool) -> bool:
        """Until there is something to do. False if there never will be."""
        under_way: list[Future[Any]] = [each.asked for each in sources if each.asked]
        due = min((each.due for each in sources if not each.asked), default=math.inf)
        for courier in alerting.couriers if alerting else ():
            is_soon = courier.failures < TRIES_ONCE and courier.due - self.clock.now() <= LONGEST_WAIT_ONCE
            if courier.posting:
                under_way.append(courier.posting)
            elif is_soon or not once:
                due = min(due, courier.due)
        seconds = max(0, due - self.clock.now())
        if under_way:
            wait(under_way, min(seconds, self.every), FIRST_COMPLETED)
        elif due < math.inf:
            # With alerts, a decision must reach the feed even while every source is backing off.
            self.clock.sleep(min(seconds, self.every) if alerting else seconds)
        return bool(under_way) or due < math.inf

    def _source(self, name: str) -> _Watched:
        # Kept in the story, so that runs from a scheduler also leave a busy server alone.
        due = float(self.story.setting(content_id("retry-at", name)) or 0)
        if due > self.clock.now():
            self.warn(f"{name}: the server asked to be left for another {due - self.clock.now():.0f} seconds")
        return _Watched(name, due)

    def _turn(self, source: _Watched) -> Iterator[tuple[str, T]]:
        try:
            for added in self._fetched(source) if source.asked else self._listed(source):
                yield source.name, added
        except ModelUnavailableError:  # No source is at fault, and no later poll could be read either.
            raise
        except HithertoError as error:
            self.story.require_not_deleted()
            self._failed(source, error)
            return
        if source.trouble:
            self.warn(f"{source.name}: it can be read again")
        source.due, source.back_off, source.trouble = self.clock.now() + self.every, 0, None

    def _failed(self, source: _Watched, error: HithertoError) -> None:
        if error.cause != source.trouble:
            self.warn(str(error))
        source.trouble = error.cause
        if is_address(source.name):  # Looking at a folder again burdens nobody.
            source.back_off = min(2 * (source.back_off or self.every), LONGEST_BACK_OFF)
        source.due = self.clock.now() + max(self.every, source.back_off)
        if isinstance(error, PassingError) and error.retry_after:
            asked = self.clock.now() + min(error.retry_after, LONGEST_RETRY_AFTER)
            source.due = max(source.due, asked)
            with suppress(HithertoError):  # This run heeds it anyway, and the next add names the fault.
                self.story.set_setting(content_id("retry-at", source.name), str(asked))

    def _ask(self, fetcher: Fetcher, url: str) -> Future[Answer | None]:
        try:
            conditions = json.loads(self.story.setting(content_id("conditions", url)) or "{}")
        except HithertoError:  # The add that follows names the fault.
            conditions = {}
        return in_background(partial(fetcher.poll, url, conditions))

    def _added(self, what: Input) -> Iterator[T]:
        try:
            yield self.add(what)
        except HithertoError as error:
            if error.cause != no_reports(error.place).cause:  # A feed with no entries yet is not at fault.
                raise

    def _fetched(self, source: _Watched) -> Iterator[T]:
        asked, source.asked = source.asked, None
        if asked and (answer := asked.result()):
            yield from self._added(answer.capture)
            # Only now: a page that was not stored must not be answered with "not modified".
            self.story.set_setting(content_id("conditions", source.name), json.dumps(answer.conditions))

    def _listed(self, source: _Watched) -> Iterator[T]:
        place = Path(source.name)
        listing = listing_of(place, self.story.path)
        growing = still_growing(listing, self.clock.now(), self.clock.sleep)
        for path in growing:
            del listing[path]
            if path not in source.growing:
                self.warn(f"{place_of(path)}: it is still being written, and is left for a later poll")
        source.growing = growing
        if listing and listing != source.listing:
            is_folder = place not in listing
            yield from self._added(
                PartOfFolder(source.name, frozenset(listing)) if is_folder else source.name
            )
        source.listing = listing if any(listing.values()) else None
