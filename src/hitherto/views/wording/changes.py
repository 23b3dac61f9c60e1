"""A change in words: what kind it is and both its sides, before it is laid out."""

from dataclasses import dataclass, replace

from hitherto.model.record import Change, Record
from hitherto.model.rulings import Party
from hitherto.model.terms import ChangeKind, Move, Review
from hitherto.query.histories.moves import bound_outcome, direction
from hitherto.views.wording import phrases
from hitherto.views.wording.lines import Line, Lines
from hitherto.views.wording.speakers import as_a_side

EARLIER_UNSEEN = "the earlier report is not among these"

VERBS = {
    ChangeKind.REVISION: "revised",
    ChangeKind.CORRECTION: "corrected",
    ChangeKind.RETRACTION: "withdrawn",
    ChangeKind.CONFIRMATION: "confirmed",
    ChangeKind.REVERSAL: "reversed",
    ChangeKind.DISPUTE: "disputed",
}


@dataclass(frozen=True, slots=True)
class WordedChange:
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
        alone = ((first if self.is_dispute else second, self.after),)
        return ((first, self.before), (second, self.after)) if self.before else alone

    @property
    def listed(self) -> tuple[tuple[str, Line], ...]:
        """For a line each. The sides of a dispute need nothing before them."""
        return tuple(("" if self.is_dispute else f"{word.capitalize()}: ", line) for word, line in self.sides)

    @property
    def link(self) -> str:
        """What stands between the sides when they share a line."""
        return "against" if self.is_dispute else "→"

    @property
    def inferred(self) -> bool:
        return any(line.inferred for _, line in self.sides)


def worded_change(lines: Lines, change: Change, *, for_readers: bool = False) -> WordedChange:
    """Readers are spared a checker's notes: whether it was announced, and what became of a bound."""
    record = lines.record

    def side(item: str) -> Line:
        if item in record.figures:
            return lines.figure(record.figures[item], is_alone=True)
        statement = record.statements[item]
        is_half = len({record.statements[each.id].sentence for each in record.sides(change)}) < len(
            record.sides(change)
        )
        line = (lines.statement if is_half else lines.sentence)(statement, in_change=True)
        return as_a_side(line) if is_dispute and for_readers else line

    is_dispute = change.kind is ChangeKind.DISPUTE
    what, notes = "possibly " * (change.suggested and for_readers) + VERBS[change.kind], list[str]()
    if change.kind in (ChangeKind.REVISION, ChangeKind.REVERSAL) and not for_readers:
        notes.append("announced" if change.announced else "not announced")
    if after := record.figures.get(change.after):
        what = f"{phrases.quantity(record.series[after.series] if after.series else after)} {what}"
        if not is_dispute and (before := record.figures.get(change.before or "")):
            what = " ".join(filter(None, (what, direction(before, after))))
            notes += [] if for_readers else filter(None, [bound_outcome(before, after)])
        if after.was is not None and not is_dispute:  # No source has moved it to this value.
            what, notes = f"{phrases.quantity(after)} amended by an editor", []
    if change.ruled_by is Party.EDITOR:
        notes.append("marked so by an editor")
    if change.move is Move.EDITED:
        notes.append("edited in place")
    if change.review:
        notes.append(f"{'dismissed' if change.review is Review.REJECTED else 'confirmed'} by an editor")
    if change.before is None:
        notes.append("no other sentence was found for the other side" if is_dispute else EARLIER_UNSEEN)
    label = ", ".join([what[0].upper() + what[1:], *notes]) + " (suggested)" * (
        change.suggested and not for_readers
    )
    return WordedChange(
        change.id, label, side(change.before) if change.before else None, side(change.after), is_dispute
    )


def denial_last(record: Record, change: Change, worded: WordedChange) -> WordedChange:
    """With an allegation before its denial, whichever was published first."""
    if worded.is_dispute and worded.before and (change.after, change.before) in record.brief.denials:
        return replace(worded, before=worded.after, after=worded.before)
    return worded
