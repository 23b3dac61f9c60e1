"""The agencies that a report names as its makers. A photograph's credit or a citation is no such naming."""

import re
from dataclasses import dataclass

from hitherto.model.documents import Document
from hitherto.model.newsrooms import agencies, agency_called

_CALLED = {name.casefold(): each.name for each in agencies() for name in (*each.names, *each.marks)}
_FORMS = {form for each in agencies() for name in (*each.names, *each.marks) for form in (name, name.upper())}
_NAME = "|".join(map(re.escape, sorted(_FORMS, key=lambda each: (-len(each), each))))
_AGENCY = rf"(?:(?i:the) )?(?<![\w@])(?P<agency>{_NAME})(?!\w)"
_PERSON = r"[A-Z][\w.'’-]*(?: [A-Z][\w.'’-]*){1,3}"
_PEOPLE = rf"{_PERSON}(?:(?:,| (?i:and)| &) {_PERSON}){{0,4}}"
_STAFF = r"(?:[A-Za-z]+ ){0,2}(?i:writers?|reporters?|correspondents?|journalists?|staff)"
_PLACE = r"(?:[A-Z\d][\w.'’/-]*,? |(?:de|del|el|al|es|la|on|upon|of|and) ){0,9}"

_ANY_AGENCY = re.compile(_AGENCY)
_DATELINE = re.compile(
    rf"(?:[A-Z][A-Z.'’-]+[ ,]{_PLACE}|(?={_PLACE}\([^()]+\) ?[-—–:]){_PLACE}|)\({_AGENCY}\)(?! ?[,.;]| [a-z])"
)
_BYLINE = re.compile(
    rf"(?:(?:(?i:by):? )?{_PEOPLE}(?:, | [-—–|/] | ?\(| )|(?i:by):? )?{_AGENCY}(?: {_STAFF})?\)?"
)
_SIGNATURES = (
    re.compile(
        rf"(?:^|(?<=\. ))\W*(?:(?i:copyright|\(c\))|©)[ ©]*\d{{4}},? (?:by )?{_AGENCY}(?![/,] ?\w| Photo)"
    ),
    re.compile(rf"^\W*(?:(?i:copyright)|©)[ ©]*{_AGENCY}\W+(?i:all rights reserved)"),
    re.compile(rf"^\W*{_AGENCY} {_STAFF} [A-Z].{{0,400}}\bcontributed\b"),
)
_SIGN_OFF = re.compile(rf"(?:^(?i:source): |(?:^|[.”\"] )[-—–]+ ?|^\(?){_AGENCY}\)?\.?$")
_CONTRIBUTED = re.compile(
    r"\bcontributed(?: reporting| to (?:this|the) (?:report|story|article)|\W*$)|^\W*contributing:"
    r"|\b(?:with|includes?|contains?) (?:files|inputs?|material|reporting|information) (?:from|by)\b"
    r"|\b(?:material|information) from\b.{0,80}\b(?:was|is) (?:used|included)|\badditional reporting by\b"
    r"|^\W*with [^.]{2,40}\W*$",
    re.IGNORECASE,
)
_LINE = re.compile(r"\S[^\n]*")
TOP_LINES, LONGEST_BYLINE, LONGEST_NOTE = 4, 120, 600


@dataclass(frozen=True, slots=True)
class Credits:
    agency: str | None
    """That whose report it is."""
    start: int
    """Where in its words the agency's begin: an outlet may put its own above the dateline."""
    contributors: tuple[str, ...]
    """Those that had some part in it."""


def credits_of(document: Document, words: str) -> Credits:
    """By its outlet, its author, and the datelines, bylines and closing notes in an update's words."""
    lines = [(each.start(), " ".join(each[0].split())) for each in _LINE.finditer(words)]
    naming = [(place, at, line) for place, (at, line) in enumerate(lines) if _ANY_AGENCY.search(line)]
    author = " ".join((document.author or "").split())[:LONGEST_BYLINE]
    bylines = [author] + [
        line for place, _, line in naming if place < TOP_LINES and len(line) <= LONGEST_BYLINE
    ]
    notes = [line[-LONGEST_NOTE:] for *_, line in naming]
    signed = [
        *(_BYLINE.fullmatch(line) for line in bylines if line == author or _is_a_byline(line)),
        *(pattern.search(line) for line in notes for pattern in _SIGNATURES),
        *(_SIGN_OFF.search(line[-LONGEST_NOTE:]) for _, line in lines[-1:]),
    ]
    own = agency_called(document.publisher)
    makers = [
        *((_named(found), at) for _, at, line in naming if (found := _DATELINE.match(line))),
        *((_named(found), 0) for found in signed if found),
        *([(own.name, 0)] if own else []),
    ]
    helped = [
        author,
        *(e for e in bylines if e.casefold().startswith("by ")),
        *filter(_CONTRIBUTED.search, notes),
    ]
    contributors = tuple(dict.fromkeys(_named(e) for line in helped for e in _ANY_AGENCY.finditer(line)))
    agency = makers[0][0] if makers else None
    return Credits(agency, min((at for name, at in makers if name == agency), default=0), contributors)


def _is_a_byline(line: str) -> bool:
    """Without "By", a name before an agency's is as often a photographer's, or the end of a headline."""
    return line.casefold().startswith("by") or _ANY_AGENCY.fullmatch(line) is not None


def _named(found: re.Match[str]) -> str:
    return _CALLED[found["agency"].casefold()]
