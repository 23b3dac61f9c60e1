import pytest

from hitherto.model.terms import Certainty
from hitherto.views.wording.doubts import doubted


@pytest.mark.parametrize(
    ("certainty", "cue", "worded"),
    [
        (Certainty.EXPECTED, "to", "12 (expected)"),
        (Certainty.EXPECTED, "If", "12 (on a condition)"),
        (Certainty.HEDGED, "allegedly", "12 (alleged)"),
        (Certainty.HEDGED, "may have", "possibly 12"),
        (Certainty.HEDGED, "unlikely", "12 (unlikely)"),
        (Certainty.HEDGED, None, "12 (not certain)"),
        (Certainty.DENIED, "denied claims", "12 (denied)"),
        (Certainty.UNCONFIRMED, "could not confirm", "12 (unconfirmed)"),
    ],
)
def test_a_doubt_keeps_its_kind(certainty, cue, worded):
    assert doubted("12", certainty, cue) == worded
