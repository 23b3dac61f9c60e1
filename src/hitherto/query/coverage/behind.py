"""Whether an outlet's latest word on something has been replaced."""

from collections.abc import Sequence

from hitherto.model.claims import Ground, StandingStep
from hitherto.model.record import Figure, Series, Statement
from hitherto.model.terms import LIFTING
from hitherto.query.coverage.likeness import Likeness
from hitherto.query.coverage.tellings import Telling, Tellings
from hitherto.query.coverage.topics import Topic, counted, headline_series, is_replaced


class Behind:
    def __init__(self, tellings: Tellings, likeness: Likeness) -> None:
        self._tellings, self._likeness, self._record = tellings, likeness, tellings.record
        self._news: dict[str, tuple[dict[str, list[Statement]], dict[str, list[Statement]]]] = {}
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
            return self._left_at(topic.series).get(outlet) if topic.standing.has_ended else None
        last = tellings.last([each for each in own if not tellings.is_edited_out(each)])
        if not last:
            return None
        step = self._record.claims[topic.id].history[-1]
        if topic.standing.has_ended and step.ground is not Ground.FIGURE:
            return None if self._has_caught_up(topic, step, outlet, last[-1]) else last[-1]
        if topic.standing.has_ended:
            moved = self._series_in(self._record.statements[step.cause])
            return last[-1] if any(outlet in self._left_at(each) for each in moved) else None
        # A claim may stand while a number in one outlet's telling of it does not.
        own_series = {each.series for each in self._figures_in(topic.shown)}
        is_old = all(
            any(
                self._is_old(figure, outlet)
                for figure in self._figures_in(each)
                if figure.series in own_series
            )
            for each in last
        )
        return last[-1] if is_old else None

    def _figures_in(self, telling: Telling) -> list[Figure]:
        return [e for e in self._figures.get(telling.update, ()) if telling.start <= e.start < telling.end]

    def _is_old(self, figure: Figure, outlet: str) -> bool:
        series = self._record.series[figure.series or ""]
        is_behind = figure.value is not None and outlet in self._left_at(series)
        return is_behind and is_replaced(self._tellings, series, figure)

    def _has_caught_up(self, topic: Topic, step: StandingStep, outlet: str, last: Telling) -> bool:
        """Whether it has told what ended a claim. Later words like those get the benefit of the doubt."""
        tellings = self._tellings
        if topic.id not in self._news:
            news = self._news_of(topic, step)
            alike = self._likeness.similar(news[0]) if news else []
            self._news[topic.id] = tellings.by_outlet(news), tellings.by_outlet(alike)
        sure, likely = (map(tellings.when, each.get(outlet, ())) for each in self._news[topic.id])
        then = tellings.when(last)
        return any(not each.precedes(then) for each in sure) or any(map(then.precedes, likely))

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
                if all(is_replaced(tellings, series, each) for each in last):
                    self._last[series.id][outlet] = max(last, key=lambda each: each.id in series.path)
        return self._last[series.id]
