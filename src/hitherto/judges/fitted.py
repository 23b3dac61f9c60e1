"""A judge's fitted weights: a logistic model over named features, kept in `weights/`."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import tanh
from operator import mul
from typing import TypeVar

F = TypeVar("F")
V = TypeVar("V")

Features = Mapping[str, float]
"""By name, in words that an editor can read. One that is left out is 0."""
FeatureTable = Mapping[str, Callable[[F], float]]
"""Declares features, each with the function that works it out from some facts of type `F`.

A name is only weighed and shown. Logic that needs what a feature stands for reads the facts.
"""

MOST_REASONS = 3


def measured(table: FeatureTable[F], facts: F) -> dict[str, float]:
    """Work out a table's features, leaving out those that are 0 or false."""
    return {name: float(value) for name, feature in table.items() if (value := feature(facts))}


def one_for_each(name: str, values: Iterable[V], found: Callable[[F], Collection[V]]) -> FeatureTable[F]:
    """Declare a feature for each value, which is 1 where it is `found`. It fills the `{}` in `name`."""

    def feature(value: V) -> Callable[[F], float]:
        return lambda facts: value in found(facts)

    return {name.format(each): feature(each) for each in values}


def present(features: Mapping[str, float]) -> dict[str, float]:
    """Leave out the features that are 0 or false."""
    return {name: float(value) for name, value in features.items() if value}


@dataclass(frozen=True, slots=True)
class Fitted:
    bias: float
    threshold: float
    """Below this chance the judge does not say yes."""
    weights: dict[str, float]
    """One for each feature that the judge declares, with 0 for those that training dropped."""

    def score(self, features: Features) -> float:
        """Give the log odds of a yes."""
        try:
            return self.bias + sum(map(mul, map(self.weights.__getitem__, features), features.values()))
        except KeyError:
            undeclared = sorted(features.keys() - self.weights.keys())
            raise ValueError(f"A judge computed features that it does not declare: {undeclared}") from None

    def chance(self, features: Features) -> float:
        return (1 + tanh(self.score(features) / 2)) / 2

    def is_enough(self, score: float) -> bool:
        """Whether some log odds reach its threshold."""
        return (1 + tanh(score / 2)) / 2 >= self.threshold

    def reasons(self, features: Features, *, against: bool = False) -> str:
        """Name the features that did most for a yes, or against one."""
        sign = -1 if against else 1
        parts = sorted(
            (-sign * self.weights[name] * value, name) for name, value in features.items() if value > 0
        )
        return "; ".join(name for part, name in parts[:MOST_REASONS] if part < 0)


def fitted(name: str, features: Collection[str]) -> Fitted:
    """Load `weights/NAME.json`, and refuse it unless it weighs exactly the judge's declared features."""
    content = json.loads(weights_bytes(name))
    weighed = set(content["weights"])
    if weighed != set(features):
        raise ValueError(
            f"judges/weights/{name}.json does not match its judge. "
            f"Weights with no feature: {sorted(weighed - set(features))}. "
            f"Features with no weight: {sorted(set(features) - weighed)}. "
            "Fit it again with its script in training/."
        )
    return Fitted(**content)


@cache
def weights_bytes(name: str) -> bytes:
    return files(__package__).joinpath("weights", f"{name}.json").read_bytes()
