"""The name that a site gives itself in its menus and its notice of copyright."""

import re
from itertools import islice

from hitherto.readers.cues import pattern, table
from hitherto.readers.layout.copied.looks import listed

_NAME = r"(?P<name>(?:the )?(?-i:[A-Z][\w'’.-]*(?: (?:[A-Z][\w'’.-]*|of|&)){0,4}?))"
_SELF_NAMING = [pattern(each.replace("NAME", _NAME)) for each in table("copied")["self_naming"]]
_COMPANY = rf",? {listed('company')}\b"
_YEARS = r"\d{4}(?: ?[-–—] ?\d{4})?"
_NOTICE = r"(?:©|\(c\)|copyright)"
_HOLDERS = (
    pattern(
        rf"(?:{_NOTICE} ?{_YEARS}[.,]?|{_YEARS} ?©|^{_YEARS}(?=.*rights reserved)) (?:by )?"
        rf"{_NAME}(?:{_COMPANY}|[.,](?: |$)| [|•·–—-]|$)"
    ),
    pattern(rf"{_NOTICE} {_NAME}(?:{_COMPANY}\.?)*,? {_YEARS}"),
)
_NO_NAME = pattern(rf"(?:(?:{listed('no_name')}|{listed('sections')})(?: |$))+")
_MOST_NAMES = 20


def site_name(furniture: list[str]) -> str | None:
    """Of the names in the lines around a report, the one that it most often gives as its own."""
    lines = [" ".join(line.split())[:200] for line in dict.fromkeys(furniture)]
    holders = [_name(found) for line in lines for rule in _HOLDERS if (found := rule.search(line))]
    named = [_name(found) for line in lines for rule in _SELF_NAMING if (found := rule.fullmatch(line))]
    spellings: dict[str, list[str]] = {}
    for name in (*holders[::-1], *named):
        if not _NO_NAME.fullmatch(name):
            spellings.setdefault(name.lower().removeprefix("the "), []).append(name)
    support: dict[str, tuple[int, int]] = {}
    for key, given in islice(spellings.items(), _MOST_NAMES):
        mention = pattern(rf"\b{re.escape(key)}\b")
        count = sum(bool(mention.search(line)) for line in lines)
        if len(given) > 1 or count > 2 or given[0] in holders:
            support[max(given, key=lambda name: (not name.isupper(), len(name)))] = len(given), count
    return max(support, key=support.__getitem__, default=None)


def _name(found: re.Match[str]) -> str:
    return found["name"].removeprefix("the ").rstrip(".")
