"""RSS and Atom. Each entry is a report of its own."""

import re
from dataclasses import dataclass, replace
from functools import reduce
from typing import Self
from urllib.parse import urljoin
from xml.etree.ElementTree import Element

from hitherto.model.errors import HithertoError
from hitherto.readers.formats.html.field import fragment_text
from hitherto.readers.formats.records import plain_words, report, report_of_excerpts, unescaped_title
from hitherto.readers.formats.wire import NO_WORDS
from hitherto.readers.formats.xml.tree import as_html, words
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.stamps.values import read_value

ROOTS = {"rss", "RDF", "feed"}
_TOMBSTONE = "deleted-entry"
_FURTHER_PAGES = {"next", "prev-archive"}
_NAME_AFTER_MAILBOX = re.compile(r"\S+@\S+ \((.+)\)")


@dataclass(frozen=True, slots=True)
class Feed:
    """What its entries have from it unless they state their own."""

    title: str
    author: str
    base: str
    """The address that relative links start from."""

    @classmethod
    def of(cls, root: Element, address: str | None) -> Self:
        base = _joined(address or "", words(root, "@base"), words(root, "channel@base"))
        return cls(words(root, "channel/title", "title"), _authors(root), base)


def entries(root: Element) -> list[Element]:
    return [each for path in ("channel/item", "item", "entry", _TOMBSTONE) for each in root.iterfind(path)]


def doubts(root: Element) -> tuple[str, ...]:
    links = (*root.iterfind("link"), *root.iterfind("channel/link"))
    has_more = any(link.get("rel") in _FURTHER_PAGES for link in links)
    return ("its feed has further pages, which are not read: give those too",) * has_more


def read_entry(feed: Feed, day_first: bool | None, entry: Element, place: str) -> ParsedReport:
    doubts: list[str] = []

    def stamp(name: str, *paths: str) -> Stamp | None:
        try:
            return read_value(words(entry, *paths), place, name, day_first)
        except HithertoError as error:
            # Nobody can correct a publisher's feed, so the words are kept without the date.
            doubts.append(f"{error.cause}, so that date is not used. {error.remedy}")
            return None

    outlet = words(entry, "source/title") or (entry.findtext("source") or "").strip() or feed.title or None
    if entry.tag == _TOMBSTONE:
        # Not a cancellation, which is final: an entry that is updated after this is published again.
        item, when = words(entry, "@ref") or None, stamp("modified", "@when")
        return replace(
            report("", NO_WORDS, place), format="Atom", outlet=outlet, modified=when, item=item, withheld=True
        )
    title = unescaped_title(_text(entry, place, "title"))
    text = _text(entry, place, "encoded", "content", "description", "summary")
    parsed = report_of_excerpts(title, [text.rstrip()], place)
    published = stamp("published", "pubDate", "published", "issued", "date")
    modified = stamp("modified", "updated", "modified")
    return replace(
        parsed,
        format="Atom" if entry.tag == "entry" else "RSS",
        url=_link(entry, feed.base),
        outlet=outlet,
        author=_authors(entry) or feed.author or None,
        published=published,
        modified=modified if modified and modified != published else parsed.modified,
        item=words(entry, "guid", "id", "@about") or None,
        doubts=(*parsed.doubts, *doubts),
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


def _authors(holder: Element) -> str:
    names = (
        words(each, "name") or (each.text or "").strip()
        for each in holder
        if each.tag in {"creator", "author"}
    )
    plain = (found[1] if (found := _NAME_AFTER_MAILBOX.fullmatch(name)) else name for name in names)
    return ", ".join(dict.fromkeys(" ".join(name.split()) for name in plain if name))


def _joined(base: str, *references: str) -> str:
    try:
        return reduce(urljoin, references, base)
    except ValueError:
        return references[-1]


def _link(entry: Element, base: str) -> str | None:
    for link in entry.iterfind("link"):
        if link.get("rel", "alternate") == "alternate" and (address := words(link, "@href", ".")):
            return _joined(base, words(entry, "@base"), words(link, "@base"), address)
    guid = words(entry, "guid")
    return guid if guid.startswith(("http://", "https://")) else None
