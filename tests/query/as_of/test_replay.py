from dataclasses import replace
from pathlib import Path

import pytest

import hitherto
from hitherto.query.as_of.replay import replay
from hitherto.query.as_of.snapshot import snapshot

FERRY = Path(__file__).parents[3] / "examples" / "ferry"
SURNAME_FIRST = [
    {"text": "Four people died in the mill fire, Orrin said.", "published": "2031-03-04T06:00Z"},
    {"text": "Fire chief Delia Orrin said six people had died.", "published": "2031-03-04T07:00Z"},
    {"text": "The mill was built of timber."},
]


@pytest.mark.parametrize("reports", [[FERRY], SURNAME_FIRST, SURNAME_FIRST[2:]])
def test_each_scene_is_the_snapshot_of_its_moment(reports):
    whole = hitherto.read(reports)._story.built
    moments = []
    for scene in replay(whole.ledger, whole.documents):
        expected = snapshot(whole.ledger, whole.documents, scene.record.as_of)
        times = {each: expected.times[each] for each in expected.brief.times}
        assert scene.record == replace(
            expected, documents=scene.record.documents, attributions={}, times=times
        )
        assert list(scene.record.series) == list(expected.series)
        moments.append(scene.record.as_of)
    assert moments[-1] is None
    assert {each.end for each in moments[:-1]} == {u.time.end for u in whole.ledger.updates if u.time}
