import pytest
from exported import (
    ARTICLES,
    LEAD,
    check,
    coded,
    codes,
    docx,
    factiva,
    html,
    in_cells,
    nexis,
    nexis_uni,
    read,
    rtf,
    text,
)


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
