"""An Excel (.xlsx) or OpenDocument (.ods) workbook, each of whose sheets is read as a table."""

import io
import json
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import cache
from xml.parsers.expat import ExpatError

from hitherto.model.errors import HithertoError
from hitherto.readers.decoding import cleaned
from hitherto.readers.formats import rows
from hitherto.readers.formats.collection import no_reports, warning_once
from hitherto.readers.formats.workbook_size import within_limits
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw
from hitherto.readers.stamps.values import shown_order

NAME = "spreadsheet"

_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
_DAMAGE = (zipfile.BadZipFile, ExpatError, RuntimeError, ValueError, LookupError, OverflowError)
_HALF_SECOND = timedelta(milliseconds=500)

_Rows = list[tuple[int, list[str]]]
"""The filled rows, each with the number that the spreadsheet shows."""


def recognises(raw: Raw) -> bool:
    if not raw.head.startswith(b"PK\x03\x04"):
        return False
    try:
        with zipfile.ZipFile(io.BytesIO(raw.data)) as archive:
            if "xl/workbook.xml" in archive.namelist():
                return True
            with archive.open("mimetype") as kind:
                return kind.read(len(_ODS)) == _ODS
    except _DAMAGE:
        return False


def read(raw: Raw) -> Iterator[ParsedReport | HithertoError]:
    sheets = {name: filled for name, filled in _sheets(raw) if filled != []}
    if not sheets:
        raise no_reports(raw.place)
    for name, filled in sheets.items():
        place = f'{raw.place}, sheet "{name}"' if len(sheets) > 1 else raw.place
        try:
            if filled is None:
                raise HithertoError(place, "the sheet is hidden", "Unhide it to have it read.")
            yield from warning_once(_reports(filled, place, raw.day_first))
        except HithertoError as error:
            if len(sheets) == 1:
                raise
            yield error


def _sheets(raw: Raw) -> Iterator[tuple[str, _Rows | None]]:
    """A hidden sheet has None for its rows."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(within_limits(raw.data, raw.place))
        for number, sheet in enumerate(book.sheets_metadata):
            name = " ".join(cleaned(sheet.name, raw.place).split())
            if sheet.visible != SheetVisibleEnum.Visible:
                yield name, None
            elif sheet.typ == SheetTypeEnum.WorkSheet:
                grid = book.get_sheet_by_index(number).to_python(skip_empty_area=False)
                texts = enumerate((list(map(_text, row)) for row in grid), 1)
                yield name, [(row, cells) for row, cells in texts if any(cells)]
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


def _reports(filled: _Rows, sheet: str, day_first: bool | None) -> Iterator[ParsedReport | HithertoError]:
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

    for number, cells in below:
        place = f"{sheet}, row {number}"
        try:
            fields = {name: cleaned(cell, place) for name, cell in zip(names, cells, strict=True) if cell}
            parsed = rows.parsed_from_row(fields, place, table_order, day_first)
        except HithertoError as error:
            yield error
        else:
            yield replace(parsed, place=place, original=json.dumps(fields, ensure_ascii=False).encode())


def _rank(cells: list[str]) -> int:
    """A header outranks a title row that happens to be one known word."""
    known = rows.known_names(cells)
    return known and known + (sum(map(bool, cells)) > 1)
