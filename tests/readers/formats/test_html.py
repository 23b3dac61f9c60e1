"""Web pages, all fictional."""

import json

import pytest

from hitherto.model.errors import HithertoError
from hitherto.readers.formats import read_raw
from hitherto.readers.formats.html.field import fragment_text
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

TITLE = "Ferry runs aground off Port Averil"
FIRST = "A ferry ran aground off Port Averil on Tuesday, and the harbour master said that two were hurt."
SECOND = "Tugs reached the ship within the hour and began to take its passengers to the north quay."
THIRD = "The owner said that the crossing would stay closed until divers had looked at the hull."
OTHER = "The council has voted to repaint the bandstand in time for the summer flower festival."
POSTS = [("2031-03-04T11:00:00Z", THIRD), ("2031-03-04T10:00:00Z", SECOND), ("2031-03-04T09:00:00Z", FIRST)]


def read(markup: str) -> ParsedReport:
    (parsed,) = read_raw(Raw.of(markup.encode(), "page"))
    assert isinstance(parsed, ParsedReport)
    return parsed


def page(body: str, head: str = "") -> str:
    return f"<!doctype html><html><head><title>Courier</title>{head}</head><body><h1>{TITLE}</h1>{body}"


def schema(kind: str, after: str = "", **fields: object) -> str:
    return f'<script type="application/ld+json">{json.dumps({"@type": kind, **fields})}{after}</script>'


def blog_schema(posts: list[tuple[str, str]]) -> str:
    listed = [{"@type": "BlogPosting", "datePublished": when, "articleBody": text} for when, text in posts]
    return schema("LiveBlogPosting", liveBlogUpdate=listed)


POST = '<div class="post"><time datetime="{0}">1h ago</time><p>{1}</p></div>'


def stream(posts: list[tuple[str, str]], template: str = POST) -> str:
    return f"<div>{''.join(template.format(*post) for post in posts)}</div>"


def updates(parsed: ParsedReport) -> list[tuple[str, str]]:
    found = [(e.stamp.written, parsed.text[e.body : e.end]) for e in parsed.entries if e.stamp]
    return sorted(found, reverse=True)


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>Tug<b>boat</b> &amp; crew</p>safe<br>Now", "Tugboat & crew\n\nsafe\n\nNow"),
        ("<table><tr><td>Hurt<td>2</table>", "Hurt 2"),
        ("<div>One<p>Two</p>Three<script>four()</script></div>", "One\n\nTwo\n\nThree"),
        ("One\nline\n\nTwo", "One line\n\nTwo"),
        ("<div>" * 990 + "Deep" + "</div>" * 990 + "After", "Deep\n\nAfter"),
    ],
    ids=["inline", "cells", "nested", "bare", "deep"],
)
def test_words_are_not_glued_doubled_or_lost(markup: str, text: str) -> None:
    assert fragment_text(markup, "item") == text


@pytest.mark.parametrize(
    "markup",
    ["<div>" * 100_000, "<li><dd>" * 1000, "".join(f"<div><b id={n}>x</div>" for n in range(1000))],
    ids=["blocks", "lists", "reopened"],
)
def test_nesting_past_the_limit_is_refused(markup: str) -> None:
    with pytest.raises(HithertoError, match="nested deeper"):
        read(page(markup))


@pytest.mark.parametrize(
    "markup",
    [
        f"<p>{FIRST}</p>",
        f'<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><script src="a"/><p>{FIRST}</p>',
        f"---\nsource: Courier\n---\n<p>{FIRST}</p>",
    ],
    ids=["fragment", "xhtml", "front matter"],
)
def test_it_is_known_by_content(markup: str) -> None:
    parsed = read(markup)
    assert (parsed.format, parsed.text) == ("HTML", FIRST)


def test_markdown_with_a_tag_is_not_claimed() -> None:
    assert read(f"# {TITLE}\n\n{FIRST}<br>\n\n{SECOND}").format == "Markdown"


def test_an_article_keeps_both_sections_and_its_correction_and_no_clutter() -> None:
    notice = "Correction: The ferry left on Tuesday, not Monday."
    parsed = read(
        page(
            f"<nav>News</nav><article><section><p>{FIRST}</p><p>{SECOND}</p></section>"
            f"<div class='related'><p>{OTHER}</p></div><section><p>{THIRD}</p></section></article>"
            f"<footer><p>{notice}</p></footer><div id='comments'>{f'<p>{OTHER}</p>' * 9}</div>"
        )
    )
    assert parsed.text.split("\n\n") == [TITLE, FIRST, SECOND, THIRD, notice]
    assert {line.partition(":")[0] for line in parsed.left_out} == {"menus", "teasers", "comments"}


def test_a_standfirst_above_the_body_is_kept() -> None:
    parsed = read(page(f"<div class='intro'>{FIRST}</div><div>{f'<p>{SECOND}</p><p>{THIRD}</p>' * 3}</div>"))
    assert parsed.text.startswith(f"{TITLE}\n\n{FIRST}\n\n{SECOND}")


def test_captions_are_marked() -> None:
    parsed = read(f"<p>{FIRST}</p><figure><figcaption>The ferry in 2029</figcaption></figure>")
    assert [parsed.text[start:end] for start, end in parsed.captions] == ["The ferry in 2029"]


@pytest.mark.parametrize("after", ["", ";", ",}"])
def test_metadata_survives_slips_in_json_ld(after: str) -> None:
    head = schema("NewsArticle", after, datePublished="2031-03-04", publisher={"name": "Averil Courier"})
    parsed = read(page(f"<p>{FIRST}</p>", head))
    assert parsed.published
    assert (parsed.outlet, parsed.published.written) == ("Averil Courier", "2031-03-04")


def test_neither_an_edit_nor_an_expiry_is_publication() -> None:
    head = '<meta property="article:modified_time" content="2031-03-05"><script>expires="2040-01-01"</script>'
    parsed = read(page(f"<p>{FIRST}</p>", head))
    assert parsed.modified
    assert (parsed.published, parsed.dateline, parsed.modified.written) == (None, None, "2031-03-05")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f"<p>{FIRST}</p><div>Subscribe to continue reading</div>", "paywall"),
        ("<noscript>Please enable JavaScript</noscript><div id='app'></div>", "needs JavaScript"),
    ],
)
def test_a_page_that_hides_its_report_says_why(body: str, cause: str) -> None:
    with pytest.raises(HithertoError, match=cause):
        read(page(body))


@pytest.mark.parametrize(
    "markup",
    [
        page(stream(POSTS)),
        page("", blog_schema(POSTS)),
        page(stream(POSTS[:2]), blog_schema(POSTS)),
        page(stream(POSTS), blog_schema(POSTS[:1])),
        page(stream(POSTS), blog_schema([(POSTS[0][0], text) for _, text in POSTS])),
        page(f"<div class='pinned'>{POST.format('2031-03-04T10:30Z', SECOND)}</div>{stream(POSTS)}"),
        page(
            stream(POSTS, '<li itemprop=liveBlogUpdate><meta itemprop=datePublished content="{0}">{1}</li>')
        ),
        page(stream(POSTS, '<h2><time datetime="{0}">1h ago</time></h2><p>{1}</p>')),
    ],
    ids=["time", "json-ld", "fewer shown", "fewer listed", "one time", "pinned", "microdata", "headings"],
)
def test_each_update_appears_once_with_its_time(markup: str) -> None:
    assert updates(read(markup)) == POSTS


def test_times_and_keys_come_from_page_data() -> None:
    data = json.dumps([{"id": f"p{n}", "publishedAt": when} for n, (when, _) in enumerate(POSTS)])
    body = "".join(f'<div id="p{n}"><p>{text}</p></div>' for n, (_, text) in enumerate(POSTS))
    parsed = read(page(f"{body}<script>window.state = {data};</script>", blog_schema([])))
    assert updates(parsed) == POSTS
    assert [entry.key for entry in parsed.entries if entry.stamp] == ["p0", "p1", "p2"]


def test_an_edit_time_is_kept_apart() -> None:
    edited = POST.replace("</div>", '<p>Updated at <time datetime="2031-03-04T12:00Z">noon</time></p></div>')
    parsed = read(page(stream(POSTS, edited)))
    assert updates(parsed) == POSTS
    assert {entry.modified.written for entry in parsed.entries if entry.modified} == {"2031-03-04T12:00Z"}


def test_dated_teasers_do_not_make_a_live_blog() -> None:
    teaser = '<div><h3><a href="/other">Bandstand</a></h3><time datetime="{0}"></time><p>{1}</p></div>'
    assert not read(page(f"<p>{FIRST}</p>" + stream([(when, OTHER) for when, _ in POSTS], teaser))).live


def test_a_live_blog_with_no_updates_yet_is_read() -> None:
    parsed = read(page(f"<p>{FIRST}</p>", blog_schema([])))
    assert (parsed.live, parsed.text) == (False, f"{TITLE}\n\n{FIRST}")


def test_one_page_of_several_is_warned_of() -> None:
    assert not read(page(stream(POSTS))).doubts
    assert "one page of" in read(page(stream(POSTS) + "<a href='/2'>Older posts</a>")).doubts[0]


@pytest.mark.parametrize(
    ("ending", "url"),
    [
        ('<br><a href="https://www.courier.example/a/1">Source </a>', "https://www.courier.example/a/1"),
        (
            '<a href="https://hub.example/go?url=https://courier.example/a/1">Source</a>',
            "https://courier.example/a/1",
        ),
        ('<p>It came from one <a href="https://courier.example/a/1">source</a></p>', None),
        ('<a href="https://courier.example/">Source</a>', None),
        ('<a href="javascript:go(1)">Source</a>', None),
        ('<a href="https://[/a">Source</a>', None),
    ],
)
def test_a_bare_copy_takes_its_address_and_outlet_from_a_last_link_to_its_original(ending, url):
    parsed = read(f"<div><p>{FIRST}</p><p>{SECOND}</p></div>{ending}")
    assert (parsed.url, parsed.outlet) == (url, url and "courier.example")


def test_a_stamp_above_an_article_dates_it_and_is_not_its_opening():
    parsed = read(f"<div><p>Last Updated Mar 4, 2031 10:02 AM GMT</p><p>{FIRST}</p><p>{SECOND}</p></div>")
    assert parsed.text.startswith(FIRST)
    assert parsed.modified.year == 2031
