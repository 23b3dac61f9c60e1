"""The captures: each report's original bytes, and what was read from them."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from hashlib import sha256
from operator import attrgetter


@dataclass(frozen=True, slots=True)
class Row:
    """A row of `capture`, less its original."""

    lineage: str
    content: str
    place: str
    origin: str | None
    url: str | None
    captured: str
    file_day: str | None
    date: str | None
    tz: str | None
    set_date: str | None
    outlet: str | None
    sha256: str
    draft_sha256: str
    draft: str = field(repr=False)
    """The parsed report as JSON. The column keeps the name that format 1 gave it."""

    def __hash__(self) -> int:
        return hash(self.draft_sha256)

    @property
    def key(self) -> tuple[str, str]:
        """One state of a report. Several rows share it if the report has returned to that state."""
        return self.lineage, self.content


_COLUMNS = [each.name for each in fields(Row)]
_NAMES = ", ".join(_COLUMNS)


def digest(data: bytes | str) -> str:
    return sha256(data.encode(errors="surrogatepass") if isinstance(data, str) else data).hexdigest()


def rows(connection: sqlite3.Connection) -> list[Row]:
    return [Row(*values) for values in connection.execute(f"SELECT {_NAMES} FROM capture ORDER BY id")]


def are_held(connection: sqlite3.Connection, known: Iterable[Row]) -> bool:
    """Whether these are all the rows. Their hashes stand for their texts, which are not read."""
    names = [name for name in _COLUMNS if name != "draft"]
    found = connection.execute(f"SELECT {', '.join(names)} FROM capture ORDER BY id")
    return found.fetchall() == list(map(attrgetter(*names), known))


def originals(connection: sqlite3.Connection) -> Iterator[bytes | None]:
    """In the order of `rows`. None stands for one that cannot be unpacked."""
    for (packed,) in connection.execute("SELECT original FROM capture ORDER BY id"):
        yield unpacked(packed)


def unpacked(packed: bytes) -> bytes | None:
    try:
        return zlib.decompress(packed)
    except (zlib.error, TypeError):
        return None


def insert(connection: sqlite3.Connection, row: Row, original: bytes) -> None:
    _insert(connection, row, zlib.compress(original))


def _insert(connection: sqlite3.Connection, row: Row, packed: bytes) -> None:
    connection.execute(
        f"INSERT INTO capture ({_NAMES}, original) VALUES ({'?, ' * len(_COLUMNS)}?)",
        (*(getattr(row, name) for name in _COLUMNS), packed),
    )


def relabel(connection: sqlite3.Connection, changed: Mapping[Row, Row]) -> None:
    connection.executemany(
        "UPDATE capture SET lineage = ?, set_date = ?, tz = ?, outlet = ? WHERE lineage = ? AND content = ?",
        ((now.lineage, now.set_date, now.tz, now.outlet, *was.key) for was, now in changed.items()),
    )


def delete(connection: sqlite3.Connection, gone: Iterable[Row], successors: Iterable[Row] = ()) -> None:
    """The `successors` are stored in their place, each with the original that has its hash."""
    select = "SELECT original FROM capture WHERE lineage = ? AND sha256 = ?"
    kept = [(row, connection.execute(select, (row.lineage, row.sha256)).fetchone()[0]) for row in successors]
    connection.executemany("DELETE FROM capture WHERE lineage = ? AND content = ?", (row.key for row in gone))
    for row, packed in kept:
        _insert(connection, row, packed)
