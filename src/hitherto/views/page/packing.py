"""A long story's reel made small: each thing is said once, and then gzipped. `static/reel.js` undoes both.

Gzip looks back only 32 kB, and a story comes back to its sentences and credits from much further on. So a
row becomes the number of its form, which is its markup, with the texts that fill the form and its facts.
"""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Iterable, Mapping

SHORTEST_NUMBERED = 12
"""A shorter text costs gzip less than its number would."""

# Text between tags, or an attribute's value with a digit in it, as ids and positions have.
_TEXT = re.compile(r'((?<=>)[^<]+|(?<==")[^"\d]*\d[^"]*)')


def packed(rest: Mapping[str, object], rows: Iterable[tuple[str, object] | None]) -> str:
    """In base 64. `rest` is whatever the reel holds beside its rows."""
    forms: dict[tuple[str, ...], int] = {}
    texts, short = _Texts(), list[object]()
    for row in rows:
        if row is None:
            short.append(None)
            continue
        pieces = _TEXT.split(row[0])
        short.append([forms.setdefault(tuple(pieces[::2]), len(forms)), texts.of_row((pieces[1::2], row[1]))])
    reel = json.dumps({**rest, "forms": list(forms), "rows": short}, separators=(",", ":"))
    return b64encode(gzip.compress(reel.encode(), mtime=0)).decode()


class _Texts:
    """Gives a text that comes again as a number: from 0 among all texts, or from -1 among its row's.

    Whatever is not to be counted so is boxed, as `{"is": value}`.
    """

    def __init__(self) -> None:
        self._all: dict[str, int] = {}
        self._own: dict[str, int] = {}

    def of_row(self, row: object) -> object:
        self._own = {}
        return self._shortened(row)

    def _shortened(self, value: object) -> object:
        if isinstance(value, list | tuple):
            return [self._shortened(each) for each in value]
        if not isinstance(value, str) or len(value) < SHORTEST_NUMBERED:
            return {"is": value}
        if value in self._own:
            return ~self._own[value]
        self._own[value] = len(self._own)
        if value in self._all:
            return self._all[value]
        self._all[value] = len(self._all)
        return value
