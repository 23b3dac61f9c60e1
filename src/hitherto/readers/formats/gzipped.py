"""Any other format, compressed with gzip. It is inflated as it is read."""

import gzip
import io
import zlib
from typing import Any, BinaryIO

from hitherto.readers import limits
from hitherto.readers.raw import Raw

NAME = "gzip"

_MOST_INFLATION = 100
"""News shrinks about tenfold. This stops a bomb in a format that is streamed and so has no limit on size."""


def recognises(raw: Raw) -> bool:
    return raw.head.startswith(b"\x1f\x8b")


def read(raw: Raw) -> list[Raw]:
    return [raw.inner(raw.place, lambda: io.BufferedReader(_Inflating(raw.open(), raw.place)))]


class _Inflating(io.RawIOBase):
    def __init__(self, packed: BinaryIO, place: str) -> None:
        self._packed = packed
        self._place = place
        self._inflated = gzip.GzipFile(fileobj=packed)
        self._given = 0

    def readable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._given

    def readinto(self, buffer: Any) -> int:
        try:
            size = self._inflated.readinto1(buffer)
        except (EOFError, zlib.error) as error:
            # A parser might take an EOFError for the proper end of the file.
            raise OSError("its gzip data is damaged or cut short") from error
        self._given += size
        if self._given > limits.MOST_BYTES and self._given > _MOST_INFLATION * self._packed.tell():
            raise limits.too_big(self._place)
        return size

    def close(self) -> None:
        self._inflated.close()
        self._packed.close()
        super().close()
