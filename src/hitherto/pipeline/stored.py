"""From inputs, story files among them, to documents and a ledger. Nothing here writes."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from sqlite3 import Connection
from typing import Self

from hitherto.model.decisions import Decision, in_force
from hitherto.model.documents import Document
from hitherto.model.errors import Notice
from hitherto.model.ledger import Ledger
from hitherto.model.sittings import Sitting
from hitherto.pipeline.build import Builder, Lookup
from hitherto.pipeline.checkpoints import Fold
from hitherto.pipeline.gather import as_list, gather
from hitherto.pipeline.intake import Intake, naming_story_files, take_in, under_present_lineage
from hitherto.pipeline.lineages import Lineage, lineages_of, reading_from
from hitherto.pipeline.placing import placed
from hitherto.readers import Input, read_inputs
from hitherto.readers.reading import Reading
from hitherto.readers.reports import Anchors
from hitherto.store import cache, captures, faults, log, migration, settings, sittings
from hitherto.store.captures import Row
from hitherto.store.database import Database, is_story_file, revision


@dataclass(frozen=True)
class Contents:
    """What a story file held at one instant."""

    place: str
    revision: int = 0
    rows: list[Row] = field(default_factory=list)
    log: list[Decision] = field(default_factory=list)
    checkpoints: list[cache.Checkpoint] = field(default_factory=list)
    sittings: list[Sitting] = field(default_factory=list)


@dataclass(frozen=True)
class Built:
    documents: tuple[Document, ...]
    ledger: Ledger
    notices: tuple[str, ...]
    tz: str | None
    lookup: Lookup | None = None
    """Of the story files that it was read from."""
    sittings: tuple[Sitting, ...] = ()
    setting: Callable[[str], str | None] = lambda key: None
    """Gives what its story file keeps under a key."""


@dataclass(frozen=True)
class Warm:
    """A story file's contents and what was worked out from them. Folds may be dropped, never altered."""

    contents: Contents
    lineages: list[Lineage]
    reading: Reading
    folds: list[Fold] = field(default_factory=list)

    @classmethod
    def of(cls, contents: Contents, known: Iterable[Lineage] = ()) -> Self:
        lineages = lineages_in(contents, Anchors(), known)
        return cls(contents, lineages, reading_from(lineages))


def rows_in(connection: Connection, place: str) -> list[Row]:
    """Those of an older format are given as they will be once it is migrated."""
    rows = captures.rows(connection)
    for row in rows:
        if not isinstance(row.draft, str) or captures.digest(row.draft) != row.draft_sha256:
            raise faults.damaged(place, f"the text of {row.place} does not match its hash")
    try:
        return list(map(under_present_lineage, rows)) if migration.has_old_lineages(connection) else rows
    except (ValueError, KeyError, TypeError) as error:
        raise faults.damaged(place, "a capture cannot be read") from error


def contents_in(connection: Connection, place: str) -> Contents:
    rows = rows_in(connection, place)
    return Contents(
        place,
        revision(connection),
        rows,
        log.decisions(connection),
        cache.checkpoints(connection),
        sittings.sittings(connection),
    )


def contents_of(database: Database) -> Contents:
    with database.reading() as connection:
        return contents_in(connection, database.place)


def holds_the_same(database: Database, contents: Contents) -> bool:
    with database.reading() as connection:
        return _holds_the_same(connection, contents)


def _holds_the_same(connection: Connection, contents: Contents) -> bool:
    """By content, since a file that was put back from a copy may have any revision."""
    return (
        captures.are_held(connection, contents.rows)
        and log.decisions(connection) == contents.log
        and sittings.sittings(connection) == contents.sittings
    )


def warmed(database: Database, kept: Warm | None) -> Warm:
    """What the file now holds. If anybody else has changed its story, only unchanged lineages are kept."""
    with database.reading() as connection:
        if (
            kept
            and not migration.has_old_lineages(connection)
            and _holds_the_same(connection, kept.contents)
            and cache.are_held(connection, kept.contents.checkpoints)
        ):
            return replace(kept, contents=replace(kept.contents, revision=revision(connection)))
        contents = contents_in(connection, database.place)
    return Warm.of(contents, kept.lineages if kept else ())


def lookup_in(databases: Sequence[Database]) -> Lookup:
    def lookup(version: str, wanted: set[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        for database in databases:
            with database.reading() as connection:
                found |= cache.findings(connection, version, wanted - found.keys())
        return found

    return lookup


def setting_in(database: Database, key: str) -> str | None:
    if not database.has_story():
        return None
    with database.reading() as connection:
        return settings.get(connection, key)


def lineages_in(contents: Contents, anchors: Anchors, known: Iterable[Lineage] = ()) -> list[Lineage]:
    try:
        return lineages_of(contents.rows, anchors, known)
    except (ValueError, KeyError, TypeError) as error:
        raise faults.damaged(contents.place, "a capture cannot be read") from error


def build(
    contents: Contents, reading: Reading, builder: Builder, lookup: Lookup, folds: list[Fold] | None = None
) -> Built:
    ledger = builder.build(
        reading.documents, in_force(contents.log), contents.checkpoints, lookup, folds, contents.sittings
    )
    misfits = [
        Notice(
            contents.place, f"decision {each.number} ({each.action} {each.subject}) no longer fits the story"
        )
        for each in ledger.decisions
        if each.number not in ledger.applied
    ]
    zone = next((row.tz for row in reversed(contents.rows) if row.tz), None)
    return Built(
        reading.documents,
        ledger,
        tuple(map(str, (*reading.notices, *misfits))),
        zone,
        lookup,
        tuple(contents.sittings),
    )


def with_sittings(built: Built, held: Sequence[Sitting], builder: Builder) -> Built:
    """The same story with other sittings, in memory alone."""
    ledger = builder.build(built.documents, built.ledger.decisions, lookup=built.lookup, sittings=held)
    return replace(built, ledger=ledger, sittings=tuple(held))


def split(inputs: Input | Iterable[Input]) -> tuple[list[Database], list[Input]]:
    """The story files, and the other inputs."""
    stories, others = {}, []
    for each_input in as_list(inputs):
        if is_story_file(each_input):
            database = Database(each_input)
            stories[database.real_path] = database
        else:
            others.append(each_input)
    return [stories[path] for path in sorted(stories)], others


def read_story(
    inputs: Input | Iterable[Input],
    date: str | datetime.date | None,
    tz: str | None,
    date_order: str | None,
    builder: Builder,
) -> Built:
    stories, others = split(inputs)
    if not stories:
        reading = read_inputs(gather(others), date, tz, date_order)
        notices = tuple(map(str, naming_story_files(reading.notices)))
        ledger = builder.build(reading.documents)
        return Built(reading.documents, ledger, notices, None)
    anchors = Anchors.of(date, tz, date_order)
    contents = contents_of(stories[0])
    for database in stories[1:]:
        contents = _joined(contents, contents_of(database))
    intake = take_in(others, anchors) if others else Intake()
    new = intake.new_to(contents.rows)
    held = [new.moved.get(row, row) for row in contents.rows]
    contents = replace(contents, rows=[*held, *(row for row, _ in new.added)])
    if not contents.rows:
        raise faults.empty(contents.place)
    reading = reading_from(lineages_in(contents, anchors), [*intake.notices, *new.notices])
    built = build(contents, reading, builder, lookup_in(stories))
    return replace(built, setting=partial(setting_in, stories[0]))


def _joined(first: Contents, second: Contents) -> Contents:
    """The second's decisions are numbered on from the first's."""
    last = len(first.log)
    later = [
        replace(each, number=each.number + last, undoes=each.undoes and each.undoes + last)
        for each in second.log
    ]
    both = placed(second.rows, first.rows, {row.lineage for row in second.rows})
    rows = [*both.held, *(both.given[at] for at in both.novel)]
    # A reader's sittings build on each other, so only one file's can hold. The other's updates are unread.
    kept = first.sittings or second.sittings
    place = f"{first.place}, {second.place}"
    return replace(first, place=place, rows=rows, log=[*first.log, *later], sittings=kept)
