import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from records import by_id, people, statement_with, toll

from hitherto import HithertoError, StoryFile
from hitherto.store import captures

FIXTURES = Path(__file__).parents[1] / "fixtures"
URL = "https://gazette.example/weir"


def article(dead, url=URL):
    return {"url": url, "published": "2031-03-05T09:00Z", "text": f"{dead} people died in the mill fire."}


def copied(number, tmp_path):
    return StoryFile(shutil.copyfile(FIXTURES / f"format-{number}.hitherto", tmp_path / "old"), quick=True)


def sql(file, statement):
    with closing(sqlite3.connect(file.path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_format_1_is_read_where_it_cannot_be_written(tmp_path):
    file = copied(1, tmp_path)
    file.path.chmod(0o444)
    assert (len(file.read().to_dict()["documents"]), file.verify()) == (4, [])
    assert file.path.read_bytes() == (FIXTURES / "format-1.hitherto").read_bytes()


def test_adding_migrates_format_1_and_keeps_what_it_held(tmp_path):
    file = copied(1, tmp_path)
    held, log = sql(file, "SELECT id, draft, original FROM capture"), file.log()
    for hour, dead in enumerate((9, 7, 9), 10):
        file.add(article(dead), captured=f"2031-03-05T{hour}:00Z")
    assert sql(file, "PRAGMA user_version") == [(3,)]
    assert sql(file, "SELECT id, draft, original FROM capture ORDER BY id")[:-3] == held
    assert (toll(file.read().to_dict())["low"], file.log(), file.verify()) == (9, log, [])


def test_an_address_that_format_1_kept_with_its_tracker_is_found_again(tmp_path, monkeypatch):
    file = StoryFile(tmp_path / "old", quick=True)
    with monkeypatch.context() as old:
        for module in ("readers.reports", "readers.families"):
            old.setattr(f"hitherto.{module}.canonical", lambda address: address)
        file.add(article(9, f"{URL}?utm_source=feed"), captured="2031-03-05T10:00Z")
    for statement in ("DROP TABLE ruling", "DROP TABLE sitting", "PRAGMA user_version = 1"):
        sql(file, statement)
    added = file.add(article(7), captured="2031-03-05T11:00Z")
    assert (added.reports, added.versions) == (0, 1)
    assert sql(file, "SELECT DISTINCT lineage FROM capture") == [(f"url:{URL}",)]


def test_a_change_that_fails_takes_its_migration_back(tmp_path, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError

    file = copied(1, tmp_path)
    schema = sql(file, "SELECT * FROM sqlite_master")
    monkeypatch.setattr(captures, "insert", fail)
    with pytest.raises(HithertoError):
        file.add(article(9))
    assert (sql(file, "PRAGMA user_version"), sql(file, "SELECT * FROM sqlite_master")) == ([(1,)], schema)


def test_format_2_opens_and_can_be_extended(tmp_path):
    file = copied(2, tmp_path)
    story = file.read()
    assert [toll(story.as_of(f"2031-03-05T{hour}:30Z").to_dict())["low"] for hour in (10, 11, 12)] == [
        9,
        7,
        9,
    ]
    assert {each["author"] for each in story.to_dict()["documents"]} == {None, "Ida Roe"}
    assert ["withheld" in each for each in story.notices] == [True]
    assert (file.verify(), file.add(article(7), captured="2031-03-05T13:00Z").versions) == ([], 1)


@pytest.mark.parametrize("is_migrated", [False, True])
def test_every_decision_of_format_2_holds(tmp_path, is_migrated):
    file = copied("2-decisions", tmp_path)
    log = file.log()
    if is_migrated:
        file.decide("note", "Checked again", author="Ada Quill")
    story = file.read()
    record = story.to_dict()
    assert sql(file, "PRAGMA user_version") == [(2 + is_migrated,)]
    assert (file.log()[: len(log)], len(log), story.notices, file.verify()) == (log, 13, (), [])
    assert (toll(record)["low"], toll(record, "injured")["low"]) == (4, 28)
    assert statement_with(record, "painted")["review"] == "rejected"
    assert statement_with(record, "rot for")["aside"] == "opinion"
    assert statement_with(record, "died in a barn")["event"] != "event-main"
    assert statement_with(record, "Repairs will")["id"] in record["brief"]["chosen"]
    assert statement_with(record, "cable")["id"] not in record["brief"]["unconfirmed"]
    assert "Cost of repairs" in [each["name"] for each in record["series"]]
    assert people(record)["Peter Varrow"]["accused"]
    assert (record["brief"]["heading"], len(record["brief"]["notes"])) == ("Eastmere footbridge", is_migrated)
    assert "Fenn" not in str(record)


def test_format_3_opens_with_its_rulings(tmp_path):
    file = copied(3, tmp_path)
    record = file.read().to_dict()
    claim = by_id(record, "claims")[statement_with(record, "Jurors have yet")["claim"]]
    assert (claim["standing"], len(claim["statements"])) == ("overtaken", 2)
    assert (record["brief"]["heading"], file.verify(), file.add(article(7)).reports) == (
        "Harlow Quay trial",
        [],
        1,
    )
