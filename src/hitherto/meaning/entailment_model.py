"""Whether one text follows from another."""

from pathlib import Path

import numpy as np

from hitherto.meaning import runtime
from hitherto.meaning.graphs import Graph

LONGEST_PREMISE, LONGEST_HYPOTHESIS = 256, 128
"""In tokens. They bound what one pair can cost."""
_FOLLOWS, _CONTRADICTS = 0, 2


class EntailmentModel:
    def __init__(self, tokenizer: Path, weights: Path) -> None:
        self._tokenizer = runtime.tokenizer(tokenizer)
        self._graph = Graph("entailment", weights)

    def answer(self, premise: str, hypothesis: str) -> bytes:
        """The chances that it follows and that it is contradicted, as two bytes from 0 to 255."""
        *first, separator = runtime.token_ids(self._tokenizer, premise)
        second = runtime.token_ids(self._tokenizer, hypothesis)[1:-1]
        ids = [*first[:LONGEST_PREMISE], separator, *second[:LONGEST_HYPOTHESIS], separator]
        logits = self._graph.logits(ids)[0]
        chances = np.exp(logits - logits.max())
        return bytes(round(255 * float(chances[each] / chances.sum())) for each in (_FOLLOWS, _CONTRADICTS))
