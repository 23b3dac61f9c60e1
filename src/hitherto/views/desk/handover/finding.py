"""Find what could go into a handover: by its words, or as another telling of a row."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from hitherto.model.arrangement import Holds, Place, Slot
from hitherto.model.errors import HithertoError
from hitherto.model.ledger import MAIN_EVENT
from hitherto.model.record import Record, Statement
from hitherto.model.terms import LIFTING
from hitherto.model.within import Within
from hitherto.query.review import Concern, review_queue
from hitherto.query.search import Query
from hitherto.views.desk.handover.workings import Workings
from hitherto.views.wording.handover.arranged import gist
from hitherto.views.wording.handover.drafted import figure_slot, person_slot
from hitherto.views.wording.sections import repeat_marks

MOST_FOUND = 20


def slot_for(workings: Workings, item: str) -> Slot:
    """For a statement, a figure or a person, in the part where it belongs."""
    record = workings.record
    if item in record.figures and record.figures[item].series:
        return figure_slot(record, item)
    if person := person_slot(record, item):
        return person
    if workings.may_be_a_line(item):
        return Slot(Place.KNOWN, Holds.LINE, (item,))
    raise HithertoError("The line", "the story no longer has it, or it is ruled out", "Search again.")


def found(workings: Workings, words: str, place: Place | None) -> list[Slot]:
    """What has these words, suits the part, and is not in the handover yet."""
    record, query = workings.record, Query(workings.record, words, None, None, Within())
    slots: list[Slot | None] = []
    if place is Place.FIGURES:
        series = (record.series[each] for each in query.ids("series"))
        own = (each for each in series if each.current and each.event in (None, MAIN_EVENT))
        slots += (figure_slot(record, e.current or "") for e in sorted(own, key=lambda e: -len(e.figures)))
    elif place in (Place.ACCUSED, Place.LIFTED):
        people = list(query.ids("person"))
        slots += (person_slot(record, each) for each in people)
        slots += (each for each in _in_doubt(record) if each.owner in people and place is Place.ACCUSED)
    else:
        slots += islice(_lines(workings, query), MOST_FOUND)
    keys = {each.key for each in workings.slots}
    return [each for each in slots if each and each.key not in keys][:MOST_FOUND]


def _in_doubt(record: Record) -> Iterator[Slot]:
    """Those whose accusation waits in Review. None can be added until the editor has accepted it."""
    for person in (each.people[0] for each in review_queue(record) if each.concern is Concern.STANDING):
        step = person.doubted[-1]
        if step.status not in LIFTING and person_slot(record, person.id) is None:
            yield Slot(Place.ACCUSED, Holds.PERSON, (step.statement,), person.id, step.status.value)


def _lines(workings: Workings, query: Query) -> Iterator[Slot]:
    """One telling of each claim. The story's own come first, and those that most newsrooms tell."""
    record, shown = workings.record, workings.marks(workings.slots)
    sentences = (record.statements[each] for each in query.ids("statement"))
    told = (record.statements.get(each.content or "", each) for each in sentences if not each.is_furniture)
    for statement in sorted(told, key=lambda each: _rank(record, each), reverse=True):
        marks = repeat_marks(record, statement)
        if shown.isdisjoint(marks) and workings.may_be_a_line(statement.id):
            shown |= marks
            yield Slot(Place.KNOWN, Holds.LINE, (statement.id,))


def _rank(record: Record, statement: Statement) -> tuple[bool, int, bool]:
    claim = record.claims.get(statement.claim or "")
    if claim is None:
        return False, 0, False
    holds = statement.event == MAIN_EVENT and not (statement.aside or claim.standing.has_ended)
    return holds, claim.origins, claim.best == statement.id


def tellings(workings: Workings, slot: Slot) -> list[Slot]:
    """The row as other reports have it, the latest first. For a figure, those with other values too."""
    record = workings.record
    if slot.holds is Holds.FIGURE:
        items = list(record.series[slot.owner].figures)
    elif slot.holds is Holds.PERSON:
        steps = (each for each in record.entities[slot.owner].accusations if each.status == slot.label)
        items = [each.statement for each in steps if workings.wording.is_usable(each.statement)]
    elif slot.holds is Holds.LINE:
        items = _of_its_claim(workings, record.statements[slot.items[0]])
    else:
        return list(_with_a_side_retold(workings, slot))
    others = (each for each in dict.fromkeys(reversed(items)) if each not in slot.items)
    return [replace(slot, items=(each,)) for each in islice(others, 2 * MOST_FOUND)]


def _with_a_side_retold(workings: Workings, change: Slot) -> Iterator[Slot]:
    record = workings.record
    for side in change.items:
        if figure := record.figures.get(side):
            told = record.series[figure.series].figures if figure.series else ()
            others = list(filter(workings.wording.is_usable, told))
        else:
            others = _of_its_claim(workings, record.statements[side])
        same = (
            e for e in reversed(others) if e not in change.items and gist(record, e) == gist(record, side)
        )
        for other in islice(same, MOST_FOUND):
            yield replace(change, items=tuple(other if each == side else each for each in change.items))


def _of_its_claim(workings: Workings, statement: Statement) -> list[str]:
    record = workings.record
    claim = record.claims.get(record.statements.get(statement.content or "", statement).claim or "")
    told = (record.statements[each] for each in (claim.statements if claim else ()))
    sentences = {
        (e.document, e.sentence): e.id for e in told if workings.may_be_a_line(e.id) and not e.is_furniture
    }
    sentences.pop((statement.document, statement.sentence), None)
    return list(sentences.values())
