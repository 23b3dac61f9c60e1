"""Markup to a tree, within the limit on nesting."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from selectolax.lexbor import LexborHTMLParser, LexborNode

from hitherto.readers import limits

_TAG = re.compile(
    r"<(?:!--.*?(?:-->|\Z)|(script|style|textarea|title)(?=[\s>/])(?:[^<]+|<(?!/\1))*+|(/?)([a-z][^\s/<>]*)[^<>]*)",
    re.IGNORECASE | re.DOTALL,
)
_NEVER_NESTED = re.compile(
    "a|area|base|body|br|col|colgroup|embed|head|hr|html|img|input|link|meta|optgroup|option|p|param"
    "|source|tbody|td|tfoot|th|thead|tr|track|wbr"
)
"""Elements that hold nothing, or that the next of their kind closes."""
_LIST_ITEMS = {"li": {"li"}, "dd": {"dd", "dt"}, "dt": {"dd", "dt"}}
_REOPENED = {"b", "big", "code", "em", "font", "i", "s", "small", "strike", "strong", "tt", "u"}
"""Left open, these are opened again inside every later block, one within another."""
_REOPENING_ALLOWED = 10
"""They count by their square, as the tree grows by it: a hundred different ones reach the limit."""
_OPENING_NODES = 30
_EMPTY_XHTML = re.compile(r"<(script|style|title|textarea|iframe)(\s[^<>]*)?/>", re.IGNORECASE)


def parse(markup: str, place: str) -> LexborHTMLParser:
    # To an HTML parser, XHTML's <script/> is a script that runs to the end of the page.
    markup = _EMPTY_XHTML.sub(r"<\1></\1>", markup)
    _refuse_deep_nesting(markup, place)
    return LexborHTMLParser(markup)


def lineage(node: LexborNode | None) -> Iterator[LexborNode]:
    """An element and those around it, from the inside out."""
    while node is not None and node.is_element_node:
        yield node
        node = node.parent


def opening_text(node: LexborNode) -> str:
    """Its text, or the start of it: a large element is not read to the end."""
    if node.is_text_node:
        return (node.text_content or "").strip()
    inside = islice(node.traverse(include_text=True), _OPENING_NODES)
    return "".join(each.text_content or "" for each in inside if each.is_text_node).strip()


def elements(root: LexborNode) -> list[tuple[LexborNode, int]]:
    """Each element in the order of the page, with the `mem_id` of its parent."""
    return [(node, node.parent.mem_id) for node in root.traverse() if node.is_element_node and node.parent]


def totals(root: LexborNode, own: Counter[int]) -> Counter[int]:
    """For each element, its own count and those of all inside it."""
    summed = own.copy()
    for node, parent in reversed(elements(root)):
        if count := summed.get(node.mem_id):
            summed[parent] += count
    return summed


def _refuse_deep_nesting(markup: str, place: str) -> None:
    """Checked before parsing, which takes time in line with the square of the depth."""
    stack: list[tuple[str, str]] = []
    left_open: set[str] = set()
    opened: Counter[str] = Counter()
    for tag in _TAG.finditer(markup):
        name = (tag[3] or "").lower()
        if not name or _NEVER_NESTED.fullmatch(name):
            continue
        if tag[2]:
            while opened[name]:
                innermost, written = stack.pop()
                opened[innermost] -= 1
                if innermost == name:
                    break
                if innermost in _REOPENED and name != "table":
                    left_open.add(written)
        elif stack and stack[-1][0] in _LIST_ITEMS.get(name, ()):
            continue
        elif not (tag[0].endswith("/") and (opened["svg"] or opened["math"] or name == "svg")):
            stack.append((name, tag[0]))
            opened[name] += 1
            if len(stack) + len(left_open) ** 2 // _REOPENING_ALLOWED > limits.DEEPEST:
                raise limits.too_deep(place)
