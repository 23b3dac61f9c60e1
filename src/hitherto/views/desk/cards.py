"""The review queue and the log, in words."""

from collections.abc import Collection, Sequence
from dataclasses import asdict
from typing import Any

from hitherto.model.decisions import Decision, in_force
from hitherto.model.errors import HithertoError
from hitherto.model.masks import MaskedName
from hitherto.model.proposals import AnyProposal
from hitherto.model.record import Change, Figure, Record, Statement
from hitherto.model.rulings import Party
from hitherto.model.terms import LIFTING, Certainty
from hitherto.query.review import Concern, Waiting, review_queue
from hitherto.views.desk.choices import Choice, choices_between_claims, choices_for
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


def queue(record: Record, proposals: list[AnyProposal]) -> dict[str, Any]:
    waiting, lines = review_queue(record), Lines(record)
    reasons = {reading.figure.id: reason for reading, reason in to_review(record)}
    shown = [_proposal_card(record, each) for each in worded_proposals(record, proposals)]
    shown += [_card(lines, each, reasons) for each in waiting[: MOST_CARDS - len(shown)]]
    return {"waiting": len(proposals) + len(waiting), "queue": shown}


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


def offered(record: Record, item: str) -> list[dict[str, Any]]:
    """The choices for anything that the story's page shows."""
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
    return [asdict(each) for each in (*choices_for(record, found), *between)]


def evidence(record: Record, line: Line, side: str = "", context: int = CONTEXT) -> dict[str, Any]:
    words = excerpt(record, line.update, line.marked, line.sentence, context)
    return {"side": side, "source": line.source, "rests_on": line.rests_on, **asdict(words)}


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
