"""The judge of what a statement is worth as a line of the brief."""

from collections.abc import Mapping

from hitherto.model.judgement import Judgement

WEIGHTS = {
    "high in a report": 1.2,
    "high in a later post": 0.8,
    "answers a usual question": 0.4,
    "has a number that is no toll": 0.3,
    "has a source": 0.1,
    "added by an editor": 10,  # More than any line can earn otherwise.
    "only repeats a toll": -1.2,
    "expected": -0.3,
    "words over thirty": -0.01,
    "headline": -0.7,
    "quoted": -0.7,
    "reaction": -0.9,
    "coverage": -1.0,
    "passing": -1.2,
    "dependent": -0.8,
    "colour": -3.0,
    "arrest or charge": 0.8,
    "sentence digresses": -0.8,
    "central words": 1.0,
    "origins": 0.4,
    "recent": 0.3,
    "faded": -1.0,
}


def judge_worth(features: Mapping[str, float]) -> Judgement[float]:
    """A score, and the feature that did most to it. A feature that is not given is 0."""
    parts = [(WEIGHTS[name] * value, name) for name, value in features.items()]
    return Judgement(sum(part for part, _ in parts), max(parts, key=lambda part: abs(part[0]))[1])
