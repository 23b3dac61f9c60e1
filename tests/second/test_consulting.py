"""A second reader judges drafts and questions, and the code keeps its veto."""

import pytest
from footbridge import REPORTS, read, rightly, story_file
from mock_reader import mock_reader

from hitherto import HithertoError


@pytest.fixture(scope="module")
def mock():
    with mock_reader(rightly) as mock:
        yield mock


@pytest.fixture(scope="module")
def story(mock):
    return read(REPORTS, mock)


@pytest.fixture(autouse=True)
def passing_every_draft(mock, story):
    mock.reply = rightly


def verdicts(story, draft):
    return [each.verdict for each in story.check(draft)]


@pytest.mark.parametrize(
    "draft",
    [
        "The mayor came to look at the river.",
        "Five people died in the collapse, police said.",
        "The repairs will cost 40 million euros.",
        "The bridge dates from 1962.",
        "The mayor came to the river in March 2031.",
        "Odile Ferrant was arrested on Wednesday.",
        "“We will rebuild every span,” Tobias Wrenn said.",
    ],
)
def test_it_can_pass_a_right_draft(story, draft):
    (result,) = story.check(draft)
    assert result.verdict == "supported"
    assert result.evidence


@pytest.mark.parametrize(
    "draft",
    [
        "Nine people died in the collapse of the footbridge, police said.",
        "Three people died in the collapse of the footbridge, police said.",
        "Eleven people died in the collapse of the footbridge.",
        "Repairs will cost 70 million euros.",
        "Repairs will cost 250 euros.",
        "A ferry will carry 900 commuters an hour.",
        "A ferry will carry two commuters an hour.",
        "The bridge was built in 1926.",
        "“We will never rebuild this bridge,” Tobias Wrenn said.",
        "The council is expected to close the towpath.",
        "Police arrested Tobias Wrenn on Wednesday.",
    ],
)
def test_it_cannot_pass_a_wrong_toll_number_quotation_or_accusation(story, draft):
    assert set(verdicts(story, draft)) - {"supported"}


@pytest.mark.parametrize("kind", ["statement", "figure"])
def test_it_cannot_pass_or_offer_what_an_editor_rejected(mock, tmp_path, kind):
    file, draft = story_file(tmp_path, mock), "A ferry will carry 250 commuters an hour."
    file.add(REPORTS)
    assert verdicts(file.read(), draft) == ["supported"]
    file.decide("reject", file.read().search("commuters", kind=kind)[0], author="ed")
    before = len(mock.asked)

    assert "supported" not in verdicts(file.read(), draft)
    assert not any("250" in each.sentence for each in file.read().ask("What will carry the commuters?"))
    assert not any(each.all("250 commuters") for each in mock.asked[before:])


def test_it_cannot_pass_a_rejected_statement_on_another_sentence(mock, tmp_path):
    file, draft = story_file(tmp_path, mock), "Divers lifted the last girder from the river on Thursday."
    file.add(REPORTS)
    file.decide("reject", file.read().search("Divers")[0], author="ed")
    (verdict,) = verdicts(file.read(), draft)
    assert verdict != "supported"


@pytest.mark.parametrize("verdict", ["stale", "overstated", "contradicted", "misattributed", "unsupported"])
def test_its_objection_is_shown_in_the_reports_words(mock, story, verdict):
    mock.reply = lambda asked: asked.reply(verdict=verdict, sentences=[asked.n("visited")], why="Zorblax")
    (result,) = story.check("The mayor came to look at the river.")
    assert result.verdict == verdict
    assert "Tobias Wrenn, visited the river" in result.message
    assert "Zorblax" not in repr(result)


def test_a_pass_with_no_sentence_is_no_pass(mock, story):
    mock.reply = lambda asked: asked.reply(verdict="supported", sentences=[])
    assert verdicts(story, "The mayor came to look at the river.") == ["unsupported"]


def test_a_sentence_that_was_not_shown_is_an_error(mock, story):
    mock.reply = lambda asked: asked.reply(verdict="supported", sentences=[99], answers=[{"n": 99}])
    for put in (story.check, story.ask):
        with pytest.raises(HithertoError, match="was not shown"):
            put("The mayor came to look at the river")


@pytest.mark.parametrize(
    ("words", "shown"),
    [("tobias wrenn", "Tobias Wrenn"), ("Zorblax", "The mayor, Tobias Wrenn, visited the river.")],
)
def test_an_answer_has_only_a_reports_words(mock, story, words, shown):
    mock.reply = lambda asked: asked.reply(answers=[{"n": asked.n("visited"), "words": words}])
    assert [each.words for each in story.ask("Who came to the river?")] == [shown]


def test_it_may_decline_a_question(mock, story):
    mock.reply = lambda asked: asked.reply(answers=[])
    assert story.ask("Who visited the river?") == []
    assert mock.asked[-1].subject == "Who visited the river?"
