import io
import textwrap
import time
from datetime import date
from itertools import permutations
from pathlib import Path

import pytest

from hitherto.model.documents import Document
from hitherto.model.errors import HithertoError
from hitherto.readers import Input, read_inputs

ARTICLE = "Ferry sinks off Skerry Point\n\n“Two are hurt,” said Zoë Marr – the harbour master."
BLOG = "Ferry: live\n\n5 p.m. Tuesday\n\nTwo are hurt.\n\n4 p.m. Tuesday\n\nA ferry sank."


def write(folder: Path, name: str, content: str | bytes) -> Path:
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read(folder: Path, content: str | bytes, name: str = "report.txt") -> Document:
    return read_inputs(write(folder, name, content)).documents[0]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_line_ends(tmp_path: Path, encoding: str, line_end: str) -> None:
    if (encoding, line_end) == ("cp1252", "\r"):
        encoding = "mac_roman"  # Only a Mac ends its lines so.
    document = read(tmp_path, ARTICLE.replace("\n", line_end).encode(encoding))
    assert (document.title, document.text) == ("Ferry sinks off Skerry Point", ARTICLE)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("text", ["Café", "£5", "It’s", "€€ ½ — ™", "JOSÉ’S café"])
def test_the_shortest_texts_keep_their_letters(tmp_path: Path, text: str, encoding: str) -> None:
    assert read(tmp_path, text.encode(encoding)).text == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("shift", range(4))
def test_a_character_across_the_end_of_the_head(tmp_path: Path, encoding: str, shift: int) -> None:
    text = "It" + "!" * shift + " sank “🚢🚢🚢🚢”" * 6000
    assert read(tmp_path, text.encode(encoding)).text == text


def test_a_stray_byte_in_a_table_garbles_no_cell(tmp_path: Path) -> None:
    table = "title,text\nFire,Zoë Brandt fled.\n".encode() + b"Toll,Jos\xe9 Roe was hurt.\n"
    texts = [each.text for each in read_inputs(write(tmp_path, "rows.csv", table)).documents]
    assert sorted(texts) == ["Fire\n\nZoë Brandt fled.", "Toll\n\nJosé Roe was hurt."]


def test_hard_wrapped_paragraphs(tmp_path: Path) -> None:
    words = (
        "The harbourmaster said that the search for the crew would go on until 4 p.m. Wednesday. It is on."
    )
    assert read(tmp_path, textwrap.fill(words, 72)).text == words


def test_markdown(tmp_path: Path) -> None:
    text = "---\ndate: 2031-03-04\noutlet: 'The Gull'\n---\n# Ferry *sinks*\n\n## 5 p.m.\n\n**Two** are "
    text += (
        "[hurt](https://example.org/a).\n\n**4 p.m.** Divers arrive\n\n- They dive.\n\n## 3 p.m.\n\nIt sank."
    )
    document = read(tmp_path, text)
    assert (document.title, document.outlet) == ("Ferry sinks", "The Gull")
    assert [(u.time and u.time.iso, document.words(u)) for u in document.updates] == [
        ("2031-03-04T15:00:00", "It sank."),
        ("2031-03-04T16:00:00", "Divers arrive\n\nThey dive."),
        ("2031-03-04T17:00:00", "Two are hurt."),
        (None, "Ferry sinks"),
    ]


def test_mappings() -> None:
    text = " A ferry sank.\r\nTwo are hurt. "
    assert read_inputs({"text": text}).documents[0].text == text
    titled = read_inputs({"text": text, "title": "Ferry sinks", "published": date(2031, 3, 4)}).documents[0]
    assert titled.words(titled.updates[0]) == titled.text == f"Ferry sinks\n\n{text}"
    assert titled.published and titled.published.iso == "2031-03-04"


@pytest.mark.parametrize(
    "published", ["2031-03-04T16:00:00Z", "Tue, 04 Mar 2031 16:00:00 GMT", 1930406400000]
)
def test_spellings_of_published(published: object) -> None:
    moment = read_inputs({"text": "A ferry sank.", "published": published}).documents[0].updates[0].time
    assert moment and moment.iso == "2031-03-04T16:00:00+00:00"


def test_standard_input(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(ARTICLE.encode()), encoding="ascii"))
    document = read_inputs("-").documents[0]
    assert (document.origin, document.text) == (None, ARTICLE)


@pytest.mark.parametrize("content", [ARTICLE, BLOG])
def test_a_file_name_dates_its_report_but_not_its_id(tmp_path: Path, content: str) -> None:
    document = read(tmp_path, content, "2031-03-04-gull.txt")
    moment = document.updates[0].time
    assert moment and (moment.day, moment.inferred) == (date(2031, 3, 4), True)
    assert document.id == read(tmp_path, content).id


def test_order_of_sources_changes_nothing(tmp_path: Path) -> None:
    sources: list[Input] = [
        write(tmp_path, name, text) for name, text in (("a", ARTICLE), ("b", ARTICLE), ("c", BLOG))
    ]
    sources.append({"text": "It sank."})
    readings = {read_inputs(list(order)) for order in permutations(sources)}
    assert len(readings) == 1
    reading = readings.pop()
    assert len(reading.documents) == 3
    assert [notice.message.split(":")[0] for notice in reading.notices] == ["read once"]


def test_the_fuller_copy_of_a_blog_is_kept() -> None:
    grown = f"6 p.m. Tuesday\n\nThree are hurt.\n\n{BLOG.partition('live')[2]}"
    assert [document.text for document in read_inputs([{"text": BLOG}, {"text": grown}]).documents] == [grown]


def test_blogs_that_open_alike_keep_their_own_ids() -> None:
    documents = read_inputs([{"text": BLOG}, {"text": BLOG.replace("Two", "Six")}]).documents
    assert len({document.id for document in documents}) == 2


def test_a_folder_reads_what_it_can(tmp_path: Path) -> None:
    for name, text in {
        "in/2031-03-04.txt": ARTICLE,
        "b.txt": BLOG,
        "c.txt": "",
        ".d": "",
        ".e/f": "",
    }.items():
        write(tmp_path, name, text)
    reading = read_inputs(tmp_path)
    assert len(reading.documents) == 2
    assert [Path(notice.place).name for notice in reading.notices] == ["b.txt", "c.txt"]
    assert "`date`" in reading.notices[0].message


def test_a_folder_with_nothing_to_read(tmp_path: Path) -> None:
    with pytest.raises(HithertoError, match="no files"):
        read_inputs(tmp_path)
    write(tmp_path, "a.txt", "")
    with pytest.raises(HithertoError, match="empty"):
        read_inputs(tmp_path)


def test_a_date_that_fits_no_blog_in_a_folder_is_an_error(tmp_path: Path) -> None:
    write(tmp_path, "a.txt", ARTICLE)
    write(tmp_path, "b.txt", BLOG)
    with pytest.raises(HithertoError, match="Tuesday"):
        read_inputs(tmp_path, "2031-03-05")
    write(tmp_path, "c.txt", BLOG.replace("Tuesday", "Wednesday"))
    assert [Path(notice.place).name for notice in read_inputs(tmp_path, "2031-03-05").notices] == ["b.txt"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "empty"),
        (bytes(range(256)), "binary"),
        ("Un ferry se hundió con una docena de personas que viajaban por la costa.", "not in English"),
        ("Die Fähre ist am Abend mit zwölf Menschen gesunken und wird nicht geborgen.", "not in English"),
        ("Паром затонул у берега.", "not in English"),
        ("渡轮在海岸附近沉没，两人受伤。", "not in English"),
        ("It’s shut.".encode() + b" Caf\xe9 too.", r"it has a character in another encoding.*Caf\? too"),
        ("Fire\r\n\r\nZoë fled.\r\n".encode() + b"Jos\xe9 too.", r"line 4 has.*Jos\? too"),
        ("Åsa Erdoğan fled.\n".encode() + b"Ida\x92s safe.", "line 2 has"),
        ("A ferry sank.".encode("utf-16")[:-1], "not all in the encoding that it states"),
        ("A ferry sank.".encode("utf-16-le"), "binary"),
        (b"%PDF-1.7", "PDF"),
        ("Published February 30, 2031\n\nA ferry sank.", "impossible date"),
    ],
)
def test_bad_files(tmp_path: Path, content: str | bytes, cause: str) -> None:
    with pytest.raises(HithertoError, match=cause) as error:
        read(tmp_path, content)
    assert error.value.place.endswith("report.txt")


@pytest.mark.parametrize(
    "text",
    [
        "Ferry sinks",
        "Ana de la Vega, Piet van der Berg, Zoë du Pré, Omar al Rashid",
        "José Muñoz García, 44\nMaría de los Ríos, 20\nPedro Sánchez Jiménez, 31",
        "Gunman kills five at Harwick depot, police say",
    ],
)
def test_short_english_and_names_pass(tmp_path: Path, text: str) -> None:
    assert read(tmp_path, text).text == text


@pytest.mark.parametrize(
    ("source", "day", "zone", "message"),
    [
        ("no-such-file.txt", None, None, "no such file"),
        ([], None, None, "nothing to read"),
        ({"title": "Ferry"}, None, None, 'no "text"'),
        ({"text": BLOG, "published": "lately"}, None, None, 'cannot read "lately"'),
        ({"text": BLOG}, "2031-02-30", None, "impossible date"),
        ({"text": BLOG}, "04/03/2031", None, "YYYY-MM-DD"),
        ({"text": BLOG}, None, "Lisbonn", "such as Europe/Lisbon"),
        ({"text": BLOG}, None, "America", "unknown time zone"),
    ],
)
def test_bad_arguments(source: str, day: str | None, zone: str | None, message: str) -> None:
    with pytest.raises(HithertoError, match=message):
        read_inputs(source, day, zone)


@pytest.mark.parametrize("piece", ["the ferry sank ", "4 p.m. ", " ", "[", "**a** ["])
def test_one_endless_line(tmp_path: Path, piece: str) -> None:
    started = time.process_time()
    assert len(read(tmp_path, f"It {piece * (1_000_000 // len(piece))} sank").text) > 990_000
    assert time.process_time() - started < 10
