"""The statement by which each person is best known."""

import re

from hitherto.model.record import Entity, Record, Statement
from hitherto.model.terms import EntityKind, Review


def introductions(record: Record) -> dict[str, str]:
    """By person, the first statement whose sentence has their full name, or else that credits them.

    An alias is not looked for, since a surname may be somebody else's too.
    """
    said = [
        (each, " ".join(record.documents[each.document].text[slice(*each.sentence)].split()))
        for each in record.statements.values()
        if each.review is not Review.REJECTED
    ]
    return {
        person.id: first.id
        for person in record.entities.values()
        if person.kind is EntityKind.PERSON and (first := _first(person, said))
    }


def _first(person: Entity, said: list[tuple[Statement, str]]) -> Statement | None:
    name = " ".join(person.name.split())
    alone = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    naming = (each for each, sentence in said if name in sentence and alone.search(sentence))
    crediting = (each for each, _ in said if any(source.entity == person.id for source in each.sources))
    return next(naming, None) or next(crediting, None)
