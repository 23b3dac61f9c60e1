"""The judge of whether a sentence is about another event, by the signs that its report has turned away."""

from functools import lru_cache

from hitherto.judges.event_features import EVENT_FEATURES, sentence_features
from hitherto.judges.fitted import Fitted, fitted
from hitherto.model.questions import Placing, WhichEvent
from hitherto.model.rulings import Ruling, judged


def shipped() -> Fitted:
    return fitted("event", EVENT_FEATURES)


class EventJudge:
    def __init__(self, weights: Fitted | None = None) -> None:
        self._weights = weights or shipped()
        self.features = lru_cache(maxsize=1)(sentence_features)

    def __call__(self, question: WhichEvent) -> Ruling[Placing] | None:
        arrival, position = question.arrival, question.position
        if arrival is None:
            return None
        # Too few of these are labelled to learn from, and a miss accuses or clears somebody wrongly.
        clauses, clause = arrival.findings.clauses, arrival.passages[position].clause
        is_of_another_year = clause.link != "present" and not arrival.ledger.years >= {*clause.setting.years}
        if is_of_another_year and any(
            clauses[e.clause].position == position for e in arrival.findings.charges
        ):
            return judged(Placing(True), "another-event", "it accuses or clears somebody in another year")
        features = self.features(arrival)[position]
        if self._weights.chance(features) < self._weights.threshold:
            return None
        return judged(Placing(True), "another-event", self._weights.reasons(features))
