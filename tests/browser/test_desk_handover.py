"""The Hand over view, as an editor uses it."""

import shutil

import pytest
from desks import desk_on
from handovers import BAKER, RESIGNED, RETOLD, TRAM, VOTE, lines_of, report
from playwright.sync_api import expect

import hitherto
from browser.accessibility import serious_findings
from browser.test_desk import press, view

MOST_ACTIONS = 6
COUNT_ACTIONS = """() => {
  window.actions = 0;
  const count = (event) => (actions += event.isTrusted);
  for (const type of ["click", "dragstart", "change"]) addEventListener(type, count, true);
}"""
ON_THE_SCREEN = """() => {
  const lines = "#desk-handover :is(textarea, #desk-summary, h2, .handover-row > .handover-words > span)";
  return [...document.querySelectorAll(lines)].map((each) => each.value ?? each.textContent).join("\\n");
}"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    file = hitherto.StoryFile(tmp_path_factory.mktemp("handover") / "tram.hitherto", quick=True)
    file.add(TRAM)
    return file.path


@pytest.fixture
def desk(tab, original, tmp_path):
    shutil.copy(original, tmp_path)
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    with desk_on(tmp_path / original.name) as client:
        tab.goto(client.address)
        yield client
        tab.goto("about:blank")


def rows(tab, place):
    return tab.locator(f'[data-place="{place}"] > li')


def words(row):
    return row.locator(".handover-words").first.inner_text().partition(" (")[0]


def said(tab, text):
    expect(tab.locator("#desk-said")).to_contain_text(text)
    expect(tab.locator("#desk-handover")).not_to_have_attribute("aria-busy", "true")


def on(row, name):
    row.hover()
    row.get_by_role("button", name=name, exact=True).click()


def copied(tab, button="Copy for a chat"):
    press(tab, button)
    said(tab, "copied")
    return tab.evaluate("navigator.clipboard.readText()")


def test_six_actions_make_a_handover_and_what_is_sent_is_what_is_shown(tab, desk):
    tab.set_viewport_size({"width": 1280, "height": 1400})
    tab.evaluate(COUNT_ACTIONS)
    view(tab, "Hand over")
    lead, dropped = (words(rows(tab, "known").nth(each)) for each in (0, 1))
    on(rows(tab, "known").nth(1), "Drop")
    said(tab, "dropped")
    rows(tab, "known").first.locator(".handover-grip").drag_to(
        rows(tab, "opening").first, target_position={"x": 90, "y": 3}
    )
    said(tab, "to the opening")
    tab.get_by_label("Heading", exact=True).click()
    tab.keyboard.press("ControlOrMeta+a")
    tab.keyboard.type("Varga goes")
    chat = copied(tab)
    assert tab.evaluate("actions") == MOST_ACTIONS

    shown = lines_of("chat", tab.evaluate(ON_THE_SCREEN))
    assert shown[0] == "varga goes" and shown[2].startswith(lead.lower()) and dropped not in chat
    with tab.expect_download() as download:
        press(tab, "Download")
    assert lines_of("chat", chat) == lines_of("markdown", download.value.path().read_text("utf-8")) == shown
    assert lines_of("markdown", copied(tab, "Copy as Markdown")) == shown
    tab.reload()
    expect(tab.get_by_label("Heading", exact=True)).to_have_value("Varga goes")
    assert lines_of("chat", tab.evaluate(ON_THE_SCREEN)) == shown


def test_keys_move_swap_and_drop_with_the_focus_kept_and_undo_says_what_it_undid(tab, desk):
    view(tab, "Hand over")
    known, lead = rows(tab, "known"), rows(tab, "opening").first
    moved = words(known.first)
    known.first.focus()
    tab.keyboard.press("Alt+ArrowDown")
    tab.keyboard.press("Alt+ArrowDown")
    expect(known.nth(2)).to_contain_text(moved)
    expect(known.nth(2)).to_be_focused()
    tab.keyboard.press("d")
    said(tab, "dropped")
    expect(tab.locator(".handover-row:focus")).not_to_contain_text(moved)
    tab.keyboard.press("u")
    said(tab, f"Undone: dropped “{moved[:25]}")
    expect(known.nth(2)).to_contain_text(moved)

    (other,) = {RESIGNED, RETOLD} - {words(lead)}
    lead.press("s")
    tab.get_by_role("button", name=other).press("Enter")
    expect(lead).to_contain_text(other)
    said(tab, "swapped")
    expect(lead).to_be_focused()
    press(tab, "Add to What else we know")
    tab.get_by_label("Search the reports").fill("baker")
    expect(tab.locator(".handover-picker li")).to_have_count(1)
    assert serious_findings(tab) == []
    tab.get_by_role("button", name=BAKER).click()
    expect(known.last).to_contain_text(BAKER)
    tab.get_by_label("A note of your own").fill("Ring the auditor")
    assert "Editor's note (Edda): Ring the auditor" in copied(tab)


def test_a_cleared_person_stops_the_copy_and_what_is_new_is_one_click(tab, desk):
    view(tab, "Hand over")
    on(rows(tab, "known").first, "Drop")
    assert "Tomas Verrin [arrested]" in copied(tab)
    cleared = "Police said that Tomas Verrin had been released without charge."
    desk.file.add([report(5, "Orle council dissolves itself", VOTE, cleared)])
    expect(tab.locator("#desk-urgent")).to_contain_text("Tomas Verrin [arrested] — now released")
    expect(tab.locator("#desk-offers")).to_contain_text(VOTE)
    press(tab, "Copy for a chat")
    expect(tab.locator("dialog")).to_contain_text("out of date")
    expect(tab.locator("dialog li")).to_have_text(tab.locator("#desk-urgent li").all_inner_texts())
    press(tab, "Cancel")
    press(tab, "Bring it up to date")
    expect(rows(tab, "lifted")).to_contain_text("released without charge")
    expect(tab.locator("#desk-urgent")).to_be_hidden()
    press(tab, "Since my last handover")
    expect(tab.locator("#desk-summary")).to_contain_text("new since")
    chat = copied(tab)
    assert VOTE in chat and "resigned" not in chat


def test_a_copy_that_waits_for_an_edit_leaves_no_old_handover_and_fails_with_it(tab, desk):
    view(tab, "Hand over")
    dropped, held = words(rows(tab, "known").first), []
    assert dropped in copied(tab)
    tab.route("**/handover/edit", lambda route: held.append(route))
    on(rows(tab, "known").first, "Drop")
    press(tab, "Copy for a chat")
    assert "not ready to paste" in tab.evaluate("navigator.clipboard.readText()")
    expect(tab.locator("#desk-said")).to_be_empty()
    held.pop().fulfill(status=400, json={"error": "The file is locked."})
    expect(tab.locator("#desk-error")).to_contain_text("Nothing was sent")
    assert "not ready to paste" in tab.evaluate("navigator.clipboard.readText()")

    tab.set_viewport_size({"width": 390, "height": 500})
    view(tab, "Review")
    expect(tab.locator("#desk-card")).to_be_visible()
    expect(tab.locator("#desk-keys")).to_be_in_viewport(ratio=1)
