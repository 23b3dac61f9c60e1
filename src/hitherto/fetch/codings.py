"""Undo a reply's Content-Encoding. httpx would do it with no limit on the size, and accept a cut stream."""

import gzip
import io
import zlib
from collections.abc import Callable

import brotli

from hitherto.fetch.refusals import PassingError
from hitherto.model.zstd import zstd

ACCEPTED = "gzip, deflate, br, zstd"


def decoded(url: str, body: bytes, header: str, most: int) -> bytes:
    """Stops soon after `most` bytes, so a longer result is not the whole."""
    for coding in reversed(header.lower().replace(",", " ").split()):
        # Servers also put a character set or "none" here.
        if coding in _DECODERS and len(body) <= most:
            try:
                body = _DECODERS[coding](body, most + 1)
            except (EOFError, gzip.BadGzipFile, zlib.error, brotli.error, zstd.ZstdError):
                cause = f"the {coding} data that the server sent is damaged or cut short"
                raise PassingError(url, cause, "Try again later.") from None
    return body


def _gzip(body: bytes, enough: int) -> bytes:
    if not body.startswith(b"\x1f\x8b"):  # A proxy may inflate it and leave the header.
        return body
    return gzip.GzipFile(fileobj=io.BytesIO(body)).read(enough)


def _deflate(body: bytes, enough: int) -> bytes:
    has_header = bool(body) and body[0] & 0x0F == zlib.DEFLATED and int.from_bytes(body[:2]) % 31 == 0
    decoder = zlib.decompressobj(zlib.MAX_WBITS if has_header else -zlib.MAX_WBITS)
    return _unless_cut(decoder.decompress(body, enough), decoder.eof, enough)


def _brotli(body: bytes, enough: int) -> bytes:
    decoder = brotli.Decompressor()
    return _unless_cut(decoder.process(body, output_buffer_limit=enough), decoder.is_finished(), enough)


def _zstd(body: bytes, enough: int) -> bytes:
    return zstd.ZstdFile(io.BytesIO(body)).read(enough)


def _unless_cut(data: bytes, has_ended: bool, enough: int) -> bytes:
    if not has_ended and len(data) < enough:
        raise EOFError
    return data


_DECODERS: dict[str, Callable[[bytes, int], bytes]] = {
    "gzip": _gzip,
    "x-gzip": _gzip,
    "deflate": _deflate,
    "br": _brotli,
    "zstd": _zstd,
}
