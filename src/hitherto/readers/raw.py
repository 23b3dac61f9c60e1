"""Bytes on their way to a format. An archive is streamed; anything else is read whole, within the limit."""

import io
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import BinaryIO

from hitherto.model.capture import Kind
from hitherto.readers import limits
from hitherto.readers.decoding import Decoded, decode, glimpse
from hitherto.readers.stamps.stamp import Stamp

_HEAD = 65_536


@dataclass(frozen=True)
class Raw:
    place: str
    """What to call it in a message."""
    open: Callable[[], BinaryIO]
    """Gives a new stream from its first byte."""
    url: str | None = None
    captured: Stamp | None = None
    charset: str | None = None
    """The encoding that its server declared."""
    day_first: bool | None = None
    """Whether 3/4/2031 is in April, if the user has said."""
    kind: Kind | None = None
    """Whether it is an article or a live blog, if the user has said."""
    depth: int = 0
    """How many archives it lies inside."""

    @classmethod
    def of(cls, data: bytes, place: str) -> "Raw":
        return cls(place, lambda: io.BytesIO(data))

    def inner(self, place: str, opener: Callable[[], BinaryIO]) -> "Raw":
        """A member of this archive."""
        return replace(self, place=place, open=opener, depth=self.depth + 1)

    @cached_property
    def head(self) -> bytes:
        with self.open() as stream:
            return stream.read(_HEAD)

    @cached_property
    def start(self) -> Decoded:
        """Its head, decoded. Raises for a binary file."""
        head = self.head
        if len(head) == _HEAD:
            # Two ASCII bytes end a character in any encoding that is read.
            head = head[: next((end for end in range(_HEAD, 0, -4) if head[end - 2 : end].isascii()), _HEAD)]
        return glimpse(head, self.place, self.charset)

    @cached_property
    def opening(self) -> str:
        """The start of its text, to tell its format by."""
        return self.start.text.lstrip()

    @property
    def wide_encoding(self) -> str | None:
        """Its encoding, if that is one whose lines cannot be split before they are decoded."""
        return self.start.encoding if self.start.encoding == "UTF-16" else None

    @cached_property
    def data(self) -> bytes:
        if len(self.head) < _HEAD:
            return self.head
        with self.open() as stream:
            data = stream.read(limits.MOST_BYTES + 1)
        if len(data) > limits.MOST_BYTES:
            raise limits.too_big(self.place)
        return data

    @cached_property
    def decoded(self) -> Decoded:
        return decode(self.data, self.place, self.charset)

    @property
    def text(self) -> str:
        return self.decoded.text
