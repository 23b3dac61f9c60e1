"""Whether a passage bears on a question, and which of its words answer it."""

import struct
from pathlib import Path

import numpy as np

from hitherto.meaning import runtime
from hitherto.meaning.graphs import Graph

LONGEST_QUESTION, LONGEST_LEAD_IN, LONGEST_PASSAGE, LONGEST_ANSWER = 48, 48, 160, 30
"""In tokens. They bound what one pair can cost."""


class RelevanceModel:
    def __init__(self, tokenizer: Path, weights: Path) -> None:
        self._tokenizer = runtime.tokenizer(tokenizer)
        self._graph = Graph("relevance", weights)

    def answer(self, question: str, passage: str) -> bytes:
        *asked, separator = runtime.token_ids(self._tokenizer, question)
        first = [*asked[:LONGEST_QUESTION], separator]
        second = [*runtime.token_ids(self._tokenizer, passage)[1:-1][:LONGEST_PASSAGE], separator]
        types = np.array([0] * len(first) + [1] * len(second), np.int64)
        return struct.pack("<e", self._graph.logits(first + second, types=types)[0][0])


class AnswerModel:
    def __init__(self, tokenizer: Path, weights: Path) -> None:
        self._tokenizer = runtime.tokenizer(tokenizer)
        self._graph = Graph("answer", weights)

    def answer(self, question: str, lead_in: str, sentence: str) -> bytes:
        """The likeliest span of the sentence; its margin over no answer; and that of the lead-in's best."""
        *asked, separator = runtime.token_ids(self._tokenizer, question)
        asked = [*asked[:LONGEST_QUESTION], separator, separator]
        before = runtime.token_ids(self._tokenizer, lead_in)[1:-1][-LONGEST_LEAD_IN:]
        own = runtime.token_ids(self._tokenizer, f" {sentence}")[1:-1][:LONGEST_PASSAGE]
        starts, ends = self._graph.logits([*asked, *before, *own, separator])
        scores = starts[len(asked) : -1, None] + ends[None, len(asked) : -1] - starts[0] - ends[0]
        places = np.arange(len(scores))
        length = places[None] - places[:, None]
        scores[(length < 0) | (length >= LONGEST_ANSWER)] = -99
        ours = scores[len(before) :, len(before) :]
        first, last = np.unravel_index(ours.argmax(), ours.shape)
        # The tokens stand for bytes, so the length of those before a word is its place.
        start, end = (len(self._tokenizer.decode(own[:each])) - 1 for each in (first, last + 1))
        elsewhere = scores[: len(before), : len(before)].max(initial=-99)
        return struct.pack("<HHee", max(start, 0), end, ours.max(), elsewhere)
