"""The name that a site gives itself in its menus and its notice of copyright."""

import re
from collections import Counter

from hitherto.readers.cues import pattern, table
from hitherto.readers.layout.copied.looks import listed

_NAME = r"(?P<name>(?:the )?(?-i:[A-Z][\w'’.-]*(?: (?:[A-Z][\w'’.-]*|of|&)){0,4}?))"
_SELF_NAMING = [pattern(each.replace("NAME", _NAME)) for each in table("copied")["self_naming"]]
_COMPANY = rf",? {listed('company')}\b"
_YEARS = r"\d{4}(?: ?[-–—] ?\d{4})?"
_NOTICE = r"(?:©|\(c\)|copyright)"
_HOLDERS = (
    pattern(rf"(?:{_NOTICE} ?{_YEARS}[.,]?|{_YEARS} ?©|^{_YEARS}(?=.*rights reserved)) (?:by )?{_NAME}(?:{_COMPANY}|[.,](?: |$)| [|•·–—-]|$)"),
    pattern(rf"{_NOTICE} {_NAME}(?:{_COMPANY}\.?)*,? {_YEARS}"),
)
_NO_NAME = pattern(rf"(?:(?:{listed('no_name')}|{listed('sections')})(?: |$))+")
_MOST_NAMES = 20


def site_name(furniture: list[str]) -> str | None:
    """Of the names in the lines around a report, the one that most of them repeat."""
    lines = [" ".join(line.split())[:200] for line in dict.fromkeys(furniture)]
    holders = [found["name"] for line in lines for rule in _HOLDERS if (found := rule.search(line))]
    named = [found["name"] for line in lines for rule in _SELF_NAMING if (found := rule.fullmatch(line))]
    names = [name.removeprefix("the ").rstrip(".") for name in (*holders[::-1], *named)]
    mentions: Counter[str] = Counter()
    for name in [name for name in dict.fromkeys(names) if not _NO_NAME.fullmatch(name)][:_MOST_NAMES]:
        spelling = pattern(rf"\b{re.escape(re.sub('(?i)^the ', '', name))}\b")
        count = sum(bool(spelling.search(line)) for line in lines)
        if name in holders or names.count(name) > 1 or count > 2:
            mentions[name] = count
    return max(mentions, key=mentions.__getitem__, default=None)
