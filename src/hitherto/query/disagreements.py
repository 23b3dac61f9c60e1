"""Where the editor, a second reader and the built-in reading differ on what matters most."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from hitherto.model.ledger import Ledger
from hitherto.model.record import Accusation, Entity, Figure, Record, Statement
from hitherto.model.rulings import Party
from hitherto.model.terms import AccusationStatus, Review
from hitherto.query.brief.people import accused, no_longer_accused
from hitherto.query.brief.tolls import headline_tolls
from hitherto.query.ruled_by import is_decided_on


class Matter(StrEnum):
    FIGURE = "figure"
    PERSON = "person"
    LEAD = "lead"
    LINE = "line"
    """One that an editor has put in the brief, and that later words have ended."""


@dataclass(frozen=True, slots=True)
class Position:
    party: Party
    item: Statement | Figure | None
    """What it rests on. None if the party has no such toll, or accuses nobody of that name."""
    status: AccusationStatus | None = None


@dataclass(frozen=True, slots=True)
class Disagreement:
    matter: Matter
    shown: Position
    """What the story has now."""
    other: Position
    person: Entity | None = None


def disagreements(ledger: Ledger, record: Record, built_in: Record | None) -> list[Disagreement]:
    """Those that no editor has settled. `built_in` is the same story without its second reader."""
    found = [*_figures_overtaken(ledger, record), *_statuses_overtaken(record), *_lines_overtaken(record)]
    if built_in:
        found += [*_tolls(record, built_in), *_accused(ledger, record, built_in), *_leads(record, built_in)]
    return sorted(found, key=lambda each: list(Matter).index(each.matter))


def _figures_overtaken(ledger: Ledger, record: Record) -> Iterator[Disagreement]:
    for series in record.series.values():
        choice = ledger.series[series.id].choices.get(Party.EDITOR)
        chosen = record.figures.get(choice.value.current or "") if choice else None
        now = record.figures.get(series.current or "")
        if not (chosen and now) or chosen.review is Review.REJECTED or series.current_by is Party.EDITOR:
            continue
        if now.review is None and now.value != chosen.value:
            yield Disagreement(
                Matter.FIGURE, Position(series.current_by, now), Position(Party.EDITOR, chosen)
            )


def _statuses_overtaken(record: Record) -> Iterator[Disagreement]:
    for person, now in _standings(record):
        own = [each for each in person.accusations if each.ruled_by is Party.EDITOR]
        is_open = now.ruled_by is not Party.EDITOR and record.statements[now.statement].review is None
        if own and is_open and now.status is not own[-1].status:
            shown, other = (_position(record, each.ruled_by, each) for each in (now, own[-1]))
            yield Disagreement(Matter.PERSON, shown, other, person)


def _lines_overtaken(record: Record) -> Iterator[Disagreement]:
    for line in map(record.statements.__getitem__, record.brief.chosen):
        step = record.claims[line.claim].history[-1] if line.claim else None
        if step and step.standing.has_ended and step.party is not Party.EDITOR:
            ending = Position(step.party, record.statements[step.cause])
            yield Disagreement(Matter.LINE, Position(Party.EDITOR, line), ending)


def _tolls(record: Record, built_in: Record) -> Iterator[Disagreement]:
    """Only of those that either reading would show. To give one less room is not to dispute it."""
    read, judged = (
        {e.measure: story.figures[e.current] for e in story.series.values() if e.main and e.current}
        for story in (record, built_in)
    )
    measures = (e.measure for story in (record, built_in) for e in headline_tolls(story) if e.current)
    for measure in dict.fromkeys(measures):
        shown, other = read.get(measure), judged.get(measure)
        is_settled = shown is not None and shown.review is not None
        is_same = shown and other and shown.value == other.value
        if not (is_settled or is_same) and (other is None or other.id in record.figures):
            yield Disagreement(Matter.FIGURE, Position(Party.READER, shown), Position(Party.JUDGE, other))


def _accused(ledger: Ledger, record: Record, built_in: Record) -> Iterator[Disagreement]:
    """Somebody whose status is in doubt is up for review already."""
    read, judged = ({person.id: step for person, step in _standings(story)} for story in (record, built_in))
    for person in filter(None, map(record.entities.get, read | judged)):
        shown = _position(record, Party.READER, read.get(person.id))
        other = _position(built_in, Party.JUDGE, judged.get(person.id))
        if shown.status is not other.status and not (person.doubted or is_decided_on(ledger, person)):
            yield Disagreement(Matter.PERSON, shown, other, person)


def _leads(record: Record, built_in: Record) -> Iterator[Disagreement]:
    """Two tellings of one claim, or two clauses of one sentence, are one lead."""
    for ours, theirs in zip(record.brief.opening[:1], built_in.brief.opening[:1], strict=False):
        shown, other = record.statements[ours], record.statements.get(theirs)
        if other is None or shown.review or ours in record.brief.chosen:
            return
        is_one_sentence = (shown.update, shown.sentence) == (other.update, other.sentence)
        if not (is_one_sentence or (shown.claim and shown.claim == other.claim)):
            judged = Position(Party.JUDGE, built_in.statements[theirs])
            yield Disagreement(Matter.LEAD, Position(Party.READER, shown), judged)


def _standings(record: Record) -> list[tuple[Entity, Accusation]]:
    return [*no_longer_accused(record), *accused(record)]


def _position(record: Record, party: Party, step: Accusation | None) -> Position:
    return Position(party, record.statements[step.statement], step.status) if step else Position(party, None)
