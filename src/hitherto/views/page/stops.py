"""The slider's stops: what each is called, how the address names it, and where it lies in time."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import time
from typing import NamedTuple

from hitherto.model.moment import Moment
from hitherto.model.record import Record
from hitherto.views.wording.phrases import fold

OwnOffset = Callable[[Moment], int | None]
"""The offset of the user's zone at a moment, if the story uses that zone."""


class Stop(NamedTuple):
    address: str
    """As `--as-of` would take it."""
    label: str
    when: dict[str, object] | None
    """What `static/address.js` needs to place a time among the stops. None if it takes in undated text."""


class Stops:
    def __init__(self, own_offset: OwnOffset) -> None:
        self._own_offset = own_offset
        self._moments: list[tuple[Moment | None, Moment | None]] = []
        """Each stop's moment, and that of its last update, which is earlier where the story was cut."""

    def add(self, record: Record) -> None:
        first, last = (next(order(record.updates.values()), None) for order in (iter, reversed))
        is_placed = first and last and first.time and last.time and first.time.dated == last.time.dated
        reached = last.time if last and is_placed else None
        self._moments.append((record.as_of or reached, reached))

    def named(self) -> list[Stop]:
        seen: Counter[str] = Counter()
        has_zones = len({moment.offset or 0 for moment, _ in self._moments if moment}) > 1
        named = []
        for moment, reached in self._moments:
            if moment is None:
                named.append(Stop("latest", "the latest, with undated text", None))
                continue
            address = (_pinned(moment) if has_zones else moment).iso or fold(moment.label)
            seen[address] += 1
            # Without dates, a weekday comes round again.
            address += f" ({seen[address]})" * (seen[address] > 1)
            named.append(Stop(address, fold(moment.label), self._when(reached or moment)))
        return named

    def _when(self, moment: Moment) -> dict[str, object]:
        facts = {
            "end": moment.end,
            "offset": moment.offset,
            "ownOffset": self._own_offset(moment),
            "zone": moment.zone and fold(moment.zone),
            "isDated": moment.dated,
            "hasClock": moment.clock is not None,
            "weekday": None if moment.day else moment.weekday,
            "monthDay": None if moment.day else moment.month_day,
        }
        return {name: fact for name, fact in facts.items() if fact is not None}


def _pinned(moment: Moment) -> Moment:
    """Among several zones, an address with none could be read in a neighbour's. No zone is ordered as UTC."""
    clock = time(23, 59, 59) if moment.clock is None else moment.clock
    return replace(moment, clock=clock, offset=moment.offset or 0)
