from types import SimpleNamespace

import pytest

from hitherto.model.amounts import allows, is_near_enough
from hitherto.model.terms import Bound


@pytest.mark.parametrize(
    ("low", "high", "bound", "value", "allowed", "near"),
    [
        (170, None, Bound.MORE_THAN, 176, True, True),
        (170, None, Bound.MORE_THAN, 400, True, False),
        (170, None, Bound.AT_LEAST, 168, False, False),
        (100, 100, Bound.ABOUT, 108, True, True),
        (100, 100, Bound.EXACT, 101, False, False),
        (20, 40, Bound.RANGE, 39, True, True),
    ],
)
def test_a_bound_allows_more_than_it_can_stand_for(low, high, bound, value, allowed, near):
    amount = SimpleNamespace(low=low, high=high, bound=bound, value=low)
    assert (allows(amount, value), is_near_enough(amount, value)) == (allowed, near)
