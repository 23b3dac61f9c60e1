"""What is weighed in judging whether two counts measure the same thing of the same party."""

import re
from dataclasses import dataclass
from functools import lru_cache
from math import log, sqrt
from typing import NamedTuple

from hitherto.judges.fitted import FeatureTable
from hitherto.model.amounts import allows
from hitherto.model.everyday_words import everyday_stems, stem
from hitherto.model.findings import Count, Sign
from hitherto.model.ledger import Ledger, Said
from hitherto.model.terms import DURATIONS, FIXED_STATES, LENGTHS

WORDS_AROUND = 6
UNUSUAL = 30
"""Fewer reports in a thousand have an unusual word."""
_WORD = re.compile(r"[^\W\d_]{3,}")
_RATE = re.compile(r"[- ](?:an?|per)[- ](\w+)")
_DATE = re.compile(r"\b(?:[A-Z]\w+(?:day|uary|ber)|March|April|May|June|July|August|\w+(?=.quarter))\b")
_KIND_OF_SUM = re.compile(
    r"\b(?:(?P<sought>seek|sought|su(?:e|ing)|demand|ask|request)|(?P<awarded>award|order|won\b)"
    r"|(?P<offered>bid|offer)|(?P<earned>revenue|sales|profit|earn)|(?P<worth>worth|valu|fortune))",
    re.I,
)
_LEVEL = re.compile(r"\b(?:now|so far|total|in all|still|remain\w*)\b|\b(?:to|at|from) \W?$", re.I)
_REVISING = frozenset({Sign.FORMER, Sign.REVISED, Sign.RISEN})
_RUNNING_TOTALS = ("case", "acre", "hectare")
_OF_THE_MOMENT = (
    "without power",
    "in shelters",
    "held",
    "trapped",
    "winds",
    "travelling",
    "contained",
    "counted",
)
_STATES_APART = ("suspected", "active", "recovered", "restored", "margin", "limit", "gusts", "threatened")


class Wording(NamedTuple):
    """The words around a number. Each of a bag of words has a weight for how rare it is."""

    after: dict[str, float]
    around: dict[str, float]
    sentence: dict[str, float]
    names: frozenset[str]
    earlier_names: frozenset[str]
    """Those anywhere before it, in lower case."""
    rate: str | None
    """As in "$9 an hour"."""
    date: str | None
    kind_of_sum: str | None
    """Whether money is sought, awarded, offered, earned, or what something is worth."""
    lead_in: str
    """The word before it."""
    is_revised: bool
    is_a_level: bool
    """It is given as where something stands: "now", "rose to"."""


@dataclass(frozen=True, slots=True)
class Mention:
    count: Count
    said: Said
    words: Wording

    @property
    def party(self) -> frozenset[str]:
        """The names in its clause's subject."""
        return self.words.earlier_names.intersection(self.said.clause.subject)


def mention(ledger: Ledger, count: Count, said: Said) -> Mention:
    start, end = (at - said.clause.sentence[0] for at in count.span)
    return Mention(count, said, _wording(ledger.said[said.whole].words, start, end, count.measure))


@lru_cache(maxsize=4096)
def _wording(sentence: str, start: int, end: int, measure: str) -> Wording:
    def bag(words: list[str]) -> dict[str, float]:
        stems = sorted({*map(stem, words)} - {stem(measure)})
        rarity = {each: log(1000 / everyday_stems().get(each, 10)) for each in stems}
        size = sqrt(sum(each * each for each in rarity.values())) or 1
        return {word: each / size for word, each in rarity.items()}

    head, tail = sentence[:start], sentence[end:]
    before, after = (
        _WORD.findall(each) for each in (re.split(r"\d\b", head)[-1], re.split(r"\b\d", tail)[0])
    )
    before, after = before[-WORDS_AROUND:], after[:WORDS_AROUND]
    rate, date = _RATE.match(tail), _DATE.search(" ".join(after + before))
    kind = _KIND_OF_SUM.search(" ".join([*after[:1], *reversed(before), *after]))
    return Wording(
        bag(after),
        bag(before + after),
        bag(_WORD.findall(sentence)),
        frozenset(filter(_is_a_name, before + after)),
        frozenset(each.lower() for each in _WORD.findall(head) if _is_a_name(each)),
        rate[1] if rate else None,
        date[0] if date else None,
        kind.lastgroup if kind and measure == "money" else None,
        "".join(re.findall(r"[a-z]+", head[-20:])[-1:]),
        bool(re.search("revis|upgrad|downgrad", head)),
        bool(_LEVEL.search(head)),
    )


def _is_a_name(word: str) -> bool:
    return word[0].isupper() and everyday_stems().get(stem(word), 0) < UNUSUAL


class Pair:
    """The facts of a new count and an earlier one."""

    def __init__(self, new: Mention, old: Mention, quantities: int) -> None:
        """`quantities` is how many the story has so far in the new count's units."""
        self.quantities = quantities
        self.new, self.old, self.ours, self.theirs = new, old, new.words, old.words
        one, other = new.count, old.count
        self.measure, self.is_one_measure = one.measure, one.measure == other.measure
        self.low, self.high = sorted((abs(one.value or 0), abs(other.value or 0)))
        self.nearness = self.low / (self.high or 1) * (one.measure != "magnitude")
        self.has_fallen = (one.value or 0) < (other.value or 0)
        self.states, self.signs = {one.state, other.state}, {*one.signs, *other.signs}
        self.state, self.group = _agreement(one.state, other.state), _agreement(one.group, other.group)
        self.place = _agreement(one.place, other.place)
        self.is_one_sentence = new.said.whole == old.said.whole
        self.is_revised = self.ours.is_revised or not _REVISING.isdisjoint(one.signs)
        self.is_old_and_new = (
            Sign.FORMER in self.signs
            or self.is_revised
            or {self.ours.lead_in, self.theirs.lead_in} == {"from", "to"}
        )
        self.kind_of_sum = _agreement(self.ours.kind_of_sum, self.theirs.kind_of_sum)
        self.is_a_crowd = self.low >= 10_000 and Sign.OF_PEOPLE in one.signs
        self.is_running = one.measure in _RUNNING_TOTALS
        self.is_passing = self.state == "same" and one.state in _OF_THE_MOMENT
        self.has_grown = not self.has_fallen and new.said.step > old.said.step
        self.is_unusual = (
            self.is_one_measure and not one.unit and everyday_stems().get(stem(one.measure), 0) < UNUSUAL
        )
        self.is_of_a_candidate = one.measure == "vote" or "of the vote" in self.states
        self.is_apart = self.state != "same" and not self.states.isdisjoint(_STATES_APART)
        is_of_one_kind = self.is_running or (self.state == "same" and one.state not in FIXED_STATES)
        self.is_named = (
            is_of_one_kind and not self.is_apart and "differs" not in (self.state, self.kind_of_sum)
        )
        """Both say what they are counts of, and agree, so that their sizes matter less."""

    def likeness(self, ours: dict[str, float], theirs: dict[str, float]) -> float:
        """Two numbers in one sentence have its words in common, which tells nothing."""
        shared = sum([weight * theirs[word] for word, weight in ours.items() if word in theirs])
        return 0 if self.is_one_sentence else 2 * sqrt(shared)


def _are_others(ours: frozenset[str], theirs: frozenset[str]) -> bool:
    return bool(ours and theirs) and ours.isdisjoint(theirs)


def _agreement(ours: str | None, theirs: str | None) -> str:
    if ours and theirs:
        return "same" if ours == theirs or _same_name(ours, theirs) else "differs"
    return "one-sided" if ours or theirs else "unsaid"


def _same_name(one: str, other: str) -> bool:
    """Also "Roe" and "Ida Roe", or "U.K." and "United Kingdom"."""
    short, long = sorted((name.casefold().replace(".", "").split() for name in (one, other)), key=len)
    is_its_end = [*map(stem, short)] == [*map(stem, long[-len(short) :])]
    return is_its_end or short == ["".join(word[0] for word in long)]


PAIR_FEATURES: FeatureTable[Pair] = {
    "they have different nouns": lambda it: not it.is_one_measure,
    "they are sums of money": lambda it: it.measure == "money",
    "they are percentages": lambda it: it.measure == "percent",
    "they are lengths of time": lambda it: it.measure in DURATIONS,
    "they are distances": lambda it: it.measure in LENGTHS,
    "they count people": lambda it: Sign.OF_PEOPLE in it.signs,
    "they count a great many people": lambda it: it.is_a_crowd,
    "they are running totals": lambda it: it.is_running,
    "they are magnitudes of a main shock": lambda it: it.measure == "magnitude" and it.group == "unsaid",
    "they are magnitudes far apart": lambda it: (
        it.measure == "magnitude" and not it.is_revised and min(4 * (it.high - it.low), 3)
    ),
    "they have one unusual noun": lambda it: it.is_unusual,
    "they are sums of one kind": lambda it: it.kind_of_sum == "same",
    "they are sums of different kinds": lambda it: it.kind_of_sum == "differs",
    "only one sum is of a known kind": lambda it: it.kind_of_sum == "one-sided",
    "both are of a passing state": lambda it: it.is_passing,
    "different things befell them": lambda it: it.state == "differs",
    "only one is in a state apart": lambda it: it.is_apart,
    "they are of one group": lambda it: it.group == "same",
    "they are of different groups": lambda it: it.group == "differs",
    "only one is of a group": lambda it: it.group == "one-sided" and not (it.is_a_crowd or it.is_running),
    "they are of one candidate": lambda it: it.is_of_a_candidate and it.group == "same",
    "they are of one place": lambda it: it.place == "same",
    "they are of different places": lambda it: it.place == "differs",
    "only one is of a place": lambda it: it.place == "one-sided",
    "only one running total is of a place": lambda it: it.place == "one-sided" and it.is_running,
    "they are of different parties": lambda it: (
        it.group != "same" and _are_others(it.new.party, it.old.party)
    ),
    "different names stand by them": lambda it: _are_others(it.ours.names, it.theirs.names),
    "they are of different dates": lambda it: (
        _agreement(it.ours.date, it.theirs.date) == "differs" and not (it.is_running or it.is_passing)
    ),
    "they are rates of one kind": lambda it: _agreement(it.ours.rate, it.theirs.rate) == "same",
    "they have one subject": lambda it: (
        not it.is_one_sentence and _agreement(it.new.said.clause.actor, it.old.said.clause.actor) == "same"
    ),
    "the words after them are alike": lambda it: it.likeness(it.ours.after, it.theirs.after),
    "the words around them are alike": lambda it: it.likeness(it.ours.around, it.theirs.around),
    "their sentences are alike": lambda it: it.likeness(it.ours.sentence, it.theirs.sentence),
    "their values are of a size": lambda it: it.nearness * (not it.is_passing),
    "one value may be the other rounded": lambda it: it.nearness >= 0.9,
    "the later is a fraction of the earlier": lambda it: (
        it.has_fallen and it.nearness < 0.3 and not it.is_passing
    ),
    "the bound of one allows the other": lambda it: (
        it.nearness > 0.5 and allows(it.new.count, it.old.count.value)
    ),
    "the later is lower": lambda it: it.has_fallen and it.states.isdisjoint(_OF_THE_MOMENT),
    "a great many people have become more": lambda it: it.is_a_crowd and it.has_grown and it.nearness > 0.4,
    "it has grown since an earlier report": lambda it: it.has_grown,
    "a count of an unusual noun has grown": lambda it: it.is_unusual and it.has_grown,
    "the story has no other such quantity": lambda it: it.quantities == 1,
    "the story has many such quantities": lambda it: (
        "same" not in (it.group, it.place) and min(log(it.quantities or 1), 2)
    ),
    "they are large": lambda it: min(log(1 + it.low, 100), 2),
    "they are small": lambda it: it.high < 10 and it.measure != "magnitude",
    "they are round": lambda it: len(f"{it.high:f}".replace(".", "").strip("0")) < 2,
    "they are in one report": lambda it: it.new.said.step == it.old.said.step,
    "they are in one sentence": lambda it: it.is_one_sentence and not it.is_old_and_new,
    "one sentence gives them as old and new": lambda it: it.is_one_sentence and it.is_old_and_new,
    "one is announced as a revision": lambda it: it.is_revised,
    "the later says where something stands": lambda it: it.ours.is_a_level and not it.is_one_sentence,
    "both open their reports": lambda it: max(it.new.said.clause.position, it.old.said.clause.position) < 3,
}
