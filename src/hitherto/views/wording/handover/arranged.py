"""The handover as an editor has arranged it. Its rows are worded anew each time, from the story."""

from dataclasses import replace

from hitherto.model.arrangement import Arrangement, Holds, Place, Slot
from hitherto.model.ledger import MAIN_EVENT
from hitherto.model.record import Change, Record, Series
from hitherto.model.rulings import Party
from hitherto.model.terms import CASUALTIES, Review, Scope
from hitherto.query.publishing.rejections import rejected, repeats_any
from hitherto.views.wording.changes import worded_change
from hitherto.views.wording.days import Days
from hitherto.views.wording.handover.drafted import figure_slot, person_slot, sheet_of
from hitherto.views.wording.handover.overtaking import (
    is_headline_overtaken,
    later_tolls,
    overtaken_by,
    standing_of,
)
from hitherto.views.wording.handover.sheet import (
    Placed,
    Row,
    Sheet,
    change_row,
    key_figure_row,
    line_row,
    opening_row,
    sheet,
    toll_row,
)
from hitherto.views.wording.key_figures import key_figure_label
from hitherto.views.wording.lines import REPORTED, Line, Lines, heading
from hitherto.views.wording.outline import LATEST, key_figure, toll, unclear
from hitherto.views.wording.phrases import amount
from hitherto.views.wording.sections import incident
from hitherto.views.wording.sending import MOST_COMPETING, for_sending, if_empty
from hitherto.views.wording.speakers import as_a_side
from hitherto.views.wording.times import INFERRED_NOTE


def handover(record: Record) -> Sheet:
    """What is sent: the editor's version if there is one, and else the draft."""
    return finished(record, sheet_of(record, for_sending(record)))


def finished(record: Record, draft: Sheet) -> Sheet:
    made = _arranged(record, record.arrangement, draft) if record.arrangement else draft
    marks = ["heading by an editor"] * bool(record.heading)
    marks += ["lines chosen by an editor"] * bool(record.arrangement)
    places = {slot.place for slot, _ in made.rows}
    notes = [INFERRED_NOTE] * any(row.inferred for _, row in made.rows)
    notes += if_empty(record, bool(places), bool(places - {Place.OPENING, Place.FIGURES}))
    summary = " · ".join([made.heading.summary, *marks])
    return replace(made, heading=replace(made.heading, summary=summary), footnotes=tuple(notes))


def _arranged(record: Record, arrangement: Arrangement, draft: Sheet) -> Sheet:
    wording = Wording(record, draft)
    rows = [each for each in map(wording.placed, arrangement.slots) if each]
    lead = next((slot.items[0] for slot, _ in rows if slot.place is Place.OPENING), "")
    headline = arrangement.headline
    if not headline or is_headline_overtaken(record, headline):
        headline = headline_of(record)
    title = heading(replace(record, brief=replace(record.brief, headline=(headline, lead))))
    rows = [
        (
            slot,
            opening_row(wording.line(slot), title)
            if slot.items[:1] == (title.lead,) and slot.place is Place.OPENING
            else row,
        )
        for slot, row in rows
    ]
    return sheet(record, title, draft.notes, rows)


def headline_of(record: Record) -> str:
    """The report whose headline the draft has, if any."""
    return next((each for each in record.brief.headline if each in record.documents), "")


def gist(record: Record, item: str) -> str:
    """What every telling of a statement's claim, or of a figure's value, has in common."""
    if figure := record.figures.get(item):
        return f"{figure.series or figure.id} {amount(record, figure)}"
    statement = record.statements[item]
    return record.statements.get(statement.content or "", statement).claim or item


class Wording:
    """Words any slot. One that the draft has too reads as it does there."""

    def __init__(self, record: Record, draft: Sheet) -> None:
        self._record, self._lines = record, Lines(record)
        self._rejected = rejected(record) if record.has_editor else []
        self._drafted: dict[tuple[Place, tuple[str, ...], str], Row] = {
            (e.place, e.items, e.owner): row for e, row in draft.rows if e.place is not Place.OPENING
        }
        self._latest = {gist(record, e.items[0]) for e, _ in draft.rows if e.label == LATEST}
        self._times: dict[str, list[str]] = {}
        for time in record.times.values():
            self._times.setdefault(time.document, []).append(time.id)

    def placed(self, given: Slot) -> Placed | None:
        """None if the story no longer has its words, or an editor has ruled them out."""
        slot = self._as_ruled(given)
        if slot is None:
            return None
        if slot.label == LATEST and gist(self._record, slot.items[0]) not in self._latest:
            slot = replace(slot, label="")
        row = self._drafted.get((slot.place, slot.items, slot.owner)) or self.row(slot)
        if row is None:
            return None
        if slot.is_bare:
            row = replace(row, history="", below=())
        # A line's own caveats say what became of it.
        if slot.holds is not Holds.LINE and (now := overtaken_by(self._record, slot)):
            if slot.holds is Holds.CHANGE:
                return slot, replace(row, label=f"{row.label} [since overtaken: now {now}]")
            row = replace(row, words=f"{row.words} [overtaken: now {now}]", history="", below=())
        return slot, row

    def is_usable(self, item: str) -> bool:
        record = self._record
        if item in record.figures:
            figure = record.figures[item]
            return figure.review is not Review.REJECTED and figure not in self._rejected
        statement = record.statements.get(item)
        return statement is not None and not repeats_any(
            self._rejected, statement.document, statement.sentence
        )

    def line(self, slot: Slot) -> Line:
        record, statement = self._record, self._record.statements[slot.items[0]]
        date = next((e for e in slot.items[1:] if e in record.times and slot.place is Place.STEPS), None)
        times = tuple(each for each in self._times.get(statement.document, ()) if each != date)
        start, end = statement.sentence
        own = tuple(each for each in times if start <= record.times[each].start < end)
        days = Days(replace(record, brief=replace(record.brief, times=own, dates=())))
        line = self._lines.with_dates(days.to_insert()).sentence(statement)
        line = as_a_side(line) if slot.place is Place.SIDES else line
        label = slot.label
        if slot.place is Place.STEPS:
            label = days.label(record.times[date]) if date else REPORTED + line.day
        now = (f"[now {amount(record, e)} {e.measure}]" for e in later_tolls(record, statement))
        line = replace(line, caveats=" ".join(filter(None, (line.caveats, *now))))
        return replace(line, label=label, choice="chosen" * (statement.id in record.brief.chosen))

    def _as_ruled(self, slot: Slot) -> Slot | None:
        """A value or a status that an editor has set takes the place of the one that was arranged."""
        record = self._record
        if slot.holds is Holds.FIGURE:
            return self._figure_as_ruled(slot)
        if slot.holds is Holds.PERSON:
            if (standing := standing_of(record, slot.owner)) is None:
                return None
            is_kept = (
                slot.items and self.is_usable(slot.items[0]) and standing[1].ruled_by is not Party.EDITOR
            )
            return slot if is_kept else person_slot(record, slot.owner)
        told = slot.items[:1] if slot.holds is Holds.LINE else slot.items
        is_drafted = (slot.place, slot.items, slot.owner) in self._drafted
        return slot if told and (is_drafted or all(map(self.is_usable, told))) else None

    def _figure_as_ruled(self, slot: Slot) -> Slot | None:
        record = self._record
        series = record.series.get(slot.owner)
        if series is None or (series.event not in (None, MAIN_EVENT) and slot.place is not Place.ELSEWHERE):
            return None
        is_overruled = series.current_by is Party.EDITOR and series.current not in slot.items
        if (
            slot.items
            and slot.items[0] in series.figures
            and not (is_overruled and overtaken_by(record, slot))
        ):
            return slot
        if series.current:
            return replace(figure_slot(record, series.current, slot.place), is_bare=slot.is_bare)
        return replace(slot, items=()) if series.competing else None

    def row(self, slot: Slot) -> Row | None:
        """Just as the slot has it, whatever has been ruled or reported since."""
        record, lines = self._record, self._lines
        if slot.holds is Holds.LINE:
            return line_row(self.line(slot))
        if slot.holds is Holds.FIGURE:
            return self._figure_row(slot, record.series[slot.owner])
        if slot.holds is Holds.PERSON:
            person = record.entities[slot.owner]
            steps = (e for e in person.accusations if (e.statement, e.status) == (slot.items[0], slot.label))
            return next((line_row(lines.standing(person, each)) for each in steps), None)
        change = self._change_in(slot)
        if change is None:
            return None
        worded = worded_change(lines, change)
        if worded.before and worded.after.id != slot.items[-1]:
            worded = replace(worded, before=worded.after, after=worded.before)
        return change_row(worded)

    def _change_in(self, slot: Slot) -> Change | None:
        """The one with these sides; or else one whose sides they retell."""
        record = self._record
        for change in record.changes.values():
            if {change.before, change.after} - {None} == set(slot.items):
                return change
        told = {gist(record, each): each for each in slot.items}
        for change in record.changes.values():
            sides = [gist(record, each.id) for each in record.sides(change)]
            if len(sides) == len(slot.items) and sorted(sides) == sorted(told):
                return replace(change, before=change.before and told[sides[0]], after=told[sides[-1]])
        return None

    def _figure_row(self, slot: Slot, series: Series) -> Row:
        lines = self._lines
        if not slot.items:
            return toll_row(unclear(lines, series))
        if slot.place is Place.ELSEWHERE and series.event in self._record.events:
            return line_row(incident(lines, series, slot.items[0]))
        if series.main or (series.scope is Scope.PART and series.measure in CASUALTIES):
            counted = toll(lines, series, slot.items[0])
            counted = replace(counted, competing=counted.competing[: MOST_COMPETING if series.main else 1])
            return toll_row(counted, is_apart=not series.main)
        then = replace(series, current=slot.items[0])
        return key_figure_row(key_figure(lines, then, key_figure_label(self._record, lines, then)))
