"""Find the title, the updates and the dates in text that has no markup.

A stamp opens a line. Its parts (clock, zone, weekday, date) come in any order, alone or before a headline:

- Clock: `9:50 p.m.` `6 a.m.` `20:42` `2.55pm` `noon`.
- With a zone or a day: `11:48 a.m. EST` `9.10 am (BST)` `4:00 p.m. Thursday` `Sept. 25, 2030, 5:43 p.m.`.
- With a label: `Update at 3:53 p.m. ET. Headline` `[Posted 12:45 a.m.]` `[Correction at 1:36 p.m.]`.
- Machine forms: `2031-03-04T20:42:30+01:00` `Tue, 04 Mar 2031 20:42:30 GMT`.
- Age: `22m ago`. It gives a time only beside a clock, or where `captured` is given.

A day alone on the line above a stamp dates the stamps below it. A sentence that starts with a time is no
stamp, and an article that lists a few times stays an article. Readers' comments below it, known by a stamp
with "Reply" or "Report abuse", are left out with a warning.

The parts of a live blog:

- `update`: A stamp and the words below it, if any. Its time: The stamp's.
- `original`: The words after a label such as "Original post:". Also an unstamped post below a lone rule at
  the foot of a newest-first blog, or two or more paragraphs above "Update" notes that run oldest first. Its
  time: Just before the first stamp.
- `frame`: The title, and whatever else stands above the first stamp. Its time: None: it may have been
  rewritten, so it is in no as-of view.
"""

import re
from itertools import pairwise

from hitherto.model.documents import UpdateKind
from hitherto.readers.cues import cue, pattern
from hitherto.readers.layout.bylines import read_byline
from hitherto.readers.layout.lines import Line, split_lines, unfinished
from hitherto.readers.layout.marks import Mark, find_marks, opens_with_first_post, runs_forward
from hitherto.readers.parsed_report import Entry, ParsedReport
from hitherto.readers.stamps import zones
from hitherto.readers.stamps.grammar import REACH, read_stamp
from hitherto.readers.stamps.stamp import Label, Stamp

_LONGEST_TITLE = 200
_SENTENCE_END = re.compile(r"(?<![A-Z]\.[A-Z])(?<![ap]\.m)(?<!\.\.)\.[\"'”’)]*$")
_ALL_TIMES = pattern(rf"\b{cue('all_times')}\s\(?({zones.ABBREVIATION}|{zones.WORD})\b")
_FOOTER = pattern(rf"\W{{0,3}}{cue('footer')}")
_COMMENT = re.compile(
    rf"[ |·•]*(?:(?<=[|·•] ){cue('comment')}\b|{cue('comment')} *$)", re.IGNORECASE | re.MULTILINE
)
_DATELINE = re.compile(
    r"[^\d,]{2,40},(?:[^\d,]{2,30},)?\s([^()—–]{5,30}?)\s?(?:\([^()]{2,30}\)\s?[-—–:]|[—–]|\s-+\s)"
)
"""As in "TARN, Norway, March 4 (Wire) - "."""
_DATELINE_LINES = 4
_EDITED = {Label.MODIFIED, Label.UPDATED}


def under_title(title: str | None, text: str) -> str:
    """A title comes first in the text, so that it can be cited."""
    if not title or text.partition("\n")[0].rstrip() == title:
        return text
    return f"{title}\n\n{text}"


def lay_out(text: str, title: str | None = None, *, find_title: bool = False) -> ParsedReport:
    """A parsed report of a text. A title that is given must already stand at its start."""
    lines = split_lines(text, len(title or ""))
    marks, page = find_marks(lines, title or "")
    article_end = _end_above_comments(text, lines, marks)
    marks = [] if article_end else marks
    article = Entry(UpdateKind.ARTICLE, 0, 0, article_end or len(text))
    entries = _blog_entries(text, lines, marks, titled=bool(title)) if marks else [article]
    if find_title and not title and lines and (not marks or entries[0].kind is UpdateKind.FRAME):
        title = _title(lines)
    page += _byline_stamps(lines[: min([_DATELINE_LINES, *(mark.first.number for mark in marks[:1])])])
    if not marks:
        page += filter(None, map(_wire_dateline, lines[:_DATELINE_LINES]))
    return ParsedReport(
        text,
        tuple(entries),
        title,
        dateline=next((stamp for stamp in page if stamp.label not in _EDITED), None),
        modified=next((stamp for stamp in page if stamp.label in _EDITED), None),
        zone=declared_zone(text[: marks[0].first.start]) if marks else None,
        doubts=("the readers' comments below it are left out",) if article_end else (),
    )


def declared_zone(text: str) -> zones.Zone | None:
    declared = _ALL_TIMES.search(text)
    return zones.named_zone(declared[1]) if declared else None


def _end_above_comments(text: str, lines: list[Line], marks: list[Mark]) -> int:
    """Where the article ends, if the stamps are those of readers' comments; else 0."""
    comments = [
        each for each in lines if each.heading and _COMMENT.match(text, each.start + each.heading.length)
    ]
    if 2 * len(comments) <= len(marks):
        return 0
    return _end_of_words(lines[: min(each.number for each in (comments[0], *(m.first for m in marks)))])


def _byline_stamps(lines: list[Line]) -> list[Stamp]:
    bylines = [byline for line in lines if (byline := read_byline(line.words)) and byline.signed]
    return [stamp for byline in bylines for stamp in byline.stamps if stamp.day]


def _wire_dateline(line: Line) -> Stamp | None:
    found = _DATELINE.match(line.words[:REACH])
    # The place is in capitals, unlike the start of a sentence that has a date before a dash.
    stamp = read_stamp(found[1]) if found and line.words.partition(",")[0].isupper() else None
    return stamp if stamp and stamp.month_day else None


def _title(lines: list[Line]) -> str | None:
    first = lines[0]
    if len(first.words) > _LONGEST_TITLE or first.rule or (first.heading and first.heading.alone):
        return None
    return None if _SENTENCE_END.search(first.words) or unfinished(first.words) else first.words


def _blog_entries(text: str, lines: list[Line], marks: list[Mark], *, titled: bool) -> list[Entry]:
    # For each line that opens an entry: where its label or stamp ends, and the stamp.
    openings: dict[int, tuple[int, Stamp | None]] = {
        line.number: (line.start + line.original, None) for line in lines if line.original is not None
    }
    if not openings and (post := _unlabelled_first_post(lines, marks, titled=titled)):
        openings[post.number] = (post.start, None)
    openings |= {mark.first.number: (mark.last.start + mark.heading.length, mark.stamp) for mark in marks}

    entries = []
    numbers = sorted(openings)
    if frame := text[: _end_of_words(lines[: numbers[0]]) or lines[0].start].rstrip():
        entries.append(Entry(UpdateKind.FRAME, 0, 0, len(frame)))
    for number, following in pairwise([*numbers, len(lines)]):
        after_stamp, stamp = openings[number]
        end = max(_end_of_words(lines[number:following]), after_stamp)
        body = end - len(text[after_stamp:end].lstrip())
        if stamp or body < end:
            kind = UpdateKind.UPDATE if stamp else UpdateKind.ORIGINAL
            entries.append(Entry(kind, lines[number].start, body, end, stamp))
    return entries


def _end_of_words(lines: list[Line]) -> int:
    """Rules and edit marks at the foot of an entry are not among its words."""
    if len(lines) > 2 and lines[-1].heading is None:
        split = read_stamp(f"{lines[-2].words} {lines[-1].words}")  # "Updated" over "at 2.52pm BST"
        if split and split.label in _EDITED:
            lines = lines[:-2]
    for line in reversed(lines):
        edit_mark = line.heading and line.heading.alone and line.heading.stamp.label in _EDITED
        if not line.rule and not edit_mark:
            return line.end
    return 0


def _unlabelled_first_post(lines: list[Line], marks: list[Mark], *, titled: bool) -> Line | None:
    first, last = marks[0].first.number, marks[-1].last.number
    if opens_with_first_post(marks):
        above = lines[0 if titled or not _title(lines) else 1 : first]
        # One paragraph may be a standfirst, which can give away the ending.
        return above[0] if sum(line.prose for line in above) > 1 else None
    if len(marks) < 2 or runs_forward(marks) or any(line.rule for line in lines[first:last]):
        return None
    for rule, below in pairwise(lines[last:]):
        if rule.rule:
            return below if below.prose and not _FOOTER.match(below.words) else None
    return None
