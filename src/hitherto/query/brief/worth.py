"""The judges of the brief: what a line is worth, which line is the lead, and which figures are key."""

from typing import NamedTuple

from hitherto.model.fitted import Fitted, fitted


class Judges(NamedTuple):
    line: Fitted
    lead: Fitted
    misleading: Fitted
    """Whether a line that the ledger has as standing is yet overtaken, refuted or about another event."""
    figure: Fitted


def shipped() -> Judges:
    return Judges(*(fitted(f"{__package__}.weights", name) for name in Judges._fields))
