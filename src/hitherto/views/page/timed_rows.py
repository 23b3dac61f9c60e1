"""Rows of HTML, each with the stops between which it is shown.

A slot is an element with `data-slot`, which holds rows; a row may hold slots. The last stop is written out
as plain HTML, and every row waits in the reel, which `static/reel.js` reads. A slot with `data-most` shows
that many rows at first, or all if it gives no number. One with `data-when-open` has none until opened.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from hitherto.views.page.packing import packed
from hitherto.views.page.stops import Stop

LONGEST_PLAIN_REEL = 750_000
"""Past this many characters, a file's reel is packed and its long lists are left for the script to finish."""
FIRST_ROWS = 6
"""How much of such a list is written out."""

# Quotation marks in anybody's words are escaped, so no report can make a slot.
_SLOT = re.compile(r'data-slot="(?P<name>[^"]+)"(?P<more>[^>]*)>')
_FIRST_TAG = re.compile(r"<\w+")


class Row(NamedTuple):
    html: str
    facts: tuple[object, ...] = ()
    """What a search needs to know of it, without making its element."""


@dataclass(slots=True)
class _Run:
    row: int
    position: int
    start: int
    end: int | None = None


class TimedRows:
    def __init__(self) -> None:
        self.stop = -1
        self._numbers: dict[tuple[str, Row], int] = {}
        self._rows: list[Row] = []
        self._runs: dict[str, list[_Run]] = defaultdict(list)
        self._shown: dict[str, dict[str, _Run]] = defaultdict(dict)

    def put(self, slot: str, key: str, drawn: str | Row, position: int) -> None:
        """Show a row from this stop on, in place of the slot's row with that key. An empty one hides it."""
        html, facts = drawn if isinstance(drawn, Row) else Row(drawn)
        row, old = Row(str(html).strip(), facts), self._shown[slot].get(key)
        if old and (self._rows[old.row], old.position) == (row, position):
            return
        if old:
            self._shown[slot].pop(key).end = self.stop
        if any(row):
            number = self._numbers.setdefault((key, row), len(self._rows))
            if number == len(self._rows):
                self._rows.append(row)
            self._shown[slot][key] = _Run(number, position, self.stop)
            self._runs[slot].append(self._shown[slot][key])

    def fill(self, slot: str, rows: Iterable[str]) -> None:
        """Show these rows and no others."""
        keyed = {str(html): position for position, html in enumerate(rows)}
        for key in self._shown[slot].keys() - keyed.keys():
            self.put(slot, key, "", 0)
        for html, position in keyed.items():
            self.put(slot, html, html, position)

    def forget(self, slots: Iterable[str]) -> None:
        """Leave some slots empty at every stop so far."""
        for slot in slots:
            self._runs.pop(slot, None)
            self._shown.pop(slot, None)

    def shown(self, slot: str, key: str) -> str:
        run = self._shown[slot].get(key)
        return self._rows[run.row].html if run else ""

    def written_into(self, frame: str, stops: Sequence[Stop], *, may_pack: bool) -> Markup:
        slots, rows = self._published(len(stops))
        reel = json.dumps({"stops": stops, "slots": slots, "rows": rows}, separators=(",", ":"))
        is_long = len(reel) > LONGEST_PLAIN_REEL

        def filled(slot: re.Match[str]) -> str:
            if "data-when-open" in slot["more"]:
                return slot[0]
            runs = sorted(self._shown[slot["name"]].values(), key=lambda run: (run.position, run.row))
            most = FIRST_ROWS if is_long and "data-most" in slot["more"] else None
            return slot[0] + "".join(_SLOT.sub(filled, self._numbered(run.row)) for run in runs[:most])

        if is_long and may_pack:
            kind, data = "application/gzip", packed({"stops": stops, "slots": slots}, rows)
        else:
            kind, data = "application/json", reel.replace("<", "\\u003c")
        return Markup(
            f'<div class="story{" long" * is_long}">{_SLOT.sub(filled, frame)}'
            f'<div class="reel" hidden><script type="{kind}">{data}</script></div></div>'
        )

    def _published(self, stops: int) -> tuple[dict[str, list[tuple[int, int, int, int]]], list[Row | None]]:
        slots = {
            slot: [
                (run.row, run.position, run.start, stops if run.end is None else run.end)
                for run in own
                if run.start != run.end
            ]
            for slot, own in self._runs.items()
        }
        # What was drawn and replaced within one stop is never shown, so it is not published.
        used = {run[0] for runs in slots.values() for run in runs}
        return slots, [row if number in used else None for number, row in enumerate(self._rows)]

    def _numbered(self, row: int) -> str:
        return _FIRST_TAG.sub(rf'\g<0> data-row="{row}"', self._rows[row].html, count=1)
