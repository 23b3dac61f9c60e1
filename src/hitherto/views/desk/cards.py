"""The review queue and the log, in words."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from hitherto.model.decisions import Action, Decision, in_force
from hitherto.model.errors import HithertoError
from hitherto.model.masks import MaskedName
from hitherto.model.proposals import AnyProposal
from hitherto.model.record import Change, Entity, Figure, Record, Statement
from hitherto.model.rulings import Party
from hitherto.model.terms import LIFTING, Certainty
from hitherto.query.disagreements import Disagreement
from hitherto.query.review import Concern, Waiting, review_queue
from hitherto.views.desk.choices import Choice, choices_between_claims, choices_for
from hitherto.views.desk.disagreeing import Parties, WordedPosition, worded_disagreement
from hitherto.views.desk.ruled import ruled_by
from hitherto.views.wording import phrases
from hitherto.views.wording.changes import worded_change
from hitherto.views.wording.decisions import described
from hitherto.views.wording.excerpts import CONTEXT, excerpt
from hitherto.views.wording.histories import to_review
from hitherto.views.wording.lines import Line, Lines
from hitherto.views.wording.masks import forms_of, why_masked
from hitherto.views.wording.proposals import WordedProposal, worded_proposals

MOST_CARDS = 100

_LABELS = {
    Concern.TOLL: "Headline toll",
    Concern.ACCUSATION: "Accusation",
    Concern.STANDING: "A person's standing",
    Concern.CHANGE: "Suggested change",
    Concern.FIGURE: "Unsure figure",
    Concern.BRIEF: "In the brief",
}


def queue(
    record: Record, proposals: list[AnyProposal], rulers: Mapping[str, Party], parties: Parties
) -> dict[str, Any]:
    """Disagreements come first. What one of them shows has no second card."""
    lines, built_in, differing = Lines(record), Lines(parties.built_in), parties.disagreements
    taken = {each.shown.item.id for each in differing if each.shown.item and not each.person}
    waiting = [each for each in review_queue(record) if each.item.id not in taken or each.people]
    reasons = {reading.figure.id: reason for reading, reason in to_review(record)}
    shown = [_disagreement_card(lines, built_in, each) for each in differing]
    shown += [_proposal_card(record, each) for each in worded_proposals(record, proposals)]
    cards = (_card(lines, each, reasons) for each in waiting[: max(0, MOST_CARDS - len(shown))])
    shown += [each | {"ruled_by": ruled_by(record, rulers, each["id"])} for each in cards]
    return {"waiting": len(differing) + len(proposals) + len(waiting), "queue": shown}


def confirmation(log: Sequence[Decision], number: int) -> str:
    """What a decision did. An undo is told by the words of what it took back."""
    made = log[number - 1]
    if made.action is not Action.UNDO or made.undoes is None:
        return described(made)
    return f"Undone: {confirmation(log, made.undoes)}"


def decisions(log: Sequence[Decision], applied: Collection[int]) -> list[dict[str, Any]]:
    """Those in force, newest first."""
    return [
        {
            "number": each.number,
            "words": described(each),
            "author": phrases.fold(each.author),
            "time": each.time,
            "reason": phrases.fold(each.reason),
            "fits": each.number in applied,
        }
        for each in reversed(in_force(log))
    ]


def masks(names: Sequence[MaskedName]) -> list[dict[str, Any]]:
    return [
        {"name": phrases.fold(each.name), "why": why_masked(each), "forms": forms_of(each)} for each in names
    ]


def offered(record: Record, item: str, rulers: Mapping[str, Party]) -> dict[str, Any]:
    """The choices for anything that the story's page shows, and who has ruled on it."""
    if item in record.series:
        series = record.series[item]
        item = series.current or series.figures[-1]
    if item in record.questions:
        item = record.questions[item].statement
    found = (
        record.figures.get(item)
        or record.statements.get(item)
        or record.changes.get(item)
        or record.entities.get(item)
    )
    if found is None:
        raise HithertoError("This line", "it is no longer in the story", "Move the slider to the latest.")
    between = choices_between_claims(record, found) if isinstance(found, Statement) else ()
    choices = [asdict(each) for each in (*choices_for(record, found), *between)]
    return {"choices": choices, "ruled_by": ruled_by(record, rulers, found.id)}


def evidence(record: Record, line: Line, side: str = "", context: int = CONTEXT) -> dict[str, Any]:
    words = excerpt(record, line.update, line.marked, line.sentence, context)
    return {"side": side, "source": line.source, "rests_on": line.rests_on, **asdict(words)}


def _disagreement_card(lines: Lines, built_in: Lines, found: Disagreement) -> dict[str, Any]:
    worded = worded_disagreement(lines, built_in, found)
    keep, take, *rest = map(asdict, worded.choices)
    items = (each.item.id for each in (found.shown, found.other) if each.item)
    return {
        "id": found.person.id if found.person else next(items),
        "concern": "disagreement",
        "label": worded.label,
        "why": worded.why,
        "choices": [keep, *rest],
        "words": worded.words,
        "evidence": [],
        "sides": [_side(worded.shown, None), _side(worded.other, take)],
    }


def _side(position: WordedPosition, choice: dict[str, Any] | None) -> dict[str, Any]:
    words = position.line and evidence(position.record, position.line, context=0)
    return {"who": position.who, "says": position.says, "evidence": words, "choice": choice}


def _proposal_card(record: Record, proposal: WordedProposal) -> dict[str, Any]:
    choices = (
        Choice("Accept", proposal.if_accepted, "accept", [proposal.id]),
        Choice("Reject", "The proposal is dismissed. The story stays as it is.", "reject", [proposal.id]),
    )
    return {
        "id": proposal.id,
        "concern": "proposal",
        "label": "An assistant's proposal",
        "why": proposal.why,
        "choices": [asdict(each) for each in choices],
        "words": proposal.words,
        "evidence": [evidence(record, line, side) for side, line in proposal.sides],
    }


def _card(lines: Lines, waiting: Waiting, reasons: dict[str, str]) -> dict[str, Any]:
    record, item = lines.record, waiting.item
    subject = waiting.people[0] if waiting.concern is Concern.STANDING else item
    card = {
        "id": subject.id,
        "concern": waiting.concern.value,
        "label": _LABELS[waiting.concern],
        "why": _why(record, waiting, reasons),
        "choices": [asdict(each) for each in choices_for(record, subject)],
    }
    if isinstance(item, Change):
        change = worded_change(lines, item)
        sides = [evidence(record, line, side) for side, line in change.sides]
        values = f" {change.link} ".join(line.words for _, line in change.sides)
        words = f"{change.label}: {values}" if item.after in record.figures else change.label
        return card | {"words": words, "evidence": sides}
    line = lines.of(item.id)
    if isinstance(subject, Entity):
        words = f"{phrases.fold(subject.name)}: {subject.doubted[-1].status}?"
        return card | {"words": words, "evidence": [evidence(record, line)]}
    words = f"{phrases.quantity(item)}: {line.words}" if isinstance(item, Figure) else line.words
    words = words[0].upper() + words[1:] if isinstance(item, Figure) else words
    return card | {"words": words, "evidence": [evidence(record, line)]}


def _why(record: Record, waiting: Waiting, reasons: dict[str, str]) -> str:
    item = waiting.item
    if waiting.concern is Concern.TOLL:
        series = record.series[record.figures[item.id].series or ""]
        if series.is_unclear:
            return f"The toll is unclear, and this is a candidate ({series.reason})."
        if series.current == item.id:
            return "This figure leads the story" + (f": {series.reason}." if series.reason else ".")
        return "This competes with the figure that leads."
    if waiting.concern is Concern.ACCUSATION:
        named = {
            f"{phrases.fold(person.name)} is {each.status}": None
            for person in waiting.people
            for each in person.accusations
            if each.statement == item.id and each.status not in LIFTING
        }
        return f"Read as saying that {' and '.join(named)}."
    if waiting.concern is Concern.STANDING:
        name, step = phrases.fold(waiting.people[0].name), waiting.people[0].doubted[-1]
        giver = "A second reader gives" if step.ruled_by is Party.READER else "These words may give"
        return f"{giver} {name} the status “{step.status}”. It is shown only if you accept it."
    if waiting.concern is Concern.CHANGE:
        return "These words may contradict each other, but hitherto is not sure that they do."
    if waiting.concern is Concern.FIGURE:
        return f"It is in no headline toll: {reasons[item.id]}."
    if isinstance(item, Change):
        return "Readers will see this change in the brief."
    doubts = [f"is {item.certainty}"] * (item.certainty not in (Certainty.ASSERTED, Certainty.DENIED))
    doubts += ["credits nobody"] * (not item.sources)
    return "Readers will see this in the brief" + (f", and it {' and '.join(doubts)}." if doubts else ".")
