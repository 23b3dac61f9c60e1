"""Revisits, packed bodies and broken ones in a web archive."""

import gzip
import zlib

import brotli
import pytest

from hitherto.model.zstd import zstd
from hitherto.readers import limits
from hitherto.readers.formats import read_raw
from hitherto.readers.raw import Raw

NINE, SEVEN = (b"%d people were hurt when the ferry hit the pier." % count for count in (9, 7))
PACKERS = {
    "br": brotli.compress,
    "zstd": zstd.compress,
    "ZSTD": lambda data: zstd.compress(data[:9]) + zstd.compress(data[9:]),
    "deflate": lambda data: zlib.compress(data, wbits=-15),
    "gzip, br": lambda data: brotli.compress(gzip.compress(data)),
}


def record(body=b"", http="", warc="", kind="response", hour=10, status="200 OK"):
    block = f"HTTP/1.1 {status}\r\nContent-Type: text/plain\r\n{http}\r\n".encode() + body if status else b""
    head = (
        f"WARC/1.1\r\nWARC-Type: {kind}\r\nWARC-Target-URI: https://news.example/ferry\r\n{warc}"
        f"WARC-Date: 2031-03-04T{hour}:00:00Z\r\nContent-Length: {len(block)}\r\n\r\n"
    )
    return head.encode() + block + b"\r\n\r\n"


def read(*records):
    return list(read_raw(Raw.of(b"".join(records), "file")))


@pytest.mark.parametrize(
    ("reference", "status", "body"),
    [
        ("WARC-Payload-Digest: sha1:A\r\n", "200 OK", NINE),
        ("WARC-Refers-To: <urn:a>\r\n", "", NINE),
        ("WARC-Refers-To-Date: 2031-03-04T10:00:00Z\r\n", "200 OK", NINE),
        ("", "304 Not Modified", SEVEN),
    ],
)
def test_a_revisit_is_the_earlier_page_at_its_own_time(reference, status, body):
    first = record(NINE, warc="WARC-Record-ID: <urn:a>\r\nWARC-Payload-Digest: sha1:A\r\n")
    *_, last = read(first, record(SEVEN, hour=11), record(b"", "", reference, "revisit", 12, status))
    assert (last.original, last.captured.clock.hour) == (body, 12)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (record(warc="WARC-Payload-Digest: sha1:B\r\n", kind="revisit"), "not earlier in this archive"),
        (record(NINE[:20], f"Content-Length: {len(NINE)}\r\n"), "cut short"),
        (record(b"%x\r\n%b\r\n" % (20, NINE[:20]), "Transfer-Encoding: chunked\r\n"), "cut short"),
        (record(NINE[:20], warc="WARC-Segment-Number: 1\r\n"), "segments"),
    ],
    ids=range(4),
)
def test_part_of_a_page_is_not_taken_for_the_whole(bad, cause):
    _, error, after = read(record(SEVEN), bad, record(NINE))
    assert (cause in error.cause, after.original) == (True, NINE)


@pytest.mark.parametrize("coding", PACKERS)
def test_a_packed_page_is_read_if_it_is_whole_and_within_the_limit(coding, monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 100_000)
    pack, header = PACKERS[coding], f"Content-Encoding: {coding}\r\n"
    bodies = (pack(NINE), pack(NINE)[:-6], pack(b"tide " * 400_000))
    whole, cut, bomb = read(*(record(body, header) for body in bodies))
    assert whole.original == NINE
    assert ("cannot be unpacked" in cut.cause, "over the limit" in bomb.cause) == (True, True)
