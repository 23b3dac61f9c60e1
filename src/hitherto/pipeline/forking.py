"""Fold on from a ledger that is still in use, copying only what the new updates touch."""

from collections.abc import ItemsView, Iterator, MutableMapping, ValuesView
from contextlib import contextmanager
from dataclasses import fields
from functools import cache
from itertools import chain
from typing import Any, TypeVar

from hitherto.model.ledger import Ledger
from hitherto.model.trail import Trail

K = TypeVar("K")
V = TypeVar("V")

_LAYERED = (
    *("said", "claims", "attributions", "times", "best_of_update", "reported", "entities", "series"),
    *("claims_by_term", "entities_by_key", "entities_by_role", "series_by_measure"),
    *("events", "questions", "edited_posts", "key_statements", "rulings", "cases"),
    *("sentences_by_step", "steps_by_post", "sentences_by_words", "steps_by_run", "copies"),
)
"""The parts that grow with the story, never lose a key, and are slow to copy. Any other is copied whole."""


class Layered(MutableMapping[K, V]):
    """Changes laid over a mapping that is shared, and never altered."""

    def __init__(self, under: MutableMapping[K, V]) -> None:
        self.shared: MutableMapping[K, V] = under.shared if isinstance(under, Layered) else under
        self.changed: dict[K, V] = under.changed.copy() if isinstance(under, Layered) else {}
        self.added: list[K] = under.added.copy() if isinstance(under, Layered) else []
        self._own: set[K] = set()
        self.is_changing = False
        """While it is, a value is copied before it is handed out."""

    def __getitem__(self, key: K) -> V:
        value = self.changed[key] if key in self.changed else self.shared[key]
        if self.is_changing and key not in self._own:
            value = self[key] = _copied(value)
        return value

    def __setitem__(self, key: K, value: V) -> None:
        if key not in self:
            self.added.append(key)
        self.changed[key] = value
        self._own.add(key)

    def __delitem__(self, key: K) -> None:
        raise TypeError("the fold only adds")

    def __contains__(self, key: object) -> bool:
        return key in self.changed or key in self.shared

    def __iter__(self) -> Iterator[K]:
        return chain(self.shared, self.added)

    def __len__(self) -> int:
        return len(self.shared) + len(self.added)

    def items(self) -> ItemsView[K, V]:
        return ItemsView(self) if (flat := self._flat()) is None else flat.items()

    def values(self) -> ValuesView[V]:
        return ValuesView(self) if (flat := self._flat()) is None else flat.values()

    def _flat(self) -> dict[K, V] | None:
        """Far quicker to go through than the layers, if no value has to be copied or decoded."""
        return self.shared | self.changed if isinstance(self.shared, dict) and not self.is_changing else None


def fork(ledger: Ledger) -> Ledger:
    """An equal ledger. It may be altered within `changing`, and the first must not be any more."""
    parts: dict[str, Any] = {
        each.name: (Layered if each.name in _LAYERED else _copied)(getattr(ledger, each.name))
        for each in fields(ledger)
    }
    return Ledger(**parts)


@contextmanager
def changing(ledger: Ledger) -> Iterator[None]:
    layers = [part for name in _LAYERED if isinstance(part := getattr(ledger, name), Layered)]
    for layer in layers:
        layer.is_changing = True
    try:
        yield
    finally:
        for layer in layers:
            layer.is_changing = False


def _copied(value: Any) -> Any:
    """Unlike `deepcopy` it shares what is frozen, which is nearly all. A collection holds one kind."""
    kind: Any = type(value)
    if not _is_mutable(kind):
        return value
    if isinstance(value, list):
        kind = type(value[0]) if value else None
        return list(map(_copied, value)) if _is_mutable(kind) else value.copy()
    if isinstance(value, Trail):
        return Trail(value.steps.copy(), _copied(value.values), value.earlier)
    if isinstance(value, dict):
        kind = type(next(iter(value.values()), None))
        return {key: _copied(each) for key, each in value.items()} if _is_mutable(kind) else value.copy()
    if isinstance(value, set):
        return value.copy()
    return kind(*[_copied(getattr(value, name)) for name in value.__match_args__])


@cache
def _is_mutable(kind: Any) -> bool:
    declared = getattr(kind, "__dataclass_params__", None)
    return kind in (list, dict, set) or (declared is not None and not declared.frozen)
