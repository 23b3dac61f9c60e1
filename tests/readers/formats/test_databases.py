import io
import textwrap
import zipfile

import pytest

from hitherto.readers.formats import read_raw
from hitherto.readers.raw import Raw

LEAD = "A ferry ran aground off Tarn Head on Monday, and the coastguard said that two of its crew were hurt."
REST = "IN THE morning, divers went down."
ARTICLES = [("Tarn Courier", 3), ("Lowdon Herald", 4)]


def nexis(outlet: str, day: int) -> list[str]:
    date = f"March {day}, 2031, Late Edition"
    return [
        *(line.center(72) for line in (f"{day} of 9 DOCUMENTS", outlet, date, "Edition 1")),
        *("Ferry aground", "BYLINE: By Ida Roe", "LENGTH: 30 words", textwrap.fill(LEAD), REST),
        *("GRAPHIC: Ten died in 1990.", "LOAD-DATE: March 9, 2031", f"Copyright 2031 {outlet}".center(72)),
    ]


def nexis_uni(outlet: str, day: int) -> list[str]:
    return [
        *("Ferry aground", outlet, f"March {day}, 2031 9:20 AM GMT", f"Copyright 2031 {outlet}"),
        *("Length:\xa030 words", "Byline:\xa0Ida Roe", "Body", LEAD, REST, "Classification"),
        *("Subject:\xa0DEATHS (90%)", "Load-Date:\xa0March 9, 2031", "End of Document"),
    ]


def factiva(outlet: str, day: int) -> list[str]:
    return [
        *("News", "Ferry aground", "Ida Roe", "1,030 words", f"{day} March 2031", "15:32", outlet, "TARCOU"),
        *("2", "English", f"© 2031 {outlet}", LEAD, REST, f"Document TARCOU002031030{day}er3300001"),
    ]


def codes(outlet: str, day: int) -> list[tuple[str, str]]:
    return [
        *(("SE", "News"), ("HD", "Ferry aground"), ("BY", "By Ida Roe"), ("WC", "30 words")),
        *(("PD", f"{day} März 2031"), ("SN", outlet), ("LA", "English"), ("LP", f"{LEAD}\n\n{REST}")),
        *(
            ("RE", "uk : United Kingdom"),
            ("PUB", "Tarn Ltd"),
            ("AN", f"Document TARCOU002031030{day}er3300001"),
        ),
    ]


def coded(outlet: str, day: int) -> list[str]:
    return [f"{code} {value}" for code, value in codes(outlet, day)]


def in_cells(outlet: str, day: int) -> list[str]:
    return [line for row in codes(outlet, day) for cell in row for line in cell.split("\n\n")]


def text(lines: list[str]) -> bytes:
    return "\n\n".join(lines).replace("\n", "\r\n").encode("utf-8-sig")


def docx(lines: list[str]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        body = "".join(f"<p><r><t>{line}</t></r></p>" for line in lines)
        archive.writestr("word/document.xml", f"<document><body>{body}</body></document>")
    return data.getvalue()


def rtf(lines: list[str]) -> bytes:
    cells = "\\cell ".join(lines).replace("\n", "\\line ")
    return f"{{\\rtf1\\ansi {cells}}}".encode("cp1252")


def html(lines: list[str]) -> bytes:
    return ("<html><body>" + "".join(f"<p>{line}</p>" for line in lines).replace("\n\n", "<br>")).encode()


def read(data: bytes) -> list:
    return list(read_raw(Raw.of(data, "file")))


def check(data: bytes) -> None:
    assert [(r.outlet, str(r.published.day), r.author, r.text, r.doubts) for r in read(data)] == [
        (outlet, f"2031-03-0{day}", "Ida Roe", f"Ferry aground\n\n{LEAD}\n\n{REST}", ())
        for outlet, day in ARTICLES
    ]


@pytest.mark.parametrize("save", [text, docx, rtf, html])
@pytest.mark.parametrize("layout", [nexis, nexis_uni, factiva, coded, in_cells])
def test_an_export_is_split_into_its_articles(layout, save) -> None:
    cover = ["Job Number: 12", "Documents (2)", "1. Ferry aground"]
    lines = [*cover, *(line for article in ARTICLES for line in layout(*article))]
    check(save(lines))


def test_factiva_s_own_page() -> None:
    row = '<tr><td class="index"><b>{}</b>&nbsp;</td><td><p class="articleParagraph">{}</p></td></tr>'
    table = "".join(row.format(code, value.replace("\n\n", "<p>")) for code, value in codes(*ARTICLES[0]))
    plain = "".join(f"<div>{line}</div>" for line in factiva(*ARTICLES[1])[:-1])
    plain = plain.replace("<div>Ida", '<div class="author">Ida').replace("ferry", "<b>ferry</b>")
    boxes = (f'<div class="article enArticle">{each}</div>' for each in (f"<table>{table}</table>", plain))
    check(f"<html><body><p>Dow Jones</p>{''.join(boxes)}".encode())


@pytest.mark.parametrize("layout", [nexis_uni, factiva])
def test_a_cut_export_says_so(layout) -> None:
    _, cut = read(text(layout(*ARTICLES[0]) + layout(*ARTICLES[1])[:-1]))
    assert "cut short" in cut.doubts[0]


def test_a_bad_article_costs_no_other() -> None:
    bad, good = read(text(["1 of 9 DOCUMENTS", "Nothing here.", *nexis(*ARTICLES[0])]))
    assert (bad.place, good.place) == ("file, article 1", "file, article 2") and "not set out" in bad.cause


def test_a_correction_is_kept_and_dates_the_article() -> None:
    (parsed,) = read(
        text([*nexis(*ARTICLES[0]), "CORRECTION-DATE: March 6, 2031", "CORRECTION: One was hurt."])
    )
    assert parsed.text.endswith("Correction: One was hurt.") and str(parsed.modified.day) == "2031-03-06"


def test_a_report_that_only_ends_like_an_export_is_one_report() -> None:
    assert read(text([LEAD, "End of Document"]))[0].format == "plain text"
