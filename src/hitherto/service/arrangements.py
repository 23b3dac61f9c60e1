"""An editor's version of the handover as a decision in the log, and back.

Its anchors have no quotations, so it keeps no report's words and no name. They are found by their place.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from hitherto.model.anchoring import SAME_WORDS, nearest_span, statements_at
from hitherto.model.arrangement import Arrangement, Holds, Place, Slot
from hitherto.model.decisions import Action, Anchor, Decision, Subject
from hitherto.model.errors import HithertoError
from hitherto.model.ledger import Ledger
from hitherto.model.record import Cited, Record, Statement
from hitherto.reconcile.decisions.items import anchor_of, opening_of, unsigned

_SPARES = 3
"""How many other reports' tellings of a line are held on to, in case its own report leaves the story."""


def as_decision(record: Record, arrangement: Arrangement, scope: str, edit: str) -> Decision:
    """`record` and the arrangement have the real ids. `edit` says what was done, without quoting."""
    anchors: list[Anchor] = []

    def held(anchor: Anchor) -> int:
        anchors.append(replace(anchor, quote=""))
        return len(anchors) - 1

    def stored(slot: Slot) -> dict[str, Any]:
        found = [record.statements.get(e) or record.figures.get(e) or record.times.get(e) for e in slot.items]
        items = [[each.id.partition("-")[0], held(anchor_of(record, each))] for each in found if each]
        series, people = record.series.get(slot.owner), _accused_by(record, slot.items)
        if len(items) < len(found) or (slot.holds is Holds.PERSON and slot.owner not in people):
            raise HithertoError("The handover", "the story has changed meanwhile", "Make the edit again.")
        owner = (
            people.index(slot.owner)
            if slot.holds is Holds.PERSON
            else series and series.main and series.measure
        )
        fields = {"owner": owner, "label": slot.label, "seen": slot.seen, "is_bare": slot.is_bare}
        return {"place": slot.place, "holds": slot.holds, "items": items} | {
            k: v for k, v in fields.items() if v
        }

    def with_spares(slot: Slot) -> dict[str, Any]:
        return stored(slot) | {"spares": [held(anchor_of(record, each)) for each in _spares(record, slot)]}

    first = next((each for each in record.updates.values() if each.document == arrangement.headline), None)
    layout = {
        "slots": list(map(with_spares, arrangement.slots)),
        "stand_ins": list(map(with_spares, arrangement.stand_ins)),
        "lost": arrangement.lost,
        "passed": list(map(stored, arrangement.passed)),
        "headline": first and held(opening_of(record, first)),
    }
    values = {"scope": scope, "edit": edit, "layout": json.dumps(layout, separators=(",", ":"))}
    return replace(unsigned(Subject.BRIEF, anchors, values=values), action=Action.ARRANGE)


def arrangement_in(ledger: Ledger, record: Record) -> Arrangement | None:
    """The latest for this record, with any later lead, pin or drop, and less what the story has lost."""
    made = (e for e in reversed(ledger.decisions) if e.action is Action.ARRANGE)
    decision = next((each for each in made if each.values["scope"] == record.cover), None)
    if decision is None:
        return None
    layout, finder = json.loads(decision.values["layout"]), _Finder(ledger, record, decision.anchors)
    slots, passed = (list(filter(None, map(finder.slot, layout[each]))) for each in ("slots", "passed"))
    for later in (each for each in ledger.decisions if each.number > decision.number):
        slots = finder.after(later, slots)
    lost = list(filter(finder.is_lost, layout["slots"]))
    stand_ins = filter(None, map(finder.stand_in, (*layout.get("stand_ins", ()), *lost)))
    headline, count = finder.document(layout["headline"]), layout.get("lost", 0) + len(lost)
    return Arrangement(tuple(slots), tuple(passed), headline, count, tuple(stand_ins))


def _spares(record: Record, slot: Slot) -> list[Statement]:
    """One telling of a line's claim from each of some other reports, the best first."""
    if slot.holds is not Holds.LINE:
        return []
    own = record.statements[slot.items[0]]
    claim = record.claims.get(record.statements.get(own.content or "", own).claim or "")
    found: dict[str, Statement] = {}
    for each in (record.statements[e] for e in ((claim.best, *reversed(claim.statements)) if claim else ())):
        if each.document != own.document and not each.is_furniture:
            found.setdefault(each.document, each)
    return list(found.values())[:_SPARES]


def _accused_by(record: Record, statements: Iterable[str]) -> list[str]:
    wanted = set(statements)
    return [e.id for e in record.entities.values() if any(step.statement in wanted for step in e.accusations)]


class _Finder:
    def __init__(self, ledger: Ledger, record: Record, anchors: tuple[Anchor, ...]) -> None:
        self._ledger, self._record, self._anchors = ledger, record, anchors
        kinds: dict[str, Mapping[str, Cited]] = {
            "statement": {key: each.statement for key, each in ledger.said.items()},
            "figure": record.figures,
            "time": record.times,
        }
        self._by_update: dict[tuple[str, str], list[Cited]] = {}
        for kind, items in kinds.items():
            for item in items.values():
                self._by_update.setdefault((kind, item.update), []).append(item)

    def document(self, anchor: int | None) -> str:
        """Not one that an editor has since set aside as a whole."""
        ledger = self._ledger
        steps = () if anchor is None else ledger.steps_by_post.get(self._anchors[anchor].post, ())
        own = (e for e in steps if not all(ledger.said[s].is_dropped for s in ledger.sentences_by_step[e]))
        return next((ledger.updates[each].document for each in own), "")

    def slot(self, stored: dict[str, Any]) -> Slot | None:
        record, holds = self._record, Holds(stored["holds"])
        found = [self._item(kind, self._anchors[number]) for kind, number in stored["items"]]
        items, owner = tuple(filter(None, found)), ""
        if holds is Holds.FIGURE:
            toll = (e.id for e in record.series.values() if e.main and e.measure == stored.get("owner"))
            owner = next(toll, "") or next((record.figures[each].series or "" for each in items), "")
        elif not all(found if holds is Holds.CHANGE else found[:1]):
            return None
        elif holds is Holds.PERSON:
            owner = next(iter(_accused_by(record, items)[stored.get("owner", 0) :]), "")
        elif any(self._ledger.said[each].is_dropped for each in items if each in self._ledger.said):
            return None
        marks = stored.get("label", ""), stored.get("seen", ""), stored.get("is_bare", False)
        return Slot(Place(stored["place"]), holds, items, owner, *marks)

    def is_lost(self, stored: dict[str, Any]) -> bool:
        """Whether a row has left the story with its report. A toll is only worded anew, from another."""
        posts = (self._anchors[number].post for _, number in stored["items"])
        if all(map(self._ledger.steps_by_post.get, posts)):
            return False
        slot = self.slot(stored)
        return slot is None or not slot.key

    def stand_in(self, stored: dict[str, Any]) -> Slot | None:
        """The line in the first of its tellings that the story still has."""
        if stored["holds"] != Holds.LINE:
            return None
        tellings = (stored["items"], *([["statement", each]] for each in stored.get("spares", ())))
        return next(filter(None, (self.slot(stored | {"items": each}) for each in tellings)), None)

    def after(self, decision: Decision, slots: list[Slot]) -> list[Slot]:
        if decision.subject is Subject.SERIES and decision.action in (Action.PIN, Action.DROP):
            return self._after_tracking(decision, slots)
        if decision.action not in (Action.PIN, Action.LEAD):
            return slots
        ledger = self._ledger
        said = [
            e for anchor in decision.anchors for e in statements_at(ledger, anchor)[:1] if not e.is_dropped
        ]
        sentences = {each.whole for each in said}
        rest = [
            e for e in slots if e.holds is not Holds.LINE or ledger.said[e.items[0]].whole not in sentences
        ]
        place = Place.OPENING if decision.action is Action.LEAD else Place.KNOWN
        lead = next((each for each in slots if each.place is Place.OPENING), None)
        if said and place is Place.OPENING and lead and lead in rest:
            rest = [replace(lead, place=Place.KNOWN), *(each for each in rest if each is not lead)]
        return [*(Slot(place, Holds.LINE, (ledger.content(each).statement.id,)) for each in said), *rest]

    def _after_tracking(self, decision: Decision, slots: list[Slot]) -> list[Slot]:
        figures = filter(None, (self._item("figure", each) for each in decision.anchors))
        series = dict.fromkeys(self._record.figures[each].series or "" for each in figures)
        if decision.action is Action.DROP:
            return [each for each in slots if each.owner not in series]
        shown = {each.owner for each in slots}
        return [
            *slots,
            *(Slot(Place.FIGURES, Holds.FIGURE, (), each) for each in series if each not in shown),
        ]

    def _item(self, kind: str, anchor: Anchor) -> str | None:
        """Of the updates with these words, the first that has such an item there."""
        for update in (self._ledger.updates[e] for e in self._ledger.steps_by_post.get(anchor.post, ())):
            span = anchor.start + update.body, anchor.end + update.body
            items = self._by_update.get((kind, update.id), [])
            if (at := nearest_span([(each.start, each.end) for each in items], span, SAME_WORDS)) is not None:
                return items[at].id
        return None
