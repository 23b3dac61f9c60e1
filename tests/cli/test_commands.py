import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from records import reports

import hitherto
from hitherto.cli import main

EXAMPLE = str(Path(__file__).parents[2] / "examples" / "ferry")
PROGRAM = [sys.executable, "-m", "hitherto"]
REPORT = "At least four people died when a footbridge fell in Orléa, police said.\n"


def run(*arguments, **options):
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False, **options)


@pytest.fixture
def report(tmp_path):
    path = tmp_path / "2031-03-11-bridge.txt"
    path.write_text(REPORT, encoding="utf-8")
    return path


def test_the_example_brief_fits_a_screen_and_has_the_last_toll():
    lines = run("brief", EXAMPLE).stdout.splitlines()
    assert len(lines) <= 45
    assert max(map(len, lines)) <= 100
    assert ["Dead", "11"] in [line.split()[:2] for line in lines]


@pytest.mark.parametrize("command", [["brief"], ["figures"], ["timeline"], ["report", "-o", "-"], ["export"]])
def test_as_of_shows_nothing_later(command):
    output = run(*command, EXAMPLE, "--as-of", "Tuesday 10 am").stdout
    assert "coastguard" in output
    assert "Oakhollow" not in output
    assert "Search ends" not in output


def test_export_prints_the_library_record(report):
    assert json.loads(run("export", report).stdout) == hitherto.read([str(report)]).to_dict()


def test_standard_input():
    assert "at least 4" in run("figures", "-", input=REPORT).stdout


@pytest.mark.parametrize(
    "arguments", [["absent.txt"], ["--tz", "Mars/Olympus"], ["--date", "2031-02-30"], ["--as-of", "teatime"]]
)
def test_bad_input_gets_one_message_and_exit_code_2(report, arguments):
    result = run("brief", report, *arguments)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert arguments[-1] in result.stderr


def test_a_skipped_file_is_named_on_standard_error(report):
    (report.parent / "blank.txt").touch()
    result = run("export", report.parent)
    assert "blank.txt" in result.stderr
    assert len(json.loads(result.stdout)["documents"]) == 1


def test_output_never_overwrites_an_input(report, tmp_path_factory):
    other_name = tmp_path_factory.mktemp("elsewhere") / "story.html"
    other_name.hardlink_to(report)
    for source, target in [(report, report), (report.parent, report), (report, other_name)]:
        result = run("report", source, "-o", target)
        assert result.exit_code == 2
        assert "overwrite an input" in result.stderr
    assert report.read_text(encoding="utf-8") == REPORT


def test_output_replaces_an_earlier_page(report):
    target = report.with_name("story.html")
    target.write_bytes(b"old")
    assert run("report", report, "-o", target).exit_code == 0
    assert "Orléa" in target.read_text(encoding="utf-8")
    assert set(report.parent.iterdir()) == {report, target}


@pytest.mark.parametrize("place", [".", "absent/story.html"])
def test_output_to_an_impossible_place(report, place):
    assert run("report", report, "-o", report.parent / place).exit_code == 2


def test_interruption_is_quiet(report, monkeypatch):
    def interrupted(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr("hitherto.service.story.read", interrupted)
    result = run("brief", report)
    assert (result.exit_code, result.stderr) == (130, "hitherto: interrupted\n")


def test_no_color(report):
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm"}
    assert "\x1b[" in run("brief", report, env={**terminal, "NO_COLOR": None}).stdout
    assert "\x1b[" not in run("brief", report, env={**terminal, "NO_COLOR": "1"}).stdout


@pytest.fixture
def stored(report):
    """A new process shows it without loading a model."""
    hitherto.StoryFile(path := report.with_suffix(".hitherto")).add(report)
    return path


def test_a_terminal_that_is_not_utf8(stored):
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    result = subprocess.run([*PROGRAM, "timeline", stored], env=environment, capture_output=True, check=True)
    assert b"Orlea" in result.stdout
    assert result.stderr == b""


@pytest.mark.parametrize("command", ["brief", "export"])
def test_a_closed_pipe(stored, command):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*PROGRAM, command, stored], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "hitherto", "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "click" in imported
    assert not imported & {"spacy", "numpy", "rich", "jinja2", "hitherto.readers", "hitherto.views"}
    assert not imported & {"hitherto.model.record", "hitherto.model.ledger"}


def test_version():
    assert run("--version").stdout.startswith("hitherto 0.")


@pytest.mark.parametrize(("command", "name"), [("ask", "question"), ("search", "words")])
def test_reports_given_before_the_words_bring_the_right_order(command, name, report):
    result = run(command, report, "How many died?")
    assert result.exit_code == 2
    assert f"give the {name} before the reports" in result.stderr


def test_words_that_happen_to_name_a_file_are_still_searched_for(report, monkeypatch):
    monkeypatch.chdir(report.parent)
    Path("footbridge").mkdir()
    assert "Orléa" in run("search", "footbridge", report, "--quick").stdout


def test_a_story_file_given_as_the_draft_brings_the_right_order(report, tmp_path):
    story = tmp_path / "bridge.hitherto"
    run("add", story, report, "--quick")
    result = run("check", story, report)
    assert result.exit_code == 2
    assert "this is a story file, not a draft. Give the draft's file first" in result.stderr


def test_markdown_that_would_be_read_back_as_a_report_is_warned_of(report):
    def export(inputs, name):
        return run("export", inputs, "--quick", "--format", "markdown", "-o", report.with_name(name)).stderr

    assert export(report, "beside.md") == ""
    assert "it will be read as a report next time" in export(report.parent, "within.md")


def test_adding_a_kill_says_what_is_taken_back_and_what_now_stands(tmp_path):
    def add(number, hour, text, **more):
        item = {"uri": f"urn:x:{number}", "versioncreated": f"2031-03-04T{hour}:00:00Z", "body_text": text}
        (path := tmp_path / f"{hour}.json").write_text(json.dumps(item | more))
        return CliRunner().invoke(main, ["add", str(tmp_path / "story"), str(path), "--quick"]).stdout

    add(1, 10, "Three people died in the barn fire, police said.")
    add(2, 11, "The death toll from the barn fire rose to 30, police said.")
    said = add(2, 12, "", pubstatus="canceled")
    assert said.startswith("Took back 1 report") and "dead: 3 " in said and "30" not in said


def test_the_quick_reading_does_not_miss_a_decision_on_a_change_in_words(tmp_path):
    file = hitherto.StoryFile(tmp_path / "story")
    file.add(reports("The union said ballots were lost.", "The clerk denied that ballots were lost."))
    file.decide("dismiss", file.read().changes()[0].id, author="Edda")
    for words in (["documents"], ["brief", "--quick"], ["log", "--quick"]):
        result = CliRunner().invoke(main, [*words, str(file.path)])
        assert result.exit_code == 0 and result.stdout and "no longer fits" not in result.output
