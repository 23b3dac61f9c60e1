import io
import zipfile
from collections.abc import Callable
from datetime import datetime, timedelta

import pytest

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


def zipped(parts: dict[str, str]) -> bytes:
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
