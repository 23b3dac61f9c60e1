"""Tell the files of a watched place that are whole from those that are still being written."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hitherto.readers.inputs import files_in

QUIET_SECONDS = 3
"""A file is taken to be whole once nothing has been written to it for so long."""
_UNDER_WAY = (".part", ".partial", ".filepart", ".crdownload", ".download", ".opdownload", ".tmp")
"""Browsers and copying programs drop these when they have finished."""


class State(NamedTuple):
    size: int
    written: float


Listing = dict[Path, State | None]
"""None for what is no file, or cannot be opened. That is the reader's to report."""


def listing_of(place: Path, story: Path) -> Listing:
    """A folder's files, but for the story's own and those that are named as unfinished; or else one file."""
    if not place.is_dir():
        return {place: _state(place)}
    story = story.resolve()
    own = (story, story.with_name(f"{story.name}-journal"))
    found = {path: _state(path) for path in files_in(place) if path.suffix.lower() not in _UNDER_WAY}
    return {path: state for path, state in found.items() if not (state and path.resolve() in own)}


def still_growing(listing: Listing, now: float, sleep: Callable[[float], None]) -> list[Path]:
    """Those that were written to just now are given time, and then looked at again."""
    ages = {path: abs(now - state.written) for path, state in listing.items() if state}
    if fresh := [path for path, age in ages.items() if age < QUIET_SECONDS]:
        sleep(QUIET_SECONDS - min(ages.values()))
    return [path for path in fresh if _state(path) != listing[path]]


def _state(path: Path) -> State | None:
    with suppress(OSError):
        if path.is_file():
            status = path.stat()
            return State(status.st_size, status.st_mtime)
    return None
