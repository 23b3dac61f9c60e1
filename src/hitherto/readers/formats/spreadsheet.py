"""An Excel (.xlsx, .xlsb, .xls) or OpenDocument (.ods) workbook, each of whose sheets is read as a table."""

import io
import json
import struct
import zipfile
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import cache
from xml.parsers.expat import ExpatError

from hitherto.model.errors import HithertoError
from hitherto.readers.decoding import cleaned
from hitherto.readers.formats import rows
from hitherto.readers.formats.collection import no_reports, warning_once
from hitherto.readers.formats.workbook_records import survey_xls, xls_stream
from hitherto.readers.formats.workbook_size import within_limits
from hitherto.readers.formats.workbook_survey import Look, Survey
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw
from hitherto.readers.stamps.values import shown_order

NAME = "spreadsheet"

_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DAMAGE = (
    OSError,
    struct.error,
    zipfile.BadZipFile,
    ExpatError,
    RuntimeError,
    ValueError,
    LookupError,
    OverflowError,
)
_ROWS_NAMED = 5
_HALF_SECOND = timedelta(milliseconds=500)

_Rows = list[tuple[int, list[str]]]
"""The filled rows, each with the number that the spreadsheet shows."""


def recognises(raw: Raw) -> bool:
    if not raw.head.startswith((b"PK\x03\x04", _OLD_OFFICE)):
        return False
    try:
        if raw.head.startswith(_OLD_OFFICE):
            return xls_stream(raw.data) is not None
        with zipfile.ZipFile(io.BytesIO(raw.data)) as archive:
            if {"xl/workbook.xml", "xl/workbook.bin"} & set(archive.namelist()):
                return True
            with archive.open("mimetype") as kind:
                return kind.read(len(_ODS)) == _ODS
    except _DAMAGE:
        return False


def read(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    sheets = {name: (filled, look) for name, filled, look in _sheets(raw) if filled != []}
    if not sheets:
        raise no_reports(raw.place)
    for name, (filled, look) in sheets.items():
        place = f'{raw.place}, sheet "{name}"' if len(sheets) > 1 else raw.place
        try:
            if filled is None:
                raise HithertoError(place, "the sheet is hidden", "Unhide it to have it read.")
            yield from warning_once(_reports(filled, look, place, raw.day_first))
        except HithertoError as error:
            if len(sheets) == 1:
                raise
            yield error


def _sheets(raw: Raw) -> Iterator[tuple[str, _Rows | None, Look]]:
    """A hidden sheet has None for its rows."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    survey = Survey(raw.place)
    try:
        if raw.head.startswith(_OLD_OFFICE):
            survey_xls(xls_stream(raw.data) or b"", survey)
            measured = io.BytesIO(raw.data)
        else:
            measured = within_limits(raw.data, survey)
        book = CalamineWorkbook.from_filelike(measured)
        for number, sheet in enumerate(book.sheets_metadata):
            name = " ".join(cleaned(sheet.name, raw.place).split())
            if sheet.visible != SheetVisibleEnum.Visible:
                yield name, None, Look()
            elif sheet.typ == SheetTypeEnum.WorkSheet:
                loaded, look = book.get_sheet_by_index(number), survey.look(number)
                for (top, left), (bottom, _) in loaded.merged_cell_ranges or ():
                    look.merged[top + 1, left] = bottom + 1
                grid = loaded.to_python(skip_empty_area=False)
                texts = enumerate((list(map(_text, row)) for row in grid), 1)
                yield name, [(row, cells) for row, cells in texts if any(cells)], look
    except (CalamineError, *_DAMAGE):
        raise HithertoError(
            raw.place, "this Excel or OpenDocument workbook is damaged", "Save it again, or as CSV."
        ) from None


def _text(cell: object) -> str:
    """As a CSV file would have it."""
    if isinstance(cell, datetime):
        # A time is kept as a fraction of a day, so 16:30 may come back as 16:29:59.999.
        cell += _HALF_SECOND
    if isinstance(cell, datetime | time):
        return cell.isoformat(timespec="seconds" if cell.second else "minutes").replace("T", " ")
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()


def _reports(
    filled: _Rows, look: Look, sheet: str, day_first: bool | None
) -> Iterator[ParsedReport | HithertoError]:
    ranks = [_rank(cells) for _, cells in filled[: rows.TOP_ROWS]]
    if not max(ranks):
        raise rows.no_header(sheet)
    (_, heading), *below = filled[ranks.index(max(ranks)) :]
    if not (below := [(number, cells) for number, cells in below if cells != heading]):
        raise rows.no_rows(sheet)
    names = rows.distinct(heading)

    @cache
    def table_order() -> bool | None:
        return shown_order(cell for _, cells in below for cell in cells if 0 < len(cell) <= rows.LONGEST_DATE)

    _fill_merged(below, look)
    hidden = _hidden(below, look)
    if hidden:
        listed = ", ".join(map(str, sorted(hidden)[:_ROWS_NAMED])) + (
            ", …" if len(hidden) > _ROWS_NAMED else ""
        )
        cause = (
            "it is hidden or filtered out"
            if len(hidden) == 1
            else f"these {len(hidden)} are hidden or filtered out"
        )
        yield HithertoError(
            f"{sheet}, row{'s' * (len(hidden) > 1)} {listed}", cause, "Show a row to have it read."
        )
    for number, cells in below:
        if number in hidden:
            continue
        place = f"{sheet}, row {number}"
        try:
            fields = {name: cleaned(cell, place) for name, cell in zip(names, cells, strict=True) if cell}
            parsed = rows.parsed_from_row(fields, place, table_order, day_first)
        except HithertoError as error:
            yield error
        else:
            yield replace(parsed, place=place, original=json.dumps(fields, ensure_ascii=False).encode())


def _fill_merged(filled: _Rows, look: Look) -> None:
    """A cell that is merged downwards holds for each of its rows."""
    carried: dict[int, tuple[int, str]] = {}
    for number, cells in filled if look.merged else ():
        for column, cell in enumerate(cells):
            if last := look.merged.get((number, column)):
                carried[column] = (last, cell)
            elif column in carried and number <= carried[column][0]:
                cells[column] = carried[column][1]


def _hidden(filled: _Rows, look: Look) -> set[int]:
    numbers = [number for number, _ in filled]
    spans = (slice(bisect_left(numbers, each.start), bisect_left(numbers, each.stop)) for each in look.hidden)
    return {number for span in spans for number in numbers[span]}


def _rank(cells: list[str]) -> int:
    """A header outranks a title row that happens to be one known word."""
    known = rows.known_names(cells)
    return known and known + (sum(map(bool, cells)) > 1)
