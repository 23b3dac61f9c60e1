"""A change in words: what kind it is and both its sides, before it is laid out."""

from dataclasses import dataclass

from hitherto.model.record import Change, Figure
from hitherto.model.terms import Bound, ChangeKind, Review
from hitherto.views import wording
from hitherto.views.lines import Line, Lines

EARLIER_UNSEEN = "the earlier report is not among these"

_VERBS = {
    ChangeKind.REVISION: "revised",
    ChangeKind.CORRECTION: "corrected",
    ChangeKind.RETRACTION: "withdrawn",
    ChangeKind.CONFIRMATION: "confirmed",
    ChangeKind.REVERSAL: "reversed",
    ChangeKind.DISPUTE: "disputed",
}
_FLOORS = (Bound.AT_LEAST, Bound.MORE_THAN)
_CEILINGS = (Bound.AT_MOST, Bound.LESS_THAN)


@dataclass(frozen=True, slots=True)
class Shift:
    id: str
    label: str
    """Such as "Injured revised up, not announced"."""
    before: Line | None
    after: Line
    is_dispute: bool
    """If so, neither side replaces the other."""

    @property
    def sides(self) -> tuple[tuple[str, Line], ...]:
        """Each with the word that introduces it."""
        first, second = ("one", "other") if self.is_dispute else ("was", "now")
        return ((first, self.before), (second, self.after)) if self.before else ((second, self.after),)

    @property
    def link(self) -> str:
        """What stands between the sides when they share a line."""
        return "against" if self.is_dispute else "→"

    @property
    def inferred(self) -> bool:
        return any(line.inferred for _, line in self.sides)


def shift(lines: Lines, change: Change) -> Shift:
    record = lines.record

    def side(item: str) -> Line:
        if item in record.figures:
            return lines.figure(record.figures[item])
        return lines.statement(record.statements[item], in_change=True)

    is_dispute = change.kind is ChangeKind.DISPUTE
    what, notes = _VERBS[change.kind], []
    if change.kind in (ChangeKind.REVISION, ChangeKind.REVERSAL):
        notes.append("announced" if change.announced else "not announced")
    if after := record.figures.get(change.after):
        what = f"{wording.quantity(record.series[after.series] if after.series else after)} {what}"
        if not is_dispute and (before := record.figures.get(change.before or "")):
            what += _direction(before, after)
            notes += _bound_notes(before, after)
    if change.rule == "edited-in-place":
        notes.append("edited in place")
    if change.review:
        notes.append(f"{'dismissed' if change.review is Review.REJECTED else 'confirmed'} by an editor")
    if change.before is None:
        notes.append(EARLIER_UNSEEN)
    label = ", ".join([what[0].upper() + what[1:], *notes]) + " (suggested)" * change.suggested
    return Shift(
        change.id, label, side(change.before) if change.before else None, side(change.after), is_dispute
    )


def _direction(before: Figure, after: Figure) -> str:
    if before.value is None or after.value is None or before.value == after.value:
        return ""
    if before.bound is Bound.RANGE and before.value < after.value <= (before.high or 0):
        return ""
    return " up" if after.value > before.value else " down"


def _bound_notes(before: Figure, after: Figure) -> list[str]:
    if before.value is None or after.value is None or before.bound not in (*_FLOORS, *_CEILINGS):
        return []
    beyond = before.value - after.value if before.bound in _FLOORS else after.value - before.value
    is_strict = before.bound in (Bound.MORE_THAN, Bound.LESS_THAN)
    if beyond > 0 or (beyond == 0 and is_strict and after.bound is Bound.EXACT):
        return ["bound broken"]
    return ["bound dropped"] if after.bound is Bound.EXACT else []
