"""One name for each outlet in a whole archive, however its stories have it."""

import re
from collections.abc import Mapping

from hitherto.model.newsrooms import newsroom_key

_HOST = re.compile(r"\S+\.[a-z]{2,}")
_NATIONAL_HOST = re.compile(r"\S+\.[a-z]{2}")
_MOST_INITIALS = 4


def outlet_names(stories: Mapping[str, int]) -> dict[str, str]:
    """From how many stories have each form, the name to show for it: no host if there is another."""
    names: dict[str, str] = {}
    for form in sorted(stories, key=lambda e: (bool(_HOST.fullmatch(e)), -stories[e], len(e), e)):
        names.setdefault(_key(form), form)
    return {form: names[_key(form)] for form in stories}


def _key(name: str) -> str:
    """Another country has another broadcaster of the same initials, so such a host stays apart."""
    key = newsroom_key(name)
    return name if not key or (len(key) <= _MOST_INITIALS and _NATIONAL_HOST.fullmatch(name)) else key
