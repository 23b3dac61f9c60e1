"""What one whole record has made of a ledger's states, for the next record of the same story."""

from collections.abc import Callable, Mapping
from itertools import chain, compress, islice, repeat
from operator import is_not
from typing import Any, TypeVar

State = TypeVar("State")
Item = TypeVar("Item")


class Memo:
    """A fold that goes on from a ledger copies each state that it alters, so the same object is unaltered."""

    def __init__(self) -> None:
        self._made: dict[str, tuple[object, dict[str, Any], dict[str, Any]]] = {}

    def made(
        self,
        kind: str,
        states: Mapping[str, State],
        make: Callable[[State], Item | None],
        given: object = None,
    ) -> dict[str, Item]:
        """By id, less those that are None. `make` may rest on nothing but a state and what is `given`."""
        was_given, was, items = self._made.get(kind, (given, {}, {}))
        now = dict(states.items())
        if was_given != given or list(islice(now, len(was))) != list(was):
            was, items = {}, {}
        altered = compress(now, map(is_not, now.values(), chain(was.values(), repeat(None))))
        items = items | {key: make(now[key]) for key in altered}
        self._made[kind] = given, now, items
        is_made = list(map(is_not, items.values(), repeat(None)))
        return items.copy() if all(is_made) else dict(compress(items.items(), is_made))
