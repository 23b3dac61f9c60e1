"""An alert as it is kept: ids, hashes and no words, so that it heeds a later withholding or removal."""

from dataclasses import dataclass
from enum import StrEnum

from hitherto.model.ids import content_id
from hitherto.model.record import Change, Figure, Record
from hitherto.model.terms import TAKING_BACK, AccusationStatus, ChangeKind


class Kind(StrEnum):
    FIGURE = "figure"
    CORRECTION = "correction"
    DISPUTE = "dispute"
    PERSON = "person"
    PIECE = "piece"


class Reason(StrEnum):
    """Why an alert is taken back."""

    GONE = "gone"
    """Its report has left the story. The record does not tell a kill from a removal."""
    DELETED = "deleted"
    REJECTED = "rejected"
    SET_ASIDE = "set-aside"
    WITHDRAWN = "withdrawn"
    NAMING_WITHDRAWN = "naming-withdrawn"
    MISREAD = "misread"
    """A second reader has since read its words otherwise."""
    HOLDS_AGAIN = "holds-again"
    """What had overtaken a sentence of a kept piece has itself gone."""


@dataclass(frozen=True, slots=True)
class Footing:
    """Where an alert's words are. An earlier report or a new reading can change an id, but not this."""

    posts: tuple[str, ...]
    """Hashes of the update's words with its outlet, and with its origin. Either finds it."""
    start: int
    end: int
    """Both count from the start of the update's own words."""


@dataclass(frozen=True, slots=True)
class Alert:
    kind: Kind
    subject: str
    """What it is news of: the key under which it is remembered."""
    state: str
    """Differs when there is news."""
    item: str
    """A figure, a change, or the statement that gives a person's standing."""
    before: str | None = None
    """The figure that was last told, or a change's earlier side."""
    status: AccusationStatus | None = None
    footings: tuple[Footing, ...] = ()
    follows_withdrawal: bool = False
    """True for a figure that stands because the one before it was taken back."""


@dataclass(frozen=True, slots=True)
class Retraction:
    """Which alert is taken back. It holds nothing that came from a report."""

    id: str
    kind: Kind
    time: str
    reason: Reason
    about: Kind
    """Differs from `kind` where only the figure that a correction gave as standing is taken back."""
    toll: str | None
    """One of `TOLLS`, if it was about a headline toll."""


KINDS_OF_CHANGE = {
    **dict.fromkeys((*TAKING_BACK, ChangeKind.REVERSAL), Kind.CORRECTION),
    ChangeKind.DISPUTE: Kind.DISPUTE,
}


def of_figure(figure: Figure, series: str) -> Alert:
    vague = figure.qualifier if figure.value is None else None
    state = content_id("value", figure.low, figure.high, figure.bound, figure.unit, vague)
    return Alert(Kind.FIGURE, series, state, figure.id)


def of_change(record: Record, change: Change) -> Alert:
    """Known by its words, so that a wire's correction is told once however many outlets carry it."""
    side = record.statement_or_figure(change.after)
    said = record.statements[side.statement] if isinstance(side, Figure) else side
    subject = content_id("told", change.kind, record.words(said), record.words(side))
    return Alert(KINDS_OF_CHANGE[change.kind], subject, "", change.id, change.before)


def of_person(person: str, statement: str, status: AccusationStatus) -> Alert:
    return Alert(Kind.PERSON, person, status.value, statement, status=status)
