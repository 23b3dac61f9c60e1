"""The word lists in `data/html.toml`, and the names that an element goes by."""

import re
from functools import lru_cache

from selectolax.lexbor import LexborNode

from hitherto.readers.cues import pattern, table

_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")


def phrases(name: str, around: str = "{}") -> re.Pattern[str]:
    return pattern(around.replace("{}", "(?:" + "|".join(table("html")["words"][name]) + ")"))


def names(node: LexborNode) -> str:
    """Its class, id and role as separate words."""
    attributes = node.attributes
    return _as_words(
        " ".join([attributes.get(name) or "" for name in ("class", "id", "role", "data-testid")])
    )


@lru_cache(maxsize=4096)
def _as_words(given: str) -> str:
    return _WORD_BREAK.sub(" ", given).lower()


def shape(node: LexborNode | None) -> tuple[str, str]:
    """What the repeats of one template have in common."""
    if node is None or not node.is_element_node:
        return "", ""
    first_class = next(iter((node.attrs.get("class") or "").split()), "")
    return node.tag or "", re.sub(r"\d+", "", first_class)
