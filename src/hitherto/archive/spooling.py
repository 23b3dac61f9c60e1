"""Archives into the work database, a report at a time. A file that has not changed is not read again."""

import datetime
import json
import os
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

import msgspec

from hitherto.archive.folder import Folder, stamp_of
from hitherto.archive.signatures import signature_of
from hitherto.model.errors import HithertoError
from hitherto.model.progress import Progress
from hitherto.pipeline.intake import row_of as row_of
from hitherto.readers.formats.records import field_of
from hitherto.readers.inputs import files_in
from hitherto.readers.reports import Anchors, Report, each_report
from hitherto.store.captures import Row, digest

_RECORDS_A_COMMIT = 100


@dataclass(frozen=True, slots=True)
class Options:
    by: str | None = None
    tz: str | None = None
    date_order: str | None = None

    @property
    def anchors(self) -> Anchors:
        return Anchors.of(None, self.tz, self.date_order)


@dataclass(frozen=True, slots=True)
class Spooled:
    row: Row
    original: bytes
    updates: int

    @classmethod
    def unpacked(cls, packed: bytes) -> "Spooled":
        return msgspec.msgpack.decode(zlib.decompress(packed), type=cls)


def key_of(row: Row) -> str:
    return digest("\0".join(row.key))[:32]


def fault(place: str, error: Exception) -> HithertoError:
    """One report that trips hitherto up must not cost a night's work on the others."""
    if isinstance(error, HithertoError):
        return error
    cause = f"hitherto failed on it ({type(error).__name__}: {error})"
    return HithertoError(place, cause, "Please report this fault.")


def spool(
    work: Connection, archives: Sequence[str], folder: Folder, options: Options, progress: Progress
) -> None:
    # One time for all, even if reading is resumed: else it would decide which of two captures is the later.
    now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    work.execute("INSERT OR IGNORE INTO unfinished VALUES ('reading', ?)", (now,))
    (now,) = work.execute("SELECT since FROM unfinished WHERE step = 'reading'").fetchone()
    work.execute("UPDATE file SET seen = 0")
    total, records = sum(1 for _ in _files(archives, folder)), 0
    for done, (path, real) in enumerate(_files(archives, folder)):
        if (file := _to_read(work, path, real, options)) is None:
            continue
        stamp, is_sound = _stamp(path, options), False
        for found in _records(path, options.anchors, now):
            if isinstance(found, HithertoError):
                cells = json.dumps([found.place, found.cause, found.remedy])
                work.execute("INSERT INTO problem VALUES (?, ?)", (file, cells))
            else:
                is_sound = True
                _insert(work, file, *found, options)
            if (records := records + 1) % _RECORDS_A_COMMIT == 0:
                work.commit()
                progress(f"Read {records:,} reports", done, total)
        # A file that gave nothing is tried again next time, when it may be readable.
        work.execute("UPDATE file SET stamp = ? WHERE id = ?", (stamp if is_sound else None, file))
    if work.execute("DELETE FROM file WHERE NOT seen").rowcount:
        _needs_sorting(work)
    work.execute("DELETE FROM unfinished WHERE step = 'reading'")
    work.commit()


def _files(archives: Sequence[str], folder: Folder) -> Iterator[tuple[Path, Path]]:
    for archive in map(Path, sorted(archives)):
        for path in files_in(archive) if archive.is_dir() else [archive]:
            if not folder.is_output(real := Path(os.path.realpath(path))):
                yield path, real


def _stamp(path: Path, options: Options) -> str:
    return f"{stamp_of(path)} {options!a}"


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


def _records(path: Path, anchors: Anchors, now: str) -> Iterator[tuple[Report, Row] | HithertoError]:
    try:
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise HithertoError(str(path), "this is not an ordinary file", "Move it out of the folder.")
        if path.is_dir():
            raise HithertoError(str(path), "the folder cannot be read", "Check its permissions.")
        for found in each_report("./-" if path == Path("-") else path, anchors):
            yield found if isinstance(found, HithertoError) else (found, row_of(found, anchors, None, now))
    except Exception as error:
        yield fault(str(path), error)


def _insert(work: Connection, file: int, report: Report, row: Row, options: Options) -> None:
    signature = signature_of(report)
    packed = zlib.compress(
        msgspec.msgpack.encode(Spooled(row, report.parsed.original, len(report.contents))), 1
    )
    value = field_of(report.parsed, options.by) if options.by else None
    value = value and unicodedata.normalize("NFC", value)  # Two spellings of an accent look the same.
    work.execute(
        "INSERT INTO report VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
        (file, key_of(row), f"{signature.day} {row.tz}", value, signature.day, signature.terms, packed),
    )
    _needs_sorting(work)
