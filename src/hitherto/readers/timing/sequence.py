"""Which way a blog runs, and how many midnights lie between its stamps. No calendar is needed for that.

A blog may run either way. A stamp with no day gets the earliest day that fits its neighbours and is marked
inferred, so a silence of a whole day shows only if a later stamp names its day. A step back of up to two
hours is an entry out of order, unless the blog goes on from there.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import time
from itertools import pairwise
from statistics import median

HOUR, DAY = 60, 24 * 60
_SLIP = 2 * HOUR
"""A stamp this much before the one it follows is out of order, or the clocks went back. No day has passed."""
_MIDNIGHT_COST = 6 * HOUR
_BACKWARD_COST = 4
_DENSE_BLOG = 6
_CLOCKS_GO_BACK = (1, 2)


@dataclass(frozen=True, slots=True)
class Tick:
    """What one stamp says about its place in the sequence."""

    clock: time
    offset: int = 0
    either_half: bool = False
    weekday: int | None = None
    ordinal: int | None = None
    """Its date as a count of days, in a stand-in year if the blog gives none."""
    aside: bool = False
    """True for a correction, which stands beside the entry that it corrects, whenever it was made."""

    @property
    def minute(self) -> int:
        return self.clock.hour * HOUR + self.clock.minute - self.offset

    @property
    def names_day(self) -> bool:
        return self.weekday is not None or self.ordinal is not None


@dataclass(frozen=True, slots=True)
class Placed:
    index: int
    """Its position in the ticks as they were given."""
    day: int
    clock: time


def place(ticks: Sequence[Tick], *, likely_newest_first: bool) -> list[Placed]:
    """Oldest first, from day 0. Of the two ways to read the file, the one that needs less time is taken."""
    indexes = list(range(len(ticks)))
    readings = []
    for order, handicap in ((indexes[::-1], 0), (indexes, DAY if likely_newest_first else 1)):
        run = _settle_halves([ticks[index] for index in order])
        days = _count_days(run)
        readings.append((_cost(run, days) + handicap, order, run, days))
    _, order, run, days = min(readings, key=lambda reading: reading[0])
    steps = sorted(range(len(run)), key=lambda n: days[n] * DAY + run[n].minute)
    first = days[steps[0]]
    return [Placed(order[n], days[n] - first, run[n].clock) for n in range(len(run))]


def _gap(earlier: Tick, later: Tick) -> int:
    """Minutes to the next time that the later clock comes round; negative for a small slip."""
    return (later.minute - earlier.minute + _SLIP) % DAY - _SLIP


def _settle_halves(run: list[Tick]) -> list[Tick]:
    """Give "12:35" the half of the day that brings it closest to its neighbour."""

    def halves(tick: Tick) -> list[Tick]:
        other = replace(tick, clock=tick.clock.replace(hour=(tick.clock.hour + 12) % 24))
        return [tick, other] if tick.either_half else [tick]

    known = next((n for n, tick in enumerate(run) if not tick.either_half), 0)
    for n in range(known + 1, len(run)):
        run[n] = min(halves(run[n]), key=lambda tick: _gap(run[n - 1], tick))
    for n in reversed(range(known)):
        run[n] = min(halves(run[n]), key=lambda tick: _gap(tick, run[n + 1]))
    return run


def _strays(run: list[Tick]) -> set[int]:
    """Stamps far out of place between close neighbours, in a blog too busy to have skipped a day."""
    gaps = [_gap(run[n - 1], run[n]) for n in range(1, len(run))]
    if len(run) < _DENSE_BLOG or median(gaps) > _SLIP:
        return set()
    strays: set[int] = set()
    for n in range(1, len(run) - 1):
        across = _gap(run[n - 1], run[n + 1])
        if 0 <= across <= _SLIP and gaps[n - 1] + gaps[n] > across and n - 1 not in strays:
            strays.add(n)
    return strays


def _resumes_next_day(run: list[Tick], n: int) -> bool:
    """Whether a step back is a silence of nearly a day: two stamps in order come before the two above them.

    One entry that is out of order would put only one there. In the small hours the clocks may have gone back.
    """
    four = run[max(0, n - 2) : n + 2]
    if len(four) < 4 or any(each.aside or each.clock.hour in _CLOCKS_GO_BACK for each in four):
        return False
    earlier, last, first, second = four
    is_a_step_back = _gap(last, first) < 0 and _gap(last, second) < 0 and _gap(earlier, first) < 0
    return is_a_step_back and not first.names_day and _gap(earlier, last) > 0 and _gap(first, second) > 0


def _count_days(run: list[Tick]) -> list[int]:
    strays = _strays(run)
    days: list[int] = []
    last = 0
    by_weekday: tuple[int, int] | None = None
    day_zero: int | None = None
    for n, tick in enumerate(run):
        day = 0
        if n:
            gap = _gap(run[last], tick)
            if n in strays and not tick.aside and gap > DAY / 2:
                gap -= DAY
            elif last == n - 1 and _resumes_next_day(run, n):
                gap += DAY
            day = days[last] + (run[last].minute + gap - tick.minute) // DAY
        if tick.ordinal is not None and day_zero is not None:
            day = tick.ordinal - day_zero
        elif tick.weekday is not None and by_weekday:
            # From the day before, for an entry that slipped across midnight; else the next such weekday.
            weekday, stated = by_weekday
            ahead = (tick.weekday - weekday) % 7
            day = stated + (-1 if ahead == 6 and day < stated + 2 and _gap(run[last], tick) < 0 else ahead)
        if tick.ordinal is not None:
            day_zero = tick.ordinal - day
        if tick.weekday is not None:
            by_weekday = (tick.weekday, day)
        days.append(day)
        if n not in strays and not tick.aside:
            last = n
    return _capped(run, days)


def _capped(run: list[Tick], days: list[int]) -> list[int]:
    """A day that was worked out cannot be later than the next day that is stated."""
    stated = None
    for n in reversed(range(len(run))):
        if run[n].names_day:
            stated = n
        elif stated is not None and days[n] > days[stated] and run[n].offset == run[stated].offset:
            days[n] = days[stated]
    return days


def _cost(run: list[Tick], days: list[int]) -> int:
    steps = [n for n, tick in enumerate(run) if not tick.aside]
    cost = 0
    for a, b in pairwise(steps):
        minutes = (days[b] - days[a]) * DAY + run[b].minute - run[a].minute
        cost += minutes if minutes >= 0 else _BACKWARD_COST * -minutes + _MIDNIGHT_COST
        if days[b] > days[a] and minutes > _SLIP and not (run[a].names_day and run[b].names_day):
            cost += _MIDNIGHT_COST
    return cost
