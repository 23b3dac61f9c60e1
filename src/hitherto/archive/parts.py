"""A worker's part of the archive's tables: one story's lines of each, masked and without rejected words."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple, TypeVar

import msgspec

from hitherto.archive.entries import lineage_key
from hitherto.archive.folder import COVERAGE, FIGURES, REPORTS, SOURCES, STATEMENTS
from hitherto.archive.publication import Publication, is_stated
from hitherto.model.across import StorySource
from hitherto.model.record import Record
from hitherto.model.rows import CoverageRow, FigureRow, ReportRow, SourceRow, StatementRow
from hitherto.model.sides import origin_of
from hitherto.model.terms import Review
from hitherto.pipeline.lineages import Lineage, by_report
from hitherto.query.publishing.identities import Identity
from hitherto.store.captures import digest
from hitherto.views.exports.data_tables import TIME_COLUMNS, line, time_cells
from hitherto.views.exports.report_rows import report_rows
from hitherto.views.exports.rows import coverage_rows, figure_rows, source_rows, statement_rows

T = TypeVar("T")

CAST = "cast"
"""The name of the part that is a `Cast`."""
_UNSTATED = "edited at a time that is not stated"


def _fields(kind: type, *resolved: str) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind) if each.name not in resolved)


_FIELDS = {
    REPORTS: _fields(ReportRow),
    SOURCES: _fields(SourceRow, "name", "kind"),
    STATEMENTS: _fields(StatementRow, "source_name", "source_kind"),
    FIGURES: _fields(FigureRow, "source_name", "source_kind"),
    COVERAGE: _fields(CoverageRow, "source_name", "source_kind"),
}
"""A source's name and kind are left to the main process, which knows the other stories."""
PART_COLUMNS = {table: ("story", *names, *TIME_COLUMNS) for table, names in _FIELDS.items()}
LAYOUT = digest(repr(PART_COLUMNS))[:12]
"""Parts that were made with other columns must be made again."""


class Cast(NamedTuple):
    """Whom a story cites and whom it masks."""

    sources: dict[str, StorySource]
    """By a key that holds within the story."""
    masked: list[Identity]


class CitedLine(NamedTuple):
    line: str
    source: str | None
    """Its key in the cast."""


class ReportLine(NamedTuple):
    line: str
    lineages: list[str]
    """By which the spooled records that it was read from are found."""
    may_be_named: bool
    """False if the name of its file repeats words that may not leave."""


def parts_of(file: str, story: Publication, lineages: Sequence[Lineage]) -> dict[str, bytes]:
    """By the name of the table, packed."""
    record, shown = story.record, story.gate.shown(file)
    lines, sources = _Lines(shown, record), source_rows(record)
    parts = {
        REPORTS: list(_reports(story, lineages, lines)),
        SOURCES: [CitedLine(lines.one(SOURCES, each), _key(each)) for each in sources],
        STATEMENTS: lines.cited(STATEMENTS, statement_rows(record)),
        FIGURES: lines.cited(FIGURES, figure_rows(record)),
        COVERAGE: lines.cited(COVERAGE, coverage_rows(record)),
        CAST: Cast(_each_once(shown, sources), [each.identity for each in story.gate.people]),
    }
    return {name: zlib.compress(msgspec.msgpack.encode(each), 1) for name, each in parts.items()}


def unpacked(part: bytes, kind: type[T]) -> T:
    return msgspec.msgpack.decode(zlib.decompress(part), type=kind)


class _Lines:
    def __init__(self, story: str, record: Record) -> None:
        self._story, self._record = story, record
        times = [(each.report_id, each.time) for each in record.updates.values() if each.time]
        self._stated = {(report, time.iso) for report, time in times if is_stated(time)}

    def cited(self, table: str, rows: Iterable[Any]) -> list[CitedLine]:
        return [
            CitedLine(self.one(table, each), origin_of(self._record.statement_or_figure(each.id).sources))
            for each in rows
            if each.review != Review.REJECTED
        ]

    def one(self, table: str, row: Any) -> str:
        if row.time and (row.report_id, row.time) not in self._stated:
            row = replace(row, time=None, time_label=_UNSTATED)
        return line((self._story, *(getattr(row, each) for each in _FIELDS[table]), *time_cells(row.time)))


def _key(source: SourceRow) -> str:
    return source.entity or source.name.casefold()


def _each_once(story: str, sources: list[SourceRow]) -> dict[str, StorySource]:
    """Each as the first report to give it a role has it, or else as the first has it."""
    found: dict[str, StorySource] = {}
    for each in sorted(sources, key=lambda each: each.role is None):
        found.setdefault(_key(each), StorySource(story, each.name, each.kind, each.role))
    return found


def _reports(story: Publication, lineages: Sequence[Lineage], lines: _Lines) -> Iterator[ReportLine]:
    read_from = {
        story.gate.shown(report): [lineage_key(each.rows[0]) for each in own]
        for report, own in by_report(lineages, story.built.documents).items()
    }
    for row in report_rows(story.record):
        is_named = story.record.documents[row.report_id].origin is not None
        yield ReportLine(lines.one(REPORTS, row), read_from.get(row.report_id, []), is_named)
