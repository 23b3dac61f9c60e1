"""What an editor has decided. It holds on to source words, not to ids, which a newer extractor may change."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from hitherto.model.rulings import Authority, Party


class Action(StrEnum):
    ACCEPT = "accept"
    REJECT = "reject"
    AMEND = "amend"
    ADD = "add"
    MERGE = "merge"
    SPLIT = "split"
    HEADLINE = "headline"
    CURRENT = "current"
    ELSEWHERE = "elsewhere"
    OWN = "own"
    LEAD = "lead"
    OVERTAKE = "overtake"
    DISPUTE = "dispute"
    HEADING = "heading"
    NOTE = "note"
    PIN = "pin"
    DROP = "drop"
    ARRANGE = "arrange"
    NAME = "name"
    OPINION = "opinion"
    BACKGROUND = "background"
    WITHHOLD = "withhold"
    UNMASK = "unmask"
    UNDO = "undo"


STANDING_ALONE = (Action.WITHHOLD, Action.UNMASK, Action.HEADING, Action.NOTE, Action.ARRANGE)
"""These take effect after the fold, so they alter no reading, and need no words to fit."""


class Subject(StrEnum):
    STATEMENT = "statement"
    CLAIM = "claim"
    FIGURE = "figure"
    CHANGE = "change"
    PERSON = "person"
    SERIES = "series"
    BRIEF = "brief"
    DECISION = "decision"


@dataclass(frozen=True, slots=True)
class Anchor:
    """Some words of an update, wherever that update may be read from."""

    post: str
    """The `post_key` of the update's words."""
    start: int
    end: int
    """Offsets into those words."""
    quote: str
    """Emptied if the document is removed."""


@dataclass(frozen=True, slots=True)
class Decision:
    """An entry of a story file's log.

    Its public attributes are `number`, `time`, `author`, `reason`, `action`, `subject` and `undoes`.
    """

    number: int
    """Its place in the log, from 1."""
    time: str
    """ISO, in UTC."""
    author: str
    reason: str
    action: Action
    subject: Subject
    anchors: tuple[Anchor, ...] = ()
    names: tuple[str, ...] = ()
    """For a decision on people."""
    values: dict[str, str] = field(default_factory=dict)
    undoes: int | None = None


def authority_of(decision: Decision) -> Authority:
    return Authority(Party.EDITOR, decision.author, "an editor decided so", number=decision.number)


def is_a_verdict(decision: Decision) -> bool:
    """Whether it accepts or rejects what is said against a person, or sets their status."""
    judging = (Action.ACCEPT, Action.REJECT, Action.AMEND)
    return decision.subject is Subject.PERSON and decision.action in judging


def undone(log: Sequence[Decision]) -> set[int]:
    """An undo can itself be undone, so the log is read from its end."""
    numbers: set[int] = set()
    for decision in reversed(log):
        if decision.undoes is not None and decision.number not in numbers:
            numbers.add(decision.undoes)
    return numbers


def in_force(log: Sequence[Decision]) -> tuple[Decision, ...]:
    gone = undone(log)
    return tuple(each for each in log if each.number not in gone and each.action is not Action.UNDO)


def typed(decisions: Sequence[Decision], action: Action, cover: str) -> list[Decision]:
    """The headings or the notes of one handover. Those that were given outside the desk are in every one."""
    return [each for each in decisions if each.action is action and each.values.get("cover", cover) == cover]
