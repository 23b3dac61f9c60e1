"""The shipped weights fit their judges, and a judge's rules owe nothing to the names of its features."""

import json
from dataclasses import replace
from importlib.resources import files

import pytest
from records import reports

from hitherto.judges import endings, events
from hitherto.judges.clashes import judging
from hitherto.judges.figures import key_figures, scope, series, tolls
from hitherto.judges.figures.scope import ScopeJudge
from hitherto.judges.fitted import measured, one_for_each
from hitherto.model.questions import WhichScope
from hitherto.model.terms import Scope
from hitherto.pipeline.build import Builder
from hitherto.pipeline.extraction import Extraction
from hitherto.pipeline.stored import read_story

SLIDE = "A landslide in Quillford killed 15 people on Tuesday, police said."


def test_every_shipped_judge_loads_the_weights_of_its_own_file():
    loaded = {
        "event": events.shipped(),
        "toll": tolls.shipped(),
        **{f"key_{name}": each for name, each in vars(key_figures.shipped()).items()},
        **{f"series_{name}": each for name, each in series.shipped()._asdict().items()},
        "count_elsewhere": scope.shipped().elsewhere,
        "count_whole": scope.shipped().whole,
        "clash_side": judging.shipped().side,
        "clash_main": judging.shipped().main,
        "ending": endings.shipped(),
    }
    for name, model in loaded.items():
        stored = json.loads(files("hitherto.judges").joinpath("weights", f"{name}.json").read_bytes())
        assert (model.bias, model.weights) == (stored["bias"], stored["weights"])


def test_a_table_both_declares_its_features_and_works_them_out():
    table = {"it is long": lambda word: len(word) / 2, **one_for_each("it has {}", "az", set)}
    assert list(table) == ["it is long", "it has a", "it has z"]
    assert measured(table, "cat") == {"it is long": 1.5, "it has a": 1}


class Blindfolded(ScopeJudge):
    """Is shown no features at all."""

    def described(self, arrival, count):
        return {}


@pytest.mark.parametrize(
    ("later", "bias", "wanted"),
    [
        ("Police said 21 people died.", -9, Scope.PART),
        ("Police said 21 people died.", 9, Scope.TOTAL),
        ("The death toll could reach 21, police said.", 9, Scope.OTHER),
        ("Four more people died, police said.", 9, Scope.PART),
    ],
)
def test_a_counts_own_words_settle_its_scope_against_the_weights(later, bias, wanted):
    elsewhere, whole = scope.shipped()
    weights = scope.ScopeWeights(replace(elsewhere, bias=-9), replace(whole, bias=bias))
    first, second = ScopeJudge(events.EventJudge()), Blindfolded(events.EventJudge(), weights)
    seated = {WhichScope: lambda question: (second if question.arrival.step else first)(question)}
    with Extraction(1) as extraction:
        builder = Builder(extraction, None, quick=True, judges=seated)
        ledger = read_story(reports(SLIDE, later), None, None, None, builder).ledger
    assert [each.figure.scope for each in ledger.reported.values() if each.step == 1] == [wanted]
