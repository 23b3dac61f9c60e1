"""What on a page is its report, and what is missing from it. All fictional."""

import json

import pytest
from click.testing import CliRunner

import hitherto
from hitherto.cli.screens import brief
from hitherto.model.errors import HithertoError
from hitherto.readers import read_inputs
from hitherto.readers.formats import read_raw
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

TITLE = "Ferry runs aground"
FIRST = "A ferry ran aground off Port Averil on Tuesday, and the harbour master said that two were hurt."
SECOND = "Tugs reached the ship within the hour and began to take its passengers to the north quay."
OTHER = "A crash in Lowdon killed 57 people, officials said, and closed the road."
LINK = "<a href=/crash>Toll rises to 57 in Lowdon crash.</a>"
ARTICLE = [TITLE, FIRST, SECOND]


def page(inside: str = "", after: str = "", head: str = "") -> str:
    article = f"<article><h1>{TITLE}</h1><p>{FIRST}</p>{inside}<p>{SECOND}</p></article>"
    return f"<!doctype html><head><title>Courier</title>{head}</head><main>{article}{after}</main>"


def schema(kind: str = "NewsArticle", **fields: object) -> str:
    return f'<script type="application/ld+json">{json.dumps({"@type": kind, **fields})}</script>'


def read(markup: str) -> ParsedReport:
    (parsed,) = read_raw(Raw.of(markup.encode(), "page"))
    assert isinstance(parsed, ParsedReport)
    return parsed


def lines(markup: str) -> list[str]:
    return read(markup).text.split("\n\n")


@pytest.mark.parametrize("where", ["inside", "after"])
@pytest.mark.parametrize(
    "card",
    [
        "<li><time>{0} hours ago</time><h3><a href=/{0}>Crash</a></h3><p>{1}</p></li>",
        "<li><a href=/{0}><span>{0}h ago</span><p>{1}</p></a></li>",
        "<li><div>Roads · {0} mins ago</div><a href=/{0}>Crash shuts the Lowdon road</a><p>{1}</p></li>",
        "<li><time datetime=2031-03-04T0{0}:00Z></time><p>{1}</p><a href=/{0}>Full story</a></li>",
        "<li><span>{0} hours ago</span><p>{1}</p></li>",
        "<time>{0} hours ago</time><h3><a href=/{0}>Crash</a></h3><p>{1}</p>",
    ],
)
def test_dated_teasers_are_neither_posts_nor_text(card: str, where: str) -> None:
    cards = "".join(card.format(hours, OTHER) for hours in (2, 3, 5, 7))
    assert lines(page(**{where: f"<div><h2>Latest</h2><ul>{cards}</ul></div>"})) == ARTICLE


def test_posts_below_an_introduction_are_no_teasers() -> None:
    post = "<div><time datetime=2031-03-04T0{0}:00Z>{0}h ago</time><p>{1}</p></div>"
    assert read(page(after="".join(post.format(hours, OTHER) for hours in (2, 3, 5)))).live


@pytest.mark.parametrize(
    "pointer",
    [
        f"<p><b>READ MORE:</b> {LINK}</p>",
        f"<p>RELATED {LINK}</p>",
        "<p>Also read | Toll rises to 57</p>",
        f"<h3>Related stories</h3><ul><li>{LINK}<li>{LINK} as rescuers search the wreck all day</ul>",
        f"<div><h3>Don't miss</h3><h4>{LINK}</h4><p>{OTHER}</p></div>",
        f"<p>READ MORE</p><p>{LINK}</p>",
    ],
)
def test_pointers_to_other_stories_are_left_out(pointer: str) -> None:
    assert lines(page(pointer)) == ARTICLE


@pytest.mark.parametrize(
    "opening", ["Related charges were", "More <a href=/a>boats</a> were", "More-costly tugs"]
)
def test_a_sentence_that_opens_like_a_pointer_is_kept(opening: str) -> None:
    assert len(lines(page(f"<p>{opening} brought on Tuesday</p>"))) == 4


@pytest.mark.parametrize("repeats", [1, 9])
@pytest.mark.parametrize(
    "hiding",
    [
        "hidden",
        "aria-hidden=true",
        "style='DISPLAY : none !important'",
        "style='visibility:hidden'",
        "style='opacity:0'",
        "style='font-size:0'",
        "style='position:absolute; left:-9999px'",
        "style='max-height:0; overflow:hidden'",
        "class='box d-none'",
        "class=is-hidden",
        "class=offer",
        "id=gate",
    ],
)
def test_a_hidden_box_is_left_out_however_long(hiding: str, repeats: int) -> None:
    head = (
        "<style>/* a } */ p {margin: 0} .x, article .offer {display:none} #gate {visibility: hidden}</style>"
    )
    parsed = read(page(f"<div {hiding}>{f'<p>{OTHER}</p>' * repeats}</div>", head=head))
    assert parsed.text.split("\n\n") == ARTICLE
    assert parsed.left_out[0].startswith("hidden text")
    assert bool(parsed.doubts) == (repeats > 1)


@pytest.mark.parametrize(
    "showing",
    ["class='hidden md:block'", "class=overflow-hidden", "style='opacity:0.9'", "class=a", "class=b"],
)
def test_a_box_that_a_screen_shows_is_kept(showing: str) -> None:
    rules = "@media print {.a {display:none}} .b {display:none} @media (min-width:9em) {.b {display:block}}"
    assert OTHER in lines(page(f"<div {showing}><p>{OTHER}</p></div>", head=f"<style>{rules}</style>"))


def test_a_report_that_waits_for_a_script_to_show_it_is_read() -> None:
    assert lines(f"<html><h1>{TITLE}</h1><div hidden><p>{FIRST}</p><p>{SECOND}</p></div>") == ARTICLE


def test_struck_text_is_listed_as_left_out() -> None:
    assert read(page("<p><s>Nine were hurt.</s></p>")).left_out == (
        'struck-through text, such as "Nine were hurt."',
    )


@pytest.mark.parametrize(
    "body",
    [
        "<div id=app></div>",
        f"<p>{LINK[:-5]}</a></p>",
        "<p>Our site is down for maintenance this evening.</p>",
    ],
)
def test_a_page_with_no_body_is_warned_of(body: str) -> None:
    assert "was not found" in read(f"<html><title>Courier</title><h1>{TITLE}</h1>{body}").doubts[0]


@pytest.mark.parametrize(
    ("markup", "warned"),
    [
        (page(head="<link rel=next href='/ferry?page=2'>"), True),
        (page(after="<div class=pagination><b>1</b> <a href=/ferry/2/>2</a></div>"), True),
        (page(after="<p>Page 1 of 3</p>"), True),
        (page(after="<a rel=next href=/crash>Next</a>"), False),
        (page(after="<div id=comments><a href='?page=2'>Next page</a></div>"), False),
    ],
    ids=["link", "numbers", "count", "next story", "comments"],
)
def test_further_pages_of_an_article_are_warned_of(markup: str, warned: bool) -> None:
    assert any("longer article" in doubt for doubt in read(markup).doubts) == warned


@pytest.mark.parametrize(
    ("markup", "author"),
    [
        (page(head=schema(author=[{"name": "Ida Roe"}, "Tom Birch"])), "Ida Roe, Tom Birch"),
        (page(head="<meta name=author content='By Ida Roe'>"), "Ida Roe"),
        (page("<div class=byline>By Ida Roe | 4 March</div>"), "Ida Roe"),
        (page(head="<meta property=article:author content=https://social.example/ida>"), None),
        (page("<div class=comments><a rel=author>Reader</a></div>"), None),
    ],
    ids=["json-ld", "meta", "byline", "address", "reader"],
)
def test_the_author_is_kept(markup: str, author: str | None) -> None:
    assert read(markup).author == author


FIX = "The ferry left on Tuesday, not Monday."


@pytest.mark.parametrize("given", [FIX, {"text": FIX}, [{"description": f"Correction: {FIX}"}]])
def test_a_correction_in_metadata_is_labelled_as_one(given: object) -> None:
    assert lines(page(head=schema(correction=given))) == [*ARTICLE, f"Correction: {FIX}"]


def test_a_correction_given_by_address_is_warned_of() -> None:
    assert "correction" in read(page(head=schema(correction="https://courier.example/c"))).doubts[0]


@pytest.mark.parametrize(
    ("when", "kind"), [("2031-03-04T12:00Z", "update"), ("2031-03-05", "update"), (None, "frame")]
)
def test_a_live_blogs_correction_has_its_own_time_or_none(when: str | None, kind: str, tmp_path) -> None:
    posts = [
        {"datePublished": f"2031-03-04T0{n}:00Z", "articleBody": t} for n, t in ((9, SECOND), (8, FIRST))
    ]
    head = schema("LiveBlogPosting", liveBlogUpdate=posts, correction={"text": FIX, "datePublished": when})
    (tmp_path / "blog.html").write_text(f"<html><head>{head}</head><h1>{TITLE}</h1>")
    (blog,) = read_inputs(tmp_path / "blog.html").documents
    (update,) = [each for each in blog.updates if FIX in blog.text[each.start : each.end]]
    assert (update.kind, update.correction) == (kind, when is not None)


def test_hithertos_own_pages_are_refused() -> None:
    story = hitherto.read([{"text": FIRST, "published": "2031-03-04"}], quick=True)
    handover = CliRunner().invoke(brief, ["-", "--quick", "--format", "html"], input=FIRST).stdout
    for markup in (story.page(), handover):
        with pytest.raises(HithertoError, match="made by hitherto"):
            read(markup)
