"""Where the people of a story stand."""

import re

from hitherto.model.ledger import MAIN_EVENT
from hitherto.model.record import Accusation, Change, Entity, Record
from hitherto.model.rulings import Party
from hitherto.model.terms import GRAVITY, LIFTING, AccusationStatus, Review

_CLEARS = re.compile(r"\bclear|exonerat|ruled out|(?:not|no longer) .{0,20}suspect")
_OPENS_WITH_A_PRONOUN = re.compile(r"\W*(?:but |and )?(?:he|she|they)\b", re.IGNORECASE)


def no_longer_accused(record: Record) -> list[tuple[Entity, Accusation]]:
    """The people whose accusation has ended, each with the words that say so."""
    return [
        (person, lifts[-1])
        for person in record.entities.values()
        if person.accusations
        and not person.accused
        and not any(each.status in LIFTING and each.ruled_by is Party.JUDGE for each in person.doubted)
        and (lifts := [each for each in person.accusations if each.status in LIFTING])
    ]


def is_only_released(record: Record, lift: Accusation) -> bool:
    """The record has one status for both, but to be let go without charge is not to be cleared."""
    words = record.words(record.statements[lift.statement]).lower()
    is_read = lift.status is AccusationStatus.CLEARED and lift.ruled_by is not Party.EDITOR
    return is_read and bool(re.search(r"\bwith(?:out| no) .{0,12}charg", words)) and not _CLEARS.search(words)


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
                    each.ruled_by is Party.EDITOR,
                    person.id in record.statements[each.statement].names,
                    bool(record.statements[each.statement].sources),
                ),
            )
            found.append((person, gravest))
    return sorted(found, key=lambda each: -len(each[0].accusations))


def leans_on_its_report(record: Record, change: Change) -> bool:
    """With "he" on both sides, who changed their account rests on a guess, and could wrong somebody."""
    sides = [record.statements[each] for each in (change.before, change.after) if each]
    texts = [record.documents[each.document].text[slice(*each.sentence)] for each in sides]
    is_an_editors = change.review is not None or change.ruled_by is Party.EDITOR
    return not is_an_editors and all(_OPENS_WITH_A_PRONOUN.match(each) for each in texts)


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
