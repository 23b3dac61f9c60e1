"""The features by which two statements are judged to tell one fact, and what rules that out."""

import re
from functools import lru_cache
from itertools import repeat
from math import log, sqrt
from typing import Self

from hitherto.judges.fitted import FeatureTable
from hitherto.model.findings import Clause, Form
from hitherto.model.ledger import Ledger, Said
from hitherto.model.meaning import Meaning
from hitherto.model.sides import origin_of
from hitherto.model.terms import DOUBTS, LIFTING, Certainty

_RAREST = 200
"""No term counts for more than one that is in one sentence of so many, however long the story."""
_UP = frozenset(
    {"raise", "rise", "increase", "climb", "upgrade", "elevate", "heighten", "hike", "strengthen"}
)
_DOWN = frozenset({"lower", "fall", "decrease", "drop", "downgrade", "reduce", "cut", "ease", "weaken"})
_LONG_NAME = 3
"""So many rare words in common would alone make two statements look alike."""
_NEW_LEVEL = re.compile(r"\bto (?:an? |the |its )?\W?(\w+)")


class _WeightsByCount(dict[int, float]):
    """What a term counts for, by how many of a story's sentences have it."""

    def __init__(self, sentences: int) -> None:
        self._sentences = sentences

    def __missing__(self, count: int) -> float:
        return self.setdefault(count, log(min(_RAREST, 1 + self._sentences / (count + 2))))


_weights_by_count = lru_cache(1)(_WeightsByCount)


class SamePair:
    """The facts of a new statement and an earlier one. A term that few sentences have counts for more."""

    def __init__(self, ledger: Ledger, new: Said, old: Said) -> None:
        self.ledger, self.new, self.old, self.clauses = ledger, new, old, (new.clause, old.clause)
        self.ours, self.theirs = ({*each.terms, *each.subject} for each in self.clauses)
        self.shared = self.ours & self.theirs
        self.weights = [self.weight(each) for each in (self.ours, self.theirs)]
        self.common = self.weight(self.shared)
        self.overlap = self.common / sqrt(self.weights[0] * self.weights[1] + 1e-9)

    def weight(self, terms: set[str]) -> float:
        sentences, counts = len(self.ledger.sentences_by_words) + 20, self.ledger.term_counts
        found = map(counts.get, sorted(terms), repeat(0))
        return sum(map(_weights_by_count(sentences).__getitem__, found))

    def in_full(self, meaning: Meaning | None) -> Self:
        """Add the facts of their whole sentences, which only a pair that is weighed needs."""
        wholes = [self.ledger.said[each.whole] for each in (self.new, self.old)]
        self.around = [set(each.clause.terms) for each in wholes]
        words = [self.ledger.words(each) for each in wholes]
        self.likeness = meaning.similarity(words[0], words[1:])[0] if meaning else 0
        self.cover = min(
            len(a.terms) / max(len(b), 1) for a, b in zip(self.clauses, self.around, strict=True)
        )
        self.is_one_verb = self.new.clause.predicate == self.old.clause.predicate
        self.subjects_differ = all(
            each.subject and other.isdisjoint(each.subject)
            for each, other in zip(self.clauses, reversed(self.around), strict=True)
        )
        names = [
            set(re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", self.ledger.words(e))) for e in (self.new, self.old)
        ]
        self.names_differ = all(
            any(name not in other for name in own) for own, other in zip(names, reversed(words), strict=True)
        )
        self.origins = [origin_of(each.statement.sources) for each in (self.new, self.old)]
        return self


_BY_WORDS: FeatureTable[SamePair] = {
    "they share their words": lambda it: it.overlap,
    "they share nearly all their words": lambda it: max(0, it.overlap - 0.6),
    "they have the same words": lambda it: it.ours == it.theirs,
    "they share many rare words": lambda it: log(it.common),
    "one has the other's words": lambda it: it.common / min(it.weights),
    "they share a number": lambda it: any(each[0].isdigit() for each in it.shared),
    "they have one verb": lambda it: it.is_one_verb,
    "each has the other's verb": lambda it: (
        (it.new.clause.predicate in it.theirs) + (it.old.clause.predicate in it.ours)
    ),
    "they have one subject": lambda it: not set(it.new.clause.subject).isdisjoint(it.old.clause.subject),
    "neither names the other's subject": lambda it: it.subjects_differ,
    "another subject does the same thing": lambda it: it.subjects_differ * it.is_one_verb * it.overlap,
    "each has a name that the other lacks": lambda it: it.names_differ * it.overlap,
    "they differ in one word": lambda it: len(it.ours - it.shared) == len(it.theirs - it.shared) == 1,
    "they differ in one word of few": lambda it: (
        (len(it.ours - it.shared) == len(it.theirs - it.shared) == 1) * 3 / max(len(it.shared), 3)
    ),
    "they are short, and differ in their subjects": lambda it: (
        it.subjects_differ * it.is_one_verb * it.overlap * 4 / max(len(it.ours), len(it.theirs), 4)
    ),
    "they have one source": lambda it: it.origins[0] is not None and it.origins[0] == it.origins[1],
    "they have two sources": lambda it: all(it.origins) and it.origins[0] != it.origins[1],
    "just one is in doubt": lambda it: len({each.certainty in DOUBTS for each in it.clauses}) > 1,
    "just one is quoted": lambda it: len({Form.QUOTED in each.forms for each in it.clauses}) > 1,
    "both are all that their sentences say": lambda it: all(Form.WHOLE in e.forms for e in it.clauses),
    "one leans on its sentence": lambda it: any(Form.LEANING in each.forms for each in it.clauses),
    "their sentences share their words": lambda it: (
        len(it.around[0] & it.around[1]) / sqrt(len(it.around[0]) * len(it.around[1]) + 1)
    ),
    "both are high in their reports": lambda it: 1 / (1 + max(each.position for each in it.clauses) / 4),
    "they are in one report": lambda it: it.new.step == it.old.step,
    "both are long": lambda it: log(min(len(it.ours), len(it.theirs))),
    "one is long": lambda it: log(max(len(it.ours), len(it.theirs))),
}
_BY_MEANING: FeatureTable[SamePair] = {
    "their sentences mean the same": lambda it: it.likeness,
    "they are most of sentences that mean the same": lambda it: it.likeness * it.cover,
}


def same_fact_features(*, is_careful: bool) -> FeatureTable[SamePair]:
    return {**_BY_WORDS, **(_BY_MEANING if is_careful else {})}


def are_at_odds(ledger: Ledger, new: Said, old: Said) -> bool:
    """Another polarity, number, level or stage makes it another fact, however alike the rest."""
    one, other = new.clause, old.clause
    charges = [
        {status for _, status in each.charges} for each in (new, old) if each.whole == each.statement.id
    ]
    return (
        _mood(one) != _mood(other)
        or one.denies == other.predicate
        or other.denies == one.predicate
        or _numbers_differ(one, other)
        or _is_another_deed(one, other)
        or _share_only_a_name(ledger, new, old)
        or any(_moves_on(ledger, a, b) or _alone_clears(a, b) for a, b in ((new, old), (old, new)))
        or (len(charges) == 2 and all(charges) and charges[0].isdisjoint(charges[1]))
        or any(
            set(a.passing_states) & set(b.endings) - set(b.passing_states)
            for a, b in ((one, other), (other, one))
        )
    )


def _moves_on(ledger: Ledger, one: Said, other: Said) -> bool:
    """ "The alert was lowered to amber" tells neither that it was raised nor that it is red."""
    way = next((each for each in (_UP, _DOWN) if one.clause.predicate in each), None)
    if way is None or not way.isdisjoint(other.clause.terms):
        return False
    if other.clause.predicate in _UP | _DOWN:
        return True
    words = ledger.words(one).casefold()
    if numbers := [each for each in one.clause.terms if each[0].isdigit()]:
        is_from_and_to = len(numbers) == 2 and re.search(r"\bfrom\b.*\bto\b", words) is not None
        return is_from_and_to and numbers[1] not in other.clause.terms
    level = _NEW_LEVEL.search(words)
    return level is not None and level[1] not in ledger.words(other).casefold()


def _alone_clears(one: Said, other: Said) -> bool:
    ours, theirs = ({status for _, status in each.charges} for each in (one, other))
    is_a_clearing = bool(ours) and ours.issubset(LIFTING) and Form.WHOLE in one.clause.forms
    return is_a_clearing and theirs.isdisjoint(LIFTING) and one.clause.predicate not in other.clause.terms


def _share_only_a_name(ledger: Ledger, new: Said, old: Said) -> bool:
    """To name somebody is not to tell of their arrest, nor of anything else that is said of them."""
    shared = set(new.clause.terms).intersection(old.clause.terms)
    if len(shared) < _LONG_NAME and bool(new.charges) == bool(old.charges):
        return False
    named = (ledger.entities[each] for each in (*new.statement.names, *old.statement.names))
    names = (each.name.now.casefold() for each in named)
    return bool(shared) and any(shared.issubset(re.findall(r"\w+", each)) for each in names)


def _is_another_deed(one: Clause, other: Clause) -> bool:
    """The same subject does something else: "the board closed the pier", "the board reopened the pier"."""
    return (
        one.actor is not None
        and one.actor == other.actor
        and one.predicate not in (other.predicate, *other.terms)
        and other.predicate not in one.terms
    )


def _mood(clause: Clause) -> tuple[bool, ...]:
    is_denied = clause.negated or clause.certainty is Certainty.DENIED or clause.predicate == "deny"
    return is_denied, clause.certainty is Certainty.EXPECTED, Form.MISTAKEN in clause.forms


def _numbers_differ(one: Clause, other: Clause) -> bool:
    """Either may give a further number, but not first: "five died" is not "seven died and five fled"."""
    ours, theirs = ([term for term in (*c.subject, *c.terms) if term[0].isdigit()] for c in (one, other))
    if not ours or not theirs or set(ours) == set(theirs):
        return False
    return ours[0] != theirs[0] or not (set(ours) < set(theirs) or set(theirs) < set(ours))
