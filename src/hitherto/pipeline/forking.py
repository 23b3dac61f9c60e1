"""Fold on from a ledger that is still in use, copying only what the new updates touch."""

from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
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
    *("events", "questions", "edited_posts"),
)
"""The parts that grow with the story, never lose a key, and are slow to copy. Any other is copied whole."""


class Layered(MutableMapping[K, V]):
    """Changes laid over a mapping that is shared, and never altered."""

    def __init__(self, under: MutableMapping[K, V]) -> None:
        self.shared: MutableMapping[K, V] = under
        self.changed: dict[K, V] = {}
        self._added: list[K] = []
        if isinstance(under, Layered):
            self.shared, self.changed, self._added = under.shared, dict(under.changed), list(under._added)  # noqa: SLF001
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
            self._added.append(key)
        self.changed[key] = value
        self._own.add(key)

    def __delitem__(self, key: K) -> None:
        raise TypeError("the fold only adds")

    def __contains__(self, key: object) -> bool:
        return key in self.changed or key in self.shared

    def __iter__(self) -> Iterator[K]:
        return chain(self.shared, self._added)

    def __len__(self) -> int:
        return len(self.shared) + len(self._added)


def fork(ledger: Ledger) -> Ledger:
    """An equal ledger. It may be altered within `changing`, and the first must not be any more."""
    parts = {each.name: getattr(ledger, each.name) for each in fields(ledger)}
    return Ledger(
        **{name: Layered(part) if name in _LAYERED else _copied(part) for name, part in parts.items()}
    )  # type: ignore[arg-type]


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
    """Unlike `deepcopy` it shares what is frozen, which is nearly all. A list's items are of one kind."""
    if not _is_mutable(type(value)):
        return value
    if isinstance(value, list):
        return list(map(_copied, value)) if value and _is_mutable(type(value[0])) else value.copy()
    if isinstance(value, Trail):
        return Trail(value.steps.copy(), _copied(value.values))
    if isinstance(value, dict):
        is_deep = any(map(_is_mutable, set(map(type, value.values()))))
        return {key: _copied(each) for key, each in value.items()} if is_deep else value.copy()
    if isinstance(value, set):
        return value.copy()
    return type(value)(*[_copied(getattr(value, name)) for name in value.__match_args__])


@cache
def _is_mutable(kind: type) -> bool:
    return kind in (list, dict, set) or (is_dataclass(kind) and not kind.__dataclass_params__.frozen)  # type: ignore[attr-defined]
