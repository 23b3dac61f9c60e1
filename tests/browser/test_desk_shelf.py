import pytest
from desks import BLOG, FLOOD, desk_on
from playwright.sync_api import expect

from browser.accessibility import serious_findings
from browser.test_desk import press, view
from hitherto import StoryFile

NAME = "बाढ़: <b>Kell</b> / “day 2”?"
FALLING = "Tuesday 5:00 p.m.\nThe water is falling at Kell, engineers said.\n\n"
REOPENED = "Tuesday 6:00 p.m.\nThe council has reopened the ring road.\n\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    with desk_on(tmp_path_factory.mktemp("stories")) as client:
        yield client


def open_blog(tab, folder, name):
    file = StoryFile(folder.file.path / f"{name}.hitherto", quick=True)
    for text in (BLOG, FALLING + BLOG, REOPENED + FALLING + BLOG.replace("its banks", "its east bank")):
        file.add({"text": text}, date="2031-03-04")
    tab.goto(folder.address)
    tab.get_by_role("link", name=name).click()
    tab.wait_for_load_state()
    view(tab, "Reports")
    expect(tab.locator("#desk-reports li")).to_have_count(1)
    expect(tab.locator("#desk-text")).to_contain_text("ring road")
    return file


def test_a_story_is_named_renamed_and_deleted_while_it_is_open(tab, folder):
    tab.goto(folder.address)
    tab.get_by_label("Name of a new story").fill(NAME)
    press(tab, "Start it")
    expect(tab.locator(".desk-name")).to_contain_text(NAME)
    assert folder.post(f"{tab.url}api/reports", json={"text": FLOOD}).status_code == 200
    listing = tab.context.new_page()
    listing.goto(folder.address)
    assert serious_findings(listing) == []
    listing.get_by_role("button", name=f"Rename {NAME}").click()
    listing.get_by_label("Name", exact=True).fill("Überflutung, Kell")
    press(listing, "Rename it")
    expect(tab).to_have_title("Überflutung, Kell · hitherto desk")
    with tab.expect_download() as download:
        tab.evaluate("import('/desk/downloads.js').then(({ save }) => save('api/export/markdown'))")
    assert download.value.suggested_filename == "Überflutung-Kell.md"
    listing.get_by_role("button", name="Delete Überflutung").click()
    expect(listing.locator("dialog")).to_contain_text("Delete “Überflutung, Kell”?")
    expect(listing.locator("dialog")).to_contain_text("It holds 1 report, 0 decisions")
    press(listing, "Delete it")
    expect(listing.get_by_role("link", name="Überflutung")).to_have_count(0)
    expect(tab.locator("#desk-error")).to_contain_text("has been deleted")
    assert list(folder.file.path.glob("*Kell*")) == []


def test_a_live_blog_is_one_row_and_is_read_marked_and_removed_whole(tab, folder):
    file, row = open_blog(tab, folder, "whole"), tab.locator("#desk-reports li")
    expect(row).to_contain_text("5 updates · 3 states")
    posts = tab.locator("#desk-text div")
    expect(posts).to_contain_text(["ring road", "falling", "Six people", "Two people", "east bank"])
    assert serious_findings(tab) == []
    posts.nth(3).evaluate("(e) => getSelection().setBaseAndExtent(e.firstChild, 18, e.firstChild, 41)")
    press(tab, "Add as a line")
    expect(tab.locator("#desk-said")).to_contain_text("Two people were injured")
    press(tab, "Mark as opinion")
    expect(row.locator(".desk-tag")).to_have_text("marked as opinion")
    press(tab, "Take the mark off")
    expect(row.locator(".desk-tag")).to_have_count(0)
    tab.get_by_label("State shown").select_option(label="2 of 3: 1 added")
    expect(posts).to_contain_text(["falling", "Six people", "Two people", "its banks"])
    expect(posts).to_have_count(4)
    press(tab, "Remove")
    press(tab, "Remove it")
    expect(row).to_have_text("None yet.")
    assert b"ring road" not in file.path.read_bytes()


def test_redating_keeps_the_edits_until_the_zone_is_settled(tab, folder):
    file, dialog = open_blog(tab, folder, "zoned"), tab.locator("dialog")
    refusal = dialog.get_by_role("alert")
    press(tab, "Redate or relabel")
    press(tab, "Save")
    expect(refusal).to_contain_text("Nothing is changed")
    dialog.get_by_label("Date").fill("2031-03-11")
    dialog.get_by_label("Outlet").fill("Kell Post")
    for zone, words in (("Mars", "“Time zone” Mars: unknown"), ("IST", "Choose the zone")):
        dialog.get_by_label("Time zone").fill(zone)
        press(tab, "Save")
        expect(refusal).to_contain_text(words)
    dialog.get_by_label("Which zone is “IST”?").select_option("Asia/Jerusalem")
    press(tab, "Save")
    expect(tab.locator("#desk-reports li")).to_contain_text(["Kell Post"])
    times = [each["time"]["iso"] for each in file.read().to_dict()["updates"]]
    assert {"2031-03-11T14:00:00+02:00", "2031-03-11T18:00:00+02:00"} <= set(times)
    gone = folder.post("/story/zoned.hitherto/desk-api/documents/doc-1", json={"outlet": "x"})
    assert gone.json()["error"].startswith("This report: it has been changed or removed.")
