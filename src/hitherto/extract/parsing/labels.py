"""Words that only name a speaker: "IDA ROE, MAYOR:" in a transcript, or "— Ida Roe" after a quotation."""

import re

from hitherto.extract.cues.lexicon import words

_NAME = r"[A-Z][\w.'-]*(?: (?:[A-Z][\w.'-]*|de|van|von|al|bin)){0,4}"
_ROLE = r"(?:, [^:\"“”]{2,70}| \([^()]{1,70}\))"
_BEFORE = re.compile(
    rf" *(?:>> ?)?(?P<name>Un\w+ed speaker|{_NAME}){_ROLE}{{0,2}}:(?= +[\"“']?[A-Z0-9].*[.?!…][\"”')]* *$)"
)
_AFTER = re.compile(rf"(?<=[\"”']) *(?=(?:[—–―]|--?) ?{_NAME}(?:,[^\"“”]{{2,90}})?\.? *$)")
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


def as_a_name(label: str) -> str:
    """The parser finds no name in capitals."""
    return re.sub(r"[A-Z]{2,}", lambda word: word[0].title(), label)
