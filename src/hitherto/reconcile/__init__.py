"""The fold: findings in time order, and an editor's decisions, to a ledger. No I/O and no clock."""

from hitherto.reconcile.fold import fold_in, in_time_order

__all__ = ["fold_in", "in_time_order"]
