"""Change a story file's captures or log: the slow work first, then one short transaction."""

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import partial
from sqlite3 import Connection

from hitherto.model.decisions import Decision
from hitherto.model.documents import Document
from hitherto.model.errors import HithertoError, Notice
from hitherto.model.ids import post_key
from hitherto.model.progress import Progress
from hitherto.model.sittings import Sitting, without_posts
from hitherto.pipeline import report_json
from hitherto.pipeline.build import Builder, Lookup
from hitherto.pipeline.code_version import extractor_version, meaning_version
from hitherto.pipeline.extraction import Extraction
from hitherto.pipeline.lineages import Lineage, reading_from
from hitherto.pipeline.stored import Built, Contents, Warm, build, contents_in, lookup_in, rows_in, warmed
from hitherto.readers.reading import Reading
from hitherto.reconcile import in_time_order
from hitherto.store import cache, captures, log, migration, sittings
from hitherto.store.captures import Row
from hitherto.store.database import Database, revision


@dataclass(frozen=True)
class Before:
    rows: list[Row]
    lineages: list[Lineage]
    reading: Reading
    log: list[Decision]
    sittings: list[Sitting]


@dataclass(frozen=True)
class Plan:
    added: list[tuple[Row, bytes]] = field(default_factory=list)
    relabelled: Mapping[Row, Row] = field(default_factory=dict)
    removed: list[Row] = field(default_factory=list)
    reread: list[Row] = field(default_factory=list)
    """Each takes the place of a removed row, and keeps its original."""
    decisions: list[Decision] = field(default_factory=list)
    """With the next numbers of the log."""
    notices: list[Notice] = field(default_factory=list)
    sittings: list[Sitting] | None = None
    """All that the story is to have, if they change."""


@dataclass(frozen=True)
class Revised:
    before: Before
    plan: Plan
    after: Built
    warm: Warm
    """As the file is afterwards."""
    erased_posts: Set[str]
    """Those that only the removed captures had."""


def revise(
    database: Database,
    planner: Callable[[Before], Plan],
    extraction: Extraction,
    progress: Progress | None,
    *,
    quick: bool,
    kept: Warm | None = None,
) -> Revised:
    builder = Builder(extraction, progress, quick=quick, keeps_work=True)
    exists = database.has_story()
    warm = warmed(database, kept) if exists else Warm.of(Contents(database.place))
    revised = _worked_out(warm, planner, builder, lookup_in([database] if exists else []))
    if not exists:
        database.create()
    with database.writing() as connection:
        if revision(connection) != warm.contents.revision:
            # Another writer came between. Each side's findings are at hand, so this is only a fold.
            lookup = partial(cache.findings, connection)
            warm = Warm.of(contents_in(connection, database.place), warm.lineages)
            revised = _worked_out(warm, planner, builder, lookup)
        _write(connection, revised)
        cache.keep_findings(connection, extractor_version(), builder.new_findings)
        if revised.plan.removed:
            cache.forget_all_but(connection, set(map(captures.digest, _words(revised.after.documents))))
        if meaning := builder.meaning:
            # A removal has erased every answer, and its fold has asked again for those that still matter.
            held_still = set() if revised.plan.removed else meaning.stored
            answers = {key: answer for key, answer in meaning.answers.items() if key not in held_still}
            cache.keep_findings(connection, meaning_version(), answers)
        held = [] if revised.plan.removed else warm.contents.checkpoints
        cache.replace_checkpoints(connection, held, builder.checkpoints)
    return replace(revised, after=replace(revised.after, lookup=lookup_in([database])))


def add_sitting(database: Database, seen: Contents, sitting: Sitting) -> None:
    """Store one at once, with no fold. `seen` is what the file held when the reader was shown it."""
    with database.writing() as connection:
        rows, held = rows_in(connection, database.place), sittings.sittings(connection)
        is_next = sitting.number == (held[-1].number if held else 0) + 1
        if not (is_next and {each.key for each in seen.rows} <= {each.key for each in rows}):
            cause = "a report was removed, or another sitting stored, while the second reader was reading"
            raise HithertoError(database.place, cause, "Run the command again.")
        migration.migrate(connection, rows)
        sittings.replace_all(connection, [], [sitting])


def _worked_out(warm: Warm, planner: Callable[[Before], Plan], builder: Builder, lookup: Lookup) -> Revised:
    contents = warm.contents
    before = Before(contents.rows, warm.lineages, warm.reading, contents.log, contents.sittings)
    plan = planner(before)
    gone = {row.key for row in plan.removed}
    rows = [row for row in contents.rows if row.key not in gone]
    if plan.relabelled:
        rows = [plan.relabelled.get(row, row) for row in rows]
    contents = replace(contents, rows=[*rows, *plan.reread, *(row for row, _ in plan.added)])
    changed = Warm.of(contents, warm.lineages)
    reading = reading_from(changed.lineages, plan.notices) if plan.notices else changed.reading
    erased = _posts_only_in(plan.removed, reading) if plan.removed else set()
    decisions = [_without_quotes(each, erased) for each in (*contents.log, *plan.decisions)]
    held = contents.sittings if plan.sittings is None else plan.sittings
    if held and (plan.removed or plan.relabelled):
        held = _still_seated(held, before.reading, reading)
    contents = replace(contents, log=decisions, sittings=without_posts(held, erased))
    if plan.removed:  # It erases the models' answers, so the fold must ask for all that no checkpoint covers.
        warm.folds.clear()
    after = build(contents, reading, builder, lookup, warm.folds)
    contents = replace(contents, checkpoints=builder.checkpoints)
    return Revised(before, plan, after, replace(changed, contents=contents, folds=builder.folds), erased)


def _still_seated(held: list[Sitting], before: Reading, after: Reading) -> list[Sitting]:
    """If the last update that a sitting saw has gone or has a new id, the latest other takes its place.

    An assistant may have seen more than its sitting's own updates, so those cannot say when it holds from.
    """
    was, now = (
        {update.id: post_key(document.words(update)) for document, update in in_time_order(each.documents)}
        for each in (before, after)
    )

    def seated(sitting: Sitting) -> Sitting:
        if sitting.last_seen in now or sitting.last_seen not in was:
            return sitting
        seen = set(list(was.values())[: list(was).index(sitting.last_seen) + 1])
        firsts = {post: update for update, post in reversed(now.items()) if post in seen}
        latest = (each for each in reversed(now) if firsts.get(now[each]) == each)
        return replace(sitting, last_seen=next(latest, sitting.last_seen))

    return list(map(seated, held))


def _write(connection: Connection, revised: Revised) -> None:
    plan = revised.plan
    held, wanted = revised.before.sittings, revised.warm.contents.sittings
    if plan.added or plan.relabelled or plan.removed or plan.decisions or held != wanted:
        migration.migrate(connection, revised.before.rows)
    captures.delete(connection, plan.removed, plan.reread)
    for row, original in plan.added:
        captures.insert(connection, row, original)
    captures.relabel(connection, plan.relabelled)
    log.erase_quotes(connection, revised.erased_posts)
    for decision in plan.decisions:
        log.append(connection, decision)
    sittings.replace_all(connection, held, wanted)


def _words(documents: Iterable[Document]) -> list[str]:
    return [document.words(update) for document in documents for update in document.updates]


def _posts_only_in(removed: list[Row], left: Reading) -> set[str]:
    """Words that another report also has stay, with the quotations of them."""
    parsed_reports = (report_json.loads(row.draft) for row in removed)
    posts = {
        post_key(parsed.text[entry.body : entry.end]) for parsed in parsed_reports for entry in parsed.entries
    }
    return posts - set(map(post_key, _words(left.documents)))


def _without_quotes(decision: Decision, posts: Set[str]) -> Decision:
    anchors = (replace(each, quote="") if each.post in posts else each for each in decision.anchors)
    return replace(decision, anchors=tuple(anchors))
