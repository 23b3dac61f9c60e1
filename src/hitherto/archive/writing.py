"""One story's spooled reports into its story file, sparing whatever an editor has done to it."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, partial
from sqlite3 import Connection

from hitherto.archive.folder import Folder, stamp_of, story_file
from hitherto.archive.spooling import Spooled, key_of
from hitherto.archive.summary import summary
from hitherto.model.progress import Progress
from hitherto.pipeline import plans
from hitherto.pipeline.extraction import Extraction
from hitherto.pipeline.intake import Intake
from hitherto.pipeline.lineages import lineages_of, reading_from
from hitherto.pipeline.revising import revise
from hitherto.pipeline.stored import contents_of
from hitherto.readers.reports import Anchors
from hitherto.store.captures import digest
from hitherto.store.database import Database

_MEMBERS = "FROM member JOIN report ON id = report WHERE story = ?"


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
    def captures(self) -> list[Spooled]:
        found = [
            Spooled.unpacked(each)
            for (each,) in self.work.execute(f"SELECT capture {_MEMBERS}", (self.name,))
        ]
        # Of two captures that nothing else puts in order, the fuller is taken to be the later.
        return sorted(found, key=lambda each: (each.updates, each.row.place))

    def is_done(self) -> bool:
        held = self.work.execute("SELECT stamp FROM story WHERE name = ?", (self.name,)).fetchone()
        return bool(held == (self._stamp(),))

    def texts(self) -> list[str]:
        """Those that are sure to need extracting."""
        if stamp_of(self.folder.story(self.name)):
            return []
        rows = {each.row.key: each.row for each in reversed(self.captures)}
        documents = reading_from(lineages_of(reversed(rows.values()), Anchors())).documents
        return [document.words(update) for document in documents for update in document.updates]

    def write(self, extraction: Extraction, progress: Progress) -> None:
        database = Database(self.folder.story(self.name))
        given = self._given() if database.has_story() else {}
        if not given.items() <= self.members.items() and not self._is_edited(database, given.keys()):
            self.folder.set_aside(self.name)
            given = {}
        if not given:
            self._forget()
        # What was given before and is missing now, an editor has removed.
        intake = Intake(
            [(each.row, each.original) for each in self.captures if key_of(each.row) not in given]
        )
        built = revise(database, partial(plans.adding, intake), extraction, progress, quick=self.quick).after
        (value,) = self.work.execute(f"SELECT value {_MEMBERS}", (self.name,)).fetchone()
        cells = json.dumps(summary(story_file(self.name), value, built))
        self.work.executemany(
            "INSERT OR IGNORE INTO given VALUES (?, ?, ?)",
            ((self.name, *each) for each in self.members.items()),
        )
        self.work.execute("REPLACE INTO story VALUES (?, ?, ?)", (self.name, self._stamp(), cells))
        self.work.commit()

    def retire(self) -> bool:
        """For a story that the archive no longer has. False if it is edited, and so stays."""
        database = Database(self.folder.story(self.name))
        if database.has_story():
            if self._is_edited(database, self._given().keys()):
                return False
            self.folder.set_aside(self.name)
        self._forget()
        return True

    def has_strays(self) -> bool:
        """Whether its file was given reports that now belong elsewhere, or would now be dated otherwise."""
        return not self._given().items() <= self.members.items()

    def _given(self) -> dict[str, str]:
        return dict(self.work.execute("SELECT key, reading FROM given WHERE story = ?", (self.name,)))

    def _is_edited(self, database: Database, given: Collection[str]) -> bool:
        contents = contents_of(database)
        held = set(map(key_of, contents.rows))
        relabelled = any(row.set_date or row.outlet for row in contents.rows)
        return bool(contents.log) or relabelled or not set(given) <= held <= {*given, *self.members}

    def _forget(self) -> None:
        self.work.execute("DELETE FROM given WHERE story = ?", (self.name,))
        self.work.execute("DELETE FROM story WHERE name = ?", (self.name,))
        self.work.commit()

    def _stamp(self) -> str:
        return f"{stamp_of(self.folder.story(self.name))} {digest(repr(self.members))}" + (
            "" if self.quick else " careful"
        )
