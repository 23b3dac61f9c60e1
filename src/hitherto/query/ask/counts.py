"""Questions of "how many": the brief's own figures answer them, and a count of anything else does not."""

from collections.abc import Iterator
from dataclasses import replace

from hitherto.model.answering import Pick
from hitherto.model.asking import Asked, Label, Tally
from hitherto.model.record import Figure, Record, Series
from hitherto.model.rulings import Party
from hitherto.model.said import MAIN_EVENT
from hitherto.model.terms import TOLLS, Review, Scope
from hitherto.query.ask.from_ledger import Found, counted, history, other_sides
from hitherto.query.ask.sentences import Sentences, stems

_OWN = (Scope.TOTAL, Scope.PART)


def from_the_brief(tally: Tally, story: Sentences) -> list[Found]:
    """The history of the toll or key figure that is asked for, if one is."""
    record = story.record
    if tally.toll:
        own = (e for e in record.series.values() if e.measure == tally.toll and e.scope in _OWN and e.current)
        fitting = [each for each in own if not tally.rest and _is_the_toll_of(record, tally, each)]
        fitting.sort(key=lambda each: (not each.main, -len(each.figures)))
        return history(story, fitting[0]) if fitting else []
    key = (record.series[each] for each in record.brief.figures)
    fitting = [each for each in key if each.current and _is_the_count_of(story, tally, each)]
    if not fitting:
        return []
    series = min(fitting, key=lambda each: (each.id in record.brief.minor, -len(each.figures)))
    found = history(story, series)
    if (later := _later_in_the_brief(story, series)) is None:
        return [*found[:1], *_rivals(story, found[:1], fitting), *found[1:]]
    return [counted(record, later, Label.STANDS), *(replace(each, standing=Label.EARLIER) for each in found)]


def is_of_what_was_asked(asked: Asked, story: Sentences, pick: Pick, marked: tuple[int, int] | None) -> bool:
    """False for a count that is of another event, fate or group than the question's."""
    tally, line, record = asked.tally, pick.sentence, story.record
    if tally is None or line.tells_an_unknown:
        return True
    figures = [record.figures[each] for each in line.said.figures]
    figures = [each for each in figures if not marked or (each.start < marked[1] and marked[0] < each.end)]
    if figures and not any(_may_answer(record, tally, each) for each in figures):
        return False
    if not tally.toll:
        return True
    if not line.report_lacks.isdisjoint(asked.names):
        return False
    if tally.is_anybody or any(e.measure == tally.toll and _counts(record, tally, e) for e in figures):
        return True
    start, end = pick.marked or (0, 0)
    return any(e.start() < end and start < e.end("number") for e in tally.numbered.finditer(line.words))


def _rivals(story: Sentences, standing: list[Found], fitting: list[Series]) -> Iterator[Found]:
    """What disputes the figure that stands: another key figure, or else the words that do."""
    record = story.record
    figures = [record.figures[each] for series in fitting for each in series.figures]
    for side in (side for each in standing for side in other_sides(record, each.statement)):
        if side.standing is Label.RIVAL:
            start, end = side.statement.sentence
            own = (e for e in figures if e.document == side.statement.document and start <= e.start < end)
            yield next((counted(record, each, Label.RIVAL) for each in own), side)


def _may_answer(record: Record, tally: Tally, figure: Figure) -> bool:
    if not tally.rest and (figure.scope is Scope.OTHER or figure.event not in (None, MAIN_EVENT)):
        return False
    if tally.toll and figure.measure in TOLLS:
        return figure.measure == tally.toll
    if figure.measure in TOLLS:
        return tally.is_anybody or _counts(record, tally, figure)
    if tally.toll and tally.is_anybody:
        return figure.measure in (*tally.nouns, "number")
    series = record.series.get(figure.series or "")
    return not (
        tally.state and series and series.group and _is_a_fate(series) and series.group != tally.state
    )


def _is_a_fate(series: Series) -> bool:
    return (series.group or "").endswith("ed")


def _counts(record: Record, tally: Tally, figure: Figure) -> bool:
    """Whether a figure's own words say that it counts the group."""
    end = record.statements[figure.statement].sentence[1]
    words = " ".join(record.documents[figure.document].text[figure.start : end].split())
    found = tally.numbered.search(words)
    is_tied = found is not None and found.start() < figure.end - figure.start
    return is_tied or tally.numbered.fullmatch(f"1 {figure.group}") is not None


def _is_the_toll_of(record: Record, tally: Tally, series: Series) -> bool:
    if tally.is_anybody:
        return series.main
    is_own = series.event in (None, MAIN_EVENT)
    return is_own and _counts(record, tally, record.figures[series.current or ""])


def _is_the_count_of(story: Sentences, tally: Tally, series: Series) -> bool:
    """It counts those things, with that fate, and its reports use the question's other words of it."""
    if series.measure not in tally.nouns or (tally.state and series.group != tally.state):
        return False
    if not (rest := stems(tally.rest)):
        is_an_extent = series.unit == series.measure
        return (
            bool(tally.state)
            or is_an_extent
            or not (_is_a_fate(series) or (tally.is_anybody and series.group))
        )
    clauses = (story.ledger.said[story.record.figures[each].statement].clause for each in series.figures)
    return not _is_a_fate(series) and any(rest <= stems(each.terms) for each in clauses)


def _later_in_the_brief(story: Sentences, series: Series) -> Figure | None:
    """A higher count of the same things and fate, which a line of the brief has from a later report."""
    record, ledger = story.record, story.ledger
    current = ledger.reported[series.current or ""]
    lines = (ledger.said[each] for each in record.brief.known if each not in record.brief.minor)
    later = [
        each.figure
        for line in lines
        for each in map(ledger.reported.__getitem__, line.figures)
        if story.admits(line.statement) and ledger.is_later(each.step, current.step)
        if (each.figure.measure, each.count.state) == (series.measure, current.count.state)
        if each.figure.scope is Scope.TOTAL and each.figure.review is not Review.REJECTED
        if each.figure.series != series.id and (each.figure.value or 0) > (current.figure.value or 0)
    ]
    is_open = current.count.state and series.current_by is Party.JUDGE
    return record.figures[later[0].id] if later and is_open else None
