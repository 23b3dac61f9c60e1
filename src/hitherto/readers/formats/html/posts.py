"""The posts that a live blog shows: repeats of one block, each with a time and words of its own."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from selectolax.lexbor import LexborNode

from hitherto.readers.cues import pattern
from hitherto.readers.formats.html.clutter import is_furniture
from hitherto.readers.formats.html.cues import names, shape
from hitherto.readers.formats.html.fragment import Paragraph, paragraphs
from hitherto.readers.formats.html.stamps import Clock, attribute_clocks, fullness, is_small
from hitherto.readers.formats.html.teasers import without_pointers
from hitherto.readers.formats.html.tree import elements, lineage, totals
from hitherto.readers.stamps.grammar import read_stamp
from hitherto.readers.stamps.stamp import Stamp

_PINNED = pattern(r"\b(?:pinned|sticky)\b")
_BYLINE = pattern(r"\b(?:info|meta)\b")
_ID = pattern(r"id|data-(?:\w+-)?(?<!test-)id")
_NEVER_POSTS = {"p", "a", "span", "time", "figure", "blockquote", "body", "header", "h2", "h3", "h4"}
_FARTHEST_CLOCK = 10
"""How many levels inside its post a time may lie."""


@dataclass(frozen=True, slots=True)
class Post:
    paragraphs: list[Paragraph]
    stamp: Stamp
    modified: Stamp | None = None
    key: str | None = None
    pinned: bool = False
    node: LexborNode | None = None


def visible_posts(body: LexborNode, clocks: list[Clock], clutter: Mapping[int, str]) -> list[Post]:
    """Those that microdata marks, or else the largest set of like blocks; then any that is pinned."""
    inside: dict[int, list[Clock]] = defaultdict(list)
    for clock in clocks:
        around = list(islice(lineage(clock.node), _FARTHEST_CLOCK))
        if all(node.tag != "blockquote" for node in around):  # an embedded post has a time of its own
            for node in around:
                inside[node.mem_id].append(clock)
    blocks = [
        node
        for node, _ in elements(body)
        if node.mem_id in inside and node.mem_id not in clutter and node.tag not in _NEVER_POSTS
    ]
    marked = [node for node in blocks if node.attrs.get("itemprop") == "liveBlogUpdate"]
    posts: list[Post] = []
    for group in [marked] if marked else _repeats(blocks):
        if len(group) > len(posts):
            read = [post for node in group if (post := _post(node, inside[node.mem_id], clutter))]
            if len(read) > len(posts) and (marked or _are_reports(read)):
                posts = read
    if not posts:
        return []
    holding = totals(body, Counter(post.node.mem_id for post in posts if post.node))
    pinned = next((node for node in blocks if _PINNED.search(names(node))), None)
    if pinned and not any(holding[node.mem_id] == 1 for node in lineage(pinned)):
        extra = None if holding[pinned.mem_id] else _post(pinned, inside[pinned.mem_id], clutter)
        posts += [extra] if extra else []
    return posts


def clocks_from_data(body: LexborNode, times: Mapping[str, Stamp]) -> list[Clock]:
    """The elements whose id the page's data gives a time to."""
    return [Clock(node, times[key], False) for node, _ in elements(body) if (key := _key(node)) in times]


def _repeats(blocks: list[LexborNode]) -> list[list[LexborNode]]:
    """Like blocks, of which some are siblings. The rest may lie under another day's heading."""
    groups = defaultdict(list)
    for node in blocks:
        groups[shape(node), shape(node.parent)].append(node)
    repeats = []
    for group in groups.values():
        siblings = Counter(node.parent.mem_id for node in group if node.parent)
        if len(siblings) < len(group):
            members = {node.mem_id for node in group}
            repeats.append([n for n in group if not any(up.mem_id in members for up in lineage(n.parent))])
    return sorted(repeats, key=len, reverse=True)


def _post(node: LexborNode, clocks: list[Clock], clutter: Mapping[int, str]) -> Post | None:
    clocks = [c for c in attribute_clocks(node) + clocks if c.stamp.clock is not None or c.stamp.ago]
    edits = [clock.stamp for clock in clocks if clock.edit]
    stamp = max([clock.stamp for clock in clocks if not clock.edit] or edits, key=fullness, default=None)
    if stamp is None or node.css_first("h1"):
        return None
    without = {clock.node.mem_id for clock in clocks if is_small(clock.node)}
    bylines = (clock.node.parent for clock in clocks if clock.node.mem_id != node.mem_id)
    without |= {line.mem_id for line in bylines if line and _BYLINE.search(names(line)) and is_small(line)}
    without |= {inner.mem_id for inner in node.traverse() if inner.mem_id in clutter}
    kept = [p for p in paragraphs(node, without) if not is_furniture(p) and not read_stamp(p.text)]
    kept = without_pointers(kept)
    modified = max((edit for edit in edits if edit != stamp), key=fullness, default=None)
    pinned = any(_PINNED.search(names(each)) for each in (node, node.parent) if each)
    return Post(kept, stamp, modified, _key(node), pinned, node)


def _are_reports(posts: list[Post]) -> bool:
    """A teaser opens with a link to another page, or has few words beside it."""
    return len(posts) > 1 and 2 * sum(map(_has_own_words, posts)) > len(posts)


def _has_own_words(post: Post) -> bool:
    links = post.node.css("h2 a, h3 a, h4 a, a:has(h2, h3, h4)") if post.node else []
    if any("#" not in (link.attrs.get("href") or "#") for link in links) and len(post.paragraphs) < 4:
        return False
    linked = sum(paragraph.linked for paragraph in post.paragraphs)
    return sum(len(paragraph.text) for paragraph in post.paragraphs) - linked > max(linked / 2, 10)


def _key(node: LexborNode) -> str:
    return next((value for name, value in node.attributes.items() if value and _ID.fullmatch(name)), "")
