import re
import shlex
import shutil
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from hitherto.cli import main

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
README = (ROOT / "README.md").read_text(encoding="utf-8")
EXAMPLES = sorted(set(re.findall(r"^hitherto (\w+ examples/[^#\n]*?) *(?:#.*)?$", README + MANUAL, re.M)))


@pytest.mark.parametrize("name", main.commands)
def test_every_command_and_option_is_documented(name):
    sections = dict(re.findall(r"^## (.*)\n((?:(?!## ).*\n)*)", MANUAL, re.M))
    text = sections[f"`hitherto {name}`"] + sections["Options of every command"]
    options = [each for each in main.commands[name].params if isinstance(each, click.Option)]
    assert [flag for option in options for flag in option.opts if f"`{flag}" not in text] == []
    assert f"  hitherto {name} " in CliRunner().invoke(main, [name, "--help"]).stdout


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_documented_examples_run(example, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, shlex.split(example))
    assert (result.exit_code, result.stderr) == (0, "")
