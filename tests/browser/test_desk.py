import pytest
from desks import BLOG, FLOOD, desk_on
from playwright.sync_api import expect
from records import reports, toll

from browser.accessibility import serious_findings

expect.set_options(timeout=60_000)


@pytest.fixture
def desk(tab, tmp_path):
    with desk_on(tmp_path / "flood.hitherto") as client:
        tab.goto(client.address)
        yield client
        tab.goto("about:blank")


def view(tab, name):
    tab.get_by_role("navigation", name="Desk").get_by_role("button", name=name).click()


def press(tab, name):
    tab.get_by_role("button", name=name, exact=True).click()


def check(tab, draft):
    view(tab, "Check")
    tab.get_by_label("Your draft").fill(draft)
    expect(tab.locator("#desk-checked")).to_be_visible()


def test_paste_preview_and_read(tab, desk):
    assert desk.token not in tab.url
    press(tab, "Add the first report")
    tab.get_by_label("Paste an article").fill(BLOG)
    press(tab, "Add text")
    expect(tab.locator(".desk-times li")).to_have_count(3)
    assert serious_findings(tab) == []
    tab.get_by_label("Date", exact=True).fill("2031-03-04")
    expect(tab.locator(".desk-times b").first).to_contain_text("2031")
    press(tab, "Add to the story")
    expect(tab.locator("#desk-added")).to_contain_text("Added 1 report, 3 updates.")
    press(tab, "See the story")
    expect(tab.locator(".story")).to_contain_text("the mayor")
    assert tab.title() == "flood · hitherto desk"


def test_dropped_files_are_added(tab, desk):
    files = tab.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], '2031-03-04.txt')); return d }",
        FLOOD,
    )
    tab.dispatch_event("body", "drop", {"dataTransfer": files})
    tab.locator("#desk-preview").get_by_label("Outlet").fill("Kell Post")
    press(tab, "Add to the story")
    expect(tab.locator("#desk-added")).to_contain_text("Added 1 report")
    assert desk.file.read().to_dict()["documents"][0]["outlet"] == "Kell Post"
    assert toll(desk.file.read().to_dict())["low"] == 4


def test_it_follows_another_writer(tab, desk):
    expect(tab.locator("#desk-empty")).to_be_visible()
    desk.file.add(reports(FLOOD))
    expect(tab.locator(".story")).to_contain_text("Harle dam")
    desk.file.add(reports("The Orrin tunnel was closed, the council said."))
    expect(tab.locator(".story")).to_contain_text("Orrin tunnel")


def test_review_by_keyboard(tab, desk):
    desk.file.add(reports("🌊🌊 " + FLOOD))
    view(tab, "Review")
    card, log = tab.locator("#desk-card"), tab.locator("#desk-log .desk-logged")
    expect(card.locator("mark")).to_have_text("four")
    tab.keyboard.press("r")
    expect(log).to_have_count(1)
    assert toll(desk.file.read().to_dict()) is None
    tab.keyboard.press("u")
    expect(card.locator("mark")).to_have_text("four")
    expect(log).to_have_count(0)
    tab.keyboard.press("e")
    tab.keyboard.type("7\n")
    expect(card).to_contain_text("Accusation")
    expect(log).to_have_count(1)
    assert toll(desk.file.read().to_dict())["low"] == 7
    press(tab, "Withhold “Tomas Verrin”")
    expect(log).to_have_count(2)
    expect(tab.locator("#desk-masks")).to_contain_text("Tomas Verrin")
    tab.keyboard.press("a")
    expect(log).to_have_count(3)
    assert [each.action for each in desk.file.log()] == ["reject", "undo", "amend", "withhold", "accept"]

    view(tab, "Hand over")
    with tab.expect_download() as download:
        tab.get_by_role("link", name="The page").click()
    page = download.value.path().read_text(encoding="utf-8")
    assert download.value.suggested_filename == "flood.html" and "Harle" in page and "Verrin" not in page


def test_review_starts_with_the_gravest_though_it_came_last(tab, desk):
    desk.file.add(reports("The council closed the Orrin tunnel on Tuesday, the mayor said."))
    expect(tab.locator("#desk-waiting")).not_to_be_empty()
    desk.file.add(reports(FLOOD))
    expect(tab.locator("#desk-queue")).to_contain_text("Dead")
    view(tab, "Review")
    expect(tab.locator("#desk-card")).to_contain_text("Dead")


def test_a_draft_is_marked_in_the_right_place_after_emoji(tab, desk):
    desk.file.add(reports(FLOOD))
    check(tab, "🌊🌊🌊\n\nTwo people were killed when the Harle dam burst.")
    expect(tab.locator("#desk-marked mark.desk-fault").first).to_contain_text("Two")
    assert not any("🌊" in each for each in tab.locator("#desk-marked mark").all_inner_texts())
    expect(tab.locator("#desk-verdicts mark").first).to_have_text("four")
    tab.get_by_label("Your draft").fill(
        "At least four people were killed when the Harle dam burst, police said."
    )
    expect(tab.locator("#desk-tally")).to_contain_text("supported")
    expect(tab.locator("#desk-marked mark.desk-fault")).to_have_count(0)


def test_a_drafts_file_is_opened_and_given_back_marked_up(tab, desk):
    desk.file.add(reports(FLOOD))
    view(tab, "Check")
    page = b"<h2>Background</h2><p>The zoo bought a giraffe.</p><p>Two people were killed.</p>"
    tab.locator("#desk-draft-file").set_input_files(
        {"name": "a.html", "mimeType": "text/html", "buffer": page}
    )
    expect(tab.locator("#desk-verdicts h3")).to_have_text(
        ["Conflicts with the reports (1)", "New in this draft, to source (1)", "Borne out (0)"]
    )
    assert serious_findings(tab) == []
    with tab.expect_download() as download:
        press(tab, "Download it marked up")
    assert '<mark class="new">The zoo bought a giraffe' in download.value.path().read_text("utf-8")


def test_markup_stays_text(tab, desk):
    markup = "<img src=x onerror=alert(1)>"
    text = f"Four people were killed at the {markup} dam, police said."
    desk.file.add({"text": text, "outlet": markup, "url": "javascript:alert(1)", "published": "2031-03-04"})
    expect(tab.locator(".story")).to_contain_text(markup)
    view(tab, "Review")
    expect(tab.locator("#desk-card")).to_contain_text(markup)
    check(tab, text)
    expect(tab.locator("#desk-marked")).to_contain_text(markup)
    view(tab, "Add")
    upload = {"name": f"{markup}.txt", "mimeType": "text/plain", "buffer": BLOG.encode()}
    tab.locator("#desk-files").set_input_files(upload)
    expect(tab.locator("#desk-times")).to_contain_text(markup)
    assert tab.locator("img, a[href^=javascript]").count() == 0


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1280, "light")])
def test_every_view_fits_and_is_accessible(tab, desk, width, scheme):
    tab.set_viewport_size({"width": width, "height": 800})
    tab.emulate_media(color_scheme=scheme)
    desk.file.add(reports(FLOOD))
    expect(tab.locator(".story")).to_be_visible()
    check(tab, "Two people were killed. The bridge at Kell has reportedly collapsed. The mayor resigned.")
    for name in ("Story", "Add", "Reports", "Review", "Check", "Pieces", "Hand over"):
        view(tab, name)
        assert serious_findings(tab) == []
        assert tab.evaluate("document.documentElement.scrollWidth") <= width
