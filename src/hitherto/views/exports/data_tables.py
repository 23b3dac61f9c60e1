"""Rows as lines of CSV that pandas, Polars and R read with no options, and a spreadsheet takes as data."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import UTC, datetime

from hitherto.views.exports.tables import Cell, safe_cell

TIME_COLUMNS = ("day", "time_utc")

_READ_AS_MISSING = frozenset(
    (
        *("NA", "N/A", "n/a", "#N/A", "#N/A N/A", "#NA", "<NA>"),
        *("NULL", "null", "None", "NaN", "nan", "1.#IND", "1.#QNAN"),
    )
)
"""By pandas, even in quotation marks."""
_WHOLE_NUMBER = re.compile(r"-[0-9]+")


def line(cells: Iterable[Cell]) -> str:
    """With no line ending, and none within it, so that more cells can be joined on."""
    output = io.StringIO()
    csv.writer(output, lineterminator="").writerow(map(_cell, cells))
    return output.getvalue()


def time_cells(iso: str | None) -> tuple[str | None, str | None]:
    """Those of `TIME_COLUMNS`. Each has one form, so it parses as a column, which mixed stamps do not."""
    if iso is None:
        return None, None
    moment = datetime.fromisoformat(iso)
    instant = moment.astimezone(UTC).isoformat().replace("+00:00", "Z") if moment.tzinfo else None
    return moment.date().isoformat(), instant


def _cell(value: Cell) -> str:
    if isinstance(value, bool):
        return str(value).upper()  # R takes "true" for text.
    text = safe_cell(value)
    if isinstance(value, float):
        # Polars takes a column's type from its first rows, which may all be whole.
        return text if "." in text else f"{text}.0"
    if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value):
        return value
    return f"'{text}" if text in _READ_AS_MISSING else text
