"""What can be worked out again: findings and a checkpoint, as opaque bytes that any reader may ignore."""

import sqlite3
import zlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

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
        if isinstance(steps, int) and (data := unpacked(packed)):
            return Checkpoint(steps, key, data)
    return None


def keep_checkpoint(connection: sqlite3.Connection, new: Checkpoint) -> None:
    connection.execute("DELETE FROM checkpoint")
    connection.execute(
        "INSERT INTO checkpoint VALUES (?, ?, ?)", (new.steps, new.key, zlib.compress(new.data, _FASTEST))
    )


def forget_all_but(connection: sqlite3.Connection, wanted: Collection[str]) -> None:
    held = connection.execute("SELECT words FROM findings").fetchall()
    connection.executemany(
        "DELETE FROM findings WHERE words = ?", (row for row in held if row[0] not in wanted)
    )
    connection.execute("DELETE FROM checkpoint")
