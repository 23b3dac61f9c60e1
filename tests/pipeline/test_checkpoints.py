"""What a change costs, counted in the updates that are folded again."""

import sqlite3
from contextlib import closing

import pytest

from hitherto import StoryFile
from hitherto.model.zstd import zstd
from hitherto.pipeline import build, checkpoints


def report(hour, minute=0):
    return {
        "text": f"At least {hour + 20} people died in the fire, police said. Crew C{hour}x{minute} left.",
        "published": f"2031-03-04T{hour:02}:{minute:02}Z",
        "url": f"https://news.example/{hour}-{minute}",
    }


@pytest.fixture
def file(tmp_path, monkeypatch):
    """Of 20 updates, with checkpoints after the 14th and the 19th."""
    monkeypatch.setattr(checkpoints, "REACH", 5)
    monkeypatch.setattr(checkpoints, "_WELL_BEHIND", 2)
    file = StoryFile(tmp_path / "mill.hitherto")
    file.add([report(hour) for hour in range(20)])
    return file


@pytest.fixture
def folds(file, monkeypatch):
    """Does something, and counts the updates that it folded."""
    folded, fold_in = [], build.fold_in
    monkeypatch.setattr(build, "fold_in", lambda *given: folded.append(given[2]) or fold_in(*given))

    def count(action, *arguments, **options):
        folded.clear()
        action(*arguments, **options)
        return len(folded)

    return count


def figure(file, hour):
    return file.read().search(f"{hour + 20} people", kind="figure")[0]


@pytest.mark.parametrize(("hour", "cost"), [(19, 2), (15, 7), (3, 21)])
def test_a_report_is_folded_from_the_last_checkpoint_before_it(file, folds, hour, cost):
    assert folds(StoryFile(file.path).add, report(hour, 30)) == cost
    assert folds(StoryFile(file.path).read) <= 2
    assert file.verify() == []


def test_a_late_report_brings_the_older_checkpoint_forward(file, folds):
    for minute in range(1, 11):
        file.add(report(20, minute))
    assert folds(file.add, report(19, 30)) == 17
    assert folds(file.add, report(20, 7) | {"text": "Rain fell.", "url": None}) == 7


@pytest.mark.parametrize(("hour", "cost"), [(16, 6), (3, 20)])
def test_a_decision_and_its_undoing_are_folded_once(file, folds, hour, cost):
    assert folds(file.decide, "amend", figure(file, hour), value=7, author="Ida") == cost
    assert (folds(file.read), folds(StoryFile(file.path).read), file.verify()) == (0, 1, [])
    assert folds(file.undo, 1, author="Ida") == cost
    assert (folds(StoryFile(file.path).read), file.verify()) == (1, [])


@pytest.mark.parametrize("hour", [3, 16, 19])
def test_no_checkpoint_keeps_the_words_of_a_removed_report(file, folds, hour):
    file.decide("accept", file.read().search(f"C{hour}x0")[0], author="Ida")
    file.remove(report(hour)["url"])
    with closing(sqlite3.connect(file.path)) as connection:
        kept = [zstd.decompress(data) for (data,) in connection.execute("SELECT data FROM checkpoint")]
    assert b"c2x0" in kept[-1].lower()
    assert f"c{hour}x0".encode() not in b"".join([*kept, file.path.read_bytes()]).lower()
    assert folds(StoryFile(file.path).read) <= 1
    assert file.verify() == []


def test_withholding_a_name_needs_no_fold(file, folds):
    assert folds(file.decide, "withhold", "C3x0", author="Ida") <= 2
    story = StoryFile(file.path).read()
    assert ("C3x0" in story.export(), story.notices, file.verify()) == (False, (), [])


NAMED, ARRESTED = "Peter Varrow, 52, owns the mill.", "Police arrested Peter Varrow, 52, over the fire."


@pytest.mark.parametrize(
    ("is_open", "action", "values"), [(True, "reject", {}), (False, "amend", {"status": "cleared"})]
)
def test_a_verdict_on_a_person_and_its_undoing_need_no_fold(file, folds, is_open, action, values):
    file.add(report(1, 30) | {"text": ARRESTED})
    file = file if is_open else StoryFile(file.path)
    assert folds(file.decide, action, "Peter Varrow", author="Ida", **values) <= (0 if is_open else 2)
    assert (folds(StoryFile(file.path).read), file.read().notices, file.verify()) == (1, (), [])
    assert (folds(file.undo, 1, author="Ida"), file.verify()) == (0, [])


def test_a_decision_on_somebody_who_was_never_accused_needs_no_fold_and_still_fits(file, folds):
    file.add(report(1, 30) | {"text": NAMED})
    assert folds(file.decide, "reject", "Peter Varrow", author="Ida") == 0
    assert StoryFile(file.path).read().notices == ()
    StoryFile(file.path).add(report(21) | {"text": ARRESTED})
    story = StoryFile(file.path).read().to_dict()
    assert [each["accused"] for each in story["entities"] if each["name"] == "Peter Varrow"] == [False]
    assert file.verify() == []


def test_an_open_storys_record_follows_every_change_as_a_fresh_one_does(file):
    def add(hour, text):
        return lambda: file.add(report(hour, 30) | {"text": text})

    changes = [
        add(20, NAMED + " The cause of the fire is not yet known."),
        add(21, ARRESTED + " The death toll has risen to 50, and 12 people were injured."),
        lambda: file.decide("amend", "Peter Varrow", status="cleared", author="Ida"),
        lambda: file.undo(1, author="Ida"),
    ]
    records = [file.read().to_dict()]
    for change in changes:
        change()
        records.append(file.read().to_dict())
        assert records[-1] == StoryFile(file.path).read().to_dict() != records[-2]
