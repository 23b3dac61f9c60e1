"""Two fictional articles as news databases set them out, and the ways in which they are saved."""

import io
import textwrap
import zipfile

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
