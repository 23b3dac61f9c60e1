"""What is sent to a second reader, when, and how often."""

import json
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner
from footbridge import (
    REPORTS,
    THURSDAY,
    TUESDAY,
    WEDNESDAY,
    all_output,
    all_stored,
    known,
    read,
    report,
    rightly,
    sittings_in,
    story_file,
)
from mock_reader import mock_reader, simple_reply
from records import toll

import hitherto
from hitherto.cli import main
from hitherto.service.relaying import Relay
from hitherto.service.story_file import StoryFileService


@pytest.fixture
def mock():
    with mock_reader() as mock:
        yield mock


def new_in(requests):
    """The unread sentences of each."""
    return [[each.sentences[number] for number in each.new] for each in requests]


def test_half_a_name_for_a_reader_or_a_refusal_of_it_sends_nothing(mock, monkeypatch, tmp_path):
    monkeypatch.setenv("HITHERTO_READER_URL", mock.reader.url)
    with pytest.raises(hitherto.HithertoError, match="an address but no model"):
        hitherto.read(REPORTS, quick=True)
    monkeypatch.setenv("HITHERTO_READER_MODEL", "mock-model")
    hitherto.read(REPORTS, quick=True, reader=False).check("The mayor came to the river.")
    hitherto.StoryFile(tmp_path / "bridge.hitherto", quick=True, reader=False).add(REPORTS)
    assert mock.requests == []

    assert hitherto.read(REPORTS, quick=True).to_dict()["reading"] == "second"


@pytest.mark.parametrize(
    "command", [["brief", "--as-of", "2031-03-05T12:00"], ["ask", "What did we know at 2031-03-05T12:00?"]]
)
def test_nothing_later_than_the_moment_is_sent(mock, tmp_path, command):
    file = story_file(tmp_path)
    file.add([*REPORTS, report(5, "Engineers found rust in the cables.", hour=18)])
    result = CliRunner().invoke(main, [*command, str(file.path), "--quick"], env=mock.environment)
    sent = str([each.sentences for each in mock.asked])
    assert "second reading by" in result.stdout and "Five people died" in sent
    assert "rust" not in sent and "girder" not in sent


def test_a_late_report_does_not_bring_later_ones_into_an_earlier_view(mock, tmp_path):
    story_file(tmp_path, mock).add([TUESDAY, THURSDAY])
    (file := story_file(tmp_path)).add([WEDNESDAY])
    before, command = len(mock.requests), ["brief", str(file.path), "--quick", "--as-of", "2031-03-05"]
    assert "Dead" in CliRunner().invoke(main, command, env=mock.environment).stdout
    assert len(mock.requests) == before > 0


def test_a_story_file_causes_no_request(mock, tmp_path):
    story_file(tmp_path, mock).add([TUESDAY, WEDNESDAY])
    assert mock.reader.host.encode() not in all_stored(tmp_path)
    file, before = story_file(tmp_path), len(mock.requests)
    for name, value in mock.environment.items():
        for key in (name, name.lower().removeprefix("hitherto_")):
            StoryFileService(file.path).set_setting(key, value)

    file.add(THURSDAY)
    for story in (file.read(), hitherto.read(file.path, quick=True)):
        story.check("The mayor came to the river.")
        story.ask("Who visited the river?")
        assert story.to_dict()["second_reader"]["unread"] == 1
    assert file.verify() == []
    assert len(mock.requests) == before


def test_the_host_and_the_cost_are_shown_before_a_report_is_sent(mock):
    said = []
    hitherto.read(
        REPORTS,
        quick=True,
        reader=mock.reader,
        progress=lambda task, *_: said.append((task, len(mock.asked))),
    )
    (task,) = (task for task, sent in said if not sent and "tokens" in task)
    assert mock.reader.host in task
    assert "3 requests" in task


def test_a_withheld_name_is_in_no_request(mock, tmp_path):
    named = [
        WEDNESDAY | {"title": "Ferrant is held over bridge", "outlet": "Friends of Odile Ferrant"},
        report(6, "Ms Ferrant’s lawyer said that ODILE FERRANT had inspected the bridge in May."),
    ]
    file = story_file(tmp_path)
    file.add([TUESDAY, *named])
    file.decide("withhold", "Odile Ferrant", author="ed")
    pasted = Relay(StoryFileService(file.path, quick=True).read().unmasked).text

    file = story_file(tmp_path, mock)
    file.add(report(7, "Ferrant was released on bail."))
    for withhold in (True, False):
        file.read().check("Odile Ferrant had looked at the bridge in May.", withhold=withhold)
        file.read().ask("What did the lawyer of Odile Ferrant say?", withhold=withhold)

    assert [each.kind for each in mock.asked] == ["sitting"] * 4 + ["check", "question"] * 2
    assert "Police arrested" in mock.asked[1].text
    for text in (pasted, *(each.text for each in mock.asked)):
        assert "ferrant" not in text.lower()
        assert "odile" not in text.lower()


def test_a_name_that_is_withheld_later_leaves_the_account(mock, tmp_path):
    mock.reply, file = rightly, story_file(tmp_path, mock)
    file.add([TUESDAY, WEDNESDAY])
    file.decide("withhold", "Odile Ferrant", author="ed")
    file.add(THURSDAY)
    assert mock.asked[-1].all("Police arrested")
    assert "Ferrant" not in mock.asked[-1].text


def test_there_is_a_sitting_for_each_day(mock):
    mock.reply = rightly
    story = read([*REPORTS, report(4, "Crowds gathered on both banks.", hour=20)], mock)
    assert [each[0] for each in new_in(mock.asked)] == [each["title"] for each in REPORTS]
    assert new_in(mock.asked)[0][-1] == "Crowds gathered on both banks."
    for day, dead in (("2031-03-04", 3), ("2031-03-05", 5)):
        then = story.as_of(day).to_dict()
        assert (then["second_reader"]["unread"], toll(then)["low"]) == (0, dead)


def test_nothing_is_asked_twice_and_one_new_update_is_one_request(mock, tmp_path):
    story_file(tmp_path, mock).add(REPORTS)
    file = story_file(tmp_path, mock)
    file.add(REPORTS)
    file.decide("note", "Ring the council", author="ed")
    file.read()
    read(file.path, mock)
    assert (len(mock.asked), len(mock.examined)) == (3, 2)

    file.add(report(6, "The towpath will open in May.", hour=12))
    assert new_in(mock.asked[3:]) == [["The towpath will open in May."]]


def test_only_the_new_post_of_a_live_blog_is_sent(mock, tmp_path):
    blog, file = tmp_path / "blog.txt", story_file(tmp_path, mock)
    posts = "10:00 a.m. Divers are in the river.\n\n9:00 a.m. A footbridge has fallen, police said.\n"
    blog.write_text(posts)
    file.add(blog, date="2031-03-04")
    blog.write_text(f"11:00 a.m. A crane has reached the bank.\n\n{posts}")
    file.add(blog, date="2031-03-04")
    assert new_in(mock.asked[1:]) == [["A crane has reached the bank."]]


def test_a_late_report_joins_the_next_sitting(mock, tmp_path):
    file = story_file(tmp_path, mock)
    file.add([TUESDAY, WEDNESDAY])
    earlier, before = sittings_in(file), known(file.read().as_of("2031-03-05"))
    file.add([THURSDAY, report(4, "Crowds gathered on both banks.", hour=6)])

    (new,) = new_in(mock.asked[2:])
    assert {"Crowds gathered on both banks.", THURSDAY["title"]} <= set(new)
    assert sittings_in(file)[:2] == earlier
    then = file.read().as_of("2031-03-05")
    assert (then.to_dict()["second_reader"]["unread"], known(then)[0]) == (1, before[0])
    assert file.read().to_dict()["second_reader"]["unread"] == 0


def test_wire_copy_is_given_once(mock):
    copy = f"{TUESDAY['text']} Schools stayed shut."
    reports = [TUESDAY, report(4, copy, hour=9, outlet="Vale Post"), report(5, copy, outlet="Moor Star")]
    story = read(reports, mock)
    (new,) = new_in(mock.asked)
    assert len(new) == len(set(new)) == 6
    assert story.to_dict()["second_reader"]["unread"] == 0


def test_the_same_input_gives_the_same_requests(mock, tmp_path):
    mock.reply = rightly
    read(REPORTS, mock)
    read(REPORTS[::-1], mock)
    for each in REPORTS:
        story_file(tmp_path, mock).add(each)
    posts = mock.posts[len(mock.examined) :]
    assert posts == posts[:3] * 3


def test_a_story_file_replays_offline(tmp_path):
    with mock_reader(rightly) as mock:
        file = story_file(tmp_path, mock)
        file.add(REPORTS)
        first, in_memory = all_output(file.read()), read(REPORTS, mock)
    assert "second reading by mock-model" in first
    assert all_output(story_file(tmp_path).read()) == first

    with closing(sqlite3.connect(file.path)) as connection, connection:
        connection.execute("DELETE FROM checkpoint")
    refolded = story_file(tmp_path).read()
    assert all_output(refolded) == first
    assert refolded.brief() == in_memory.brief()


def test_rewriting_later_updates_changes_no_earlier_view(mock):
    def hindsight(asked):
        """Once it has seen the second day, it takes back all that it can of the first."""
        if not asked.all("drill"):
            return rightly(asked) if asked.kind == "sitting" and asked.all("Eleven") else None
        return asked.reply(
            lead=asked.fact("drill"),
            others=[asked.fact("killing three", status="refuted", by="drill")],
            elsewhere=[[asked.n("Eleven")] * 2],
            changes=[{"kind": "retraction", "before": asked.n("killing three"), "after": asked.n("drill")}],
        )

    def tuesday(*later):
        story = read([TUESDAY, *later], mock)
        before, then = len(mock.asked), story.as_of("2031-03-04")
        views = then.to_dict(), then.brief(), then.check("The bridge fell down."), then.ask("What collapsed?")
        return known(story)[0], (views, [each.text for each in mock.asked[before:]])

    mock.reply = hindsight
    lead, rewritten = tuesday(WEDNESDAY | {"text": "Police said that the collapse had been only a drill."})
    assert "drill" in lead
    assert rewritten == tuesday(WEDNESDAY, THURSDAY)[1] == tuesday()[1]


BOATS = [
    f"Boat {number} of the flotilla searched the reeds below the weir until the light failed, and its crew "
    f"brought {number + 7} planks of the deck ashore for the inspectors."
    for number in range(100, 260)
]
LONG = report(4, "\n\n".join(BOATS), hour=9)


def test_a_small_context_takes_more_sittings_and_none_overflows():
    with mock_reader(context=4096) as mock:
        story = read([*REPORTS, LONG], mock)
    assert len(mock.asked) > len(REPORTS) + 2
    assert [each for new in new_in(mock.asked) for each in new if "flotilla" in each] == BOATS
    for asked, posted in zip([*mock.examined, *mock.asked], mock.posts, strict=True):
        assert len(asked.text) / 4 + json.loads(posted)["max_tokens"] <= 4096
    assert story.to_dict()["second_reader"]["unread"] == 0


def test_a_reading_goes_on_from_the_middle_of_a_long_article(tmp_path):
    with mock_reader(lambda asked: "No." if len(mock.asked) == 3 else None, context=4096) as mock:
        file = story_file(tmp_path, mock)
        with pytest.raises(hitherto.HithertoError):
            file.add(LONG)
        assert len(sittings_in(file)) == 2
        assert file.read().to_dict()["second_reader"]["unread"] == 1

        mock.reply = simple_reply
        story_file(tmp_path, mock).add(LONG)
    failed = mock.asked.pop(2)
    assert mock.asked[2].text == failed.text
    assert [each for new in new_in(mock.asked) for each in new] == BOATS
    assert file.read().to_dict()["second_reader"]["unread"] == 0


def test_a_sentence_longer_than_a_sitting_does_not_overflow():
    names = ", ".join(f"pier {number}" for number in range(1800))
    with mock_reader(context=4096) as mock:
        read([TUESDAY, report(4, f"Inspectors listed {names}.", hour=9)], mock)
    assert max(len(each.text) for each in mock.asked) / 4 < 4096
