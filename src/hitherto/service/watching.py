"""Poll pages, feeds and folders, each at its own pace, and add whatever has changed."""

import json
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from hitherto.fetch import is_address
from hitherto.fetch.client import Fetcher
from hitherto.fetch.refusals import PassingError
from hitherto.model.capture import Capture
from hitherto.model.errors import HithertoError
from hitherto.model.ids import content_id
from hitherto.readers.inputs import files_in

LONGEST_BACK_OFF = 3600
LONGEST_RETRY_AFTER = 86_400

T = TypeVar("T")
Listing = frozenset[tuple[Path, int, int]]


class Memory(Protocol):
    """A story file, as the place to keep what a server said between runs."""

    path: Path

    def setting(self, key: str) -> str | None: ...

    def set_setting(self, key: str, value: str | None) -> None: ...


@dataclass(frozen=True)
class Clock:
    now: Callable[[], float] = time.time
    sleep: Callable[[float], None] = time.sleep


@dataclass
class _Watched:
    name: str
    due: float = 0
    back_off: float = 0
    trouble: str | None = None
    """Why its last poll failed."""
    listing: Listing | None = None


@dataclass
class Watch(Generic[T]):
    story: Memory
    add: Callable[[str | Capture], T]
    warn: Callable[[str], None]
    every: float
    clock: Clock = field(default_factory=Clock)

    def run(self, names: Iterable[str], *, once: bool = False) -> Iterator[tuple[str, T]]:
        """Each source that has changed, with the result of adding it."""
        sources = [self._source(name) for name in dict.fromkeys(names)]
        while True:
            for source in sources:
                if source.due <= self.clock.now():
                    yield from self._turn(source)
            if once:
                break
            self.clock.sleep(max(0, min(source.due for source in sources) - self.clock.now()))
        if all(source.trouble for source in sources):
            raise HithertoError(str(self.story.path), "no source could be read", "See the reasons above.")

    def _source(self, name: str) -> _Watched:
        # Kept in the story, so that runs from a scheduler also leave a busy server alone.
        due = float(self.story.setting(content_id("retry-at", name)) or 0)
        if due > self.clock.now():
            self.warn(f"{name}: the server asked to be left for another {due - self.clock.now():.0f} seconds")
        return _Watched(name, due)

    def _turn(self, source: _Watched) -> Iterator[tuple[str, T]]:
        try:
            for added in self._fetched(source.name) if is_address(source.name) else self._listed(source):
                yield source.name, added
        except HithertoError as error:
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

    def _fetched(self, url: str) -> Iterator[T]:
        key = content_id("conditions", url)
        if answer := Fetcher().poll(url, json.loads(self.story.setting(key) or "{}")):
            yield self.add(answer.capture)
            # Only now: a page that was not stored must not be answered with "not modified".
            self.story.set_setting(key, json.dumps(answer.conditions))

    def _listed(self, source: _Watched) -> Iterator[T]:
        listing = self._listing(Path(source.name))
        if listing != source.listing and (listing or not Path(source.name).is_dir()):
            yield self.add(source.name)
        source.listing = listing or None

    def _listing(self, place: Path) -> Listing:
        story = self.story.path.resolve()
        own = (story, story.with_name(f"{story.name}-journal"))
        found = set()
        for path in (place, *files_in(place)):
            with suppress(OSError):  # What cannot be opened is the reader's to report.
                if path.is_file() and path.resolve() not in own:
                    status = path.stat()
                    found.add((path, status.st_size, status.st_mtime_ns))
        return frozenset(found)
