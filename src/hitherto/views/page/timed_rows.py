"""Rows of HTML, each with the stops between which it is shown.

A slot is an element with `data-slot`, which holds rows; a row may hold slots. The last stop is written out
as plain HTML, and the other rows wait in templates. `static/slider.js` reads the result.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

# Quotation marks in anybody's words are escaped, so no report can make a slot.
_SLOT = re.compile(r'data-slot="([^"]+)"[^>]*>')
_FIRST_TAG = re.compile(r"<\w+")


@dataclass(slots=True)
class _Run:
    row: int
    position: int
    start: int
    end: int | None = None


class TimedRows:
    def __init__(self) -> None:
        self.stop = -1
        self._numbers: dict[tuple[str, str, str], int] = {}
        self._rows: list[str] = []
        self._runs: dict[str, list[_Run]] = defaultdict(list)
        self._shown: dict[str, dict[str, _Run]] = defaultdict(dict)

    def put(self, slot: str, key: str, html: str, position: int) -> None:
        """Show a row from this stop on, in place of the slot's row with that key. No HTML hides it."""
        html, old = str(html).strip(), self._shown[slot].get(key)
        if old and (self._rows[old.row], old.position) == (html, position):
            return
        if old:
            self._shown[slot].pop(key).end = self.stop
        if html:
            row = self._numbers.setdefault((slot, key, html), len(self._rows))
            if row == len(self._rows):
                self._rows.append(html)
            self._shown[slot][key] = _Run(row, position, self.stop)
            self._runs[slot].append(self._shown[slot][key])

    def fill(self, slot: str, rows: Iterable[str]) -> None:
        """Show these rows and no others."""
        keyed = {str(html): position for position, html in enumerate(rows)}
        for key in self._shown[slot].keys() - keyed.keys():
            self.put(slot, key, "", 0)
        for html, position in keyed.items():
            self.put(slot, html, html, position)

    def shown(self, slot: str, key: str) -> str:
        run = self._shown[slot].get(key)
        return self._rows[run.row] if run else ""

    def written_into(self, frame: str, stops: Sequence[tuple[str, str]]) -> Markup:
        written: set[int] = set()

        def filled(opening: re.Match[str]) -> str:
            runs = sorted(self._shown[opening[1]].values(), key=lambda run: run.position)
            written.update(run.row for run in runs)
            return opening[0] + "".join(_SLOT.sub(filled, self._numbered(run.row)) for run in runs)

        body = _SLOT.sub(filled, frame)
        runs = {
            slot: [
                (run.row, run.position, run.start, len(stops) if run.end is None else run.end)
                for run in own
                if run.start != run.end
            ]
            for slot, own in self._runs.items()
        }
        waiting = sorted({run[0] for own in runs.values() for run in own} - written)
        data = json.dumps({"stops": stops, "slots": runs}, separators=(",", ":")).replace("<", "\\u003c")
        return Markup(
            f'<div class="story">{body}<div class="reel" hidden>'
            + "".join(f"<template>{self._numbered(row)}</template>" for row in waiting)
            + f'<script type="application/json">{data}</script></div></div>'
        )

    def _numbered(self, row: int) -> str:
        return _FIRST_TAG.sub(rf'\g<0> data-row="{row}"', self._rows[row], count=1)
