"""Put each figure in the series of its quantity."""

from hitherto.model.findings import Count, Sign
from hitherto.model.ids import content_id
from hitherto.model.terms import TOLLS, Scope
from hitherto.reconcile.arrival import Arrival
from hitherto.reconcile.ledger import SeriesState, toll_id

RECENT_SERIES = 60
"""Only a measure's latest series are candidates, which keeps the work for each figure bounded."""


def series_for(arrival: Arrival, count: Count, scope: Scope, figure: str) -> SeriesState | None:
    if scope in (Scope.OTHER, Scope.UNSURE) or count.measure == "number" or Sign.INCREMENT in count.signs:
        return None
    if count.measure not in TOLLS:
        if Sign.SUBSET in count.signs:
            return None
        return _best_fit(arrival, count) or _open(arrival, content_id("series", figure), count, scope)
    if scope is Scope.TOTAL:
        return _open(arrival, toll_id(count.measure), count, scope)
    if Sign.CONDITION in count.signs or count.value is None or not (count.group or count.place):
        return None
    return _open(arrival, part_id(count), count, scope)


def part_id(count: Count) -> str:
    place = None if Sign.ATTACKERS in count.signs else count.place
    return content_id("series", count.measure, folded(count.group), folded(place))


def folded(name: str | None) -> str:
    return (name or "").casefold().replace(".", "").removesuffix("s")


def _open(arrival: Arrival, series: str, count: Count, scope: Scope) -> SeriesState:
    ledger = arrival.ledger
    if series not in ledger.series:
        is_headline = series == toll_id(count.measure)
        group = None if is_headline else " ".join(filter(None, (count.group, count.state))) or None
        place = None if is_headline or Sign.ATTACKERS in count.signs else count.place
        ledger.series[series] = SeriesState(
            series, count.measure, count.unit, group, place, scope, count.state
        )
        ledger.series_by_measure.setdefault(count.measure, []).append(series)
    return ledger.series[series]


def _best_fit(arrival: Arrival, count: Count) -> SeriesState | None:
    recent = arrival.ledger.series_by_measure.get(count.measure, [])[-RECENT_SERIES:]
    fits = [(_fit(arrival, count, arrival.ledger.series[series]), series) for series in recent]
    best, series = max(reversed(fits), key=lambda pair: pair[0], default=(0.0, ""))
    return arrival.ledger.series[series] if best >= 2 else None


def _fit(arrival: Arrival, count: Count, series: SeriesState) -> float:
    first = arrival.ledger.reported[series.figures.values[0]].count
    pairs = [
        (count.unit, series.unit),
        (count.state, series.state),
        (count.group, first.group),
        (count.place, series.place),
    ]
    if any(ours and theirs and folded(ours) != folded(theirs) for ours, theirs in pairs):
        return 0
    agreed = sum(bool(ours and theirs) for ours, theirs in pairs[1:])
    if count.value in series.values:
        return 3 + agreed
    if count.value is None or not series.values or min(count.value, *series.values) < 10:
        return 2 * bool(count.state and series.state)
    nearness = max(min(count.value, value) / max(count.value, value) for value in series.values)
    shared = len(series.terms & set(arrival.said[count.clause].clause.terms) - {count.measure})
    one_sided = sum(bool(ours) != bool(theirs) for ours, theirs in pairs[2:])
    return 1.5 * agreed + 2 * nearness + min(shared, 3) * 0.5 - one_sided
