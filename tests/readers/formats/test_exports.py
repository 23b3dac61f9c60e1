"""ProQuest, Europresse, exports that cannot be split, and what word processors do to lines and marks."""

import io
import zipfile

import pytest
from exported import (
    ARTICLES,
    LEAD,
    REST,
    check,
    docx,
    factiva,
    html,
    nexis,
    nexis_uni,
    read,
    text,
)

from hitherto.model.errors import HithertoError
from hitherto.readers import read_inputs

LINK = "https://library.example/docview/7"


def rtf(lines: list[str]) -> bytes:
    return ("{\\rtf1\\ansi " + "\\par ".join(lines) + "}").encode("cp1252")


def details(outlet: str, day: int) -> list[str]:
    return [
        *(
            "Subject: Ships",
            "Trade term: Ferries",
            "Title: Ferry aground",
            f"Publication title: {outlet}; Tarn",
        ),
        *(f"Publication date: Mar {day}, 2031", f"ProQuest document ID: 700{day}", f"Document URL: {LINK}"),
        *("Copyright: Tarn Ltd", "Last updated: 2031-04-01", "Database: Newsstream"),
    ]


def proquest(outlet: str, day: int) -> list[str]:
    return [
        *("_" * 60, f"Document {day} of 9", "Ferry aground", "Author: Roe, Ida"),
        *(
            f"Publication info: {outlet} ; Tarn [Tarn]0{day} Mar 2031: A.2.",
            LINK,
            "Abstract: A ferry is stuck.",
        ),
        *(f"Links: {LINK}", f"Full text: {LEAD}", REST, "CAPTION: Ten died in 1990.", *details(outlet, day)),
    ]


def proquest_for_print(outlet: str, day: int) -> list[str]:
    cells = [line.replace(": ", ":|", 1).split("|") for line in ["Author: Roe, Ida", *details(outlet, day)]]
    return [
        *(
            "Ferry aground",
            f"Roe, Ida . {outlet} ; Tarn [Tarn]0{day} Mar 2031: A.2.",
            "ProQuest document link",
        ),
        *("ABSTRACT (ENGLISH)", "A ferry is stuck.", "FULL TEXT", LEAD, REST, "DETAILS"),
        *(cell for row in cells for cell in row),
        *("LINKS", "Find it in the library"),
    ]


def proquest_without_ids(outlet: str, day: int) -> list[str]:
    return [line for line in proquest(outlet, day) if "document ID" not in line]


@pytest.mark.parametrize("save", [text, docx, rtf, html])
@pytest.mark.parametrize("layout", [proquest, proquest_for_print, proquest_without_ids])
def test_proquest_is_split_into_its_articles(layout, save) -> None:
    lines = [line for article in ARTICLES for line in layout(*article)]
    check(save(["Table of contents", "1. Ferry aground", *lines, "_" * 60, "Database copyright 2031"]))


def test_proquest_keeps_last_paragraphs_that_look_like_fields() -> None:
    turns = "Roe: Nobody died.\n\nCorrection: One was hurt."
    (parsed,) = read(text([turns if line == REST else line for line in proquest(*ARTICLES[0])]))
    assert parsed.text.endswith(f"{LEAD}\n\n{turns}")


def test_proquest_says_what_it_lacks() -> None:
    brief = [line.replace(LEAD, "Not available.") for line in proquest(*ARTICLES[0]) if line != REST]
    first, cut = read(text(brief + proquest(*ARTICLES[1])[:9]))
    assert (first.text, first.doubts) == (
        "Ferry aground\n\nA ferry is stuck.",
        ("the export holds only its abstract",),
    )
    assert (cut.outlet, str(cut.published.day)) == (
        "Lowdon Herald",
        "2031-03-04",
    ) and "cut short" in cut.doubts[0]


@pytest.mark.parametrize(
    "header", ["Mer, lundi {} mars 2031, p. 16", "News, Monday, March {}, 2031 - 14:05 412 words"]
)
def test_europresse_is_split_into_its_articles(header: str) -> None:
    marked = LEAD.replace("two", "<mark>two</mark><sup>3</sup>")
    boxes = (
        f'<article><header><span class="DocPublicationName">{outlet}, no. 81</span>'
        f'<span class="DocHeader">{header.format(day)}</span><div class="titreArticle">'
        '<p class="titreArticleVisu">Ferry aground</p></div><p>Ida Roe</p></header><section>'
        f'<div class="docOcurrContainer"><p>{marked}</p><p>{REST}</p>'
        "</div></section><aside>Ten died in 1990.</aside></article>"
        for outlet, day in ARTICLES
    )
    check(f"<html><body>{''.join(boxes)}".encode())


@pytest.mark.parametrize("save", [text, docx, rtf, html])
@pytest.mark.parametrize(
    "record",
    [
        ["Ferry aground", LEAD, "Record Number: 1A{}"],
        ["Headline: Ferry aground", "Source: Tarn Courier", "Date: {} March 2031", LEAD],
        [
            "Ferry aground",
            "Tarn Courier",
            "March {}, 2031",
            "Word Count: 30",
            LEAD,
            "Copyright 2031 Tarn Ltd",
        ],
    ],
)
def test_an_unknown_export_is_refused(record: list[str], save) -> None:
    with pytest.raises(HithertoError, match="an export of 3 articles"):
        read(save([line.format(day) for day in (3, 4, 5) for line in record]))


def test_articles_with_only_a_date_and_a_notice_are_refused() -> None:
    pages = [[f"March {day}, 2031", LEAD, "© 2031 Tarn Ltd. All rights reserved."] for day in (3, 4, 5)]
    with pytest.raises(HithertoError, match="an export of 3 articles"):
        read(text([line for page in pages for line in page]))


def test_a_blog_that_credits_its_posts_is_no_export() -> None:
    posts = [
        (f"March {day}, 2031", "10:15 a.m.", "Author: Ida Roe", LEAD, "Source: Coastguard") for day in (4, 3)
    ]
    (parsed,) = read(text([line for post in posts for line in post]))
    assert parsed.live


def test_a_list_of_results_is_refused() -> None:
    with pytest.raises(HithertoError, match="list of results"):
        read(
            docx(["Job Number: = 12", "Documents (2)", "1. Ferry aground", "Tarn Courier", "2. Ferry freed"])
        )


@pytest.mark.parametrize("cover", [[], ["Job Number: 12", "Documents (2)", "1. Ferry aground", "News"]])
def test_nexis_keeps_the_title_above_two_lines_of_source(cover: list[str]) -> None:
    articles = [nexis_uni(*article) for article in ARTICLES]
    check(docx([*cover, *(line for title, *rest in articles for line in (title, "Harbour Blogs", *rest))]))


@pytest.mark.parametrize("layout", [nexis, nexis_uni])
@pytest.mark.parametrize("issue", ["November 2030", "May/June 2030"])
def test_nexis_reads_an_article_dated_by_its_issue(layout, issue: str) -> None:
    (parsed,) = read(text([issue if "March 3" in line else line for line in layout(*ARTICLES[0])]))
    assert (parsed.title, parsed.outlet, parsed.published) == ("Ferry aground", "Tarn Courier", None)
    assert issue in parsed.doubts[0]


def test_factiva_s_zone_is_unknown_until_a_release_time_shows_it(tmp_path) -> None:
    first, second = (factiva(*article) for article in ARTICLES)
    (path := tmp_path / "export.txt").write_bytes(text(first + second))
    assert [each.published.basis.endswith("is not stated") for each in read_inputs(path).documents] == [
        True
    ] * 2
    path.write_bytes(text([*first, *second[:-1], "Released: 2031-3-4T21:32:40.000Z", second[-1]]))
    assert [(each.published.iso, each.text.endswith(REST)) for each in read_inputs(path).documents] == [
        (f"2031-03-0{day}T15:32:00-06:00", True) for day in (3, 4)
    ]


@pytest.mark.parametrize("save", [docx, rtf])
@pytest.mark.parametrize("is_export", [True, False])
@pytest.mark.parametrize(
    "lines",
    [
        ["TARN, March 3 (Wire) - The coastguard on Monday denied reports that", "nine people had drowned."],
        [
            "TARN, March 3 (Wire) - A ferry ran aground on Monday, hurting at least",
            "12 people, the port said.",
        ],
        [
            "TARN, March 3 (Wire) - The coastguard denied a claim by Harbour Master",
            "Ida Roe that nine drowned.",
        ],
    ],
)
def test_wrapped_lines_are_one_sentence(lines: list[str], is_export: bool, save) -> None:
    *head, _, _, end = factiva(*ARTICLES[0])
    body = ["", *lines, "", "DIVERS", REST, ""]
    (parsed,) = read(save([*head, *body, end] if is_export else ["Ferry aground", *body]))
    assert parsed.text == f"Ferry aground\n\n{' '.join(lines)}\n\nDIVERS\n\n{REST}"


def test_headings_and_lists_are_not_wrapped_lines() -> None:
    lines = [
        *("Ferry runs aground off Tarn Head as a storm closes the port", REST),
        *("Nobody was killed, says the master of the harbour at Tarn", LEAD, "These were sent:"),
        *("two lifeboats from the station at the mouth of the Tarn", "three ambulances from Lowdon"),
    ]
    assert read(docx(lines))[0].text == "\n\n".join(lines)


def word_runs(*runs: tuple[str, str]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        body = "".join(f"<r><rPr>{look}</rPr><t>{words}</t></r>" for look, words in runs)
        archive.writestr("word/document.xml", f"<document><body><p>{body}</p></body></document>")
    return data.getvalue()


UP, NUDGED = '<position val="8"/>', '<position val="1"/>'
BEFORE, AFTER = "The toll rose to 12", " on Monday."


@pytest.mark.parametrize(
    "data",
    [
        word_runs(("", BEFORE), (UP, "3"), ("", AFTER)),
        word_runs(("", BEFORE), ('<position val="3pt"/>', "3"), ("", AFTER)),
        word_runs((UP, BEFORE), (f'{UP}<vertAlign val="superscript"/>', "3"), (UP, AFTER)),
        word_runs(("", BEFORE[:-2]), (NUDGED, "12"), ("", AFTER)),
        rtf([f"{BEFORE}{{\\up8 3}}{AFTER}"]),
        rtf([f"{BEFORE}\\up 3\\up0 {AFTER}"]),
        html([f'{BEFORE}<span style="position:relative;top:-4.0pt">3</span>{AFTER}']),
        html([f'{BEFORE}<span style="vertical-align: 0.4em">3</span>{AFTER}']),
        html([f'{BEFORE[:-2]}<span style="vertical-align:top">12</span>{AFTER}']),
    ],
    ids=range(9),
)
def test_a_mark_raised_by_position_does_not_join_a_number(data: bytes) -> None:
    assert read(data)[0].text == BEFORE + AFTER
