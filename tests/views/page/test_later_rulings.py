"""A later ruling may take away what an earlier stop of the page has shown."""

import json
import re
from dataclasses import replace

from views.record_builder import RecordBuilder, at

from hitherto.judges.tellings import FittedTellingJudge
from hitherto.model.scene import Scene
from hitherto.model.terms import ChangeKind
from hitherto.views.page import page


def rows_by_stop(html, slot):
    reel = json.loads(re.search(r'<script type="application/json">(.*?)</script>', html)[1])
    runs = sorted(reel["slots"][slot], key=lambda run: run[1])
    return [
        [reel["rows"][row][0] for row, _, start, end in runs if start <= stop < end]
        for stop in range(len(reel["stops"]))
    ]


def test_a_figure_leaves_its_series_and_an_older_one_joins_it():
    built = RecordBuilder()
    missed, first, wrong = (built.count(value, at(hour)) for hour, value in enumerate((3, 40, 9), 8))
    built.series(first, wrong)
    fall = built.change(ChangeKind.REVISION, first, wrong)
    before = replace(built.record, as_of=at(10))
    ids = (missed.id, first.id)
    series = replace(before.series["q0"], figures=ids, path=ids, current=first.id)
    after = replace(before, as_of=at(11), series={"q0": series}, changes={})
    html = page(
        [
            Scene(before, before, frozenset(before.figures), dict.fromkeys(before.updates, ())),
            Scene(after, RecordBuilder().record, frozenset({"q0", fall.id}), {}),
        ],
        FittedTellingJudge(),
    )

    def items(slot):
        return [re.findall(r'data-item="([fx]\w+)"', "".join(rows)) for rows in rows_by_stop(html, slot)]

    assert items("s0-table") == [[first.id, wrong.id], list(ids)]
    # The step that no change tells is listed by its figure.
    assert items("changes") == [[fall.id], [first.id]]
    assert (items("u0"), items("u2")) == ([[], [missed.id]], [[wrong.id], []])
    points, steps = rows_by_stop(html, "s0-points"), rows_by_stop(html, "s0-steps")
    assert ["revised down" in "".join(each) for each in points] == [True, False]
    assert [len(each) for each in (*points, *steps)] == [2, 2, 1, 1]
    assert steps[0] != steps[1]
