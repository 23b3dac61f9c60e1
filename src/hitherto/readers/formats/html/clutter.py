"""The parts of a page that are not its report: menus, teasers, comments and the like."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from selectolax.lexbor import LexborNode

from hitherto.readers.cues import pattern, table
from hitherto.readers.formats.html.cues import names, phrases
from hitherto.readers.formats.html.fragment import Paragraph
from hitherto.readers.formats.html.tree import elements, lineage, totals

HIDDEN = "hidden text"

_NAMED = {kind: "|".join(cues) for kind, cues in table("html")["clutter"].items()}
_KINDS: list[str] = list(_NAMED)
_CLUTTER = pattern(r"\b(?:" + "|".join(f"({cues})" for cues in _NAMED.values()) + r")\b")
_TAGS = {"nav": "menus", "footer": "menus", "aside": "teasers", "dialog": "advertisements"}
_IN_A_SENTENCE = {"p", "b", "strong", "em", "i"}
_FURNITURE = phrases("furniture", r"\W*{}\W*|\W+")
_NEVER_REPORT = phrases("never_report", r"\b{}\b")
_SHORTEST_PROSE = 40


def prose_length(paragraph: Paragraph) -> int:
    """How much it looks like part of a report."""
    own = len(paragraph.text) - paragraph.linked
    return 0 if paragraph.caption or own < max(_SHORTEST_PROSE, paragraph.linked) else own


def all_prose(found: Iterable[Paragraph]) -> int:
    return sum(map(prose_length, found))


def prose_totals(body: LexborNode, found: Iterable[Paragraph]) -> Counter[int]:
    own: Counter[int] = Counter()
    for paragraph in found:
        if paragraph.holder:
            own[paragraph.holder.mem_id] += prose_length(paragraph)
    return totals(body, own)


def is_furniture(paragraph: Paragraph) -> bool:
    return bool(_FURNITURE.fullmatch(paragraph.text))


def find_clutter(body: LexborNode, everything: list[Paragraph], hidden: set[int]) -> dict[int, str]:
    """The kind of each such element and of all inside it, by `mem_id`."""
    prose = prose_totals(body, everything)
    clutter = _clutter(body, prose, hidden)
    if hidden and not all_prose(p for p in everything if p.holder and p.holder.mem_id not in clutter):
        # A page may hide its report until a script has run.
        return _clutter(body, prose, {each for each in hidden if 2 * prose[each] <= prose[body.mem_id]})
    return clutter


def _clutter(body: LexborNode, prose: Counter[int], hidden: set[int]) -> dict[int, str]:
    def shown_first(selector: str, most: int) -> list[LexborNode]:
        marks = body.css(selector)[:10]
        return ([m for m in marks if hidden.isdisjoint(up.mem_id for up in lineage(m))] or marks)[:most]

    marked = [*shown_first("h1", 1), *shown_first("main, [itemprop=articleBody]", 3)]
    around_report = {node.mem_id for mark in marked for node in lineage(mark)} | {body.mem_id}
    # A picture and a row of links in the middle of a sentence are a card that opens under the pointer.
    cards = (link.parent for link in body.css("p span > img ~ a ~ a"))
    clutter = {card.mem_id: "teasers" for card in cards if card}
    for node, parent in elements(body):
        if parent in clutter:
            clutter[node.mem_id] = clutter[parent]
        elif node.mem_id in around_report:
            continue
        elif node.mem_id in hidden:
            clutter[node.mem_id] = _kind(node) or HIDDEN
        elif kind := _kind(node):
            # A wrapper may be named for what it lies beside: "with-sidebar". Comments can outweigh a report.
            share = prose[node.mem_id] / (prose[body.mem_id] or 1)
            if share < 0.5 or (share < 1 and (node.tag in _TAGS or _NEVER_REPORT.search(names(node)))):
                clutter[node.mem_id] = kind
    return clutter


def _kind(node: LexborNode) -> str | None:
    if node.tag in _TAGS:
        return _TAGS[node.tag]
    if not node.attributes:
        return None
    kind = _named_kind(names(node))
    return None if kind and node.parent and node.parent.tag in _IN_A_SENTENCE else kind


@lru_cache(maxsize=4096)
def _named_kind(given: str) -> str | None:
    named = _CLUTTER.search(given)
    return _KINDS[(named.lastindex or 1) - 1] if named else None
