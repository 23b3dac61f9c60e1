"""Whether a count is the story's toll, a part of it or another event's."""

from hitherto.model.findings import Count, Sign
from hitherto.model.terms import CASUALTIES, TOLLS, Certainty, Scope
from hitherto.reconcile.arrival import Arrival
from hitherto.reconcile.series import folded, part_id

LEAD = 3
"""A report's first sentences are about its own event."""
_NARROWING = (Sign.SUBSET, Sign.INCREMENT, Sign.CONDITION)

Ruling = tuple[Scope, str]
"""A scope, and the name of the rule that gave it."""


class Scopes:
    """Judges one update's counts against each other and against the story so far."""

    def __init__(self, arrival: Arrival, counts: list[Count]) -> None:
        self._arrival = arrival
        self._leads: dict[str, float] = {}
        self._largest: dict[str, float] = {}
        for count in counts:
            if self._is_candidate(count) and self._position(count) < LEAD:
                self._leads[count.measure] = max(self._leads.get(count.measure, 0), count.value or 0)
        self._foreign = {self._position(count) for count in counts if self._is_foreign(count)}
        for count in counts:
            if (
                self._is_candidate(count)
                and self._position(count) not in self._foreign
                and not self._is_outlier(count)
            ):
                self._largest[count.measure] = max(self._largest.get(count.measure, 0), count.value or 0)

    def of(self, count: Count) -> Ruling:
        if settled := self._by_own_words(count):
            return settled
        if count.measure not in TOLLS:
            return (Scope.PART, "one-place") if count.place else (Scope.TOTAL, "plain-count")
        if self._position(count) in self._foreign:
            return Scope.OTHER, "another-event-by-name"
        if self._is_outlier(count):
            return Scope.UNSURE, "far-above-its-own-lead"
        return self._by_size(count)

    def _position(self, count: Count) -> int:
        return self._arrival.findings.clauses[count.clause].position

    def _known(self, measure: str) -> float:
        toll = self._arrival.ledger.toll(measure)
        current = self._arrival.ledger.current(toll) if toll else None
        return (current.figure.value or 0) if current else 0

    def _is_candidate(self, count: Count) -> bool:
        return count.measure in TOLLS and not self._by_own_words(count) and Sign.FORMER not in count.signs

    def _is_foreign(self, count: Count) -> bool:
        """Whether its event goes by names that no report has led with."""
        if not count.event or count.measure not in TOLLS or self._position(count) < LEAD:
            return False
        is_ours = any(name in self._arrival.ledger.lead_terms for name in count.event)
        return not is_ours and count.value != (self._leads.get(count.measure) or self._known(count.measure))

    def _is_outlier(self, count: Count) -> bool:
        """A report leads with its highest toll, so a far higher one lower down is about something else."""
        lead = max(self._leads.get(count.measure, 0), self._known(count.measure))
        is_buried = count.measure in self._leads and self._position(count) >= LEAD
        return is_buried and Sign.TOLL not in count.signs and (count.value or 0) > 3 * lead > 3

    def _by_own_words(self, count: Count) -> Ruling | None:
        repeats = count.measure in TOLLS and count.value == self._known(count.measure)
        is_expected = count.certainty is Certainty.EXPECTED and count.measure in TOLLS and not repeats
        if Sign.FORECAST in count.signs or is_expected:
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

    def _is_one_place_of_several(self, count: Count) -> bool:
        ledger = self._arrival.ledger
        toll = ledger.toll(count.measure)
        current = ledger.current(toll) if toll else None
        if count.place is None or current is None or " and " in count.place:
            return False
        theirs = current.figure.place
        differs = theirs is not None and folded(theirs) != folded(count.place)
        is_country_toll = Sign.TOLL in count.signs and Sign.TOLL in current.count.signs
        return (differs and is_country_toll) or part_id(count) in ledger.series

    def _is_whole_scene(self, count: Count) -> bool:
        """Whether its place is that of the event itself: "the toll from the fire in Orsk"."""
        place = (count.place or "").lower().split()
        return Sign.TOLL in count.signs and any(name in count.event for name in place)

    def _by_size(self, count: Count) -> Ruling:
        toll = self._arrival.ledger.toll(count.measure)
        known = self._known(count.measure)
        largest = max(known, self._largest.get(count.measure, 0))
        narrowed = Sign.GROUP in count.signs or (count.place is not None and not self._is_whole_scene(count))
        if count.value is None:
            return (Scope.PART, "vague-part") if narrowed else (Scope.TOTAL, "vague")
        if count.value == known:
            return Scope.TOTAL, "repeats-the-toll"
        is_one_site = Sign.SITE in count.signs and Sign.TOLL not in count.signs
        if is_one_site and (count.value < largest + bool(known) or count.group == "patients"):
            return Scope.PART, "one-site"
        if self._is_one_place_of_several(count):
            return Scope.PART, "one-place-of-several"
        scale = max(max(self._known(each), self._largest.get(each, 0)) for each in CASUALTIES)
        if Sign.GROUP in count.signs and count.value * 10 < scale:
            return Scope.PART, "small-group"
        if count.measure not in CASUALTIES and count.value < 2:
            return Scope.UNSURE, "one-person"
        if count.value >= largest:
            return Scope.TOTAL, "largest-so-far"
        if narrowed and count.value < 0.8 * largest:
            return Scope.PART, "one-group-or-place"
        if Sign.FORMER in count.signs or Sign.REVISED in count.signs or (toll and count.value in toll.values):
            return Scope.TOTAL, "earlier-or-revised"
        if Sign.TOLL in count.signs or count.value >= 0.5 * largest or count.measure == "missing":
            return Scope.TOTAL, "near-the-toll"
        return Scope.UNSURE, "far-below-the-toll"
