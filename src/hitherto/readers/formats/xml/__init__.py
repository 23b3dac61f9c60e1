"""Feeds and wire items in XML, told apart by their root element."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from xml.etree.ElementTree import Element, tostring

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats.collection import no_reports, one_of_many
from hitherto.readers.formats.xml import feed, newsml, nitf
from hitherto.readers.formats.xml.tree import parse
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "XML"

_ROOTS = {"nitf", *feed.ROOTS, *newsml.ROOTS}
_HTML_ROOTS = {"html", "head", "body", "main", "div", "section", "article", "h1", "p"}
_COMMENT_OR_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<(?:[\w.-]+:)?([\w.-]+)", re.DOTALL)


def recognises(raw: Raw) -> bool:
    if not raw.opening.startswith("<"):
        return False
    root = next((found[1] for found in _COMMENT_OR_TAG.finditer(raw.opening) if found[1]), "")
    is_declared = raw.opening.startswith("<?xml") and root.lower() not in _HTML_ROOTS
    return root in _ROOTS or is_declared or ("<!ENTITY" in raw.opening and root.lower() != "html")


def read(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    root = parse(raw.text, raw.place)
    if root.tag not in _ROOTS:
        cause = f"it is XML of an unknown kind (<{root.tag[:40]}>)"
        raise HithertoError(raw.place, cause, "Give RSS, Atom, NewsML or NITF, or save the report as text.")
    if root.tag in feed.ROOTS:
        outlet = feed.outlet(root)
        yield from _each(
            feed.entries(root), lambda entry, place: feed.read_entry(entry, outlet, raw.day_first, place), raw
        )
    elif len(items := [root] if root.tag == "nitf" else newsml.items(root)) == 1:
        try:
            yield _wire_parsed(items[0], raw.place)
        except RecursionError:
            raise limits.too_deep(raw.place) from None
    else:
        yield from _each(items, _wire_parsed, raw)


def _wire_parsed(item: Element, place: str) -> ParsedReport:
    read_item = nitf.read_item if item.tag == "nitf" else newsml.read_item
    return read_item(item, place).parsed(place)


def _each(
    items: list[Element], read_item: Callable[[Element, str], ParsedReport], raw: Raw
) -> Iterator[ParsedReport | HithertoError]:
    if not items:
        raise no_reports(raw.place)
    for number, item in enumerate(items, 1):
        place = f"{raw.place}, item {number}"
        yield one_of_many(partial(read_item, item), place, partial(_bytes, item), raw.decoded.encoding)


def _bytes(item: Element) -> bytes:
    return tostring(item, encoding="unicode").strip().encode()
