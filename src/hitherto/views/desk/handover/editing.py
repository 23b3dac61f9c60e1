"""Apply one edit to a handover. Only the row that it names changes."""

from collections.abc import Callable
from dataclasses import replace
from textwrap import shorten
from typing import NamedTuple

from hitherto.model.arrangement import Arrangement, Edit, Holds, Place, Slot, Verb
from hitherto.model.errors import HithertoError
from hitherto.views.desk.handover.finding import slot_for, tellings
from hitherto.views.desk.handover.workings import HEADING, Workings
from hitherto.views.wording.handover.arranged import headline_of
from hitherto.views.wording.handover.overtaking import overtaken_by

LONGEST_QUOTE = 70


class Edited(NamedTuple):
    arrangement: Arrangement
    for_the_log: str
    """It quotes nothing."""
    for_the_editor: str


def edited(workings: Workings, edit: Edit) -> Edited:
    editing = _Editing(workings, edit)
    sentence, subject = _VERBS[edit.verb](editing)
    quote = "a line"
    if subject and (placed := workings.wording.placed(subject)):
        row = placed[1]
        words = row.words if subject.holds is Holds.LINE else f"{row.label}: {row.words}".strip(": ")
        quote = f"“{shorten(words, LONGEST_QUOTE, placeholder='…')}”"
    settled = {each.key for each in (*editing.slots, *editing.passed[len(workings.arrangement.passed) :])}
    stand_ins = tuple(each for each in workings.stand_ins if each.key not in settled)
    lost = max(0, editing.lost - len(workings.stand_ins) + len(stand_ins))
    arrangement = Arrangement(tuple(editing.slots), tuple(editing.passed), editing.headline, lost, stand_ins)
    return Edited(arrangement, sentence.format("a line"), sentence.format(quote))


_Done = tuple[str, Slot | None]
"""What was done, with a place for the row that it was done to."""


class _Editing:
    def __init__(self, workings: Workings, edit: Edit) -> None:
        self._workings, self._edit, held = workings, edit, workings.arrangement
        self.slots, self.passed, self.headline = list(held.slots), list(held.passed), held.headline
        self.lost = held.lost

    @property
    def _slot(self) -> Slot:
        return self._workings.row(self._edit.row)[0]

    def move(self) -> _Done:
        slot, place = self._slot, self._edit.place or self._slot.place
        self._put(slot, place, self._edit.before)
        return (
            f"moved {{}} to {self._workings.sheet.title_of(place) or 'the opening'}"
            if place is not slot.place
            else "moved {}",
            slot,
        )

    def lead(self) -> _Done:
        slot = self._slot
        self._put(slot, Place.OPENING, self._first(Place.OPENING))
        former = next((each for each in self._workings.slots if each.place is Place.OPENING), slot)
        if former.key != slot.key:
            self._put(former, Place.KNOWN, self._first(Place.KNOWN))
        return "made {} the lead", slot

    def drop(self) -> _Done:
        self._replace(self._slot, None)
        return "dropped {}", self._slot

    def swap(self) -> _Done:
        others = tellings(self._workings, self._slot)
        new = next((each for each in others if " ".join(each.items) == self._edit.item), None)
        if new is None:
            raise HithertoError("The telling", "it is not one of this line's", "Choose another.")
        self._replace(self._slot, self._kept(new))
        return "swapped {} for another telling", self._slot

    def add(self) -> _Done:
        slot = self._kept(slot_for(self._workings, self._edit.item))
        is_free = slot.holds is Holds.LINE and self._edit.place is not Place.FIGURES
        self._put(slot, (is_free and self._edit.place) or slot.place, self._edit.before)
        return "added {}", slot

    def trim(self) -> _Done:
        slot = self._slot
        self.slots = [
            replace(slot, is_bare=not slot.is_bare) if each == slot else each for each in self.slots
        ]
        return f"{'put back' if slot.is_bare else 'left out'} the other values of {{}}", slot

    def take(self) -> _Done:
        if self._edit.row == HEADING:
            self.headline = headline_of(self._workings.record)
            return "took the newer headline", None
        self._take(self._slot)
        return "added {}", self._slot

    def decline(self) -> _Done:
        if self._edit.row:
            self.passed.append(self._slot)
            return "passed over {}", self._slot
        self.passed += [slot for slot, _ in self._workings.offers if not self._workings.is_urgent(slot)]
        return "passed over what is new", None

    def keep(self) -> _Done:
        slot = self._slot
        self.slots = [self._kept(slot) if each == slot else each for each in self.slots]
        return "kept {}, marked as overtaken", slot

    def update(self) -> _Done:
        workings = self._workings
        for slot in [self._slot] if self._edit.row else filter(workings.warning, workings.slots):
            successor = workings.successor(slot)
            self._replace(slot, successor and self._kept(successor))
        if self._edit.row:
            return "brought {} up to date", self._slot
        self.slots += [slot for slot, _ in workings.offers if workings.is_urgent(slot)]
        for slot in workings.stand_ins:
            self._take(slot)
        self.lost = 0
        has_own_words = bool(workings.record.heading or workings.record.notes)
        return (
            "brought the handover up to date" + ", all but your own heading and notes" * has_own_words,
            None,
        )

    def _take(self, offer: Slot) -> None:
        is_the_lead = offer in self._workings.stand_ins and offer.place is Place.OPENING and not offer.label
        self._put(offer, offer.place, self._first(Place.OPENING) * is_the_lead)

    def _kept(self, slot: Slot) -> Slot:
        return replace(slot, seen=overtaken_by(self._workings.record, slot))

    def _first(self, place: Place) -> str:
        return next((each.key for each in self.slots if each.place is place), "")

    def _put(self, slot: Slot, place: Place, before: str = "") -> None:
        if place is not slot.place:
            if slot.holds is not Holds.LINE or place is Place.FIGURES:
                cause = "only a sentence can change its part, and it is no key figure"
                raise HithertoError("The line", cause, "Move it within its part, or drop it.")
            slot = replace(slot, place=place, label="")
        if before == slot.key:
            self.slots = [slot if each.key == before else each for each in self.slots]
            return
        rest = [each for each in self.slots if each.key != slot.key]
        at = next((at for at, each in enumerate(rest) if each.key == before), len(rest))
        self.slots = [*rest[:at], slot, *rest[at:]]

    def _replace(self, old: Slot, new: Slot | None) -> None:
        """An update repeats no line: it stays where it is, unless it is now wanted in the opening."""
        if old not in self.slots:
            return
        if new and new.holds is Holds.LINE and self._edit.verb is Verb.UPDATE:
            marks = self._workings.marks
            same = [e for e in self.slots if e != old and e.holds is Holds.LINE and marks([e]) & marks([new])]
            if same and old.place is not Place.OPENING:
                new = None
            else:
                self.slots = [each for each in self.slots if each not in same]
        others = (
            new if each == old else each
            for each in self.slots
            if each == old or not new or each.key != new.key
        )
        self.slots = list(filter(None, others))
        self.passed.append(old)


_VERBS: dict[Verb, Callable[[_Editing], _Done]] = {
    Verb.MOVE: _Editing.move,
    Verb.LEAD: _Editing.lead,
    Verb.DROP: _Editing.drop,
    Verb.SWAP: _Editing.swap,
    Verb.ADD: _Editing.add,
    Verb.TRIM: _Editing.trim,
    Verb.TAKE: _Editing.take,
    Verb.DECLINE: _Editing.decline,
    Verb.UPDATE: _Editing.update,
    Verb.KEEP: _Editing.keep,
}
