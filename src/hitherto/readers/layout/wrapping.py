"""Join the lines of hard-wrapped paragraphs, each paragraph on its own evidence."""

import re
from itertools import pairwise

from hitherto.readers.layout.bylines import read_byline
from hitherto.readers.layout.lines import unfinished
from hitherto.readers.stamps.grammar import ends_sentence, read_heading

_BLANK_LINES = re.compile(r"(\n(?:[^\S\n]*\n)+)")
_LIST_ITEM = re.compile(r"\s*(?:[-*•>]+\s|[-_*=]{3})")
_NARROWEST, _WIDEST = 30, 132
_SLACK = 0.9
"""Proportional type and careless editing leave a wrapped line a little short of the longest."""


def unwrap(text: str) -> str:
    return "".join(map(_unwrap_block, _BLANK_LINES.split(text)))


def _unwrap_block(block: str) -> str:
    lines = [line.strip() for line in block.split("\n")]
    width = max(map(len, lines))
    if not _NARROWEST <= width <= _WIDEST:
        return block
    pairs = list(pairwise(lines))
    full = [_ran_out_of_room(line, below, width) for line, below in pairs]
    if not any(is_full and _mid_sentence(*pair) for is_full, pair in zip(full, pairs, strict=True)):
        return block
    joints = (" " if is_full else "\n" for is_full in full)
    return lines[0] + "".join(joint + line for joint, line in zip(joints, lines[1:], strict=True))


def _ran_out_of_room(line: str, below: str, width: int) -> bool:
    if len(line) + 1 + len(below.partition(" ")[0]) <= _SLACK * width or _LIST_ITEM.match(below):
        return False
    if ((heading := read_heading(line)) and heading.alone) or _is_credit(line) or _is_credit(below):
        return False
    if unfinished(line) or (heading := read_heading(below)) is None:
        return True
    return heading.stamp.clock is None and heading.stamp.ago is None and not ends_sentence(line)


def _is_credit(line: str) -> bool:
    byline = read_byline(line)
    return bool(
        byline and byline.signed and not unfinished(line) and (byline.stamps or not line.endswith("."))
    )


def _mid_sentence(line: str, below: str) -> bool:
    if below[:1].islower() or unfinished(line):
        return True
    # A headline has no full stop either, but seldom more words than the rest of a sentence below it.
    return len(line) >= 2 * _NARROWEST and not ends_sentence(line) and len(below) < len(line) / 2
