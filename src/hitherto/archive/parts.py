"""A worker's part of the archive's tables: one story's lines of each, masked and without rejected words."""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple, TypeVar

import msgspec

from hitherto.archive.entries import lineage_key
from hitherto.archive.folder import FIGURES, REPORTS, STATEMENTS
from hitherto.archive.publication import Publication, is_stated
from hitherto.model.record import Record
from hitherto.model.rows import FigureRow, ReportRow, StatementRow
from hitherto.model.terms import Review
from hitherto.pipeline.lineages import Lineage, by_report
from hitherto.store.captures import digest
from hitherto.views.exports.data_tables import TIME_COLUMNS, line, time_cells
from hitherto.views.exports.report_rows import report_rows
from hitherto.views.exports.rows import figure_rows, statement_rows

T = TypeVar("T")

MASKS = "masks"
"""The part that says whom the story masks, for the cells that only the main process can fill."""
_ROW_TYPES = {REPORTS: ReportRow, STATEMENTS: StatementRow, FIGURES: FigureRow}
PART_COLUMNS = {
    table: ("story", *(each.name for each in fields(kind)), *TIME_COLUMNS)
    for table, kind in _ROW_TYPES.items()
}
LAYOUT = digest(repr(PART_COLUMNS))[:12]
"""Parts that were made with other columns must be made again."""

_UNSTATED = "edited at a time that is not stated"


class ReportLine(NamedTuple):
    line: str
    lineages: list[str]
    """By which the spooled records that it was read from are found."""
    may_be_named: bool
    """False if the name of its file repeats words that may not leave."""


def parts_of(file: str, story: Publication, lineages: Sequence[Lineage]) -> dict[str, bytes]:
    """By the name of the table, packed."""
    record, lines = story.record, _Lines(story.gate.shown(file), story.record)
    parts = {
        REPORTS: list(_reports(story, lineages, lines)),
        STATEMENTS: lines.of(statement_rows(record)),
        FIGURES: lines.of(figure_rows(record)),
        MASKS: [each.identity for each in story.gate.people],
    }
    return {name: zlib.compress(msgspec.msgpack.encode(each), 1) for name, each in parts.items()}


def unpacked(part: bytes, kind: type[T]) -> T:
    return msgspec.msgpack.decode(zlib.decompress(part), type=kind)


class _Lines:
    def __init__(self, story: str, record: Record) -> None:
        self._story = story
        stated: Mapping[bool, set[tuple[str, str | None]]] = {True: set(), False: set()}
        for update in record.updates.values():
            if update.time:
                stated[is_stated(update.time)].add((update.report_id, update.time.iso))
        self._unstated = stated[False] - stated[True]

    def of(self, rows: Iterable[Any]) -> list[str]:
        return [self.one(each) for each in rows if getattr(each, "review", None) != Review.REJECTED]

    def one(self, row: Any) -> str:
        if (row.report_id, row.time) in self._unstated:
            row = replace(row, time=None, time_label=_UNSTATED)
        return line((self._story, *(getattr(row, each.name) for each in fields(row)), *time_cells(row.time)))


def _reports(story: Publication, lineages: Sequence[Lineage], lines: _Lines) -> Iterator[ReportLine]:
    read_from = {
        story.gate.shown(report): [lineage_key(each.rows[0]) for each in own]
        for report, own in by_report(lineages, story.built.documents).items()
    }
    for row in report_rows(story.record):
        is_named = story.record.documents[row.report_id].origin is not None
        yield ReportLine(lines.one(row), read_from.get(row.report_id, []), is_named)
