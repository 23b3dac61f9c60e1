"""Archives into the work database. A file that has not changed is not read again."""

import datetime
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from hitherto.archive.entries import Entry, Options, Source, entries_of
from hitherto.archive.folder import Folder, stamp_of
from hitherto.archive.pieces import Piece, pieces_of, size_of
from hitherto.model.errors import HithertoError
from hitherto.model.progress import Progress
from hitherto.pipeline.executors import bundles
from hitherto.pipeline.workers import Workers
from hitherto.readers.inputs import files_in, place_of
from hitherto.readers.reports import holds_no_report
from hitherto.readers.timing.context import file_day

TASK_BYTES = 500_000

_BYTES_A_CHARACTER = 10
"""So many are read in the time that one is parsed."""
_WITH_LOSSES = "SELECT story FROM given WHERE key NOT IN (SELECT key FROM report)"
_INSERT = f"INSERT INTO report (file, {', '.join(Entry._fields)}) VALUES (?{', ?' * len(Entry._fields)})"


@dataclass(frozen=True, slots=True)
class _File:
    id: int
    source: Source
    stamp: str
    position: int


def spool(
    work: Connection,
    archives: Sequence[str],
    folder: Folder,
    options: Options,
    workers: Workers,
    progress: Progress,
) -> None:
    # One time for all, even if reading is resumed: else it would decide which of two captures is the later.
    now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    work.execute("INSERT OR IGNORE INTO unfinished VALUES ('reading', ?)", (now,))
    (now,) = work.execute("SELECT since FROM unfinished WHERE step = 'reading'").fetchone()
    work.execute("UPDATE file SET seen = 0")
    total = unread = records = 0
    for path, real in _files(archives, folder):
        total, unread = total + 1, unread + _unread_bytes(work, path, real, options)
    workers.expect(unread // _BYTES_A_CHARACTER, progress)
    sized = ((each, size_of(each[1]) if each[1] else 0) for each in _pieces(work, archives, folder, options))
    tasks = (
        (some, partial(entries_of, [(file.source, piece) for file, piece in some if piece], options, now))
        for some in bundles(sized, TASK_BYTES)
    )
    for some, found in workers.run(tasks, in_order=True):
        entries = iter(found)
        for file, piece in some:
            if piece:
                _keep(work, file, next(entries))
            else:
                _finish(work, file)
        work.commit()
        records += sum(map(len, found))
        progress(f"Read {records:,} reports", file.position, total)
    if work.execute("DELETE FROM file WHERE NOT seen").rowcount:
        _needs_sorting(work)
    _forget_rows_of_the_gone(work)
    work.execute("DELETE FROM unfinished WHERE step = 'reading'")
    work.commit()


def _files(archives: Sequence[str], folder: Folder) -> Iterator[tuple[Path, Path]]:
    for archive in map(Path, sorted(archives)):
        for path in files_in(archive) if archive.is_dir() else [archive]:
            if not folder.is_output(real := Path(os.path.realpath(path))):
                yield path, real


def _stamp(path: Path, options: Options) -> str:
    return f"{stamp_of(path)} {options!a}"


def _unread_bytes(work: Connection, path: Path, real: Path, options: Options) -> int:
    held = work.execute("SELECT stamp FROM file WHERE path = ?", (os.fsencode(real),)).fetchone()
    with suppress(OSError):  # It is named when it is read.
        return 0 if held == (_stamp(path, options),) else path.stat().st_size
    return 0


def _pieces(
    work: Connection, archives: Sequence[str], folder: Folder, options: Options
) -> Iterator[tuple[_File, Piece | None]]:
    """None follows the last of a file."""
    day_first = options.anchors.day_first
    for position, (path, real) in enumerate(_files(archives, folder)):
        if (id_ := _to_read(work, path, real, options)) is None:
            continue
        file = _File(id_, Source(place_of(path), path.name, place_of(real)), _stamp(path, options), position)
        try:
            file_day(path.name, file.source.place)  # A fault in it is the file's, and not each report's.
        except HithertoError as error:
            yield file, error
        else:
            yield from ((file, piece) for piece in pieces_of(path, day_first))
        yield file, None


def _to_read(work: Connection, path: Path, real: Path, options: Options) -> int | None:
    """The file's id, or None if its records are here already."""
    name = os.fsencode(real)
    if held := work.execute("SELECT id, stamp, seen FROM file WHERE path = ?", (name,)).fetchone():
        file, stamp, seen = held
        if seen or stamp == _stamp(path, options):
            work.execute("UPDATE file SET seen = 1 WHERE id = ?", (file,))
            return None
        if work.execute("DELETE FROM report WHERE file = ?", (file,)).rowcount:
            _needs_sorting(work)
        work.execute("DELETE FROM file WHERE id = ?", (file,))
    return work.execute("INSERT INTO file (path, seen) VALUES (?, 1)", (name,)).lastrowid


def _needs_sorting(work: Connection) -> None:
    work.execute("INSERT OR IGNORE INTO unfinished (step) VALUES ('sorting')")


def _forget_rows_of_the_gone(work: Connection) -> None:
    """A story's rows of the tables quote its reports, so they go when one of those leaves the archive."""
    if work.execute("SELECT 1 FROM unfinished WHERE step = 'sorting'").fetchone():
        work.execute(f"DELETE FROM part WHERE story IN ({_WITH_LOSSES})")
        work.execute(f"UPDATE story SET stamp = NULL, cells = NULL WHERE name IN ({_WITH_LOSSES})")


def _keep(work: Connection, file: _File, found: list[Entry | HithertoError]) -> None:
    for each in found:
        if isinstance(each, HithertoError):
            work.execute("INSERT INTO problem VALUES (?, ?)", (file.id, json.dumps(each.args)))
        else:
            work.execute(_INSERT, (file.id, *each))
            _needs_sorting(work)


def _finish(work: Connection, file: _File) -> None:
    """A file that gave nothing gets no stamp, and so is tried again next time, when it may be readable."""
    if work.execute("SELECT 1 FROM report WHERE file = ?", (file.id,)).fetchone():
        work.execute("UPDATE file SET stamp = ? WHERE id = ?", (file.stamp, file.id))
    elif not work.execute("SELECT 1 FROM problem WHERE file = ?", (file.id,)).fetchone():
        _keep(work, file, [holds_no_report(file.source.place)])
