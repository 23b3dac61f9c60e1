"""Whether a count is the story's toll, a part of it or another event's."""

from hitherto.model.findings import Count, Sign
from hitherto.model.terms import TOLLS, Certainty, Scope
from hitherto.reconcile.arrival import Arrival

_NARROWING = (Sign.SUBSET, Sign.INCREMENT, Sign.CONDITION)


class Scopes:
    """Judges one update's counts against each other and against the story so far."""

    def __init__(self, arrival: Arrival) -> None:
        self._arrival = arrival
        self._largest: dict[str, float] = {}
        for count in arrival.findings.counts:
            if count.measure in TOLLS and not self._by_own_words(count) and Sign.FORMER not in count.signs:
                self._largest[count.measure] = max(self._largest.get(count.measure, 0), count.value or 0)

    def of(self, count: Count) -> tuple[Scope, str]:
        """The scope, and the name of the rule that gave it."""
        if settled := self._by_own_words(count):
            return settled
        if count.measure not in TOLLS:
            return (Scope.PART, "one-place") if count.place else (Scope.TOTAL, "plain-count")
        return self._by_size(count)

    def _by_own_words(self, count: Count) -> tuple[Scope, str] | None:
        if Sign.FORECAST in count.signs or (count.certainty is Certainty.EXPECTED and count.measure in TOLLS):
            return Scope.OTHER, "forecast"
        if self._arrival.is_elsewhere(count.setting):
            return Scope.OTHER, "another-time"
        if Sign.ATTACKERS in count.signs and count.measure != "detained":
            return Scope.PART, "attackers"
        if sign := next((sign for sign in _NARROWING if sign in count.signs), None):
            return Scope.PART, sign.value
        if count.certainty is Certainty.DENIED and count.measure in TOLLS:
            return Scope.UNSURE, "denied"
        return None

    def _by_size(self, count: Count) -> tuple[Scope, str]:
        toll = self._arrival.ledger.toll(count.measure)
        current = self._arrival.ledger.current(toll) if toll else None
        known = (current.figure.value or 0) if current else 0
        largest = max(known, self._largest.get(count.measure, 0))
        narrowed = Sign.GROUP in count.signs or count.place is not None
        if count.value is None:
            return (Scope.PART, "vague-part") if narrowed else (Scope.TOTAL, "vague")
        if count.value == known:
            return Scope.TOTAL, "repeats-the-toll"
        if Sign.SITE in count.signs and Sign.TOLL not in count.signs and count.value < largest + bool(known):
            return Scope.PART, "one-site"
        if count.value >= largest:
            return Scope.TOTAL, "largest-so-far"
        if (
            Sign.FORMER in count.signs
            or Sign.REVISED in count.signs
            or (toll and count.value in toll.values and not narrowed)
        ):
            return Scope.TOTAL, "earlier-or-revised"
        if narrowed and count.value < 0.8 * largest:
            return Scope.PART, "one-group-or-place"
        if Sign.TOLL in count.signs or count.value >= 0.5 * largest:
            return Scope.TOTAL, "near-the-toll"
        return Scope.UNSURE, "far-below-the-toll"
