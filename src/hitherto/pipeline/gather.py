"""Fetch the sources that are addresses, so that the readers see only files and bytes."""

import os
from collections.abc import Iterable, Mapping

from hitherto.fetch import is_address
from hitherto.model.capture import Capture
from hitherto.readers import Source


def as_list(sources: Source | Iterable[Source]) -> list[Source]:
    return [sources] if isinstance(sources, str | os.PathLike | Mapping | Capture) else list(sources)


def gather(sources: Source | Iterable[Source]) -> list[Source]:
    return [_fetched(str(source)) if is_address(source) else source for source in as_list(sources)]


def _fetched(url: str) -> Capture:
    from hitherto.fetch.client import Fetcher  # Slow to import, and most runs read only files.

    return Fetcher().get(url)
