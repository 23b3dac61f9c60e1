"""A story file as bytes, and back, under SQLite's own locks, since an editor may have it open."""

import sqlite3
from contextlib import closing
from pathlib import Path

from hitherto.store import faults
from hitherto.store.database import PATIENCE_SECONDS, Database


def copy_of(database: Database) -> bytes:
    """Empty if there is no story yet."""
    if not database.has_story():
        return b""
    database.require_writable()
    with database.reading() as connection:
        return connection.serialize()


def put_back(path: Path, before: bytes, after: bytes) -> bool:
    """In one transaction. False, with nothing written, if the file is no longer as it was `before`."""
    try:
        with (
            closing(sqlite3.connect(path, PATIENCE_SECONDS, isolation_level=None)) as file,
            closing(sqlite3.connect(":memory:")) as copy,
        ):
            # No transaction may be open during a backup, but in this mode the lock outlasts one.
            file.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
            has_story = file.execute("SELECT 1 FROM sqlite_master").fetchone()
            if (file.serialize() if has_story else b"") != before:
                return False
            copy.deserialize(after)
            copy.backup(file)
    except sqlite3.Error as error:
        raise faults.explained(Database(path).place, error) from error
    return True
