"""The judges of the brief: what a line is worth, which line is the lead, and which figures are key."""

from typing import NamedTuple

from hitherto.model.fitted import Fitted, fitted


class Judges(NamedTuple):
    line: Fitted
    lead: Fitted
    misleading: Fitted
    """Whether a line that the ledger has as standing is yet overtaken, refuted or about another event."""
    needless: Fitted
    """Whether an editor would cut it, as trivia, as opinion or as not standing alone."""
    figure: Fitted


def shipped(*, is_careful: bool) -> Judges:
    reading = "careful" if is_careful else "quick"
    return Judges(*(fitted(f"{__package__}.weights.{reading}", name) for name in Judges._fields))
