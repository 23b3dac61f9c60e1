"""What the scripts for series and key figures share: a quick reading, and the fictional stories."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta

from common import LABELS
from reading import read_with

from hitherto.judges.bench import Judges
from hitherto.model.ledger import Ledger
from hitherto.model.questions import WhatIsItWorth

Marks = dict[tuple[int, int], str]
"""The letter of a number, by its report and its offset in that."""
_MARK = re.compile(r"\{(\w)\}")


def ledger_of(reports: list, judges: Judges | None = None) -> Ledger:
    """Neither judge needs the brief's lines, which take most of a reading's time."""
    return read_with(reports, {WhatIsItWorth: lambda _: None, **(judges or {})}, quick=True).built.ledger


def fictional() -> Iterator[tuple[str, list[dict], Marks]]:
    """A line is a story, with `|` between its reports. A letter in braces names the next number's quantity.

    It is a capital if the story is about that quantity. A number with no letter is a quantity of its own.
    """
    for number, line in enumerate((LABELS / "fictional-series.txt").read_text("utf-8").splitlines()):
        reports, marks = [], {}
        for step, text in enumerate(line.split(" | ")):
            published = datetime(2031, 3, 4, 8) + timedelta(hours=step)
            reports.append({"text": _MARK.sub("", text), "published": f"{published.isoformat()}Z"})
            marks |= {(step, len(_MARK.sub("", text[: e.start()]))): e[1] for e in _MARK.finditer(text)}
        yield f"fictional-{number}", reports, marks


def letter(marks: Marks, step: int, start: int) -> str | None:
    """A mark may stand before a sign of currency, and a figure begins after that."""
    return marks.get((step, start)) or marks.get((step, start - 1))
