"""The words of a field whose value may be an object, a list of paragraphs or a list of formatted runs."""

import re
from collections.abc import Mapping
from datetime import date
from itertools import pairwise

_VALUE_KEYS = ("rendered", "main", "basic", "original", "text", "value", "name")
"""As in "headline": {"main": ...}. The first that is filled is the value."""
_PART_KEYS = ("summary", "sections", "headline", "paragraphs", "blocks", "content", "children", "runs")
"""As in "body": {"summary": ..., "sections": ...}. All are read, in this order."""
_RUN_TYPE = re.compile(
    "plain|bold|strong|italic|em|underline|strikethrough|spoiler|code|span|(?:text_|hyper)?link"
    "|mention(?:_name)?|[hc]ashtag|email|phone|custom_emoji"
)
_RUN_KEYS = ("marks", "bold", "italic", "underline")
_BLOCK_TYPE = re.compile(r"p|paragraph|head(?:ing|er).*|h[1-6]|(?:block)?quote|list.?item")
_CLOSED = re.compile(r"[.!?][\"'”’)]*\s*\Z")
_DEEPEST = 20


def field_text(value: object) -> str:
    return _words(value, 0).strip()


def _words(value: object, depth: int) -> str:
    if value is None or depth > _DEEPEST:
        return ""
    if isinstance(value, Mapping):
        if value.get("type") == "strikethrough":
            return ""
        own = next(filter(None, (_words(value.get(key), depth + 1) for key in _VALUE_KEYS)), "")
        parts = (_words(value.get(key), depth + 1) for key in _PART_KEYS)
        return "\n\n".join(filter(None, (own, *parts)))
    if isinstance(value, list):
        filled = [(each, text) for each in value if (text := _words(each, depth + 1))]
        rest = (
            right[1] if _runs_on(*left, *right) else f"\n\n{right[1]}" for left, right in pairwise(filled)
        )
        return filled[0][1] + "".join(rest) if filled else ""
    return value.isoformat() if isinstance(value, date) else str(value)


def _runs_on(left: object, before: str, right: object, after: str) -> bool:
    """Whether two neighbours in a list are runs of one paragraph."""
    objects = [each for each in (left, right) if isinstance(each, Mapping)]
    types = [str(each.get("type")).lower() for each in objects]
    if any(map(_BLOCK_TYPE.fullmatch, types)):
        return False
    if any(map(_RUN_TYPE.fullmatch, types)) or any(key in each for each in objects for key in _RUN_KEYS):
        return True
    return not _CLOSED.search(before[-20:]) and (before.endswith(" ") or after[0] in " ,.;:")
