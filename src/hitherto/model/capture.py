"""Bytes that came from somewhere other than a file."""

from dataclasses import dataclass, field
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Capture:
    place: str
    """The address or name that it came under."""
    data: bytes = field(repr=False)
    url: str | None = None
    charset: str | None = None
    captured: datetime | None = None
