"""The judge of which sentences answer a question, and of whether any does."""

from math import exp

from hitherto.model.fitted import Fitted, fitted
from hitherto.query.ask.candidates import Candidate

MOST_ANSWERS = 3
LEAST_BESIDE_THE_BEST = 0.03
"""A further answer must have this share of the best one's odds."""


def shipped(*, is_careful: bool) -> Fitted:
    return fitted(__package__, "careful" if is_careful else "quick")


def chosen(candidates: list[Candidate], judge: Fitted) -> list[Candidate]:
    """Best first. Each has odds against "no report says", and together they must beat it."""
    odds = sorted(((exp(judge.score(each.features)), each) for each in candidates), key=lambda each: -each[0])
    total = sum(each for each, _ in odds)
    if total / (1 + total) < judge.threshold:
        return []
    return [each for own, each in odds[:MOST_ANSWERS] if own >= LEAST_BESIDE_THE_BEST * odds[0][0]]
