"""What can be worked out again: findings and a checkpoint, as opaque bytes that any reader may ignore."""

import sqlite3
import zlib
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

import zstandard

from hitherto.store.captures import unpacked

_FASTEST = 1


@dataclass(frozen=True, slots=True)
class Checkpoint:
    steps: int
    """How many updates it has folded in."""
    key: str
    """Stands for the code, the decisions and those updates."""
    data: bytes = field(repr=False)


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


def checkpoint(connection: sqlite3.Connection) -> Checkpoint | None:
    for steps, key, packed in connection.execute("SELECT steps, key, data FROM checkpoint"):
        if isinstance(steps, int):
            with suppress(zstandard.ZstdError, TypeError, MemoryError):
                return Checkpoint(steps, key, zstandard.decompress(packed))
    return None


def keep_checkpoint(connection: sqlite3.Connection, new: Checkpoint) -> None:
    connection.execute("DELETE FROM checkpoint")
    # A long story's is 100 MB, which zlib takes a second to pack and a third of one to unpack.
    packed = zstandard.ZstdCompressor(_FASTEST, write_checksum=True).compress(new.data)
    connection.execute("INSERT INTO checkpoint VALUES (?, ?, ?)", (new.steps, new.key, packed))


def forget_all_but(connection: sqlite3.Connection, wanted: Collection[str]) -> None:
    held = connection.execute("SELECT words FROM findings").fetchall()
    connection.executemany(
        "DELETE FROM findings WHERE words = ?", (row for row in held if row[0] not in wanted)
    )
    connection.execute("DELETE FROM checkpoint")
