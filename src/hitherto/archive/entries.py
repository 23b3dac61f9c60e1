"""A worker's part of the reading: pieces of files to what the work database keeps of each report."""

import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import msgspec

from hitherto.archive.faults import fault
from hitherto.archive.pieces import Piece, Unread
from hitherto.archive.signatures import signature_of
from hitherto.model.errors import HithertoError
from hitherto.model.origins import without_own_folders
from hitherto.pipeline.intake import Taken, in_order_of_adding, row_of
from hitherto.readers.formats.columns import plain_name
from hitherto.readers.formats.records import field_of
from hitherto.readers.kinship import NAMELESS
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.reports import Anchors, report_of
from hitherto.readers.timing.context import Context, file_day
from hitherto.store.captures import Row, digest

_ID_NAMES = (
    "id",
    "articleid",
    "reportid",
    "recordid",
    "docid",
    "documentid",
    "itemid",
    "guid",
    "uuid",
    "uri",
)
"""The best first."""


@dataclass(frozen=True, slots=True)
class Options:
    by: str | None = None
    tz: str | None = None
    date_order: str | None = None
    grain: str = field(default="normal", repr=False)
    """It is left out of a file's stamp, since another grain needs nothing read again."""

    @property
    def anchors(self) -> Anchors:
        return Anchors.of(None, self.tz, self.date_order)


@dataclass(frozen=True, slots=True)
class Source:
    """What a worker must be told of a file, since it may not see the disk."""

    place: str
    name: str
    real_path: str


class Entry(NamedTuple):
    """A row of the table `report`."""

    key: str
    reading: str
    value: str | None
    day: int | None
    terms: bytes
    capture: bytes
    lineage: str
    characters: int
    is_notice: bool
    """Whether it reads like a kill notice."""
    place: str
    own_id: str | None
    """The id that its record or wire item came with."""


def key_of(row: Row) -> str:
    return digest("\0".join(row.key))[:32]


def lineage_key(row: Row) -> str:
    return digest(row.lineage)[:32]


def in_order(captures: list[bytes]) -> list[tuple[Row, bytes]]:
    """Spooled captures as a story file takes them, whichever was read first."""
    return in_order_of_adding(sorted(map(unpacked, captures), key=lambda each: each.row.place))


def unpacked(capture: bytes) -> Taken:
    return msgspec.msgpack.decode(zlib.decompress(capture), type=Taken)


def entries_of(
    pieces: list[tuple[Source, Piece]], options: Options, now: str
) -> list[list[Entry | HithertoError]]:
    return [list(_entries(source, piece, options, now)) for source, piece in pieces]


def _entries(source: Source, piece: Piece, options: Options, now: str) -> Iterator[Entry | HithertoError]:
    try:
        for found in piece.read(options.anchors.day_first) if isinstance(piece, Unread) else [piece]:
            try:
                yield found if isinstance(found, HithertoError) else _entry(source, found, options, now)
            except Exception as error:
                yield fault(found.place or source.place, error)
    except Exception as error:
        yield fault(piece.place or source.place, error)


def _entry(source: Source, parsed: ParsedReport, options: Options, now: str) -> Entry:
    anchors = options.anchors
    context = Context(parsed.place or source.place, None, anchors.zone, file_day(source.name, source.place))
    report = report_of(parsed, source.place, context)
    # Given the origin, it would look for that file on this machine.
    row = replace(row_of(replace(report, origin=None), anchors, None, now), origin=source.place)
    if parsed.place is None and row.lineage.startswith(NAMELESS):
        row = replace(row, lineage=f"file:{source.real_path}")
    signature = signature_of(report)
    value = field_of(report.parsed, options.by) if options.by else None
    return Entry(
        key=key_of(row),
        reading=f"{signature.day} {row.tz}",
        value=value and unicodedata.normalize("NFC", value),  # Two spellings of an accent look the same.
        day=signature.day,
        terms=signature.terms,
        capture=zlib.compress(msgspec.msgpack.encode(Taken.of(report, row)), 1),
        lineage=lineage_key(row),
        characters=len(parsed.text),
        is_notice=report.kill is not None,
        place=row.place.replace(source.place, without_own_folders(source.place), 1),
        own_id=_own_id(parsed),
    )


def _own_id(parsed: ParsedReport) -> str | None:
    fields = {plain_name(name): value for name, value in parsed.fields}
    found = next((fields[name] for name in _ID_NAMES if name in fields), parsed.item)
    return found and found.encode(errors="replace").decode()
