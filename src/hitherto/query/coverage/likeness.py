"""Sentences that may tell a fact in other words. They are for an editor to read, and never count as it."""

import re
from collections import defaultdict
from functools import cached_property
from math import log

from hitherto.model.everyday_words import everyday_stems, stem
from hitherto.model.record import Figure, Statement
from hitherto.query.coverage.tellings import Tellings

SIMILAR = 0.25
"""The share of a statement's words, each weighed by its rarity in the story, that a similar sentence has."""
ECHOED = 0.35
"""The share of them that an update has, in any sentences, if it may well tell the same."""
FEWEST_SHARED = 2
IN_MOST_REPORTS = 500
"""Of a thousand. Such a word tells nothing."""
SMALL = 10
"""Up to this, two counts of different things are often equal by chance."""
_WORD = re.compile(r"\w+(?:[,.]\d+)*")


class Likeness:
    def __init__(self, tellings: Tellings) -> None:
        self._tellings = tellings

    def similar(self, statement: Statement) -> list[Statement]:
        """Whole sentences, the most alike first."""
        sentences, having = self._index
        weights = self._weights(self._tellings.record.words(statement))
        shared = defaultdict(list)
        for each, weight in weights.items():
            for place in having[each]:
                shared[place].append(weight)
        enough = SIMILAR * sum(weights.values())
        found = [at for at, own in shared.items() if len(own) >= FEWEST_SHARED and sum(own) >= enough]
        return [sentences[at] for at in sorted(found, key=lambda at: (-sum(shared[at]), at))]

    def is_echoed(self, statement: Statement) -> bool:
        """Whether another outlet has so many of its sentence's words that it cannot be called exclusive."""
        (sentences, having), outlets = self._index, self._tellings.outlets
        weights, own = self._weights(self._tellings.sentence(statement)), outlets.of(statement.document)
        shared: dict[str, float] = defaultdict(float)
        for each, weight in weights.items():
            others = (sentences[at] for at in having[each] if outlets.of(sentences[at].document) != own)
            for update in {other.update for other in others}:
                shared[update] += weight
        return any(each >= ECHOED * sum(weights.values()) for each in shared.values())

    def with_value(self, figure: Figure) -> list[Statement]:
        """Those that give the same number outside its series, as "66 on board" may for 66 dead."""
        return [
            self._tellings.statement(each)
            for each in self._by_value.get(figure.value, ())
            if each.series != figure.series and each.event == figure.event
            if each.measure == figure.measure or (figure.value or 0) > SMALL
        ]

    def _weights(self, words: str) -> dict[str, float]:
        sentences, having = self._index
        return {each: log((len(sentences) + 1) / (len(having[each]) or 1)) for each in sorted(_stems(words))}

    @cached_property
    def _by_value(self) -> dict[float | None, list[Figure]]:
        found: dict[float | None, list[Figure]] = defaultdict(list)
        for each in filter(self._tellings.counts, self._tellings.record.figures.values()):
            if each.value is not None:
                found[each.value].append(each)
        return found

    @cached_property
    def _index(self) -> tuple[list[Statement], dict[str, list[int]]]:
        """The widest statement of each sentence, and for each stem the places of those that have it."""
        widest = (own[0] for own in self._tellings.by_sentence.values())
        sentences, having = list(filter(self._tellings.counts, widest)), defaultdict(list)
        for place, sentence in enumerate(sentences):
            for word in _stems(self._tellings.sentence(sentence)):
                having[word].append(place)
        return sentences, having


def _stems(words: str) -> set[str]:
    stems = map(stem, _WORD.findall(words))
    return {each for each in stems if everyday_stems().get(each, 0) < IN_MOST_REPORTS}
