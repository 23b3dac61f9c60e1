import json

import pytest
from click.testing import CliRunner

from hitherto.cli import main

BLOG = """Tuesday 9:00 a.m.
At least four people were killed in the flood, police said.

Tuesday 11:00 a.m.
The death toll has risen to nine, Mayor Ilse Varga said.
"""
DRAFT = "Nine people died.\r\n\r\n> At least four people were killed — in the flood.\r\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "blog.txt").write_text(BLOG, encoding="utf-8")
    (tmp_path / "draft.md").write_bytes(DRAFT.encode())
    return tmp_path


def check(*arguments, typed=None):
    return CliRunner().invoke(main, ["check", *arguments], input=typed)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_fault_is_placed_and_exits_with_1(folder, encoding):
    (folder / "draft.md").write_bytes(DRAFT.encode(encoding))
    result = check("draft.md", "blog.txt")
    assert result.exit_code == 1
    assert result.stdout.startswith(
        "Conflicts with the reports (1)\n"
        "draft.md:3:3: stale: this figure has been replaced: 9 dead — Ilse Varga, Tue 11"
    )
    assert result.stdout.endswith("2 claims: 1 supported, 1 stale\n")


def test_an_unsupported_claim_is_listed_but_is_no_fault():
    result = check("-", "blog.txt", "--all", typed="Nine people died. The zoo bought a giraffe.")
    assert result.exit_code == 0
    assert "<stdin>:1:1: supported" in result.stdout
    assert "<stdin>:1:19: unsupported" in result.stdout


def test_what_is_new_fails_only_if_asked():
    typed = "The zoo bought a giraffe."
    assert check("-", "blog.txt", "--quick", "--fail-on-new", typed=typed).exit_code == 1
    typed = "At least four people were killed in the flood, police said."
    assert (
        check("-", "blog.txt", "--quick", "--fail-on-new", "--as-of", "Tuesday 10 am", typed=typed).exit_code
        == 0
    )


def test_a_draft_is_given_back_marked_up_but_not_among_the_reports(folder):
    assert check("draft.md", "blog.txt", "--quick", "--html", "marked.html").exit_code == 1
    assert '<mark class="conflicts">' in (folder / "marked.html").read_text("utf-8")
    assert "is not a report" in check("draft.md", "marked.html", "--quick").stderr
    (folder / "reports").mkdir()
    assert "vouch for itself" in check("draft.md", "reports", "--html", "reports/marked.html").stderr


def test_json_has_every_claim_with_its_evidence():
    result = check("draft.md", "blog.txt", "--format", "json", "--as-of", "Tuesday 10 am")
    early, right = json.loads(result.stdout)["results"]
    assert (early["verdict"], right["verdict"], right["line"]) == ("contradicted", "supported", 3)
    assert right["reports"][0]["sentence"] == "At least four people were killed in the flood, police said."


@pytest.mark.parametrize(
    ("arguments", "typed", "cause"),
    [
        (("absent.md", "blog.txt"), None, "cannot be read"),
        (("draft.md", "."), None, "also among the reports"),
        (("-", "-"), "Nine died.", "also among the reports"),
        (("-", "blog.txt"), " ", "is empty"),
        (("-", "blog.txt"), b"PK\x03\x04", "Word or ZIP file is damaged"),
        (("-", "blog.txt"), b"%PDF-1.7", "is a PDF"),
        (("draft.md", "blog.txt", "--html", "draft.md"), None, "would overwrite an input"),
        (("-", "blog.txt"), "word " * 30_000, "over the limit"),
    ],
    ids=["absent", "in-folder", "both-piped", "empty", "word", "pdf", "over-the-draft", "long"],
)
def test_an_unusable_draft_is_explained(arguments, typed, cause):
    result = check(*arguments, typed=typed)
    assert result.exit_code == 2
    assert cause in result.stderr
