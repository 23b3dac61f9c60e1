"""NITF, alone or as the body of a NewsML item."""

import re
from dataclasses import replace
from xml.etree.ElementTree import Element

from hitherto.readers.formats.html.field import fragment_text
from hitherto.readers.formats.records import plain_words
from hitherto.readers.formats.wire import EDITORIAL_NOTE, WireItem, is_withdrawn
from hitherto.readers.formats.xml.tree import as_html, words

_AS_HTML = {"block": "div", "hl1": "h2", "hl2": "h2", "bq": "blockquote", "credit": "p", "tagline": "p"}
_NOT_THE_REPORT = {"note": EDITORIAL_NOTE, "media": "a picture or recording, with its caption"}
_ADVISORY = re.compile(
    r"\b(?:kill|withdraw|withh[eo]ld|cancel|retract|disregard|advisory|hold|do not (?:use|publish))"
    r"(?:n|al|l?ation)?\b|\b(?:story|item|report)\b[^.]{0,80}\b(?:killed|cancell?ed|retracted)\b",
    re.IGNORECASE,
)


def read_items(nitf: Element, place: str) -> list[WireItem]:
    """A document may kill or hold another. It is then a notice of that, or the report that replaces it."""
    own = _read_item(nitf, place)
    target = words(nitf, "head/docdata@management-doc-idref")
    status = words(nitf, "head/docdata@management-idref-status") or own.status
    if not (target and is_withdrawn(status)):
        return [own]
    notice = replace(own, item=target, status=status)
    is_replacement = (
        own.text and not is_withdrawn(own.status) and not _ADVISORY.search(f"{own.title}. {own.text[:300]}")
    )
    return [notice, own] if is_replacement and own.item != target else [notice]


def _read_item(nitf: Element, place: str) -> WireItem:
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
        author=byline(nitf),
    )


def headline(holder: Element) -> str:
    return words(holder, ".//hedline/hl1", ".//head/title")


def byline(holder: Element) -> str:
    return words(holder, ".//body.head/byline/person", ".//body.head/byline")


def body_text(holder: Element, place: str) -> tuple[str, tuple[str, ...]]:
    """The words of the NITF, XHTML or plain text inside an element, and what was left out of them."""
    left_out = [EDITORIAL_NOTE] if words(holder, ".//ed-msg@info") else []
    for element in list(holder.iter()):
        if element.tag in _NOT_THE_REPORT:
            left_out.append(_NOT_THE_REPORT[element.tag])
            element.text, element[:] = None, []
        elif element.tag == "frac" and (denominator := words(element, "denom")):
            # The space keeps it apart from a whole number before it.
            element.text, element[:] = f" {words(element, 'numer')}/{denominator}", []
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
