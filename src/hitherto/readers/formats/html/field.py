"""The text of a record's field that is given as HTML."""

from hitherto.readers.formats.html.fragment import Paragraph, fragment_paragraphs, joined
from hitherto.readers.formats.html.teasers import without_pointers
from hitherto.readers.formats.html.tree import lineage


def fragment_text(markup: str, place: str) -> str:
    """Paragraphs with a blank line between them, less the links to other stories."""
    found = fragment_paragraphs(markup, place)
    if any(each.linked for each in found):
        found = [each for each in without_pointers(found) if not _is_link_aside(each)]
    return joined(found)


def _is_link_aside(paragraph: Paragraph) -> bool:
    is_link = 2 * paragraph.linked > len(paragraph.text)
    return is_link and any(node.tag in ("aside", "nav") for node in lineage(paragraph.holder))
