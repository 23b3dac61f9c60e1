"""The judge of which series a count that is no toll belongs to."""

from collections.abc import Sequence
from math import log
from statistics import fmean
from typing import NamedTuple

from hitherto.judges.figures.series_features import PAIR_FEATURES, Mention, Pair, mention
from hitherto.judges.fitted import Fitted, fitted, measured
from hitherto.model.findings import Count, Sign
from hitherto.model.ledger import Ledger, SeriesState
from hitherto.model.questions import Joining, WhichSeries
from hitherto.model.rulings import Ruling, judged
from hitherto.model.terms import TOLLS, Scope

RECENT_SERIES, RECENT_FIGURES = 40, 2
"""A count is compared with a few figures of each of the latest series, so the work for it is bounded."""


class SeriesWeights(NamedTuple):
    repeat: Fitted
    """Whether two counts of one value are of one quantity."""
    named: Fitted
    """Whether two of different values are, where both say what befell the things counted."""
    plain: Fitted
    """Whether any other two are."""

    def margin(self, new: Mention, old: Mention, quantities: int) -> float:
        """Give the log odds that two counts are of one quantity, above those at which the judge says so."""
        pair = Pair(new, old, quantities)
        judge = self[kind_of(pair)]
        return judge.score(measured(PAIR_FEATURES, pair)) - log(judge.threshold / (1 - judge.threshold))

    def fit(self, new: Mention, series: Sequence[Mention], quantities: int) -> float:
        """Above 0 if a count belongs with some others. One likeness does not outweigh their differences."""
        margins = [self.margin(new, each, quantities) for each in series]
        return (max(margins) + fmean(margins)) / 2


def kind_of(pair: Pair) -> int:
    """Give the place in `SeriesWeights` of the judge of a pair."""
    return 0 if pair.new.count.value == pair.old.count.value else 1 if pair.is_named else 2


def shipped() -> SeriesWeights:
    return SeriesWeights(*(fitted(f"series_{name}", PAIR_FEATURES) for name in SeriesWeights._fields))


class SeriesJudge:
    """Where it is unsure it abstains, and the count begins a series of its own."""

    def __init__(self, weights: SeriesWeights | None = None) -> None:
        self._weights = weights or shipped()

    def __call__(self, question: WhichSeries) -> Ruling[Joining] | None:
        arrival, count, ledger = question.arrival, question.count, question.ledger
        if arrival is None or count.measure in TOLLS or question.scope in (Scope.OTHER, Scope.UNSURE):
            return None
        new = mention(ledger, count, arrival.said[count.clause])
        found = _candidates(ledger, count)
        fits = {e.id: self._weights.fit(new, _telling_mentions(ledger, e, count), len(found)) for e in found}
        best = max(fits, key=fits.__getitem__, default=None)
        return judged(Joining(best), "same-quantity") if best and fits[best] > 0 else None


def are_comparable(one: Count, other: Count) -> bool:
    """Whether two counts are in the same units. People are, under whatever noun."""
    if one.measure != other.measure:
        return Sign.OF_PEOPLE in one.signs and Sign.OF_PEOPLE in other.signs
    return one.measure != "money" or one.unit == other.unit or {one.unit, other.unit} == {"$", "USD"}


def _candidates(ledger: Ledger, count: Count) -> list[SeriesState]:
    """The latest come first."""
    recent = ledger.series_by_measure.get(count.measure, [])[-RECENT_SERIES:]
    if Sign.OF_PEOPLE in count.signs:
        recent = [*list(ledger.series)[-RECENT_SERIES:], *recent]
    return [
        each
        for each in map(ledger.series.__getitem__, dict.fromkeys(reversed(recent)))
        if each.figures.values and each.measure not in TOLLS
        if are_comparable(count, ledger.reported[each.figures.values[0]].count)
    ]


def _telling_mentions(ledger: Ledger, series: SeriesState, count: Count) -> list[Mention]:
    """The first figure of a series and its latest, with one of the count's own value if it has stood."""
    figures = series.figures.values
    stood = [e for e in series.path.values[-RECENT_SERIES:] if ledger.reported[e].count.value == count.value]
    given = map(
        ledger.reported.__getitem__, dict.fromkeys([figures[0], *figures[-RECENT_FIGURES:], *stood[-1:]])
    )
    return [mention(ledger, each.count, ledger.said[each.figure.statement]) for each in given]
