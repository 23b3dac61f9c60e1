"""Warnings that a record has, or speaks of, much more text than was read from it."""

import re
from collections.abc import Iterator, Mapping

from hitherto.readers.formats.columns import plain_name

UNREAD_TEXT = "holds much more text than was read"

_NOT_THE_REPORT = re.compile(
    r"images?|multimedia|media|keywords|tags|topics|entities|(?:quoted|retweeted)status|user"
)
_TAG = re.compile(r"<[^<>]{0,2000}>")
_FEWEST_WORDS = 20
_SHORTEST_SENTENCE = 5


def unread_doubts(fields: Mapping[str, object], taken: set[str], text: str) -> Iterator[str]:
    """`taken` names the fields that were read in full."""
    most = max(_FEWEST_WORDS, 2 * len(text.split()))
    for name, value in fields.items():
        plain = plain_name(name)
        if plain == "wordcount" and re.fullmatch(r"[0-9]{1,7}", str(value)) and int(str(value)) > most:
            yield f"the article {UNREAD_TEXT}, by its word count. Give the article itself for the rest"
        elif name not in taken and not _NOT_THE_REPORT.fullmatch(plain) and _prose_words(value) > most:
            yield f'"{name[:80]}" {UNREAD_TEXT}. If that is the report, give it as a string named "text"'


def _prose_words(value: object) -> int:
    count, pending = 0, [value]
    while pending:
        each = pending.pop()
        if isinstance(each, Mapping | list):
            pending += each.values() if isinstance(each, Mapping) else each
        elif isinstance(each, str) and (words := len(_TAG.sub(" ", each).split())) >= _SHORTEST_SENTENCE:
            count += words
    return count
