"""Who has ruled on each item of a story."""

from collections.abc import Iterator

from hitherto.model.decisions import is_a_verdict
from hitherto.model.ledger import Ledger
from hitherto.model.record import Entity, Record
from hitherto.model.rulings import Party


def rulers(ledger: Ledger, record: Record) -> dict[str, Party]:
    """The highest party for each id. An item that is left out has only the built-in reading."""
    found: dict[str, Party] = {}
    if record.has_editor or record.second_reading:
        for item, party in (*_of_words(ledger, record), *_of_figures(record), *_of_people(ledger, record)):
            if party.outranks(found.get(item, Party.JUDGE)):
                found[item] = party
    return found | {e.id: found[e.statement] for e in record.questions.values() if e.statement in found}


def is_decided_on(ledger: Ledger, person: Entity) -> bool:
    """Whether an editor has accepted, rejected or amended what is said against somebody."""
    return any(
        is_a_verdict(each) and not {person.name, *person.aliases}.isdisjoint(each.names)
        for each in ledger.decisions
    )


def _of_words(ledger: Ledger, record: Record) -> Iterator[tuple[str, Party]]:
    brief = record.brief
    for key, rulings in ledger.rulings.items():
        if (subject := key.partition(" ")[2]) in record.statements:
            yield subject, rulings.now.party
    for claim in record.claims.values():
        yield from ((each, claim.history[-1].party) for each in claim.statements)
    for change in record.changes.values():
        yield change.id, Party.EDITOR if change.review else change.ruled_by
    # Of the updates that it has read, a second reader chooses the brief's lines.
    lines = (*brief.known, *brief.unconfirmed)
    yield from ((each, Party.READER) for each in lines if ledger.is_read(ledger.said[each].step))
    yield from ((each, Party.EDITOR) for each in brief.chosen)
    yield from ((each.id, Party.EDITOR) for each in record.statements.values() if each.review or each.aside)


def _of_figures(record: Record) -> Iterator[tuple[str, Party]]:
    for figure in record.figures.values():
        yield figure.id, Party.EDITOR if figure.review else figure.ruled_by
    for series in record.series.values():
        if series.current:
            yield series.current, Party.EDITOR if series.is_chosen_headline else series.current_by


def _of_people(ledger: Ledger, record: Record) -> Iterator[tuple[str, Party]]:
    for person in record.entities.values():
        steps = (*person.accusations, *person.doubted)
        yield from ((each.statement, each.ruled_by) for each in steps if each.ruled_by is Party.READER)
        if steps:
            last = steps[-1].ruled_by
            is_overtaken = last is not Party.EDITOR and any(each.ruled_by is Party.EDITOR for each in steps)
            yield person.id, Party.EDITOR if is_decided_on(ledger, person) and not is_overtaken else last
