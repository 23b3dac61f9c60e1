"""The sentences of a story that share words with a fact, measured for the judge."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise
from math import fsum, log, sqrt

from hitherto.model.everyday_words import everyday_stems, stem
from hitherto.model.record import Statement
from hitherto.model.resemblance import Resemblance
from hitherto.query.coverage.tellings import Tellings

IN_MOST_REPORTS = 500
"""Of a thousand. Such a word tells nothing."""
MOST_OF_AN_OUTLET, MOST_TELLINGS = 4, 6
"""These bound the work for each fact."""
_WORD = re.compile(r"\w+(?:[,.]\d+)*")
_SMALL_NUMBERS = "two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(value) for value, word in enumerate(_SMALL_NUMBERS.split(), 2)}


@dataclass(frozen=True, slots=True)
class Wording:
    stems: frozenset[str]
    pairs: frozenset[tuple[str, str]]
    names: frozenset[str]
    numbers: frozenset[str]


@lru_cache(4096)
def wording(text: str) -> Wording:
    words = [(each, _DIGITS.get(each.lower()) or stem(each)) for each in _WORD.findall(text)]
    stems = [each for _, each in words if everyday_stems().get(each, 0) < IN_MOST_REPORTS or each.isdigit()]
    numbers = frozenset(each for each in stems if each[0].isdigit())
    names = frozenset(each for word, each in words[1:] if word[0].isupper()).intersection(stems) - numbers
    return Wording(frozenset(stems), frozenset(pairwise(stems)), names, numbers)


class Wordings:
    def __init__(self, tellings: Tellings) -> None:
        self._tellings = tellings
        self._sentences = list(filter(tellings.counts, (own[0] for own in tellings.by_sentence.values())))
        self._having: dict[str, list[int]] = defaultdict(list)
        self._place_of = {(each.update, each.sentence): at for at, each in enumerate(self._sentences)}
        self._first_of: dict[str, int] = {}
        for at, sentence in enumerate(self._sentences):
            self._first_of.setdefault(sentence.update, at)
            for word in self._of(sentence).stems:
                self._having[word].append(at)
        self._rarity = {
            word: log((len(self._sentences) + 20) / len(places)) for word, places in self._having.items()
        }

    def resembling(self, fact: Statement, told: Sequence[Statement] = ()) -> list[Resemblance]:
        """Those that are `told` as its claim, and each outlet's likest others. The likest come first."""
        own, context = wording(self._tellings.record.words(fact)), self._of(fact)
        shared, in_update = defaultdict[int, float](float), defaultdict[str, float](float)
        best, by_outlet = defaultdict[str, float](float), defaultdict(list)
        whole = self._weight(own.stems) or 1
        for word in sorted(own.stems & self._rarity.keys()):
            for at in self._having[word]:
                shared[at] += self._rarity[word] / whole
            for update in {self._sentences[at].update for at in self._having[word]}:
                in_update[update] += self._rarity[word] / whole
        for at, share in shared.items():
            sentence = self._sentences[at]
            best[sentence.update] = max(best[sentence.update], share)
            by_outlet[self._tellings.outlets.of(sentence.document)].append(at)
        claimed = {place: each for each in told if (place := self._place(each)) is not None}
        likest = (nlargest(MOST_OF_AN_OUTLET, each, key=shared.__getitem__) for each in by_outlet.values())
        places = {*claimed, *(at for each in likest for at in each)} - {self._place(fact)}
        others = list(dict.fromkeys(self._of(each).stems for each in claimed.values()))[:MOST_TELLINGS]

        def measured(at: int) -> Resemblance:
            sentence = self._sentences[at]
            theirs = self._of(sentence)
            common = self._weight(context.stems & theirs.stems)
            alike = (self._likeness(each, theirs.stems) for each in others if each != theirs.stems)
            return Resemblance(
                fact,
                claimed.get(at, sentence),
                is_same_claim=at in claimed,
                of_sentence=common / (self._weight(theirs.stems) or 1),
                of_context=common / (self._weight(context.stems) or 1),
                of_tellings=max([self._likeness(context.stems, theirs.stems), *alike]),
                in_update=in_update[sentence.update],
                words=len(own.stems & theirs.stems),
                pairs=len(own.pairs & theirs.pairs),
                names=len(own.names & theirs.stems),
                numbers=len(own.numbers & theirs.numbers),
                names_lacked=len(own.names - theirs.stems),
                behind_best=best[sentence.update] - shared[at],
                places=(self._depth(fact), self._depth(sentence)),
            )

        return [measured(at) for at in sorted(places, key=lambda at: (-shared[at], at))]

    def _of(self, statement: Statement) -> Wording:
        return wording(self._tellings.sentence(statement))

    def _place(self, statement: Statement) -> int | None:
        return self._place_of.get((statement.update, statement.sentence))

    def _depth(self, statement: Statement) -> int:
        at = self._place(statement)
        return 0 if at is None else at - self._first_of[statement.update]

    def _weight(self, stems: Iterable[str]) -> float:
        return fsum(self._rarity.get(each, 0) for each in stems)

    def _likeness(self, ours: frozenset[str], theirs: frozenset[str]) -> float:
        return self._weight(ours & theirs) / (sqrt(self._weight(ours) * self._weight(theirs)) or 1)
