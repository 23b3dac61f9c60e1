"""What later reports have made of the rows of a handover."""

from hitherto.model.arrangement import Holds, Place, Slot
from hitherto.model.record import Accusation, Figure, Record, Statement
from hitherto.query.brief.people import accused, no_longer_accused
from hitherto.views.wording import phrases
from hitherto.views.wording.lifts import lifted_as
from hitherto.views.wording.outline import UNCLEAR


def standing_of(record: Record, person: str) -> tuple[Place, Accusation] | None:
    """The part that a person now belongs in, and the step that puts them there."""
    parts = ((Place.ACCUSED, accused(record)), (Place.LIFTED, no_longer_accused(record)))
    return next(((place, step) for place, all_ in parts for who, step in all_ if who.id == person), None)


def overtaken_by(record: Record, slot: Slot) -> str:
    """What the story now has in its stead, such as "at least 9" or "cleared". Empty if the row stands."""
    if slot.holds is Holds.PERSON:
        standing = standing_of(record, slot.owner)
        return lifted_as(record, standing[1]) if standing and standing[1].status != slot.label else ""
    if slot.holds is Holds.FIGURE:
        return _of_figure(record, slot)
    if slot.items[-1] in record.figures:
        return _later_value(record, slot.items[-1])
    if slot.holds is Holds.CHANGE:
        return ""
    statement = record.statements[slot.items[0]]
    claim = record.claims.get(statement.claim or "")
    news = [lifted_as(record, step) for who, step in no_longer_accused(record) if who.id in statement.names]
    news += [f"{phrases.amount(record, each)} {each.measure}" for each in later_tolls(record, statement)]
    return ", ".join(news) or (claim.status.value if claim and claim.standing.has_ended else "")


def later_tolls(record: Record, statement: Statement) -> list[Figure]:
    """The headline tolls that have replaced those which a sentence gives."""
    found, (start, end) = [], statement.sentence
    for series in (each for each in record.series.values() if each.main and each.current):
        current = record.figures[series.current or ""]
        given = (record.figures[each] for each in series.figures if each not in series.competing)
        own = {e.value for e in given if e.document == statement.document and start <= e.start < end}
        if own - {None} and current.value not in own:
            found.append(current)
    return found


def _of_figure(record: Record, slot: Slot) -> str:
    series = record.series.get(slot.owner)
    if not (slot.items and series):
        return ""
    return _later_value(record, slot.items[0]) if series.current else UNCLEAR


def _later_value(record: Record, figure: str) -> str:
    series = record.series.get(record.figures[figure].series or "")
    if series is None or series.current is None:
        return ""
    was, now = (phrases.amount(record, record.figures[each]) for each in (figure, series.current))
    return "" if was == now else now


def is_headline_overtaken(record: Record, document: str) -> bool:
    """Whether a report gives a headline toll that has moved, or accuses somebody who no longer is accused."""
    tolls = (figure for series in record.series.values() if series.main for figure in series.figures)
    own = [each for each in tolls if record.figures[each].document == document]
    steps = (step for who, _ in no_longer_accused(record) for step in who.accusations[:-1])
    return any(_later_value(record, each) for each in own) or any(
        record.statements[each.statement].document == document for each in steps
    )
