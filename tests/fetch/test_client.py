import gzip
import threading
import time
import zlib

import brotli
import pytest
from records import toll
from servers import serving

import hitherto
from hitherto import HithertoError
from hitherto.fetch.client import Fetcher
from hitherto.model.zstd import zstd

PAGE = b"Mill fire\n\nFour people were killed in the fire at the Orsk mill, police said."


def test_an_address_is_read_like_a_file_after_its_redirect():
    answers = {
        "/old": [(301, {"Location": "/new"}, b"")],
        "/new": [(200, {"Content-Encoding": "gzip"}, gzip.compress(PAGE))],
    }
    with serving(answers) as server:
        record = hitherto.read([f"{server.url}/old"]).to_dict()
    document = record["documents"][0]
    assert (document["origin"], document["url"]) == (f"{server.url}/old", f"{server.url}/new")
    assert document["captured"] and document["published"] is None
    assert toll(record)["low"] == 4


def test_a_busy_server_is_tried_again_when_it_asks():
    waits = []
    with serving({"/": [(503, {}, b""), (429, {"Retry-After": "7"}, b""), (200, {}, PAGE)]}) as server:
        assert Fetcher(sleep=waits.append).get(server.url).data == PAGE
    assert waits == [1, 7]


@pytest.mark.parametrize(
    ("answer", "said", "requests"),
    [
        ((402, {}, b""), "paywall", 1),
        ((403, {}, b""), "refused", 1),
        ((404, {}, b""), "no such page", 1),
        ((500, {}, b""), "busy or failing", 3),
        ((429, {"Retry-After": "3600"}, b""), "busy or failing", 1),
        ((302, {"Location": "/"}, b""), "redirects more than 5", 6),
        ((302, {"Location": "gopher://127.0.0.1/"}, b""), "http\\(s\\) address", 1),
        ((200, {"Content-Length": "5000"}, b""), "over the limit", 1),
        ((200, {}, b"x" * 5000), "over the limit", 1),
    ],
)
def test_a_failure_is_explained_and_bounded(answer, said, requests):
    with serving({"/": [answer]}) as server, pytest.raises(HithertoError, match=said):
        Fetcher(most_bytes=1000, sleep=lambda _: None).get(server.url)
    assert len(server.requests) == requests


@pytest.mark.parametrize("opening", [b"HTTP/1.1 200 OK\r\nX-Slow: ", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_headers_or_a_body_that_never_end_are_cut_off(opening):
    hung_up = threading.Event()

    def drip(stream):
        try:
            stream.write(opening)
            while True:
                stream.write(b"x")
                time.sleep(0.02)
        finally:
            hung_up.set()

    with serving({"/": [(None, {}, drip)]}) as server:
        with pytest.raises(HithertoError, match="did not send it"):
            Fetcher(timeout=1, tries=1).get(server.url)
        assert hung_up.wait(60)


CODINGS = [
    ("gzip", gzip.compress),
    ("deflate", zlib.compress),
    ("deflate", lambda data: zlib.compress(data, wbits=-15)),
    ("BR", lambda data: brotli.compress(data, quality=1)),
    ("zstd", zstd.compress),
    ("zstd", lambda data: zstd.compress(data[:9]) + zstd.compress(data[9:])),
    ("gzip, br", lambda data: brotli.compress(gzip.compress(data))),
]


@pytest.mark.parametrize(("coding", "pack"), CODINGS)
def test_a_packed_reply_is_unpacked_whole_and_within_the_limit(coding, pack):
    page = PAGE * 2000
    bodies = {"/whole": pack(page), "/cut": pack(page)[:-5], "/bomb": pack(page * 50)}
    fetcher = Fetcher(most_bytes=len(page), tries=1)
    assert len(bodies["/bomb"]) < len(page)
    with serving(
        {path: [(200, {"Content-Encoding": coding}, each)] for path, each in bodies.items()}
    ) as site:
        assert fetcher.get(f"{site.url}/whole").data == page
        with pytest.raises(HithertoError, match="cut short"):
            fetcher.get(f"{site.url}/cut")
        with pytest.raises(HithertoError, match="over the limit"):
            fetcher.get(f"{site.url}/bomb")
