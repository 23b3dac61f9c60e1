"""The page of a story on which a second reader has sat, and then changed its mind about earlier reports."""

import html
import re

import pytest
from mock_reader import Asked
from views.page.test_later_rulings import rows_by_stop

from hitherto.service.relaying import Relay
from hitherto.service.story_file import StoryFileService
from hitherto.views.wording.histories import why_tolls_stand

FIRST = (
    "Landslip buries Tarn road\n\nA landslip buried the Tarn road on Tuesday, police said. "
    "The hillside claimed seven, the coroner said. The village of Ambrel is cut off, the council said. "
    "The slip moved 4,000 tonnes of rock, engineers said. The school has shut its doors, the mayor said."
)
SECOND = (
    "Relief reaches Ambrel\n\nLorries drove into Ambrel on Wednesday, the council said. "
    "Pupils are being kept at home, a teacher said."
)
THIRD = "Engineers will survey the Tarn hillside on Friday, the council said."


def first_reply(asked):
    lines = map(asked.fact, ("cut off", "shut its doors", "claimed seven", "4,000"))
    return asked.reply(lead=asked.fact("landslip buried"), lines=list(lines))


def second_reply(asked):
    return asked.reply(
        lead=asked.fact("landslip buried"),
        latest=asked.fact("Lorries"),
        lines=[asked.fact("shut its doors", "kept at home")],
        others=[asked.fact("cut off", status="overtaken", by="Lorries")],
        tolls=[asked.toll("claimed seven", "dead", 7)],
        figures=[{"name": "tonnes of rock", "values": [{"n": asked.n("4,000"), "value": 4000}]}],
    )


def sat_on(path):
    file = StoryFileService(path, quick=True)
    for day, (text, reply) in enumerate(((FIRST, first_reply), (SECOND, second_reply)), 4):
        relay = Relay(file.add({"text": text, "published": f"2031-03-0{day}T08:00Z"}).story)
        sitting = relay.sitting(reply(Asked(relay.text)), "<b>heron</b>")
        assert sitting.dropped == ()
        file.add_sittings([sitting])
    return file.add({"text": THIRD, "published": "2031-03-06T08:00Z"}).story


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    return sat_on(tmp_path_factory.mktemp("page") / "slip.hitherto")


@pytest.fixture(scope="module")
def shown(story):
    """Gives a slot's words at each stop, without the excerpts."""
    page = story.page()

    def words(rows):
        bare = re.sub("<[^>]+>", " ", re.sub("(?s)<figure.*?</figure>", "", " ".join(rows)))
        return html.unescape(" ".join(bare.split()))

    return lambda slot: list(map(words, rows_by_stop(page, slot)))


def test_each_stop_says_which_reading_it_has(shown):
    *read, unread = shown("reading")
    assert len(read) == 2 and all("model, <b>heron</b>, helped" in each for each in read)
    assert "It has yet to read 1 update." in unread


def test_claims_are_merged_and_overtaken_only_from_the_later_sitting(shown):
    known = shown("What else we know")
    assert ["2 newsrooms" in each for each in known] == [False, True, True]
    assert ["cut off" in each for each in known] == [True, False, False]
    assert ["cut off (now out of date)" in each for each in shown("u0")] == [False, True, True]


def test_a_toll_and_a_key_figure_appear_only_from_the_sitting_that_found_them(shown):
    for slot, words in (
        ("tolls", "Dead 7"),
        ("tolls", "4,000 tonnes of rock"),
        ("u0", "7 dead"),
        ("s0-table", "7 first given, current"),
    ):
        assert [words in each for each in shown(slot)] == [False, True, True]


def test_the_second_reader_is_credited_with_the_toll(story):
    [(_, why)] = why_tolls_stand(story.record)
    assert why.startswith("it stands: the second reader")
