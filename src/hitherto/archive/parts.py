"""A worker's part of the archive's tables: one story's lines of each, masked and without rejected words."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple, TypeVar

import msgspec

from hitherto.archive.entries import key_of, lineage_key
from hitherto.archive.folder import COVERAGE, FIGURES, REPORTS, SOURCES, STATEMENTS
from hitherto.archive.publication import Publication, is_stated
from hitherto.judges.tellings import FittedTellingJudge
from hitherto.model.across import StorySource
from hitherto.model.record import Figure, Record, Source, Statement
from hitherto.model.rows import CoverageRow, FigureRow, ReportRow, SourceRow, StatementRow
from hitherto.model.sides import origin_of
from hitherto.model.terms import Review
from hitherto.pipeline.lineages import Lineage, by_report
from hitherto.query.coverage.outlets import Outlets
from hitherto.query.publishing.identities import Identity
from hitherto.query.publishing.rejections import rejected
from hitherto.readers.addresses import names_a_page
from hitherto.readers.families import name_in
from hitherto.readers.kinship import NAMELESS
from hitherto.store.captures import digest
from hitherto.views.exports.data_tables import TIME_COLUMNS, line, time_cells
from hitherto.views.exports.report_rows import report_rows
from hitherto.views.exports.rows import coverage_rows, figure_rows, source_rows, statement_rows
from hitherto.views.wording.phrases import fold, web_link

T = TypeVar("T")

CAST = "cast"
"""The name of the part that is a `Cast`."""
_UNSTATED = "edited at a time that is not stated"


def _fields(kind: type, *resolved: str) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind) if each.name not in ("outlet", *resolved))


_FIELDS = {
    REPORTS: _fields(ReportRow),
    SOURCES: _fields(SourceRow, "name", "kind"),
    STATEMENTS: _fields(StatementRow, "source_name", "source_kind"),
    FIGURES: _fields(FigureRow, "source_name", "source_kind"),
    COVERAGE: _fields(CoverageRow, "source_name", "source_kind"),
}
"""The outlet and a source's name and kind are left to the main process, which knows the other stories."""
PART_COLUMNS = {table: (*names, *TIME_COLUMNS) for table, names in _FIELDS.items()}
LAYOUT = digest(repr(PART_COLUMNS))[:12]
"""Parts that were made with other columns must be made again."""


class Cast(NamedTuple):
    """Who published a story's reports, whom they cite and whom it masks."""

    story: str
    """The name of its file, masked."""
    outlets: dict[str, str]
    """By the id of each report that has one."""
    sources: dict[str, StorySource]
    """By a key that holds within the story."""
    masked: list[Identity]


class CitedLine(NamedTuple):
    line: str
    report: str
    source: str | None
    """Its key in the cast."""


class ReportLine(NamedTuple):
    line: str
    report: str
    lineages: list[str]
    """By which the spooled records that it was read from are found."""
    may_be_named: bool
    """False if the name of its file repeats words that may not leave."""


def parts_of(file: str, story: Publication, lineages: Sequence[Lineage]) -> dict[str, bytes]:
    """By the name of the table, packed."""
    record, shown = story.record, story.gate.shown(file)
    lines = _Lines(record)
    parts = {
        REPORTS: list(_reports(story, lineages, lines)),
        SOURCES: [
            CitedLine(lines.one(SOURCES, each), each.report_id, _key(each)) for each in source_rows(record)
        ],
        STATEMENTS: lines.cited(STATEMENTS, statement_rows(record)),
        FIGURES: lines.cited(FIGURES, figure_rows(record)),
        COVERAGE: lines.cited(COVERAGE, coverage_rows(record, FittedTellingJudge())),
        CAST: Cast(
            shown, _outlets(record), _each_once(record), [each.identity for each in story.gate.people]
        ),
    }
    return {name: zlib.compress(msgspec.msgpack.encode(each), 1) for name, each in parts.items()}


def unpacked(part: bytes, kind: type[T]) -> T:
    return msgspec.msgpack.decode(zlib.decompress(part), type=kind)


class _Lines:
    def __init__(self, record: Record) -> None:
        self._record = record
        times = [(each.report_id, each.time) for each in record.updates.values() if each.time]
        self._stated = {(report, time.iso) for report, time in times if is_stated(time)}

    def cited(self, table: str, rows: Iterable[Any]) -> list[CitedLine]:
        item = self._record.statement_or_figure
        return [
            CitedLine(self.one(table, each), each.report_id, origin_of(item(each.id).sources))
            for each in rows
            if each.review != Review.REJECTED
        ]

    def one(self, table: str, row: Any) -> str:
        if row.time and (row.report_id, row.time) not in self._stated:
            row = replace(row, time=None, time_label=_UNSTATED)
        return line((*(getattr(row, each) for each in _FIELDS[table]), *time_cells(row.time)))


def _key(row: SourceRow) -> str | None:
    return origin_of((Source(row.entity, row.name, row.as_written),))


def _outlets(record: Record) -> dict[str, str]:
    outlets = Outlets(record.documents.values())
    named = (each for each in record.documents.values() if each.outlet or web_link(each.url))
    return {each.updates[0].report_id: outlets.of(each.id) for each in named}


def _each_once(record: Record) -> dict[str, StorySource]:
    """Each as the first words to give it a role have it, or else as the first do.

    None has a `story`, so that what the main process holds of them all grows with the names alone.
    """
    gone = {each.id for each in rejected(record)}
    items: tuple[Statement | Figure, ...] = (*record.statements.values(), *record.figures.values())
    sources = (source for each in items if each.id not in gone for source in each.sources)
    found: dict[str, StorySource] = {}
    for each in sorted(sources, key=lambda each: each.role is None):
        found.setdefault(
            origin_of((each,)) or "", StorySource("", fold(each.name), each.kind.value, each.role)
        )
    return found


def _spooled_as(lineage: Lineage, names: Counter[str]) -> Iterator[str]:
    """Records are spooled by name, before the evidence has parted namesakes or joined those with no name."""
    for row in lineage.rows:
        name = name_in(row.lineage)
        yield (key_of if names[name] > 1 else lineage_key)(replace(row, lineage=name))
        if not row.url or not names_a_page(row.url):
            yield lineage_key(replace(row, lineage=NAMELESS + row.content))


def _reports(story: Publication, lineages: Sequence[Lineage], lines: _Lines) -> Iterator[ReportLine]:
    names = Counter(name_in(each.rows[0].lineage) for each in lineages)
    read_from = {
        story.gate.shown(report): sorted({key for each in own for key in _spooled_as(each, names)})
        for report, own in by_report(lineages, story.built.documents).items()
    }
    for row in report_rows(story.record):
        is_named = story.record.documents[row.report_id].origin is not None
        yield ReportLine(lines.one(REPORTS, row), row.report_id, read_from.get(row.report_id, []), is_named)
