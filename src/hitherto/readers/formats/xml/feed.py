"""RSS and Atom. Each entry is a report of its own."""

from dataclasses import replace
from xml.etree.ElementTree import Element

from hitherto.model.errors import HithertoError
from hitherto.readers.formats.html.fragment import fragment_text
from hitherto.readers.formats.records import plain_words, report
from hitherto.readers.formats.xml.tree import as_html, words
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.stamps.values import read_value

ROOTS = {"rss", "RDF", "feed"}


def entries(root: Element) -> list[Element]:
    return [*root.iterfind("channel/item"), *root.iterfind("item"), *root.iterfind("entry")]


def outlet(root: Element) -> str:
    return words(root, "channel/title", "title")


def read_entry(entry: Element, feed_title: str, day_first: bool | None, place: str) -> ParsedReport:
    doubts: list[str] = []

    def stamp(name: str, *paths: str) -> Stamp | None:
        try:
            return read_value(words(entry, *paths), place, name, day_first)
        except HithertoError as error:
            # Nobody can correct a publisher's feed, so the words are kept without the date.
            doubts.append(f"{error.cause}, so that date is not used. {error.remedy}")
            return None

    title = _text(entry, place, "title")
    parsed = report(title, _text(entry, place, "encoded", "content", "description", "summary"), place)
    published = stamp("published", "pubDate", "published", "issued", "date")
    modified = stamp("modified", "updated", "modified")
    return replace(
        parsed,
        format="Atom" if entry.tag == "entry" else "RSS",
        url=_link(entry),
        outlet=words(entry, "source/title") or (entry.findtext("source") or "").strip() or feed_title or None,
        published=published,
        modified=modified if modified and modified != published else parsed.modified,
        item=words(entry, "guid", "id", "@about") or None,
        doubts=tuple(doubts),
    )


def _text(entry: Element, place: str, *tags: str) -> str:
    for element in (found for tag in tags for found in entry.iterfind(tag)):
        text, kind = element.text or "", element.get("type", "")
        if len(element):
            text = fragment_text(as_html(element), place)
        elif "html" in kind:
            text = fragment_text(text, place)
        elif not kind:
            text = plain_words(text, place)
        if text.strip():
            return text
    return ""


def _link(entry: Element) -> str | None:
    for link in entry.iterfind("link"):
        if link.get("rel", "alternate") == "alternate" and (address := words(link, "@href", ".")):
            return address
    guid = words(entry, "guid")
    return guid if guid.startswith(("http://", "https://")) else None
