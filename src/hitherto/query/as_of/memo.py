"""What one whole record has made of a ledger's states, for the next record of the same story."""

from collections.abc import Callable, Mapping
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
        was, now = was if was_given == given else {}, dict(states.items())
        items = {key: items[key] if was.get(key) is each else make(each) for key, each in now.items()}
        self._made[kind] = given, now, items
        return {key: each for key, each in items.items() if each is not None}
