"""What each line of a copied page looks like, and whether a text is such a page at all."""

import re
from dataclasses import dataclass
from itertools import groupby

from hitherto.readers.cues import pattern, table
from hitherto.readers.layout.bylines import Byline, read_byline
from hitherto.readers.stamps.grammar import Heading, ends_sentence, read_heading
from hitherto.readers.stamps.invisible import visible


def listed(name: str) -> str:
    return "(?:" + "|".join(table("copied")[name]) + ")"


def _of_pages(name: str) -> str:
    return "(?:" + "|".join(table("html")["words"][name]) + ")"


_CONTROL = pattern(rf"{listed('controls')}(?:, opens new tab)?")
_UNTYPED = pattern(listed("untyped"))
_SECTION = pattern(listed("sections"))
_BUTTON = pattern(rf"{listed('buttons')}|{_of_pages('furniture')}|{_of_pages('pointer')} ?:.*")
_ELSEWHERE = pattern(
    rf"(?:{_of_pages('pointer')}|{_of_pages('other_stories')}|editor['’]?s['’]? (?:choice|picks)):?"
)
_HIGHLIGHTS = pattern(listed("highlights"))
_SPOKEN_HINT = re.compile(r", opens (?:in a )?new (?:tab|window)")
"""Words after a link that are meant only for a screen reader."""
_APPEAL = pattern(listed("appeals"))
_CREDIT = pattern(listed("credit"))
_GLUED_STAMP = re.compile(
    r"^((?:\d+ \w+ ago ?\d\d:\d\d ?|\d\d:\d\d(?=[A-Z][a-z]|KEY)))(?:KEY EVENT|(?:[A-Z][\w'’-]+ ?){2,3})$"
)
"""A post's stamp, run together with its writer's name or a badge."""
_LONGEST_CUE = 400
_FEWEST_IN_PROSE = 6
_FEWEST_CONTROLS, _ENOUGH_SIGNS, _ENOUGH_IN_ONE_PLACE = 2, 4, 8


@dataclass(frozen=True, slots=True)
class Look:
    words: str
    length: int
    """In words."""
    terms: frozenset[str]
    heading: Heading | None
    byline: Byline | None
    finished: bool
    button: bool
    elsewhere: bool
    """True for a heading above other stories."""
    highlights: bool
    appeal: bool
    credit: bool

    @property
    def prose(self) -> bool:
        return self.finished and self.length >= _FEWEST_IN_PROSE and not (self.button or self.stamp)

    @property
    def dated(self) -> bool:
        return bool(self.byline and any(stamp.month_day for stamp in self.byline.stamps))

    @property
    def stamp(self) -> bool:
        return bool(self.heading and self.heading.alone)


def looks_of(text: str) -> list[Look]:
    """One for each line that is not blank."""
    return [_look(_GLUED_STAMP.sub(r"\1", line).strip()) for line in _lines(text)]


def is_copied_page(text: str) -> bool:
    """Whether a site's own controls stand around its sentences. A few in one place may be somebody's list."""
    lines = _lines(text)
    short = {line.lower() for line in lines if len(line) <= _LONGEST_CUE}
    controls = sum(bool(_CONTROL.fullmatch(line)) for line in short)
    sections = sum(bool(_SECTION.fullmatch(line)) for line in short)
    signs = controls + sections / 2
    if controls < _FEWEST_CONTROLS or signs < _ENOUGH_SIGNS:
        return False
    places = sum(
        any(line.lower() in short and _CONTROL.fullmatch(line) for line in group)
        for _, group in groupby(lines, ends_sentence)
    )
    return places > 1 or signs >= _ENOUGH_IN_ONE_PLACE or any(map(_UNTYPED.fullmatch, short))


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if visible(line).strip()]


def _look(line: str) -> Look:
    cue = " ".join(line.split()) if len(line) <= _LONGEST_CUE else ""
    length = len(line.split())
    return Look(
        _SPOKEN_HINT.sub("", line) if ends_sentence(line) else line,
        length,
        frozenset(word[:6] for word in re.findall(r"[^\W\d_]{4,}", line.lower())),
        read_heading(line),
        read_byline(line),
        finished=(ends_sentence(line) and not line.endswith("...")) or line.endswith(":"),
        button=bool(_BUTTON.fullmatch(cue) or _CONTROL.fullmatch(cue)),
        elsewhere=bool(_ELSEWHERE.fullmatch(cue)),
        highlights=bool(_HIGHLIGHTS.fullmatch(cue)),
        appeal=bool(_APPEAL.search(cue)),
        credit=bool(_CREDIT.search(cue)),
    )
