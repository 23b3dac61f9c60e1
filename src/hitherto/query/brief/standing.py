"""How a person came to stand where they do."""

from hitherto.model.ledger import MAIN_EVENT
from hitherto.model.record import Accusation, Entity, Record
from hitherto.model.terms import GRAVITY, LIFTING, Review


def steps_of(record: Record, person: Entity) -> list[Accusation]:
    """The first telling of each graver step and each lifting. "The suspect", after a charge, is no step."""
    steps: list[Accusation] = []
    for each in person.accusations:
        if record.statements[each.statement].review is Review.REJECTED:
            continue
        last = steps[-1].status if steps else None
        if each.status in LIFTING:
            is_step = each.status is not last
        else:
            is_graver = last is None or last in LIFTING or GRAVITY.index(each.status) > GRAVITY.index(last)
            is_step = is_graver and each.event == MAIN_EVENT
        if is_step:
            steps.append(each)
    return steps
