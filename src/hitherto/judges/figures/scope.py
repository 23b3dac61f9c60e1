"""The judges of whether a count is the story's whole toll, a part of it or another event's."""

from typing import NamedTuple

from hitherto.judges.events import EventJudge
from hitherto.judges.figures.scope_features import COUNT_FEATURES, described, is_nationality, standing_toll
from hitherto.judges.fitted import Features, Fitted, fitted
from hitherto.model.arrival import LEAD, Arrival
from hitherto.model.findings import Count, Sign
from hitherto.model.questions import Scoped, WhichScope
from hitherto.model.rulings import Ruling, judged
from hitherto.model.terms import TOLLS, Certainty, Scope

ANOTHER_EVENT = "another-event"
_A_TOLL = {Sign.TOLL, Sign.RISEN, Sign.REVISED}
_ELSEWHERE = Scoped(Scope.OTHER, 0, True)


class ScopeWeights(NamedTuple):
    elsewhere: Fitted
    """Whether a count is another event's."""
    whole: Fitted
    """Whether a count that is the story's own is its whole toll."""


def shipped() -> ScopeWeights:
    return ScopeWeights(*(fitted(f"count_{name}", COUNT_FEATURES) for name in ScopeWeights._fields))


class ScopeJudge:
    def __init__(self, events: EventJudge, weights: ScopeWeights | None = None) -> None:
        self._events = events
        self._weights = weights or shipped()

    def __call__(self, question: WhichScope) -> Ruling[Scoped] | None:
        arrival, count = question.arrival, question.count
        if arrival is None:
            return None
        said = arrival.said[count.clause]
        if said.clause.position in arrival.set_apart:
            return judged(_ELSEWHERE, ANOTHER_EVENT, "its sentence is ruled to be another event's")
        if count.measure in TOLLS:
            return self._of_a_toll(arrival, count)
        if said.is_elsewhere or (arrival.is_elsewhere(count.setting) and said.clause.position >= LEAD):
            return judged(_ELSEWHERE, ANOTHER_EVENT, "it is of another time or event")
        return _by_its_words(arrival, count)

    def described(self, arrival: Arrival, count: Count) -> Features:
        """Give what the weights are shown of a count. Training overrides this to collect it."""
        return {**self._events.features(arrival)[arrival.position_of(count)], **described(arrival, count)}

    def _of_a_toll(self, arrival: Arrival, count: Count) -> Ruling[Scoped]:
        """Between the two thresholds its scope is unsure, and goes to review."""
        (other, whole), features = self._weights, self.described(arrival, count)
        elsewhere, entire = other.chance(features), whole.chance(features)
        if elsewhere >= other.threshold:
            return judged(_ELSEWHERE, ANOTHER_EVENT, other.reasons(features))
        if settled := _by_its_words(arrival, count):
            return settled
        if (chance := (1 - elsewhere) * entire) >= whole.threshold:
            return judged(Scoped(Scope.TOTAL, chance), "whole-toll", whole.reasons(features))
        if entire < whole.threshold:
            return judged(Scoped(Scope.PART), "part-of-the-toll", whole.reasons(features, against=True))
        return judged(
            Scoped(Scope.UNSURE), "unclear", f"it may be another event's: {other.reasons(features)}"
        )


def _by_its_words(arrival: Arrival, count: Count) -> Ruling[Scoped] | None:
    """Give a count's scope where its words settle that, whatever its size."""
    is_toll, signs = count.measure in TOLLS, set(count.signs)
    standing = standing_toll(arrival, count.measure)
    is_expected = is_toll and count.certainty is Certainty.EXPECTED and count.value != standing
    is_of_a_nation = is_toll and is_nationality(count) and (count.value or 0) < standing
    is_of_a_place = is_toll and count.place and 2 * (count.value or 0) < standing and not signs & _A_TOLL
    are_attackers = Sign.ATTACKERS in signs and count.measure != "detained"
    may_be_dead = Sign.ALIVE_OR_DEAD in signs and (
        standing_toll(arrival, "dead") or any(e.measure == "dead" for e in (count, *arrival.plain_tolls))
    )
    settled = (
        (Sign.FORECAST in signs, Scope.OTHER, "forecast", "it is expected or feared, not counted"),
        (Sign.BEFOREHAND in signs, Scope.OTHER, "before-the-event", "it was so before this story's event"),
        (are_attackers, Scope.PART, "attackers", "it counts attackers"),
        (Sign.INCREMENT in signs, Scope.PART, "increment", "it is an addition to an earlier count"),
        (is_toll and count.certainty is Certainty.DENIED, Scope.UNSURE, "denied", "the report denies it"),
        (
            may_be_dead,
            Scope.UNSURE,
            "may-count-the-dead",
            "it counts people who were hit, and may take in the dead",
        ),
        (is_expected, Scope.OTHER, "forecast", "it is expected or feared, not counted"),
        (is_of_a_nation, Scope.PART, "part-of-the-toll", "it is of one nationality, and there are more"),
        (is_of_a_place, Scope.PART, "part-of-the-toll", "it is of one place, and under half the toll"),
        (not is_toll and Sign.SUBSET in signs, Scope.PART, "subset", "it is some of a larger count"),
        (not is_toll and bool(count.place), Scope.PART, "one-place", "it is the count in one place"),
        (not is_toll, Scope.TOTAL, "plain-count", "it is a plain count"),
    )
    found = (judged(Scoped(scope), rule, reason) for holds, scope, rule, reason in settled if holds)
    return next(found, None)
