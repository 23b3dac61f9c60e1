"""Pointers to other stories that no class gives away: dated cards, and links under "Read more"."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import islice

from selectolax.lexbor import LexborNode

from hitherto.readers.cues import pattern
from hitherto.readers.formats.html.clutter import prose_length, prose_totals
from hitherto.readers.formats.html.cues import phrases, shape
from hitherto.readers.formats.html.fragment import Paragraph, paragraphs
from hitherto.readers.formats.html.stamps import Clock
from hitherto.readers.formats.html.tree import lineage, opening_text, totals

_AGE = phrases("age", r"\b{}\b")
_POINTER = phrases("pointer", r"\W{0,4}{}(?:\s*([:|»>►]|[–—-]\s)|\W*$|\s)")
_HEADING = phrases("other_stories", r"\W{0,4}{}\W*")
_ONWARD = phrases("onward", r"\W*{}\W*")
_NO_OTHER_STORY = pattern(
    r"#|^$|^(?:mailto|javascript):|/(?:authors?|profiles?|by)/|[?&](?:post|update|entry)"
)
_HEADLINES = "h2, h3, h4, h5, h6"
_FARTHEST_TIME = 6
"""How many levels inside its card a time may lie."""
_LONGEST_CARD = 6
"""In paragraphs."""
_LONGEST_LINE = 200


def teaser_cards(
    body: LexborNode, found: list[Paragraph], clocks: list[Clock], clutter: Mapping[int, str], *, live: bool
) -> set[int]:
    """The `mem_id` of each card, and of all in it. Cards are like siblings, dated and short."""
    sizes = totals(body, Counter(each.holder.mem_id for each in found if each.holder))
    ages = [each.holder for each in found if each.holder and _AGE.search(each.text[:_LONGEST_LINE])]
    groups: dict[object, dict[int, LexborNode]] = defaultdict(dict)
    for timed in [*ages, *(clock.node for clock in clocks)]:
        for node in islice(lineage(timed), _FARTHEST_TIME):
            if node.parent and node.mem_id not in clutter and node.tag != "p":
                groups[node.parent.mem_id, shape(node)][node.mem_id] = node
    prose = prose_totals(body, found)
    article = next((node for node in lineage(body.css_first("h1")) if node.tag == "article"), None)
    within = {node.mem_id for node in article.traverse()} if article and prose[article.mem_id] else None
    aged = totals(body, Counter(node.mem_id for node in ages))
    clocked = totals(body, Counter(clock.node.mem_id for clock in clocks if clock.stamp.clock is not None))
    cards: list[LexborNode] = []
    for group in groups.values():
        small = [n for n in group.values() if 0 < sizes[n.mem_id] <= _LONGEST_CARD and not n.css_first("h1")]
        weight = sum(prose[node.mem_id] for node in small)
        others = prose[body.mem_id] - weight
        # With little else on the page, they are its posts, whose headlines link to pages of their own.
        if not small or not others or (live and weight > others):
            continue
        apart = not live and within is not None and within.isdisjoint(group)
        if len(group) > 1:
            heading = _heading_above(small[0])
            # With no link to tell by, only a card with an age and no time of day is taken for a teaser.
            unlinked = apart or (not live and heading is not None)
            teasers = [
                node
                for node in small
                if _leads_away(node, clutter) or (unlinked and aged[node.mem_id] and not clocked[node.mem_id])
            ]
            if 3 * len(teasers) > 2 * len(group):
                cards += teasers + ([heading] if heading else [])
        elif apart and _leads_away(small[0], clutter):
            cards += small
    return {node.mem_id for card in cards for node in card.traverse()}


def without_pointers(found: list[Paragraph]) -> list[Paragraph]:
    """Less each line such as "READ MORE: ...", and each heading such as "Related" with the links below it."""
    sizes = Counter(_box(each) for each in found)
    kept = []
    in_block = False
    for number, each in enumerate(found):
        short = len(each.text) <= _LONGEST_LINE
        label = _POINTER.match(each.text) if short else None
        following = found[number + 1 : number + 3]
        if (label and label.end() == len(each.text)) or (short and _HEADING.fullmatch(each.text)):
            in_block = bool(label) or any(map(_is_linked, following))
            if in_block:
                continue
        elif label and _is_pointer(each, label.end(), punctuated=bool(label[1])):
            continue
        if in_block:
            above = found[max(number - 2, 0) : number]
            linked = [link for link in above if _is_linked(link)]
            boxed = any(_box(link) == _box(each) for link in linked) and sizes[_box(each)] < min(
                len(found), _LONGEST_CARD - 1
            )
            blurb = boxed or (linked and any(map(_is_age, above)))
            if _is_linked(each) or _is_age(each) or blurb or (short and _is_listed(each)):
                continue
        in_block = False
        kept.append(each)
    return kept


def _is_pointer(line: Paragraph, label: int, *, punctuated: bool) -> bool:
    """Not a sentence that happens to open alike: "Related charges were dropped"."""
    if line.linked and line.linked >= len(line.text) - label - 3:
        return punctuated or line.text[:label].isupper()
    return punctuated and bool(line.linked or not line.text.endswith("."))


def _is_linked(paragraph: Paragraph) -> bool:
    return 2 * paragraph.linked > len(paragraph.text)


def _is_listed(paragraph: Paragraph) -> bool:
    return bool(paragraph.holder and paragraph.holder.tag == "li" and paragraph.linked)


def _is_age(paragraph: Paragraph) -> bool:
    return not prose_length(paragraph) and bool(_AGE.search(paragraph.text))


def _box(paragraph: Paragraph) -> int | None:
    parent = paragraph.holder.parent if paragraph.holder else None
    return parent.mem_id if parent else None


def _heading_above(card: LexborNode) -> LexborNode | None:
    """One such as "More stories", above it or its list."""
    for node in islice(lineage(card), 2):
        above = node.prev
        while above is not None and not above.is_element_node:
            above = above.prev
        text = opening_text(above) if above else ""
        if _HEADING.fullmatch(text) or _POINTER.fullmatch(text):
            return above
    return None


def _leads_away(card: LexborNode, clutter: Mapping[int, str]) -> bool:
    """True if its headline, its opening or a "Full story" links to another page."""
    said = [each for each in paragraphs(card, clutter) if not _is_age(each)]
    if not said or sum(bool(prose_length(each)) for each in said) > 2:
        return False
    for link in card.css("a[href]"):
        label = " ".join(link.text().split())
        if not label or _NO_OTHER_STORY.search(link.attrs.get("href") or ""):
            continue
        in_heading = link.parent is not None and link.parent.tag in _HEADLINES.split(", ")
        opens = label.count(" ") > 2 and any(label in each.text and _is_linked(each) for each in said[:1])
        if in_heading or opens or link.css_first(f"{_HEADLINES}, p") or _ONWARD.fullmatch(label):
            return True
    return False
