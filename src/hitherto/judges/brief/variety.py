"""The judge of whether a line only repeats another, by which the best lines are picked to differ."""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush
from math import prod, sqrt
from typing import NamedTuple

from hitherto.judges.fitted import Features, FeatureTable, fitted, measured
from hitherto.model.ledger import Ledger, Said
from hitherto.model.lines import Scored
from hitherto.model.meaning import Meaning

REPEAT_COST = 1.5
"""What a line loses if it surely repeats one before it."""


class _Line:
    def __init__(self, ledger: Ledger, said: Said) -> None:
        self.said, sentence = said, ledger.said[said.whole]
        self.words, self.terms = ledger.words(sentence), set(sentence.clause.terms)
        self.claims = {each.statement.claim for each in ledger.parts(sentence)} - {None}
        self.says_no = said.clause.negated or said.clause.predicate == "deny"

    def may_repeat(self, other: "_Line") -> bool:
        """A line that says no to another is no repeat of it, however like their words."""
        return self.says_no == other.says_no and len(self.terms & other.terms) > 1


class _Lines(NamedTuple):
    one: _Line
    other: _Line
    shared: set[str]
    likeness: float


_BY_WORDS: FeatureTable[_Lines] = {
    "they share their words": lambda it: len(it.shared) / sqrt(len(it.one.terms) * len(it.other.terms) + 1),
    "one has the other's words": lambda it: (
        len(it.shared) / (min(len(it.one.terms), len(it.other.terms)) + 1)
    ),
    "they share a number": lambda it: any(each[0].isdigit() for each in it.shared),
    "they have one verb": lambda it: it.one.said.clause.predicate == it.other.said.clause.predicate,
    "they tell one claim": lambda it: it.one.said.statement.claim == it.other.said.statement.claim,
    "some clauses of theirs tell one claim": lambda it: not it.one.claims.isdisjoint(it.other.claims),
    "they are in one report": lambda it: it.one.said.step == it.other.said.step,
    "both are high in their reports": lambda it: (
        1 / (1 + max(it.one.said.clause.position, it.other.said.clause.position) / 4)
    ),
}
_BY_MEANING: FeatureTable[_Lines] = {**_BY_WORDS, "they mean the same": lambda it: it.likeness}


def weights_file(*, is_careful: bool) -> tuple[str, FeatureTable[_Lines]]:
    return ("repeat_careful", _BY_MEANING) if is_careful else ("repeat_quick", _BY_WORDS)


class Variety:
    """With `meaning`, it also finds the same fact in another outlet's words."""

    def __init__(self, ledger: Ledger, meaning: Meaning | None = None) -> None:
        name, self._features = weights_file(is_careful=meaning is not None)
        self._ledger, self._meaning, self._weights = ledger, meaning, fitted(name, self._features)
        self._lines: dict[str, _Line] = {}

    def __call__(
        self, scored: Iterable[Scored], most: int, beside: Iterable[Said] = (), *, wariness: float = 1
    ) -> list[Said]:
        """The best first, each marked down for what those before it say. None repeats one `beside` them."""
        shown, chosen = list(beside), list[Said]()
        # A line's gain only ever falls, so only that on top of the heap is set against the lines since.
        heap = [(-score, place, score, 0, 1.0, each.said) for place, (score, each) in enumerate(scored)]
        heapify(heap)
        while heap and len(chosen) < most:
            _, place, score, seen, newness, said = heappop(heap)
            if seen == len(shown):
                shown.append(said)
                chosen.append(said)
                continue
            others = [each for each in shown[seen:] if self._line(said).may_repeat(self._line(each))]
            chances = [0.0, *map(self._weights.chance, self.described(said, others))]
            if wariness * max(chances) < self._weights.threshold and not any(
                _is_one_claim(said, e) for e in shown[seen:]
            ):
                newness *= prod(1 - each for each in chances)
                heappush(heap, (REPEAT_COST * (1 - newness) - score, place, score, len(shown), newness, said))
        return chosen

    def _line(self, said: Said) -> _Line:
        if said.whole not in self._lines:
            self._lines[said.whole] = _Line(self._ledger, self._ledger.said[said.statement.id])
        return self._lines[said.whole]

    def described(self, said: Said, others: list[Said]) -> list[Features]:
        ours, *theirs = map(self._line, (said, *others))
        texts = [each.words for each in theirs]
        likeness = self._meaning.similarity(ours.words, texts) if self._meaning else [0.0] * len(texts)
        return [
            measured(self._features, _Lines(ours, each, ours.terms & each.terms, like))
            for each, like in zip(theirs, likeness, strict=True)
        ]


def _is_one_claim(one: Said, other: Said) -> bool:
    return one.whole == other.whole or one.statement.claim == other.statement.claim is not None
