"""A web archive, read one record at a time. Each page in it is a report with its address and capture time."""

import io
import logging
import zlib
from collections.abc import Iterator
from dataclasses import replace
from email.message import Message
from itertools import count
from typing import Any, BinaryIO

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.raw import Raw
from hitherto.readers.stamps.values import read_value

NAME = "WARC"

_READABLE = {
    "text/html", "application/xhtml+xml", "text/plain", "text/markdown", "application/pdf",
    "application/rss+xml", "application/atom+xml", "application/rdf+xml", "application/xml", "text/xml",
}  # fmt: skip
_FOR_CRAWLERS = ("/robots.txt", "/sitemap.xml")
_WINDOW_BITS = {"gzip": (47,), "x-gzip": (47,), "deflate": (47, -15)}
"""Some servers send "deflate" without its header."""
_LONGEST_HEADERS = 1_000_000
_AGAIN = "Capture the page again."

# With no handler, its remarks on odd addresses would go to the terminal unescaped.
logging.getLogger("warcio").addHandler(logging.NullHandler())


def recognises(raw: Raw) -> bool:
    return raw.head.startswith((b"WARC/1.", b"WARC/0."))


def read(raw: Raw) -> Iterator[Raw | HithertoError]:
    is_empty = True
    for found in _pages(raw):
        is_empty = False
        yield found
    if is_empty:
        raise HithertoError(raw.place, "it holds no page that was fetched successfully", _AGAIN)


def _pages(raw: Raw) -> Iterator[Raw | HithertoError]:
    from warcio.archiveiterator import WARCIterator
    from warcio.exceptions import ArchiveLoadFailed

    with raw.open() as stream:
        rationed = _Rationed(stream)
        records = WARCIterator(rationed)
        records.INC_RECORD = ""  # It would print this warning itself; `err_count` tells us the same.
        for number in count(1):
            place = f"{raw.place}, record {number}"
            try:
                records.read_to_end()
                faults, rationed.allowance = records.err_count, _LONGEST_HEADERS
                if (record := next(records, None)) is None:
                    return
                rationed.allowance = _LONGEST_HEADERS + (record.length or 0)
                page = _page(record, raw, place)
                records.read_to_end()
            except (ArchiveLoadFailed, OSError, AttributeError):  # the last, if a record has no address
                cause = "the archive is damaged here, and nothing after this was read"
                yield HithertoError(place, cause, "Copy or download the archive again.")
                return
            except _BadRecordError as error:
                yield error
                continue
            if records.err_count > faults:
                yield HithertoError(place, "it is longer than the archive says", _AGAIN)
            elif page:
                yield page


class _Rationed:
    """Stops warcio from searching without end for the close of a header."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self.tell = stream.tell
        self.allowance = _LONGEST_HEADERS

    def read(self, size: int) -> bytes:
        if self.allowance < 0:
            raise OSError("a header has no end")
        data = self._stream.read(size)
        self.allowance -= len(data)
        return data


class _BadRecordError(HithertoError):
    """A fault that leaves the records after it readable."""


def _page(record: Any, raw: Raw, place: str) -> Raw | None:
    url = record.rec_headers.get_header("WARC-Target-URI") or ""
    http = record.http_headers
    if record.rec_type not in ("response", "resource") or not url.lower().startswith("http"):
        return None
    if url.endswith(_FOR_CRAWLERS) or (http and http.get_statuscode() not in ("200", "203")):
        return None
    media = Message()
    media["Content-Type"] = (http.get_header("Content-Type") if http else record.content_type) or "text/html"
    if media.get_content_type() not in _READABLE:
        return None
    try:
        body = _body(record, place)
        captured = read_value(record.rec_headers.get_header("WARC-Date"), place, "captured", None)
    except HithertoError as error:
        raise _BadRecordError(error.place, error.cause, error.remedy) from None
    member = raw.inner(place, lambda: io.BytesIO(body))
    return replace(member, url=url, captured=captured, charset=media.get_content_charset())


def _body(record: Any, place: str) -> bytes:
    from warcio.bufferedreaders import ChunkedDataReader

    if record.length is None or record.length > limits.MOST_BYTES:
        raise limits.too_big(place)
    body: bytes = record.raw_stream.read()
    if record.raw_stream.limit or record.rec_headers.get_header("WARC-Truncated"):
        raise HithertoError(place, "the page is cut short", _AGAIN)
    if not (http := record.http_headers):
        return body
    if "chunked" in http.get_header("Transfer-Encoding", "").lower():
        body = ChunkedDataReader(io.BytesIO(body)).read()
    coding = http.get_header("Content-Encoding", "").strip().lower()
    # warcio would inflate it too, but with no bound.
    return body if coding in ("", "identity") else _inflated(body, coding, place)


def _inflated(body: bytes, coding: str, place: str) -> bytes:
    if body.lstrip().startswith(b"<"):
        return body  # Some crawlers inflate the page and keep the header.
    for bits in _WINDOW_BITS.get(coding, ()):
        inflater = zlib.decompressobj(bits)
        try:
            inflated = inflater.decompress(body, limits.MOST_BYTES + 1)
        except zlib.error:
            continue
        if len(inflated) > limits.MOST_BYTES:
            raise limits.too_big(place)
        if inflater.eof:
            return inflated
    cause = f'the page cannot be unpacked from "{coding[:20]}"'
    raise HithertoError(place, cause, "Capture it again with gzip or no compression.")
