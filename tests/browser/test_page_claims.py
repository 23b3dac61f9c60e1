"""What a reader finds on opening a line, and the language in which the page speaks."""

import re

import pytest
from playwright.sync_api import expect

import hitherto
from browser.accessibility import serious_findings
from hitherto.service.story_file import StoryFileService

ROAD = "The river road is closed to all traffic"
REPORTS = (
    (
        "Courier",
        f"Fourteen people were injured in a fire at Kelder mill, police said. {ROAD}, the council said.",
    ),
    ("Herald", f"{ROAD}, the council said. The mill's night watchman reportedly raised the alarm."),
    ("Post", f"Police said that 14 people were injured in the Kelder mill fire. {ROAD}, Dorian Vexley said."),
    (
        "Courier",
        "Correction: We reported earlier that 14 people were injured. Police now say that 12 were injured.",
    ),
    *((f"Weir {name}", f"{ROAD}, the council said.") for name in ("Star", "Mail", "Echo", "Sun")),
)


def reports():
    return [
        {"text": text, "outlet": outlet, "published": f"2031-03-04T{hour}:00Z"}
        for hour, (outlet, text) in enumerate(REPORTS, 10)
    ]


@pytest.fixture(scope="module")
def mill():
    return hitherto.read(reports(), quick=True).page()


@pytest.fixture
def visit(tab, tmp_path):
    def visit(html):
        (tmp_path / "story.html").write_text(html, encoding="utf-8")
        tab.goto((tmp_path / "story.html").as_uri())
        tab.wait_for_selector(".scripted")
        return tab

    return visit


def opened(tab, words):
    """The line of the first report that has these words, opened by keyboard."""
    entry = tab.locator(".entry").first
    for rest in entry.locator(".rest:not([open]) > summary").all():
        rest.press("Enter")
    line = entry.locator(".line", has=tab.locator("> summary", has_text=words)).first
    line.locator("> summary").press("Enter")
    return line


def test_a_claim_opens_to_its_tellings_by_the_moment_shown(mill, visit):
    tab = visit(mill)
    claim = opened(tab, ROAD).locator(".claim")
    expect(claim.locator("> p")).to_have_text("Told 7 times, oldest first")
    expect(claim.locator("li > b")).to_have_text(["First told", *["Also told"] * 4])
    claim.get_by_role("button", name="Show all 7 tellings").press("Enter")
    expect(claim.locator("summary").nth(5)).to_be_focused()
    expect(claim.locator(".when")).to_contain_text([each for each, text in REPORTS if ROAD in text])
    expect(claim.locator(".when").last).to_be_visible()
    assert serious_findings(tab) == []
    tab.get_by_label("Moment").fill("1")
    expect(claim.locator(".when")).to_have_text([re.compile("10:00.*Courier"), re.compile("11:00.*Herald")])
    tab.get_by_label("Moment").fill("0")
    expect(tab.locator(".entry .line[open] > .evidence")).to_contain_text(ROAD)
    expect(claim).to_have_count(0)


def test_a_history_has_the_words_that_ended_it_only_once_they_are_published(mill, visit):
    tab = visit(mill)
    steps = opened(tab, "Fourteen people").locator(".claim .step")
    expect(steps.locator("> b")).to_have_text(["First told", "Withdrawn", "Corrected"])
    expect(steps.last.locator("summary")).to_contain_text("12")
    tab.get_by_label("Moment").fill("2")
    tab.locator(".toll > .line > summary").press("Enter")
    expect(tab.locator(".toll .claim summary")).to_contain_text(["Fourteen", "14"])
    assert "Corrected" not in tab.locator(".story").inner_text()


def test_a_rejected_telling_and_a_withheld_name_stay_out(tmp_path, visit):
    file = StoryFileService(tmp_path / "mill.hitherto", quick=True)
    record = file.add(reports()[:3]).story.to_dict()
    herald = next(each["id"] for each in record["documents"] if each["outlet"] == "Herald")
    told = next(each for each in record["statements"] if each["document"] == herald and each["claim"])
    file.decide("reject", [told["id"]], {})
    file.decide("withhold", [each["id"] for each in record["entities"] if "Vexley" in each["name"]], {})
    html = file.read().page()
    claim = opened(visit(html), ROAD).locator(".claim")
    expect(claim.locator(".when")).to_contain_text(["Courier", "Post"])
    expect(claim.locator("li")).to_have_count(2)
    assert "Vexley" not in html


def test_a_doubt_is_told_in_a_readers_words_and_empty_parts_are_left_out(visit):
    text = "A flood swept through Ambrel on Tuesday, police said. "
    text += "At least 12 people were reportedly killed in the flood. Dozens are feared missing."
    tab = visit(hitherto.read([{"text": text, "published": "2031-03-04"}], quick=True).page())
    expect(tab.locator(".toll .value")).to_have_text(["reportedly at least 12", "dozens (feared)"])
    expect(tab.locator(".chart .latest").first).to_have_text("Latest: reportedly at least 12")
    expect(tab.locator("h1")).to_have_text("A flood swept through Ambrel on Tuesday, police said.")
    assert not re.search(r"hedged|quick reading|\[|\(\)|`", tab.locator(".story").inner_text())
    expect(tab.locator("#figures")).to_be_visible()
    for empty in ("#changes", "#questions", 'nav [data-to="changes"]'):
        expect(tab.locator(empty)).to_be_hidden()
