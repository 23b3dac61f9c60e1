"""The page's timeline: each update with its opening, its key statements and the tolls that it moved."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial

from hitherto.model.documents import Update, UpdateKind
from hitherto.model.record import Statement
from hitherto.views import wording
from hitherto.views.entries import edit_mark, opening_of, report_name
from hitherto.views.exports.rejections import repeats_any
from hitherto.views.page.stage import TIMES, Stage


@dataclass(frozen=True)
class Timeline:
    full_text: bool

    def draw(self, stage: Stage) -> None:
        new, record = stage.scene.new, stage.record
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
            stage.reel.put("timeline", slot, self._entry(stage, update, slot), number)
            _list_lines(stage, update, said[update.id], slot)
            for position, toll in tolls[update.id]:
                stage.follow(slot, toll, update.end + position, partial(_toll, stage, toll), (toll,))

    def _entry(self, stage: Stage, update: Update, slot: str) -> str:
        document, time = stage.record.documents[update.document], update.time
        has_clock = time and time.clock and update.kind is not UpdateKind.ORIGINAL
        clock = f"{time.clock_label} {wording.fold(time.zone or '')}".strip() if time and has_clock else ""
        day = TIMES.moment(replace(time, clock=None)) if time and has_clock else TIMES.of(update)
        note = edit_mark(update).strip("() ") or "correction" * update.correction
        text = wording.inert(document.words(update)).strip() * self.full_text
        is_named = bool(document.outlet) or update.kind is UpdateKind.ARTICLE
        return str(stage.rows.entry(day, clock, report_name(document), is_named, note, text, slot))


def _list_lines(stage: Stage, update: Update, said: list[Statement], slot: str) -> None:
    record = stage.record
    document = record.documents[update.document]
    shown = [record.statements[each] for each in stage.scene.key_statements[update.id]]
    # An article's first sentence may be a byline, so its key statements stand in for it.
    span, is_cut = opening_of(document, update, min((each.sentence for each in said), default=None))
    is_headed = bool(document.title) and document.text[slice(*span)] == document.title
    is_covered = any(each.start < span[1] and span[0] < each.end for each in shown)
    if not is_covered and (
        is_headed or update.correction or len(shown) < 2 or update.kind is UpdateKind.UPDATE
    ):
        if whole := next((each for each in said if (each.start, each.end) == span), None):
            shown.append(whole)
        elif span[0] < span[1] and not repeats_any(stage.rejected, document.id, span):
            words = wording.fold(document.text[slice(*span)]) + " …" * is_cut
            stage.reel.put(slot, "opening", stage.rows.opening(words, update, span), span[0])
    for each in shown:
        if not repeats_any(stage.rejected, document.id, (each.start, each.end)):
            stage.follow(slot, each.id, each.start, partial(_statement, stage, each.id), (each.id,))


def _statement(stage: Stage, statement: str) -> str:
    return str(stage.rows.timed(stage.statement(statement)))


def _toll(stage: Stage, figure_id: str) -> str:
    figure = stage.record.figures[figure_id]
    return str(stage.rows.timed(stage.lines.figure(figure), wording.fold(figure.measure)))
