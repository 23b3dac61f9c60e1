"""Web pages: HTML and XHTML, whole or in part.

A page may be under a front matter block. There is no parser for any one publisher.

Live blogs. Updates are taken from JSON-LD, microdata, repeated blocks that each hold a time, times in the
page's JSON data, and plain time headings. An update that is found twice appears once, with the words that the
page shows and the fuller time. A pinned copy of a post is dropped. You are warned when the page links to
older or newer posts: save those pages too.

Articles. The headline, outlet, address and the published and modified times come from JSON-LD, then meta
tags, then the page itself. Menus, teasers, advertisements, comments, footnote marks, and hidden or
struck-through text are left out; style sheets in other files are not fetched. Corrections are kept, and
captions are marked. A fragment that ends in a link such as "Source" takes its address and outlet from that
link. You are warned when the body was not found, most of the text is hidden, or there are further pages.

An embedded post is credited to the name under it, as in `— Ida Roe (@idaroe) May 3, 2031`. A block quotation
is stored with `> ` before each paragraph, and is credited to the name that signs it, or else to whoever
introduces it. Unmarked text after "Roe said:" is hers for one paragraph.
"""

import re
from dataclasses import replace

from hitherto.readers.cues import pattern
from hitherto.readers.formats.html.page import read_page
from hitherto.readers.formats.markdown import front_matter
from hitherto.readers.formats.stated import with_metadata
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "HTML"

_DOCUMENT = pattern(r"<(?:!doctype\s+html|html|head|body)[\s>]")
_TAG = pattern(
    r"</?(?:article|b|blockquote|br|div|figure|font|h[1-6]|li|main|meta|p|script|section|span|table|time|title|ul)"
    r"(?:\s[^<>]*)?/?>"
)
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_FEWEST_TAGS = 3


def recognises(raw: Raw) -> bool:
    """Markdown and plain text may have a few tags too, but most of their paragraphs have none."""
    opening = front_matter(raw.opening)[1].lstrip()
    tagged = opening.startswith("<")
    if tagged and _DOCUMENT.search(opening):
        return True
    bare = sum("<" not in block for block in _BLANK_LINE.split(opening) if block.strip())
    tags = len(_TAG.findall(opening))
    return tags > 2 * bare and (tagged or tags >= _FEWEST_TAGS)


def read(raw: Raw) -> list[ParsedReport]:
    fields, markup = front_matter(raw.text)
    parsed = read_page(markup, raw.place, fields.get("title"), raw.kind)
    given = with_metadata(parsed, fields, raw.place, raw.day_first)
    return [
        replace(
            given,
            url=given.url or parsed.url,
            outlet=given.outlet or parsed.outlet,
            published=given.published or parsed.published,
        )
    ]
