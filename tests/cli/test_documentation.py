import re
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from hitherto.cli import main

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", main.commands)
def test_every_command_and_option_is_documented(name):
    sections = dict(re.findall(r"^## (.*)\n((?:(?!## ).*\n)*)", MANUAL, re.M))
    text = sections[f"`hitherto {name}`"] + sections["Shared options"]
    options = [each for each in main.commands[name].params if isinstance(each, click.Option)]
    assert [flag for option in options for flag in option.opts if f"`{flag}" not in text] == []
    assert f"  hitherto {name} " in CliRunner().invoke(main, [name, "--help"]).stdout
