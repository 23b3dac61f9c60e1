"""What an editor should look at, what could move the brief first."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from hitherto.model.ledger import toll_id
from hitherto.model.record import Change, Entity, Figure, Record, Statement
from hitherto.model.rulings import Party
from hitherto.model.terms import LIFTING, TOLLS, Certainty, Scope


class Concern(StrEnum):
    TOLL = "toll"
    ACCUSATION = "accusation"
    STANDING = "standing"
    """A step in somebody's standing that changes nothing until an editor accepts it."""
    CHANGE = "change"
    FIGURE = "figure"
    BRIEF = "brief"


@dataclass(frozen=True, slots=True)
class Waiting:
    concern: Concern
    item: Statement | Figure | Change
    people: tuple[Entity, ...] = ()
    """Those whom it accuses."""


def review_queue(record: Record) -> list[Waiting]:
    """Each unreviewed item once, under the gravest concern that it raises."""
    unsure, in_brief = _unsure(record), {*record.brief.changed, *record.brief.disputed}
    ranked = (
        *_tolls(record),
        *_accusations(record),
        *(each for each in _suggested(record) if each.item.id in in_brief),
        *(Waiting(Concern.FIGURE, each) for each in unsure if _could_be_the_toll(record, each)),
        *_brief(record),
        *_suggested(record),
        *(Waiting(Concern.FIGURE, each) for each in unsure if each.measure in TOLLS),
        *(Waiting(Concern.FIGURE, each) for each in unsure if each.measure not in TOLLS),
    )
    queue: dict[str, Waiting] = {}
    for each in ranked:
        is_an_editors = isinstance(each.item, Change) and each.item.ruled_by is Party.EDITOR
        if each.item.review is None and not is_an_editors:
            queue.setdefault(each.item.id, each)
    return [*_doubted(record), *queue.values()]


def _firmness(item: Statement | Figure) -> tuple[bool, bool]:
    return item.certainty in (Certainty.ASSERTED, Certainty.DENIED), bool(item.sources)


def _tolls(record: Record) -> Iterator[Waiting]:
    for series in record.series.values():
        if series.main:
            yield from (
                Waiting(Concern.TOLL, record.figures[i]) for i in (series.current, *series.competing) if i
            )


def _doubted(record: Record) -> Iterator[Waiting]:
    """One for each person. A standing that an editor has set leaves nothing in doubt."""
    for person in record.entities.values():
        if person.doubted and all(each.ruled_by is not Party.EDITOR for each in person.accusations):
            yield Waiting(Concern.STANDING, record.statements[person.doubted[-1].statement], (person,))


def _accusations(record: Record) -> Iterator[Waiting]:
    accused: dict[str, dict[str, Entity]] = {}
    for person in record.entities.values():
        for each in person.accusations if person.accused else ():
            if each.status not in LIFTING and each.ruled_by is not Party.EDITOR:
                accused.setdefault(each.statement, {})[person.id] = person
    for statement in sorted((record.statements[each] for each in accused), key=_firmness):
        yield Waiting(Concern.ACCUSATION, statement, tuple(accused[statement.id].values()))


def _suggested(record: Record) -> Iterator[Waiting]:
    return (Waiting(Concern.CHANGE, each) for each in reversed(record.changes.values()) if each.suggested)


def _could_be_the_toll(record: Record, figure: Figure) -> bool:
    toll = record.series.get(toll_id(figure.measure))
    standing = record.figures[toll.current].value if toll and toll.current else None
    return figure.measure in TOLLS and (standing is None or (figure.value or 0) > standing)


def _unsure(record: Record) -> list[Figure]:
    """The largest first, since it would matter most if it were the toll."""
    unsure = [
        figure
        for figure in record.figures.values()
        if figure.scope is Scope.UNSURE
        or (figure.series is None and figure.measure in TOLLS and figure.scope is not Scope.OTHER)
    ]
    return sorted(unsure, key=lambda figure: -(figure.value or 0))


def _brief(record: Record) -> Iterator[Waiting]:
    brief = record.brief
    stated = (
        *brief.known,
        *brief.sides,
        *brief.ahead,
        *brief.unconfirmed,
        *(record.questions[each].statement for each in brief.unknown),
    )
    for statement in sorted((record.statements[each] for each in stated), key=_firmness):
        yield Waiting(Concern.BRIEF, statement)
    yield from (Waiting(Concern.BRIEF, record.changes[each]) for each in (*brief.disputed, *brief.changed))
