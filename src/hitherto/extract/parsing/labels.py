"""Words that only name a speaker: "IDA ROE, MAYOR:" in a transcript, or "— Ida Roe" after a quotation."""

import re

from hitherto.extract.cues.lexicon import words
from hitherto.model.documents import Span

_NAME = r"[A-Z][\w.'-]*(?: (?:[A-Z][\w.'-]*|de|van|von|al|bin)){0,4}"
_ROLE = r"(?:, [^:\"“”]{2,70}| \([^()]{1,70}\)| \| [^:\"“”]{2,70})"
SCREEN_NAME = r"[a-z]+[._][a-z][\w.@-]+|iPhone|iPad"
"""A screen name such as "ida.roe"."""
_SPEAKER = rf"Un\w+ed speaker|{SCREEN_NAME}|{_NAME}(?:(?:’s)? i(?:Phone|Pad))?"
_BEFORE = re.compile(
    rf" *(?:>> ?)?(?P<name>{_SPEAKER}){_ROLE}{{0,2}}:(?= +[\"“']?[A-Z0-9].*[.?!…][\"”')]* *$)"
)
_AFTER = re.compile(rf"(?<=[\"”']) *(?=(?:[—–―]|--?) ?{_NAME}(?:,[^\"“”]{{2,90}})?\.? *$)")
_DASH = r"(?:[—–―]|(?<!\S)--?)"
_ACCOUNT = r"(?:[^—–―()\s]| (?!- )){1,60}?(?: \([^()@]{1,30}\))?"
_HANDLE = r"\( ?@[\w.@-]{1,60} ?\)"
_DATE = r"(?=.*\d)(?:[A-Z][a-z]{2,8}|st|nd|rd|th|at|[ap]\.?m|[\dAPMTZ:/.,· -]){4,40}"
_POSTED = re.compile(rf"(?:{_DASH} ?|^ *)(?P<name>{_ACCOUNT}) ?{_HANDLE}(?P<date>{_DATE})? *$")
_SIGNED = re.compile(rf" *{_DASH} ?{_NAME}(?:,[^\"“”]{{2,90}})?\.? *$")
_LONGEST_CREDIT = 200


def speaker_before(paragraph: str) -> int:
    """Where the label ends, or 0."""
    found = _BEFORE.match(paragraph)
    if found is None or not words("not_speakers", "event_nouns").isdisjoint(found["name"].lower().split()):
        return 0
    is_a_clause = re.search(r"\b(?:said|says|told|tells|wrote|writes|added|adds|reports)\b", found[0])
    return 0 if is_a_clause or found["name"].lower() in words("officials") else found.end()


def speaker_after(paragraph: str) -> int | None:
    found = _AFTER.search(paragraph, max(0, len(paragraph) - _LONGEST_CREDIT))
    return found.end() if found else None


def signature(paragraph: str, *, is_set_off: bool) -> Span | None:
    """The dash and name that close a post or a block quotation, short of a post's handle and date."""
    near_end = max(0, len(paragraph) - _LONGEST_CREDIT)
    if posted := _posted(paragraph, near_end):
        return posted.start(), posted.end("name")
    signed = _SIGNED.search(paragraph, near_end) if is_set_off else None
    if signed and paragraph[: signed.start()].strip()[-1:] in '.?!…"”':
        return signed.span()
    return None


def _posted(paragraph: str, start: int) -> re.Match[str] | None:
    """The line under an embedded post: "— Ida Roe (@idaroe) May 3, 2031". It has a dash or a date."""
    if "@" not in paragraph[start:]:
        return None
    found = _POSTED.search(paragraph, start)
    if found is None or found[0].lstrip()[0] in "—–―-":
        return found
    return found if found["date"] and len(found["name"].split()) < 6 else None


def as_a_name(label: str) -> str:
    """The parser finds no name in capitals, or before a bar."""
    return re.sub(r"[A-Z]{2,}", lambda word: word[0].title(), label.replace("|", ","))
