"""Change a story file's captures: the slow work first, then one short transaction."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from sqlite3 import Connection

from hitherto.model.documents import Document
from hitherto.model.errors import Notice
from hitherto.model.ids import post_key
from hitherto.pipeline import draft_json
from hitherto.pipeline.build import Builder, Lookup, Progress
from hitherto.pipeline.code_version import extractor_version
from hitherto.pipeline.extraction import Extraction
from hitherto.pipeline.lineages import Lineage, reading_from
from hitherto.pipeline.stored import Built, Contents, build, contents_in, contents_of, lineages_in, lookup_in
from hitherto.readers.reading import Reading
from hitherto.readers.reports import Anchors
from hitherto.store import cache, captures, log
from hitherto.store.captures import Row
from hitherto.store.database import Database, revision


@dataclass(frozen=True)
class Before:
    rows: list[Row]
    lineages: list[Lineage]
    reading: Reading


@dataclass(frozen=True)
class Plan:
    added: list[tuple[Row, bytes]] = field(default_factory=list)
    relabelled: Mapping[tuple[str, str], Row] = field(default_factory=dict)
    removed: list[Row] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


@dataclass(frozen=True)
class Revised:
    before: Before
    plan: Plan
    after: Built
    contents: Contents
    """As they are afterwards, but for the checkpoint."""


def revise(
    database: Database,
    planner: Callable[[Before], Plan],
    progress: Progress | None = None,
    extraction: Extraction | None = None,
) -> Revised:
    builder = Builder(progress, extraction, keeps_work=True)
    exists = database.has_story()
    contents = contents_of(database) if exists else Contents(database.place)
    revised = _worked_out(contents, planner, builder, lookup_in([database] if exists else []))
    if not exists:
        database.create()
    with database.writing() as connection:
        if revision(connection) != contents.revision:
            # Another writer came between. Each side's findings are at hand, so this is only a fold.
            lookup = partial(cache.findings, connection, extractor_version())
            revised = _worked_out(contents_in(connection, database.place), planner, builder, lookup)
        _write(connection, revised, builder)
    return revised


def _worked_out(
    contents: Contents, planner: Callable[[Before], Plan], builder: Builder, lookup: Lookup
) -> Revised:
    lineages = lineages_in(contents, Anchors())
    before = Before(contents.rows, lineages, reading_from(lineages))
    plan = planner(before)
    gone = {row.key for row in plan.removed}
    rows = [plan.relabelled.get(row.key, row) for row in contents.rows if row.key not in gone]
    contents = replace(contents, rows=[*rows, *(row for row, _ in plan.added)])
    after = build(contents, lineages_in(contents, Anchors(), lineages), builder, lookup, plan.notices)
    return Revised(before, plan, after, replace(contents, checkpoint=None))


def _write(connection: Connection, revised: Revised, builder: Builder) -> None:
    plan = revised.plan
    for row, original in plan.added:
        captures.insert(connection, row, original)
    captures.relabel(connection, plan.relabelled.values())
    cache.keep_findings(connection, extractor_version(), builder.new_findings())
    if plan.removed:
        _erase(connection, plan.removed, revised.after.documents)
    elif builder.checkpoint:
        cache.keep_checkpoint(connection, builder.checkpoint)


def _erase(connection: Connection, removed: list[Row], left: tuple[Document, ...]) -> None:
    """Words that another report also has stay, with their findings and the quotations of them."""
    captures.delete(connection, removed)
    kept = [document.words(update) for document in left for update in document.updates]
    cache.forget_all_but(connection, set(map(captures.digest, kept)))
    drafts = (draft_json.loads(row.draft) for row in removed)
    posts = {post_key(draft.text[entry.body : entry.end]) for draft in drafts for entry in draft.entries}
    log.erase_quotes(connection, posts - set(map(post_key, kept)))
