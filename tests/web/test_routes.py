import base64
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from desks import BLOG, FLOOD, desk_on
from records import reports, toll
from servers import serving

from hitherto.model.verdicts import Result, Verdict
from hitherto.views.desk.marking import pieces
from hitherto.web.desk import Desk
from hitherto.web.routes import DOWNLOADS, application


def upload(name, text):
    return {"name": name, "data": base64.b64encode(text.encode()).decode()}


def add(desk, **body):
    return desk.post("/api/reports", json=body).json()


def documents(desk):
    return desk.file.read().to_dict()["documents"]


def test_a_new_story_is_created_empty(desk):
    assert desk.file.verify() == []
    assert desk.get("/api/story").json()["html"] == ""
    assert desk.get("/api/review").json()["queue"] == []
    assert "has no reports" in desk.get("/api/export/page").json()["error"]


def test_text_is_never_a_path_or_address_nor_an_address_a_path(desk, tmp_path):
    (private := tmp_path / "private.txt").write_text(FLOOD)
    with serving({"/": [(200, {}, FLOOD.encode())]}) as site:
        add(desk, text=str(private))
        add(desk, text=site.url)
    for address in (str(private), private.as_uri()):
        assert "not a web address" in add(desk, address=address)["error"]
    assert site.requests == []
    assert not any("Harle" in each["text"] for each in documents(desk))


def test_two_uploads_of_one_name_are_two_reports(desk, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("copy.txt").write_text("This file only shares the name.")
    for text in (FLOOD, "The road to Kell was closed, the council said."):
        assert add(desk, files=[upload("copy.txt", text)])["added"]["reports"] == 1
    same_time = [upload("wire.txt", "The school is shut."), upload("wire.txt", "The ferry is running.")]
    assert add(desk, files=same_time)["added"]["reports"] == 2
    assert [each["version"] for each in documents(desk)] == [1] * 4


def test_a_preview_asks_for_what_is_open_and_stores_nothing(desk):
    preview = add(desk, text=BLOG, preview="if-needed")["preview"]
    assert (preview["needs"], preview["reports"][0]["total"]) == (["date", "tz"], 3)
    assert "“Date”" in str(add(desk, text=BLOG, date="2031-03-05", preview="only"))
    assert documents(desk) == []
    assert (
        add(desk, text=BLOG, date="2031-03-04", tz="Europe/Oslo", preview="if-needed")["added"]["updates"]
        == 3
    )
    assert desk.file.read().to_dict()["updates"][0]["time"]["iso"] == "2031-03-04T14:00:00+01:00"


def test_a_pasted_article_takes_its_date_and_outlet(desk):
    assert add(desk, text=FLOOD, date="2031-03-04", outlet="Kell Post")["added"]["notices"] == []
    (document,) = documents(desk)
    assert (document["published"], document["outlet"]) == ("2031-03-04", "Kell Post")


def test_a_blogs_date_is_not_an_articles_which_can_be_dated_later(desk):
    article = upload("flood.txt", FLOOD)
    add(desk, files=[upload("blog.txt", BLOG), article], date="2031-03-04")
    assert [each["published"] for each in documents(desk) if "Harle" in each["text"]] == [None]
    add(desk, files=[article], date="2031-03-06")
    assert [each["published"] for each in documents(desk) if "Harle" in each["text"]] == ["2031-03-06"]


def test_a_bad_file_is_named_and_the_others_go_on(desk):
    added = add(desk, files=[upload("empty.txt", ""), upload("flood.txt", FLOOD)])["added"]
    assert added["reports"] == 1 and added["notices"][0].startswith("empty.txt: skipped")
    assert add(desk, files=[upload("empty.txt", "")])["error"].startswith("empty.txt")


def test_a_private_address_needs_the_flag_and_is_fetched_once(desk, tmp_path):
    with serving({"/": [(200, {}, BLOG.encode())]}) as site:
        assert add(desk, address=site.url)["error"].endswith("Save the page and give the file.")
        assert site.requests == []
        with desk_on(tmp_path / "other.hitherto", allow_private=True) as trusting:
            assert "preview" in add(trusting, address=site.url, preview="if-needed")
            assert add(trusting, address=site.url, date="2031-03-04")["added"]["updates"] == 3
    assert len(site.requests) == 1


def test_decided_items_leave_the_queue_and_undo_brings_them_back(desk):
    desk.file.add(reports(FLOOD))
    before = desk.get("/api/review").json()["queue"]
    assert list(dict.fromkeys(each["concern"] for each in before)) == ["toll", "accusation", "brief"]
    assert before[0]["evidence"][0]["marked"] == "four"
    for card in before:
        assert desk.post("/api/decisions", json={"action": "accept", "items": [card["id"]]}).is_success
    assert {each["id"] for each in desk.get("/api/review").json()["queue"]}.isdisjoint(
        c["id"] for c in before
    )
    desk.post("/api/decisions", json={"action": "undo", "items": ["1"]})
    assert desk.get("/api/review").json()["queue"][0] == before[0]
    assert {each.author for each in desk.file.log()} == {"Edda"}


@pytest.mark.parametrize(
    "body",
    [
        {"action": "burn", "items": ["x"]},
        {"action": "undo", "items": ["x"]},
        {"action": "accept", "items": ["figure-gone"]},
        {"action": "withhold", "items": ["Ann Orr"], "values": {"author": "Someone else"}},
    ],
)
def test_a_bad_decision_is_refused(desk, body):
    assert (desk.post("/api/decisions", json=body).status_code, desk.file.log()) == (400, [])


def test_a_withheld_name_is_on_the_desk_but_in_no_download(desk):
    desk.file.add(reports(FLOOD))
    desk.post("/api/decisions", json={"action": "withhold", "items": ["Tomas Verrin"]})
    assert "Verrin" in desk.get("/api/story").json()["html"]
    for form in DOWNLOADS:
        answer = desk.get(f"/api/export/{form}")
        assert answer.headers["content-disposition"].startswith('attachment; filename="flood')
        assert "Verrin" not in answer.text and "dead" in answer.text.lower()


def test_overlapping_claims_are_cut_without_losing_a_character():
    results = [Result(2, 8, Verdict.SUPPORTED, ""), Result(4, 6, Verdict.STALE, "")]
    assert [tuple(each.values()) for each in pieces("🌊 abcdef.", results)] == [
        ("🌊 ", None, []),
        ("ab", 0, []),
        ("cd", 1, [1]),
        ("ef", 0, [0]),
        (".", None, []),
    ]


def test_every_route_is_documented():
    manual = (Path(__file__).parents[2] / "docs" / "desk.md").read_text(encoding="utf-8")
    paths = {route.path.replace("{format}", "FORMAT") for route in application(None, None).routes}
    assert set(re.findall(r"`(?:GET|POST) (/api/\S+)`", manual)) == {
        p for p in paths if p.startswith("/api/")
    }


def test_an_amended_figure_is_marked_as_the_editors_in_every_export(tmp_path):
    with desk_on(tmp_path / "flood.hitherto") as client:
        client.file.add(reports(FLOOD))
        client.file.decide("amend", toll(client.file.read().to_dict())["id"], value=77, author="Edda")
        for form in ("timelinejs", "markdown"):
            rows = [row for row in client.get(f"/api/export/{form}").text.splitlines() if "least 77" in row]
            assert rows and all("editor" in row for row in rows)


def test_the_story_can_be_read_while_a_slow_change_is_made(tmp_path, monkeypatch):
    began, may_end = threading.Event(), threading.Event()
    monkeypatch.setattr(Desk, "decide", lambda *_: (began.set(), may_end.wait(60), {})[-1])
    with desk_on(tmp_path / "flood.hitherto") as client, ThreadPoolExecutor(1) as pool:
        client.file.add(reports(FLOOD))
        slow = pool.submit(client.post, "/api/decisions", json={"action": "note"})
        began.wait(60)
        assert "Harle" in client.get("/api/story").json()["html"] and not slow.done()
        may_end.set()
