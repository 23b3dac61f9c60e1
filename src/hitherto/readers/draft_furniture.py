"""The words of a draft that are about the piece and not the story: bylines, datelines, captions and notes."""

import re
from collections.abc import Iterator

from hitherto.model.documents import Span
from hitherto.readers.stamps.grammar import REACH, read_stamp

_TOP_LINES = 8
_LONGEST_CAPTION = 320

_NAME = r"(?:[A-ZÀ-Þ][\w.'’-]*|(?:al|bin|da|de|del|der|di|du|el|la|le|van|von)\b-?)"
_NAMES = rf"{_NAME}(?:(?:,? (?:and|in|at|for|&) |, | ?/ ?| )(?:the )?{_NAME}){{0,24}}+"
_TIME = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|noon|midnight|dawn|then|now|christmas)\b"
_ROLE = r"(?:reporter|writer|correspondent|editor|staff|contributor|columnist|bureau|desk)s?\b"
_WORK = r"(?:(?:additional )?report(?:ing|ed)|writ(?:ing|ten)|edit(?:ing|ed)|words|story|text|compiled)"
_PICTURE = r"(?:(?:file |ap )?photo(?:graph)?|picture|image|illustration|graphic|video|map)s?"
_CREDIT = (
    rf"(?i:(?:{_PICTURE}(?: credits?)?|credits?)(?: ?[:/] ?| by | courtesy(?: of)? )|© ?)(?:the )?"
    rf"{_NAMES}(?: via {_NAMES})?"
)
_AGENCY = r"(?:Getty(?: Images)?|Reuters|REUTERS|AFP|AP|EPA|PA)"
_AGENCY_CREDIT = rf"{_NAME}(?: {_NAME}){{1,3}} ?/ ?{_AGENCY}(?:/{_AGENCY}| via {_AGENCY})?"
_BYLINES = (
    rf"(?i:(?:{_WORK} )?by:?|byline:|authors?:) (?!(?i:{_TIME}))(?=\S+ \S|(?i:{_ROLE})){_NAMES}"
    rf"(?:,? (?:[\w-]+ ){{0,3}}(?i:{_ROLE})(?: (?:in|at|for) {_NAMES})?)?\.?(?: ?[|·•].{{0,80}})?",
    rf"\((?i:{_WORK}) by [^()]{{1,400}}\)",
    rf"{_NAME}(?: {_NAME}){{1,2}}, (?!an? |the )(?:\w+ ){{0,2}}(?i:{_ROLE})",
    r"[^.]{1,200} contributed (?:to this (?:report|story|article)|reporting)(?: from [\w ,]+)?\.?",
)
_CAPTIONS = (
    r"[\[(]?(?i:(?:photo )?caption|cutline|pictured(?: \w+)?|fig(?:ure|\.) \d+)[:.] .*",
    rf"[\[(]?(?i:(?!video|map){_PICTURE}(?: \d+)?): .*",
    rf"[\[(]?(?:{_CREDIT}|{_AGENCY_CREDIT})[\])]?\.?",
)
_FOOTNOTE = re.compile(r"(\[\d{1,3}\]|\[\^[\w-]{1,30}\]|[⁰¹²³⁴-⁹]+|[†‡]+):? ?")
_FOR_THE_DESK = r"\W*(?:ENDS?|Ends|MORE|30)\W*|(?i:slug|word count): .*"
_WHOLE_LINE = re.compile("|".join((*_BYLINES, *_CAPTIONS, _FOR_THE_DESK)))
_ENDS_IN_CREDIT = re.compile(rf"(?<=[.!?|]) +[\[(]?(?:{_CREDIT}|{_AGENCY_CREDIT})[\])]?\.?$")
_STAMP_LABEL = re.compile(r"(?i)^(?:(?:first |last )?(?:published|updated|posted|filed)|date)(?: on| at)?:? ")
_PLACE = r"[A-ZÀ-Þ][A-ZÀ-Þ .'’/-]{2,40}(?:, [A-Z][\w. ]{1,24}){0,3}"
_DATELINE = re.compile(
    r"(?![A-Z]+ ?[—–][^.—–]{1,50}[—–] ?[a-z])"  # Not a subject and an aside.
    rf"(?:{_PLACE}|[A-Z][\w .,'’/-]{{2,60}}(?= \([A-Z][\w .]{{1,24}}\)))(?: \([A-Z][\w .]{{1,24}}\))?"
    r"(?: ?(?:[—–]|--) ?| - )(?=[\"“‘']?[A-Z\d])"
)
_TOP_LABEL = re.compile(
    r"(?i:headline|hed|title|sub-?head(?:ing|line)?|dek|standfirst): "
    rf"|(?![^:]*(?:POLICE|SOURCE|REPORT|OFFICIAL|CLAIM)){_PLACE}"
    r"(?: \([A-Z][\w .]{1,24}\))?: (?=[A-Z\d]\S* [a-z])"
    r"|[A-Z][a-z]+(?: [A-Z][a-z]+)?, [A-Z][a-z]{2,8}\.? \d\d?(?:, \d{4})?(?: ?[—–] ?| --? |: )"
)
_NOTE_MARK = re.compile(
    r"""[ ]?\[(?:\^[\w-]{1,30}|(?:note[ ]|n[ ]?)?\d{1,3}(?:[,–-][ ]?\d{1,3}){0,9}|citation[ ]needed)\]
    | (?<=[^\s"“‘(])\[(?:[a-z]|[ivx]{1,4})\](?!\w)
    | (?<=\S)(?<![⁰¹²³⁴-⁹⁻])(?:⁽?[⁰¹²³⁴-⁹]++(?:,[⁰¹²³⁴-⁹]++)*⁾?(?![/⁄])|[†‡]+)""",
    re.VERBOSE,
)
_TAKES_POWER = re.compile(r"(?:(?<![A-Za-z])(?:[kcm]?m|ft|mi|yd)|[x×] ?10)$")
_NOTES_HEADING = re.compile(r"(?i)(?:(?:foot|end)?notes|references|sources):?")
_NUMBERED = re.compile(r"\s*(?:\d{1,3}[.)]|[-+*•^]) ")


def as_caption(words: str) -> str:
    """A line that keeps what a file's own styles or tags said of it."""
    return f"[Caption: {words}]"


def stands_alone(line: str) -> bool:
    """Whether a line is all furniture, so that it is no part of the paragraph next to it."""
    words = line.strip(" *_\r")
    if _WHOLE_LINE.fullmatch(words) or (len(words) <= _LONGEST_CAPTION and _ENDS_IN_CREDIT.search(words)):
        return True
    return len(words) <= REACH and read_stamp(_STAMP_LABEL.sub("", words)) is not None


def furniture(text: str, typed: list[str]) -> Iterator[Span]:
    """In a text without markup. `typed` has each of its lines as it was written."""
    at, seen, in_notes, above = 0, 0, False, ""
    for line, written in zip(text.split("\n"), typed, strict=True):
        words = line.strip()
        start = at + len(line) - len(line.lstrip())
        at += len(line) + 1
        is_under_picture = above.startswith("![") and bool(re.fullmatch(r"([*_])[^*_]+\1", written.strip()))
        above = written.strip() or above
        if not words:
            continue
        seen += 1
        in_notes = bool(_NOTES_HEADING.fullmatch(words) or (in_notes and _NUMBERED.match(written)))
        number = _FOOTNOTE.match(words)
        # A number that nothing above refers to only numbers a paragraph.
        is_note = number is not None and text.find(number[1], 0, start) >= 0
        if in_notes or is_note or is_under_picture or stands_alone(words):
            yield start, start + len(words)
            continue
        if opening := number or _DATELINE.match(words) or (seen <= _TOP_LINES and _TOP_LABEL.match(words)):
            yield start, start + opening.end()
        for mark in _NOTE_MARK.finditer(words):
            if _is_note_mark(mark):
                yield start + mark.start(), start + mark.end()


def _is_note_mark(mark: re.Match[str]) -> bool:
    """Not the power of "40 km²", nor a number that an editor has put into a quotation."""
    before = mark.string[: mark.start()]
    if mark[0].startswith(" "):
        is_quoted = before.count("“") > before.count("”") or before.count('"') % 2
        return not (is_quoted and before[-1:].isalpha())
    return mark[0].startswith("[") or not _TAKES_POWER.search(before[-10:])
