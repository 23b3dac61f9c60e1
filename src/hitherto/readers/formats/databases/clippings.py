"""Count articles that follow one another with no labels, each under its own headline, credit and date."""

import re
from dataclasses import dataclass, field

from hitherto.readers.layout import lay_out
from hitherto.readers.layout.bylines import read_byline
from hitherto.readers.stamps.grammar import ends_sentence

_DIVIDER = re.compile(r"(?:[-_*=#~—–─━] ?){3,}+|-30-|\[?(?:ENDS?|Ends)\]?")
_NOTICE = re.compile(r"(?:Copyright|©|\([cC]\))[ ©(c)]{0,6}.{0,60}\b\d{4}\b")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_EMBEDDED_POST = re.compile(r"\(@\w+\)")
_LONGEST_HEAD = 6
"""In lines."""
_SHORTEST_UNDIVIDED = 3
"""In paragraphs. A teaser has a headline, a byline and a date too, but less text."""


@dataclass(slots=True)
class _Passage:
    """Some lines that are no sentences, and the sentences below them."""

    is_divided: bool
    head: list[str] = field(default_factory=list)
    paragraphs: int = 0


def count_clippings(text: str) -> int:
    """0 for one article or a live blog."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    articles = [each for each in _passages(lines) if _opens_article(each)]
    if len(articles) < 2:
        return 0
    has_own_notices = sum(bool(_NOTICE.match(line)) for line in lines) >= len(articles)
    is_each_divided = all(each.is_divided for each in articles[1:])
    return len(articles) if (has_own_notices and is_each_divided) or not lay_out(text).live else 0


def _passages(lines: list[str]) -> list[_Passage]:
    passages = [_Passage(is_divided=True)]
    for line in lines:
        if _DIVIDER.fullmatch(line) or _NOTICE.match(line):
            # In a head, a rule underlines the headline or closes the head.
            if passages[-1].paragraphs or len(passages[-1].head) > _LONGEST_HEAD:
                passages.append(_Passage(is_divided=True))
        elif ends_sentence(line) and not line.endswith("?") and not read_byline(line):
            passages[-1].paragraphs += 1
        else:
            if passages[-1].paragraphs:
                passages.append(_Passage(is_divided=False))
            passages[-1].head.append(line)
    return passages


def _opens_article(passage: _Passage) -> bool:
    head = passage.head[:_LONGEST_HEAD]
    if not passage.paragraphs or not any(map(_YEAR.search, head)) or any(map(_EMBEDDED_POST.search, head)):
        return False
    bylines = [byline for line in head if (byline := read_byline(line))]
    dated = [each for each in bylines if any(stamp.year and stamp.month_day for stamp in each.stamps)]
    if not dated or len(bylines) == len(head):
        return False
    if (first := read_byline(head[0])) and not first.names:
        return False  # A date above a headline is the stamp of a post.
    is_signed = any(each.signed for each in bylines)
    if passage.is_divided:
        return is_signed or any(each.names for each in dated)
    has_clock = any(stamp.clock for each in bylines for stamp in each.stamps)
    return is_signed and not has_clock and passage.paragraphs >= _SHORTEST_UNDIVIDED
