"""How one figure differs from the one before it."""

from enum import StrEnum

from hitherto.model.record import Figure
from hitherto.model.terms import CEILINGS, FLOORS, Bound


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"


class BoundOutcome(StrEnum):
    BROKEN = "bound broken"
    DROPPED = "bound dropped"


def direction(before: Figure, after: Figure) -> Direction | None:
    """None if the value is the same, or within the earlier range."""
    if before.value is None or after.value is None or before.value == after.value:
        return None
    if before.bound is Bound.RANGE and before.value < after.value <= (before.high or 0):
        return None
    return Direction.UP if after.value > before.value else Direction.DOWN


def bound_outcome(before: Figure, after: Figure) -> BoundOutcome | None:
    """What became of the earlier figure's floor or ceiling, if it had one."""
    if before.value is None or after.value is None or before.bound not in (*FLOORS, *CEILINGS):
        return None
    beyond = before.value - after.value if before.bound in FLOORS else after.value - before.value
    is_strict = before.bound in (Bound.MORE_THAN, Bound.LESS_THAN)
    if beyond > 0 or (beyond == 0 and is_strict and after.bound is Bound.EXACT):
        return BoundOutcome.BROKEN
    return BoundOutcome.DROPPED if after.bound is Bound.EXACT else None
