"""NITF, alone or as the body of a NewsML item."""

from xml.etree.ElementTree import Element

from hitherto.readers.formats.html.fragment import fragment_text
from hitherto.readers.formats.records import plain_words
from hitherto.readers.formats.wire import EDITORIAL_NOTE, WireItem
from hitherto.readers.formats.xml.tree import as_html, words

_AS_HTML = {"block": "div", "hl1": "h2", "hl2": "h2", "bq": "blockquote", "credit": "p", "tagline": "p"}
_NOT_THE_REPORT = {"note": EDITORIAL_NOTE, "media": "a picture or recording, with its caption"}


def read_item(nitf: Element, place: str) -> WireItem:
    text, left_out = body_text(nitf, place)
    return WireItem(
        "NITF",
        headline(nitf),
        text,
        item=words(nitf, "head/docdata/doc-id@id-string"),
        outlet=words(nitf, ".//doc.copyright@holder", ".//distributor", ".//doc-id@regsrc"),
        created=words(nitf, ".//date.issue@norm", ".//pubdata@date.publication", ".//story.date@norm"),
        status=words(nitf, "head/docdata@management-status"),
        embargo=words(nitf, ".//date.release@norm"),
        left_out=left_out,
    )


def headline(holder: Element) -> str:
    return words(holder, ".//hedline/hl1", ".//head/title")


def body_text(holder: Element, place: str) -> tuple[str, tuple[str, ...]]:
    """The words of the NITF, XHTML or plain text inside an element, and what was left out of them."""
    left_out = [EDITORIAL_NOTE] if words(holder, ".//ed-msg@info") else []
    for element in list(holder.iter()):
        if element.tag in _NOT_THE_REPORT:
            left_out.append(_NOT_THE_REPORT[element.tag])
            element.text, element[:] = None, []
    bodies = holder.findall(".//body.content")
    if not bodies and next(holder.iter("nitf"), None) is None:
        bodies = holder.findall(".//body") or [holder]
    parts = []
    for body in bodies:
        for element in body.iter():
            element.tag = _AS_HTML.get(element.tag, element.tag)
        parts.append(
            fragment_text(as_html(body), place) if len(body) else plain_words(body.text or "", place)
        )
    return "\n\n".join(filter(None, parts)), tuple(left_out)
