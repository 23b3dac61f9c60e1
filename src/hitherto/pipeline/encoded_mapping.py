"""A mapping whose values stay encoded until they are asked for."""

from collections.abc import Iterator, Mapping, MutableMapping
from typing import Any, TypeVar

import msgspec

from hitherto.pipeline.forking import Layered

K = TypeVar("K")
V = TypeVar("V")


class EncodedMapping(MutableMapping[K, V]):
    """A new update, or a brief, touches a few hundred of a long story's hundred thousand statements."""

    def __init__(self, encoded: dict[K, msgspec.Raw], kind: Any) -> None:
        self.as_held: dict[K, Any] = encoded
        self._decoder: msgspec.msgpack.Decoder[V] = msgspec.msgpack.Decoder(kind)

    def __getitem__(self, key: K) -> V:
        item: V = self.as_held[key]
        if isinstance(item, msgspec.Raw):
            item = self.as_held[key] = self._decoder.decode(item)
        return item

    def __setitem__(self, key: K, value: V) -> None:
        self.as_held[key] = value

    def __delitem__(self, key: K) -> None:
        del self.as_held[key]

    def __contains__(self, key: object) -> bool:
        return key in self.as_held

    def __iter__(self) -> Iterator[K]:
        return iter(self.as_held)

    def __len__(self) -> int:
        return len(self.as_held)


def encodable(mapping: Mapping[Any, Any]) -> Mapping[Any, Any]:
    """What was never asked for is written back as it came."""
    if isinstance(mapping, Layered):
        return {**encodable(mapping.shared), **mapping.changed}
    return mapping.as_held if isinstance(mapping, EncodedMapping) else mapping
