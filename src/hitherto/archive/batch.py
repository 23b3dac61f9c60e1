"""A whole run: read the archives, sort their reports, write the story files and the tables."""

import json
import os
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from sqlite3 import Connection

from hitherto.archive import tables
from hitherto.archive.composing import tabulate
from hitherto.archive.dispatching import Dispatcher
from hitherto.archive.entries import Options
from hitherto.archive.folder import PROBLEMS, READING_COLUMN, STORIES, Folder, story_file
from hitherto.archive.grouping import no_such_field
from hitherto.archive.sorting import sort_reports
from hitherto.archive.spooling import spool
from hitherto.archive.summary import COLUMNS
from hitherto.archive.writing import Job
from hitherto.model.errors import HithertoError
from hitherto.model.grain import Grain
from hitherto.model.progress import Progress
from hitherto.pipeline.stored import Built, contents_of, lineages_in
from hitherto.pipeline.workers import Workers
from hitherto.readers.reports import Anchors
from hitherto.views.exports.tables import Cell
from hitherto.views.wording.second_reader import built_in_reading

_PROBLEM_COLUMNS = ("place", "reason", "remedy")
_GIVE_ARCHIVE = "Give a folder, or a JSON Lines, CSV or WARC file."
_EDITED = "It is kept because it has been edited. Delete or move it once the edits are not needed."


@dataclass
class Outcome:
    reports: int = 0
    stories: int = 0
    unchanged: int = 0
    """Stories that an earlier run had finished."""
    problems: int = 0


@dataclass(frozen=True)
class Reread:
    """A story after a second reader's turn at it."""

    name: str
    built: Built
    problem: HithertoError | None = None


def run_batch(
    archives: Sequence[str],
    output: str,
    options: Options,
    workers: Workers,
    progress: Progress,
    *,
    quick: bool,
    read_again: Callable[[Mapping[str, Path]], Iterator[Reread]] | None = None,
) -> Outcome:
    """`read_again` is given the story files by name, once they are written."""
    folder = Folder(output)
    grain = Grain.named(options.grain)
    _check(archives, folder, options)
    with folder.working() as work:
        spool(work, archives, folder, options, workers, progress)
        outcome = Outcome(reports=_count_reports(work, archives, folder, options))
        sort_reports(work, grain, workers, progress)
        dispatcher = Dispatcher(work, folder, progress, quick=quick)
        dispatcher.write_stories(workers)
        failed = dispatcher.failed
        outcome.stories, outcome.unchanged = dispatcher.stories - len(failed), dispatcher.unchanged
        others = [*(failed[name] for name in sorted(failed)), *_leftovers(work, folder)]
        try:
            if read_again:
                written = {name: folder.story(name) for name, _ in _rows(work, failed)}
                for each in read_again(written):
                    _summarise_again(Job(work, folder, each.name, quick), each.built)
                    others += [each.problem] if each.problem else []
        finally:  # The stories are written, whatever becomes of the second reader.
            _write_stories(work, folder, failed, quick=quick)
            _write_problems(work, folder, others)
            tables.write_tables(work, folder, failed)
        outcome.problems = len(others) + work.execute("SELECT count(*) FROM problem").fetchone()[0]
        return outcome


def _rows(work: Connection, failed: Container[str]) -> Iterator[tuple[str, list[Cell]]]:
    rows = work.execute("SELECT name, cells FROM story WHERE name IN (SELECT story FROM member) ORDER BY 1")
    return ((name, json.loads(cells)) for name, cells in rows if name not in failed)


def _summarise_again(job: Job, built: Built) -> None:
    (cells,) = job.work.execute("SELECT cells FROM story WHERE name = ?", (job.name,)).fetchone()
    value = json.loads(cells)[COLUMNS.index("value")]
    lineages = lineages_in(contents_of(job.database), Anchors())
    job.finish(tabulate(story_file(job.name), value, built, lineages))


def _write_stories(work: Connection, folder: Folder, failed: Container[str], *, quick: bool) -> None:
    """If a second reader has read any story, a last column says which reading each has."""
    has_a_reader = any(len(cells) > len(COLUMNS) for _, cells in _rows(work, failed))
    columns = (*COLUMNS, READING_COLUMN) if has_a_reader else COLUMNS
    built_in = built_in_reading(is_careful=not quick)
    folder.write_table(
        STORIES, columns, ([*cells, built_in][: len(columns)] for _, cells in _rows(work, failed))
    )


def _check(archives: Sequence[str], folder: Folder, options: Options) -> None:
    """Said at once, so that a mistake does not cost a long read."""
    _ = options.anchors
    if options.by is not None and not options.by.strip():
        raise no_such_field(options.by)
    for archive in archives:
        if not (os.path.isdir(archive) or os.path.isfile(archive)):  # noqa: PTH112, PTH113 - they never raise
            raise HithertoError(archive, "there is no such file or folder", _GIVE_ARCHIVE)
    with suppress(OSError):  # A folder that cannot be used is named when it is opened.
        folder.require_own_table(STORIES, COLUMNS)
        folder.require_own_table(PROBLEMS, _PROBLEM_COLUMNS)
        for name, columns in tables.COLUMNS.items():
            folder.require_own_table(name, columns)


def _count_reports(work: Connection, archives: Sequence[str], folder: Folder, options: Options) -> int:
    reports, with_value = work.execute("SELECT count(*), count(value) FROM report").fetchone()
    if not reports:
        _write_problems(work, folder, [])
        if first := work.execute("SELECT cells FROM problem").fetchone():
            place, cause, remedy = json.loads(first[0])
            raise HithertoError(place, f"{cause}; no report could be read", remedy)
        raise HithertoError(archives[0], "it holds no reports", _GIVE_ARCHIVE)
    if options.by and not with_value:
        raise no_such_field(options.by)
    return int(reports)


def _leftovers(work: Connection, folder: Folder) -> Iterator[HithertoError]:
    """Sets aside the files that no longer fit the archive, and names those that must stay."""
    for (name,) in work.execute("SELECT name FROM story ORDER BY name").fetchall():
        job, place = Job(work, folder, name), str(folder.story(name))
        try:
            if not job.members:
                if not job.retire():
                    yield HithertoError(place, "the archive no longer has this story", _EDITED)
            elif job.has_strays():
                yield HithertoError(place, "it has reports that no longer belong in it as they are", _EDITED)
        except HithertoError as error:
            yield error


def _write_problems(work: Connection, folder: Folder, others: list[HithertoError]) -> None:
    listed = work.execute("SELECT cells FROM problem JOIN file ON id = file ORDER BY path, problem.rowid")
    rows = chain((json.loads(cells) for (cells,) in listed), (each.args for each in others))
    folder.write_table(PROBLEMS, _PROBLEM_COLUMNS, rows)
