import io
import zipfile

import pytest

from hitherto.readers.draft import legible, prose_of
from hitherto.readers.draft_file import text_of_file

BODY = "Six barges sank at Orrel on Monday."


def claimed(draft):
    return " ".join(prose_of(draft).text.split())


@pytest.mark.parametrize(
    "mark",
    [
        *(
            "[1]",
            " [12]",
            "[1][2]",
            "[3, 4]",
            "[^tide]",
            "[a]",
            "[note 2]",
            "[citation needed]",
            "¹",
            "²³",
            "†",
        ),
        *("<sup>4</sup>", "[[1]](#n1)", "[1](https://news.example/a)", "^[The log says so.]"),
    ],
)
def test_a_note_mark_is_no_word(mark):
    assert claimed(f"{BODY}{mark} Two were raised.{mark}") == f"{BODY} Two were raised."


@pytest.mark.parametrize(
    "line",
    [
        "By Edda Voss",
        "BY EDDA VOSS AND TOM DE WITT",
        "*By Edda Voss, transport correspondent in Orrel*",
        "By Edda Voss | 4 March 2031",
        "Edda Voss, Staff Writer",
        "Published March 4, 2031",
        "(Reporting by Edda Voss; editing by Tom Witt)",
        "Tom Witt contributed to this report.",
        "Photo: Edda Voss/Orrel Post",
        "Photograph by Edda Voss",
        "Caption: Nine barges lie at the quay.",
        "Nine barges lie at the quay. (AP Photo/Edda Voss)",
        "Nine barges lie at the quay. Photograph: Edda Voss",
        "![Barges](quay.jpg)\n*Nine barges lie at the quay.*",
        "[^1]: Harbour log,\n    page 40.",
        "## Notes\n\n1. Harbour log, page 40.\n2. Police statement.",
        "ENDS",
    ],
)
@pytest.mark.parametrize("gap", ["\n\n", "\r\n\r\n"])
def test_what_is_about_the_piece_is_left_out(line, gap):
    assert claimed(f"{line}{gap}{BODY}") == claimed(f"{BODY}{gap}{line}") == BODY


@pytest.mark.parametrize(
    "dateline",
    ["ORREL — ", "ORREL, March 4 (Wire) - ", "NEW ORREL, Vt. (AP) -- ", "Orrel (AFP) – ", "ORREL: "],
)
def test_a_dateline_is_left_out(dateline):
    assert claimed(f"By Edda Voss\n{dateline}{BODY}") == BODY


@pytest.mark.parametrize(
    "sentence",
    [
        "By Tuesday, nine barges had sunk.",
        "By Tuesday Night Nine Barges Had Sunk",
        "By law, Edda Voss had to report it.",
        "The slick covers 40 km².",
        "“We lost [12] barges,” she said.",
        "“[T]he quay is shut,” she said.",
        "Edda Voss — the pilot — was hurt.",
        "Police arrested Edda Voss, a reporter",
        "Video showed nine barges sinking.",
        "Video: Mayor took bribes",
        "Nine barges sank. Reuters/AFP",
        "FEMA — America’s disaster agency — was late.",
        "POLICE: Nine barges sank.",
    ],
)
def test_a_claim_that_looks_like_furniture_is_kept(sentence):
    assert claimed(f"{BODY}\n\n{sentence}") == f"{BODY} {sentence}"


@pytest.mark.parametrize("mark", ["[1]", "¹", "†"])
def test_a_footnote_is_left_out_but_a_numbered_paragraph_is_not(mark):
    assert claimed(f"{BODY}{mark}\n{mark} Harbour log, page 40.") == claimed(f"{mark} {BODY}") == BODY


def test_a_space_that_does_not_break_is_a_space_in_markup():
    assert claimed(f"#\xa0Barges\n\nBy\xa0Edda\xa0Voss\n\n{BODY}") == f"Barges {BODY}"


def test_a_page_is_read_as_its_reader_sees_it_and_keeps_its_places():
    page = (
        "<html><head><title>Six barges sank</title><style>p { color: red }</style></head><body>\n"
        '<nav>Home</nav><h1>Barges</h1><p class="byline">Edda Voss</p>\n'
        "<figure><figcaption>Nine lie at the quay.</figcaption></figure>\n"
        "<p>Six <b>barges</b>&nbsp;sank at <del>Harle</del>Orrel &amp; Vell.<sup><a>1</a></sup></p>\n"
        '<ol class="footnotes"><li>The log has 40 pages.</li></ol></body></html>'
    )
    prose = prose_of(page)
    assert claimed(page) == "Barges Six barges sank at Orrel & Vell."
    assert legible(page).text.startswith("# Barges\n\n[Caption: Nine lie at the quay.]")
    start, end = prose.in_draft((prose.text.index("Six"), prose.text.index("Vell") + 4))
    assert page[start:end] == "Six <b>barges</b>&nbsp;sank at <del>Harle</del>Orrel &amp; Vell"


def test_a_word_file_keeps_its_headings_and_captions_apart():
    raised = '<r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r>'
    body = (
        '<p><pPr><pStyle val="Heading2"/></pPr><r><t>Barges</t></r></p>'
        '<p><pPr><pStyle val="Beschriftung"/></pPr><r><t>Nine lie at the quay.</t></r></p>'
        f"<p><r><t>{BODY}</t></r>{raised}<del><r><t>Ten sank.</t></r></del></p>"
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("word/document.xml", f"<document><body>{body}</body></document>")
        archive.writestr(
            "word/styles.xml", '<s><style styleId="Beschriftung"><name val="caption"/></style></s>'
        )
    assert text_of_file(data.getvalue(), "a") == f"## Barges\n\n[Caption: Nine lie at the quay.]\n\n{BODY}"


def test_rich_text_is_read():
    data = f"{{\\rtf1\\ansi By Edda Voss\\par {BODY}{{\\super 1}}{{\\footnote The log.}}\\par}}".encode()
    assert claimed(text_of_file(data, "a")) == BODY
