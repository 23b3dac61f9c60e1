"""Cue words and patterns, read from the data files beside this one.

A file has a `[words]` table of lists, in which `_` joins the words of a phrase, and may have `[[rules.NAME]]`
tables. In a rule's pattern `<list>` stands for any word of that list, from any file.
"""

import re
import tomllib
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from itertools import count, groupby
from operator import itemgetter
from typing import Any

from hitherto.extract.cues.sieve import Sieve

MOST_REMEMBERED = 30_000
"""Answers, for the sentences that wire copy repeats."""
AT_HAND = 256
"""Texts, each of which is put to many kinds of rule in turn."""


class Trait(StrEnum):
    """What a rule's match implies beyond its category. Code tests these, and never a rule's name."""

    TOLL = "toll"
    """The count is called a toll or a total."""
    FRAME = "frame"
    """The words frame a number ("the toll is #"), so what follows it need not be people."""
    STATE_FOLLOWS = "state-follows"
    """The state comes after the count, so a count listed before it shares that state."""
    SUBSET = "subset"
    AMONG_OTHERS = "among-others"
    """The words say that there are more: "among the dead"."""
    IN_HOSPITAL = "in-hospital"
    PATIENTS = "patients"
    MISSING_FOUND = "missing-found"
    EPITHET = "epithet"
    """The accusation is made in passing: "the suspect, Ida Roe, fled"."""
    NAMING = "naming"
    DEED = "deed"
    DOUBTFUL = "doubtful"
    RELEASE = "release"
    """Like the three before it, this gives a charge the `Wording` of the same name."""
    OTHER_STORY = "other-story"
    """The words point at another article, so their numbers are not this one's."""
    ONE_A_STORY = "one-a-story"
    """However the question is put, a story has only one of its kind."""


@dataclass(frozen=True)
class Rule:
    name: str
    category: str
    pattern: re.Pattern[str]
    examples: tuple[str, ...]
    counterexamples: tuple[str, ...]
    traits: tuple[Trait, ...]


@cache
def tables(section: str) -> dict[str, Any]:
    """One section of all the files together."""
    merged: dict[str, Any] = {}
    for path in sorted(files("hitherto.extract.cues").iterdir(), key=lambda path: path.name):
        if path.name.startswith(".") or not path.name.endswith(".toml"):
            continue  # Left by a file manager or an editor.
        found = tomllib.loads(path.read_text(encoding="utf-8")).get(section, {})
        if repeated := merged.keys() & found.keys():
            raise ValueError(f"{path.name} defines {sorted(repeated)} a second time")
        merged |= found
    return merged


@cache
def words(*names: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for name in names for word in tables("words")[name].split())


@cache
def classes(name: str) -> dict[str, str]:
    """Each word of a `[classes.NAME]` table, with the key that it is listed under."""
    return {
        word.replace("_", " "): key
        for key, listed in tables("classes")[name].items()
        for word in listed.split()
    }


def pattern(source: str) -> re.Pattern[str]:
    """A pattern for lower-case text, in which a line break and the indent after it mean nothing."""

    def any_word(match: re.Match[str]) -> str:
        # By first letter, so that most words are passed over together; and the longest first.
        listed = sorted(words(match[1]), key=lambda word: (word[0], -len(word), word))
        branches = (
            f"{re.escape(letter)}(?:{'|'.join(re.escape(word[1:]) for word in alike)})"
            for letter, alike in groupby(listed, itemgetter(0))
        )
        return rf"(?:(?:{'|'.join(branches)})(?!\w))"

    return re.compile(re.sub(r"(?<!\?P)<(\w+)>", any_word, re.sub(r"\n\s*", "", source)))


@cache
def rules(name: str) -> tuple[Rule, ...]:
    return tuple(
        Rule(
            row["name"],
            row.get("category", ""),
            pattern(row["pattern"]),
            tuple(row["yes"]),
            tuple(row.get("no", ())),
            tuple(map(Trait, row.get("traits", ()))),
        )
        for row in tables("rules")[name]
    )


def likely_rules(name: str, text: str) -> list[Rule]:
    """In their order. No other of that name matches the text."""
    likely = _sifted(text)
    return [rule for rule, bit in _bits()[name] if likely & bit]


@cache
def _bits() -> dict[str, list[tuple[Rule, int]]]:
    places = count()
    return {name: [(rule, 1 << next(places)) for rule in rules(name)] for name in tables("rules")}


@cache
def _sieve() -> Sieve:
    return Sieve(rule.pattern for own in _bits().values() for rule, _ in own)


@lru_cache(AT_HAND)
def _sifted(text: str) -> int:
    return _sieve().may_match(text)


@lru_cache(MOST_REMEMBERED)
def first_rule(name: str, text: str) -> Rule | None:
    for rule in likely_rules(name, text):
        if rule.pattern.search(text):
            return rule
    return None


@lru_cache(MOST_REMEMBERED)
def categories(name: str, text: str) -> tuple[str, ...]:
    likely = likely_rules(name, text)
    return tuple(dict.fromkeys([rule.category for rule in likely if rule.pattern.search(text)]))
