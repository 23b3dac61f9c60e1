"""Seat the panel that the fold is handed: the editor, a second reader's stored rulings, then the judges."""

from collections.abc import Sequence

from hitherto.judges.bench import Bench, Judges
from hitherto.model.decisions import Decision
from hitherto.model.ledger import Ledger
from hitherto.model.meaning import Embedding
from hitherto.model.moment import Moment
from hitherto.model.panel import Panel
from hitherto.model.record import Brief
from hitherto.reconcile import brief_since
from hitherto.reconcile.seats.editor import Editor
from hitherto.reconcile.seats.reader import Reader, Seating


def panel_of(
    decisions: Sequence[Decision], seating: Seating, meaning: Embedding | None, instead: Judges | None = None
) -> Panel:
    return Panel((Editor(decisions), Reader(seating), Bench(meaning, instead)))


def brief_of_the_new(ledger: Ledger, updates: int, since: Moment) -> Brief:
    """Of those of the first `updates` that came after a moment.

    One that cannot be set against the moment may be from any time, so it is not new.
    """
    new = [step for step, e in enumerate(ledger.updates[:updates]) if e.time and e.time.ends_after(since)]
    return brief_of_steps(ledger, new)


def brief_of_steps(ledger: Ledger, new: Sequence[int]) -> Brief:
    """Of the updates from the first of these steps to the last."""
    return brief_since(ledger.as_at(new[-1]), new[0] - 1, Panel((Bench(None),))) if new else Brief()
