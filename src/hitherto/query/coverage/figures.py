"""The values of the headline figures: who gave each, and who has stopped at one that was replaced."""

from collections import defaultdict

from hitherto.model.amounts import is_near_enough
from hitherto.model.claims import Standing
from hitherto.model.record import Figure, Series
from hitherto.model.terms import Bound
from hitherto.query.brief.tolls import figures_to_show, has_run_one_way, headline_tolls
from hitherto.query.coverage.tellings import Telling, Tellings
from hitherto.query.coverage.topics import Topic
from hitherto.query.histories.tracing import amount_of


class Values:
    def __init__(self, tellings: Tellings) -> None:
        self._tellings, self._record = tellings, tellings.record
        self._headlines = [*headline_tolls(self._record), *figures_to_show(self._record)]
        self._left_at: dict[str, dict[str, Figure]] = {}
        self._by_update = defaultdict(list)
        for figure in (each for series in self._headlines for each in self._counted(series)):
            self._by_update[figure.update].append(figure)

    def topics(self) -> list[Topic]:
        return [each for series in self._headlines for each in self._topics_of(series)]

    def within(self, telling: Telling) -> list[Figure]:
        """The numbers of headline figures that some words give."""
        figures = self._by_update.get(telling.update, ())
        return [e for e in figures if telling.start <= e.start < telling.end and e.value is not None]

    def differ(self, one: Telling, other: Telling) -> bool:
        """Whether both give some headline figure, and at different values."""
        theirs = self.within(other)
        for ours in self.within(one):
            values = [each.value for each in theirs if each.series == ours.series]
            if values and ours.value not in values:
                return True
        return False

    def left_at(self, series: Series) -> dict[str, Figure]:
        """The outlets whose latest value of a figure has been replaced, each with that value."""
        if series.id not in self._left_at:
            tellings, ranks = self._tellings, self._ranks(series)
            figures = [each for each in self._counted(series) if not tellings.is_edited_out(each)]
            self._left_at[series.id] = found = {}
            for outlet, own in tellings.by_outlet(figures).items():
                last = tellings.last([each for each in own if each.value is not None] or own)
                if all(self.is_replaced(series, each) for each in last):
                    found[outlet] = max(last, key=lambda each: ranks.get(amount_of(each), -1))
        return self._left_at[series.id]

    def is_replaced(self, series: Series, figure: Figure) -> bool:
        """A value that never stood is replaced only by one that is certainly later.

        "About 50" may be a rounding of 51, unless it came first. "At least 50" is the count of its hour.
        """
        figures, when = self._record.figures, self._tellings.when
        standing = [figures[each] for each in (series.current, *series.competing) if each]
        if not series.current or amount_of(figure) in map(amount_of, standing):
            return False
        has_stood = any(amount_of(figures[each]) == amount_of(figure) for each in series.path)
        is_earlier = when(figure).precedes(when(standing[0]))
        may_round = figure.bound is not Bound.AT_LEAST and not (has_stood and is_earlier)
        is_rounding = may_round and any(is_near_enough(figure, each.value) for each in standing)
        return (has_stood or is_earlier) and not is_rounding

    def _topics_of(self, series: Series) -> list[Topic]:
        """The value that stands, its rivals, then the others, latest first.

        A value that never stood is there only if it is all that some outlet gives.
        """
        values, topics = defaultdict(list), []
        for figure in self._counted(series):
            values[amount_of(figure)].append(figure)
        # Values that go up and down may be of different things, unless they are a toll's.
        has_moved = series.main or has_run_one_way(self._record, series)
        ranked = [*filter(None, [series.current]), *series.competing, *reversed(series.path)]
        for each in map(self._record.figures.__getitem__, ranked if has_moved else ranked[:1]):
            if own := values.pop(amount_of(each), None):
                standing = Standing.DISPUTED if each.id in series.competing else Standing.OVERTAKEN
                standing = Standing.STANDS if each.id == series.current else standing
                shown = each if each in own else own[0]
                topics.append(Topic(own[0].id, shown, tuple(own), standing, series, not standing.has_ended))
        listed = self._tellings.by_outlet(figure for each in topics for figure in each.tellings)
        for own in reversed(values.values()) if has_moved else ():
            if own[0].value is not None and self._tellings.by_outlet(own).keys() - listed:
                standing = Standing.OVERTAKEN if self.is_replaced(series, own[0]) else Standing.UNCONFIRMED
                topics.append(Topic(own[0].id, own[0], tuple(own), standing, series))
        return topics

    def _counted(self, series: Series) -> list[Figure]:
        """Its figures, less those that a sentence only recalls, as in "up from 9 to 11"."""
        figures, tellings, ranks = self._record.figures, self._tellings, self._ranks(series)
        steps = {*series.path, *series.competing, series.current}
        given = [
            (each, ranks.get(amount_of(each), -1), (each.update, tellings.statement(each).sentence))
            for each in filter(tellings.counts, map(figures.__getitem__, series.figures))
        ]
        best = {sentence: rank for _, rank, sentence in sorted(given, key=lambda each: each[1])}
        return [each for each, rank, sentence in given if rank == best[sentence] or each.id in steps]

    def _ranks(self, series: Series) -> dict[float | str | None, int]:
        """Of the values that stand or have stood: the later, the higher."""
        steps = filter(None, (*series.path, *series.competing, series.current))
        return {amount_of(self._record.figures[each]): rank for rank, each in enumerate(steps)}
