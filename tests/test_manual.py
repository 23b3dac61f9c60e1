"""Runs each page's examples in order. A `text` block must be what the last line of the block above prints."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from hitherto.cli import main

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = [*MANUAL, ROOT / "examples" / "README.md"]
MOST_WORDS = 15_000
EXAMPLE = re.compile(r"^```(sh|python)\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", re.M | re.S)
LEFT_OUT = "..."


def run_line(line):
    words, piped = shlex.split(line, comments=True), None
    if words[0] == "echo":
        piped, words = words[1], words[3:]
    if words[0] in ("make", "dask"):
        return ""
    assert words[0] == "hitherto"
    if words[1] == "serve" or "--scheduler" in words:
        # These need a browser or a cluster, and have tests of their own.
        main.commands[words[1]].make_context(words[1], words[2:])
        return ""
    result = CliRunner().invoke(main, words[1:], input=piped, catch_exceptions=False)
    assert (result.exit_code, result.stderr) == (int(words[1] == "check"), ""), line
    return result.stdout


@pytest.mark.parametrize(
    "page", [each for each in PAGES if EXAMPLE.search(each.read_text("utf-8"))], ids=lambda p: p.stem
)
def test_the_examples_run_and_print_what_is_shown(page, tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    for language, code, shown in EXAMPLE.findall(page.read_text("utf-8")):
        if language == "python":
            exec(code, {})
            printed = capsys.readouterr().out
        else:
            printed = [run_line(line) for line in code.splitlines()][-1]
        pattern = "(?:.*\n)*".join(map(re.escape, re.split(rf"(?m)^{re.escape(LEFT_OUT)}\n", shown)))
        assert not shown or re.fullmatch(pattern, printed), printed


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_lists_every_page():
    listed = re.findall(r"\]\(docs/([\w-]+\.md)\)", MANUAL[0].read_text("utf-8").partition("## Manual")[2])
    assert sorted(listed) == sorted(page.name for page in MANUAL[1:])


def test_the_manual_stays_short():
    assert 0 < sum(len(page.read_text("utf-8").split()) for page in MANUAL) < MOST_WORDS
