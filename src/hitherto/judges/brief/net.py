"""The small nets that weigh the brief's lines, kept in `weights/`. Their scores are averaged."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import as_file, files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from hitherto.judges.brief.own_features import OWN_FEATURES, SentenceFacts, wording
from hitherto.judges.brief.story_features import Field, Table, story_features


class Odds(NamedTuple):
    """The log odds of each sentence that..."""

    leads: Table
    """It says what happened."""
    is_latest: Table
    """It gives the latest turn."""
    is_key: Table
    """It tells a fact that a handover needs."""
    is_best: Table
    """It is the best telling of one."""
    is_gone: Table
    """It tells a fact that has been overtaken or refuted, or is about another event."""
    misleads: Table
    """It would mislead as it is worded, as a preview of what has since happened does."""
    leans: Table
    """It cannot be understood without its report."""
    is_needless: Table
    """An editor would cut it, as trivia or opinion."""


class Worth(NamedTuple):
    """Of each sentence. Below 0, a handover is better without it."""

    as_a_line: list[float]
    as_the_lead: list[float]
    as_the_latest: list[float]
    as_a_witness: list[float]
    """To what the story is about, whether or not it could be shown."""


class Costs(NamedTuple):
    """What a line loses for each fault that it surely has. They were chosen with whole stories left out."""

    gone: float = 4.0
    misleading: float = 0.8
    leaning: float = 0.4
    needless: float = 0.1
    of_an_opening: float = 0.8
    """How much more they count against the lead and the latest turn, which are weighed in log odds."""
    least_line: float = 0.1
    least_turn: float = -4.0


def worth_of(odds: Odds, costs: Costs | None = None) -> Worth:
    costs, chance = costs or Costs(), Odds(*((1 + np.tanh(each / 2)) / 2 for each in odds))
    cost = costs.gone * chance.is_gone + costs.misleading * chance.misleads
    cost += costs.leaning * chance.leans + costs.needless * chance.is_needless
    return Worth(
        (chance.is_key + chance.is_best - cost - costs.least_line).tolist(),
        (odds.leads - costs.of_an_opening * cost).tolist(),
        (odds.is_latest - costs.of_an_opening * cost - costs.least_turn).tolist(),
        odds.is_key.tolist(),
    )


def feature_names(*, is_careful: bool) -> list[str]:
    return [*OWN_FEATURES, *story_features(is_careful=is_careful)]


def own_table(facts: Sequence[SentenceFacts]) -> Table:
    return np.array([[feature(each) for feature in OWN_FEATURES.values()] for each in facts], np.float32)


def directions(vectors: NDArray[np.int8]) -> Table:
    lengths: Table = np.linalg.norm(vectors, axis=1, keepdims=True)
    return (vectors / lengths).astype(np.float32)


class Nets:
    """Each has two layers. The first takes a sentence's features, its commonest words and its vector."""

    def __init__(self, weights: Mapping[str, Any], words: Sequence[str]) -> None:
        self._weights = {name: each.astype(np.float32) for name, each in weights.items()}
        self._words = {word: row for row, word in enumerate(words)}

    def digests(self, facts: Sequence[SentenceFacts], vectors: NDArray[np.int8] | None) -> list[bytes]:
        """The part of the first layer that rests on each sentence alone, and so is worked out once."""
        weights = self._weights
        layer = own_table(facts) @ weights["own"] + weights["bias"]
        for row, each in zip(layer, facts, strict=True):
            row += weights["words"][[self._words[e] for e in wording(each.words) if e in self._words]].sum(0)
        if vectors is not None:
            layer += directions(vectors) @ weights["vector"]
        return [bytes(each.tobytes()) for each in layer.astype(np.float16)]

    def worth(self, digests: Sequence[bytes], field: Field) -> Worth:
        return worth_of(self.odds(digests, field))

    def odds(self, digests: Sequence[bytes], field: Field) -> Odds:
        weights, count = self._weights, len(digests)
        own = np.frombuffer(b"".join(digests), np.float16).reshape(count, -1)
        first = np.maximum(own + field.features() @ weights["story"], 0)
        first = first.reshape(count, len(weights["second"]), -1).transpose(1, 0, 2)
        second = np.maximum(first @ weights["second"] + weights["second bias"], 0)
        return Odds(*((first + second) @ weights["out"] + weights["out bias"]).mean(0).T)


def weights_file(*, is_careful: bool) -> str:
    return f"lines_{'careful' if is_careful else 'quick'}.safetensors"


@cache
def shipped(*, is_careful: bool) -> Nets:
    """Load the nets, and refuse them unless they weigh exactly the declared features."""
    name = weights_file(is_careful=is_careful)
    with as_file(files("hitherto.judges") / "weights" / name) as path, safe_open(path, "numpy") as stored:
        described = json.loads(stored.metadata()["names"])
        if described["features"] != feature_names(is_careful=is_careful):
            raise ValueError(f"judges/weights/{name} does not match its judge. Run training/lines.py again.")
        return Nets({each: stored.get_tensor(each) for each in stored.offset_keys()}, described["words"])
