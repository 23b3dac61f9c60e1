"""Web pages: HTML and XHTML, whole or in part."""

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
