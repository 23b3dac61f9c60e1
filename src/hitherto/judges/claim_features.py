"""The features by which two statements are judged to tell one fact, and what rules that out."""

import re
from functools import lru_cache
from math import fsum, log, sqrt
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
_WAYS = {verb: way for way in (_UP, _DOWN) for verb in way}
_LONG_NAME = 3
"""So many rare words in common would alone make two statements look alike."""
_NAME = re.compile(r"[A-Z](?<=[a-z,] .)[a-z]+")
_NEW_LEVEL = re.compile(r"\bto (?:an? |the |its )?\W?(\w+)")


class TermWeights(dict[str, float]):
    """What each term counts for as the story stands: the more, the fewer sentences have it."""

    def __init__(self, ledger: Ledger) -> None:
        self._counts, self._sentences = ledger.term_counts, len(ledger.sentences_by_words) + 20

    def __missing__(self, term: str) -> float:
        weight = self[term] = log(min(_RAREST, 1 + self._sentences / (self._counts.get(term, 0) + 2)))
        return weight

    def of(self, terms: set[str]) -> float:
        return fsum(map(self.__getitem__, terms))


class Wording:
    """The facts of one statement, which are worked out once however many it is set against."""

    def __init__(self, ledger: Ledger, said: Said, weights: TermWeights) -> None:
        self.said, self.clause, self._ledger = said, said.clause, ledger
        self.terms = {*said.clause.terms, *said.clause.subject}
        self.weight = weights.of(self.terms)
        self.sentence = ""

    def in_full(self) -> Self:
        """Add the facts of its whole sentence, which only a pair that is weighed needs."""
        if not self.sentence:
            ledger, said = self._ledger, self.said
            whole = ledger.said[said.whole]
            self.sentence, self.around = ledger.words(whole), set(whole.clause.terms)
            self.names = _NAME.findall(self.sentence if said is whole else ledger.words(said))
            self.cover = len(self.clause.terms) / max(len(self.around), 1)
            self.origin = origin_of(said.statement.sources)
        return self


class SamePair:
    """The facts of a new statement and an earlier one."""

    def __init__(self, new: Wording, old: Wording, weights: TermWeights) -> None:
        self.new, self.old, self.ours, self.theirs = new, old, new.terms, old.terms
        self.shared = self.ours & self.theirs
        self.common = weights.of(self.shared)
        self.overlap = self.common / sqrt(new.weight * old.weight + 1e-9)

    def in_full(self, meaning: Meaning | None) -> Self:
        new, old = self.new.in_full(), self.old.in_full()
        self.likeness = meaning.similarity(new.sentence, [old.sentence])[0] if meaning else 0
        self.is_one_verb = new.clause.predicate == old.clause.predicate
        self.subjects_differ = _has_another_subject(new, old) and _has_another_subject(old, new)
        self.differ_in_one_word = len(self.ours) == len(self.theirs) == len(self.shared) + 1
        return self

    def having(self, form: Form) -> int:
        """How many of the two have a form."""
        return (form in self.new.clause.forms) + (form in self.old.clause.forms)


def _has_another_subject(one: Wording, other: Wording) -> bool:
    return bool(one.clause.subject) and other.around.isdisjoint(one.clause.subject)


def _has_another_name(one: Wording, other: Wording) -> bool:
    return not all(map(other.sentence.__contains__, one.names))


_BY_WORDS: FeatureTable[SamePair] = {
    "they share their words": lambda it: it.overlap,
    "they share nearly all their words": lambda it: max(0, it.overlap - 0.6),
    "they have the same words": lambda it: it.ours == it.theirs,
    "they share many rare words": lambda it: log(it.common),
    "one has the other's words": lambda it: it.common / min(it.new.weight, it.old.weight),
    "they share a number": lambda it: any(each[0].isdigit() for each in it.shared),
    "they have one verb": lambda it: it.is_one_verb,
    "each has the other's verb": lambda it: (
        (it.new.clause.predicate in it.theirs) + (it.old.clause.predicate in it.ours)
    ),
    "they have one subject": lambda it: not set(it.new.clause.subject).isdisjoint(it.old.clause.subject),
    "neither names the other's subject": lambda it: it.subjects_differ,
    "another subject does the same thing": lambda it: it.subjects_differ * it.is_one_verb * it.overlap,
    "each has a name that the other lacks": lambda it: (
        (_has_another_name(it.new, it.old) and _has_another_name(it.old, it.new)) * it.overlap
    ),
    "they differ in one word": lambda it: it.differ_in_one_word,
    "they differ in one word of few": lambda it: it.differ_in_one_word * 3 / max(len(it.shared), 3),
    "they are short, and differ in their subjects": lambda it: (
        it.subjects_differ * it.is_one_verb * it.overlap * 4 / max(len(it.ours), len(it.theirs), 4)
    ),
    "they have one source": lambda it: it.new.origin is not None and it.new.origin == it.old.origin,
    "they have two sources": lambda it: (
        bool(it.new.origin and it.old.origin) and it.new.origin != it.old.origin
    ),
    "just one is in doubt": lambda it: (
        (it.new.clause.certainty in DOUBTS) != (it.old.clause.certainty in DOUBTS)
    ),
    "just one is quoted": lambda it: it.having(Form.QUOTED) == 1,
    "both are all that their sentences say": lambda it: it.having(Form.WHOLE) == 2,
    "one leans on its sentence": lambda it: it.having(Form.LEANING) > 0,
    "their sentences share their words": lambda it: (
        len(it.new.around & it.old.around) / sqrt(len(it.new.around) * len(it.old.around) + 1)
    ),
    "both are high in their reports": lambda it: (
        1 / (1 + max(it.new.clause.position, it.old.clause.position) / 4)
    ),
    "they are in one report": lambda it: it.new.said.step == it.old.said.step,
    "both are long": lambda it: log(min(len(it.ours), len(it.theirs))),
    "one is long": lambda it: log(max(len(it.ours), len(it.theirs))),
}
_BY_MEANING: FeatureTable[SamePair] = {
    "their sentences mean the same": lambda it: it.likeness,
    "they are most of sentences that mean the same": lambda it: it.likeness * min(it.new.cover, it.old.cover),
}


def same_fact_features(*, is_careful: bool) -> FeatureTable[SamePair]:
    return {**_BY_WORDS, **(_BY_MEANING if is_careful else {})}


def are_at_odds(ledger: Ledger, new: Said, old: Said) -> bool:
    """Another polarity, number, level or stage makes it another fact, however alike the rest."""
    one, other = new.clause, old.clause
    return (
        _mood(one) != _mood(other)
        or one.denies == other.predicate
        or other.denies == one.predicate
        or _numbers_differ(one, other)
        or _is_another_deed(one, other)
        or _share_only_a_name(ledger, new, old)
        or _is_another_charge(new, old)
        or _is_a_later_stage(ledger, new, old)
        or _is_a_later_stage(ledger, old, new)
    )


def _is_a_later_stage(ledger: Ledger, one: Said, other: Said) -> bool:
    return _moves_on(ledger, one, other) or _alone_clears(one, other) or _ends(one.clause, other.clause)


def _ends(one: Clause, other: Clause) -> bool:
    return bool(one.endings and set(other.passing_states) & set(one.endings) - set(one.passing_states))


def _is_another_charge(one: Said, other: Said) -> bool:
    if not (one.charges and other.charges) or any(each.whole != each.statement.id for each in (one, other)):
        return False
    return {status for _, status in one.charges}.isdisjoint(status for _, status in other.charges)


def _moves_on(ledger: Ledger, one: Said, other: Said) -> bool:
    """ "The alert was lowered to amber" tells neither that it was raised nor that it is red."""
    way = _WAYS.get(one.clause.predicate)
    if way is None or not way.isdisjoint(other.clause.terms):
        return False
    if other.clause.predicate in _WAYS:
        return True
    words = ledger.words(one).casefold()
    if numbers := [each for each in one.clause.terms if each[0].isdigit()]:
        is_from_and_to = len(numbers) == 2 and re.search(r"\bfrom\b.*\bto\b", words) is not None
        return is_from_and_to and numbers[1] not in other.clause.terms
    level = _NEW_LEVEL.search(words)
    return level is not None and level[1] not in ledger.words(other).casefold()


def _alone_clears(one: Said, other: Said) -> bool:
    if not one.charges:
        return False
    ours, theirs = ({status for _, status in each.charges} for each in (one, other))
    is_a_clearing = ours.issubset(LIFTING) and Form.WHOLE in one.clause.forms
    return is_a_clearing and theirs.isdisjoint(LIFTING) and one.clause.predicate not in other.clause.terms


def _share_only_a_name(ledger: Ledger, new: Said, old: Said) -> bool:
    """To name somebody is not to tell of their arrest, nor of anything else that is said of them."""
    shared = set(new.clause.terms).intersection(old.clause.terms)
    if len(shared) < _LONG_NAME and bool(new.charges) == bool(old.charges):
        return False
    names = (ledger.entities[each].name.now for each in {*new.statement.names, *old.statement.names})
    return bool(shared) and any(shared <= _words_of(each) for each in names)


@lru_cache(4096)
def _words_of(name: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", name.casefold()))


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
    if not (ours := _numbers(one)) or not (theirs := _numbers(other)) or set(ours) == set(theirs):
        return False
    return ours[0] != theirs[0] or not (set(ours) < set(theirs) or set(theirs) < set(ours))


def _numbers(clause: Clause) -> list[str]:
    return [term for term in (*clause.subject, *clause.terms) if term[0].isdigit()]
