"""Where the people of a story stand."""

from hitherto.model.ledger import MAIN_EVENT
from hitherto.model.record import Accusation, Entity, Record
from hitherto.model.terms import GRAVITY, LIFTING


def no_longer_accused(record: Record) -> list[tuple[Entity, Accusation]]:
    """The people whose accusation has ended, each with the words that say so."""
    return [
        (person, lifts[-1])
        for person in record.entities.values()
        if person.accusations
        and not person.accused
        and (lifts := [each for each in person.accusations if each.status in LIFTING])
    ]


def accused(record: Record) -> list[tuple[Entity, Accusation]]:
    """Those who stand accused, each with the gravest step since any lifting, at its best-sourced telling."""
    found = []
    for person in (each for each in record.entities.values() if each.accused):
        lifted = max((at for at, each in enumerate(person.accusations) if each.status in LIFTING), default=-1)
        own = [each for each in person.accusations[lifted + 1 :] if each.event == MAIN_EVENT]
        if own:
            gravest = max(
                own,
                key=lambda each: (
                    GRAVITY.index(each.status),
                    bool(record.statements[each.statement].sources),
                ),
            )
            found.append((person, gravest))
    return sorted(found, key=lambda each: -len(each[0].accusations))
