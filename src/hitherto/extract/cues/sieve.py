"""Pass over the patterns that cannot match a text, since it has none of the letters that they need."""

import re
from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_
from re import _parser  # type: ignore[attr-defined]
from typing import Any

from hitherto.model.everyday_words import everyday_stems

MOST_REMEMBERED = 30_000
"""Words."""
LONGEST_CLUE = 6
_REPEATS = (_parser.MAX_REPEAT, _parser.MIN_REPEAT)


class Sieve:
    """Looking a text's words up is many times quicker than trying each pattern at each of its letters."""

    def __init__(self, patterns: Iterable[re.Pattern[str]]) -> None:
        self._by_clue: dict[str, int] = {}
        for place, pattern in enumerate(patterns):
            for clue in _clues(_parser.parse(pattern.pattern), "") if pattern.flags == re.UNICODE else {""}:
                self._by_clue[clue[:LONGEST_CLUE]] = self._by_clue.get(clue[:LONGEST_CLUE], 0) | 1 << place
        self._always = self._by_clue.pop("", 0)
        self._by_word = lru_cache(MOST_REMEMBERED)(self._hinted_by)

    def may_match(self, text: str) -> int:
        """A bit for each pattern, the first lowest. Every one that matches has its bit set."""
        return reduce(or_, map(self._by_word, text.split()), self._always)

    def _hinted_by(self, word: str) -> int:
        parts = [word[at : at + size] for size in range(1, LONGEST_CLUE + 1) for at in range(len(word))]
        return reduce(or_, filter(None, map(self._by_clue.get, parts)), 0)


def _clues(items: Iterable[tuple[Any, Any]], letters: str) -> set[str]:
    """Parts of words, of which every match has one. `letters` stand just before the parsed items."""
    choices = []
    for kind, content in items:
        if kind is _parser.LITERAL and not chr(content).isspace():
            letters += chr(content)
            continue
        choices.append({letters})
        if kind is _parser.BRANCH:
            choices.append({clue for branch in content[1] for clue in _clues(branch, letters)})
        elif (kind in _REPEATS and content[0]) or (kind is _parser.SUBPATTERN and not content[1]):
            choices.append(_clues(content[-1], letters))  # It must come, and it sets no flag.
        letters = ""
    return min([*choices, {letters}], key=_commonness)


def _commonness(clues: set[str]) -> float:
    """Roughly the share of sentences that have one: by chance, or as a word that nearly every report has."""
    if "" in clues:
        return float("inf")
    by_chance = sum(4.0 ** -min(len(clue), LONGEST_CLUE) for clue in clues)
    return by_chance + sum((everyday_stems().get(clue, 0) / 1000) ** 4 for clue in clues)
