"""Whether two numbers can be the same count."""

from hitherto.model.findings import Count
from hitherto.model.record import Figure
from hitherto.model.terms import Bound

ABOUT = 0.1
"""How far "about" reaches, as a share of its number."""
NEAR = 0.15
"""How far a bound may be from a value and still be a fair rounding of it, as a share of the value."""
ROUNDED = 0.2
"""As `NEAR`, for the nearest round number: "about 30" for 26."""
_FROM_BELOW = ("nearly", "almost", "nears", "neared", "nearing", "approaches", "approached", "approaching")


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


def is_fair_rounding(amount: Count, value: float | None) -> bool:
    """Whether a writer may round a value so: "about 2 million" for 2.3 million, not "nearly 50" for 52."""
    ours = amount.value
    if not ours or not value or ours == value:
        return is_near_enough(amount, value)
    if amount.qualifier in _FROM_BELOW and abs(value) > abs(ours):
        return False
    digits = len(f"{abs(ours):.12e}".partition("e")[0].replace(".", "").rstrip("0"))
    is_its_rounding = float(f"{value:.{digits}g}") == ours and abs(ours / value - 1) < ROUNDED
    if amount.bound is Bound.EXACT:
        # Decimals and millions are rounded without a word. A count of 120 is not.
        return is_its_rounding and digits > 1 and (ours % 1 != 0 or abs(ours) >= 1_000_000)
    return is_near_enough(amount, value) or (amount.bound is Bound.ABOUT and is_its_rounding)
