"""What a page says about itself: JSON-LD first, then meta tags, then what a reader sees."""

import html
import re
from dataclasses import dataclass
from itertools import islice
from urllib.parse import parse_qs, urlsplit

from selectolax.lexbor import LexborHTMLParser

from hitherto.readers.cues import pattern, table
from hitherto.readers.formats.html.cues import names, phrases
from hitherto.readers.formats.html.fragment import paragraphs, words
from hitherto.readers.formats.html.linked_data import Thing, listed, string
from hitherto.readers.formats.html.stamps import Clock, fullness, machine_stamp
from hitherto.readers.formats.html.tree import lineage
from hitherto.readers.stamps.grammar import read_stamp
from hitherto.readers.stamps.stamp import Stamp

_REPORT_TYPES = (pattern("LiveBlogPosting"), pattern("Article|Posting|Report"), pattern("WebPage"))
_ADDRESS = re.compile(r"https?://\S+")
_BY = pattern(r"^\s*by\b:?")
_AFTER_NAME = pattern(r" [|·•–—-] | (?:published|updated|posted)\b")
_NOT_ITS_OWN = pattern(r"\b(?:aside|comments?|related|teaser)\b")
_LONGEST_BYLINE = 100
_ORIGINAL_LINK = phrases("original_link")


@dataclass(frozen=True, slots=True)
class Metadata:
    title: str | None
    outlet: str | None
    author: str | None
    url: str | None
    published: Stamp | None
    modified: Stamp | None
    reports: list[Thing]
    """The schema.org objects that describe the page itself."""


def read_metadata(page: LexborHTMLParser, things: list[Thing]) -> Metadata:
    reports = _reports(things)
    tags = _meta_tags(page)

    def stated(key: str, field: str) -> list[str]:
        given = [string(report.get(key)) for report in reports]
        return [value for value in given + [tags.get(n, "") for n in table("html")["meta"][field]] if value]

    def when(key: str, field: str) -> Stamp | None:
        return max(filter(None, map(machine_stamp, stated(key, field))), key=fullness, default=None)

    outlet = _plain([*_names(reports, things, "publisher"), *stated("publisher", "outlet")])
    headings = [text for node in page.css("h1")[:5] if (text := words(node)) and not read_stamp(text)]
    window = [node.text() for node in page.css("head > title")]
    # A site's name is often an h1 too; the headline is the one that the window's title repeats.
    repeated = [text for text in headings if window and text in window[0] and len(text) > len(window[0]) / 2]
    title = _plain([*stated("headline", "title"), *repeated, *headings, *window])
    canonical = [node.attrs.get("href") or "" for node in page.css("link[rel=canonical i]")]
    addresses = [*canonical, tags.get("og:url", ""), *(string(report.get("url")) for report in reports)]
    url = next((address.strip() for address in addresses if _ADDRESS.fullmatch(address.strip())), None)
    if not (url or outlet or page.css_first("head > *")):
        url, outlet = _original(page)
    authors = [", ".join(_names(reports[:1], things, "author")), *stated("author", "author"), _byline(page)]
    author = _plain([_BY.sub("", each) for each in authors if not _ADDRESS.match(each)])
    published, modified = when("datePublished", "published"), when("dateModified", "modified")
    return Metadata(title, outlet, author, url, published, modified, reports)


def shown_time(clocks: list[Clock], *, edit: bool) -> Stamp | None:
    """The first dated time among the elements of the page's own heading."""
    return next((clock.stamp for clock in clocks if clock.edit == edit and clock.stamp.year), None)


def _original(page: LexborHTMLParser) -> tuple[str | None, str | None]:
    """The address and host to which a bare copy of an article ends by linking."""
    link = next(reversed(page.css("a[href]")), None)
    if link is None or page.body is None or not _ORIGINAL_LINK.fullmatch(label := words(link)):
        return None, None
    if [each.text for each in paragraphs(page.body)[-1:]] != [label]:
        return None, None
    address = (link.attrs.get("href") or "").strip()
    try:
        # An aggregator's link carries the address to which it forwards.
        address = parse_qs(urlsplit(address).query).get("url", [address])[0]
        parts = urlsplit(address)
    except ValueError:
        return None, None
    if not (_ADDRESS.fullmatch(address) and parts.hostname and parts.path.strip("/")):
        return None, None
    return address, parts.hostname.removeprefix("www.")


def _reports(things: list[Thing]) -> list[Thing]:
    """The first of each kind: later ones are posts, or other articles."""
    posts = {id(post) for thing in things for post in listed(thing.get("liveBlogUpdate"))}
    teasers = {id(thing.get("item")) for thing in things}
    teasers |= {id(item) for thing in things for item in listed(thing.get("itemListElement"))}
    passed_over = posts | teasers
    remaining = [thing for thing in things if id(thing) not in passed_over]
    reports = []
    for kind in _REPORT_TYPES:
        if report := next((thing for thing in remaining if kind.search(str(thing.get("@type")))), None):
            reports.append(report)
            remaining = [thing for thing in remaining if thing is not report]
    return reports


def _names(reports: list[Thing], things: list[Thing], role: str) -> list[str]:
    named = {string(thing.get("@id")): string(thing.get("name")) for thing in things if "name" in thing}
    named.pop("", None)
    given = [each for report in reports for each in listed(report.get(role))]
    found = [string(p) or (named.get(string(p.get("@id"))) if isinstance(p, dict) else "") for p in given]
    return list(dict.fromkeys(filter(None, found)))


def _byline(page: LexborHTMLParser) -> str:
    """The first in the article: a later one, or one outside it, may be a reader's or another story's."""
    headline = page.css_first("h1")
    around = next((node for node in lineage(headline) if node.tag in {"article", "main", "body"}), page.body)
    node = around.css_first("[rel=author], [itemprop=author], .byline, .author-name") if around else None
    if node is None or any(_NOT_ITS_OWN.search(f"{up.tag} {names(up)}") for up in islice(lineage(node), 4)):
        return ""
    name = _AFTER_NAME.split(words(node.css_first("[itemprop=name], [rel=author]") or node))[0]
    return name if len(name) <= _LONGEST_BYLINE and not re.search(r"\d", name) else ""


def _meta_tags(page: LexborHTMLParser) -> dict[str, str]:
    tags: dict[str, str] = {}
    for node in page.css("meta[content]"):
        for attribute in ("property", "name", "itemprop"):
            is_pages_own = attribute != "itemprop" or (node.parent and node.parent.tag == "head")
            if is_pages_own and (name := node.attrs.get(attribute)):
                tags.setdefault(name.lower(), node.attrs.get("content") or "")
    return tags


def _plain(candidates: list[str]) -> str | None:
    return next(filter(None, (" ".join(html.unescape(text).split()) for text in candidates)), None)
