import gzip
import io
import zipfile

import pytest

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats import read_raw
from hitherto.readers.raw import Raw

NEWS = b"A ferry ran aground off Tarn Head."
TURNS = {0: "1 0 0 1 0 0", 90: "0 1 -1 0 792 0", 180: "-1 0 0 -1 612 792", 270: "0 -1 1 0 0 612"}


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


def pdf(*pages: list[tuple[int, str]], trailer: str = "", drawn: int = 0, shown: int = 0) -> bytes:
    """Each line is its height above the foot of the page, and its words."""
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>"
    for n, lines in enumerate(pages):
        ink = "\n".join(f"BT /F 10 Tf 72 {y} Td ({words}) Tj ET" for y, words in lines)
        ink = f"{TURNS[drawn]} cm\n{ink}"
        paper = f"/MediaBox[0 0 {'792 612' if drawn % 180 else '612 792'}]/Rotate {shown}"
        page = f"<</Type/Page/Parent 2 0 R{paper}/Resources{font}/Contents {4 + 2 * n} 0 R>>"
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


@pytest.mark.parametrize("shown", TURNS)
@pytest.mark.parametrize("drawn", TURNS)
def test_pdf_paragraphs_run_over_lines_and_pages(drawn: int, shown: int) -> None:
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
    (parsed,) = read(pdf(*pages, drawn=drawn, shown=shown))
    assert parsed.text.split("\n\n") == [
        "Ferry aground",
        "4:30 p.m.",
        "The harbour master said that twenty-five passengers had now been evacuated from the ferry.",
        "Divers were sent down to look at the hull.",
        "3:10 p.m.",
        "A ferry is aground.",
    ]
    assert 'running head "Tarn Courier"' in parsed.left_out


def run(words: str, look: str = "") -> str:
    return f"<r><rPr>{look}</rPr><t>{words}</t></r>"


@pytest.mark.parametrize(
    ("look", "text"),
    [
        ("<vanish/>", "Two died."),
        ("<strike/>", "Two died."),
        ('<dstrike val="true"/>', "Two died."),
        ('<rStyle val="Note"/>', "Two died."),
        ('<rStyle val="Note"/><vanish val="0"/>', "Two or ten died."),
        ("<rPrChange><rPr><strike/></rPr></rPrChange>", "Two or ten died."),
    ],
)
def test_word_leaves_out_hidden_and_struck_text(look: str, text: str) -> None:
    body = f"<p>{run('Two ')}{run('or ten', look)}{run(' died.')}</p>"
    body += f'<p><pPr><pStyle val="Note"/></pPr>{run("Check this.")}</p>'
    body += f"<tbl><tr><trPr><del/></trPr><tc><p>{run('Six hurt.')}</p></tc></tr></tbl>"
    data = io.BytesIO(word(body))
    with zipfile.ZipFile(data, "a") as archive:
        hidden = '<style styleId="Hidden"><rPr><vanish/></rPr></style>'
        note = '<style styleId="Note"><basedOn val="Hidden"/></style>'
        archive.writestr("word/styles.xml", f"<styles>{note}{hidden}</styles>")
    (parsed,) = read(data.getvalue())
    assert parsed.text == text and "hidden text" in parsed.left_out


@pytest.mark.parametrize("mark", ["<del/>", "<moveFrom/>", "<vanish/>"])
def test_a_deleted_paragraph_mark_joins_its_paragraphs(mark: str) -> None:
    first = f"<p><pPr><rPr>{mark}</rPr></pPr>{run('Police denied that')}</p>"
    assert read(word(f"{first}<p>{run('nine died.')}</p>"))[0].text == "Police denied that nine died."
    assert read(word(first))[0].text == "Police denied that"


@pytest.mark.parametrize(
    ("before", "raised", "after", "text"),
    [
        ("It killed 12", "3", " people.", "It killed 12 people."),
        ("On the 4", "th", " day.", "On the 4th day."),
        ("Over 40 km", "2", " burnt.", "Over 40 km² burnt."),
        ("It took 2", "1", "/2 hours.", "It took 2 1/2 hours."),
    ],
)
def test_a_superscript_does_not_join_its_number(before: str, raised: str, after: str, text: str) -> None:
    look = '<vertAlign val="superscript"/>'
    assert read(word(f"<p>{run(before)}{run(raised, look)}{run(after)}</p>"))[0].text == text
    assert read(rf"{{\rtf1 {before}{{\super {raised}}}{after}}}".encode())[0].text == text
    assert (
        read(pdf([(700, f"{before}) Tj /F 6 Tf 4 Ts ({raised}) Tj /F 10 Tf 0 Ts ({after}")]))[0].text == text
    )


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (rb"Two {\deleted ten }{\v six }\strike one \strike0 \striked1 all \plain died.", "Two died."),
        (rb"He denied that{\deleted\par}nine died.\par Two did.", "He denied that nine died.\n\nTwo did."),
        (b"One.\\\r\nTw\r\no.", "One.\n\nTwo."),
        (rb"Caf\'e9 \u8220\'93x\u8221? \u-10179?\u-8704?", "Café “x” 😀"),
        (rb"{\fonttbl{\f0\fcharset0 A;}{\f1\fnil\fcharset238 B;}}{\f1\'a3}ukasz \{\\\}", "Łukasz {\\}"),
        (
            rb'See {\field{\*\fldinst{HYPERLINK "https://a.example"}}{\fldrslt{\ul the list}}}.',
            "See the list.",
        ),
        (b"A{\\pict\\bin3 }\x00{} b{\\footnote{\\i Ten} died}{\\header Page}.", "A b."),
    ],
)
def test_rtf_as_it_reads(source: bytes, text: str) -> None:
    assert read(rb"{\rtf1\ansi " + source + b"}")[0].text == text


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
    "RTF file is cut short": rb"{\rtf1 A ferry sank.",
    "RTF file is damaged": rb"{\rtf1 A ferry \u99999999?}",
    "formatting codes": rb"{\rtf1" + rb"\b" * limits.MOST_RTF_CODES,
    "limit of 1,000 levels": rb"{\rtf1" + b"{" * 1001,
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_cannot_be_read_is_named(message: str) -> None:
    with pytest.raises(HithertoError, match=message):
        read(REFUSED[message])


def test_markdown_leaves_out_struck_text_and_note_marks() -> None:
    (parsed,) = read(b"It killed ~~ten~~<del>six</del>12<sup>3</sup> people.")
    assert parsed.text == "It killed 12 people."
    assert parsed.left_out == ("raised note marks", "struck-through text")
