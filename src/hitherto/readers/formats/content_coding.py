"""The body of an archived HTTP reply, unpacked within the limit. warcio would do it with no bound."""

import io
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from hitherto.model.errors import HithertoError
from hitherto.model.zstd import zstd
from hitherto.readers import limits

_Unpacked = tuple[bytes, bool]
"""Not much more than the limit, and whether the packed data came to its proper end."""


def unpacked(body: bytes, codings: str, place: str) -> bytes:
    if body.lstrip().startswith(b"<"):
        return body  # Some crawlers unpack the page and keep the header.
    for coding in reversed(codings.lower().replace(",", " ").split()):
        if coding != "identity":
            body = _without(coding, body, place)
    return body


def _without(coding: str, body: bytes, place: str) -> bytes:
    for unpack in _WAYS.get(coding, ()):
        data, is_whole = unpack(body)
        if len(data) > limits.MOST_BYTES:
            raise limits.too_big(place)
        if is_whole:
            return data
    raise HithertoError(place, f'the page cannot be unpacked from "{coding[:20]}"', "Capture the page again.")


def _zlib(window_bits: int, body: bytes) -> _Unpacked:
    inflater = zlib.decompressobj(window_bits)
    with suppress(zlib.error):
        return inflater.decompress(body, limits.MOST_BYTES + 1), inflater.eof
    return b"", False


def _brotli(body: bytes) -> _Unpacked:
    import brotli

    inflater = brotli.Decompressor()
    with suppress(brotli.error):
        return inflater.process(body, output_buffer_limit=limits.MOST_BYTES + 1), inflater.is_finished()
    return b"", False


def _zstandard(body: bytes) -> _Unpacked:
    with suppress(zstd.ZstdError, EOFError):
        return zstd.ZstdFile(io.BytesIO(body)).read(limits.MOST_BYTES + 1), True
    return b"", False


_WAYS: dict[str, tuple[Callable[[bytes], _Unpacked], ...]] = {
    "gzip": (partial(_zlib, 47),),
    "x-gzip": (partial(_zlib, 47),),
    "deflate": (partial(_zlib, 47), partial(_zlib, -15)),  # Some servers send it without its header.
    "br": (_brotli,),
    "zstd": (_zstandard,),
}
