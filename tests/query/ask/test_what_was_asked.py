"""An answer is to this question, about this event and this group, and from the reports that were asked."""

import datetime
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import hitherto
from hitherto.cli import main
from hitherto.pipeline.extraction import questions_here

TEXTS = {
    "Vale Herald": "A landslide at Corrow killed 11 people on Monday, police said. "
    "The landslide destroyed 40 homes, officials said. The coast road was closed.",
    "Écho du Port": "The landslide at Corrow killed 17 people, including three children, police said. "
    "Doctors said that 52 people were injured. The landslide destroyed 65 homes, officials said.",
    "Vale Post": "The landslide destroyed 65 homes, officials said. The school was not damaged. "
    "A landslide at Imber in 1994 destroyed 300 homes.",
}
REPORTS = [
    {"text": text, "outlet": outlet, "published": f"2031-03-0{day}T09:00Z"}
    for day, (outlet, text) in enumerate(TEXTS.items(), 3)
]


@pytest.fixture(scope="module")
def story():
    return hitherto.read(REPORTS, quick=True)


def gist(answers):
    return [(each.standing, each.words) for each in answers]


@pytest.mark.parametrize("group", ["goats", "firefighters", "of the dead were nurses"])
def test_the_whole_toll_is_not_a_groups(story, group):
    assert story.ask("How many people died?")
    assert story.ask(f"How many {group}{'' if ' ' in group else ' died'}?") == []


@pytest.mark.parametrize("question", ["How many children died?", "How many kids were killed?"])
def test_a_group_has_its_own_count(story, question):
    assert gist(story.ask(question))[0] == ("stands", "three")


def test_a_key_figure_is_the_briefs_and_no_other_events(story):
    assert gist(story.ask("How many houses were destroyed?")) == [("stands", "65"), ("earlier", "40")]


@pytest.mark.parametrize(
    "question",
    [
        "How many people were killed or hurt?",
        "How many died, and how many were injured?",
        "What are the death and injury tolls?",
    ],
)
def test_a_question_may_ask_two_things(story, question):
    standing = [each for each in story.ask(question) if each.standing == "stands"]
    assert [each.words for each in standing] == ["17", "52"]
    assert len({each.part for each in standing}) == 2


@pytest.mark.parametrize(
    ("question", "parts"),
    [
        ("When and where did it sink?", ["When did it sink?", "Where did it sink?"]),
        ("Who owns it? Was it insured?", ["Who owns it?", "Was it insured?"]),
        ("Who owns Marsh and Sons?", ["Who owns Marsh and Sons?"]),
    ],
)
def test_the_parts_of_a_question(question, parts):
    assert [each.text for each in questions_here(question)] == parts


def test_yes_or_no_says_which_way(story):
    assert story.ask("Was the coast road closed?")[0].points == "yes"
    assert story.ask("Was the school damaged?")[0].points == "no"
    assert "points" not in story.ask("How many died?")[0].to_dict()


def test_a_sentence_about_somebody_else_is_no_yes_or_no(story):
    assert story.search("coast road")
    assert story.ask("Has the bishop closed the coast road?") == []


def test_a_disputed_figure_does_not_stand():
    ferry = hitherto.read(Path(__file__).parents[3] / "examples" / "ferry")
    assert gist(ferry.ask("How many people were on board?"))[:2] == [("rival", "112"), ("rival", "126")]


def test_only_the_reports_asked_for_answer_but_all_say_what_stands(story):
    assert gist(story.ask("How many died?", outlet="herald")) == [("earlier", "11")]
    assert gist(story.ask("How many died?", start=datetime.date(2031, 3, 4))) == [("stands", "17")]
    assert story.ask("Was the school damaged?", end="2031-03-03") == []


def test_a_search_takes_days_and_an_outlet(story):
    first, second, third = story.search("destroyed officials")
    assert story.search("destroyed officials", outlet="echo du port") == [second]
    assert story.search("destroyed officials", start="2031-03-04") == [second, third]
    assert story.search("destroyed officials", start="2031-03-03", end="2031-03-03") == [first]


@pytest.mark.parametrize(
    ("limits", "message"),
    [
        ({"start": "March"}, "YYYY-MM-DD"),
        ({"start": "2031-03-05", "end": "2031-03-04"}, "Swap"),
        ({"outlet": "Bugle"}, "no report is from this outlet.*Vale Herald"),
        ({"outlet": "Vale"}, "several outlets.*Vale Post"),
    ],
)
def test_limits_that_cannot_be_meant(story, limits, message):
    for method in (story.ask, story.search):
        with pytest.raises(hitherto.HithertoError, match=f"(?s){message}"):
            method("homes", **limits)


def test_the_commands_take_limits_and_show_the_nearest_apart(tmp_path):
    path = tmp_path / "slide.jsonl"
    path.write_text("".join(json.dumps(each) + "\n" for each in REPORTS))

    def run(command, words, *options):
        return CliRunner().invoke(main, [command, words, str(path), "--quick", *options])

    none, near = run("ask", "How many goats died?").stdout.split("are not answers:")
    assert none.startswith("No report") and "nearest  The landslide at Corrow" in near
    assert "«11»" in run("ask", "How many died?", "--to", "2031-03-03").stdout
    assert "40 homes" not in run("search", "homes", "--outlet", "Post").stdout
    assert "--from 'soon'" in run("search", "homes", "--from", "soon").stderr


@pytest.mark.parametrize("question", ["How many acres have burned?", "How large is the fire?"])
def test_an_extent_is_the_storys_own(question):
    texts = (
        "The Tarn fire has burned 4,000 acres, officials said.",
        "The Tarn fire has now burned 9,000 acres, officials said.",
        "The Tarn fire has burned 9,000 acres, officials said. In 2009 a fire at Imber burned 70,000 acres.",
    )
    story = hitherto.read(
        [{**each, "text": text} for each, text in zip(REPORTS, texts, strict=True)], quick=True
    )
    assert gist(story.ask(question)) == [("stands", "9,000"), ("earlier", "4,000")]


def test_the_end_of_a_state_is_the_first_answer():
    texts = (
        "Tram drivers went on strike in Orlan on Monday. The Quay Street yard is closed.",
        "The Quay Street yard reopened on Thursday after pickets withdrew.",
    )
    story = hitherto.read([{**each, "text": text} for each, text in zip(REPORTS, texts, strict=False)])
    first, *_ = story.ask("Is the Quay Street yard closed?")
    assert (first.standing, first.points) == ("stands", "no")
