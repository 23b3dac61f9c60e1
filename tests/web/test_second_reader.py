"""The desk's routes for a second reader, against one on loopback."""

import json
import threading
import time

import pytest
from desks import FLOOD, desk_on
from mock_reader import Asked, mock_reader, valid_reply
from records import reports

from hitherto.model.second_reader import SecondReader
from hitherto.web.reader_settings import ReaderSettings

KEY = "sk-heron-4417"
DAYS = [
    {"text": FLOOD, "published": "2031-03-04T08:00Z"},
    {
        "text": "Six people died in the Harle flood, the nurse Ilse Marrow said.",
        "published": "2031-03-05T08:00Z",
    },
]


@pytest.fixture(scope="module")
def examined(tmp_path_factory):
    """One for all, so that it sits the exam once."""
    with pytest.MonkeyPatch.context() as patch:
        cache = tmp_path_factory.mktemp("exams")
        patch.setattr("hitherto.service.second_reading.user_cache_path", lambda _: cache)
        with mock_reader(key=KEY) as server:
            yield server


@pytest.fixture
def mock(examined):
    examined.asked.clear()
    examined.reply = lambda asked: None
    return examined


@pytest.fixture
def desk(tmp_path, mock):
    with desk_on(tmp_path / "flood.hitherto", settings=ReaderSettings(mock.reader)) as client:
        yield client


def state(desk):
    return desk.get("/desk-api/reader").json()


def settle(desk, **form):
    return desk.post("/desk-api/reader/settings", json=form, headers={"Origin": str(desk.base_url)})


def ended(desk):
    while (status := desk.get("/api/status").json()["reader"])["busy"]:
        time.sleep(0.02)
    return status["ended"]


def run(desk, job):
    assert desk.post(f"/desk-api/reader/{job}").status_code == 200
    return ended(desk)


def held_up(mock):
    """Keeps its replies back. Gives the event of its being asked, and the one that frees it."""
    asked, free = threading.Event(), threading.Event()
    mock.reply = lambda _: (asked.set(), free.wait(120), None)[-1]
    return asked, free


def test_opening_a_story_sends_nothing_and_the_cost_is_told_before_it_is_read(desk, mock):
    desk.file.add(DAYS)
    for route in ("/", "/api/story", "/api/review", "/api/export/page", "/desk-api/reader/sitting"):
        assert desk.get(route).status_code == 200
    before = state(desk)
    assert (mock.asked, before["cost"]["requests"], before["sittings"]) == ([], 2, [])
    assert "finished reading" in run(desk, "read")["words"]
    assert len(mock.asked) == 2 and sum(len(e.text) for e in mock.asked) / 4 <= before["cost"]["tokens"]
    after = state(desk)
    assert [each["title"] for each in after["sittings"]] == [f"Sitting {n}, by mock-model" for n in (1, 2)]
    assert not after["unread"] and "mock-model of every update" in after["reading"]
    desk.post("/desk-api/reader/discard")
    assert state(desk) == before


def test_a_report_is_read_once_it_has_the_date_that_was_given(desk, mock):
    desk.post("/api/reports", json={"text": FLOOD, "preview": "only"})
    assert mock.asked == []
    answer = desk.post("/api/reports", json={"text": FLOOD, "date": "2031-03-04"}).json()
    assert (answer["added"]["reports"], answer["reading"]["failed"]) == (1, False)
    assert "2031" in mock.asked[0].text.partition("\nNEW")[2]
    assert "language model, mock-model," in desk.get("/api/story").json()["html"]


def test_a_failure_keeps_the_reports_and_the_finished_sittings(desk, mock):
    desk.file.add(DAYS[0])
    mock.reply = lambda asked: (401, {}, KEY.encode()) if asked.all("Six people") else None
    answer = desk.post("/api/reports", json={"text": DAYS[1]["text"], "date": "2031-03-05"}).json()
    words = answer["reading"]["words"]
    assert (answer["added"]["reports"], answer["reading"]["failed"]) == (1, True)
    assert "refused the key" in words and "“Key”" in words and "“Read now”" in words and KEY not in words
    assert len(state(desk)["sittings"]) == 1 and ended(desk)["words"] == words
    mock.reply = lambda asked: None
    assert not run(desk, "read")["failed"]
    assert (len(state(desk)["sittings"]), len(mock.asked)) == (2, 3)


def test_the_editor_works_on_while_it_reads_and_a_name_is_masked_at_once(desk, mock):
    desk.file.add(DAYS)
    asked, free = held_up(mock)
    desk.post("/desk-api/reader/read")
    assert asked.wait(120)
    assert "2 requests" in desk.get("/api/status").json()["progress"]["task"]
    assert "Ilse Marrow" in desk.get("/api/story").json()["html"]
    assert desk.post("/api/decisions", json={"action": "withhold", "items": ["Ilse Marrow"]}).is_success
    free.set()
    assert not ended(desk)["failed"]
    assert len(mock.asked) == 2 and "Marrow" not in mock.asked[1].text
    assert "█████" in mock.asked[1].text


@pytest.mark.parametrize("halt", [lambda desk: desk.post("/desk-api/reader/stop"), settle])
def test_nothing_more_is_sent_once_it_is_stopped_or_no_longer_named(desk, mock, halt):
    desk.file.add(DAYS)
    asked, free = held_up(mock)
    desk.post("/desk-api/reader/read")
    assert asked.wait(120)
    halt(desk)
    free.set()
    assert "was stopped" in ended(desk)["words"]
    assert len(mock.asked) == len(state(desk)["sittings"]) == 1


def test_check_and_ask_use_it_unless_told_not_to(desk, mock):
    desk.file.add(DAYS)
    jobs = (("/api/check", "The dam at Harle gave way."), ("/desk-api/ask", "What happened to the bridge?"))
    for route, text in jobs:
        assert desk.post(route, json={"text": text, "second_reader": False}).json()["reader"] is None
    assert mock.asked == []
    for route, text in jobs:
        assert desk.post(route, json={"text": text}).json()["reader"] == str(mock.reader)
    assert [each.kind for each in mock.asked] == ["check", "question"]


def test_the_exam_is_set_and_a_model_that_fails_sees_no_report(desk, mock):
    assert "has passed" in run(desk, "exam")["words"]
    with mock_reader(passes_exam=False) as weak:
        settle(desk, address=weak.reader.url, model="weak")
        assert "failed the exam" in run(desk, "exam")["words"]
        reading = desk.post("/api/reports", json={"text": FLOOD}).json()["reading"]
        assert reading["failed"] and "“Set the exam”" in reading["words"]
        assert weak.asked and not any("Harle" in each.text for each in weak.asked)


def test_a_key_is_never_shown_or_stored_and_goes_only_to_its_own_address(tmp_path, mock):
    url = f"{mock.url.replace('//', '//edda:' + KEY + '@')}/v1?key={KEY}"
    settings = ReaderSettings(SecondReader(url, "mock-model", KEY))
    with desk_on(tmp_path / "flood.hitherto", settings=settings) as desk:
        assert not any(KEY in desk.get(each).text for each in ("/", "/api/status", "/desk-api/reader"))
        shown = state(desk)["settings"]
        assert (shown["address"], shown["has_key"]) == (mock.reader.url, True)
        assert KEY not in settle(desk, address=shown["address"], model="other").text
        assert settings.reader == SecondReader(url, "other", KEY)
        assert not settle(desk, address=f"{mock.url}/v2", model="other").json()["has_key"]
        assert settle(desk, address=mock.reader.url, model="mock-model", key=KEY).json()["has_key"]
        assert not desk.post("/api/reports", json={"text": FLOOD}).json()["reading"]["failed"]
        assert not settle(desk, address=mock.reader.url, model="mock-model", key="").json()["has_key"]
    stored = (tmp_path / "flood.hitherto").read_bytes()
    assert b"Harle dam" in stored and b"mock-model" in stored
    assert KEY.encode() not in stored and mock.reader.host.encode() not in stored


def test_only_the_desks_own_page_changes_the_settings_and_a_bad_form_changes_nothing(desk, mock):
    before, form = state(desk), {"address": f"{mock.url}/v2", "model": "other"}
    for headers in ({}, {"Origin": mock.url}):
        assert desk.post("/desk-api/reader/settings", json=form, headers=headers).status_code == 403
    for bad in ({"address": "no address"}, {"model": " "}, {"context": 100}, {"key": "sk-é"}):
        refusal = settle(desk, **form | bad)
        assert refusal.status_code == 400 and "sk-é" not in refusal.json()["error"]
    assert state(desk) == before


def test_the_stories_of_a_folder_share_the_settings(tmp_path, mock):
    with desk_on(tmp_path) as desk:
        one, other = (desk.post("/desk-api/stories", json={"name": e}).json()["address"] for e in "ab")
        form = {"address": mock.reader.url, "model": "shared"}
        desk.post(f"{one}desk-api/reader/settings", json=form, headers={"Origin": str(desk.base_url)})
        assert desk.get(f"{other}desk-api/reader").json()["settings"]["model"] == "shared"


def test_sittings_are_carried_by_hand(tmp_path):
    def paste(reply, model="A chatbot"):
        return desk.post("/desk-api/reader/sitting", json={"reply": reply, "model": model})

    with desk_on(tmp_path / "flood.hitherto") as desk:
        assert (state(desk)["reading"], state(desk)["by_hand"]) == ("This story has no reports yet.", 0)
        assert "none is named" in desk.post("/desk-api/reader/read").json()["error"]
        assert "no reports" in desk.get("/desk-api/reader/sitting").json()["error"]
        streets = [
            f"Crews pumped the water out of a cellar in street {n} of the old town." for n in range(90)
        ]
        desk.file.add(reports(FLOOD, " ".join(streets)))
        assert state(desk)["by_hand"] == 1
        settle(desk, context=4096)
        remaining, text = state(desk)["by_hand"], desk.get("/desk-api/reader/sitting").json()["text"]
        reply = Asked(text).reply(lead={"told": [1]}, lines=[{"told": [9999]}])
        assert "no usable name" in paste(reply, " ").json()["error"]
        assert "no whole JSON" in paste("I cannot help with that.").json()["error"]
        taken = paste(f"Here it is:\n```json\n{reply}\n```").json()
        assert (taken["kept"]["dropped"], taken["remaining"]) == (1, remaining - 1) and remaining > 1
        assert "not shown" in taken["kept"]["reasons"][0]
        assert "another request" in paste(reply).json()["error"]
        while taken["remaining"]:
            taken = paste(valid_reply(desk.get("/desk-api/reader/sitting").json()["text"])).json()
        assert "A chatbot of every update" in state(desk)["reading"]
        assert "“Second reader” has why" in json.dumps(
            desk.get("/api/story").json()["notices"], ensure_ascii=False
        )
