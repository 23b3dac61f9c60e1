"""Bytes that came from somewhere other than a file."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

Kind = Literal["article", "blog"]


@dataclass(frozen=True, slots=True)
class Cut:
    """How an editor would have a report read. What is None is left to the reader."""

    kind: Kind | None = None
    text: str | None = field(default=None, repr=False)
    """The words to keep, in place of those that were read."""


@dataclass(frozen=True, slots=True)
class Capture:
    place: str
    """The address or name that it came under."""
    data: bytes = field(repr=False)
    url: str | None = None
    charset: str | None = None
    captured: datetime | None = None
    cut: Cut | None = None
