"""The outlet and date of a page that was copied from a browser, which has no head to state them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from selectolax.lexbor import LexborHTMLParser

from hitherto.model.hosts import hosts_of
from hitherto.readers.cues import pattern
from hitherto.readers.formats.html.fragment import Paragraph
from hitherto.readers.stamps.grammar import REACH, ends_sentence, read_heading, read_stamp
from hitherto.readers.stamps.stamp import Label, Stamp

_LOGOS = "[class*=logo i], [class*=logo i] img, img[src*=logo i], a[rel=home]"
_ABOUT_A_LOGO = pattern(r"\b(?:logo|home ?page|home|(?:go|back|return) to)\b.*| [-|–—:] .*")
_RIGHTS_HOLDER = pattern(
    r"(?:©|\bcopyright\b)(?:[\s©\d,.–—-]|copyright\b)*+(.{2,60}?)"
    r"(?:[.,] |\.?$| (?:inc|ltd|limited|llc|plc|company|corp|all rights)\b)"
)
_WORD_START = re.compile(r"(?<!\S)\w")
_BEFORE_A_DATE = pattern(r"\b(?:of|in|on|from|since|until|taken)\s*$")
_FEWEST_MENU_LINKS = 3
_FOOT = 15
_MASTHEAD = 10
"""Both in paragraphs."""


def is_copied(page: LexborHTMLParser) -> bool:
    """A clipboard may add a character set or styles, but nothing about the page."""
    return not page.css_first("head > :is(title, meta[name], meta[property], link, script)")


def shown_outlet(page: LexborHTMLParser, everything: list[Paragraph], clutter: Mapping[int, str]) -> str:
    """The site to which its menus lead, by the name in its logo or copyright line if that spells the site."""
    links = [link.attrs["href"] or "" for link in page.css("a[href]") if clutter.get(link.mem_id) == "menus"]
    sites = Counter(host.removeprefix("www.") for link in links for host in hosts_of(link)[:1])
    site, count = next(iter(sites.most_common(1)), ("", 0))
    if count < _FEWEST_MENU_LINKS or 3 * count < sites.total():
        return ""
    logos = (
        node.attrs.get(name) or "" for node in page.css(_LOGOS) for name in ("alt", "aria-label", "title")
    )
    holders = (found[1] for each in everything[-_FOOT:] for found in _RIGHTS_HOLDER.finditer(each.text))
    labels = (_ABOUT_A_LOGO.sub("", name[:REACH]).split() for name in (*logos, *holders))
    names = (" ".join(words[: count + 1]).strip(".,") for words in labels for count in range(len(words)))
    spelt = {_letters(label) for label in site.split(".")[:-1]} - {"", "co", "com", "news"}
    return next((name for name in names if _letters(name) in spelt), site)


def byline_stamps(everything: list[Paragraph], kept: list[Paragraph]) -> tuple[Stamp | None, Stamp | None]:
    """When it was published and edited, by the short lines between its headline and its body."""
    stamps = [stamp for line in _masthead(everything, kept) for stamp in _dates_in(line)]
    edits = [stamp for stamp in stamps if stamp.label in {Label.MODIFIED, Label.UPDATED}]
    return next((stamp for stamp in stamps if stamp not in edits), None), next(iter(edits), None)


def _masthead(everything: list[Paragraph], kept: list[Paragraph]) -> Iterator[str]:
    """One sentence may be a standfirst. The second is the body's, and no date below it is the page's."""
    sentences = {each.text for each in kept if ends_sentence(each.text) and not each.caption}
    opening = next((n for n, each in enumerate(everything) if each.text in sentences), 0)
    headlines = [n for n, each in enumerate(everything[:opening]) if each.holder and each.holder.tag == "h1"]
    if not headlines:
        return
    lines, passed = everything[headlines[-1] + 1 :][:_MASTHEAD], 0
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        passed += line.text in sentences
        if passed > 1:
            return
        if len(line.text) <= REACH and not line.caption and line.text not in sentences:
            clock = below and read_stamp(below.text)
            yield (
                f"{line.text} {clock.written}" if clock and not (clock.names_day or clock.ago) else line.text
            )


def _dates_in(line: str) -> Iterator[Stamp]:
    """A date ends its line or is set off by a mark: one that words run on from is in a sentence."""
    end = 0
    for start in (found.start() for found in _WORD_START.finditer(line)):
        heading = read_heading(line[start:]) if start >= end else None
        if heading and heading.stamp.year and not _BEFORE_A_DATE.search(line[:start]):
            end = start + heading.length
            if not line[end : end + 1].islower():
                yield heading.stamp


def _letters(name: str) -> str:
    """As a site would spell it."""
    return re.sub(r"^the|\W", "", name.lower())
