"""Bring a file of an older format up to date, within the transaction that first changes its story."""

import sqlite3
from collections.abc import Sequence

from hitherto.store.captures import Row
from hitherto.store.schema import CAPTURE, CAPTURE_INDEX, FORMAT, LABEL_INDEX, SITTINGS


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def has_old_lineages(connection: sqlite3.Connection) -> bool:
    return format_of(connection) < 2


def migrate(connection: sqlite3.Connection, renamed: Sequence[Row]) -> None:
    """`renamed` is every capture in the order of adding, under the lineage that it now has."""
    if format_of(connection) == FORMAT:
        return
    if has_old_lineages(connection):
        _rename_lineages(connection, renamed)
    for statement in (*SITTINGS, LABEL_INDEX):
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def _rename_lineages(connection: sqlite3.Connection, renamed: Sequence[Row]) -> None:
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
