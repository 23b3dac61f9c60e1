"""Meaning without a model: only the same words say the same thing."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from hitherto.model.meaning import Entailment

_PASSED_OVER = frozenset({"a", "an", "the", "that", "has", "have", "been", "was", "were"})
_NEGATION = re.compile(r"\b(?:no|not|never|neither|nor|without|t|deni\w+|deny)\b")


class LiteralMeaning:
    def similarity(self, text: str, others: Sequence[str]) -> list[float]:
        """The cosine of their sets of words."""
        ours = set(_words(text).split())
        sets = (set(_words(other).split()) for other in others)
        return [len(ours & theirs) / (sqrt(len(ours) * len(theirs)) or 1) for theirs in sets]

    def entailment(self, premise: str, hypothesis: str) -> Entailment:
        """It follows if a sentence has its words in an unbroken run, with no negation before them."""
        wanted = _words(hypothesis)
        parts = (
            f" {_words(each)} ".partition(f" {wanted} ") for each in re.split(r"(?<=\w\w[.!?]) ", premise)
        )
        return Entailment(
            float(any(found and not _NEGATION.search(before) for before, found, _ in parts)), 0.0
        )


@lru_cache(20_000)
def _words(text: str) -> str:
    return " ".join(word for word in re.findall(r"\w+", text.casefold()) if word not in _PASSED_OVER)
