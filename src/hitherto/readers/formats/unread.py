"""Warnings that a record has, or speaks of, much more text than was read from it."""

import re
from collections.abc import Iterator, Mapping

from hitherto.readers.formats.columns import plain_name
from hitherto.readers.stamps.grammar import ends_sentence

UNREAD_TEXT = "holds much more text than was read"

_NOT_THE_REPORT = re.compile(
    r"images?|multimedia|media|keywords|tags|topics|entities|(?:quoted|retweeted)status|user"
)
_TAG = re.compile(r"<[^<>]{0,2000}>")
_FEWEST_WORDS = 20
_SHORTEST_SENTENCE = 5


def unread_doubts(
    fields: Mapping[str, object], taken: set[str], text: str, *, has_body: bool
) -> Iterator[str]:
    """`taken` names the fields that were read in full. Beside a bare headline, any sentence is much."""
    most = max(_FEWEST_WORDS, 2 * len(text.split()))
    beside_headline = [] if has_body else unread_sentences(fields, taken, text)
    for name, value in fields.items():
        plain = plain_name(name)
        if plain == "wordcount" and re.fullmatch(r"[0-9]{1,7}", str(value)) and int(str(value)) > most:
            yield f"the article {UNREAD_TEXT}, by its word count. Give the article itself for the rest"
        elif name in beside_headline or (_is_unread(name, taken) and _prose_words(value) > most):
            yield f'"{name[:80]}" {UNREAD_TEXT}. If that is the report, give it as a string named "text"'


def unread_sentences(fields: Mapping[str, object], taken: set[str], text: str) -> list[str]:
    """The names of the other fields that hold prose. It may be the user's own, and so is not read."""
    return [
        name
        for name, value in fields.items()
        if isinstance(value, str) and _is_unread(name, taken) and _is_prose(value) and value not in text
    ]


def _is_unread(name: str, taken: set[str]) -> bool:
    return name not in taken and not _NOT_THE_REPORT.fullmatch(plain_name(name))


def _is_prose(value: str) -> bool:
    """Names, dates and labels have few words in lower case, and no full stop."""
    words = value.split(maxsplit=_FEWEST_WORDS)
    fewest = _SHORTEST_SENTENCE // 2 if ends_sentence(value) else _SHORTEST_SENTENCE - 1
    return sum(word.islower() for word in words) >= fewest


def _prose_words(value: object) -> int:
    count, pending = 0, [value]
    while pending:
        each = pending.pop()
        if isinstance(each, Mapping | list):
            pending += each.values() if isinstance(each, Mapping) else each
        elif isinstance(each, str) and (words := len(_TAG.sub(" ", each).split())) >= _SHORTEST_SENTENCE:
            count += words
    return count
