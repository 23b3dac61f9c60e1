import json

import pytest

from hitherto.readers.formats import read_raw
from hitherto.readers.raw import Raw

WORDS = "Two people were hurt at the pier in Marlow Quay."


def read(text):
    return list(read_raw(Raw.of(text.encode(), "in")))


def test_links_start_from_the_base_and_further_pages_are_told_once():
    entry = f'<entry xml:base="2031/"><link href="ferry"/><content>{WORDS}</content></entry>'
    first, second = read(
        f'<feed xml:base="https://quay.example/news/"><link rel="next" href="?page=2"/>{entry * 2}</feed>'
    )
    assert first.url == "https://quay.example/news/2031/ferry"
    assert ("further pages" in first.doubts[0], second.doubts) == (True, ())


def test_a_fraction_stays_apart_from_its_whole_number():
    number = "<num>2<frac><numer>1</numer><denom>2</denom></frac></num>"
    [parsed] = read(f"<nitf><body><body.content><p>It rose {number} feet.</p></body.content></body></nitf>")
    assert parsed.text == "It rose 2 1/2 feet."


@pytest.mark.parametrize(
    "rest", [{"role": "main", "value": WORDS}, {"value": WORDS}, {"role": "web", "value": WORDS}]
)
def test_a_teaser_is_not_the_body(rest):
    teaser = {"role": "teaser", "contentType": "text/html", "value": "<p>Read all about it.</p>"}
    assert read(json.dumps({"uri": "urn:x:1", "bodies": [teaser, rest]}))[0].text == WORDS


@pytest.mark.parametrize(
    "source",
    [
        f"<rss><channel><item><author>i@quay.example (Ida Roe)</author><title>{WORDS}</title></item>"
        "</channel></rss>",
        f"<feed><author><name>Ida Roe</name></author><entry><title>{WORDS}</title></entry></feed>",
        f"<newsItem><contentMeta><by>By Ida Roe</by><headline>{WORDS}</headline></contentMeta></newsItem>",
        f"<nitf><body><body.head><hedline><hl1>{WORDS}</hl1></hedline><byline>By <person>Ida Roe</person>"
        "</byline></body.head></body></nitf>",
        json.dumps({"uri": "urn:x:1", "body_text": WORDS, "by": "Ida Roe"}),
    ],
    ids=range(5),
)
def test_the_author_is_kept(source):
    assert read(source)[0].author == "Ida Roe"
