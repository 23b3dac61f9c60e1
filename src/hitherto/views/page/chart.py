"""A step chart that can grow without being drawn again.

Marks are placed in the data's own units, as percentages of a nested SVG viewport: one per cent across is an
hour, and one per cent up is one of the quantity. Only the frame, which sizes that viewport, knows the scale.
"""

from enum import StrEnum
from itertools import pairwise

from hitherto.model.moment import Moment
from hitherto.model.record import Figure, Series
from hitherto.model.terms import Bound, Certainty
from hitherto.views.page.axes import HOUR, time_axis, value_axis
from hitherto.views.page.page_builder import TEMPLATES, PageBuilder
from hitherto.views.wording import phrases

_SHAPES = {
    Bound.AT_LEAST: "floor",
    Bound.MORE_THAN: "floor",
    Bound.AT_MOST: "ceiling",
    Bound.LESS_THAN: "ceiling",
    Bound.ABOUT: "about",
    Bound.RANGE: "range",
}


class Mark(StrEnum):
    REVISED = "a revision"
    REVISED_DOWN = "revised down"
    CORRECTED = "corrected"
    DISPUTED = "disputed"


class Chart:
    def __init__(self, builder: PageBuilder, name: str) -> None:
        self._builder, self._name = builder, name
        self._parts = TEMPLATES.get_template("chart.html").module
        self._first: Moment | None = None
        self._times: dict[str, float] = {}
        self._origin = self._latest = self._highest = 0.0
        self._unit = 1.0
        """Browsers place SVG in single precision, so a large quantity is counted in larger units."""
        self._steps = 0

    def place(self, figure: Figure) -> bool:
        """Whether it has a time and a value to be drawn at."""
        time = self._builder.record.updates[figure.update].time
        if figure.id in self._times or time is None or figure.value is None or figure.value < 0:
            return figure.id in self._times
        middle = (time.start + time.end) / 2
        if self._first is None:
            self._first, self._origin, self._latest, self._unit = time, middle, middle, max(figure.value, 1)
        elif time.dated != self._first.dated:
            return False
        # A bare day is drawn at noon, unless that would run the line backwards.
        self._times[figure.id] = self._latest = max(self._latest, middle)
        self._highest = max(self._highest, figure.value, figure.high or 0)
        return True

    def draw(self, series: Series) -> None:
        if self._first is None:
            return
        timed_rows, figures, name = self._builder.timed_rows, self._builder.record.figures, self._name
        path = [figures[each] for each in series.path if each in self._times]
        for number, (before, after) in enumerate(pairwise(path[self._steps :]), self._steps):
            timed_rows.put(
                f"{name}-steps", after.id, self._step(before, self._times[after.id], after), number
            )
            self._steps = number + 1
        across, up = time_axis(self._first, self._origin, self._latest), value_axis(self._highest)
        if path:
            timed_rows.fill(f"{name}-tail", [self._step(path[-1], self._latest, None)])
        standing = [figures[series.current]] if series.current else []
        labels = (phrases.hedged_amount(self._builder.record, each) for each in standing)
        timed_rows.fill(f"{name}-latest", [self._part("latest", label) for label in labels])
        length = across.end - across.start
        box = (100 * (self._origin - across.start) / length, 1e4 * HOUR / length, 1e4 * self._unit / up.end)
        timed_rows.fill(
            f"{name}-chart", [self._part("frame", name, across.labels, up.labels, *map(_percent, box))]
        )

    def point(self, figure: Figure, target: str, label: str, marks: set[Mark], is_step: bool) -> str:
        shape = _SHAPES.get(figure.bound, "exact") if is_step or marks else "repeat"
        sign = next((each.name.lower() for each in (Mark.CORRECTED, Mark.REVISED_DOWN) if each in marks), "")
        is_doubtful = figure.certainty is not Certainty.ASSERTED
        place = self._x(self._times[figure.id]), self._y(figure.value)
        return self._part("point", *place, target, label, shape, sign, Mark.DISPUTED in marks, is_doubtful)

    def _step(self, held: Figure, until: float, to: Figure | None) -> str:
        start = self._times[held.id]
        shape = _SHAPES.get(held.bound, "exact")
        spread = (held.high or 0) - (held.low or 0) if shape == "range" else 0
        return self._part(
            "step",
            x=self._x(start),
            y=self._y(held.value),
            end=self._x(until),
            width=_percent((until - start) / HOUR),
            shape=shape,
            band=(self._y(held.high), _percent(spread / self._unit)),
            rise=self._y(to.value) if to else "",
        )

    def _x(self, seconds: float) -> str:
        return _percent((seconds - self._origin) / HOUR)

    def _y(self, value: float | None) -> str:
        return _percent(-(value or 0) / self._unit)

    def _part(self, name: str, *arguments: object, **named: object) -> str:
        return str(getattr(self._parts, name)(*arguments, **named))


def _percent(value: float) -> str:
    return f"{value:.5g}%"
