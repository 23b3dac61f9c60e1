"""A draft in HTML as paragraphs of text, each character with its place in the markup."""

import html
import re

from hitherto.readers.draft_furniture import as_caption
from hitherto.readers.formats.html.clutter import find_clutter, is_furniture
from hitherto.readers.formats.html.fragment import Paragraph, paragraphs
from hitherto.readers.formats.html.hidden import hidden_elements
from hitherto.readers.formats.html.tree import lineage, parse

_PIECE = re.compile(
    r"""<!--.*?(?:-->|\Z) | <(script|style|title|template|svg|noscript|del)\b.*?(?:</\1\s*>|\Z)
    | <[a-z/!?](?:"[^"<]*"|[^<>])*+> | \s+ | (?P<entity>&\#?\w{1,32};) | (?P<words>[^<&\s]+|.)""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_HEADING = re.compile(r"h([1-6])")
_NOTES = re.compile(r"foot-?note|end-?note|references", re.IGNORECASE)
_OPENING = 24
_LONGEST_GAP = 400


def page_lines(markup: str, place: str) -> list[tuple[str, str]]:
    """Each paragraph as it is shown, with the marks of a heading or caption, and its own words."""
    page = parse(markup, place)
    if page.body is None:
        return []
    clutter = find_clutter(page.body, paragraphs(page.body), hidden_elements(page))
    found = (each for each in paragraphs(page.body, clutter) if not is_furniture(each))
    return [(_shown(each), each.text) for each in found if not _is_note(each)]


def places_in(markup: str, lines: list[tuple[str, str]]) -> tuple[int, ...]:
    """For each character of the lines, with a blank line after each. The parser itself gives no places."""
    letters, sources = _letters(markup)
    places: list[int] = []
    at, last = 0, 0
    for shown, words in lines:
        whole = "".join(words.split())
        at = next((found for key in (whole, whole[:_OPENING]) if (found := letters.find(key, at)) >= 0), at)
        own = []
        for piece in re.findall(r"\w+|.", words):
            if (found := letters.find(piece, at, at + len(piece) + _LONGEST_GAP)) >= 0:
                at = found + len(piece)
                own += sources[found:at]
                last = own[-1]
            else:
                own += [last] * len(piece)
        before = shown.rindex(words)
        places += [*own[:1] * before, *own, *[last] * (len(shown) - before - len(words) + 2)]
    return tuple(places)


def _letters(markup: str) -> tuple[str, list[int]]:
    """The characters outside its tags, without spaces, and the place of each."""
    pieces, places = [], list[int]()
    for piece in _PIECE.finditer(markup):
        if piece["words"]:
            pieces.append(piece[0])
            places += range(*piece.span())
        elif piece["entity"]:
            pieces.append(html.unescape(piece[0]).strip())
            places += [piece.start()] * len(pieces[-1])
    return "".join(pieces), places


def _shown(paragraph: Paragraph) -> str:
    if paragraph.caption:
        return as_caption(paragraph.text)
    heading = _HEADING.fullmatch(paragraph.holder.tag or "") if paragraph.holder else None
    return f"{'#' * int(heading[1])} {paragraph.text}" if heading else paragraph.text


def _is_note(paragraph: Paragraph) -> bool:
    around = (node for node in lineage(paragraph.holder) if node.tag != "body") if paragraph.holder else ()
    names = (
        node.attributes.get(name) or ""
        for node in around
        if node.tag in {"p", "li", "ol", "div", "section"}
        for name in ("class", "id", "role")
    )
    return any(_NOTES.match(word) for each in names for word in re.sub("doc-|Mso", "", each).split())
