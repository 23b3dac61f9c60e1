"""Bring a file of format 1 up to date, within the transaction that first changes its captures."""

import sqlite3
from collections.abc import Sequence

from hitherto.store.captures import Row
from hitherto.store.schema import CAPTURE, CAPTURE_INDEX, FORMAT


def is_outdated(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA user_version").fetchone()[0] < FORMAT)


def migrate(connection: sqlite3.Connection, renamed: Sequence[Row]) -> None:
    """`renamed` is every capture in the order of adding, under the lineage that it now has."""
    # SQLite cannot drop a constraint, and format 1 let a report have the same content only once.
    connection.execute("ALTER TABLE capture RENAME TO old_capture")
    connection.execute(CAPTURE)
    connection.execute("INSERT INTO capture SELECT * FROM old_capture")
    connection.execute("DROP TABLE old_capture")
    ids = connection.execute("SELECT id FROM capture ORDER BY id").fetchall()
    connection.executemany(
        "UPDATE capture SET lineage = ? WHERE id = ?",
        ((row.lineage, number) for row, (number,) in zip(renamed, ids, strict=True)),
    )
    connection.execute(CAPTURE_INDEX)
    connection.execute(f"PRAGMA user_version = {FORMAT}")
