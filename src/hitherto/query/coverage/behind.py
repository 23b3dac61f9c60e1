"""Whether an outlet's latest word on something has been replaced."""

from collections.abc import Sequence

from hitherto.model.claims import Ground, StandingStep
from hitherto.model.record import Figure, Series, Statement
from hitherto.model.terms import LIFTING
from hitherto.query.coverage.figures import Values
from hitherto.query.coverage.likeness import Likeness
from hitherto.query.coverage.tellings import Telling, Tellings
from hitherto.query.coverage.topics import Topic


class Behind:
    def __init__(self, tellings: Tellings, likeness: Likeness, values: Values) -> None:
        self._tellings, self._likeness, self._values = tellings, likeness, values
        self._record = tellings.record
        self._news: dict[str, tuple[dict[str, list[Statement]], dict[str, list[Statement]]]] = {}
        """By claim, each outlet's tellings of what ended it, and its sentences that are like those."""

    def last_word(self, topic: Topic, outlet: str, own: Sequence[Telling]) -> Telling | None:
        """The outlet's latest word on a topic that it tells in `own`, if that has been replaced."""
        tellings = self._tellings
        if topic.series:
            return self._values.left_at(topic.series).get(outlet) if topic.standing.has_ended else None
        last = tellings.last([each for each in own if not tellings.is_edited_out(each)])
        if not last:
            return None
        step = self._record.claims[topic.id].history[-1]
        if topic.standing.has_ended:
            if step.ground is Ground.FIGURE and (moved := self._series_in(step.cause)):
                return last[-1] if any(outlet in self._values.left_at(each) for each in moved) else None
            return None if self._has_caught_up(topic, step, outlet, last[-1]) else last[-1]
        # A claim may stand while a number in it does not.
        shown = {each.series for each in self._values.within(topic.shown)}
        given = ([e for e in self._values.within(each) if e.series in shown] for each in last)
        return last[-1] if all(any(self._is_old(e, outlet) for e in each) for each in given) else None

    def _is_old(self, figure: Figure, outlet: str) -> bool:
        series = self._record.series[figure.series or ""]
        return outlet in self._values.left_at(series) and self._values.is_replaced(series, figure)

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

    def _series_in(self, statement: str) -> list[Series]:
        figures = self._record.figures
        return [
            series
            for series in self._record.series.values()
            if series.current and any(figures[each].statement == statement for each in series.figures)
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
