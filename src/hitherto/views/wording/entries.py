"""The timeline's entries, before they are laid out as text or as a page."""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile
from operator import attrgetter
from pathlib import PureWindowsPath

from hitherto.model.documents import Document, Span, Update
from hitherto.model.record import Record, Statement
from hitherto.query.histories.openings import opening_of
from hitherto.query.publishing.rejections import rejected, repeats_any
from hitherto.views.wording import phrases
from hitherto.views.wording.lines import Line, Lines


@dataclass(frozen=True, slots=True)
class Entry:
    update: Update
    when: str
    report: str
    """Which report it is from; empty for the entries of a story's only dated report."""
    opening: str
    span: Span
    """Where the opening is."""
    tolls: tuple[tuple[str, Line], ...]
    """The headline tolls that move in it, each with its measure."""


@dataclass(frozen=True, slots=True)
class Entries:
    dated: tuple[Entry, ...]
    """Oldest first."""
    undated: tuple[Entry, ...]


def entries(record: Record, only: Set[str] | None = None) -> Entries:
    """Of every update, or `only` of some."""
    lines = Lines(record)
    wanted = [update for update in record.updates.values() if only is None or update.id in only]
    # Read from the end, since what has just been added is usually there.
    within = set(dropwhile(lambda each: not wanted or each != wanted[0].id, record.updates))
    statements = (record.statements[each] for each in reversed(list(record.statements)))
    firsts: dict[str, Statement] = {}
    for statement in takewhile(lambda each: each.update in within, statements):
        firsts[statement.update] = min(
            statement, firsts.get(statement.update, statement), key=attrgetter("sentence")
        )
    tolls = defaultdict(list)
    for series in record.series.values():
        for figure in (record.figures[each] for each in series.path if series.main):
            tolls[figure.update].append((series.measure, lines.figure(figure, is_alone=True)))

    several = len({update.report_id for update in record.updates.values() if update.time}) > 1
    made = []
    for update in wanted:
        document = record.documents[update.document]
        first = firsts.get(update.id)
        (start, end), cut = opening_of(document, update, first.sentence if first else None)
        words = edit_mark(update) + phrases.fold(document.text[start:end]) + " …" * cut
        made.append(
            Entry(
                update=update,
                when=lines.times.of(update),
                report=report_name(document) if several or not update.time else "",
                opening=" ".join([words, *phrases.set_aside(first), *lines.flags(document.id, (start, end))]),
                span=(start, end),
                tolls=tuple(tolls[update.id]),
            )
        )
    return Entries(
        tuple(entry for entry in made if entry.update.time),
        tuple(entry for entry in made if not entry.update.time),
    )


def edit_mark(update: Update) -> str:
    if update.replaces is None:
        return ""
    return "(an earlier post was deleted)" if update.body == update.end else "(edited) "


def report_name(document: Document) -> str:
    """Its outlet, else its file's name without the folders, which are nobody else's business."""
    # Either slash ends a folder, since a story file may have been made on another system.
    return phrases.fold(document.publisher or PureWindowsPath(document.origin or "").name or "unnamed report")


def dated_entries(record: Record) -> list[Entry]:
    """The timeline, less the openings that have rejected words and the entries that then say nothing."""
    items = rejected(record)
    shown = (
        replace(entry, opening="") if repeats_any(items, entry.update.document, entry.span) else entry
        for entry in entries(record).dated
    )
    return [entry for entry in shown if entry.opening or entry.tolls]
