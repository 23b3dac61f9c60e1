"""A mapping whose values stay encoded until they are asked for."""

from collections.abc import Iterator, Mapping, MutableMapping
from typing import Any, TypeVar

import msgspec

K = TypeVar("K")
V = TypeVar("V")


class Shelf(MutableMapping[K, V]):
    """A new update, or a brief, touches a few hundred of a long story's hundred thousand statements."""

    def __init__(self, encoded: dict[K, msgspec.Raw], kind: Any) -> None:
        self._items: dict[K, Any] = encoded
        self._decoder: msgspec.msgpack.Decoder[V] = msgspec.msgpack.Decoder(kind)

    def __getitem__(self, key: K) -> V:
        item: V = self._items[key]
        if isinstance(item, msgspec.Raw):
            item = self._items[key] = self._decoder.decode(item)
        return item

    def __setitem__(self, key: K, value: V) -> None:
        self._items[key] = value

    def __delitem__(self, key: K) -> None:
        del self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)


def encodable(mapping: Mapping[Any, Any]) -> Mapping[Any, Any]:
    """What was never asked for is written back as it came."""
    return mapping._items if isinstance(mapping, Shelf) else mapping
