import io
import struct
import zipfile
from collections.abc import Callable
from datetime import datetime, timedelta

import pytest
import xlwt

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats import read_raw
from hitherto.readers.raw import Raw

ROWS = [
    [],
    ["Title"],
    ["Exported by the desk", 2031],
    [],
    ["Headline", "Body", "Publish Date (UTC)", "Byline", "Page"],
    ["Ferry aground", "The café flooded.", datetime(2031, 3, 4, 16, 30), "Ida Roe", 9],
    [],
    ["Ferry refloated", "All are safe.", "5/3/2031"],
    ["Ferry sails", "It left port.", "25/3/2031"],
]
ODS = "application/vnd.oasis.opendocument.spreadsheet"


def zipped(parts: dict) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx_of(sheets: dict[str, str], shared: str = "") -> bytes:
    listed = "".join(
        f'<sheet name="{name}" r:id="{name}" state="{"hidden" if name == "Old" else "visible"}"/>'
        for name in sheets
    )
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    links = "".join(
        f'<Relationship Id="{n}" Type="{kind}/worksheet" Target="worksheets/{n}.xml"/>' for n in sheets
    )
    return zipped(
        {
            "_rels/.rels": f'<Relationships><Relationship Id="w" Type="{kind}/officeDocument" '
            'Target="xl/workbook.xml"/></Relationships>',
            "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/>'
            '<xf numFmtId="22"/></cellXfs></styleSheet>',
            "xl/sharedStrings.xml": f"<sst><si><t>{shared}</t></si></sst>",
        }
        | {
            f"xl/worksheets/{n}.xml": f"<worksheet><sheetData>{s}</sheetData></worksheet>"
            for n, s in sheets.items()
        }
    )


def xlsx(**sheets: list[list]) -> bytes:
    def cell(value: object) -> str:
        if isinstance(value, datetime):
            return f'<c s="1"><v>{(value - datetime(1899, 12, 30)) / timedelta(days=1):.8f}</v></c>'
        return (
            f'<c t="inlineStr"><is><t>{value}</t></is></c>'
            if isinstance(value, str)
            else f"<c><v>{value}</v></c>"
        )

    return xlsx_of(
        {n: "".join(f"<row>{''.join(map(cell, row))}</row>" for row in s) for n, s in sheets.items()}
    )


def ods_of(sheets: dict[str, str]) -> bytes:
    hidden = '<style:style style:name="Old"><style:table-properties table:display="false"/></style:style>'
    tables = "".join(
        f'<table:table table:name="{name}" table:style-name="{name}">{rows}</table:table>'
        for name, rows in sheets.items()
    )
    content = f"<office:document-content>{hidden}{tables}</office:document-content>"
    return zipped({"mimetype": ODS, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def ods_row(cells: list, rows: int = 1, columns: int = 1) -> str:
    def cell(value: object) -> str:
        kind = "" if value is None else 'office:value-type="string"'
        if isinstance(value, datetime):
            kind = f'office:value-type="date" office:date-value="{value.isoformat()}"'
        words = "" if value is None else f"<text:p>{value}</text:p>"
        return (
            f'<table:table-cell table:number-columns-repeated="{columns}" {kind}>{words}</table:table-cell>'
        )

    inside = "".join(map(cell, cells or [None]))
    return f'<table:table-row table:number-rows-repeated="{rows}">{inside}</table:table-row>'


def ods(**sheets: list[list]) -> bytes:
    padding = ods_row([], 1_048_000, 1024)  # As LibreOffice ends a sheet whose columns have a style.
    return ods_of({name: "".join(map(ods_row, rows)) + padding for name, rows in sheets.items()})


def read(data: bytes) -> list:
    return list(read_raw(Raw.of(data, "book")))


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_sheet_reads_as_its_csv_does(workbook: Callable[..., bytes]) -> None:
    def gist(found: list) -> list[tuple]:
        return [(each.place, each.text, each.published, each.author, each.fields) for each in found]

    table = "\n".join(",".join(map(str, row)) for row in ROWS).replace("16:30:00", "16:30")
    found = read(workbook(News=ROWS, Spare=[]))
    assert gist(found) == gist(read(table.encode()))
    assert [str(each.published.day) for each in found] == ["2031-03-04", "2031-03-05", "2031-03-25"]
    assert (found[0].published.zone.name, found[0].author) == ("UTC", "Ida Roe")


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_each_shown_sheet_is_read_and_the_others_named(workbook: Callable[..., bytes]) -> None:
    old, notes, first, second = read(
        workbook(Old=ROWS, Notes=[["Ask Ida"]], One=[["text"], ["It sank."]], Two=[["text"], ["It rose."]])
    )
    assert (old.place, old.cause) == ('book, sheet "Old"', "the sheet is hidden")
    assert notes.cause == "no column holds a report"
    assert (first.text, second.text, second.place) == ("It sank.", "It rose.", 'book, sheet "Two", row 2')


REFUSED = {
    "far cell": (
        lambda: xlsx_of({"A": '<row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>2</v></c></row>'}),
        "cells",
    ),
    "repeated cell": (lambda: ods_of({"A": ods_row(["x"], 1_000_000, 1000)}), "cells"),
    "repeated text": (lambda: ods_of({"A": ods_row(["x" * 9000], 9000)}), "50 MB"),
    "shared text": (lambda: xlsx_of({"A": '<row><c t="s"><v>0</v></c></row>' * 9000}, "x" * 9000), "50 MB"),
    "zip bomb": (lambda: xlsx_of({"A": " " * limits.MOST_BYTES}), "50 MB"),
    "missing text": (lambda: xlsx_of({"A": '<row><c t="s"><v>7</v></c></row>'}), "damaged"),
    "empty": (lambda: xlsx(A=[]), "no reports"),
    "header alone": (lambda: ods(A=[["text", "date"]]), "no rows"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_refused(case: str) -> None:
    make, cause = REFUSED[case]
    with pytest.raises(HithertoError, match=cause):
        read(make())


SHOWN = [["text", "outlet"], ["It sank.", "The Gull"], ["It is a draft."], ["It rose."], ["It sailed."]]
"""The outlet is merged from row 2 to row 4, and row 3 is hidden."""


def shown_xlsx() -> bytes:
    rows = "".join(
        f'<row hidden="{int(number == 3)}">'
        + "".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in row)
        + "</row>"
        for number, row in enumerate(SHOWN, 1)
    )
    merged = '<mergeCells><mergeCell ref="B2:B4"/></mergeCells>'
    with zipfile.ZipFile(io.BytesIO(xlsx_of({"Spare": "", "A": rows}))) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    return zipped({name: xml.replace("</sheetData>", f"</sheetData>{merged}") for name, xml in parts.items()})


def shown_ods() -> bytes:
    rows = [ods_row(row) for row in SHOWN]
    rows[1] = rows[1].replace("><text:p>The", ' table:number-rows-spanned="3"><text:p>The')
    rows[2] = rows[2].replace("<table:table-row", '<table:table-row table:visibility="filter"')
    return ods_of({"Spare": "", "A": "".join(rows)})


def xls(rows: list[list[str]], *, shown: bool = False) -> bytes:
    book, data = xlwt.Workbook(), io.BytesIO()
    book.add_sheet("Spare")
    sheet = book.add_sheet("A")
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            sheet.write(number, column, cell)
    if shown:
        sheet.merge(1, 3, 1, 1)
        sheet.row(2).hidden = True
    book.save(data)
    return data.getvalue()


def shown_xlsb(first_column: int = 0) -> bytes:
    def record(kind: int, body: bytes = b"") -> bytes:
        return bytes([kind] if kind < 128 else [kind & 127 | 128, kind >> 7]) + bytes([len(body)]) + body

    def wide(text: str) -> bytes:
        return struct.pack("<I", len(text)) + text.encode("utf-16-le")

    cells = b""
    for number, row in enumerate(SHOWN):
        cells += record(0, struct.pack("<IIHBB5x", number, 0, 300, 0, 16 * (number == 2)))
        for column, cell in enumerate(row):
            cells += record(6, struct.pack("<II", column + first_column, 0) + wide(cell))
    extent, merged = record(148, struct.pack("<4I", 0, 4, 0, 1)), record(176, struct.pack("<4I", 1, 3, 1, 1))
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationships><Relationship Id="a" Type="{}" Target="{}"/></Relationships>'
    return zipped(
        {
            "_rels/.rels": link.format(f"{kind}/officeDocument", "xl/workbook.bin"),
            "xl/_rels/workbook.bin.rels": link.format(f"{kind}/worksheet", "worksheets/sheet1.bin"),
            "xl/workbook.bin": record(156, bytes(8) + wide("a") + wide("A")) + record(144) + record(132),
            "xl/worksheets/sheet1.bin": extent + record(145) + cells + record(146) + merged + record(130),
        }
    )


@pytest.mark.parametrize("workbook", [shown_xlsx, shown_ods, shown_xlsb, lambda: xls(SHOWN, shown=True)])
def test_rows_are_read_as_they_are_shown(workbook: Callable[[], bytes]) -> None:
    hidden, *found = read(workbook())
    assert (hidden.place, hidden.cause) == ("book, row 3", "it is hidden or filtered out")
    assert [(each.text, each.outlet) for each in found] == [
        ("It sank.", "The Gull"),
        ("It rose.", "The Gull"),
        ("It sailed.", None),
    ]


def test_long_texts_in_an_old_workbook() -> None:
    texts = [f"{name} said that it sank. " * 700 + "All are safe." for name in ("Zoë", "Łucja", "Ida")]
    assert [each.text for each in read(xls([["text"], *([text] for text in texts)]))] == texts


@pytest.mark.parametrize(
    ("make", "cause"),
    [(lambda: xls([["x" * 30_000]] * 2000), "50 MB"), (lambda: shown_xlsb(2_000_000_000), "cells")],
)
def test_a_binary_workbook_is_held_to_the_limits(make: Callable[[], bytes], cause: str) -> None:
    with pytest.raises(HithertoError, match=cause):
        read(make())
