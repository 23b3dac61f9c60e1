import json
import os
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from records import toll

import hitherto
from hitherto import HithertoError, StoryFile
from hitherto.cli import main
from hitherto.model.zstd import zstd
from hitherto.pipeline import report_json
from hitherto.readers.reading import read_reports
from hitherto.readers.reports import Anchors

ROOT = Path(__file__).parents[2]
FERRY = sorted((ROOT / "examples" / "ferry").iterdir())
FIRE = {"text": "Four people died in the mill fire, police said.", "published": "2031-03-04T05:00Z"}
LATER = {"text": "Six people died in the mill fire, Odo Quillfeather said.", "published": "2031-03-04T09:00Z"}
BLOG = "Mill fire\n\n4:10 p.m. Tuesday\n\nSix people died.\n\n9:00 a.m. Monday\n\nThe mill is on fire.\n"


@pytest.fixture
def file(tmp_path):
    file = StoryFile(tmp_path / "mill.hitherto")
    file.add(FIRE)
    return file


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def sql(file, statement, *values):
    with closing(sqlite3.connect(file.path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def comparable(story):
    record = story.to_dict()
    return json.dumps(record | {"documents": [each | {"captured": None} for each in record["documents"]]})


def document(file, words):
    return next(each for each in file.read().to_dict()["documents"] if words in each["text"])


@pytest.mark.parametrize("batches", [[FERRY], [[each] for each in FERRY], [[each] for each in FERRY[::-1]]])
def test_a_stored_story_equals_a_fresh_read(tmp_path, batches):
    file = StoryFile(tmp_path / "ferry")
    for batch in batches:
        file.add(batch)
    fresh = hitherto.read(FERRY)
    assert comparable(hitherto.read(file.path)) == comparable(fresh)
    assert comparable(file.read().as_of("Tuesday 8 pm")) == comparable(fresh.as_of("Tuesday 8 pm"))
    assert file.verify() == []


def test_every_field_of_a_draft_is_kept():
    for report in read_reports(FERRY, Anchors())[0]:
        assert repr(report_json.loads(report_json.dumps(report.parsed))) == repr(report.parsed)


def test_adding_twice_changes_nothing(file):
    before, revision = file.path.read_bytes(), file._file.revision()
    added = file.add(FIRE | {"text": FIRE["text"].replace(" ", "  ")})
    assert (added.reports, added.versions, added.updates) == (0, 0, 0)
    assert file.path.read_bytes() == before
    assert file.add(LATER).reports == 1
    assert file._file.revision() != revision


def test_reading_with_other_reports_writes_nothing(file, tmp_path):
    other = StoryFile(tmp_path / "other")
    other.add([FIRE, LATER])
    before = file.path.read_bytes()
    expected = comparable(hitherto.read([FIRE, LATER]))
    assert comparable(hitherto.read([file.path, LATER])) == expected
    assert comparable(hitherto.read([file.path, other.path])) == expected
    assert file.path.read_bytes() == before
    assert (file.add(other.path).reports, file.verify()) == (1, [])


def test_a_story_file_in_a_folder_is_skipped(file, tmp_path):
    (tmp_path / "note.txt").write_text("The mill is on fire.")
    (notice,) = hitherto.read(tmp_path).notices
    assert "mill.hitherto: skipped: it is a story file" in notice


@pytest.mark.parametrize("junk", [b"junk", zlib.compress(b"junk")])
def test_a_spoilt_cache_is_passed_over(file, junk):
    sql(file, "UPDATE checkpoint SET data = ?", junk)
    sql(file, "UPDATE findings SET data = ?", junk)
    assert toll(file.read().to_dict())["low"] == 4


def test_an_age_is_dated_by_a_given_capture_and_not_by_the_time_of_adding(tmp_path):
    blog = {"text": "Mill fire\n\n22m ago\n\nSix people died.\n\n2h ago\n\nThe mill is on fire.\n"}
    now, then = StoryFile(tmp_path / "now"), StoryFile(tmp_path / "then")
    assert "only their age" in now.add(blog).notices[0]
    then.add(blog, captured="2031-03-04T12:00Z")
    assert "2031-03-04T11:38" in json.dumps(then.read().to_dict()["updates"])


def test_a_later_capture_takes_its_date_from_a_post_that_it_shares(tmp_path):
    file, page = StoryFile(tmp_path / "story"), tmp_path / "blog.txt"
    page.write_text(BLOG)
    file.add(page, date="2031-03-03")
    page.write_text(
        "Mill fire\n\n8:00 a.m. Wednesday\n\nSeven people died.\n\n4:10 p.m. Tuesday\n\nSix people died."
    )
    assert file.add(page).versions == 1
    assert "2031-03-05T08:00" in json.dumps(file.read().to_dict()["updates"])


def test_date_zone_and_outlet_are_set_later_and_the_id_stays(file):
    file.add([{"text": BLOG}, {"text": "The mill was built of oak."}])
    blog, article = document(file, "on fire")["id"], document(file, "oak")["id"]
    file.set(blog, date="2031-03-03", tz="Asia/Tokyo", outlet="Weir Post")
    file.set(article, date="2031-03-02")
    assert "2031-03-04T16:10:00+09:00" in json.dumps(file.read().to_dict()["updates"])
    assert (document(file, "on fire")["id"], document(file, "on fire")["outlet"]) == (blog, "Weir Post")
    assert document(file, "oak")["published"] == "2031-03-02"
    with pytest.raises(HithertoError, match="Monday"):
        file.set(blog, date="2031-03-04")
    with pytest.raises(HithertoError, match="no such document"):
        file.set("doc-0", outlet="Weir Post")


def test_remove_erases_every_capture_finding_and_quotation(file):
    page = LATER | {"url": "https://weir.example/quillfeather"}
    file.add(page)
    file.add(page | {"text": LATER["text"].replace("Six", "Seven")})
    file.decide("accept", file.read().search("Six people")[0], author="Ida")
    packed = [data for (data,) in sql(file, "SELECT original FROM capture WHERE url IS NOT NULL")]
    assert all(data in file.path.read_bytes() for data in (b"quillfeather", *packed))
    file.remove(page["url"])
    left = file.path.read_bytes()
    assert b"quillfeather" not in left.lower()
    assert [data in left for data in packed] == [False, False]
    assert sql(file, "SELECT count(*) FROM findings") == [(1,)]
    ((checkpoint,),) = sql(file, "SELECT data FROM checkpoint")
    assert b"quillfeather" not in zstd.decompress(checkpoint).lower()
    assert [anchor.quote for anchor in file.log()[0].anchors] == [""]
    assert "no longer fits" in file.read().notices[0]
    assert (toll(file.read().to_dict())["low"], file.verify()) == (4, [])


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM decision",
        "UPDATE decision SET author = 'x'",
        "REPLACE INTO decision SELECT * FROM decision",
        "DELETE FROM anchor",
        "UPDATE anchor SET quote = 'x'",
    ],
)
def test_the_log_is_append_only(file, statement):
    file.decide("accept", file.read().search("Four")[0], author="Ida")
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(file, statement)


@pytest.mark.parametrize("change", ["original = x'00'", "draft = replace(draft, 'Four', 'Nine')"])
def test_verify_finds_tampering(file, change):
    assert run("verify", file.path).exit_code == 0
    sql(file, f"UPDATE capture SET {change}")
    result = run("verify", file.path)
    assert (result.exit_code, "does not match its hash" in result.stderr) == (1, True)


def _foreign_database(file):
    file.path.unlink()
    sql(file, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file.path.write_text("A report."), "not a story file"),
        (_foreign_database, "not a story file"),
        (lambda file: os.truncate(file.path, 5000), "damaged"),
        (lambda file: sql(file, "UPDATE capture SET draft = '{}'"), "damaged"),
        (lambda file: sql(file, "PRAGMA user_version = 4"), "newer hitherto"),
        (lambda file: file.path.chmod(0o444), "read-only"),
    ],
)
def test_a_file_that_cannot_be_added_to_is_not_touched(file, spoil, message):
    spoil(file)
    before = file.path.read_bytes()
    result = run("add", file.path, FERRY[0])
    assert (result.exit_code, message in result.stderr) == (2, True)
    assert file.path.read_bytes() == before
    assert list(file.path.parent.iterdir()) == [file.path]


def test_a_read_only_story_is_shown(file):
    file.path.chmod(0o444)
    for command in ("brief", "documents", "inspect", "verify"):
        result = run(command, file.path)
        assert result.exit_code == 0 and result.stdout


def test_bad_input_creates_no_file(tmp_path):
    assert run("add", tmp_path / "story", tmp_path / "absent.txt").exit_code == 2
    assert "--captured soon" in run("add", tmp_path / "story", FERRY[0], "--captured", "soon").stderr
    assert list(tmp_path.iterdir()) == []


def test_no_output_overwrites_a_story_file(file):
    result = run("export", FERRY[0], "-o", file.path)
    assert "would overwrite a story file" in result.stderr
    assert file.verify() == []


def test_add_prints_only_what_is_new(file, tmp_path):
    report = tmp_path / "later.json"
    report.write_text(json.dumps(LATER))
    shown = run("add", file.path, report).stdout
    assert all(part in shown for part in ("Added 1 report, 1 update.", "dead: 6 (was 4)", "revised up"))
    assert "Four people died" not in shown
    assert run("add", file.path, report).stdout == "Nothing new.\n"


def test_format_1_opens_and_can_be_extended(tmp_path):
    file = StoryFile(shutil.copyfile(ROOT / "tests" / "fixtures" / "format-1.hitherto", tmp_path / "old"))
    story = file.read()
    assert (story.notices, file.verify()) == ((), [])
    assert sorted(each["version"] for each in story.to_dict()["documents"]) == [1, 1, 1, 2]
    assert [(each.action, each.author) for each in file.log()] == [("reject", "Ida Fenn")]
    assert [toll(story.as_of(f"2031-03-04T{hour}:00Z").to_dict())["low"] for hour in ("06", "23")] == [4, 5]
    assert file.add(LATER).reports == 1
