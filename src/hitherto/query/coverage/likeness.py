"""Sentences that may tell a claim in other words. They are for an editor to read, and never count as it."""

import re
from collections import defaultdict
from functools import cached_property
from math import log

from hitherto.model.everyday_words import everyday_stems, stem
from hitherto.model.record import Statement
from hitherto.query.coverage.tellings import Tellings

SIMILAR = 0.25
"""The share of a statement's words, each weighed by its rarity in the story, that a similar sentence has."""
FEWEST_SHARED = 2
IN_MOST_REPORTS = 500
"""Of a thousand. Such a word tells nothing."""
_WORD = re.compile(r"\w+(?:[,.]\d+)*")


class Likeness:
    def __init__(self, tellings: Tellings) -> None:
        self._tellings = tellings

    def similar(self, statement: Statement) -> list[Statement]:
        """Whole sentences, the most alike first."""
        sentences, having = self._index
        stems = sorted(_stems(self._tellings.record.words(statement)))
        weights = {each: log((len(sentences) + 1) / (len(having[each]) or 1)) for each in stems}
        shared = defaultdict(list)
        for each, weight in weights.items():
            for place in having[each]:
                shared[place].append(weight)
        enough = SIMILAR * sum(weights.values())
        found = [at for at, own in shared.items() if len(own) >= FEWEST_SHARED and sum(own) >= enough]
        return [sentences[at] for at in sorted(found, key=lambda at: (-sum(shared[at]), at))]

    @cached_property
    def _index(self) -> tuple[list[Statement], dict[str, list[int]]]:
        """The widest statement of each sentence, and for each stem the places of those that have it."""
        record, widest = self._tellings.record, dict[object, Statement]()
        for each in record.statements.values():
            other = widest.get((each.update, each.sentence))
            if other is None or each.end - each.start > other.end - other.start:
                widest[each.update, each.sentence] = each
        sentences, having = list(filter(self._tellings.counts, widest.values())), defaultdict(list)
        for place, sentence in enumerate(sentences):
            for word in _stems(self._tellings.sentence(sentence)):
                having[word].append(place)
        return sentences, having


def _stems(words: str) -> set[str]:
    stems = map(stem, _WORD.findall(words))
    return {each for each in stems if everyday_stems().get(each, 0) < IN_MOST_REPORTS}
