"""Make the decision that sets where a person stands."""

from collections.abc import Iterable

from hitherto.model.decisions import Decision, Subject
from hitherto.model.errors import HithertoError
from hitherto.model.record import Entity, Record, Statement
from hitherto.model.terms import AccusationStatus, Review
from hitherto.reconcile.decisions.items import anchor_of, unsigned


def with_status(record: Record, person: Entity, status: AccusationStatus) -> Decision:
    """It rests on the last words that gave them a status, or else on the last that name them."""
    steps = (*person.doubted, *person.accusations)
    given = {each.statement for each in steps}
    grounds = _own(record.statements[each] for each in record.statements if each in given)
    if not grounds:
        naming = _own(each for each in record.statements.values() if person.id in each.names)
        grounds = [each for each in naming if (each.start, each.end) == each.sentence] or naming
    if not grounds:
        cause = "none of the story's own statements names them"
        raise HithertoError(person.id, cause, "Add a report that does, or take the mark off one.")
    over = " ".join(sorted({each.status for each in steps} - {status}))
    names, values = (person.name, *person.aliases), {"status": status.value, "over": over}
    return unsigned(Subject.PERSON, [anchor_of(record, grounds[-1])], names, values)


def _own(statements: Iterable[Statement]) -> list[Statement]:
    return [each for each in statements if each.review is not Review.REJECTED and not each.aside]
