import gzip

import pytest

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats import read_raw
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

TABLE = (
    "headline,body,date\n"
    'Ferry aground,"The café flooded, the port said.\n\nTwo are hurt.",2031-03-04 16:30\n'
    'Ferry refloated,"""All safe,"" she said.",2031-03-05\n'
)


def read(data: str | bytes, name: str = "items", day_first: bool | None = None) -> list:
    raw = Raw.of(data.encode() if isinstance(data, str) else data, name)
    return list(read_raw(Raw(name, raw.open, day_first=day_first)))


def gist(parsed_reports: list[ParsedReport]) -> list[tuple[str, str]]:
    return [(parsed.text, str(parsed.published and parsed.published.day)) for parsed in parsed_reports]


@pytest.mark.parametrize(
    "data",
    [
        *(TABLE.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        *(TABLE.replace("\n", end) for end in ("\r\n", "\r")),
        *(
            TABLE.replace(",", mark).replace(f"{mark} ", ", ").replace(f'e{mark}""', 'e,""')
            for mark in ";\t|"
        ),
        "Title,Harbour cuttings,\nExported by the desk,,\n,,\n\n" + TABLE + ",,\n\n",
        gzip.compress(TABLE.encode()),
    ],
)
def test_ordinary_variation_gives_the_same_reports(data: str | bytes) -> None:
    assert gist(read(data)) == [
        ("Ferry aground\n\nThe café flooded, the port said.\n\nTwo are hurt.", "2031-03-04"),
        ('Ferry refloated\n\n"All safe," she said.', "2031-03-05"),
    ]


def test_a_row_has_its_own_place_and_bytes() -> None:
    second = read("Cuttings\n" + TABLE)[1]
    assert second.place == "items, row 4"
    assert second.original.decode() == TABLE.splitlines(keepends=True)[-1]


def test_bad_rows_are_reported_and_the_rest_read() -> None:
    found = read('text,date\nOne, two,2031-03-04\n"Three" four,2031-03-04\nFive,soon\nSix,2031-03-04\n')
    assert [error.place for error in found[:3]] == [f"items, row {n}" for n in (2, 3, 4)]
    assert all(isinstance(error, HithertoError) for error in found[:3])
    assert found[3].text == "Six"


def test_tsv_without_quoting() -> None:
    assert read('text\tdate\n"Safe," she said.\t2031-03-04\n')[0].text == '"Safe," she said.'


def test_other_rows_settle_day_and_month() -> None:
    table = "text,date\nA ferry sank.,3/4/2031\n"
    assert "`date_order` dmy" in read(table)[0].remedy
    assert gist(read(table, day_first=True))[0][1] == "2031-04-03"
    assert gist(read(table + "It was raised.,3/25/2031\n"))[0][1] == "2031-03-04"


def test_long_cells(monkeypatch: pytest.MonkeyPatch) -> None:
    table = f"text,date\n{'The tide rose. ' * 20_000},2031-03-04\nShort.,2031-03-04\n"
    assert len(read(table)[0].text) == 299_999
    monkeypatch.setattr(limits, "MOST_CHARACTERS", 1000)
    long, short = read(table)
    assert "over the limit" in long.cause and short.text == "Short."


@pytest.mark.parametrize("text", ["Story, photos by Ida Venn\nA ferry sank, police said.", "Story\nIt sank."])
def test_prose_is_no_table(text: str) -> None:
    assert [parsed.format for parsed in read(text)] == ["plain text"]


@pytest.mark.parametrize(("table", "cause"), [("a,b\n1,2\n3,4\n", "no column"), ("text,date\n", "no rows")])
def test_a_table_without_reports(table: str, cause: str) -> None:
    with pytest.raises(HithertoError, match=cause):
        read(table, "items.csv")
