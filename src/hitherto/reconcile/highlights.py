"""Which changes and open questions the brief should show first."""

from hitherto.model.record import Brief
from hitherto.reconcile.ledger import Ledger


def highlights(ledger: Ledger, after_step: int = -1, last_step: int | None = None) -> Brief:
    """`changed`, `disputed` and `unknown`, from what came after one step and up to another."""
    return Brief()
