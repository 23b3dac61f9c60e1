"""Whether a count is the story's toll, a part of it or another event's."""

from hitherto.model.documents import UpdateKind
from hitherto.model.findings import Count, Form, Sign
from hitherto.model.terms import CASUALTIES, TOLLS, Bound, Certainty, Scope
from hitherto.reconcile.arrival import Arrival
from hitherto.reconcile.ledger import Reported
from hitherto.reconcile.series import folded, part_id

LEAD = 3
"""A report's first sentences are about its own event."""
OPENING = 8
"""Below these, one person's death is as likely to be background as news."""
LEAP = 10
BY_EDITOR = "by-an-editor"
_AMONG_OTHERS = ("among-the-dead", "the-dead-include")
_NARROWING = (Sign.SUBSET, Sign.INCREMENT, Sign.CONDITION)

Ruling = tuple[Scope, str]
"""A scope, and the name of the rule that gave it."""


class Scopes:
    """Judges one update's counts against each other and against the story so far."""

    def __init__(self, arrival: Arrival, counts: list[Count]) -> None:
        self._arrival = arrival
        tolls = [
            c for c in counts if c.measure in TOLLS and self._by_editor(c) in (None, (Scope.TOTAL, BY_EDITOR))
        ]
        self._led_with = {count.measure for count in tolls if self._position(count) < LEAD}
        ours = [
            count for count in tolls if not self._is_background(count) and Sign.ATTACKERS not in count.signs
        ]
        self._any_dead = bool(self._known("dead")) or any(
            count.measure == "dead" and (Sign.IMPLIED not in count.signs or self._position(count) < OPENING)
            for count in ours
        )
        self._sums = [count for count in ours if Sign.IMPLIED in count.signs and count.value != 1]
        plain = [c for c in tolls if not self._by_own_words(c) and Sign.FORMER not in c.signs]
        self._leads = _largest([count for count in plain if self._position(count) < LEAD])
        self._foreign = {self._position(count) for count in tolls if self._is_foreign(count)}
        self._largest = _largest(
            [c for c in plain if self._position(c) not in self._foreign and not self._is_outlier(c)]
        )
        self._largest_part = _largest([count for count in ours if Sign.ALIVE_OR_DEAD not in count.signs])

    def of(self, count: Count) -> Ruling:
        if ruled := self._by_editor(count):
            return ruled
        settled = self._by_own_words(count)
        if count.measure not in TOLLS:
            return settled or ((Scope.PART, "one-place") if count.place else (Scope.TOTAL, "plain-count"))
        if self._position(count) in self._foreign and not self._elsewhere(count):
            return Scope.OTHER, "another-event-by-name"
        if settled:
            is_all_there_is = (
                settled[1] in ("subset", "condition")
                and count.rule not in _AMONG_OTHERS
                and self._is_only_count(count)
            )
            return (Scope.TOTAL, "only-count") if is_all_there_is else settled
        if self._is_outlier(count):
            return Scope.UNSURE, "far-above-its-own-lead"
        return self._by_size(count)

    def _by_editor(self, count: Count) -> Ruling | None:
        ruling = self._arrival.rulings.counts.get(count.span)
        return (ruling.scope, BY_EDITOR) if ruling and ruling.scope else None

    def _position(self, count: Count) -> int:
        return self._arrival.findings.clauses[count.clause].position

    def _standing(self, measure: str) -> Reported | None:
        toll = self._arrival.ledger.toll(measure)
        return self._arrival.ledger.current(toll) if toll else None

    def _known(self, measure: str) -> float:
        current = self._standing(measure)
        return (current.figure.value or 0) if current else 0

    def _elsewhere(self, count: Count) -> bool:
        return self._arrival.is_elsewhere(count.setting)

    def _is_background(self, count: Count) -> bool:
        """Whether it is of other incidents, although its words give no other year."""
        known = self._known(count.measure)
        if self._elsewhere(count) or (Sign.SEVERAL_EVENTS in count.signs and count.value != known):
            return True
        if self._position(count) < LEAD or count.value == known or Sign.TOLL in count.signs:
            return False
        # A report that knew of a death would not lead with the injured alone.
        is_unheralded = (
            count.measure == "dead" and not known and "kill" not in self._arrival.ledger.lead_terms
        )
        return (is_unheralded and "injured" in self._led_with and self._is_article) or (
            Sign.DATED in count.signs and bool(self._led_with)
        )

    def _is_foreign(self, count: Count) -> bool:
        """Whether its event goes by names that no report has led with."""
        if not count.event or self._position(count) < LEAD:
            return False
        is_ours = any(name in self._arrival.ledger.lead_terms for name in count.event)
        return not is_ours and count.value != (self._leads.get(count.measure) or self._known(count.measure))

    def _is_outlier(self, count: Count) -> bool:
        """A report leads with its highest toll, so a far higher one lower down is about something else."""
        known, value = self._known(count.measure), count.value or 0
        lead = max(self._leads.get(count.measure, 0), known)
        if self._position(count) < LEAD or not lead:
            return False
        # A leap like this would be the news, and would not wait below the opening.
        if self._is_article and self._position(count) >= OPENING and lead >= 50 and value > LEAP * lead:
            return count.measure in CASUALTIES
        if {Sign.TOLL, Sign.REVISED} & set(count.signs):
            return False
        if lead == 1:
            return value > 3 and count.measure == "dead" and self._is_article
        if count.bound is Bound.EXACT and lead < 10 and (count.measure in self._leads or self._is_article):
            return value > lead
        return count.measure in self._leads and value > 2 * lead

    @property
    def _is_article(self) -> bool:
        return self._arrival.update.kind is UpdateKind.ARTICLE

    def _is_only_count(self, count: Count) -> bool:
        """With no other count to be a part of, "two are critically hurt" is the toll so far."""
        ledger, value = self._arrival.ledger, count.value or 0
        if count.measure in self._largest or (
            count.measure in ledger.series_by_measure and self._known(count.measure) != value
        ):
            return False
        is_small = 0 < value < 10 and max(self._known("dead"), self._largest.get("dead", 0)) < 10
        return is_small and value == self._largest_part.get(count.measure) and Sign.SITE not in count.signs

    def _by_own_words(self, count: Count) -> Ruling | None:
        is_toll = count.measure in TOLLS
        is_expected = (
            count.certainty is Certainty.EXPECTED and is_toll and count.value != self._known(count.measure)
        )
        if Sign.FORECAST in count.signs or is_expected:
            return Scope.OTHER, "forecast"
        if self._elsewhere(count):
            return Scope.OTHER, "another-time"
        if Sign.BEFOREHAND in count.signs:
            return Scope.OTHER, "before-the-event"
        if is_toll and self._is_background(count):
            return Scope.UNSURE, "several-events" if Sign.SEVERAL_EVENTS in count.signs else "background"
        if Sign.ATTACKERS in count.signs and count.measure != "detained":
            return Scope.PART, "attackers"
        is_mixed = self._any_dead or count.measure == "dead"
        if Sign.ALIVE_OR_DEAD in count.signs and is_mixed and count.value != self._known(count.measure):
            return Scope.UNSURE, "may-count-the-dead"
        if sign := next((sign for sign in _NARROWING if sign in count.signs), None):
            return Scope.PART, sign.value
        if count.certainty is Certainty.DENIED and is_toll:
            return Scope.UNSURE, "denied"
        if Sign.IMPLIED in count.signs:
            is_foretold = count.measure == "dead" and "kill" in self._arrival.ledger.lead_terms
            is_early = self._position(count) < OPENING or (is_foretold and not self._known("dead"))
            is_news = is_early and (count.value or 0) >= self._known(count.measure)
            # A man who was shot and has died is one person.
            is_one_of_the_dead = (
                count.measure == "injured" and self._any_dead and Sign.DEFINITE in count.signs
            )
            return None if is_news and not is_one_of_the_dead else (Scope.PART, "one-person")
        if any(
            each.measure == count.measure
            and self._position(each) == self._position(count)
            and (each.value or 0) > (count.value or 0)
            for each in self._sums
        ):
            return Scope.PART, "one-of-a-list"
        return None

    def _is_one_place_of_several(self, count: Count) -> bool:
        current = self._standing(count.measure)
        if current is None or count.place is None or " and " in count.place or ", " in count.place:
            return False
        theirs = current.figure.place
        differs = theirs is not None and folded(theirs) != folded(count.place)
        is_country_toll = Sign.TOLL in count.signs and Sign.TOLL in current.count.signs
        is_lower = (count.value or 0) < (current.figure.value or 0)
        return (differs and is_country_toll) or (is_lower and part_id(count) in self._arrival.ledger.series)

    def _is_whole_scene(self, count: Count) -> bool:
        """Whether its place is that of the event itself: "the toll from the fire in Orsk"."""
        place = (count.place or "").lower().split()
        return Sign.TOLL in count.signs and any(name in count.event for name in place)

    def _is_outdone(self, count: Count) -> bool:
        """Whether its own update gives a higher toll, so that it is not merely behind the times."""
        return Sign.REVISED not in count.signs and (count.value or 0) < self._largest.get(count.measure, 0)

    def _by_size(self, count: Count) -> Ruling:
        known = self._known(count.measure)
        largest = max(known, self._largest.get(count.measure, 0))
        if count.value is None:
            return (Scope.PART, "vague-part") if Sign.GROUP in count.signs else (Scope.TOTAL, "vague")
        if Sign.BODIES in count.signs and Sign.FORMER not in count.signs and self._is_outdone(count):
            return Scope.PART, "bodies-found"
        if count.value == known and (Sign.IMPLIED not in count.signs or known == largest):
            return Scope.TOTAL, "repeats-the-toll"
        clause = self._arrival.findings.clauses[count.clause]
        if self._is_article and Form.HEADLINE in clause.forms and clause.position >= OPENING and largest:
            return Scope.UNSURE, "teaser"
        is_one_site = Sign.SITE in count.signs and Sign.TOLL not in count.signs
        if is_one_site and (
            count.value < largest or count.group == "patients" or (known and self._position(count) >= LEAD)
        ):
            return Scope.PART, "one-site"
        if self._is_one_place_of_several(count):
            return Scope.PART, "one-place-of-several"
        scale = max(max(self._known(each), self._largest.get(each, 0)) for each in CASUALTIES)
        is_few = Sign.GROUP in count.signs or Sign.IMPLIED in count.signs
        is_only_death = count.measure == "dead" and scale < 30 and count.value >= largest
        if is_few and count.value * 10 < scale and not is_only_death:
            return Scope.PART, "small-group"
        if count.measure not in CASUALTIES and count.value < 2:
            return Scope.UNSURE, "one-person"
        if count.value >= largest:
            return Scope.TOTAL, "largest-so-far"
        return self._by_how_far_below(count, count.value / largest)

    def _by_how_far_below(self, count: Count, share: float) -> Ruling:
        toll = self._arrival.ledger.toll(count.measure)
        is_nationality = Sign.GROUP in count.signs and not (count.group or "").islower()
        narrowed = Sign.GROUP in count.signs or (count.place is not None and not self._is_whole_scene(count))
        if (narrowed and share < 0.8) or is_nationality or Sign.IMPLIED in count.signs:
            return Scope.PART, "one-group-or-place"
        is_own_lead = self._position(count) < LEAD and count.value == self._leads.get(count.measure)
        if {Sign.FORMER, Sign.REVISED} & set(count.signs):
            return Scope.TOTAL, "earlier-or-revised"
        if Sign.FRESH_EVENT in count.signs and self._position(count) >= LEAD and self._is_outdone(count):
            return Scope.UNSURE, "background"
        if toll and count.value in toll.values and Sign.FURTHER not in count.signs:
            return Scope.TOTAL, "earlier-or-revised"
        if share >= (0.3 if Sign.TOLL in count.signs or is_own_lead else 0.5) or count.measure == "missing":
            return Scope.TOTAL, "near-the-toll"
        # Reports of one day come in no real order, and read first this one would have been the toll.
        if is_own_lead and self._is_article and self._is_as_old_as_the_toll(count.measure):
            return Scope.TOTAL, "lead-of-the-same-moment"
        return Scope.UNSURE, "far-below-the-toll"

    def _is_as_old_as_the_toll(self, measure: str) -> bool:
        current = self._standing(measure)
        is_dated = self._arrival.update.time is not None
        return bool(
            current and is_dated and not self._arrival.ledger.is_later(self._arrival.step, current.step)
        )


def _largest(counts: list[Count]) -> dict[str, float]:
    largest: dict[str, float] = {}
    for count in counts:
        if count.value:
            largest[count.measure] = max(largest.get(count.measure, 0), count.value)
    return largest
