"""The elements that a browser would not show: by attribute, by a usual class, or by the page's own styles."""

import re
from collections.abc import Iterator
from itertools import islice

from selectolax.lexbor import LexborHTMLParser, LexborNode

from hitherto.readers.cues import pattern
from hitherto.readers.formats.html.cues import phrases
from hitherto.readers.formats.html.tree import opening_text
from hitherto.readers.formats.html.typography import INITIAL

_HIDING = phrases("hiding_style", r"(?<![\w-]){}\s*(?:!\s*important\s*)?(?:;|$)")
_SHOWING = pattern(r"(?<![\w-])(?:display\s*:\s*+(?!none)|visibility\s*:\s*visible|opacity\s*:\s*1)")
_NO_ROOM = pattern(r"(?<![\w-])(?:max-)?(?:height|width)\s*:\s*[01](?:px)?\s*(?:[;!]|$)")
_CLIPPED = pattern(r"overflow(?:-y)?\s*:\s*hidden")
_NO_SIZE = pattern(r"font-size\s*:\s*0(?:px|pt|em)?\s*(?:[;!]|$)")
_HIDING_CLASS = phrases("hiding_class", r"(?<!\S){}(?!\S)")
_SHOWING_CLASS = phrases("showing_class", r"(?<!\S){}(?!\S)")
_BOXES = {"aside", "div", "li", "ol", "p", "section", "table", "ul"}
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_BRACE = re.compile(r"([{}])")
_COMPOUND = r"(?=[a-z.#])(?:[a-z][a-z\d]*+)?+(?:[.#][a-z_][\w-]*+)*+"
_PLAIN_SELECTOR = re.compile(rf"(?=.*[.#]){_COMPOUND}(?: (?:> )?{_COMPOUND}){{0,3}}", re.I | re.A)
_NAME = re.compile(r"[.#]([\w-]+)")
_NEARBY = 50
_MOST_RULES = 300
"""Each one that is applied is a search of the whole page."""


def hidden_elements(page: LexborHTMLParser) -> set[int]:
    """The `mem_id` of each, but not of those inside it."""
    candidates = page.css("[class], [id], [style], [hidden], [aria-hidden], [popover]")
    hidden = _hidden_by_rules(page, candidates)
    for node in candidates:
        if _hides_itself(node):
            hidden.add(node.mem_id)
        elif node.mem_id in hidden and _SHOWING.search(node.attrs.get("style") or ""):
            hidden.remove(node.mem_id)
    return hidden


def is_for_screens(sheet: LexborNode) -> bool:
    return (sheet.attrs.get("media") or "all").strip().lower() in {"all", "screen"}


def _hides_itself(node: LexborNode) -> bool:
    attributes = node.attributes
    if "popover" in attributes or ("hidden" in attributes and attributes["hidden"] != "until-found"):
        return True
    # On a drop capital or a few words in a line, this only keeps them from being read aloud twice.
    if (
        attributes.get("aria-hidden") == "true"
        and node.tag in _BOXES
        and not INITIAL.fullmatch(opening_text(node))
    ):
        return True
    classes, style = attributes.get("class") or "", attributes.get("style") or ""
    if _HIDING_CLASS.search(classes) and not _SHOWING_CLASS.search(classes):
        return True
    # Emails give no size to a wrapper, and one of its own to each thing in it.
    if _NO_SIZE.search(style):
        inside = islice(node.traverse(), 1, _NEARBY)
        if not any("font-size" in (n.attrs.get("style") or "") for n in inside if n.is_element_node):
            return True
    return _hides(style)


def _hides(style: str) -> bool:
    return bool(_HIDING.search(style) or (_NO_ROOM.search(style) and _CLIPPED.search(style)))


def _hidden_by_rules(page: LexborHTMLParser, named: list[LexborNode]) -> set[int]:
    sheets = [s for s in page.css("style") if is_for_screens(s) and s.parent and s.parent.tag != "noscript"]
    in_page = {name for node in named for name in _names(node)} if sheets else set()
    hidden: set[int] = set()
    insisted: set[int] = set()
    of_hidden: set[str] = set()
    applied = 0
    for selector, style, always in _rules("\n".join(sheet.text() for sheet in sheets)):
        wanted = set(_NAME.findall(selector))
        if applied == _MOST_RULES or not (wanted <= in_page and _PLAIN_SELECTOR.fullmatch(selector)):
            continue
        if _hides(style):
            for node in page.css(selector) if always else ():
                if node.mem_id not in hidden:
                    of_hidden.update(_names(node))
                (insisted if "important" in style else hidden).add(node.mem_id)
            applied += always
        elif wanted & of_hidden and _SHOWING.search(style):
            shown = {node.mem_id for node in page.css(selector)}
            hidden -= shown
            insisted -= shown if "important" in style else set()
            applied += 1
    return hidden | insisted


def _names(node: LexborNode) -> list[str]:
    return f"{node.attrs.get('class') or ''} {node.attrs.get('id') or ''}".split()


def _rules(sheet: str) -> Iterator[tuple[str, str, bool]]:
    """Each selector, its declarations, and whether it holds on every screen."""
    opened: list[str] = []
    parts = _BRACE.split(_COMMENT.sub("", sheet))
    for text, brace in zip(parts[::2], parts[1::2], strict=False):
        if brace == "{":
            opened.append(text.rpartition(";")[2])
        elif opened:
            selectors = opened.pop()
            if not (opened and "print" in opened[0][:40]):
                style = text.strip()[:2000]
                yield from ((" ".join(each.split()), style, not opened) for each in selectors.split(","))
