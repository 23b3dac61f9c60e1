"""No decision is lost or made unseen, and the desk says who ruled."""

import shutil

import pytest
from desks import desk_on, disagreeing
from playwright.sync_api import expect
from records import people, toll

from browser.accessibility import serious_findings
from browser.test_desk import press, view

DECISIONS = "**/api/decisions"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return disagreeing(tmp_path_factory.mktemp("review") / "flood.hitherto")


@pytest.fixture
def desk(tab, original, tmp_path):
    with desk_on(shutil.copyfile(original, tmp_path / "flood.hitherto")) as client:
        tab.goto(client.address)
        view(tab, "Review")
        shows(tab, "card", "Dead: 4, or 6?")
        yield client
        tab.goto("about:blank")


def shows(tab, part, words):
    expect(tab.locator(f"#desk-{part}")).to_contain_text(words)


def actions(desk):
    return [each.action for each in desk.file.log()]


def test_quick_keys_are_shown_as_unsaved_and_outlive_leaving(tab, desk):
    held, warnings = [], []
    tab.route(DECISIONS, lambda route: held.append(route))
    tab.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    tab.keyboard.type("aaa")
    shows(tab, "unsaved", "3 decisions not saved yet")
    tab.reload()
    assert (warnings, len(held), actions(desk)) == (["beforeunload"], 1, [])
    shows(tab, "unsaved", "Accept · Tomas Verrin: not accused, or arrested?")
    tab.route(DECISIONS, lambda route: route.continue_())
    press(tab, "Try again")
    expect(tab.locator("#desk-unsaved")).to_be_hidden()
    assert actions(desk) == ["accept", "reject", "accept"]
    tab.reload()
    assert len(warnings) == 1


def test_a_decision_that_finds_no_desk_stays_and_its_card_comes_back(tab, desk):
    tab.route(DECISIONS, lambda route: route.abort())
    tab.keyboard.press("a")
    shows(tab, "queue", "Not saved")
    shows(tab, "card", "Dead: 4, or 6?")
    tab.keyboard.press("u")
    shows(tab, "said", "Discarded, and never saved: Accept · Dead")
    tab.keyboard.type("e5\n")
    shows(tab, "unsaved", "Amend · Dead")
    assert serious_findings(tab) == []
    tab.unroute(DECISIONS)
    press(tab, "Try again")
    shows(tab, "said", "Amended")
    assert (actions(desk), toll(desk.file.read().to_dict())["low"]) == (["amend"], 5)


def test_a_double_click_decides_one_card_and_undo_takes_back_only_what_was_decided_here(tab, desk):
    tab.locator("[data-key=a]").dblclick()
    shows(tab, "log", "Accepted the figure")
    shows(tab, "card", "Tomas Verrin")
    expect(tab.locator("[data-key=a]")).to_be_focused()
    view(tab, "Story")
    tab.locator(".opening summary").first.click()
    press(tab, "Pin")
    shows(tab, "said", "in the brief")
    view(tab, "Review")
    tab.keyboard.press("u")
    shows(tab, "said", "Undone: Accepted the figure “Four”.")
    shows(tab, "card", "Dead: 4, or 6?")
    tab.keyboard.press("u")
    shows(tab, "said", "Nothing that you decided in Review is left")
    tab.keyboard.type("au")
    shows(tab, "said", "Undone: Accepted")
    assert actions(desk) == ["accept", "pin", "undo", "accept", "undo"]


def test_a_card_that_is_new_or_out_of_sight_is_not_decided(tab, desk):
    tab.evaluate(
        """() => new MutationObserver((_, watch) => {
          if (document.getElementById("desk-card").textContent.includes("Dead: 4")) return;
          watch.disconnect();
          document.querySelector("[data-key=a]").click();
        }).observe(document.getElementById("desk-card"), { childList: true })"""
    )
    desk.file.decide("accept", desk.get("/api/review").json()["queue"][0]["id"], author="Ivo")
    shows(tab, "said", "The card has just changed")
    tab.set_viewport_size({"width": 360, "height": 300})
    tab.locator("#desk-log").scroll_into_view_if_needed()
    tab.wait_for_function("""() => {
      document.querySelector("[data-key=a]").click();
      return document.getElementById("desk-said").textContent.includes("out of sight");
    }""")
    expect(tab.locator("#desk-card")).to_be_in_viewport()
    assert actions(desk) == ["accept"]


def test_the_story_says_who_ruled_and_keeps_its_focus_and_tables(tab, desk):
    press(tab, "Use 6")
    shows(tab, "said", "current")
    view(tab, "Story")
    shows(tab, "story", "chosen as current by an editor")
    expect(tab.locator(".tolls .desk-ruled").first).to_have_attribute("data-name", "editor")
    expect(tab.locator(".opening .desk-ruled")).to_have_attribute("data-name", "second reader: a-model")
    tab.get_by_text("Every figure, as a table").click()
    line = tab.locator("details.table .line").first
    line.locator("summary").click()
    press(tab, "Amend")
    shows(tab, "about", "Ruled by the second reader, a-model")
    tab.get_by_label("Source", exact=True).last.fill("the coroner")
    press(tab, "Save")
    expect(line).to_contain_text("amended by an editor")
    expect(line.locator("summary")).to_be_focused()
    expect(line).to_contain_text("Ruled by an editor.")


def test_a_wrong_cleared_is_amended_from_the_story(tab, desk):
    arrest = "Police arrested Ilka Dorn on suspicion of arson."
    texts = (arrest, "Ilka Dorn was cleared of any involvement, police said.")
    desk.file.add([{"text": text, "published": f"2031-03-0{day}"} for day, text in enumerate(texts, 6)])
    view(tab, "Story")
    person = tab.locator(".person", has_text="Ilka Dorn")
    expect(person).to_contain_text("Cleared")
    person.locator("summary").click()
    press(tab, "Set status")
    tab.locator("dialog select").select_option("arrested")
    press(tab, "Save")
    expect(person).to_contain_text("status set by an editor")
    assert people(desk.file.read().to_dict())["Ilka Dorn"]["accused"]
