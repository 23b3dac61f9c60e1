"""Join a sentence whose lines were each saved as a paragraph, as wire copy is in a word processor's file."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from hitherto.readers.layout.lines import unfinished
from hitherto.readers.stamps.grammar import ends_sentence, read_heading

_GAP = re.compile(r"\n(?:[^\S\n]*\n){2,}")
"""An empty paragraph, which no sentence crosses."""
_BREAK = re.compile(r"(\n\n?)")
_LIST_ITEM = re.compile(r"[-*•>]+\s|[-_*=]{3}")
_ABBREVIATED = re.compile(r"\b(?:[A-Z]|[ap]\.m|Mrs?|Ms|Dr|St|Gov|Sen|Rep|Gen|Lt|Col|Sgt|Capt|No)\.$")
_BEFORE_NUMBER = re.compile(r" (?:at least|than|about|nearly|almost|some|killing|injuring|wounding)$")
_STOP = re.compile(r"[.!?:][\"'”’)]*(?: |$)")
_NARROWEST, _WIDEST = 45, 132
_RAGGED = 20
"""By how many characters the full lines of one paragraph may differ."""


def rejoined(text: str, *, has_title: bool = False) -> str:
    """The text with its broken sentences whole, and no empty paragraphs."""
    blocks = _GAP.split(text.strip())
    is_parted = bool(_GAP.search(text))
    return "\n\n".join(
        "".join(_pieces(block, is_parted=is_parted, has_title=has_title and not number))
        for number, block in enumerate(blocks)
    )


def _pieces(block: str, *, is_parted: bool, has_title: bool) -> Iterator[str]:
    parts = _BREAK.split(block)
    lines, breaks = [line.strip() for line in parts[::2]], parts[1::2]
    pairs = list(pairwise(lines))
    shown = [_shows_wrapping(*pair) for pair in pairs]
    widths = {
        kind: [
            len(line)
            for line, each, is_shown in zip(lines, breaks, shown, strict=False)
            if is_shown and each == kind
        ]
        for kind in set(breaks)
    }
    usual = {kind: median(found) for kind, found in widths.items() if 4 * len(found) >= breaks.count(kind)}
    if is_parted and len(widths) == 1 and 2 * sum(map(ends_sentence, lines[:-1])) < len(breaks):
        # Where empty paragraphs part the real ones, lines without full stops need no other sign.
        usual.setdefault(breaks[0], max(map(len, lines)))
    start = 0
    for number, line in enumerate(lines):
        if number < len(pairs):
            width = None if has_title and not number else usual.get(breaks[number])
            if shown[number] or (width and _runs_on(*pairs[number], width)):
                continue
        # The items of a list never come to a full stop.
        is_sentence = _STOP.search(line)
        for joined in range(start, number):
            yield lines[joined] + (" " if is_sentence else breaks[joined])
        yield line + "".join(breaks[number : number + 1])
        start = number + 1


def _shows_wrapping(line: str, below: str) -> bool:
    if (
        not _NARROWEST <= len(line) <= _WIDEST
        or len(below) > len(line) + _RAGGED
        or not _is_open(line, below)
    ):
        return False
    return below[:1].islower() or (
        bool(unfinished(line) or _BEFORE_NUMBER.search(line)) and not read_heading(below)
    )


def _runs_on(line: str, below: str, width: float) -> bool:
    if not _NARROWEST <= width <= _WIDEST or not _is_open(line, below):
        return False
    if below[:1].islower():
        return True
    if read_heading(line) or (read_heading(below) and not unfinished(line)):
        return False
    is_full = len(line) + 1 + len(below.partition(" ")[0]) > 0.9 * width
    return is_full and max(len(line), len(below)) <= width + _RAGGED


def _is_open(line: str, below: str) -> bool:
    is_closed = line.endswith(":") or (ends_sentence(line) and not _ABBREVIATED.search(line[-8:]))
    return not is_closed and not _LIST_ITEM.match(below)
