"""A disagreement between the parties in words, with the choice that settles it for each side."""

from dataclasses import dataclass, replace

from hitherto.model.claims import Standing
from hitherto.model.record import Entity, Figure, Record
from hitherto.model.rulings import Party
from hitherto.model.terms import LIFTING
from hitherto.query.disagreements import Disagreement, Matter, Position
from hitherto.views.desk.choices import Choice, choices_for
from hitherto.views.desk.ruled import party_name
from hitherto.views.wording import phrases
from hitherto.views.wording.lines import Line, Lines

_OF_THE_READINGS = {
    Matter.FIGURE: "The readings differ on a toll",
    Matter.PERSON: "The readings differ on a person",
    Matter.LEAD: "The readings differ on the lead",
}


@dataclass(frozen=True, slots=True)
class Parties:
    disagreements: list[Disagreement]
    built_in: Record
    """The story without its second reader."""


@dataclass(frozen=True, slots=True)
class WordedPosition:
    who: str
    says: str
    line: Line | None
    record: Record
    """The one that its line is from."""


@dataclass(frozen=True, slots=True)
class WordedDisagreement:
    label: str
    words: str
    why: str
    shown: WordedPosition
    other: WordedPosition
    choices: list[Choice]
    """The first keeps what is shown, and the second takes the other side."""


def worded_disagreement(lines: Lines, built_in: Lines, found: Disagreement) -> WordedDisagreement:
    record = lines.record
    has_editor = Party.EDITOR in (found.shown.party, found.other.party)
    is_refolded = not has_editor and found.other.party is Party.JUDGE
    shown = _worded(lines, found, found.shown, has_editor=has_editor)
    other = _worded(built_in if is_refolded else lines, found, found.other, has_editor=has_editor)
    if found.matter is Matter.LINE:
        words, why = "Does your line still hold?", "An editor put it in the brief, and later words end it."
    else:
        words = "Which should lead?" if found.matter is Matter.LEAD else _question(found, shown, other)
        why = (
            "An editor's choice has yielded to what a newer report says."
            if has_editor
            else "The second reader's ruling is shown until you decide."
        )
    label = "An editor and a newer report differ" if has_editor else _OF_THE_READINGS[found.matter]
    return WordedDisagreement(label, words, why, shown, other, _choices(record, found, shown, other))


def _question(found: Disagreement, shown: WordedPosition, other: WordedPosition) -> str:
    figures = (each.item for each in (found.shown, found.other) if isinstance(each.item, Figure))
    subject = phrases.fold(found.person.name) if found.person else phrases.quantity(next(figures))
    return f"{subject[:1].upper()}{subject[1:]}: {shown.says}, or {other.says}?"


def _worded(lines: Lines, found: Disagreement, position: Position, *, has_editor: bool) -> WordedPosition:
    line = lines.of(position.item.id) if position.item else None
    who = party_name(lines.record, position.party)
    if has_editor and position.party is not Party.EDITOR:
        who = f"a newer report, by {who}"
    if found.person:
        says = position.status.value if position.status else "not accused"
        line = None if position.party is Party.EDITOR else line  # Its source did not give this status.
    else:
        says = (line.text if line else "no toll") * (found.matter is Matter.FIGURE)
    return WordedPosition(who[0].upper() + who[1:], says, line, lines.record)


def _choices(
    record: Record, found: Disagreement, shown: WordedPosition, other: WordedPosition
) -> list[Choice]:
    """The other side is never on a key, since it may accuse somebody."""
    ours, theirs = found.shown.item, found.other.item
    keeping = "What is shown stands, as an editor's decision."
    taking = "It replaces what is shown, as an editor's decision."
    if found.person:
        keep = _giving_status(found.person, found.shown, "Accept", keeping)
        if found.shown.status and found.shown.status not in LIFTING and found.other.party is not Party.EDITOR:
            keep = replace(keep, action="accept", values={})
        take = _giving_status(found.person, found.other, f"Show as {other.says}", taking)
        own = [each for each in choices_for(record, found.person) if each.label not in ("Accept", "Reject")]
        return [keep, take, *own]
    either = ours or theirs
    assert either
    if found.matter is Matter.LINE:
        holds = {"standing": Standing.STANDS.value}
        keep = Choice("Accept", "Your line stands, whatever the later words say.", "amend", [either.id])
        return [
            replace(keep, values=holds),
            Choice("Drop the line", "It leaves the brief.", "drop", [either.id]),
        ]
    keep = Choice("Accept", keeping, "accept", [either.id])
    if ours is None:
        effect = f"No toll is shown, and the figure {other.says} leaves the story's figures."
        keep = replace(keep, effect=effect, action="reject")
    if found.matter is Matter.LEAD and theirs:
        take = Choice("Lead with this", taking, "lead", [theirs.id])
    elif isinstance(theirs, Figure):
        take = _making_current(record, theirs, f"Use {other.says}", taking)
    else:
        take = Choice(f"Take out {shown.says}", "It leaves the story's figures.", "reject", [either.id])
    rest = choices_for(record, ours) if ours else []
    return [keep, take, *(each for each in rest if each.label != "Accept")]


def _giving_status(person: Entity, position: Position, label: str, effect: str) -> Choice:
    if position.status is None:
        return Choice(label, effect, "reject", [person.id])
    return Choice(label, effect, "amend", [person.id], values={"status": position.status.value})


def _making_current(record: Record, figure: Figure, label: str, effect: str) -> Choice:
    """A second reader may have taken the same words for a part of the toll, or for something else."""
    read = record.figures[figure.id]
    counted = {"measure": figure.measure, "scope": figure.scope.value}
    if figure.value is None or read.value != figure.value:
        value = {} if figure.value is None else {"value": f"{figure.value:.15g}"}
        return Choice(label, effect, "amend", [figure.id], values=counted | value)
    is_counted_alike = (read.measure, read.scope) == (figure.measure, figure.scope)
    return Choice(label, effect, "current", [figure.id], values={} if is_counted_alike else counted)
