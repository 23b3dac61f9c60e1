"""Tell the lines that close a report without a full stop from the tags and teasers below it."""

import re
from itertools import takewhile

from hitherto.readers.cues import pattern
from hitherto.readers.layout.copied.looks import Look, listed

_CLAUSE = pattern(rf"\b{listed('told_verbs')}\b")
_AMENDMENT = pattern(rf"{listed('amendments')} ?[:–—-] ")
_PERSON = re.compile(
    r"(?:[-–•*] |\d+[.)] )?(?:[^\W\d_a-z][\w'’.-]* )(?:[\w'’.-]+ ){0,2}[^\W\d_a-z][\w'’.-]*"
    r"(?:,| [-–—]| \() ?(?:aged? )?\d{1,3}(?:$|[,)]| (?:years?|from|of)\b)"
)
"""A name and an age, as in a list of victims."""
_LONGEST_TAG = 3


def closing_end(looks: list[Look], end: int) -> int:
    """Where the report ends, with the lists and unfinished sentences that follow on from it."""
    while following := _following(looks, end):
        end += following
    return end


def left_beside(looks: list[Look], end: int) -> list[Look]:
    """The lines below the report that say something, short of any heading of other stories."""
    below = takewhile(lambda look: not (look.elsewhere or look.appeal), looks[end:])
    return [look for look in below if _says_something(look) and not _is_furniture(look)]


def _following(looks: list[Look], n: int) -> int:
    """How many lines from here are the report's. A list brings its subheading."""
    if n >= len(looks):
        return 0
    look, below = looks[n], looks[n + 1] if n + 1 < len(looks) else None
    if look.elsewhere or look.appeal or look.credit:
        return 0
    if look.button:
        return 2 if below and _AMENDMENT.match(below.words) else 0
    if _AMENDMENT.match(look.words) or _PERSON.match(look.words):
        return 1
    if _is_furniture(look):
        return 0
    if below and _PERSON.match(below.words) and (look.length <= _LONGEST_TAG or look.finished):
        return 2
    if look.finished:
        return 1
    if below and (below.byline or below.stamp or below.prose):
        return 0  # a teaser's headline, above its writer, age or summary
    stands_alone = below is not None and below.elsewhere and _says_something(look)
    return int(stands_alone or bool(_CLAUSE.search(look.words)))


def _is_furniture(look: Look) -> bool:
    return bool(look.button or look.elsewhere or look.appeal or look.credit or look.byline or look.stamp)


def _says_something(look: Look) -> bool:
    """Unlike a tag or a name, which is short or in capitals and has no figure."""
    words = look.words.split()
    has_figure = len(words) > 1 and any(word.isdigit() for word in words)
    return has_figure or (len(words) > _LONGEST_TAG and 2 * sum(map(str.islower, words)) >= len(words))
