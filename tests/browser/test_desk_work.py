"""The whole job at the desk, from where each thing is shown."""

import pytest
from desks import BLOG, FLOOD, desk_on
from playwright.sync_api import expect
from records import reports, toll

from browser.accessibility import serious_findings
from browser.test_desk import check, press, view

LATER = "The Orrin tunnel was closed by the flood, the council said."
MORE = "The council opened three shelters in Kell. Engineers will inspect the Harle dam on Friday."


@pytest.fixture
def desk(tab, tmp_path):
    with desk_on(tmp_path / "flood.hitherto") as client:
        client.file.add(reports(f"{FLOOD}\n\n{MORE}"))
        tab.goto(client.address)
        yield client
        tab.goto("about:blank")


def actions(desk):
    return [each.action for each in desk.file.log()]


def said(tab, words):
    expect(tab.locator("#desk-said")).to_contain_text(words)


def select(tab, words):
    tab.evaluate(
        """words => {
          const text = document.querySelector("#desk-text div").firstChild, at = text.data.indexOf(words);
          getSelection().setBaseAndExtent(text, at, text, at + words.length);
        }""",
        words,
    )


def test_a_figure_is_amended_from_the_story_while_a_report_arrives(tab, desk):
    tab.locator(".tolls summary").first.click()
    press(tab, "Amend")
    tab.get_by_label("Number").fill("7")
    assert serious_findings(tab) == []
    desk.file.add(reports(LATER))
    expect(tab.locator(".story")).to_contain_text("Orrin tunnel")
    tab.get_by_label("Reason").press_sequentially("a rare error")
    press(tab, "Save")
    said(tab, "Amended the figure “four”: value 7.")
    assert (toll(desk.file.read().to_dict())["low"], desk.file.log()[0].reason) == (7, "a rare error")
    assert actions(desk) == ["amend"]


def test_the_search_and_the_place_are_kept_when_a_report_arrives(tab, desk):
    tab.set_viewport_size({"width": 1000, "height": 400})
    search = tab.locator(".filters [name=words]")
    search.fill("dam")
    top = search.bounding_box()["y"]
    desk.file.add(reports("Six people were killed when the Harle dam burst, the mayor of Orrin said."))
    expect(tab.locator(".tolls")).to_contain_text("6")
    expect(search).to_have_value("dam")
    expect(search).to_be_focused()
    assert abs(search.bounding_box()["y"] - top) < 3


def test_selected_words_are_added_and_a_report_is_redated_marked_and_removed(tab, desk):
    desk.file.add({"text": "🌊🌊 The wave left six ashore and unwell.", "published": "2031-03-05"})
    view(tab, "Reports")
    expect(tab.locator("#desk-text")).to_contain_text("left six ashore")
    select(tab, "six")
    press(tab, "Add as a figure")
    tab.get_by_label("Number").fill("6")
    tab.get_by_label("What is counted").fill("injured")
    press(tab, "Save")
    said(tab, "Added the figure “six”")
    assert toll(desk.file.read().to_dict(), "injured")["low"] == 6
    assert serious_findings(tab) == []

    press(tab, "Redate or relabel")
    tab.locator("dialog").get_by_label("Date").fill("2031-03-07")
    press(tab, "Save")
    expect(tab.locator("#desk-report")).to_contain_text("7 March 2031")
    press(tab, "Mark as opinion")
    said(tab, "as opinion")
    press(tab, "Remove")
    press(tab, "Remove it")
    expect(tab.locator("#desk-reports li")).to_have_count(1)


def test_a_version_is_made_a_separate_report(tab, desk):
    for day, text in ((6, "The road to Harle is shut."), (7, "A shelter has opened at Kell.")):
        desk.file.add({"url": "https://post.example/dam", "modified": f"2031-03-0{day}", "text": text})
    view(tab, "Reports")
    tab.locator("#desk-reports button", has_text="2 states").click()
    press(tab, "Make this state a separate report")
    press(tab, "Separate it")
    said(tab, "now a separate report")
    expect(tab.locator("#desk-reports")).not_to_contain_text("2 states")
    expect(tab.locator("#desk-reports")).to_contain_text("A shelter has opened")


def test_a_misspelt_name_is_not_withheld_but_the_near_one_is_offered(tab, desk):
    view(tab, "Review")
    tab.get_by_label("Name to mask").fill("Thomas Verin")
    press(tab, "Withhold")
    expect(tab.locator("dialog")).to_contain_text("No such name")
    assert actions(desk) == []
    tab.locator("dialog").get_by_role("button", name="Withhold").click()
    said(tab, "Withheld the name Tomas Verrin.")


def test_a_decision_that_is_submitted_twice_is_logged_once(tab, desk):
    tab.locator(".tolls summary").first.click()
    tab.get_by_role("button", name="Accept", exact=True).dblclick()
    said(tab, "Accepted")
    desk.post("/api/decisions", json={"action": "note", "items": ["After both"]})
    assert actions(desk) == ["accept", "note"]


def test_a_blog_is_pasted_with_a_zone_in_words_and_then_its_later_state(tab, desk):
    def paste(text):
        tab.get_by_label("Paste an article").fill(text)
        press(tab, "Add text")

    view(tab, "Add")
    paste(BLOG)
    tab.get_by_label("Date", exact=True).fill("2031-03-04")
    tab.get_by_label("Time zone").fill("PST")
    press(tab, "Add to the story")
    expect(tab.locator("dialog select")).to_have_value("America/Los_Angeles")
    press(tab, "Use this zone")
    expect(tab.locator("#desk-added")).to_contain_text("Added 1 report, 3 updates.")
    paste(f"Tuesday 5:00 p.m.\nThe water is falling at Kell.\n\n{BLOG}")
    expect(tab.locator("#desk-needs")).to_contain_text("has this live blog already")
    expect(tab.get_by_label("Date", exact=True)).to_be_hidden()
    press(tab, "Add to the story")
    expect(tab.locator("#desk-added")).to_contain_text("Added 1 new version, 1 update.")
    assert desk.file.read().to_dict()["updates"][-1]["time"]["iso"] == "2031-03-04T17:00:00-08:00"


def test_the_draft_outlives_a_reload_and_back_goes_to_the_last_view(tab, desk):
    view(tab, "Review")
    check(tab, "Two people were killed.")
    tab.reload()
    expect(tab.get_by_label("Your draft")).to_have_value("Two people were killed.")
    tab.go_back()
    expect(tab.get_by_role("heading", name="Review")).to_be_visible()


def test_a_question_is_answered_as_of_any_moment_and_outlives_a_reload(tab, desk):
    def ask(question, moment=""):
        tab.get_by_label("Your question").fill(question)
        tab.get_by_label("As of, if").fill(moment)
        tab.keyboard.press("Enter")

    marked = tab.locator("#desk-answers mark")
    view(tab, "Ask")
    ask("How many people were killed?")
    expect(marked).to_contain_text(["four"])
    desk.file.add(reports(LATER, "Nine people were killed when the Harle dam burst, the mayor said."))
    expect(marked).to_contain_text(["Nine", "four"])
    tab.reload()
    expect(tab.get_by_label("Your question")).to_have_value("How many people were killed?")
    expect(tab.locator("#desk-answers .desk-tag")).to_have_text(["stands", "earlier"])
    expect(tab.locator("#desk-answers figcaption").first).to_contain_text("mayor · Outlet 9 · Tuesday")
    assert serious_findings(tab) == []
    ask("How many people were killed?", "8:30 am")
    expect(marked).to_have_count(1)
    ask("Who won the chess final?")
    expect(tab.locator("#desk-answered")).to_contain_text("No report was found to say.")
    ask("Who was arrested?", "whenever")
    expect(tab.locator("#desk-error")).to_contain_text("“As of”")


def test_a_stopped_desk_says_so_in_every_view(tab, desk):
    expect(tab.locator(".story")).to_contain_text("Harle dam")
    desk.stop()
    for name in ("Review", "Story"):
        view(tab, name)
        expect(tab.locator("#desk-error")).to_contain_text("not answering")
    expect(tab.locator("main")).to_have_css("opacity", "0.3")


def test_a_claim_is_disputed_from_the_story(tab, desk):
    line = tab.locator(".story details.line", has=tab.locator("summary", has_text="three shelters")).first
    line.locator("summary").click()
    press(tab, "Disputed by")
    tab.get_by_label("The other claim").select_option(label="Engineers will inspect the Harle dam on Friday.")
    press(tab, "Save")
    expect(tab.locator(".story")).to_contain_text("Disputed, marked so by an editor")
    assert actions(desk) == ["dispute"]
