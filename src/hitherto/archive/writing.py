"""What one story's file still needs, sparing whatever an editor has done to it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from sqlite3 import Connection

from hitherto.archive.composing import Order, Tabulated
from hitherto.archive.entries import in_order, key_of
from hitherto.archive.folder import Folder, stamp_of, story_file
from hitherto.archive.parts import LAYOUT
from hitherto.archive.sorting import name_for
from hitherto.model.decisions import Decision
from hitherto.model.errors import HithertoError
from hitherto.pipeline.plans import travelling_withholdings
from hitherto.pipeline.stored import contents_of
from hitherto.store.captures import digest
from hitherto.store.database import Database

_MEMBERS = "FROM member JOIN report ON id = report WHERE story = ?"
_OTHER_FILES = """
    SELECT DISTINCT given.story FROM member JOIN report ON id = report JOIN given USING (key)
    WHERE member.story = ? AND given.story != member.story ORDER BY 1
"""


@dataclass(frozen=True)
class Job:
    work: Connection
    folder: Folder
    name: str
    quick: bool = True

    @cached_property
    def members(self) -> dict[str, str]:
        """For each report's key, how its time was read, which depends on the options."""
        return dict(self.work.execute(f"SELECT key, reading {_MEMBERS} ORDER BY key", (self.name,)))

    @cached_property
    def characters(self) -> int:
        return int(self.work.execute(f"SELECT sum(characters) {_MEMBERS}", (self.name,)).fetchone()[0])

    @cached_property
    def database(self) -> Database:
        return Database(self.folder.story(self.name))

    def places(self) -> list[str]:
        captures = [each for (each,) in self.work.execute(f"SELECT capture {_MEMBERS}", (self.name,))]
        return [row.place for row, _ in in_order(captures)]

    def is_done(self) -> bool:
        held = self.work.execute("SELECT stamp FROM story WHERE name = ?", (self.name,)).fetchone()
        return bool(held == (self._stamp(),))

    def order(self) -> Order:
        """A file that no longer fits is set aside first."""
        given = self._given() if self.database.has_story() else {}
        if not given.items() <= self.members.items() and not self._is_edited(given.keys()):
            self.folder.set_aside(self.name)
            given = {}
        if not given:
            self._forget()
        rows = self.work.execute(
            f"SELECT key, value, capture {_MEMBERS} ORDER BY lineage, id", (self.name,)
        ).fetchall()
        value = next((value for _, value, _ in rows if value and name_for(value) == self.name), None)
        # What was given before and is missing now, an editor has removed.
        captures = [capture for key, _, capture in rows if key not in given]
        return Order(
            self.database.place,
            story_file(self.name),
            value,
            captures,
            self.quick,
            self._withheld_elsewhere(),
        )

    def finish(self, rows: Tabulated) -> None:
        self.work.executemany(
            "INSERT OR IGNORE INTO given VALUES (?, ?, ?)",
            ((self.name, *each) for each in self.members.items()),
        )
        self.work.execute("REPLACE INTO story VALUES (?, ?, ?)", (self.name, self._stamp(), rows.cells))
        self.work.executemany(
            "REPLACE INTO part VALUES (?, ?, ?)",
            ((name, self.name, data) for name, data in rows.parts.items()),
        )
        self.work.commit()

    def retire(self) -> bool:
        """For a story that the archive no longer has. False if it is edited, and so stays."""
        if self.database.has_story():
            if self._is_edited(self._given().keys()):
                return False
            self.folder.set_aside(self.name)
        self._forget()
        return True

    def has_strays(self) -> bool:
        """Whether its file was given reports that now belong elsewhere, or would now be dated otherwise."""
        return not self._given().items() <= self.members.items()

    def _withheld_elsewhere(self) -> list[Decision]:
        """Regrouping must not bare a name. A decision comes only once, so that it can be undone here."""
        found = {
            (each.time, each.names): each
            for (name,) in self.work.execute(_OTHER_FILES, (self.name,)).fetchall()
            for each in travelling_withholdings(self._log_of(name))
        }
        held = {(each.time, each.names) for each in self._log_of(self.name)} if found else set()
        return [each for mark, each in found.items() if mark not in held]

    def _log_of(self, name: str) -> list[Decision]:
        database = Database(self.folder.story(name))
        try:
            return contents_of(database).log if database.has_story() else []
        except HithertoError as error:
            cause = f"{error.place} may withhold names in its reports, and cannot be read: {error.cause}"
            raise HithertoError(self.database.place, cause, error.remedy) from error

    def _given(self) -> dict[str, str]:
        return dict(self.work.execute("SELECT key, reading FROM given WHERE story = ?", (self.name,)))

    def _is_edited(self, given: Collection[str]) -> bool:
        contents = contents_of(self.database)
        held = set(map(key_of, contents.rows))
        relabelled = any(row.set_date or row.outlet for row in contents.rows)
        return bool(contents.log) or relabelled or not set(given) <= held <= {*given, *self.members}

    def _forget(self) -> None:
        self.work.execute("DELETE FROM given WHERE story = ?", (self.name,))
        self.work.execute("DELETE FROM story WHERE name = ?", (self.name,))
        self.work.commit()

    def _stamp(self) -> str:
        return f"{stamp_of(self.folder.story(self.name))} {digest(repr(self.members))} {LAYOUT}" + (
            "" if self.quick else " careful"
        )
