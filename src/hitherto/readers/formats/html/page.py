"""Read one web page, as a live blog if it has posts and else as an article."""

from dataclasses import replace

from selectolax.lexbor import LexborNode

from hitherto.model.capture import Cut, Kind
from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.cues import cue, pattern
from hitherto.readers.formats.html import gaps
from hitherto.readers.formats.html.article import (
    body_paragraphs,
    lead_paragraphs,
    own_clocks,
    report_root,
    with_full_stamps,
)
from hitherto.readers.formats.html.clutter import all_prose, find_clutter, prose_length
from hitherto.readers.formats.html.corrections import (
    correction_posts,
    not_yet_said,
    shown_corrections,
    stated_corrections,
)
from hitherto.readers.formats.html.fragment import Paragraph, joined, paragraphs
from hitherto.readers.formats.html.hidden import hidden_elements
from hitherto.readers.formats.html.linked_data import Thing, schema_things, times_by_id
from hitherto.readers.formats.html.merging import merge, schema_paragraphs, schema_posts, share_one_time
from hitherto.readers.formats.html.metadata import read_metadata, shown_time
from hitherto.readers.formats.html.page_text import article_parsed, blog_parsed
from hitherto.readers.formats.html.posts import Post, clocks_from_data, visible_posts
from hitherto.readers.formats.html.selection import byline_stamps, is_copied, shown_outlet
from hitherto.readers.formats.html.stamps import find_clocks
from hitherto.readers.formats.html.teasers import teaser_cards, without_pointers
from hitherto.readers.formats.html.tree import parse
from hitherto.readers.formats.html.typography import STRUCK
from hitherto.readers.layout import declared_zone
from hitherto.readers.parsed_report import ONE_PAGE, ParsedReport
from hitherto.readers.recutting import recut

_LIVE = pattern(rf"\blive\b|{cue('live')}")
_MORE_PAGES = "it is one page of a longer article, so some of it is missing"
_CORRECTED_ELSEWHERE = "it has a correction whose words are on another page"
_ELSEWHERE = {"comments", "teasers", "advertisements"}


def read_page(markup: str, place: str, title: str | None = None, kind: Kind | None = None) -> ParsedReport:
    page = parse(markup, place)
    body = page.body
    if body is None:
        raise HithertoError(place, "it is a set of frames", "Give the page that is inside the frame.")
    gaps.refuse_own_page(page, place)
    things, unread = schema_things(page, place)
    about = read_metadata(page, things)
    title = title or about.title
    everything = paragraphs(body)
    if sum(len(paragraph.text) for paragraph in everything) > limits.MOST_CHARACTERS:
        raise limits.too_long(place)
    clutter = find_clutter(body, everything, hidden_elements(page))
    found = paragraphs(body, clutter)
    clocks = [clock for clock in find_clocks(body) if clutter.get(clock.node.mem_id) not in _ELSEWHERE]
    listed_posts, untimed = schema_posts(things, title, place)
    live = bool(listed_posts or _LIVE.search(f"{title} {about.url} {[r['@type'] for r in about.reports]}"))
    live = kind == "blog" if kind else live
    if cards := teaser_cards(body, found, clocks, clutter, live=live):
        clutter |= dict.fromkeys(cards, "teasers")
        found = paragraphs(body, clutter)
        clocks = [clock for clock in clocks if clock.node.mem_id not in cards]
    shown = visible_posts(body, clocks, clutter)
    if live and not shown:
        shown = visible_posts(body, clocks_from_data(body, times_by_id(page)), clutter)
    if 2 * sum(all_prose(post.paragraphs) for post in shown) < all_prose(found) and not live:
        shown = []
    if kind == "article":
        shown, listed_posts = [], []

    doubts = ["some of its JSON-LD could not be read"] if unread else []
    stated = stated_corrections(about.reports, things, place)
    doubts += [_CORRECTED_ELSEWHERE] if any(not each.text for each in stated) else []
    corrections = [each for each in stated if each.text] + shown_corrections(everything, clutter)
    if posts := merge(shown, listed_posts):
        frame = _standfirst(found, shown)
        corrections = not_yet_said(corrections, frame + [p for post in posts for p in post.paragraphs])
        frame += [each.paragraph for each in corrections if not each.stamp]
        parsed = blog_parsed(title, frame, posts + correction_posts(corrections))
        parsed = replace(parsed, zone=declared_zone(joined(p for p in everything if not prose_length(p))))
        doubts += _blog_doubts(posts, untimed - (len(posts) - len(listed_posts)) if untimed else 0)
        clocks = []
    else:
        # With neither a head nor menus, it is only what somebody chose to copy.
        root = body if is_copied(page) and "menus" not in clutter.values() else report_root(body, found)
        kept = body_paragraphs(root, clutter)
        said = {paragraph.text for paragraph in kept}
        kept = [each for each in lead_paragraphs(root, found, title) if each.text not in said] + kept
        kept = _with_schema(with_full_stamps(kept, clocks), about.reports, place)
        doubts += gaps.body_doubts(page, kept, everything, place)
        doubts += gaps.hidden_doubts(everything, clutter, kept)
        parsed = article_parsed(title, kept)
        if notices := [each.paragraph for each in not_yet_said(corrections, kept)]:
            # Below a live blog, they would take the time of its last post.
            parsed = article_parsed(title, notices + kept if parsed.live else kept + notices)
        doubts += [_MORE_PAGES] if not parsed.live and gaps.has_more_pages(page, everything, clutter) else []
        clocks = [] if parsed.live else own_clocks(root, clocks)
        if is_copied(page):
            published, modified = byline_stamps(everything, kept)
            # A live blog's first stamp stands where a byline would, but a lone one is the byline's.
            if published and not live and sum(bool(entry.stamp) for entry in parsed.entries) == 1:
                parsed = recut(parsed, Cut("article"), place)
            dateline = parsed.dateline if parsed.live else published or parsed.dateline
            parsed = replace(parsed, dateline=dateline, modified=modified or parsed.modified)
            if published and published.clock:  # Its day and its time may be in elements of their own.
                clocks = [each for each in clocks if each.edit or each.stamp.clock]
    if parsed.live and len(listed_posts) <= len(shown) and gaps.has_more_posts(page):
        doubts.append(ONE_PAGE)
    return replace(
        parsed,
        url=about.url,
        outlet=about.outlet or (is_copied(page) and shown_outlet(page, everything, clutter)) or None,
        author=about.author,
        published=about.published,
        dateline=shown_time(clocks, edit=False) or parsed.dateline,
        modified=about.modified or shown_time(clocks, edit=True) or parsed.modified,
        left_out=(*_left_out(everything, clutter, parsed), *_struck(body)),
        doubts=(*parsed.doubts, *doubts),
    )


def _standfirst(found: list[Paragraph], shown: list[Post]) -> list[Paragraph]:
    """The prose above the first post."""
    in_posts = {node.mem_id for post in shown if post.node for node in post.node.traverse()}
    inside = (n for n, each in enumerate(found) if each.holder and each.holder.mem_id in in_posts)
    said = {paragraph.text for post in shown for paragraph in post.paragraphs}
    above = [each for each in found[: next(inside, 0)] if prose_length(each) and each.text not in said]
    return [each for each in without_pointers(above) if not gaps.JAVASCRIPT.search(each.text)]


def _blog_doubts(posts: list[Post], untimed: int) -> list[str]:
    doubts = ["it gives all its updates the same time"] if share_one_time(posts) else []
    return doubts + ([f"{untimed} of its updates have no time and are left out"] if untimed > 0 else [])


def _with_schema(kept: list[Paragraph], reports: list[Thing], place: str) -> list[Paragraph]:
    """JSON-LD may hold a body that the page draws by script."""
    for report in reports:
        if all_prose(kept) < gaps.SHORTEST_REPORT:
            stated = schema_paragraphs(report.get("articleBody"), place)
            kept = stated if all_prose(stated) > 2 * all_prose(kept) else kept
    return kept


def _struck(body: LexborNode) -> list[str]:
    texts = [text for node in body.css(STRUCK)[:100] if (text := " ".join(node.text().split()))]
    return [f'struck-through text, such as "{texts[0][:60]}"'] if texts else []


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
