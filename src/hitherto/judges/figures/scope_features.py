"""The features by which a count's scope is judged: its words, its update and the story so far."""

from math import log

from hitherto.judges.event_features import EVENT_FEATURES, lead_share
from hitherto.judges.fitted import Features, FeatureTable, measured, one_for_each
from hitherto.model.arrival import Arrival
from hitherto.model.findings import Count, Form, Sign
from hitherto.model.ledger import folded, part_id
from hitherto.model.names import name_words
from hitherto.model.terms import CASUALTIES, FLOORS, TOLLS, Certainty, EntityKind


class _Words:
    """The facts of a count's words, and of the tolls that reports lead with."""

    def __init__(self, arrival: Arrival, count: Count) -> None:
        ledger, clauses = arrival.ledger, arrival.findings.clauses
        self.arrival, self.count, self.clause = arrival, count, clauses[count.clause]
        self.own_terms, self.place = ledger.lead_terms.keys(), folded(count.place).split()[-1:]
        start, end = self.clause.span
        self.place_names = [
            word
            for each in arrival.findings.mentions
            if start <= each.span[0] < end and each.kind is EntityKind.PLACE
            for word in name_words(each.name)[-1:]
        ]
        self.beside = [
            each
            for each in arrival.counts
            if each.measure == count.measure and clauses[each.clause].position == self.clause.position
        ]
        """The counts of its measure in its sentence, with itself."""
        self.own_leads = [each.value or 0 for each in arrival.leading_tolls if each.measure == count.measure]
        self.leads = [*ledger.led_with.get(count.measure, ()), *self.own_leads]


class _Size:
    """The facts of a count's number, against the toll and the other counts of its update."""

    def __init__(self, words: _Words, value: float) -> None:
        arrival, count, ledger = words.arrival, words.count, words.arrival.ledger
        self.words, self.count, self.ledger, self.value = words, count, ledger, value
        self.known, toll = standing_toll(arrival, count.measure), ledger.toll(count.measure)
        self.peers = [e for e in arrival.plain_tolls if e.measure == count.measure and e is not count]
        self.largest_peer = max((each.value or 0 for each in self.peers), default=0)
        self.usual = self.known or max(words.leads, default=0)
        self.ratio = log(value / self.usual) if self.usual else 0
        if count.measure not in CASUALTIES:
            self.ratio = min(self.ratio, 0.5)  # Evacuations and arrests do leap.
        self.is_narrowed = bool(count.place or count.group) and Sign.TOLL not in count.signs
        self.is_called_a_toll = bool({Sign.TOLL, Sign.RISEN, Sign.REVISED} & set(count.signs))
        given = [ledger.reported[each] for each in toll.figures.values[-40:]] if toll else []
        self.times_given = len({each.step for each in given if each.figure.value == value})
        self.is_under_half, self.is_a_lead = 2 * value < self.known, count in arrival.leading_tolls


_OF_ITS_WORDS: FeatureTable[_Words] = {
    **one_for_each("its words: {}", Sign, lambda it: it.count.signs),
    **one_for_each("it counts the {}", TOLLS, lambda it: (it.count.measure,)),
    "its clause is set in another year": lambda it: not it.arrival.ledger.years >= {*it.count.setting.years},
    "its clause is set in the past": lambda it: "past" in it.count.setting.cues,
    "few reports lead with a toll of its kind": lambda it: (
        max(0, 1 - 2 * len(it.leads) / min(it.arrival.step + 1, 12)) * min(it.arrival.step, 3) / 3
    ),
    "its sentence is another event's": lambda it: it.arrival.said[it.count.clause].is_elsewhere,
    "its event has a name that no report leads with": lambda it: (
        bool(it.count.event) and it.own_terms.isdisjoint(it.count.event)
    ),
    "it is of a place that no report leads with": lambda it: (
        bool(it.place) and it.own_terms.isdisjoint({*it.place, f"{it.place[0]}s"})
    ),
    "the names in its clause are in few leads": lambda it: (
        bool(names := [*it.count.event, *it.place_names]) * (1 - lead_share(it.arrival, names))
    ),
    "it is of one nationality": lambda it: is_nationality(it.count),
    "it is the first in its sentence": lambda it: not any(each.span < it.count.span for each in it.beside),
    "it stands beside another toll of the story": lambda it: any(
        e.measure != it.count.measure
        and (e.value or 0) > 1
        and e.value == standing_toll(it.arrival, e.measure)
        for e in it.arrival.counts
        if it.arrival.position_of(e) == it.clause.position
    ),
    "it stands beside a larger toll than the story's": lambda it: any(
        e.measure != it.count.measure and 0 < 2 * standing_toll(it.arrival, e.measure) < (e.value or 0)
        for e in it.arrival.counts
        if it.arrival.position_of(e) == it.clause.position
    ),
    "it is in an aside": lambda it: Form.WHOLE not in it.clause.forms,
    "it is not asserted": lambda it: it.count.certainty is not Certainty.ASSERTED,
    "it is a floor": lambda it: it.count.bound in FLOORS,
    "it gives no number": lambda it: it.count.value is None,
    "it is one person": lambda it: it.count.value == 1,
}
_OF_ITS_SIZE: FeatureTable[_Size] = {
    "it is the toll that stands": lambda it: it.value == it.known,
    "the same number was another event's": lambda it: (
        it.value in it.ledger.elsewhere_values.get(it.count.measure, ()) and it.value not in (1, it.known)
    ),
    "a report leads with it": lambda it: it.value in it.words.leads,
    "it is the largest that its report leads with": lambda it: (
        bool(it.words.own_leads) and it.value == max(it.words.own_leads)
    ),
    "its report repeats it": lambda it: any(each.value == it.value for each in it.peers),
    "it is near the toll": lambda it: bool(it.usual) and it.value != it.usual and (abs(it.ratio) < 0.3),
    "it is above the toll": lambda it: it.ratio > 0,
    "it is far above the toll": lambda it: min(max(0, it.ratio - 0.5), 2.5) * (not it.is_called_a_toll),
    "it is far above the toll, and called one": lambda it: (
        min(max(0, it.ratio - 1), 2.5) * it.is_called_a_toll
    ),
    "earlier reports gave it": lambda it: log(1 + it.times_given),
    "it is above a small toll": lambda it: it.ratio > 0 and it.usual < 5 and it.value < 30,
    "it is above its own report's lead": lambda it: (
        bool(it.words.own_leads) and it.value > max(it.words.own_leads)
    ),
    "it is far below the toll": lambda it: min(max(0, -it.ratio - 0.3), 2),
    "it is below the toll, and of one group or place": lambda it: it.ratio < 0 and it.is_narrowed,
    "it is below the toll, and implied": lambda it: it.ratio < 0 and Sign.IMPLIED in it.count.signs,
    "it is of one nationality, and there are more": lambda it: (
        is_nationality(it.count) and it.value < max(it.known, it.largest_peer, *it.words.leads)
    ),
    "it counts bodies found, and there are more": lambda it: (
        Sign.BODIES in it.count.signs and it.value < it.largest_peer
    ),
    "it is of one place, and under half the toll": lambda it: (
        bool(it.count.place) and it.is_under_half and not it.is_called_a_toll
    ),
    "it refers back to fewer than the toll": lambda it: (
        Sign.DEFINITE in it.count.signs and it.is_under_half and not it.times_given
    ),
    "its report leads with the toll's rise to it": lambda it: (
        {Sign.TOLL, Sign.RISEN} <= {*it.count.signs}
        and it.is_a_lead
        and not (it.count.place or it.count.event)
    ),
    "it is of an event that is brought in anew, below a higher toll": lambda it: (
        Sign.FRESH_EVENT in it.count.signs
        and not it.is_a_lead
        and it.value < max(it.words.own_leads, default=0)
    ),
    "its report gives a larger one": lambda it: it.value < it.largest_peer,
    "its sentence gives a larger one": lambda it: any(
        it.value < (each.value or 0) for each in it.words.beside
    ),
    "it is the only count of its kind": lambda it: not it.peers and (not it.usual),
    "it is large": lambda it: log(it.value) / 5,
    "its place is counted apart": lambda it: bool(it.count.place) and part_id(it.count) in it.ledger.series,
}
COUNT_FEATURES = (*EVENT_FEATURES, *_OF_ITS_WORDS, *_OF_ITS_SIZE)


def described(arrival: Arrival, count: Count) -> Features:
    """Set a count of a toll against the others of its update, and against the story before it."""
    words = _Words(arrival, count)
    of_its_size = measured(_OF_ITS_SIZE, _Size(words, count.value)) if count.value else {}
    return measured(_OF_ITS_WORDS, words) | of_its_size


def is_nationality(count: Count) -> bool:
    return Sign.GROUP in count.signs and not (count.group or "").islower()


def standing_toll(arrival: Arrival, measure: str) -> float:
    """Give the toll that stood before this update, or 0."""
    toll = arrival.ledger.toll(measure)
    current = arrival.ledger.current(toll) if toll else None
    return (current.figure.value or 0) if current else 0
