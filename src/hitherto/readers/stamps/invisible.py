"""Marks that take no room, which browsers and Windows put in and around the times that they print."""

import re

MARKS = "\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
_MARK = re.compile(f"[{MARKS}]")
_SHOWN = re.compile(f"[^{MARKS}]")


def visible(text: str) -> str:
    return _MARK.sub("", text)


def position_in(text: str, shown: int) -> int:
    """Where the text goes on after so many visible characters."""
    return next(
        (each.start() for count, each in enumerate(_SHOWN.finditer(text)) if count == shown), len(text)
    )
