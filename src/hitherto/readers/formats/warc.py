"""A web archive, read one record at a time. Each page in it is a report with its address and capture time."""

import io
import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from email.message import Message
from itertools import count
from tempfile import SpooledTemporaryFile
from typing import Any, BinaryIO

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.addresses import unarchived
from hitherto.readers.formats.content_coding import unpacked
from hitherto.readers.formats.revisits import Page, Visited
from hitherto.readers.raw import Raw
from hitherto.readers.stamps.values import read_value

NAME = "WARC"

_READABLE = {
    "text/html", "application/xhtml+xml", "text/plain", "text/markdown", "application/pdf",
    "application/rss+xml", "application/atom+xml", "application/rdf+xml", "application/xml", "text/xml",
}  # fmt: skip
_FOR_CRAWLERS = ("/robots.txt", "/sitemap.xml")
_FIRST_CHUNK = re.compile(rb"[\da-fA-F]+(?:;[^\r\n]*)?\r\n")
_LAST_CHUNK = re.compile(rb"\r\n0+(?:;[^\r\n]*)?(?:\r\n[\w-]+:[^\r\n]*)*\s*\Z")
_LONGEST_TRAILER = 4096
_VISITED_IN_MEMORY = 16_000_000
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

    with raw.open() as stream, SpooledTemporaryFile(_VISITED_IN_MEMORY) as spool:
        rationed, visited = _Rationed(stream), Visited(spool)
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
                page = _member(record, raw, visited, place)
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


def _member(record: Any, raw: Raw, visited: Visited, place: str) -> Raw | None:
    headers = record.rec_headers
    url = headers.get_header("WARC-Target-URI") or ""
    if record.rec_type not in ("response", "resource", "revisit") or not url.lower().startswith("http"):
        return None
    try:
        if record.rec_type == "revisit":
            page = _revisited(record, visited, place) if _is_page(record, url, "304") else None
        else:
            page = (
                (_body(record, place), _media(record).get_content_charset())
                if _is_page(record, url)
                else None
            )
            visited.keep(headers, page)
        if page is None:
            return None
        captured = unarchived(url)[1] or read_value(headers.get_header("WARC-Date"), place, "captured", None)
    except HithertoError as error:
        raise _BadRecordError(error.place, error.cause, error.remedy) from None
    body, charset = page
    return replace(raw.inner(place, lambda: io.BytesIO(body)), url=url, captured=captured, charset=charset)


def _is_page(record: Any, url: str, *other_statuses: str) -> bool:
    http = record.http_headers
    if url.endswith(_FOR_CRAWLERS) or (http and http.get_statuscode() not in ("200", "203", *other_statuses)):
        return False
    return (record.rec_type == "revisit" and not http) or _media(record).get_content_type() in _READABLE


def _media(record: Any) -> Message:
    http, media = record.http_headers, Message()
    media["Content-Type"] = (http.get_header("Content-Type") if http else record.content_type) or "text/html"
    return media


def _revisited(record: Any, visited: Visited, place: str) -> Page | None:
    try:
        return visited.revisited(record.rec_headers)
    except KeyError:
        cause = "it repeats a page that is not earlier in this archive"
        raise HithertoError(place, cause, "Join the archives into one file, oldest first.") from None


def _body(record: Any, place: str) -> bytes:
    from warcio.bufferedreaders import ChunkedDataReader

    if record.length is None or record.length > limits.MOST_BYTES:
        raise limits.too_big(place)
    if record.rec_headers.get_header("WARC-Segment-Number"):
        raise HithertoError(place, "the page is split into segments", "Capture it again in one record.")
    body: bytes = record.raw_stream.read()
    http = record.http_headers
    if record.raw_stream.limit or record.rec_headers.get_header("WARC-Truncated") or _ends_early(body, http):
        raise HithertoError(place, "the page is cut short", _AGAIN)
    if not http:
        return body
    if _is_chunked(http):
        body = ChunkedDataReader(io.BytesIO(body)).read()
    return unpacked(body, http.get_header("Content-Encoding", ""), place)


def _is_chunked(http: Any) -> bool:
    return "chunked" in http.get_header("Transfer-Encoding", "").lower()


def _ends_early(body: bytes, http: Any) -> bool:
    """By what the server promised. A crawler does not always mark a connection that broke."""
    if not http:
        return False
    if _is_chunked(http):
        # Some crawlers join the chunks and keep the header.
        return bool(_FIRST_CHUNK.match(body)) and not _LAST_CHUNK.search(body[-_LONGEST_TRAILER:])
    length = re.fullmatch(r"[0-9]{1,18}", http.get_header("Content-Length", "").strip())
    # Packed data shows for itself whether it is whole.
    return bool(length and len(body) < int(length[0]) and not http.get_header("Content-Encoding"))
