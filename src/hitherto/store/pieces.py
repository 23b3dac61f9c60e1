"""The kept pieces of a story: one row of `setting` each, as JSON, by name.

A kept piece is no report: it is never evidence, and is in no page or export. It holds on to reports by hashes
and offsets, so `remove` leaves none of their words in it, beyond what the piece itself quotes. A copy of the
file has its pieces; adding the file to another story does not bring them. `verify` checks each one's hash.
Masked names are masked in its name and its words too.
"""

import sqlite3

from hitherto.store import settings

_PREFIX = "piece:"


def rows(connection: sqlite3.Connection) -> dict[str, str]:
    found = connection.execute(
        "SELECT key, value FROM setting WHERE key GLOB ? ORDER BY key", (f"{_PREFIX}*",)
    )
    return {key.removeprefix(_PREFIX): str(value) for key, value in found}


def get(connection: sqlite3.Connection, name: str) -> str | None:
    return settings.get(connection, _PREFIX + name)


def put(connection: sqlite3.Connection, name: str, value: str | None) -> None:
    settings.put(connection, _PREFIX + name, value)
