"""The folder that a batch writes to: what in it is ours, and who may write there now."""

import csv
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import TextIO

from filelock import FileLock, Timeout

from hitherto.model.arguments import Argument
from hitherto.model.errors import HithertoError
from hitherto.views.exports.tables import Cell, safe_cell

STORIES = "stories.csv"
PROBLEMS = "problems.csv"
REPORTS = "reports.csv"
STATEMENTS = "statements.csv"
SOURCES = "sources.csv"
FIGURES = "figures.csv"
COVERAGE = "coverage.csv"
READING_COLUMN = "reading"
"""The last of the table of stories, which it has only while a second reader has read any."""

_SUFFIX = ".hitherto"
_FORMAT = 4
_UPGRADES = {
    1: "ALTER TABLE report ADD COLUMN lineage TEXT; ALTER TABLE report ADD COLUMN characters INTEGER",
    2: "ALTER TABLE report ADD COLUMN is_notice INTEGER",
    3: "ALTER TABLE report ADD COLUMN place TEXT; ALTER TABLE report ADD COLUMN own_id TEXT",
}
"""From each format to the next."""
_READ_AGAIN = "UPDATE file SET stamp = NULL"
"""With no stamps, the files are read again. Finished stories stay finished."""
_SCHEMA = f"""
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON;
    CREATE TABLE IF NOT EXISTS file (id INTEGER PRIMARY KEY, path BLOB UNIQUE, stamp TEXT, seen INTEGER);
    CREATE TABLE IF NOT EXISTS problem (file INTEGER REFERENCES file ON DELETE CASCADE, cells TEXT);
    CREATE TABLE IF NOT EXISTS report (
        id INTEGER PRIMARY KEY, file INTEGER REFERENCES file ON DELETE CASCADE,
        key TEXT, reading TEXT, value TEXT, day INTEGER, terms BLOB, capture BLOB,
        lineage TEXT, characters INTEGER, is_notice INTEGER, place TEXT, own_id TEXT);
    CREATE TABLE IF NOT EXISTS member (story TEXT, report INTEGER, PRIMARY KEY (story, report));
    CREATE TABLE IF NOT EXISTS given (story TEXT, key TEXT, reading TEXT, PRIMARY KEY (story, key));
    CREATE TABLE IF NOT EXISTS story (name TEXT PRIMARY KEY, stamp TEXT, cells TEXT);
    CREATE TABLE IF NOT EXISTS part (
        name TEXT, story TEXT REFERENCES story ON DELETE CASCADE, data BLOB, PRIMARY KEY (story, name));
    CREATE TABLE IF NOT EXISTS unfinished (step TEXT PRIMARY KEY, since TEXT);
    CREATE TABLE IF NOT EXISTS sorted (grain TEXT);
    CREATE INDEX IF NOT EXISTS problem_by_file ON problem (file);
    CREATE INDEX IF NOT EXISTS report_by_file ON report (file);
    CREATE INDEX IF NOT EXISTS report_by_lineage ON report (lineage);
    CREATE INDEX IF NOT EXISTS notice_by_lineage ON report (lineage) WHERE is_notice;
    CREATE INDEX IF NOT EXISTS given_by_key ON given (key);
    PRAGMA user_version = {_FORMAT};
"""


class Folder:
    def __init__(self, path: str) -> None:
        self.path = Path(path)
        self._real = Path(os.path.realpath(path))
        self._work = self.path / ".hitherto-batch"

    @contextmanager
    def working(self) -> Iterator[sqlite3.Connection]:
        """The work database, for one run at a time. The system frees the lock of a run that is killed."""
        try:
            (self.path / "stories").mkdir(parents=True, exist_ok=True)
            self._work.mkdir(exist_ok=True)
            with (
                FileLock(self._work / "lock", timeout=0),
                closing(sqlite3.connect(self._work / "work.sqlite")) as work,
            ):
                (found,) = work.execute("PRAGMA user_version").fetchone()
                if found in _UPGRADES:
                    steps = "; ".join(_UPGRADES[each] for each in range(found, _FORMAT))
                    work.executescript(
                        f"BEGIN; {steps}; {_READ_AGAIN}; PRAGMA user_version = {_FORMAT}; COMMIT"
                    )
                elif found not in (0, _FORMAT):
                    raise sqlite3.DatabaseError("another version of hitherto wrote it")
                work.executescript(_SCHEMA)
                yield work
        except Timeout:
            remedy = f"Wait until it ends, or give {Argument.OUTPUT} another folder."
            raise HithertoError(str(self.path), "another batch is writing here", remedy) from None
        except OSError as error:
            cause = f"it cannot be written ({error.strerror})"
            raise HithertoError(
                str(error.filename or self.path), cause, f"Give {Argument.OUTPUT} a folder with room."
            ) from error
        except sqlite3.DatabaseError as error:
            remedy = "Check that the disk has room, or else delete this folder, and run again."
            raise HithertoError(str(self._work), f"the work cannot be kept here ({error})", remedy) from error

    def story(self, name: str) -> Path:
        return self.path / story_file(name)

    def is_output(self, real_path: Path) -> bool:
        if real_path.parent == self._real:
            return real_path.name in (STORIES, PROBLEMS, REPORTS, STATEMENTS, SOURCES, FIGURES, COVERAGE)
        return real_path.parent.parent == self._real and real_path.suffix in (_SUFFIX, f"{_SUFFIX}-journal")

    def set_aside(self, name: str) -> None:
        aside = self.path / "superseded"
        aside.mkdir(exist_ok=True)
        names = (aside / f"{name}.{number}{_SUFFIX}" for number in count(1))
        self.story(name).rename(next(each for each in names if not os.path.lexists(each)))

    def require_own_table(self, name: str, columns: Sequence[str]) -> None:
        path = self.path / name
        if path.is_file():
            with path.open("rb") as file:
                found = file.readline(10_000).rstrip().removesuffix(f",{READING_COLUMN}".encode())
                if found == ",".join(each for each in columns if each != READING_COLUMN).encode():
                    return
        if os.path.lexists(path):
            cause = "this is not the table that `hitherto batch` writes, and it would be overwritten"
            raise HithertoError(str(path), cause, f"Rename it, or give {Argument.OUTPUT} another folder.")

    def write_table(self, name: str, columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
        with self._table(name, columns) as file:
            csv.writer(file).writerows(map(safe_cell, row) for row in rows)

    def write_lines(self, name: str, columns: Sequence[str], lines: Iterable[str]) -> None:
        """As `write_table`, for rows that are CSV already."""
        with self._table(name, columns) as file:
            file.writelines(f"{each}\r\n" for each in lines)

    @contextmanager
    def _table(self, name: str, columns: Sequence[str]) -> Iterator[TextIO]:
        """It takes the place of the last one only once it is whole."""
        partial = self._work / name
        with partial.open("w", encoding="utf-8", errors="replace", newline="") as file:
            csv.writer(file).writerow(columns)
            yield file
        self.require_own_table(name, columns)
        try:
            partial.replace(self.path / name)
        except PermissionError as error:  # Windows will not replace a table that a spreadsheet has open.
            remedy = "Close it in any other program, check its permissions, and run again."
            raise HithertoError(str(self.path / name), "it cannot be replaced", remedy) from error


def story_file(name: str) -> str:
    return f"stories/{name}{_SUFFIX}"


def stamp_of(path: Path) -> str:
    """Changes when the file does. Empty if there is none."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"
