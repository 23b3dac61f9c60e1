"""The page's timeline: each update with its opening, its key statements and the tolls that it moved."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial

from hitherto.model.documents import Update, UpdateKind
from hitherto.model.record import Statement
from hitherto.query.histories.openings import opening_of
from hitherto.query.publishing.rejections import repeats_any
from hitherto.views.page.page_builder import TIMES, PageBuilder
from hitherto.views.wording import phrases
from hitherto.views.wording.entries import edit_mark, report_name


@dataclass(frozen=True)
class Timeline:
    full_text: bool

    def draw(self, builder: PageBuilder) -> None:
        new, record = builder.scene.new, builder.record
        said = defaultdict(list)
        for statement in new.statements.values():
            said[statement.update].append(statement)
        tolls = defaultdict(list)
        for position, figure in enumerate(new.figures.values()):
            series = record.series.get(figure.series or "")
            if series and series.main and figure.id in series.path:
                tolls[figure.update].append((position, figure.id))
        for number, update in enumerate(new.updates.values(), len(record.updates) - len(new.updates)):
            slot = f"u{number}"
            builder.timed_rows.put("timeline", slot, self._entry(builder, update, slot), number)
            _list_lines(builder, update, said[update.id], slot)
            for position, toll in tolls[update.id]:
                builder.follow(slot, toll, update.end + position, partial(_toll, builder, toll), (toll,))

    def _entry(self, builder: PageBuilder, update: Update, slot: str) -> str:
        document, time = builder.record.documents[update.document], update.time
        has_clock = time and time.clock and update.kind is not UpdateKind.ORIGINAL
        clock = f"{time.clock_label} {phrases.fold(time.zone or '')}".strip() if time and has_clock else ""
        day = TIMES.moment(replace(time, clock=None)) if time and has_clock else TIMES.of(update)
        note = edit_mark(update).strip("() ") or "correction" * update.correction
        text = phrases.inert(document.words(update)).strip() * self.full_text
        is_named = bool(document.outlet) or update.kind is UpdateKind.ARTICLE
        return str(builder.rows.entry(day, clock, report_name(document), is_named, note, text, slot))


def _list_lines(builder: PageBuilder, update: Update, said: list[Statement], slot: str) -> None:
    record = builder.record
    document = record.documents[update.document]
    shown = [record.statements[each] for each in builder.scene.key_statements[update.id]]
    # An article's first sentence may be a byline, so its key statements stand in for it.
    span, is_cut = opening_of(document, update, min((each.sentence for each in said), default=None))
    is_headed = bool(document.title) and document.text[slice(*span)] == document.title
    is_covered = any(each.start < span[1] and span[0] < each.end for each in shown)
    if not is_covered and (
        is_headed or update.correction or len(shown) < 2 or update.kind is UpdateKind.UPDATE
    ):
        if whole := next((each for each in said if (each.start, each.end) == span), None):
            shown.append(whole)
        elif span[0] < span[1] and not repeats_any(builder.rejected, document.id, span):
            words = phrases.fold(document.text[slice(*span)]) + " …" * is_cut
            builder.timed_rows.put(slot, "opening", builder.rows.opening(words, update, span), span[0])
    for each in shown:
        if not repeats_any(builder.rejected, document.id, (each.start, each.end)):
            builder.follow(slot, each.id, each.start, partial(_statement, builder, each.id), (each.id,))


def _statement(builder: PageBuilder, statement: str) -> str:
    return str(builder.rows.timed(builder.statement(statement)))


def _toll(builder: PageBuilder, figure_id: str) -> str:
    figure = builder.record.figures[figure_id]
    return str(builder.rows.timed(builder.lines.figure(figure), phrases.fold(figure.measure)))
