"""Where the people of a story stand."""

from hitherto.model.record import Accusation, Entity, Record
from hitherto.model.terms import LIFTING


def no_longer_accused(record: Record) -> list[tuple[Entity, Accusation]]:
    """The people whose accusation has ended, each with the words that say so."""
    return [
        (person, lifts[-1])
        for person in record.entities.values()
        if person.accusations
        and not person.accused
        and (lifts := [each for each in person.accusations if each.status in LIFTING])
    ]
