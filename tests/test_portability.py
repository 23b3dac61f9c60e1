"""Nothing may depend on Linux's paths, a UTF-8 locale or the system's time zones."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from click.testing import CliRunner

import hitherto
from hitherto.cli import main
from hitherto.model.documents import Document
from hitherto.model.origins import without_own_folders
from hitherto.readers import read_inputs
from hitherto.store.database import sqlite_uri
from hitherto.views.wording.entries import report_name

REPORT = "Four people died when a footbridge fell in Orléa, police said."
BARE_SYSTEM = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONTZPATH": ""}


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def on_bare_system(*arguments):
    command = [sys.executable, "-m", "hitherto", *arguments]
    result = subprocess.run(command, env=os.environ | BARE_SYSTEM, capture_output=True, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def batch_values():
    with Path("out/stories.csv").open(encoding="utf-8", newline="") as file:
        return [(row["value"], row["reports"]) for row in csv.DictReader(file)]


def test_accents_and_zones_on_a_bare_system():
    report = Path("2031-03-11-Orléa-東.txt")
    report.write_text(REPORT, encoding="utf-8")
    hitherto.StoryFile("é.hitherto").add(report)
    report.write_text(f"{REPORT} Two are missing.", encoding="utf-8")
    on_bare_system("add", "é.hitherto", report)
    on_bare_system("set", "é.hitherto", report, "--outlet", "Écho", "--tz", "Europe/Paris")
    documents = hitherto.read("é.hitherto").to_dict()["documents"]
    assert [(each["version"], each["outlet"]) for each in documents] == [(1, "Écho"), (2, "Écho")]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PurePosixPath("/news/a?b #1%.hitherto"), "file:///news/a%3Fb%20%231%25.hitherto"),
        (PureWindowsPath(r"C:\news\ferry.hitherto"), "file:///C:/news/ferry.hitherto"),
        (PureWindowsPath(r"\\desk\share\ferry.hitherto"), "file:////desk/share/ferry.hitherto"),
    ],
)
def test_a_story_file_is_opened_by_a_uri_with_no_host(path, uri):
    assert sqlite_uri(path) == uri


@pytest.mark.parametrize("origin", ["/home/ilse/ferry.txt", r"C:\Users\ilse\ferry.txt"])
def test_no_system_has_its_folders_published(origin):
    assert report_name(Document("doc", origin, REPORT, ())) == "ferry.txt"


@pytest.mark.parametrize(
    ("origin", "told"),
    [
        ("/home/ilse/ferry.txt", "ferry.txt"),
        (r"C:\Users\ilse\ferry.txt", "ferry.txt"),
        (r"\\desk\ilse\ferry.txt", "ferry.txt"),
        ("reports/ferry.txt", "reports/ferry.txt"),
        ("https://news.example/a/ferry", "https://news.example/a/ferry"),
    ],
)
def test_only_an_absolute_path_loses_its_folders(origin, told):
    assert without_own_folders(origin) == told


def test_the_users_folders_are_in_no_export(tmp_path):
    (folder := tmp_path / "ilse").mkdir()
    (folder / "bridge.txt").write_text(REPORT, encoding="utf-8")
    file = hitherto.StoryFile("bridge.hitherto", quick=True)
    file.add(folder)
    story = file.read()
    (document,) = story.to_dict()["documents"]
    checked = str([each.to_dict() for each in story.check(REPORT)]) + str(
        story.check_report(REPORT).to_dict()
    )
    CliRunner().invoke(main, ["batch", str(folder), "-o", "out", "--quick"])
    for told in (str(document), checked, Path("out/reports.csv").read_text(encoding="utf-8")):
        assert "bridge.txt" in told and "ilse" not in told
    file.remove(document["origin"])
    assert b"bridge.txt" not in file.path.read_bytes()


def test_what_windows_hides_in_a_folder_is_not_a_report():
    Path("bridge.txt").write_text(REPORT, encoding="utf-8")
    Path("desktop.ini").write_text("[.ShellClassInfo]\nIconIndex=4\n", encoding="utf-16")
    Path("Thumbs.db").write_bytes(b"\xd0\xcf\x11\xe0")
    Path("~$bridge.docx").write_bytes(b"\x04Ilse" + bytes(50))
    reading = read_inputs(".")
    assert ([each.origin for each in reading.documents], reading.notices) == (["bridge.txt"], ())


def test_an_accent_spelled_two_ways_is_one_story():
    rows = [{"town": "Orl\u00e9a", "text": REPORT}, {"town": "Orle\u0301a", "text": "Two are missing."}]
    Path("crawl.json").write_text(json.dumps(rows), encoding="utf-8")
    CliRunner().invoke(main, ["batch", "crawl.json", "--by", "town", "-o", "out"], catch_exceptions=False)
    assert batch_values() == [("Orléa", "2")]


def test_a_table_that_is_open_elsewhere_is_named(monkeypatch):
    def in_use(*_):
        raise PermissionError(13, "Access is denied")

    Path("bridge.txt").write_text(REPORT, encoding="utf-8")
    monkeypatch.setattr(Path, "replace", in_use)
    result = CliRunner().invoke(main, ["batch", "bridge.txt", "-o", "out"], catch_exceptions=False)
    assert result.exit_code == 2
    assert "stories.csv: it cannot be replaced. Close it" in result.stderr
