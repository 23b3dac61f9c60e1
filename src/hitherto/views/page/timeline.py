"""The page's timeline: each update's opening, key statements and moved tolls, then its other statements."""

from collections import defaultdict
from dataclasses import replace
from functools import partial

from hitherto.model.documents import Span, Update, UpdateKind
from hitherto.model.record import Statement
from hitherto.query.histories.openings import opening_of
from hitherto.query.publishing.rejections import repeats_any
from hitherto.views.page.page_builder import PageBuilder
from hitherto.views.page.statements import Statements, searchable
from hitherto.views.page.timed_rows import Row
from hitherto.views.wording import phrases
from hitherto.views.wording.asides import aside
from hitherto.views.wording.entries import edit_mark, report_name


class Timeline:
    def __init__(self, statements: Statements, full_text: bool) -> None:
        self._statements, self._full_text = statements, full_text
        self._posts: dict[str, int] = {}
        self._reports: dict[str, int] = {}
        self._slots: dict[str, str] = {}
        self._tolls: set[str] = set()

    def draw(self, builder: PageBuilder) -> None:
        new, record = builder.scene.new, builder.record
        said, shown = defaultdict(list), defaultdict(list)
        for statement in new.statements.values():
            said[statement.update].append(statement)
        for statement in self._statements.new:
            shown[statement.update].append(statement)
        for number, update in enumerate(new.updates.values(), len(record.updates) - len(new.updates)):
            slot = self._slots[update.id] = f"u{number}"
            main = _open_with(builder, update, said[update.id], shown[update.id], slot)
            for each in shown[update.id]:
                self._statements.list_in(slot if each.id in main else f"{slot}-rest", each.id, each.start)
            if self._full_text and (text := phrases.inert(record.documents[update.document].words(update))):
                whole = searchable(builder.rows.full_text(text.strip()), text)
                builder.timed_rows.put(f"{slot}-text", "text", whole, update.end)
            rest = sum(each.id not in main for each in shown[update.id])
            builder.timed_rows.put("timeline", slot, self._entry(builder, update, slot, rest), number)
        self._list_tolls(builder)

    def _list_tolls(self, builder: PageBuilder) -> None:
        """Each step of a headline toll, under its update. A later ruling may add or remove an old one."""
        record = builder.record
        tolls = {each for series in record.series.values() if series.main for each in series.path}
        moved, self._tolls = sorted(tolls ^ self._tolls), tolls
        for figure in map(record.figures.__getitem__, moved):
            slot, position = self._slots[figure.update], record.updates[figure.update].end + figure.start
            builder.follow(slot, figure.id, position, partial(self._toll, builder, figure.id), (figure.id,))
        builder.redraw(moved)

    def _toll(self, builder: PageBuilder, figure_id: str) -> Row:
        if figure_id not in self._tolls:
            return Row("")
        figure = builder.record.figures[figure_id]
        line, measure = builder.lines.figure(figure, is_alone=True), phrases.fold(figure.measure)
        return searchable(builder.rows.timed(line, measure), f"{line.text} {measure}", line=line)

    def _entry(self, builder: PageBuilder, update: Update, slot: str, rest: int) -> Row:
        document, time = builder.record.documents[update.document], update.time
        has_clock = time and time.clock and update.kind is not UpdateKind.ORIGINAL
        clock = f"{time.clock_label} {phrases.fold(time.zone or '')}".strip() if time and has_clock else ""
        times = builder.lines.times
        day = times.moment(replace(time, clock=None)) if time and has_clock else times.of(update)
        note = edit_mark(update).strip("() ") or "correction" * update.correction
        is_named = bool(document.outlet) or update.kind is UpdateKind.ARTICLE
        report = report_name(document)
        html = builder.rows.entry(day, clock, report, is_named, note, rest, slot)
        # As in the heading, an edit is no further update, and a standfirst is none at all.
        is_post = update.kind is not UpdateKind.FRAME
        post = self._posts.setdefault(update.replaces or update.id, len(self._posts)) if is_post else None
        number = self._reports.setdefault(update.report_id, len(self._reports))
        return Row(html, (slot, post, report, (phrases.fold(document.outlet or ""), note), number))


def _open_with(
    builder: PageBuilder, update: Update, said: list[Statement], shown: list[Statement], slot: str
) -> set[str]:
    """Lists the update's opening if it is no statement, and gives the statements that stand beside it."""
    record = builder.record
    document = record.documents[update.document]
    main = [record.statements[each] for each in builder.scene.key_statements[update.id]]
    # An article's first sentence may be a byline, so its key statements stand in for it.
    span, is_cut = opening_of(document, update, min((each.sentence for each in said), default=None))
    is_headed = bool(document.title) and document.text[slice(*span)] == document.title
    is_covered = any(each.start < span[1] and span[0] < each.end for each in main)
    if not is_covered and (
        is_headed or update.correction or len(main) < 2 or update.kind is UpdateKind.UPDATE
    ):
        if whole := next((each for each in shown if (each.start, each.end) == span), None):
            main.append(whole)
        elif within := [each for each in shown if span[0] <= each.start and each.end <= span[1]]:
            main += within
        elif span[0] < span[1] and not repeats_any(builder.rejected, document.id, span):
            words = phrases.fold(document.text[slice(*span)]) + " …" * is_cut
            first = min(said, key=lambda each: each.sentence, default=None)
            words = " ".join([words, *phrases.set_aside(first)])
            builder.follow(
                slot, "opening", span[0], partial(_opening, builder, update, span, words), (update.id,)
            )
    return {each.id for each in main}


def _opening(builder: PageBuilder, update: Update, span: Span, words: str) -> Row:
    lines, document = builder.lines, update.document
    notes = " ".join([*lines.flags(document, span), *lines.lifts.outside_statements(document, span)])
    words = f"{words} {aside(notes)}".strip()
    return searchable(builder.rows.opening(words, update, span), words)
