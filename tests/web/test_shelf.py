from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from desks import FLOOD, desk_on

from hitherto.model.errors import HithertoError
from hitherto.web.shelf import Shelf


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path, "Edda", quick=True)


def test_any_name_is_kept_and_no_two_share_a_file(shelf):
    files = {
        "बाढ़ की ख़बरें": "बाढ़-की-ख़बरें",
        "../Fire?": "Fire",
        "fire!": "fire-2",
        "???": "story",
        "NUL": "NUL-story",
        "洪" * 200: "洪" * 40,
    }
    for name in files:
        shelf.start(name)
    assert {each.name: each.file for each in shelf.listed()} == {n: f"{f}.hitherto" for n, f in files.items()}


@pytest.mark.parametrize(("name", "cause"), [(" \u200b", "empty"), ("x" * 201, "201"), ("FIRE", "another")])
def test_an_unusable_name_is_refused(shelf, name, cause):
    shelf.start("Fire")
    shelf.start("Flood")
    with pytest.raises(HithertoError, match=cause):
        shelf.start(name)
    with pytest.raises(HithertoError, match=cause):
        shelf.rename("Flood.hitherto", name)
    assert sorted(each.name for each in shelf.listed()) == ["Fire", "Flood"]


def test_a_damaged_story_is_listed_and_deleted_and_no_other_file_is(shelf, tmp_path):
    shelf.start("Fire")
    path = tmp_path / "Fire.hitherto"
    path.write_bytes(path.read_bytes()[:200])
    (tmp_path / "notes.txt").write_text("Ring the mayor.")
    assert [each.name for each in shelf.listed()] == ["Fire.hitherto"]
    assert "not known" in shelf.holdings(path.name)
    (tmp_path / "Fire.hitherto-journal").touch()
    shelf.delete(path.name)
    with pytest.raises(HithertoError, match="not in the folder"):
        shelf.delete("notes.txt")
    assert [each.name for each in tmp_path.iterdir()] == ["notes.txt"]


def test_work_under_way_does_not_bring_a_deleted_story_back(tmp_path, monkeypatch):
    started, closed = Event(), Event()

    def receive(desk, *_):
        started.set()
        closed.wait(30)
        desk.file.add({"text": FLOOD})
        return {}

    monkeypatch.setattr("hitherto.web.desk.Desk.receive", receive)
    monkeypatch.setattr("hitherto.web.desk.Desk.close", lambda _: closed.set())
    with desk_on(tmp_path) as desk, ThreadPoolExecutor(1) as other_tab:
        address = desk.post("/desk-api/stories", json={"name": "Flood"}).json()["address"]
        adding = other_tab.submit(desk.post, f"{address}api/reports", json={"text": FLOOD})
        assert started.wait(30)
        assert desk.delete("/desk-api/stories/Flood.hitherto").status_code == 200
        adding.result()
        assert list(tmp_path.iterdir()) == []
        assert desk.post("/desk-api/stories", json={"name": "Flood"}).json()["address"] != address
        assert "has been deleted" in desk.get(f"{address}api/status").json()["error"]
