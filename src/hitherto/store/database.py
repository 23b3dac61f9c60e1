"""Open a story file for one transaction. A rollback journal keeps it one file at rest."""

import os
import sqlite3
import stat
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import TypeGuard
from urllib.parse import quote

from hitherto.model.errors import HithertoError
from hitherto.store import faults
from hitherto.store.schema import APPLICATION_ID, FORMAT, STATEMENTS

PATIENCE_SECONDS = 120
_MAGIC = b"SQLite format 3\0"
_ID_AT = slice(68, 72)

_in_use: list[str] = []
_in_use_lock = threading.Lock()


def is_story_file(source: object) -> TypeGuard[str | os.PathLike[str]]:
    """By content, whatever its name. A pipe is not opened, since that would use it up."""
    if not isinstance(source, str | os.PathLike):
        return False
    try:
        if not Path(source).is_file():
            return False
        with _in_use_lock:
            # Closing any descriptor of a file drops the POSIX locks that other threads hold on it.
            if os.path.realpath(source) in _in_use:
                return True
            with Path(source).open("rb") as file:
                header = file.read(_ID_AT.stop)
    except (OSError, ValueError):
        return False
    return header.startswith(_MAGIC) and int.from_bytes(header[_ID_AT]) == APPLICATION_ID


class Database:
    def __init__(self, path: str | os.PathLike[str], *, stays_deleted: bool = False) -> None:
        """With `stays_deleted`, a file that has once been seen is never made anew."""
        self.place = os.fsencode(path).decode(errors="replace")
        self._path = Path(path).absolute()
        self._stays_deleted, self._was_opened = stays_deleted, False

    @property
    def real_path(self) -> str:
        return os.path.realpath(self._path)

    def exists(self) -> bool:
        """False if there is nothing yet, or only the empty file that an interrupted creation leaves."""
        try:
            status = self._path.stat()
            if stat.S_ISREG(status.st_mode) and not status.st_size:
                return False
        except FileNotFoundError:
            return False
        except (OSError, ValueError) as error:
            raise HithertoError(self.place, "it cannot be opened", "Check the path.") from error
        if not os.access(self._path, os.R_OK):
            raise HithertoError(self.place, "it may not be read", "Check its permissions.")
        if not is_story_file(self._path):
            raise faults.foreign(self.place)
        return True

    def require_writable(self) -> None:
        """Said at once, so that a mistake does not cost a long read."""
        if not self._path.parent.is_dir():
            raise HithertoError(self.place, "its folder does not exist", "Create it, or write elsewhere.")
        # The mode counts even for a superuser, whom the system would let through.
        if self.exists() and not (self._path.stat().st_mode & 0o222 and os.access(self._path, os.W_OK)):
            raise HithertoError(self.place, "it is read-only", "Make it writable, or work on a copy.")

    def require_not_deleted(self) -> None:
        if not self.exists() and self._stays_deleted and self._was_opened:
            remedy = "Run the command again, on the file where it now is or to start a new one."
            raise HithertoError(self.place, "it has been deleted or moved", remedy)

    def create(self) -> None:
        """Make an empty story, unless there is one."""
        self.require_not_deleted()
        with self._connected("rwc") as connection:
            connection.execute("BEGIN IMMEDIATE")
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                for statement in STATEMENTS:
                    connection.execute(statement)
                connection.execute("COMMIT")

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        # Not mode=ro, which could not roll back what a killed writer left. SQLite falls back to it.
        with self._transaction("PRAGMA query_only = ON", "BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        self.require_writable()
        with self._transaction("PRAGMA synchronous = EXTRA", "BEGIN IMMEDIATE") as connection:
            yield connection
            if connection.total_changes:
                connection.execute("UPDATE revision SET number = number + 1")
                connection.execute("COMMIT")

    def compact(self) -> None:
        """Rewrite the file, so that no page keeps a stale copy of what was deleted."""
        with self._connected("rw") as connection:
            connection.execute("VACUUM")

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[sqlite3.Connection]:
        missing = HithertoError(self.place, "there is no such story file", "Create it with `hitherto add`.")
        if not self.exists():
            raise missing
        with self._connected("rw") as connection:
            for statement in opening:
                connection.execute(statement)
            (found,) = connection.execute("PRAGMA user_version").fetchone()
            if found > FORMAT:
                raise faults.newer(self.place, found)
            if found < 1:
                raise faults.damaged(self.place, "it states no format") if self.exists() else missing
            self._was_opened = True
            yield connection

    @contextmanager
    def _connected(self, mode: str) -> Iterator[sqlite3.Connection]:
        """Closing rolls back whatever was not committed."""
        real, address = self.real_path, f"{sqlite_uri(self._path)}?mode={mode}"
        with _in_use_lock:
            _in_use.append(real)
        try:
            with closing(
                sqlite3.connect(address, PATIENCE_SECONDS, isolation_level=None, uri=True)
            ) as connection:
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("PRAGMA trusted_schema = OFF")
                yield connection
        except sqlite3.Error as error:
            raise faults.explained(self.place, error) from error
        except UnicodeEncodeError as error:
            cause = "some text to be stored is not valid Unicode"
            raise HithertoError(self.place, cause, "Give it as UTF-8.") from error
        finally:
            with _in_use_lock:
                _in_use.remove(real)

    def has_story(self) -> bool:
        """As `exists`, once any creation that was killed half-way has been rolled back."""
        if self.exists():
            with self._connected("rw") as connection:
                connection.execute("PRAGMA user_version")
        return self.exists()


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a URI that names a host, so a Windows share is written as part of the path."""
    return "file://" + quote(os.fsencode("/" * path.drive.endswith(":") + path.as_posix()), safe="/:")


def revision(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT total(number) FROM revision").fetchone()[0])


def structural_faults(connection: sqlite3.Connection) -> list[str]:
    return [fault for (fault,) in connection.execute("PRAGMA integrity_check") if fault != "ok"]
