"""One handover, with what the story has since made of it."""

from collections.abc import Iterable, Set
from dataclasses import replace
from functools import cached_property

from hitherto.model.arrangement import Arrangement, Holds, Place, Slot
from hitherto.model.errors import HithertoError
from hitherto.model.record import Record
from hitherto.views.wording import phrases
from hitherto.views.wording.handover.arranged import Wording, finished, headline_of
from hitherto.views.wording.handover.drafted import figure_slot, person_slot, sheet_of
from hitherto.views.wording.handover.overtaking import is_headline_overtaken, later_tolls, overtaken_by
from hitherto.views.wording.handover.sheet import Placed, Row
from hitherto.views.wording.sections import repeat_marks
from hitherto.views.wording.sending import for_sending

HEADING = "heading"
"""The key under which a newer headline is offered."""


class Workings:
    def __init__(self, record: Record, left_out: Set[str]) -> None:
        """`record` is one for sending, and `left_out` the statements that decisions keep out of its brief."""
        self.record, self._left_out = record, left_out
        self.draft = sheet_of(record, for_sending(record))
        self.sheet = finished(record, self.draft)
        self.slots = [slot for slot, _ in self.sheet.rows]

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.record, self.draft)

    @cached_property
    def arrangement(self) -> Arrangement:
        """Just what the sheet shows."""
        record, held = self.record, self.record.arrangement or Arrangement(())
        is_kept = held.headline and not is_headline_overtaken(record, held.headline)
        passed = tuple(each[0] for each in map(self.wording.placed, held.passed) if each)
        headline = held.headline if is_kept else headline_of(record)
        return Arrangement(tuple(self.slots), passed, headline, held.lost, tuple(self.stand_ins))

    @cached_property
    def stand_ins(self) -> dict[Slot, Row]:
        """Other tellings of the lines that have left with their reports, unless the handover repeats them."""
        held, shown, found = self.record.arrangement or Arrangement(()), self.marks(self.slots), {}
        for slot, row in filter(None, map(self.wording.placed, held.stand_ins)):
            if shown.isdisjoint(marks := self.marks([slot])):
                found[slot] = row
                shown |= marks
        return found

    def row(self, key: str) -> Placed:
        found = next((each for each in (*self.sheet.rows, *self.offers) if each[0].key == key), None)
        if found is None:
            raise HithertoError(
                "The line", "the handover no longer has it", "Look again, and repeat the edit."
            )
        return found

    def warning(self, slot: Slot) -> str:
        """What has overtaken a row since the editor last kept it."""
        now = overtaken_by(self.record, slot)
        return "" if now == slot.seen else now

    @cached_property
    def offers(self) -> list[Placed]:
        """Stand-ins, then the draft's rows that the editor neither has nor has passed over, urgent first."""
        keys, known = (
            {each.key for each in self.slots},
            self.marks([*self.slots, *self.stand_ins, *self.arrangement.passed]),
        )
        new = (e for e in self.draft.rows if e[0].key not in keys and not self._is_among(e[0], known))
        return [*self.stand_ins.items(), *sorted(new, key=lambda each: not self.is_urgent(each[0]))]

    def is_urgent(self, offer: Slot) -> bool:
        """Whether it is a headline toll, or the clearing of somebody."""
        series = self.record.series.get(offer.owner)
        return offer.place is Place.LIFTED or bool(series and series.main)

    def successor(self, slot: Slot) -> Slot | None:
        """What takes the place of an overtaken row, if anything does."""
        record = self.record
        if slot.holds is Holds.PERSON:
            return person_slot(record, slot.owner)
        if slot.holds is Holds.FIGURE:
            current = record.series[slot.owner].current
            return replace(slot, items=figure_slot(record, current).items if current else (), seen="")
        if slot.holds is Holds.CHANGE:
            return None
        statement = record.statements[slot.items[0]]
        claim = record.claims.get(statement.claim or "")
        causes = [each.statement for each in later_tolls(record, statement)]
        causes += [claim.history[-1].cause] if claim and claim.standing.has_ended else []
        lines = (Slot(slot.place, Holds.LINE, (each,)) for each in causes if self.may_be_a_line(each))
        own = self.marks([slot]) - {statement.claim}
        return next((each for each in lines if own.isdisjoint(self.marks([each]))), None)

    def may_be_a_line(self, statement: str) -> bool:
        return (
            statement in self.record.statements
            and statement not in self._left_out
            and self.wording.is_usable(statement)
        )

    def marks(self, slots: Iterable[Slot]) -> set[str]:
        """What another row must share with one of these to repeat it."""
        record, found = self.record, set[str]()
        for slot in slots:
            if slot.holds is Holds.PERSON:
                found.add(f"{slot.owner} {slot.label}")
                continue
            found |= set() if slot.items else {slot.owner}
            for item in map(
                record.statement_or_figure, slot.items[:1] if slot.holds is Holds.LINE else slot.items
            ):
                if item.id in record.figures:
                    figure = record.figures[item.id]
                    found.add(f"{slot.holds} {figure.series} {phrases.amount(record, figure)}")
                else:
                    found |= repeat_marks(record, record.statements[item.id])
        return found

    def _is_among(self, slot: Slot, known: Set[str]) -> bool:
        """A change is news while either of its sides is."""
        sides = (
            [replace(slot, items=(each,)) for each in slot.items] if slot.holds is Holds.CHANGE else [slot]
        )
        return all(self.marks([each]) & known for each in sides)
