"""Allegations, denials, conditions and states that have ended."""

from functools import cache

import pytest
from records import reports

import hitherto
from hitherto.meaning.careful import CarefulMeaning
from hitherto.views.terminal.check import findings

STORIES = {
    "bribe": (
        "A former clerk, Nell Ostrow, said that Mayor Edvin Sarre took a bribe from a paving firm. "
        "Sarre denied taking a bribe. The town hall was built in 1911. "
        'Councillor Rhea Dunmore called the affair "a carnival of greed".',
        "Police charged Edvin Sarre with fraud on Tuesday. Sarre has pleaded not guilty. "
        "Treasurer Colm Yarrow said the accounts would be published.",
    ),
    "arson": (
        "Police arrested Tomas Brell on suspicion of arson. The mill road is closed to traffic.",
        "Police said Tomas Brell is no longer a suspect. The mill road has reopened to traffic.",
    ),
}


@cache
def story(name):
    return hitherto.read(reports(*STORIES[name]))


@pytest.mark.parametrize(
    ("name", "draft", "verdict"),
    [
        ("bribe", "Sarre took a bribe from a paving firm.", "overstated"),
        ("bribe", "Colm Yarrow called the affair a carnival of greed.", "misattributed"),
        ("bribe", "Colm Yarrow said that the library would get a new roof.", "unsupported"),
        ("bribe", "The town hall was built in 1911.", "supported"),
        ("arson", "The mill road is closed to traffic.", "stale"),
    ],
)
def test_only_what_stands_passes_and_only_a_conflict_alarms(name, draft, verdict):
    assert [each.verdict for each in story(name).check(draft)] == [verdict]


@pytest.mark.parametrize(
    ("accusation", "shown", "answer"),
    [
        ("Nell Ostrow said that Sarre took a bribe from a paving firm.", "denied taking", "He denies it."),
        ("Police charged Edvin Sarre with fraud.", "not guilty", "Sarre has pleaded not guilty."),
    ],
)
def test_a_denial_that_a_draft_leaves_out_is_shown(accusation, shown, answer):
    (alone,) = story("bribe").check(accusation)
    assert "leaves out a denial" in alone.message
    assert shown in alone.message
    whole = story("bribe").check(f"{accusation} The town hall was built in 1911.\n\n{answer}")
    assert whole[0].verdict == "supported"
    assert not any("leaves out" in each.message for each in whole)


def test_a_denial_that_is_left_out_heads_what_is_borne_out_and_is_printed():
    draft = "The town hall was built in 1911. Police charged Edvin Sarre with fraud."
    report = story("bribe").check_report(draft)
    first, second = report.borne_out
    assert "leaves out a denial" in first.reason
    assert "1911" in second.text
    printed = "\n".join(map(str, findings("draft.txt", report._report, 100, everything=False)))
    assert "draft.txt:1:34: supported: the draft leaves out a denial" in printed
    assert "pleaded not guilty" in printed


def test_an_arrest_may_be_told_only_with_its_clearing():
    arrest = "Police arrested Tomas Brell on suspicion of arson."
    (alone,) = story("arson").check(arrest)
    assert alone.verdict == "contradicted"
    assert "leaves out" in alone.message
    assert "no longer a suspect" in alone.message
    whole = story("arson").check(f"{arrest} Brell is no longer a suspect.")
    assert [each.verdict for each in whole] == ["supported", "supported"]


def quickly(draft, *texts):
    return [each.verdict for each in hitherto.read(reports(*texts), quick=True).check(draft)]


@pytest.mark.parametrize(
    "condition",
    [
        "unless the wind rises",
        "if the inspectors agree",
        "provided that the hull is sound",
        "pending a safety review",
        "as long as the river falls",
        "subject to a vote",
    ],
)
def test_a_dropped_condition_is_overstated(condition):
    report = f"The ferry will sail on Friday {condition}, the operator said."
    assert quickly("The ferry will sail on Friday, the operator said.", report) == ["overstated"]
    assert quickly(report, report) == ["supported"]


@pytest.mark.parametrize(
    ("draft", "texts"),
    [
        ("The pilot was suspended.", ["The pilot was suspended pending an inquiry."]),
        ("The ferry will sail on Friday.", ["The ferry will sail on Friday even if it snows."]),
        (
            "The ferry will sail on Friday.",
            ["The ferry will sail on Friday if the inspectors agree.", "The ferry will sail on Friday."],
        ),
    ],
)
def test_what_is_no_condition_or_no_longer_one_need_not_be_kept(draft, texts):
    assert quickly(draft, *texts) == ["supported"]


@pytest.mark.parametrize(
    "draft",
    [
        "The town hall was built in 1911.",
        "Astronomers in the southern desert have photographed a faint green comet that will not come "
        "back past the sun for another several thousand years.",
    ],
)
def test_verbatim_or_unrelated_words_need_no_entailment(draft, monkeypatch):
    told = hitherto.read(reports("The town hall was built in 1911."))
    monkeypatch.delattr(CarefulMeaning, "entailment")
    assert [each.verdict for each in told.check(draft)] in (["supported"], ["unsupported"])
