"""Feeds and wire items in XML, told apart by their root element."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from xml.etree.ElementTree import Element, tostring

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats.collection import no_reports, one_of_many
from hitherto.readers.formats.wire import WireItem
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
        yield from _feed(root, raw)
    elif root.tag == "nitf":
        yield from _alone(partial(nitf.read_items, root, raw.place), raw.place)
    elif len(items := newsml.items(root)) == 1:
        yield from _alone(lambda: [newsml.read_item(items[0], raw.place)], raw.place)
    else:
        yield from _each(items, lambda item, place: newsml.read_item(item, place).parsed(place), raw)


def _feed(root: Element, raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    doubts = feed.doubts(root)
    read_entry = partial(feed.read_entry, feed.Feed.of(root, raw.url), raw.day_first)
    for found in _each(feed.entries(root), read_entry, raw):
        if doubts and isinstance(found, ParsedReport) and not found.withheld:
            yield replace(found, doubts=(*found.doubts, *doubts))
            doubts = ()
        else:
            yield found


def _alone(read_items: Callable[[], list[WireItem]], place: str) -> list[ParsedReport]:
    try:
        return [item.parsed(place) for item in read_items()]
    except RecursionError:
        raise limits.too_deep(place) from None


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
