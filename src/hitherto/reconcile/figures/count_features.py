"""What is known of a count when its scope is judged: its words, its update and the story so far."""

from hitherto.model.documents import UpdateKind
from hitherto.model.findings import Count, Form, Sign
from hitherto.model.ledger import Reported
from hitherto.model.terms import CASUALTIES, TOLLS, Bound, Scope
from hitherto.reconcile.figures.scope import LEAD, OPENING, CountFeatures, OwnFeatures, by_own_words
from hitherto.reconcile.figures.series import folded, part_id
from hitherto.reconcile.incoming_update import IncomingUpdate

LEAP = 10


class UpdateCounts:
    """Sets one update's counts against each other and against the story before it."""

    def __init__(self, incoming: IncomingUpdate, counts: list[Count]) -> None:
        self._incoming = incoming
        tolls = [c for c in counts if c.measure in TOLLS and self._by_editor(c) in (None, Scope.TOTAL)]
        self._led_with = {count.measure for count in tolls if self._position(count) < LEAD}
        ours = [
            count for count in tolls if not self._is_background(count) and Sign.ATTACKERS not in count.signs
        ]
        self._any_dead = bool(self._known("dead")) or any(
            count.measure == "dead" and (Sign.IMPLIED not in count.signs or self._position(count) < OPENING)
            for count in ours
        )
        self._sums = [count for count in ours if Sign.IMPLIED in count.signs and count.value != 1]
        plain = [c for c in tolls if not by_own_words(self._own_features(c)) and Sign.FORMER not in c.signs]
        self._leads = _largest([count for count in plain if self._position(count) < LEAD])
        self._foreign = {self._position(count) for count in tolls if self._is_foreign(count)}
        self._largest = _largest(
            [c for c in plain if self._position(c) not in self._foreign and not self._is_outlier(c)]
        )
        self._largest_part = _largest([count for count in ours if Sign.ALIVE_OR_DEAD not in count.signs])

    def features(self, count: Count) -> CountFeatures:
        known, position = self._known(count.measure), self._position(count)
        toll = self._incoming.ledger.toll(count.measure)
        return CountFeatures(
            own=self._own_features(count),
            by_editor=self._by_editor(count),
            largest=max(known, self._largest.get(count.measure, 0)),
            scale=max(max(self._known(each), self._largest.get(each, 0)) for each in CASUALTIES),
            is_article=self._is_article,
            is_heading=Form.HEADLINE in self._incoming.findings.clauses[count.clause].forms,
            is_own_lead=position < LEAD and count.value == self._leads.get(count.measure),
            names_another_event=position in self._foreign,
            is_only_count=self._is_only_count(count),
            is_outlier=self._is_outlier(count),
            is_outdone=self._is_outdone(count),
            is_one_place_of_several=self._is_one_place_of_several(count),
            is_whole_scene=self._is_whole_scene(count),
            was_the_toll=bool(toll and count.value in toll.values),
            is_as_old_as_the_toll=self._is_as_old_as_the_toll(count.measure),
        )

    def _own_features(self, count: Count) -> OwnFeatures:
        listed = (each for each in self._sums if self._position(each) == self._position(count))
        return OwnFeatures(
            count=count,
            position=self._position(count),
            known=self._known(count.measure),
            is_elsewhere=self._elsewhere(count),
            is_background=self._is_background(count),
            any_dead=self._any_dead,
            reports_lead_with_death="kill" in self._incoming.ledger.lead_terms,
            is_in_a_list=any(
                e.measure == count.measure and (e.value or 0) > (count.value or 0) for e in listed
            ),
        )

    def _by_editor(self, count: Count) -> Scope | None:
        ruling = self._incoming.rulings.counts.get(count.span)
        return ruling.scope if ruling else None

    def _position(self, count: Count) -> int:
        return self._incoming.findings.clauses[count.clause].position

    def _standing(self, measure: str) -> Reported | None:
        toll = self._incoming.ledger.toll(measure)
        return self._incoming.ledger.current(toll) if toll else None

    def _known(self, measure: str) -> float:
        current = self._standing(measure)
        return (current.figure.value or 0) if current else 0

    def _elsewhere(self, count: Count) -> bool:
        return self._incoming.is_elsewhere(count.setting)

    def _is_background(self, count: Count) -> bool:
        """Whether it counts another incident: by its date, or since its report does not lead with it."""
        known = self._known(count.measure)
        if self._elsewhere(count) or (Sign.SEVERAL_EVENTS in count.signs and count.value != known):
            return True
        if self._position(count) < LEAD or count.value == known or Sign.TOLL in count.signs:
            return False
        # A report that knew of a death would not lead with the injured alone.
        is_unheralded = (
            count.measure == "dead" and not known and "kill" not in self._incoming.ledger.lead_terms
        )
        return (is_unheralded and "injured" in self._led_with and self._is_article) or (
            Sign.DATED in count.signs and bool(self._led_with)
        )

    def _is_foreign(self, count: Count) -> bool:
        """Whether its event goes by names that no report has led with."""
        if not count.event or self._position(count) < LEAD:
            return False
        is_ours = any(name in self._incoming.ledger.lead_terms for name in count.event)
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
        return self._incoming.update.kind is UpdateKind.ARTICLE

    def _is_only_count(self, count: Count) -> bool:
        """With no other count to be a part of, "two are critically hurt" is the toll so far."""
        ledger, value = self._incoming.ledger, count.value or 0
        if count.measure in self._largest or (
            count.measure in ledger.series_by_measure and self._known(count.measure) != value
        ):
            return False
        is_small = 0 < value < 10 and max(self._known("dead"), self._largest.get("dead", 0)) < 10
        return is_small and value == self._largest_part.get(count.measure) and Sign.SITE not in count.signs

    def _is_one_place_of_several(self, count: Count) -> bool:
        current = self._standing(count.measure)
        if current is None or count.place is None or " and " in count.place or ", " in count.place:
            return False
        theirs = current.figure.place
        differs = theirs is not None and folded(theirs) != folded(count.place)
        is_country_toll = Sign.TOLL in count.signs and Sign.TOLL in current.count.signs
        is_lower = (count.value or 0) < (current.figure.value or 0)
        return (differs and is_country_toll) or (is_lower and part_id(count) in self._incoming.ledger.series)

    def _is_whole_scene(self, count: Count) -> bool:
        """Whether its place is that of the event itself: "the toll from the fire in Orsk"."""
        place = (count.place or "").lower().split()
        return Sign.TOLL in count.signs and any(name in count.event for name in place)

    def _is_outdone(self, count: Count) -> bool:
        """Whether its own update gives a higher toll, so that it is not merely behind the times."""
        return Sign.REVISED not in count.signs and (count.value or 0) < self._largest.get(count.measure, 0)

    def _is_as_old_as_the_toll(self, measure: str) -> bool:
        current = self._standing(measure)
        is_dated = self._incoming.update.time is not None
        return bool(
            current and is_dated and not self._incoming.ledger.is_later(self._incoming.step, current.step)
        )


def _largest(counts: list[Count]) -> dict[str, float]:
    largest: dict[str, float] = {}
    for count in counts:
        if count.value:
            largest[count.measure] = max(largest.get(count.measure, 0), count.value)
    return largest
