"""The lines of a text, each with what it opens with."""

import re
from dataclasses import dataclass

from hitherto.readers.cues import cue, pattern
from hitherto.readers.stamps.grammar import REACH, TAIL, Heading, ends_sentence, read_heading
from hitherto.readers.stamps.invisible import MARKS

_LINE = re.compile(rf"[^\s{MARKS}][^\r\n\u2028\u2029]*")
_RULE = re.compile(r"[-_*=—–~\s]{1,200}")
_ORIGINAL = pattern(rf"[-—–*\s]{{0,9}}[\[(]?{cue('original')}[\])*]*\s*(?:[:.…—–]+|-+\s|(?<=\])|$)[\])*]*\s*")
_UNFINISHED = re.compile(rf"(?:\b{cue('connective')}|,)$")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    """Among the lines that are not blank."""
    start: int
    words: str
    heading: Heading | None
    original: int | None
    """The length of an "Original post" label that opens it."""

    @property
    def end(self) -> int:
        return self.start + len(self.words)

    @property
    def rule(self) -> bool:
        return bool(_RULE.fullmatch(self.words))

    @property
    def prose(self) -> bool:
        return ends_sentence(self.words) and self.heading is None


def unfinished(words: str) -> bool:
    tail = words[-TAIL:]
    return bool(_UNFINISHED.search(tail.lower() if tail.isupper() else tail))


def split_lines(text: str, start: int) -> list[Line]:
    lines: list[Line] = []
    has_case = not (text.islower() or text.isupper())
    for number, match in enumerate(_LINE.finditer(text, start)):
        words = match[0].rstrip()
        heading = read_heading(words, has_case=has_case)
        if heading and lines and not heading.announced:
            above = lines[-1]
            in_lower_case = has_case and words[heading.length :][:1].islower() and not heading.punctuated
            is_open = unfinished(above.words) or (in_lower_case and above.words[-1].isalnum())
            if is_open and text.count("\n", above.end, match.start()) < 2:
                heading = None  # a wrapped sentence: "... began at / 4 p.m. Wednesday."
        label = None if heading else _ORIGINAL.match(words[:REACH])
        lines.append(Line(number, match.start(), words, heading, label.end() if label else None))
    return lines
