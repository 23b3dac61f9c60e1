import json

import pytest
from records import reports
from selectolax.lexbor import LexborHTMLParser

import hitherto
from hitherto.views.wording.check import difference, in_brackets

FIRST = "At least four people were killed in the flood at Harle, police said. The bridge at Harle was closed."
LATER = (
    "The death toll has risen to nine, police said.\n\n"
    "“We will rebuild the old school before the winter comes,” Mayor Ilse Varga, 52, said."
)
DRAFT = """# Background

By Edda Voss

HARLE (Wire) - The bridge at Harle was closed.[1] The zoo bought a giraffe.

## What happens next

At least four people were killed in the flood.²

“Nobody warned us about anything,” a baker said.
"""


@pytest.fixture(scope="module")
def story():
    given = reports(FIRST, LATER)
    given[0]["url"] = "https://news.example/flood"
    return hitherto.read(given, quick=True)


def test_the_report_has_three_parts(story, tmp_path):
    (tmp_path / "draft.md").write_text(DRAFT, encoding="utf-8")
    report = story.check_report(tmp_path / "draft.md")
    (stale,) = (each for each in report.conflicts if each.verdict == "stale")
    assert (stale.line, stale.column) == (9, 1)
    assert [each.fidelity for each in report.quotations] == ["not found"]
    assert "The zoo bought a giraffe." in [each.text for each in report.new]
    (right,) = report.borne_out
    assert (right.text, right.reports[0].url) == (
        "The bridge at Harle was closed.",
        "https://news.example/flood",
    )
    fields = json.loads(json.dumps(report.to_dict()))
    assert fields["conflicts"][0]["part"] == "conflicts"
    assert len(fields["results"]) == 4
    for row, result in zip(fields["results"], story.check(DRAFT), strict=True):
        assert result.to_dict().items() <= row.items()


@pytest.mark.parametrize(
    ("heading", "claims"),
    [
        *(
            (each, 0)
            for each in ("The rescue", "What we know so far", "A town in mourning", "Who is to blame?")
        ),
        *((each, 1) for each in ("Two dead", "Mayor resigns", "Mayor under arrest", "No survivors")),
    ],
)
def test_a_heading_is_checked_only_if_it_claims_something(story, heading, claims):
    assert len(story.check(f"## {heading}\n\nThe bridge at Harle was closed.")) == claims + 1


def test_quotations_and_details_are_set_beside_the_reports(story):
    report = story.check_report(
        "<p>“We will <b>rebuild</b> the new school before the winter comes,” Mayor Ilse Varga, 57, said.</p>"
    )
    (quotation,), (age,) = report.quotations, report.details
    assert quotation.fidelity == "altered"
    assert "the [-new-]{+old+} school" in in_brackets(quotation.difference)
    assert (age.kind, age.text, age.reported) == ("age", "57", "52")
    assert "<del>new</del> <ins>old</ins>" in report.html()


def test_a_string_never_names_a_file(story, tmp_path):
    with pytest.raises(hitherto.HithertoError, match="Path"):
        story.check("draft.docx")
    with pytest.raises(hitherto.HithertoError, match="cannot be read"):
        story.check(tmp_path / "absent.docx")


def test_the_marked_draft_keeps_text_as_text_and_needs_no_script(story):
    markup = "<script>alert(1)</script> & <img src=x>"
    page = LexborHTMLParser(story.check_report(f"{DRAFT}\nThe sign read {markup} today.").html())
    assert not page.css("script, img, link")
    assert markup in " ".join(each.text() for each in page.css(".words"))
    assert "By Edda Voss" in page.css_first("#draft").text()
    note = page.css_first("aside.conflicts").text()
    assert "stale" in note and "replaced" in note and "risen to nine" in note
    assert page.css_first("#borne_out a[href^=https]").attributes["href"] == "https://news.example/flood"


def test_a_difference_is_word_by_word():
    runs = difference("We will rebuild the new school,", "we will rebuild the old school if we can")
    assert in_brackets(runs) == "We will rebuild the [-new-]{+old+} school, {+if we can+}"
