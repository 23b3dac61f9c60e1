import pytest
from desks import BLOG, FLOOD, desk_on
from playwright.sync_api import expect

from browser.accessibility import serious_findings
from browser.test_desk import press, view

MENU = "".join(
    f'<a href="https://www.kellpost.example/{each}">{each}</a> ' for each in ("News", "Sport", "Arts")
)
PAGE = f"""<title>Kell Post</title><nav>{MENU}</nav>
<article><h1>Dam bursts above Kell</h1><p class="byline">By Ann Oakes - 4 March 2031 9:15 AM GMT</p>
<p>At least four people were killed when the Harle dam burst, police said.</p>
<p>Engineers will inspect what is left of the wall on Friday, the council said.</p>
<p>Our readers can win a weekend for two at the lakeside inn by writing to us.</p></article>
<aside><p>5 hrs ago</p><p>Eleven people were killed in a mine collapse overseas, officials said.</p>
<p>6 hrs ago</p><p>The harbour ferry has a new timetable for the coming summer.</p></aside>
<footer>© 2031 Kell Post Ltd. All rights reserved.</footer>"""


@pytest.fixture
def desk(tab, tmp_path):
    with desk_on(tmp_path / "flood.hitherto") as client:
        tab.goto(client.address)
        view(tab, "Add")
        yield client
        tab.goto("about:blank")


def documents(desk):
    return desk.file.read().to_dict()["documents"]


def test_a_copied_page_outlives_a_reload_and_is_trimmed_and_redated(tab, desk):
    page = tab.context.new_page()
    page.set_content(PAGE)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+c")
    page.close()
    tab.get_by_label("Paste an article").press("ControlOrMeta+v")
    tab.reload()
    tab.get_by_role("button", name="Add text").dblclick()
    expect(tab.locator("#desk-needs h3")).to_have_text("Dam bursts above Kell")
    expect(tab.locator("#desk-preview").get_by_label("Outlet")).to_have_value("Kell Post")
    expect(tab.get_by_label("Date", exact=True)).to_have_value("2031-03-04")
    expect(tab.locator("#desk-error")).to_be_empty()
    assert serious_findings(tab) == []
    kept = tab.get_by_label("The text that will be kept")
    kept.fill(kept.input_value().partition("Our readers")[0])
    tab.get_by_label("Date", exact=True).fill("2031-03-05")
    tab.get_by_role("button", name="Add to the story").dblclick()
    expect(tab.locator("#desk-added")).to_contain_text("Added 1 report")
    expect(tab.locator("#desk-error")).to_be_empty()
    (document,) = documents(desk)
    assert document["text"].endswith("the council said.") and "Eleven" not in document["text"]
    assert (document["title"], document["outlet"]) == ("Dam bursts above Kell", "Kell Post")
    assert document["published"].startswith("2031-03-05T09:15")
    tab.reload()
    expect(tab.get_by_label("Paste an article")).to_be_empty()


def test_the_editor_says_its_kind_before_and_after_it_is_stored(tab, desk):
    tab.get_by_label("Paste an article").fill(BLOG)
    press(tab, "Add text")
    tab.locator("#desk-preview").get_by_label("It is").select_option("article")
    expect(tab.locator(".desk-times li")).to_have_count(1)
    press(tab, "Add to the story")
    expect(tab.locator("#desk-added")).to_contain_text("Added 1 report, 1 update.")
    view(tab, "Reports")
    press(tab, "Trim or change its kind")
    tab.locator("dialog select").select_option("blog")
    tab.locator("dialog textarea").fill(BLOG.partition("\n\n")[2])
    press(tab, "Save")
    expect(tab.locator("#desk-reports")).to_contain_text("2 updates")
    assert desk.file.verify() == []
    assert b"Six people" not in desk.file.path.read_bytes()


def test_a_bare_address_is_fetched_and_an_image_is_named(tab, desk):
    desk.file.add({"text": FLOOD})
    tab.get_by_label("Paste an article").fill(f" {desk.base_url}/story\n")
    press(tab, "Add text")
    expect(tab.locator("#desk-error")).to_contain_text("Save the page and give the file.")
    image = {"name": "page.txt", "mimeType": "image/png", "buffer": b"\x89PNG\r\n\x1a\n" + bytes(40)}
    tab.locator("#desk-files").set_input_files(image)
    expect(tab.locator("#desk-error")).to_contain_text("this is an image")
    assert len(documents(desk)) == 1


def test_a_reports_buttons_appear_with_it_and_no_sooner(tab, desk):
    desk.file.add({"text": FLOOD})
    held = []
    tab.route("**/desk-api/documents/*", lambda route: held.append(route))
    with tab.expect_request("**/desk-api/documents/*"):
        view(tab, "Reports")
    expect(tab.locator("#desk-reports button")).to_have_count(1)
    expect(tab.get_by_role("button", name="Remove", exact=True)).to_be_hidden()
    tab.unroute("**/desk-api/documents/*")
    press(tab, "Remove")
    expect(tab.locator("dialog")).to_contain_text("Remove this report?")
