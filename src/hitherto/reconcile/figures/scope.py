"""The judges of whether a count is the story's whole toll, a part of it or another event's."""

from typing import NamedTuple

from hitherto.model.findings import Count, Sign
from hitherto.model.fitted import Features, Fitted, fitted
from hitherto.model.judgement import Judgement
from hitherto.model.terms import TOLLS, Certainty, Scope

ANOTHER_EVENT = "another-event"
_NARROWED = (
    "it is of one nationality, and there are more",
    "it counts bodies found, and there are more",
    "it is of one place, and under half the toll",
    "it refers back to fewer than the toll",
)
ANNOUNCED = "its report leads with the toll's rise to it, and names no other place"
BROUGHT_IN = "it is of an event that is brought in anew, below a higher toll"
"""These features settle it."""


class Judges(NamedTuple):
    other: Fitted
    whole: Fitted
    """Of a count that is the story's own."""


class Scoped(NamedTuple):
    scope: Scope
    chance: float = 0
    """That it is the story's whole toll."""
    is_elsewhere: bool = False


def shipped() -> Judges:
    return Judges(*(fitted(f"{__package__}.weights", name) for name in Judges._fields))


def by_its_words(count: Count, *, any_dead: bool) -> Judgement[Scoped] | None:
    """Where the words settle it, whatever its size."""
    is_toll, signs = count.measure in TOLLS, set(count.signs)
    settled = (
        (Sign.FORECAST in signs, Scope.OTHER, "forecast", "it is expected or feared, not counted"),
        (Sign.BEFOREHAND in signs, Scope.OTHER, "before-the-event", "it was so before this story's event"),
        (
            Sign.ATTACKERS in signs and count.measure != "detained",
            Scope.PART,
            "attackers",
            "it counts attackers",
        ),
        (Sign.INCREMENT in signs, Scope.PART, "increment", "it is an addition to an earlier count"),
        (is_toll and count.certainty is Certainty.DENIED, Scope.UNSURE, "denied", "the report denies it"),
        (
            Sign.ALIVE_OR_DEAD in signs and (any_dead or count.measure == "dead"),
            *(Scope.UNSURE, "may-count-the-dead", "it counts people who were hit, and may take in the dead"),
        ),
        (not is_toll and Sign.SUBSET in signs, Scope.PART, "subset", "it is some of a larger count"),
        (not is_toll and bool(count.place), Scope.PART, "one-place", "it is the count in one place"),
        (not is_toll, Scope.TOTAL, "plain-count", "it is a plain count"),
    )
    found = (Judgement(Scoped(scope), rule, reason) for holds, scope, rule, reason in settled if holds)
    return next(found, None)


def judge_scope(count: Count, features: Features, *, any_dead: bool) -> Judgement[Scoped]:
    """Between its two thresholds it abstains, and the count goes to review."""
    other, whole = shipped()
    elsewhere, entire = other.chance(features), whole.chance(features)
    if ANNOUNCED in features:
        return Judgement(Scoped(Scope.TOTAL, max(entire, whole.threshold)), "whole-toll", ANNOUNCED)
    if elsewhere >= other.threshold:
        return Judgement(Scoped(Scope.OTHER, 0, True), ANOTHER_EVENT, other.reasons(features))
    if settled := by_its_words(count, any_dead=any_dead):
        return settled
    if narrowed := next((each for each in _NARROWED if each in features), None):
        return Judgement(Scoped(Scope.PART), "part-of-the-toll", narrowed)
    if BROUGHT_IN in features:
        return Judgement(Scoped(Scope.UNSURE), "unclear", BROUGHT_IN)
    chance = (1 - elsewhere) * entire
    if count.certainty is Certainty.EXPECTED and "it is the toll that stands" not in features:
        return Judgement(Scoped(Scope.OTHER), "forecast", "it is expected or feared, not counted")
    if chance >= whole.threshold:
        return Judgement(Scoped(Scope.TOTAL, chance), "whole-toll", whole.reasons(features))
    if entire < whole.threshold:
        return Judgement(Scoped(Scope.PART), "part-of-the-toll", whole.reasons(features, against=True))
    return Judgement(Scoped(Scope.UNSURE), "unclear", f"it may be another event's: {other.reasons(features)}")
