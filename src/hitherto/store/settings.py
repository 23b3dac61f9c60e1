"""Small strings that a story keeps between runs."""

import sqlite3


def get(connection: sqlite3.Connection, key: str) -> str | None:
    found = connection.execute("SELECT value FROM setting WHERE key = ?", (key,)).fetchone()
    return str(found[0]) if found else None


def put(connection: sqlite3.Connection, key: str, value: str | None) -> None:
    if value is None:
        connection.execute("DELETE FROM setting WHERE key = ?", (key,))
    elif get(connection, key) != value:
        connection.execute("INSERT OR REPLACE INTO setting VALUES (?, ?)", (key, value))
