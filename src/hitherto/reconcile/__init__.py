"""Findings in time order to a story. Pure: no I/O, no language model, no clock."""

from hitherto.reconcile.fold import fold_in, in_time_order
from hitherto.reconcile.ledger import Ledger
from hitherto.reconcile.snapshot import snapshot, stamps

__all__ = ["Ledger", "fold_in", "in_time_order", "snapshot", "stamps"]
