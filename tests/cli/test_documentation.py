"""`--help` explains every option, and the manual names every command and no option that does not exist."""

import re
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from hitherto.cli import main

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "commands.md").read_text(encoding="utf-8")
# The other pages give the options of scripts and of Dask.
PAGES = sorted({page.stem for page in DOCS.glob("*.md")} - {"accuracy", "archives", "performance"})
COMMANDS = main.commands | {
    f"{group} {name}": each
    for group in ("pieces", "reader")
    for name, each in main.commands[group].commands.items()
}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_option_and_choice_is_documented(name):
    parameters = COMMANDS[name].params
    shown = CliRunner().invoke(main, [*name.split(), "--help"]).stdout
    assert f"`{name}`" in MANUAL
    assert f"  hitherto {name} " in shown
    assert [each.name for each in parameters if isinstance(each, click.Option) and not each.help] == []
    choices = {choice for each in parameters for choice in getattr(each.type, "choices", ())}
    assert choices - set(re.findall(r"[\w-]+", shown)) == set()


@pytest.mark.parametrize("page", PAGES)
def test_the_manual_names_no_option_that_does_not_exist(page):
    flags = {flag for command in COMMANDS.values() for each in command.params for flag in each.opts}
    named = re.findall(r"--[a-z][a-z-]*", (DOCS / f"{page}.md").read_text(encoding="utf-8"))
    assert set(named) - flags - {"--help"} == set()
