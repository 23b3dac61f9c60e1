"""The word lists in `data`."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((files("hitherto.readers") / "data" / f"{name}.toml").read_text(encoding="utf-8"))


def cue(name: str) -> str:
    """A pattern for any cue of one list."""
    return "(?:" + "|".join(table("cues")[name]).replace(" ", r"\s") + ")"


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)
