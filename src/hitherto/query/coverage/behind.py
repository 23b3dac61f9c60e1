"""Whether an outlet's latest word on something has been replaced."""

from collections.abc import Sequence

from hitherto.model.amounts import is_near_enough
from hitherto.model.claims import Ground, StandingStep
from hitherto.model.record import Figure, Series, Statement
from hitherto.model.terms import LIFTING, Bound
from hitherto.query.coverage.tellings import Telling, Tellings
from hitherto.query.coverage.topics import Topic, amount_of, counted, headline_series


class Behind:
    def __init__(self, tellings: Tellings) -> None:
        self._tellings, self._record = tellings, tellings.record
        self._last: dict[str, dict[str, Figure]] = {}
        self._figures: dict[str, list[Figure]] = {}
        """By update, the figures of the headline series."""
        for series in headline_series(self._record):
            for figure in counted(tellings, series):
                self._figures.setdefault(figure.update, []).append(figure)

    def last_word(self, topic: Topic, outlet: str, own: Sequence[Telling]) -> Telling | None:
        """The outlet's latest word on a topic that it tells in `own`, if that has been replaced."""
        tellings = self._tellings
        if topic.series:
            return self._left_at(topic.series).get(outlet)
        last = tellings.last([each for each in own if not tellings.is_edited_out(each)])
        if not last:
            return None
        step = self._record.claims[topic.id].history[-1]
        if topic.standing.has_ended and step.ground is not Ground.FIGURE:
            news = tellings.by_outlet(self._news_of(topic, step)).get(outlet, [])
            is_up_to_date = any(not tellings.when(each).precedes(tellings.when(last[-1])) for each in news)
            return None if is_up_to_date else last[-1]
        if topic.standing.has_ended:
            moved = self._series_in(self._record.statements[step.cause])
            return last[-1] if any(outlet in self._left_at(each) for each in moved) else None
        return last[-1] if all(self._gives_an_old_figure(each, outlet) for each in last) else None

    def _gives_an_old_figure(self, telling: Telling, outlet: str) -> bool:
        return any(
            outlet in self._left_at(series := self._record.series[each.series or ""])
            and not self._holds(series, each)
            for each in self._figures.get(telling.update, ())
            if telling.start <= each.start < telling.end
        )

    def _series_in(self, statement: Statement) -> list[Series]:
        figures = self._record.figures
        return [
            series
            for series in self._record.series.values()
            if any(figures[each].statement == statement.id for each in series.figures)
        ]

    def _news_of(self, topic: Topic, step: StandingStep) -> list[Statement]:
        """Every telling of what ended a claim."""
        record, cause = self._record, self._record.statements[step.cause]
        if cause.claim == topic.id:
            return []
        lifts = [
            record.statements[each.statement]
            for person in (record.entities.values() if step.ground is Ground.ACCUSATION else ())
            if any(each.statement == cause.id for each in person.accusations)
            for each in person.accusations
            if each.status in LIFTING
        ]
        return [cause, *lifts, *self._tellings.of_claim(cause.claim)]

    def _left_at(self, series: Series) -> dict[str, Figure]:
        """The outlets whose latest value of a figure has been replaced, each with that value."""
        if series.id not in self._last:
            tellings = self._tellings
            figures = [each for each in counted(tellings, series) if not tellings.is_edited_out(each)]
            self._last[series.id] = {}
            for outlet, own in tellings.by_outlet(figures).items():
                last = tellings.last([each for each in own if each.value is not None] or own)
                if all(self._is_replaced(series, each) for each in last):
                    self._last[series.id][outlet] = max(last, key=lambda each: each.id in series.path)
        return self._last[series.id]

    def _is_replaced(self, series: Series, figure: Figure) -> bool:
        """A value that never stood is replaced only by what is certainly later."""
        if not series.current or self._holds(series, figure):
            return False
        figures, when = self._record.figures, self._tellings.when
        has_stood = any(amount_of(figures[each]) == amount_of(figure) for each in series.path)
        return has_stood or when(figure).precedes(when(figures[series.current]))

    def _holds(self, series: Series, figure: Figure) -> bool:
        """As "about 50" does for 51. "At least 50" is the count of its hour, and no rounding."""
        standing = [self._record.figures[each] for each in (series.current, *series.competing) if each]
        may_round = figure.bound is not Bound.AT_LEAST
        return any(
            amount_of(each) == amount_of(figure) or (may_round and is_near_enough(figure, each.value))
            for each in standing
        )
