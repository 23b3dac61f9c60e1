"""Which of the lines that open with a time are the stamps of updates, and which date the whole page."""

from dataclasses import dataclass, replace
from itertools import pairwise

from hitherto.readers.cues import cue, pattern
from hitherto.readers.layout.lines import Line
from hitherto.readers.stamps.grammar import Heading, ends_sentence
from hitherto.readers.stamps.stamp import Label, Stamp

_LIVE = pattern(rf"\b{cue('live')}\b")
_TIMELINE = pattern(rf"\b{cue('timeline')}\b")
_PAGE_LABELS = {Label.PUBLISHED, Label.MODIFIED, Label.UPDATED, Label.POSTED}
_TOP_LINES = 8
_LONGEST_HEADLINE = 140
_DAY = 24 * 60


@dataclass(frozen=True, slots=True)
class Mark:
    """A stamp, on one line or over several."""

    first: Line
    last: Line
    heading: Heading
    stamp: Stamp

    @property
    def firm(self) -> bool:
        """Whether it is a stamp by its own looks. "3:26" alone may be the length of a video."""
        return self.heading.announced or (self.heading.alone and not self.bare)

    @property
    def bare(self) -> bool:
        stamp = self.stamp
        return not (stamp.meridiem or stamp.zone or stamp.names_day or stamp.ago is not None)

    @property
    def headline(self) -> bool:
        return len(self.last.words) <= _LONGEST_HEADLINE and not ends_sentence(self.last.words)


def find_marks(lines: list[Line], title: str) -> tuple[list[Mark], list[Stamp]]:
    """The stamps of updates, none for an article, and the stamps of the page."""
    marks = _join_twins(
        [Mark(line, line, line.heading, line.heading.stamp) for line in lines if line.heading]
    )
    page, marks = _take_page_stamps(marks, lines)
    marks = _without_edit_marks(_under_day_headings(marks), lines)
    firm = [mark for mark in marks if mark.firm]
    if len(firm) > 1 and 3 * len(firm) >= len(marks):
        return _in_house_style(marks), page
    if marks and (firm or len(marks) > 1) and any(line.original is not None for line in lines):
        return marks, page
    if len(marks) > 1 and _reads_as_blog(marks, lines, title):
        return marks, page
    if len(firm) == 1:
        only = firm[0].stamp
        if firm[0].headline and only.label in _PAGE_LABELS and (only.year or only.label is not Label.UPDATED):
            return [], [*page, only]  # "Posted 4 March 2031, 9 a.m. | Harbour desk"
        above = lines[: firm[0].first.number]
        if sum(line.prose for line in above) < 2 or _LIVE.search(_preamble(title, above)):
            return firm, page
        if only.label:
            # An article with one added note is, as a whole, no older than the note.
            page.append(replace(only, label=Label.MODIFIED))
    return [], page


def _preamble(title: str, above: list[Line]) -> str:
    return " ".join([title, *(line.words for line in above)])


def _adjacent(above: Mark, below: Mark) -> bool:
    return above.heading.alone and below.first.number == above.last.number + 1


def _join_twins(marks: list[Mark]) -> list[Mark]:
    """Make one stamp of "4m ago" over "12.50 BST", and of "2.55pm BST" over "14:55"."""
    joined: list[Mark] = []
    for mark in marks:
        if joined and _adjacent(above := joined[-1], mark) and not mark.stamp.label:
            pair = (above.stamp, mark.stamp)
            aged = [stamp for stamp in pair if stamp.ago is not None and stamp.clock is None]
            clocked = [stamp for stamp in pair if stamp.clock is not None]
            respelled = above.stamp.clock == mark.stamp.clock and mark.bare and not above.bare
            if clocked and (aged or respelled) and above.first is above.last:
                stamp = replace(clocked[0], ago=aged[0].ago) if aged else clocked[0]
                joined[-1] = Mark(above.first, mark.last, mark.heading, stamp)
                continue
        joined.append(mark)
    return joined


def _timed(mark: Mark) -> bool:
    return mark.stamp.clock is not None or mark.stamp.ago is not None


def _take_page_stamps(marks: list[Mark], lines: list[Line]) -> tuple[list[Stamp], list[Mark]]:
    """Split off the lines at the top that date the page. They differ in form from the stamps below."""
    has_original = any(line.original is not None for line in lines)
    taken = 0
    for mark in marks[:2]:
        stamp, later = mark.stamp, marks[taken + 1 :]
        if not mark.heading.alone or not (stamp.label in _PAGE_LABELS or (stamp.year and not stamp.label)):
            break
        if not _timed(mark):
            dates_page = mark.first.number < _TOP_LINES and all(_timed(m) or m.stamp.label for m in later)
        elif stamp.label in {Label.PUBLISHED, Label.MODIFIED}:
            dates_page = all(other.stamp.label is not stamp.label for other in later)
        elif stamp.label:
            labelled = any(other.stamp.label and not _adjacent(mark, other) for other in later[:2])
            dates_page = not labelled and not has_original
        else:
            dates_page = (
                all(_adjacent(mark, m) and m.stamp.label for m in later if m.firm) and not has_original
            )
        if not dates_page:
            break
        taken += 1
    return [mark.stamp for mark in marks[:taken]], marks[taken:]


def _under_day_headings(marks: list[Mark]) -> list[Mark]:
    """A day alone on the line above a stamp is the day of the stamps below it."""
    headings = {n for n, pair in enumerate(pairwise(marks)) if not _timed(pair[0]) and _adjacent(*pair)}
    timed: list[Mark] = []
    day = None
    for n, mark in enumerate(marks):
        if n in headings:
            day = mark.stamp
        elif _timed(mark):
            if day and not mark.stamp.names_day:
                dated = replace(mark.stamp, weekday=day.weekday, month_day=day.month_day, year=day.year)
                mark = replace(mark, stamp=replace(dated, either_order=day.either_order))
            if len(headings) == 1:
                day = None  # one heading does not promise another at midnight
            timed.append(replace(mark, first=marks[n - 1].first) if n - 1 in headings else mark)
    return timed


def _without_edit_marks(marks: list[Mark], lines: list[Line]) -> list[Mark]:
    """Among stamps with no label, "Updated at 12.08 BST" at the foot of an entry starts no new one."""
    if 2 * sum(not mark.stamp.label for mark in marks) < len(marks):
        return marks

    def edit_mark(mark: Mark) -> bool:
        below = lines[mark.last.number + 1 : mark.last.number + 2]
        at_foot = all(line.heading or line.rule for line in below)
        return mark.stamp.label in {Label.UPDATED, Label.MODIFIED} and mark.heading.alone and at_foot

    return [mark for mark in marks if not edit_mark(mark)]


def _minutes_between(earlier: Mark, later: Mark) -> int:
    a, b = earlier.stamp.clock, later.stamp.clock
    return 0 if a is None or b is None else ((b.hour - a.hour) * 60 + b.minute - a.minute) % _DAY


def runs_forward(marks: list[Mark]) -> bool:
    steps = [_minutes_between(*pair) for pair in pairwise(marks)]
    return 2 * sum(0 < step < _DAY / 2 for step in steps) > len(steps)


def _in_house_style(marks: list[Mark]) -> list[Mark]:
    """Among firm stamps, a doubtful one counts only if it heads something and falls in its place in time."""
    forward = runs_forward([mark for mark in marks if mark.firm])
    ordered = marks if forward else marks[::-1]
    next_firm: list[Mark | None] = [None]
    for mark in reversed(ordered[1:]):
        next_firm.append(mark if mark.firm else next_firm[-1])
    kept: list[Mark] = []
    for mark, after in zip(ordered, reversed(next_firm), strict=True):
        path = [*kept[-1:], mark, *([after] if after else [])]
        detour = sum(_minutes_between(*pair) for pair in pairwise(path))
        if mark.firm or ((mark.headline or mark.stamp.zone) and detour < _DAY / 2):
            kept.append(mark)
    return kept if forward else kept[::-1]


def _reads_as_blog(marks: list[Mark], lines: list[Line], title: str) -> bool:
    """Tell a blog whose stamps share a line with their words from an article that lists some times."""
    above = lines[: marks[0].first.number]
    preamble = _preamble(title, above)
    if _LIVE.search(preamble):
        return True
    forward = runs_forward(marks)
    if forward and _TIMELINE.search(preamble):
        return False
    plain = all(not mark.bare and (mark.headline or mark.heading.punctuated) for mark in marks)
    lead = sum(line.prose for line in above)
    if (
        len(marks) < 3
        and not plain
        and (lead > 1 or all(mark.bare and not mark.heading.alone for mark in marks))
    ):
        return False
    listed = all(below.first.number == mark.last.number + 1 for mark, below in pairwise(marks))
    around = lead + sum(line.prose for line in lines[marks[-1].last.number + 1 :])
    return not (listed and around > (1 if forward else len(marks)))


def opens_with_first_post(marks: list[Mark]) -> bool:
    """Whether notes labelled "Update" were added one below the other, under a post that had no stamp."""
    return (
        all(mark.stamp.label for mark in marks)
        and marks[0].stamp.label is not Label.POSTED
        and runs_forward(marks)
    )
