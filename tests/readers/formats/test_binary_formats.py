import gzip
import io
import zipfile

import pytest

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats import read_raw
from hitherto.readers.raw import Raw

NEWS = b"A ferry ran aground off Tarn Head."


def read(data: bytes) -> list:
    return list(read_raw(Raw.of(data, "file")))


def record(body: bytes, headers: str = "", status: str = "200 OK", media: str = "text/plain") -> bytes:
    block = f"HTTP/1.1 {status}\r\nContent-Type: {media}\r\n{headers}\r\n".encode() + body
    head = (
        "WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: https://news.example/ferry\r\n"
        f"WARC-Date: 2031-03-04T16:30:00Z\r\nContent-Length: {len(block)}\r\n\r\n"
    )
    return head.encode() + block + b"\r\n\r\n"


def zipped(name: str, content: str) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return data.getvalue()


def word(body: str, prologue: str = "") -> bytes:
    return zipped("word/document.xml", f'{prologue}<document xmlns="urn:w"><body>{body}</body></document>')


def pdf(*pages: list[tuple[int, str]], trailer: str = "") -> bytes:
    """Each line is its height above the foot of the page, and its words."""
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>"
    for n, lines in enumerate(pages):
        ink = "\n".join(f"BT /F 10 Tf 72 {y} Td ({words}) Tj ET" for y, words in lines)
        page = f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources{font}/Contents {4 + 2 * n} 0 R>>"
        objects += [page, f"<</Length {len(ink)}>>stream\n{ink}\nendstream"]
    body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def test_warc_gives_each_fetched_page() -> None:
    packed = gzip.compress(NEWS)
    records = [
        record(b"Not found", status="404 Not Found"),
        record(b"\x89PNG", media="image/png"),
        record(
            b"%x\r\n%b\r\n0\r\n\r\n" % (len(packed), packed),
            "Transfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n",
        ),
        record(b"\x1f\x8b broken", "Content-Encoding: gzip\r\n"),
        record("Łukasz is safe.".encode("iso8859-2"), media="text/plain; charset=ISO-8859-2"),
    ]
    first, bad, last = read(b"".join(map(gzip.compress, records)))
    assert (first.original, first.place, first.url) == (NEWS, "file, record 3", "https://news.example/ferry")
    assert str(first.captured.day) == "2031-03-04"
    assert isinstance(bad, HithertoError) and bad.place == "file, record 4"
    assert last.text == "Łukasz is safe."


@pytest.mark.parametrize(
    ("tail", "cause"),
    [
        (record(NEWS)[:-15], "cut short"),
        (b"Something else\r\n", "damaged"),
        (b"WARC/1.0\r\n" + b"a" * 2_000_000, "damaged"),
    ],
    ids=["cut", "stray", "endless"],
)
def test_a_damaged_warc_keeps_its_good_records(tail: bytes, cause: str) -> None:
    good, bad = read(record(NEWS) + tail)
    assert good.original == NEWS and cause in bad.cause


def test_inflation_is_bounded(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(limits, "MOST_BYTES", 100_000)
    flood = b"tide " * 100_000
    assert "over the limit" in read(record(gzip.compress(flood), "Content-Encoding: gzip\r\n"))[0].cause
    for data in (gzip.compress(flood), gzip.compress(b"WARC/1.0\r\n" + flood), word(flood.decode())):
        with pytest.raises(HithertoError, match="over the limit"):
            read(data)


def test_word_as_it_reads_with_changes_accepted() -> None:
    (parsed,) = read(
        word(
            "<p><pPr><tabs><tab/></tabs></pPr><r><t>Ferry ag</t></r><r><t>round</t></r></p><p/>"
            "<p><r><t>4 p.m.</t><br/></r><del><r><delText>Ten</delText></r></del><ins><r><t>Two</t></r></ins>"
            "<moveFrom><r><t>moved</t></r></moveFrom><r><tab/><t>are hurt.</t></r></p>"
        )
    )
    assert (parsed.title, parsed.text) == ("Ferry aground", "Ferry aground\n\n4 p.m.\nTwo are hurt.")
    assert parsed.live


def test_pdf_paragraphs_run_over_lines_and_pages() -> None:
    first = [
        (700, "Ferry aground"),
        (676, "4:30 p.m."),
        (664, "The harbour master said that twenty-"),
        (652, "five passengers had now been evacu-"),
        (640, "ated from the ferry."),
        (616, "Divers were sent down to look at the"),
    ]
    second = [(700, "hull."), (676, "3:10 p.m."), (664, "A ferry is aground.")]
    pages = ([(760, "Tarn Courier"), *page, (40, f"Page {n}")] for n, page in enumerate((first, second), 1))
    (parsed,) = read(pdf(*pages))
    assert parsed.text.split("\n\n") == [
        "Ferry aground",
        "4:30 p.m.",
        "The harbour master said that twenty-five passengers had now been evacuated from the ferry.",
        "Divers were sent down to look at the hull.",
        "3:10 p.m.",
        "A ferry is aground.",
    ]
    assert 'running head "Tarn Courier"' in parsed.left_out


def test_a_scanned_page_among_others_is_reported() -> None:
    assert "page 2" in read(pdf([(700, "A ferry is aground.")], []))[0].doubts[0]


LOCK = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>>>"
REFUSED = {
    "scan": pdf([]),
    "password": pdf([(700, "Locked.")], trailer=LOCK),
    "PDF is damaged": b"%PDF-1.4 and no more",
    "cut short": gzip.compress(NEWS)[:-12],
    "no page": record(b"Gone", status="410 Gone"),
    "entities": word("<p><t>&a;</t></p>", '<!DOCTYPE d [<!ENTITY a "b">]>'),
    "nested deeper": word("<r>" * 1001 + "</r>" * 1001),
    "ZIP file is damaged": word("<p/>")[:-30],
    "Excel": zipped("xl/workbook.xml", ""),
    "Unpack": zipped("report.txt", "A ferry sank."),
    "old Office": b"\xd0\xcf\x11\xe0" + bytes(100),
    "RTF": rb"{\rtf1 A ferry sank.}",
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_cannot_be_read_is_named(message: str) -> None:
    with pytest.raises(HithertoError, match=message):
        read(REFUSED[message])
