import pytest
from click.testing import CliRunner
from records import by_id, people, reports, source_names, statement_with, toll, words

from hitherto import HithertoError, StoryFile
from hitherto.cli import main


@pytest.fixture
def story(tmp_path):
    def make(*texts):
        file = StoryFile(tmp_path / "mill.hitherto")
        file.add(reports(*texts))
        return file

    return make


def record(file):
    return file.read().to_dict()


def figure(file, written):
    found = record(file)
    return next(each for each in found["figures"] if words(found, each) == written)


def known(file):
    found = record(file)
    return " ".join(words(found, by_id(found, "statements")[each]) for each in found["brief"]["known"])


def test_a_rejected_figure_leaves_the_toll_survives_new_reports_and_can_be_undone(story):
    file = story("Four people died in the mill fire.", "Forty people died in the mill fire.")
    decision = file.decide("reject", figure(file, "Forty")["id"], author="Ida", reason="a typo")
    file.add([{"text": "Crews left the mill at noon.", "published": "2031-03-04T07:00Z"}])
    assert (toll(record(file))["low"], figure(file, "Forty")["review"]) == (4, "rejected")
    undone = file.undo(decision.number)
    assert toll(record(file))["low"] == 40
    file.undo(undone.number)
    assert toll(record(file))["low"] == 4
    assert [(each.action, each.reason) for each in file.log()] == [
        ("reject", "a typo"),
        ("undo", ""),
        ("undo", ""),
    ]


def test_a_figure_is_amended(story):
    file = story("Four people died in the mill fire.")
    file.decide("amend", figure(file, "Four")["id"], bound="at-least", value=5, source="the coroner")
    now = toll(record(file))
    assert (now["low"], now["high"], now["review"], source_names(now)) == (
        5,
        None,
        "amended",
        ["the coroner"],
    )


def test_a_missed_figure_and_statement_are_added(story):
    file = story("The mill fire was put out at noon. It took a brace of watchmen with it.")
    file.decide("add", "a [brace] of watchmen", value=2, measure="dead")
    file.decide("add", "It took a brace of watchmen with it")
    assert (toll(record(file))["low"], words(record(file), toll(record(file)))) == (2, "brace")
    assert "It took a brace" in known(file)


def test_a_rejected_statement_leaves_the_brief_and_accuses_nobody(story):
    file = story("Peter Quill was arrested over the mill fire. The fire destroyed the paper store.")
    file.decide("reject", statement_with(record(file), "Quill")["id"])
    assert "paper store" in known(file) and "Quill" not in known(file)
    assert not people(record(file))["Peter Quill"]["accused"]


def test_people_are_merged_and_split(story):
    file = story("Mayor Robert Hale said the mill was shut. Mayor Rory Hale said the road was open.")
    file.decide("merge", "Robert Hale", "Rory Hale")
    assert [(name, each["aliases"]) for name, each in people(record(file)).items()] == [
        ("Robert Hale", ["Rory Hale"])
    ]
    file.decide("split", "Rory Hale")
    assert set(people(record(file))) == {"Robert Hale", "Rory Hale"}


def test_series_are_split_chosen_and_merged(story):
    file = story("Four people died in the floods.", "Nine people died in the floods.")
    file.decide("split", figure(file, "Nine")["id"], group="upstream")
    apart = figure(file, "Nine")["series"]
    assert toll(record(file))["low"] == 4
    chosen = file.decide("headline", apart)
    assert toll(record(file))["low"] == 9
    file.undo(chosen.number)
    file.decide("merge", apart, figure(file, "Four")["series"])
    assert len(record(file)["series"]) == 1
    assert toll(record(file))["low"] == 9


@pytest.mark.parametrize(
    ("action", "review", "listed"), [("confirm", "accepted", True), ("dismiss", "rejected", False)]
)
def test_a_suggested_change_is_judged(story, action, review, listed):
    file = story("The council said the flood did not damage the dam.", "The flood damaged the dam.")
    file.decide(action, record(file)["changes"][0]["id"])
    found = record(file)
    assert [(each["suggested"], each["review"]) for each in found["changes"]] == [(False, review)]
    assert bool(found["brief"]["changed"]) is listed


def test_a_decision_whose_words_are_gone_is_reported(story):
    file = story("Four people died in the mill fire.", "The road is shut until noon.")
    file.decide("accept", figure(file, "Four")["id"])
    file.remove(figure(file, "Four")["document"])
    assert any("no longer fits" in notice for notice in file.read().notices)
    assert "(no longer fits)" in CliRunner().invoke(main, ["log", str(file.path)]).stdout


@pytest.mark.parametrize(
    ("arguments", "values", "said"),
    [
        (("reject", "figure-zzzz"), {}, "no such item"),
        (("add", "people"), {}, "stand in 2 places"),
        (("add", "Four"), {"value": "4"}, "needs a value and a measure"),
        (("add", "Four"), {"value": "many", "measure": "dead"}, "not a number"),
        (("merge", "series-dead"), {}, "two items"),
        (("polish", "series-dead"), {}, "no such decision"),
    ],
)
def test_a_decision_that_cannot_be_made_is_not_logged(story, arguments, values, said):
    file = story("Four people died and six people were hurt.")
    with pytest.raises(HithertoError, match=said):
        file.decide(*arguments, **values)
    assert file.log() == []


def test_the_commands_find_an_item_decide_on_it_and_mark_it(story):
    path = str(story("Police said the O'Brien mill may have been set alight. Four people died.").path)

    def run(*arguments):
        result = CliRunner().invoke(main, arguments)
        assert result.exit_code == 0, result.output
        return result.stdout

    assert "Nothing was found" in run("search", "o'brien", path, "--source", "coroner")
    assert "set alight" in run("search", "o'brien", path, "--source", "police", "--certainty", "hedged")
    figure_id = run("search", "died", path, "--kind", "figure").split()[0]
    run("decide", path, "accept", figure_id[:12], "--author", "Ida")
    assert "accepted by an editor" in run("brief", path)
    assert "Ida, " in run("log", path)
