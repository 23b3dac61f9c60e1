import csv
import gzip
import json
import re
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from archives import FIRE, FLOOD, LATER_FIRE, REPORTS, busy_month
from click.testing import CliRunner

from hitherto import HithertoError, StoryFile
from hitherto.archive import composing, entries, pieces, spooling, stretches
from hitherto.archive.folder import Folder
from hitherto.cli import main


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lines(reports):
    return "".join(json.dumps(each) + "\n" for each in reports)


def run(*arguments):
    return CliRunner().invoke(main, ["batch", *arguments], catch_exceptions=False)


def batch(reports, *options, output="out"):
    Path("crawl.jsonl").write_text(lines(reports), encoding="utf-8")
    result = run("crawl.jsonl", "-o", output, *options)
    assert result.exit_code == 0, result.stderr
    return table(f"{output}/stories.csv")


def table(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def story_file(row):
    return StoryFile(Path("out", row["file"]))


def test_each_story_has_a_file_and_a_row_with_its_latest_toll():
    fire, flood, later_fire = batch(REPORTS)
    assert [each["reports"] for each in (fire, flood, later_fire)] == ["3", "2", "2"]
    assert (fire["dead"], fire["dead_bound"], fire["dead_published"]) == ("5", "at-least", "2031-03-06")
    assert "coroner" in fire["dead_source"]
    assert (flood["dead"], flood["injured"]) == ("", "9")
    assert len(story_file(fire).read().to_dict()["documents"]) == 3
    assert story_file(fire).verify() == []
    assert batch(REPORTS[::-1], output="reversed") == [fire, flood, later_fire]


def test_bad_records_are_listed_and_stop_nothing():
    Path("in").mkdir()
    Path("in/a.jsonl.gz").write_bytes(gzip.compress(f'{lines(FIRE)}{{"text": \n{lines(FLOOD)}'.encode()))
    Path("in/b.bin").write_bytes(bytes(range(32)) * 9)
    result = run("in", "-o", "out")
    assert (result.exit_code, "5 reports in 2 stories" in result.stdout) == (0, True)
    assert "2 problems" in result.stderr
    line, binary = table("out/problems.csv")
    assert (line["place"], "not valid JSON" in line["reason"]) == (f"{Path('in/a.jsonl.gz')}, line 4", True)
    assert "binary" in binary["reason"]


def test_values_of_a_field_make_safe_names_and_cells():
    values = ["../../up", "CON", "con", "=1+1", "日本", "x" * 400]
    with Path("crawl.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("Case ID", "text"), *((each, FIRE[0]["text"]) for each in values)])
    assert run("crawl.csv", "-o", "out", "--by", "case_id").exit_code == 0
    rows = table("out/stories.csv")
    assert {row["value"] for row in rows} == {*values, "'=1+1"} - {"=1+1"}
    assert all(re.fullmatch(r"stories/by-[a-z0-9-]{12,60}\.hitherto", row["file"]) for row in rows)
    assert len(list(Path("out/stories").iterdir())) == len(values)


def test_a_killed_run_resumes_to_the_same_result(monkeypatch):
    expected = batch(REPORTS, output="whole")
    killed_in_second_story = (
        "import os; from hitherto.archive import composing; from hitherto.cli import main\n"
        "summary = composing.summary\n"
        "composing.summary = lambda file, *rest: os._exit(9) if '03-05' in file else summary(file, *rest)\n"
        "main(['batch', 'crawl.jsonl', '-o', 'out'])"
    )
    assert subprocess.run([sys.executable, "-c", killed_in_second_story]).returncode == 9
    monkeypatch.delattr(spooling, "pieces_of")
    assert "3 stories (1 already done)" in run("crawl.jsonl", "-o", "out").stdout
    assert table("out/stories.csv") == expected
    assert table("out/statements.csv") == table("whole/statements.csv") != []
    assert table("out/problems.csv") == []


def test_a_run_interrupted_while_reading_loses_and_repeats_nothing(monkeypatch):
    expected = batch(REPORTS, output="whole")
    with monkeypatch.context() as patch:
        signature_of = entries.signature_of

        def interrupting(report):
            if "Harrowmere" in report.parsed.text:
                raise KeyboardInterrupt
            return signature_of(report)

        patch.setattr(entries, "signature_of", interrupting)
        patch.setattr(spooling, "TASK_BYTES", 1)
        patch.setattr(pieces, "WHOLE_BYTES", 1)
        assert run("crawl.jsonl", "-o", "out").exit_code == 130
    assert "7 reports in 3 stories" in run("crawl.jsonl", "-o", "out").stdout
    assert table("out/stories.csv") == expected


def test_a_story_that_fails_is_listed_and_tried_again(monkeypatch):
    summary = composing.summary
    with monkeypatch.context() as patch:
        patch.setattr(
            composing, "summary", lambda file, *rest: summary(file, *rest) if "-03-" in file else 1 / 0
        )
        assert len(batch(REPORTS)) == 2
    (problem,) = table("out/problems.csv")
    assert re.search("line 4 was not written.*ZeroDivisionError", problem["reason"])
    assert (len(batch(REPORTS)), table("out/problems.csv")) == (3, [])


def test_a_fault_that_every_story_would_meet_ends_the_run(monkeypatch):
    def no_model(*_, **__):
        raise HithertoError("the language model", "it is missing", "Fetch it.")

    monkeypatch.setattr(composing, "revise", no_model)
    Path("crawl.jsonl").write_text(lines(REPORTS), encoding="utf-8")
    result = run("crawl.jsonl", "-o", "out")
    assert (result.exit_code, "the language model" in result.stderr) == (2, True)


def test_a_growing_story_keeps_its_file_and_its_editors_work():
    (before,) = batch(FIRE[1:])
    story = story_file(before)
    story.decide("withhold", "Marta Quillon", author="Ed")
    story.remove(story.read().to_dict(withhold=False)["documents"][-1]["id"])
    (after,) = batch(FIRE)
    assert (after["file"], after["reports"], after["dead"]) == (before["file"], "2", "3")
    assert len(story.log()) == 1


def test_a_name_withheld_since_the_last_run_leaves_the_table():
    (row,) = batch([{**FIRE[0], "title": "Marta Quillon fights the fire"}] * 2)
    assert "Quillon" in row["title"]
    story_file(row).decide("withhold", "Marta Quillon", author="Ed")
    run("crawl.jsonl", "-o", "out")
    assert [each["title"] for each in table("out/stories.csv")] == ["█████ fights the fire"]
    assert "Quillon" not in Path("out/stories.csv").read_text(encoding="utf-8")


def test_files_that_no_longer_fit_are_set_aside_unless_edited():
    fire, flood, later_fire = batch(REPORTS)
    story_file(later_fire).decide("withhold", "Dmitri Valasco", author="Ed")
    Path("out/stories/notes.txt").write_text("mine")
    (row,) = batch(FIRE[:2])
    assert (row["file"], row["reports"]) == (fire["file"], "2")
    aside = sorted(each.name.split(".")[0] for each in Path("out/superseded").iterdir())
    assert aside == [Path(each["file"]).stem for each in (fire, flood)]
    assert len(story_file(later_fire).log()) == 1
    assert [Path(each["place"]) for each in table("out/problems.csv")] == [story_file(later_fire).path]
    assert Path("out/stories/notes.txt").read_text() == "mine"


def test_another_grain_regroups_without_reading_again_and_loses_no_edit(monkeypatch):
    reports = busy_month(subjects=2, turns=3)
    normal = batch(reports)
    assert [row["reports"] for row in normal] == ["12", "12"]
    edited = story_file(normal[0])
    edited.decide("withhold", "Varnhold", author="Ed")
    monkeypatch.setattr(spooling, "pieces_of", None)

    assert run("crawl.jsonl", "-o", "out", "--grain", "fine").exit_code == 0
    fine = table("out/stories.csv")
    assert len(fine) > len(normal)
    split_off = [each for each in map(story_file, fine) if each.log() and each.path != edited.path]
    assert len(split_off) == 2
    assert [Path(each["place"]) for each in table("out/problems.csv")] == [edited.path]
    assert [each.name.split(".")[0] for each in Path("out/superseded").iterdir()] == [
        Path(normal[1]["file"]).stem
    ]

    assert run("crawl.jsonl", "-o", "out").exit_code == 0
    again = table("out/stories.csv")
    assert [(row["file"], row["reports"]) for row in again] == [(row["file"], "12") for row in normal]
    assert len(edited.log()) == 1
    assert {Path(each["place"]) for each in table("out/problems.csv")} == {each.path for each in split_off}


def test_a_withheld_name_follows_its_reports_into_other_stories_and_can_be_undone_there():
    reports = busy_month(subjects=1, turns=3)
    (whole,) = batch(reports)
    story_file(whole).decide("withhold", "Varnhold", author="Ed")
    *_, last = batch(reports, "--grain", "fine")
    statements = table("out/statements.csv")
    assert len({row["story"] for row in statements}) == 3
    assert "Varnhold" not in str(statements)

    story_file(last).undo(1, author="Ed")
    batch(reports, "--grain", "fine")
    assert {row["story"] for row in table("out/statements.csv") if "Varnhold" in str(row)} == {last["file"]}


def test_another_zone_dates_the_stories_again():
    timed = [{**each, "published": f"{each['published']}T09:00"} for each in FLOOD]
    assert batch(timed)[0]["last_published"] == "2031-03-06T09:00:00"
    assert batch(timed, "--tz", "Asia/Tokyo")[0]["last_published"] == "2031-03-06T09:00:00+09:00"


def test_a_deleted_story_file_is_written_again():
    (row,) = batch(FLOOD)
    story_file(row).path.unlink()
    assert batch(FLOOD) == [row]
    assert story_file(row).verify() == []


@pytest.mark.parametrize("output", ["in/out", "in"])
def test_its_own_output_is_not_read_as_input(output):
    Path("in").mkdir()
    Path("in/a.jsonl").write_text(lines(FLOOD), encoding="utf-8")
    run("in", "-o", output)
    result = run("in", "in/a.jsonl", "-o", output)
    assert ("2 reports in 1 story (1 already done)" in result.stdout, result.stderr) == (True, "")


@pytest.mark.parametrize("at_once", [4, 5, 6])
def test_a_story_that_crosses_from_one_stretch_of_time_to_the_next_is_joined(at_once, monkeypatch):
    whole, sizes, stories_among = batch(REPORTS, output="whole"), [], stretches.stories_among
    monkeypatch.setattr(stretches, "REPORTS_AT_ONCE", at_once)
    monkeypatch.setattr(
        stretches, "stories_among", lambda some, grain: sizes.append(len(some)) or stories_among(some, grain)
    )
    assert batch(REPORTS) == whole
    assert max(sizes) <= at_once


def test_a_story_that_runs_through_many_stretches_is_one(monkeypatch):
    monkeypatch.setattr(stretches, "REPORTS_AT_ONCE", 4)
    fire = [{**FIRE[1], "text": f"{FIRE[1]['text']} Crews searched {rooms} rooms."} for rooms in range(2, 14)]
    assert [row["reports"] for row in batch([*fire, *LATER_FIRE])] == ["12", "2"]


@pytest.mark.parametrize(
    ("stories", "labels", "renamed"),
    [
        ([[0, 1, 2, 3, 4, 5, 6]], [1] * 7, [(1, 2)]),
        ([[0, 1], [2, 3, 4, 5], [6]], [1, 1, 2, 2, 2, 2, 12], []),
    ],
)
def test_two_stories_are_joined_by_most_of_their_reports_and_not_by_a_stray(stories, labels, renamed):
    assert stretches._joined(stories, [1, 1, 1, 2, 2, 2], 10) == (labels, renamed)


@pytest.mark.parametrize("by", [(), ("--by", "slugline")])
def test_a_kill_follows_its_item_whatever_its_words_and_day(by, monkeypatch):
    monkeypatch.setattr(stretches, "REPORTS_AT_ONCE", 4)
    item = {"uri": "urn:wire:7", "type": "text", "versioncreated": "2031-03-06T09:00:00Z"}
    toll = {**item, "body_text": FIRE[2]["text"]}
    kill = {
        **item,
        "versioncreated": "2031-12-01T09:00:00Z",
        "pubstatus": "canceled",
        "body_text": "Kill it.",
    }
    others = [*FIRE[:2], *FLOOD, *LATER_FIRE, {"text": "A ferry is late.", "slugline": "ferry"}]
    assert "5" in [row["dead"] for row in batch([*others, toll], *by)]
    rows = batch([*others, toll, kill], *by)
    assert sorted(row["dead"] for row in rows) == ["", "", "3", "4"]


def test_versions_with_another_value_or_none_are_in_the_story_of_each():
    versions = [{**each, "url": "https://echo.example/fire", "modified": each["published"]} for each in FIRE]
    rows = batch([{**versions[0], "case": "a"}, {**versions[1], "case": "b"}, versions[2]], "--by", "case")
    assert [(row["value"], row["reports"], row["dead"]) for row in rows] == [("a", "1", "5"), ("b", "1", "5")]


@pytest.mark.parametrize(
    "older",
    [
        "DROP INDEX report_by_lineage; ALTER TABLE report DROP lineage;"
        "ALTER TABLE report DROP characters; PRAGMA user_version = 1",
        "PRAGMA user_version = 2",
    ],
)
def test_the_work_of_an_earlier_release_is_taken_up(older):
    expected = batch(REPORTS)
    with closing(sqlite3.connect("out/.hitherto-batch/work.sqlite")) as work:
        work.executescript(f"DROP INDEX notice_by_lineage; ALTER TABLE report DROP is_notice; {older}")
        work.executescript("ALTER TABLE report DROP place; ALTER TABLE report DROP own_id")
    assert "3 stories (3 already done)" in run("crawl.jsonl", "-o", "out").stdout
    assert table("out/stories.csv") == expected


def test_two_runs_do_not_share_a_folder():
    Path("crawl.jsonl").write_text(lines(FLOOD), encoding="utf-8")
    with Folder("out").working():
        result = run("crawl.jsonl", "-o", "out")
    assert (result.exit_code, "another batch" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("missing -o out", "no such file"),
        ("empty -o out", "no reports"),
        ("mine/stories.csv -o out", "no report could be read"),
        ("crawl.jsonl -o crawl.jsonl", "cannot be written"),
        ("crawl.jsonl -o mine", "would be overwritten"),
        ("crawl.jsonl -o out --by case", "no report has it"),
        ("crawl.jsonl -o out --tz Nowhere", "Nowhere"),
    ],
)
def test_mistakes_are_refused(arguments, message):
    Path("crawl.jsonl").write_text(lines(FLOOD), encoding="utf-8")
    Path("empty").mkdir()
    Path("mine").mkdir()
    Path("mine/stories.csv").write_text("a,b\n1,2\n3,4\n")
    result = run(*arguments.split())
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr
    assert Path("mine/stories.csv").read_text() == "a,b\n1,2\n3,4\n"


def test_a_story_file_among_the_reports_is_named_as_one():
    StoryFile("kept.hitherto", quick=True).add(REPORTS[0])
    batch(REPORTS, "kept.hitherto")
    assert "this is a story file" in Path("out/problems.csv").read_text("utf-8")


def kept_as_work():
    """Every byte of the work folder, and whatever is packed in its database."""
    found = [each.read_bytes() for each in Path("out/.hitherto-batch").iterdir()]
    with closing(sqlite3.connect("out/.hitherto-batch/work.sqlite")) as work:
        packed = work.execute("SELECT capture FROM report UNION ALL SELECT data FROM part").fetchall()
    return b"".join([*found, *(zlib.decompress(each) for (each,) in packed)])


@pytest.mark.parametrize(("is_edited", "rest"), [(False, FIRE), (True, FIRE), (True, [])])
def test_the_work_folder_keeps_nothing_of_reports_that_have_left_the_archive(is_edited, rest):
    batch([*FIRE, *FLOOD])
    assert b"Thalberg" in kept_as_work()
    for path in Path("out/stories").iterdir() if is_edited else ():
        StoryFile(path, quick=True).decide("withhold", "Nobody Known")
    Path("crawl.jsonl").write_text(lines(rest), encoding="utf-8")
    run("crawl.jsonl", "-o", "out")
    kept = kept_as_work()
    assert b"Thalberg" not in kept and b"Harrowmere" not in kept and (b"Quillon" in kept) == bool(rest)
    assert len(batch([*FIRE, *FLOOD])) == 2 and "Thalberg" in Path("out/statements.csv").read_text("utf-8")
