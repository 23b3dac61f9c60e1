"""CSV or TSV with a report in each row, read one row at a time."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.decoding import cleaned, decode
from hitherto.readers.formats.collection import warning_once
from hitherto.readers.formats.rows import (
    LONGEST_DATE,
    TOP_ROWS,
    distinct,
    known_names,
    no_header,
    no_rows,
    parsed_from_row,
)
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw
from hitherto.readers.stamps.values import shown_order

NAME = "table"

_DELIMITERS = ",;\t|"
_TABLE_NAME = re.compile(r"\.[ct]sv(?:\.gz)?$", re.IGNORECASE)
_LONGEST_PREAMBLE = 500
_NOT_UTF_8 = re.compile("[\udc80-\udcff]")
_MOST_EMPTY_ROWS = 1_100_000
"""A little more than a spreadsheet holds."""
_QUOTING = 'Put quotation marks around a cell that holds the separator, and double any inside it ("").'


@dataclass(frozen=True, slots=True)
class _Header:
    delimiter: str
    rows_above: int
    """Not counting empty ones."""


@dataclass(frozen=True, slots=True)
class _Row:
    number: int
    cells: list[str] | None
    """None if its quotation marks do not pair up."""
    lines: list[str]


def recognises(raw: Raw) -> bool:
    """A table whose columns are unknown is claimed too, if it is so named, lest it pass for an article."""
    return _header(raw) is not None or bool(
        _TABLE_NAME.search(raw.place) and any(_is_grid(_top(raw, mark)) for mark in _DELIMITERS)
    )


def read(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    return warning_once(_reports(raw))


def _reports(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    if (header := _header(raw)) is None:
        raise no_header(raw.place)

    @cache
    def table_order() -> bool | None:
        rows = _rows(raw, header.delimiter)
        try:
            return shown_order(cell for row in rows for cell in row.cells or () if len(cell) <= LONGEST_DATE)
        except HithertoError:
            return None  # The main pass will come to the same fault.

    rows = _rows(raw, header.delimiter)
    *_, heading = islice(rows, header.rows_above + 1)
    names = distinct([_text(cell, raw, raw.place) for cell in heading.cells or ()])
    encoding, is_empty = raw.start.encoding, True
    for row in rows:
        if row.cells == heading.cells:
            continue  # Two exports, one below the other.
        is_empty, place = False, f"{raw.place}, row {row.number}"
        try:
            parsed = parsed_from_row(_fields(names, row, raw, place), place, table_order, raw.day_first)
        except HithertoError as error:
            yield error
        else:
            yield replace(parsed, place=place, encoding=encoding, original=_bytes("".join(row.lines)))
    if is_empty:
        raise no_rows(raw.place)


def _top(raw: Raw, delimiter: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(raw.opening), delimiter=delimiter, skipinitialspace=True)
    return list(islice((row for row in rows if "".join(row).strip()), TOP_ROWS))


def _is_grid(rows: list[list[str]]) -> bool:
    return len(rows) > 1 and len(rows[-2]) > 1 and len({len(row) for row in rows[-3:-1]}) == 1


def _header(raw: Raw) -> _Header | None:
    is_named = bool(_TABLE_NAME.search(raw.place))
    best, most = None, (0, False)
    for delimiter in _DELIMITERS:
        rows, preamble = _top(raw, delimiter), 0
        for above, row in enumerate(rows):
            names = [name for name in row if name.strip()]
            if known := known_names(names):
                fits = [len(below) for below in rows[above + 1 : above + 2]] == [len(row)]
                # Prose, as in "Story, photos by ...", has a space after its commas; Markdown, after its bars.
                is_spaced = f"{names[0]}{delimiter} " in raw.opening
                is_terse = not is_spaced and (fits or delimiter in ",;")
                is_table = is_named or is_terse or (known > 1 and delimiter != "|")
                if is_table and (len(names) > 1 or (is_named and len(row) == 1 and not above)):
                    rank = (known + (len(names) > 1), fits)
                    best, most = (_Header(delimiter, above), rank) if rank > most else (best, most)
            if (preamble := preamble + len("".join(row))) > _LONGEST_PREAMBLE:
                break
    return best


def _rows(raw: Raw, delimiter: str) -> Iterator[_Row]:
    """The rows that are not empty, numbered as a spreadsheet shows them."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.MOST_BYTES))
    taken: list[str] = []
    size = number = last_filled = 0

    def lines(text: io.TextIOWrapper) -> Iterator[str]:
        nonlocal size
        while line := text.readline(limits.MOST_BYTES + 1):
            if (size := size + len(line)) > limits.MOST_BYTES:
                raise limits.too_big(f"{raw.place}, row {number + 1}")
            taken.append(line)
            yield line

    # Bytes that are not UTF-8 are carried through, and decoded with the rest of their cell.
    wide = raw.wide_encoding
    errors = "replace" if wide else "surrogateescape"
    with io.TextIOWrapper(raw.open(), wide or "utf-8-sig", errors, newline="") as text:
        reader = csv.reader(lines(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        while True:
            try:
                found: list[tuple[list[str] | None, list[str]]] = [(next(reader), taken.copy())]
            except StopIteration:
                return
            except csv.Error:
                # Most programs write TSV with no quoting, so there a cell may open with a quotation.
                unquoted = delimiter == "\t"
                found = [(None, taken.copy())]
                found = [(line.rstrip("\r\n").split("\t"), [line]) for line in taken] if unquoted else found
            taken.clear()
            size = 0
            for cells, source in found:
                number += 1
                if cells is None or "".join(cells).strip():
                    last_filled = number
                    yield _Row(number, cells, source)
            if number - last_filled > _MOST_EMPTY_ROWS:
                raise HithertoError(raw.place, "it has over a million empty rows", "Remove them.")


def _fields(names: list[str], row: _Row, raw: Raw, place: str) -> dict[str, str]:
    if row.cells is None:
        span = f", over {len(row.lines)} lines" if len(row.lines) > 1 else ""
        raise HithertoError(place, f"its quotation marks do not pair up{span}", _QUOTING)
    if "".join(row.cells[len(names) :]).strip() or 2 * len(row.cells) < len(names):
        raise HithertoError(
            place, f"the header has {len(names)} cells and this row {len(row.cells)}", _QUOTING
        )
    return {name: _text(cell, raw, place) for name, cell in zip(names, row.cells, strict=False)}


def _text(cell: str, raw: Raw, place: str) -> str:
    if _NOT_UTF_8.search(cell):
        return decode(_bytes(cell), place, raw.charset).text.strip()
    return cleaned(cell, place).strip()


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
