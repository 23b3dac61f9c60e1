"""An export that was saved as a web page."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from hitherto.model.errors import HithertoError
from hitherto.readers.formats import databases, html
from hitherto.readers.formats.databases import europresse, factiva, unsplit
from hitherto.readers.formats.databases.article import Piece, cue, squeezed
from hitherto.readers.formats.html.tree import parse
from hitherto.readers.formats.superscripts import LOWER, RAISE, flattened
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "HTML"

_ARTICLE_CLASS = r"article [a-z]{2,4}Article\b"
_SIGN = re.compile(
    rf"""class=["'](?:{_ARTICLE_CLASS}|DocPublicationName)|>\s*+(?:AN )?{cue("counter", "end", "id")}\s*<"""
    rf"|{cue('proquest_id')}"
)
_BLOCKS = "p, div, td, th, tr, li, pre, h1, h2, h3, h4, h5, h6"
_BREAK = "\ue002"
"""A private character, since the markup's own line ends mean nothing."""


def recognises(raw: Raw) -> bool:
    """An export that cannot be split is refused."""
    return html.recognises(raw) and bool(
        (_SIGN.search(raw.text) or unsplit.IN_MARKUP.search(raw.text)) and _pieces(raw)
    )


def read(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    return databases.reports(_pieces(raw), raw, NAME, raw.decoded.encoding)


def _pieces(raw: Raw) -> list[Piece]:
    tree = parse(raw.text, raw.place)
    tree.strip_tags(["script", "style", "head"])
    for raised in tree.css("sup"):
        raised.insert_before(RAISE)
        raised.insert_after(LOWER)
    for byline in tree.css("div.author"):
        if not byline.text().strip().lower().startswith("by "):
            byline.insert_before(f"{_BREAK}By ")
    for block in tree.css(f"{_BLOCKS}, br"):
        if "author" not in (block.attributes.get("class") or ""):
            block.insert_before(_BREAK)
        block.insert_after(_BREAK)
    boxes = [
        box for box in tree.css("div.article") if re.match(_ARTICLE_CLASS, box.attributes["class"] or "")
    ]
    if boxes and tree.css_first(".articleParagraph, td.index"):
        return factiva.pieces_from(list(map(_text, boxes)))
    return europresse.pieces(tree, _text) or (
        databases.split(_text(tree.body), raw.place) if tree.body else []
    )


def _text(node: LexborNode) -> str:
    return "\n\n".join(filter(None, map(squeezed, flattened(node.text())[0].split(_BREAK))))
