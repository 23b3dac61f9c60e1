"""The counts that stand above the brief's lines."""

from hitherto.model.record import Cited, Figure, Record, Series
from hitherto.model.terms import CASUALTIES, Scope

MOST_APART = 3
MOST_INCIDENTS = 2
FEW_REPORTS, SMALLEST = 4, 20


def counted_apart(record: Record) -> list[Series]:
    """The main counts of one group or place; in a brief of what is new, only those that moved."""
    return [
        series
        for series in record.series.values()
        if series.current and not series.main and series.scope is Scope.PART and series.measure in CASUALTIES
        if not record.since or any(is_new(record, record.figures[each]) for each in series.path)
    ][:MOST_APART]


def is_new(record: Record, item: Cited) -> bool:
    """Whether it was published after the moment that the brief starts from, if there is one."""
    time = record.updates[item.update].time
    return record.since is None or (time is not None and time.ends_after(record.since))


def toll_of_its_time(record: Record, part: Series, current: str) -> Figure | None:
    """The headline toll when one place's count was given, if it has moved since."""
    given = record.updates[record.figures[current].update].time
    toll = next((s for s in record.series.values() if s.main and s.measure == part.measure), None)
    if given is None or toll is None or part.group:
        return None
    path = [record.figures[each] for each in toll.path]
    then = [f for f in path if (time := record.updates[f.update].time) and not given.precedes(time)]
    return then[-1] if then and then[-1].value != path[-1].value else None


def place_of_toll(record: Record, series: Series, current: str) -> str | None:
    """Its place, where other places are counted apart: it may then be one country's toll alone."""
    has_others = any(other.measure == series.measure and other.place for other in record.series.values())
    return record.figures[current].place if has_others else None


def other_incidents(record: Record) -> list[Series]:
    """The tolls of events that are news beside the story's own, the most reported first."""
    news = {each.id for each in record.events.values() if not (each.main or each.is_background)}
    found = [
        each
        for each in record.series.values()
        if each.event in news and each.current and each.measure in CASUALTIES
    ]
    moved = [each for each in found if any(is_new(record, record.figures[figure]) for figure in each.path)]
    return sorted(moved, key=lambda each: -len(each.figures))[:MOST_INCIDENTS]


def figures_to_show(record: Record) -> list[Series]:
    """The key figures that are no toll, and that two reports give or an editor has chosen."""
    shown: list[Series] = []
    for place, series in enumerate(map(record.series.__getitem__, record.brief.figures)):
        reports = {record.figures[each].document for each in series.figures}
        is_borne_out = len(reports) > 1 or (place == 0 and len(record.documents) < FEW_REPORTS)
        value = (record.figures[series.current].value or 0) if series.current else 0
        # "Two days" or "three judges" is repeated often, and is never what a story is about.
        is_borne_out &= value >= SMALLEST or value % 1 > 0 or series.measure == "percent"
        is_another_count = any(each.measure == series.measure and each.measure != "money" for each in shown)
        if (
            series.current
            and not series.main
            and (series.is_tracked or (is_borne_out and not is_another_count))
        ):
            shown.append(series)
    return shown


def has_run_one_way(record: Record, series: Series) -> bool:
    """Values that go up and down are as often those of different things."""
    values = [record.figures[each].value or 0 for each in series.path]
    return len(set(values)) > 1 and values in (sorted(values), sorted(values, reverse=True))
