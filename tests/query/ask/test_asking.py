import json

import pytest
from click.testing import CliRunner
from records import reports

import hitherto
from hitherto.cli import main
from hitherto.meaning import careful

TEXTS = (
    "At least two people were killed when the Harle dam burst on Tuesday, police said. "
    "The sluice gates were jammed, the Orle Observer reported. The cause of the burst is not yet known.",
    "Five people were killed when the Harle dam burst, police said. Police arrested Tomas Verrin on Tuesday. "
    "The dam belongs to Norvane Water, which bought it in 2019. "
    "Repairs could cost £40 million, the mayor said.",
    "The sluice gates were jammed, engineer Ida Roe said. Police said Tomas Verrin is no longer a suspect.",
)


@pytest.fixture(scope="module")
def story():
    return hitherto.read(reports(*TEXTS))


def gist(answers):
    return [(each.standing, each.words) for each in answers]


@pytest.mark.parametrize(
    "question", ["How many people died?", "what is the death toll", "HOW MANY DEAD SO FAR"]
)
def test_a_toll_comes_with_its_history(story, question):
    now, before = story.ask(question)
    assert gist([now, before]) == [("stands", "Five"), ("earlier", "two")]
    assert (now.source, now.outlet, now.time) == ("police", "Outlet 9", "2031-03-04T09:00:00+00:00")


def test_an_answer_is_found_in_other_words_and_points_at_its_own(story):
    first = story.ask("Who owns the reservoir?")[0]
    record = story.to_dict()
    document = next(each for each in record["documents"] if each["id"] == first.document)
    assert first.words == document["text"][first.start : first.end] == "Norvane Water"
    assert first.to_dict()["statement"] in {each["id"] for each in record["statements"]}


def test_the_hedge_and_the_source_travel_with_the_answer(story):
    first = story.ask("What will it cost to fix?")[0]
    assert (first.words, first.hedge, first.source) == ("£40 million", "could", "the mayor")


@pytest.mark.parametrize("question", ["Why did the dam burst?", "What caused it?", "Why did it collapse?"])
def test_what_is_not_known_is_said_to_be(story, question):
    first = story.ask(question)[0]
    assert first.standing == "not known" and "not yet known" in first.sentence


def test_where_no_report_answers_there_is_no_answer(story):
    assert story.ask("How many people were killed?")
    assert story.ask("Which football team does the mayor support?") == []


@pytest.mark.parametrize("question", ["Is Tomas Verrin a suspect?", "Has Verrin been arrested?"])
def test_a_person_who_was_cleared_is_not_shown_as_accused(story, question):
    now, before = story.ask(question)
    assert (now.standing, before.standing) == ("stands", "earlier") and "no longer" in now.words
    assert "no longer" in story.ask("Who is the suspect?")[0].words


def test_who_said_it_first(story):
    first, later = story.ask("Who first said that the sluice gates were jammed?")
    assert [(each.standing, each.outlet) for each in (first, later)] == [
        ("first", "Outlet 8"),
        ("later", "Outlet 10"),
    ]
    assert "Orle Observer" in first.source


def test_there_is_no_hindsight(story):
    early = story.as_of("2031-03-04T08:30Z")
    assert gist(early.ask("How many died?")) == gist(story.ask("How many died as of 8:30 am?"))
    assert gist(early.ask("How many died?")) == [("stands", "two")]
    assert early.ask("Who owns the dam?") == []
    known = story.ask("What did we know at 8:30 a.m.?")
    assert known and {each.outlet for each in known} == {"Outlet 8"}


def test_what_an_editor_rejected_answers_nothing(tmp_path):
    file = hitherto.StoryFile(tmp_path / "dam.hitherto", quick=True)
    file.add(reports(*TEXTS))
    assert "Norvane" in file.read().ask("Who bought the dam?")[0].sentence
    file.decide("reject", file.read().search("Norvane")[0])
    assert not any("Norvane" in each.sentence for each in file.read().ask("Who bought the dam?"))


def test_the_ledgers_answers_and_the_quick_reading_need_no_model(story, monkeypatch):
    monkeypatch.setattr(careful, "load", None)
    assert story.ask("How many were killed?")
    assert hitherto.read(reports(*TEXTS), quick=True).ask("When was Verrin arrested?")


@pytest.mark.parametrize(("question", "cause"), [(" ? ", "no words"), ("why " * 200, "over the limit")])
def test_a_question_that_cannot_be_used(story, question, cause):
    with pytest.raises(hitherto.HithertoError, match=cause):
        story.ask(question)


def test_the_command_marks_the_words_and_says_when_there_are_none(tmp_path):
    path = tmp_path / "dam.jsonl"
    path.write_text("".join(json.dumps(each) + "\n" for each in reports(*TEXTS)))

    def asked(question, *options):
        return CliRunner().invoke(main, ["ask", question, str(path), "--quick", *options]).stdout

    assert "stands   «Five» people" in asked("How many died?")
    assert json.loads(asked("How many died?", "--format", "json"))["answers"][1]["words"] == "two"
    assert asked("Who won the cup?").startswith("No report")
