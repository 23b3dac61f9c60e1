"""The counts that stand above the brief's lines."""

from hitherto.model.ledger import toll_id
from hitherto.model.record import Cited, Figure, Record, Series
from hitherto.model.rulings import Party
from hitherto.model.terms import CASUALTIES, LOOSE_MEASURES, Scope

MOST_APART = 3
MOST_INCIDENTS = 2
FEW_REPORTS = 3
LARGE_TOLL = 20


def counted_apart(record: Record) -> list[Series]:
    """The main counts of one group or place; in a brief of what is new, only those that moved."""
    parts = [
        series
        for series in record.series.values()
        if series.current and not series.main and series.scope is Scope.PART and series.measure in CASUALTIES
        if not record.since or any(is_new(record, record.figures[each]) for each in series.path)
    ]
    needs_repeating = len(record.documents) >= FEW_REPORTS and not any(
        each.measure in CASUALTIES for each in headline_tolls(record)
    )
    # "Two pilots" and "two local pilots" are the same people.
    distinct: dict[object, Series] = {}
    for each in parts:
        if len(distinct) == MOST_APART:
            break
        if needs_repeating and not record.is_repeated(each.figures):
            continue
        counted = (each.group or each.place or "").split()[-1:]
        distinct.setdefault((each.measure, record.figures[each.current or ""].value, *counted), each)
    return list(distinct.values())


def is_new(record: Record, item: Cited) -> bool:
    """Whether it was published after the moment that the brief starts from, if there is one."""
    if record.handed_over is not None:
        return item.update not in record.handed_over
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
        if not _is_like_the_toll(record, each)
    ]
    moved = [each for each in found if any(is_new(record, record.figures[figure]) for figure in each.path)]
    return sorted(moved, key=lambda each: -len(each.figures))[:MOST_INCIDENTS]


def _is_like_the_toll(record: Record, series: Series) -> bool:
    """A large count so near the story's own is more likely that count, under another name for the event."""
    own = record.series.get(toll_id(series.measure))
    ours, theirs = (record.figures[e.current].value or 0 if e and e.current else 0 for e in (own, series))
    return ours >= LARGE_TOLL and abs(ours - theirs) <= ours / 10


def headline_tolls(record: Record) -> list[Series]:
    """None, where the reports only mention casualties in passing."""
    tolls = [
        each
        for each in record.series.values()
        if each.main
        if each.id not in record.brief.minor or each.is_chosen_headline or each.current_by is Party.EDITOR
    ]
    is_sure = any(each.current for each in tolls) or len(record.documents) < FEW_REPORTS
    return [each for each in tolls if each.current or (each.is_unclear and each.competing and is_sure)]


def figures_to_show(record: Record) -> list[Series]:
    """The key figures that are no toll and are not minor, one of each kind unless an editor wants more."""
    shown: dict[object, Series] = {}
    for each in map(record.series.__getitem__, record.brief.figures):
        if each.current and not each.main and (each.is_tracked or each.id not in record.brief.minor):
            shown.setdefault(each.id if each.is_tracked or each.measure == "money" else each.measure, each)
    return list(shown.values())


def has_run_one_way(record: Record, series: Series) -> bool:
    """Values that go up and down are as often those of different things."""
    values = [record.figures[each].value or 0 for each in series.path]
    announced = (each.after for each in record.changes.values() if each.announced)
    if series.measure in LOOSE_MEASURES and not series.is_tracked and set(series.path).isdisjoint(announced):
        return False
    return len(set(values)) > 1 and values in (sorted(values), sorted(values, reverse=True))
