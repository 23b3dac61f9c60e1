"""Fetch the inputs that are addresses, so that the readers see only files and bytes."""

import os
from collections.abc import Iterable, Mapping

from hitherto.fetch import is_address
from hitherto.model.capture import Capture
from hitherto.readers import Input


def as_list(inputs: Input | Iterable[Input]) -> list[Input]:
    return [inputs] if isinstance(inputs, str | os.PathLike | Mapping | Capture) else list(inputs)


def gather(inputs: Input | Iterable[Input]) -> list[Input]:
    return [
        _fetched(str(each_input)) if is_address(each_input) else each_input for each_input in as_list(inputs)
    ]


def _fetched(url: str) -> Capture:
    from hitherto.fetch.client import Fetcher  # Slow to import, and most runs read only files.

    return Fetcher().get(url)
