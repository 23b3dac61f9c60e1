"""Rebuild paragraphs from the lines of printed pages, by where each line stands."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from hitherto.readers.layout.lines import unfinished
from hitherto.readers.stamps.grammar import ends_sentence, read_heading, read_stamp

_MARGIN, _EDGE, _INDENT = 72, 30, 40
"""In points: where running heads stand, where only a browser's own notes stand, and the deepest indent."""
_PAGE_NUMBER = re.compile(r"[-– ]*(?:page )?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?[-– ]*", re.IGNORECASE)
_BROKEN_WORD = re.compile(r"(?<![\w-])([\w-]+)-\n([\w-]+)")


@dataclass(frozen=True, slots=True)
class PrintedLine:
    words: str
    left: float
    right: float
    bottom: float
    height: float
    margin: float
    """How far it is from the head or the foot of the page, whichever is nearer."""


Pages = list[list[PrintedLine]]


def without_running_heads(pages: Pages) -> tuple[Pages, list[str]]:
    """The pages without their heads, feet and numbers, and one example of each that was dropped."""
    body = median(line.height for page in pages for line in page)
    seen = Counter(key for page in pages for key in set(map(_sameness, page)))

    def runs(line: PrintedLine) -> bool:
        if line.margin > _MARGIN:
            return False
        if _PAGE_NUMBER.fullmatch(line.words) or (line.margin < _EDGE and line.height < 0.9 * body):
            return True
        # Updates may well open several pages with stamps, or sentences, that differ only in their digits.
        is_report = read_stamp(line.words) or (ends_sentence(line.words) and line.height >= 0.95 * body)
        return not is_report and seen[_sameness(line)] >= max(2, len(pages) // 2)

    heads = {_sameness(line): line.words for page in pages for line in page if runs(line)}
    return [[line for line in page if not runs(line)] for page in pages], list(heads.values())


def _sameness(line: PrintedLine) -> tuple[str, int]:
    return re.sub(r"\d+", "0", line.words), round(line.bottom)


def paragraphs(pages: Pages) -> list[str]:
    lines = [line for page in pages for line in page]
    if not lines:
        return []
    text = lines[0].words + "".join(
        joint + line.words for joint, line in zip(_joints(lines), lines[1:], strict=True)
    )
    known = set(re.findall(r"[\w-]+", text.lower()))
    text = _BROKEN_WORD.sub(lambda broken: _mended(broken[1], broken[2], known), text)
    return [paragraph.replace("\n", " ") for paragraph in text.split("\n\n")]


def _joints(lines: list[PrintedLine]) -> Iterator[str]:
    edges: dict[float, float] = defaultdict(float)
    for line in lines:
        for column in (line.left // _INDENT + step for step in (-1, 0, 1)):
            edges[column] = max(edges[column], line.right)
    # Only a line that breaks off in mid-sentence shows the spacing within a paragraph.
    drops = [a.bottom - b.bottom for a, b in pairwise(lines) if b.words[0].islower() and a.bottom > b.bottom]
    spacing = median(drops) if drops else 0
    for line, below in pairwise(lines):
        yield "\n\n" if _ends_paragraph(line, below, edges[line.left // _INDENT], spacing) else "\n"


def _ends_paragraph(line: PrintedLine, below: PrintedLine, edge: float, spacing: float) -> bool:
    drop, is_finished = line.bottom - below.bottom, ends_sentence(line.words)
    if unfinished(line.words):
        return False
    if read_stamp(line.words) and not below.words[0].islower():
        return True
    if abs(line.height - below.height) > 0.15 * line.height:
        return True
    if drop > max(1.25 * spacing, 1.6 * line.height):
        return True
    if below.words[0].islower() and not is_finished:
        return False
    if is_finished and (drop <= 0 or below.left - line.left > line.height / 2 or read_heading(below.words)):
        return True
    next_word = (below.right - below.left) * (len(below.words.split()[0]) + 1) / len(below.words)
    return line.right + 1.3 * next_word + line.height < edge


def _mended(start: str, end: str, known: set[str]) -> str:
    """A word broken over two lines keeps its hyphen if it is a compound: "twenty-five", "62-year-old"."""
    whole, compound = start + end, f"{start}-{end}"
    if whole.isalpha() and whole.lower() in known:
        return whole
    is_number = not whole.isalpha() or re.search(r"(?i)(?:wen|hir|for|fif|six|ven|igh|ine)ty$", start)
    return compound if is_number or not end.islower() or compound.lower() in known else whole
