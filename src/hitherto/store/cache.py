"""Work that can be done again: findings, answers of models and checkpoints, as bytes that may be ignored."""

import sqlite3
import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from hitherto.model.zstd import zstd
from hitherto.store.captures import unpacked

_FASTEST = 1
_PACKING: dict[int, int] = {
    zstd.CompressionParameter.compression_level: _FASTEST,
    zstd.CompressionParameter.checksum_flag: True,
}


@dataclass(frozen=True, slots=True)
class Checkpoint:
    steps: int
    """How many updates it has folded in."""
    key: str
    """Stands for the code, the decisions and those updates."""
    packed: bytes = field(repr=False)

    @classmethod
    def of(cls, steps: int, key: str, data: bytes) -> Self:
        # A long story's is 100 MB, which zlib takes a second to pack and a third of one to unpack.
        return cls(steps, key, zstd.compress(data, options=_PACKING))

    def data(self) -> bytes:
        """Empty if it is spoilt."""
        try:
            return zstd.decompress(self.packed)
        except (zstd.ZstdError, TypeError, MemoryError):
            return b""


def findings(connection: sqlite3.Connection, extractor: str, wanted: Iterable[str]) -> dict[str, bytes]:
    query = "SELECT data FROM findings WHERE words = ? AND extractor = ?"
    return {
        words: data
        for words in wanted
        for (packed,) in connection.execute(query, (words, extractor))
        if (data := unpacked(packed))
    }


def keep_findings(connection: sqlite3.Connection, extractor: str, found: Mapping[str, bytes]) -> None:
    connection.executemany(
        "INSERT OR REPLACE INTO findings VALUES (?, ?, ?)",
        ((words, extractor, zlib.compress(data, _FASTEST)) for words, data in found.items()),
    )


def checkpoints(connection: sqlite3.Connection) -> list[Checkpoint]:
    """Oldest first."""
    found = connection.execute("SELECT steps, key, data FROM checkpoint WHERE typeof(steps) = 'integer'")
    return sorted((Checkpoint(*row) for row in found), key=lambda each: each.steps)


def are_held(connection: sqlite3.Connection, known: Iterable[Checkpoint]) -> bool:
    """Whether these are all the checkpoints. Their data are not read."""
    found = connection.execute(
        "SELECT steps, key FROM checkpoint WHERE typeof(steps) = 'integer' ORDER BY steps"
    )
    return found.fetchall() == [(each.steps, each.key) for each in known]


def replace_checkpoints(
    connection: sqlite3.Connection, held: Sequence[Checkpoint], wanted: Sequence[Checkpoint]
) -> None:
    """One that stays is not written again."""
    connection.executemany(
        "DELETE FROM checkpoint WHERE steps = ?", ((each.steps,) for each in held if each not in wanted)
    )
    connection.executemany(
        "INSERT INTO checkpoint VALUES (?, ?, ?)",
        ((each.steps, each.key, each.packed) for each in wanted if each not in held),
    )


def forget_all_but(connection: sqlite3.Connection, wanted: Collection[str]) -> None:
    """Keeps only the findings with these hashes, and no checkpoint."""
    held = connection.execute("SELECT words FROM findings").fetchall()
    connection.executemany(
        "DELETE FROM findings WHERE words = ?", (row for row in held if row[0] not in wanted)
    )
    connection.execute("DELETE FROM checkpoint")
