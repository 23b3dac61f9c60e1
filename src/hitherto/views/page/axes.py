"""Round ends and ticks for a chart. They move seldom, so few versions of a chart's frame are needed."""

from dataclasses import dataclass, replace
from datetime import date, time
from math import ceil, floor, log10

from hitherto.model.moment import DAY_SECONDS, MONTHS, WEEKDAYS, Moment
from hitherto.views.wording.phrases import plain_number

HOUR = 3600
MOST_INTERVALS = 4
_STEPS_IN_HOURS = (1, 2, 3, 6, 12, *(24 * days for days in (1, 2, 4, 7, 14, 28, 56, 91, 182, 364)))
_LARGE = ((1e12, "tn"), (1e9, "bn"), (1e6, "m"))


@dataclass(frozen=True, slots=True)
class Axis:
    start: float
    end: float
    labels: tuple[str, ...]
    """At equal distances from the start to the end. A time may have two lines, to fit on a phone."""


def value_axis(highest: float) -> Axis:
    rough = max(highest, 1) * 1.1 / MOST_INTERVALS
    power = 10 ** floor(log10(rough))
    step = max(1, next(power * each for each in (1, 2, 5, 10) if power * each >= rough))
    count = ceil(max(highest, 1) * 1.1 / step)
    return Axis(0, count * step, tuple(_short(step * each) for each in range(count + 1)))


def _short(value: float) -> str:
    return next(
        (plain_number(value / size) + name for size, name in _LARGE if value >= size), plain_number(value)
    )


def time_axis(first: Moment, earliest: float, latest: float) -> Axis:
    """In seconds along the moments' own axis, and labelled in the zone of the first."""
    shift = (first.offset or 0) * 60
    steps = [HOUR * hours for hours in _STEPS_IN_HOURS if first.clock or hours >= 24]
    steps.append(steps[-1] * ceil((latest - earliest + 1) / steps[-1]))
    for step in steps:
        unit = min(step, DAY_SECONDS)
        start = floor((earliest + shift) / unit) * unit
        if (count := floor((latest + shift - start) / step) + 1) <= MOST_INTERVALS:
            break
    ticks = [start + step * each for each in range(count + 1)]
    labels = tuple(_label(first, tick, step, tick == start) for tick in ticks)
    return Axis(start - shift, ticks[-1] - shift, labels)


def _label(first: Moment, tick: int, step: int, is_first: bool) -> str:
    number, seconds = divmod(tick, DAY_SECONDS)
    if first.day:
        day = date.fromordinal(min(max(number, 1), date.max.toordinal()))
        name = f"{day.day} {MONTHS[day.month - 1][:3]}" + f"\n{day.year}" * (step > 60 * DAY_SECONDS)
    elif first.weekday is not None:
        name = WEEKDAYS[(first.weekday + number - first.day_number) % 7][:3]
    else:
        name = f"day {number + 1}" if number else ""
    if step >= DAY_SECONDS or (name and not seconds):
        return name or "day 1"
    clock = replace(first, clock=time(seconds // HOUR)).clock_label.replace(":00", "")
    return f"{name}\n{clock}".strip() if is_first else clock
