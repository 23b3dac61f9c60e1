"""What CSV and spreadsheets share: a row of names, and a report in each row below it.

CSV and TSV hold one report in each row and may be of any size. Commas, semicolons, tabs or bars may separate
the cells; title rows and empty rows are passed over. One column must hold the text or the title. Another
column of prose, such as `Notes`, may be your own words: it is named and left out. Each sheet of an .xlsx,
.xlsb, .xls or .ods workbook is read likewise. A cell that is merged downwards holds for each of its rows. A
hidden row or sheet, or a sheet with no such column, is named and left out.
"""

from collections.abc import Callable

from hitherto.model.errors import HithertoError
from hitherto.readers.formats.columns import knows_columns
from hitherto.readers.formats.records import parsed_from_record
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.timing.date_order import in_date_order

TOP_ROWS = 30
"""How many filled rows are searched for the header."""
LONGEST_DATE = 50
_LONGEST_NAME = 80


def known_names(row: list[str]) -> int:
    """How many cells name a column of text or titles; 0 if the row cannot be a header."""
    if max(map(len, row), default=0) > _LONGEST_NAME:
        return 0
    return sum(knows_columns([name]) for name in row if name)


def distinct(names: list[str]) -> list[str]:
    found: dict[str, None] = {}
    for number, name in enumerate(names, 1):
        found[name if name and name not in found else f"{name} (column {number})".strip()] = None
    return list(found)


def parsed_from_row(
    fields: dict[str, str], place: str, table_order: Callable[[], bool | None], day_first: bool | None
) -> ParsedReport:
    # R writes a missing value so.
    fields = {name: "" if cell.strip() == "NA" else cell for name, cell in fields.items()}
    try:
        return parsed_from_record(fields, place, None)
    except HithertoError:
        # Only an ambiguous date is worth a second pass over the table.
        order = day_first if table_order() is None else table_order()
        return in_date_order(parsed_from_record(fields, place, order), order)


def no_header(place: str) -> HithertoError:
    return HithertoError(place, "no column holds a report", 'Name a column "text" or "title".')


def no_rows(place: str) -> HithertoError:
    return HithertoError(place, "the table has no rows below its header", "Add a row for each report.")
