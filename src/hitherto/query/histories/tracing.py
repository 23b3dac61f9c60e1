"""Where a value was first given, and where to look when its own sentence credits nobody."""

from collections import defaultdict

from hitherto.model.amounts import is_near_enough
from hitherto.model.record import Figure, Record


class Trace:
    """The figures of one series. What it says of one depends on no later update."""

    def __init__(self) -> None:
        self._earliest: dict[float | str | None, Figure] = {}
        self._firsts: set[str] = set()
        self._by_update: dict[str, list[Figure]] = defaultdict(list)

    def add(self, record: Record, figure: Figure) -> None:
        """Oldest first. Reports whose times overlap are all first, since nothing tells them apart."""
        beside = self._by_update[figure.update]
        earliest = self._earliest.setdefault(amount_of(figure), figure)
        ours, theirs = record.updates[figure.update].time, record.updates[earliest.update].time
        is_earliest = ours and theirs and ours.dated == theirs.dated and not theirs.precedes(ours)
        if is_earliest and all(amount_of(each) != amount_of(figure) for each in beside):
            self._firsts.add(figure.id)
        beside.append(figure)

    def is_first(self, figure: str) -> bool:
        return figure in self._firsts

    def credited(self, figure: Figure) -> str | None:
        """For a figure with no source, one of its update that has: the same number, or one it may round."""
        beside = [] if figure.sources else [each for each in self._by_update[figure.update] if each.sources]
        same = [each for each in beside if amount_of(each) == amount_of(figure)]
        return next((each.id for each in same or beside if same or is_near_enough(figure, each.value)), None)


def amount_of(figure: Figure) -> float | str | None:
    """What makes two figures of a series the same value, whatever their bounds."""
    return figure.qualifier if figure.value is None else figure.value
