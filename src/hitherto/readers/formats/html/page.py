"""Read one web page, as a live blog if it has posts and else as an article."""

from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser, LexborNode

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.cues import cue, pattern
from hitherto.readers.formats.html.article import (
    body_paragraphs,
    lead_paragraphs,
    own_clocks,
    report_root,
    with_full_stamps,
)
from hitherto.readers.formats.html.clutter import find_clutter, prose_length
from hitherto.readers.formats.html.cues import phrases
from hitherto.readers.formats.html.fragment import Paragraph, joined, paragraphs
from hitherto.readers.formats.html.linked_data import Thing, listed, schema_things, string, times_by_id
from hitherto.readers.formats.html.merging import merge, schema_paragraphs, schema_posts, share_one_time
from hitherto.readers.formats.html.metadata import read_metadata, shown_time
from hitherto.readers.formats.html.page_text import article_parsed, blog_parsed
from hitherto.readers.formats.html.posts import Post, clocks_from_data, visible_posts
from hitherto.readers.formats.html.stamps import find_clocks, is_small
from hitherto.readers.formats.html.tree import parse
from hitherto.readers.layout import declared_zone
from hitherto.readers.parsed_report import ONE_PAGE, ParsedReport

_LIVE = pattern(rf"\blive\b|{cue('live')}")
_PAYWALL = phrases("paywall")
_JAVASCRIPT = phrases("javascript")
_MORE_POSTS = phrases("more_posts", r"\W*{}\W*")
_SHORTEST_REPORT = 400
"""With less prose than this, a page that asks for a subscription or JavaScript has not shown its report."""
_SAVE_IT = "save the whole page from there, and give that file."
_ELSEWHERE = {"comments", "teasers", "advertisements"}


def read_page(markup: str, place: str, title: str | None = None) -> ParsedReport:
    page = parse(markup, place)
    body = page.body
    if body is None:
        raise HithertoError(place, "it is a set of frames", "Give the page that is inside the frame.")
    things, unread = schema_things(page, place)
    about = read_metadata(page, things)
    title = title or about.title
    everything = paragraphs(body)
    if sum(len(paragraph.text) for paragraph in everything) > limits.MOST_CHARACTERS:
        raise limits.too_long(place)
    clutter = find_clutter(body, everything)
    found = paragraphs(body, clutter)
    clocks = [clock for clock in find_clocks(body) if clutter.get(clock.node.mem_id) not in _ELSEWHERE]
    listed_posts, untimed = schema_posts(things, title, place)
    live = bool(listed_posts or _LIVE.search(f"{title} {about.url} {[r['@type'] for r in about.reports]}"))
    shown = visible_posts(body, clocks, clutter)
    if live and not shown:
        shown = visible_posts(body, clocks_from_data(body, times_by_id(page)), clutter)
    if 2 * sum(_prose(post.paragraphs) for post in shown) < _prose(found) and not live:
        shown = []

    doubts = ["some of its JSON-LD could not be read"] if unread else []
    if posts := merge(shown, listed_posts):
        parsed = blog_parsed(title, _standfirst(found, shown), posts)
        parsed = replace(parsed, zone=declared_zone(joined(p for p in everything if not prose_length(p))))
        doubts += _blog_doubts(posts, untimed - (len(posts) - len(listed_posts)) if untimed else 0)
        clocks = []
    else:
        root = report_root(body, found) if page.css_first("head > *") else body
        kept = body_paragraphs(root, clutter, everything)
        said = {paragraph.text for paragraph in kept}
        kept = [each for each in lead_paragraphs(root, found, title) if each.text not in said] + kept
        kept = _with_schema(with_full_stamps(kept, clocks), about.reports, place)
        doubts += _barriers(page, kept, everything, place)
        parsed = article_parsed(title, kept)
        clocks = [] if parsed.live else own_clocks(root, clocks)
    if parsed.live and len(listed_posts) <= len(shown) and _has_more_pages(page):
        doubts.append(ONE_PAGE)
    return replace(
        parsed,
        url=about.url,
        outlet=about.outlet,
        published=about.published,
        dateline=shown_time(clocks, edit=False) or parsed.dateline,
        modified=about.modified or shown_time(clocks, edit=True) or parsed.modified,
        left_out=_left_out(everything, clutter, parsed),
        doubts=(*parsed.doubts, *doubts),
    )


def _prose(found: list[Paragraph]) -> int:
    return sum(map(prose_length, found))


def _standfirst(found: list[Paragraph], shown: list[Post]) -> list[Paragraph]:
    """The prose above the first post."""
    in_posts = {node.mem_id for post in shown if post.node for node in post.node.traverse()}
    inside = (n for n, each in enumerate(found) if each.holder and each.holder.mem_id in in_posts)
    said = {paragraph.text for post in shown for paragraph in post.paragraphs}
    above = [each for each in found[: next(inside, 0)] if prose_length(each) and each.text not in said]
    return [each for each in above if not _JAVASCRIPT.search(each.text)]


def _blog_doubts(posts: list[Post], untimed: int) -> list[str]:
    doubts = ["it gives all its updates the same time"] if share_one_time(posts) else []
    return doubts + ([f"{untimed} of its updates have no time and are left out"] if untimed > 0 else [])


def _with_schema(kept: list[Paragraph], reports: list[Thing], place: str) -> list[Paragraph]:
    """JSON-LD may hold a body that the page draws by script, and corrections that it does not show."""
    for report in reports:
        if _prose(kept) < _SHORTEST_REPORT:
            stated = schema_paragraphs(report.get("articleBody"), place)
            kept = stated if _prose(stated) > 2 * _prose(kept) else kept
        text = joined(kept)
        notices = [each for each in listed(report.get("correction")) if not string(each).startswith("http")]
        kept = kept + [p for each in notices for p in schema_paragraphs(each, place) if p.text not in text]
    return kept


def _barriers(
    page: LexborHTMLParser, kept: list[Paragraph], everything: list[Paragraph], place: str
) -> list[str]:
    """Refuse a page that shows no report, and warn of one that shows only its start."""
    length = _prose([p for p in kept if not (_PAYWALL.search(p.text) or _JAVASCRIPT.search(p.text))])
    if length >= 3 * _SHORTEST_REPORT:
        return []
    if _PAYWALL.search(joined(everything)):
        if length < _SHORTEST_REPORT:
            raise HithertoError(
                place, "its report is behind a paywall", f"Sign in with a browser, {_SAVE_IT}"
            )
        return ["it may be cut short by a paywall"]
    asks = _JAVASCRIPT.search(joined(everything) + " ".join(node.text() for node in page.css("noscript")))
    if not length and (asks or (not everything and page.css_first("script[src]"))):
        cause = "the page needs JavaScript to show its report"
        raise HithertoError(place, cause, f"Open it in a browser, {_SAVE_IT}")
    return []


def _has_more_pages(page: LexborHTMLParser) -> bool:
    controls: list[LexborNode] = page.css("a, button, [class*=pagination i], [class*=pagination i] *")
    return any(is_small(node) and _MORE_POSTS.fullmatch(node.text().strip()) for node in controls) or bool(
        page.css_first("a[href*='?page='], a[href*='&page=']")
    )


def _left_out(everything: list[Paragraph], clutter: dict[int, str], parsed: ParsedReport) -> tuple[str, ...]:
    kept = set(parsed.text.split("\n\n"))
    passed: dict[str, list[str]] = {}
    for paragraph in everything:
        if paragraph.text not in kept and paragraph.holder:
            passed.setdefault(clutter.get(paragraph.holder.mem_id, "other text"), []).append(paragraph.text)
    return tuple(
        f'{kind}: {sum(len(text.split()) for text in texts):,} words, such as "{max(texts, key=len)[:60]}"'
        for kind, texts in passed.items()
    )
