"""Whether two numbers can be the same count."""

from hitherto.model.findings import Count
from hitherto.model.record import Figure
from hitherto.model.terms import Bound

ABOUT = 0.1
"""How far "about" reaches, as a share of its number."""
NEAR = 0.15
"""How far a bound may be from a value and still be a fair rounding of it, as a share of the value."""


def allows(amount: Figure | Count, value: float | None) -> bool:
    """Whether a value lies within an amount's bound: "at least 12" allows 14, and 400."""
    if value is None or amount.value is None:
        return True
    if amount.bound is Bound.ABOUT:
        return abs(value - amount.value) <= ABOUT * abs(amount.value)
    return (amount.low is None or value >= amount.low) and (amount.high is None or value <= amount.high)


def is_near_enough(amount: Figure | Count, value: float | None) -> bool:
    """Whether an amount can be printed for a value: "more than 170" can for 176, but not for 400."""
    if not amount.value or not value:
        return amount.value is not None and amount.value == value
    return allows(amount, value) and (amount.bound is Bound.RANGE or abs(amount.value / value - 1) < NEAR)
