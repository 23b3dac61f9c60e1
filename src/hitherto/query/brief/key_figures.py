"""The few numbers that the story is about."""

from math import log, log10

from hitherto.model.findings import Form, Sign
from hitherto.model.fitted import Features, Fitted, present
from hitherto.model.ledger import MAIN_EVENT, Ledger, SeriesState, toll_id
from hitherto.model.terms import CASUALTIES, TOLLS, Bound, Certainty

MOST_FIGURES = 5
RECENT_SERIES, RECENT_FIGURES = 150, 12
"""Besides the latest series, only those that were key a moment ago are looked at."""
_OF_TIME = ("second", "minute", "hour", "day", "week", "month", "year", "decade", "time")


def candidates(ledger: Ledger) -> list[SeriesState]:
    were_key = ledger.brief.now.figures if ledger.brief.values else ()
    tolls = [toll_id(each) for each in TOLLS if toll_id(each) in ledger.series]
    latest = dict.fromkeys([*were_key, *tolls, *list(ledger.series)[-RECENT_SERIES:]])
    found = (ledger.series[each] for each in latest)
    return [
        each
        for each in found
        if each.event == MAIN_EVENT and each.is_key is not False
        if (current := ledger.current(each)) and (each.is_key or current.figure.value is not None)
        if each.is_key
        or (
            each.measure not in (*CASUALTIES, "number")
            and current.figure.certainty is not Certainty.UNCONFIRMED
        )
    ]


def key_figures(ledger: Ledger, judge: Fitted) -> tuple[str, ...]:
    """Those that an editor tracks, the toll of the dead, then the best of the rest, each value once."""
    scored = [
        (1.0 if each.is_key else judge.chance(features(ledger, each)), each) for each in candidates(ledger)
    ]
    if (dead := ledger.toll("dead")) and ledger.current(dead) and dead.is_key is None:
        scored.append((1.0, dead))
    best: dict[object, str] = {}
    for chance, series in sorted(scored, key=lambda each: -each[0]):
        if chance >= judge.threshold and (current := ledger.current(series)):
            best.setdefault(series.id if chance == 1 else current.figure.value, series.id)
    return tuple(best.values())[:MOST_FIGURES]


def features(ledger: Ledger, series: SeriesState) -> Features:
    current = ledger.current(series)
    assert current
    given = [ledger.reported[each] for each in series.figures.values[-RECENT_FIGURES:]]
    clauses = [ledger.said[ledger.said[each.figure.statement].whole].clause for each in given]
    value, top = current.figure.value or 0, max(ledger.lead_terms.values(), default=1)
    same = [each for each in given if each.figure.value == value]
    own = ledger.said[current.figure.statement].clause.terms
    found = {
        "several reports give it": log(len({each.step for each in given})),
        "several reports give this value": log(len({each.step for each in same} or {0})),
        "it is repeated": log(len(given)),
        "a headline gives it": any(Form.HEADLINE in each.forms and each.position == 0 for each in clauses),
        "it is high in a report": 1 / (1 + min(each.position for each in clauses) / 4),
        "it is low in its reports": log(1 + min(each.position for each in clauses)) / 2,
        "it has moved": len(series.path.values) > 1,
        "it is recent": (given[-1].step + 1) / len(ledger.updates),
        "its sentence has the leads' words": sum(sorted(ledger.lead_terms.get(each, 0) for each in own)[-4:])
        / top
        / 2,
        "reports lead with what it counts": ledger.lead_terms.get(series.measure, 0) / top,
        "it is large": min(log10(1 + abs(value)), 7) / 3,
        "it is under ten": value < 10 and value % 1 == 0,
        "it is money": series.measure == "money",
        "it is a percentage": series.measure == "percent",
        "it is a length of time": series.measure in _OF_TIME,
        "it is a magnitude": series.measure == "magnitude",
        "it counts people": Sign.OF_PEOPLE in current.count.signs or series.measure in TOLLS,
        "it says what befell them": series.state is not None,
        "it is a headline toll": series.id == toll_id(series.measure),
        "it is of one group or place": bool(series.group or series.place),
        "it has a source": any(each.figure.sources for each in given),
        "it is exact": current.figure.bound is Bound.EXACT,
        "it is not asserted": current.figure.certainty is not Certainty.ASSERTED,
    }
    return present(found)
