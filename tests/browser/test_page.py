import json
from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

import hitherto
from browser.accessibility import serious_findings

FERRY = Path(__file__).parents[2] / "examples" / "ferry"
# Closed lines and the charts' geometry count too. The slider and what scripts add do not.
SHOWN = """() => [...document.querySelectorAll(".masthead, .story > section")].map((part) => {
  const copy = part.cloneNode(true);
  for (const each of copy.querySelectorAll("option")) each.remove();
  return copy.outerHTML.replace(/ (data-row|tabindex)="[^"]*"/g, "");
})"""


@pytest.fixture(scope="module")
def ferry():
    return hitherto.read([FERRY])


@pytest.fixture
def visit(tab, tmp_path):
    def visit(html, address=""):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.html"
        path.write_text(html, encoding="utf-8")
        tab.goto(path.as_uri() + address)
        return tab

    return visit


def test_each_stop_of_the_slider_shows_what_as_of_does(ferry, visit):
    tab = visit(ferry.page())
    stops = json.loads(tab.locator(".reel script").text_content())["stops"]
    latest, slid = tab.evaluate(SHOWN), []
    for stop in reversed(range(len(stops) - 1)):
        tab.get_by_label("Moment").fill(str(stop))
        slid.insert(0, tab.evaluate(SHOWN))
    tab.get_by_role("button", name="Latest").click()
    assert tab.evaluate(SHOWN) == latest
    assert len(set(map(tuple, slid))) == len(slid) > 8
    for (address, _), shown in zip(stops, slid, strict=False):
        story = ferry.as_of(address)
        assert visit(story.page()).evaluate(SHOWN) == shown
        known = tab.locator('.opening > .line, [data-slot="What we know"] > .line').evaluate_all(
            "all => all.map(e => e.dataset.item)"
        )
        assert known == story.to_dict()["brief"]["known"]


def test_the_moment_is_in_the_address(ferry, visit):
    tab = visit(ferry.page())
    tab.get_by_label("Moment").press("Home")
    tab.get_by_label("Moment").press("ArrowRight")
    label = tab.locator(".slider output").inner_text()
    tab.wait_for_url(lambda url: label.split()[4] in unquote(url))
    tab.get_by_role("link", name="Timeline").click()
    tab.reload()
    expect(tab.locator(".slider output")).to_have_text(label)
    expect(tab.locator(".entry")).to_have_count(2)
    expect(visit(ferry.page(), "#as-of=never").locator(".lost")).to_be_visible()


def test_a_line_and_a_point_open_their_words_after_emoji(visit):
    text = "🌊🌊 𠮷野 قال 👩‍🚒 Crews worked on. At least 14 people were killed, police told the Weir Post."
    tab = visit(hitherto.read([{"text": text, "published": "2031-03-04T06:00Z"}]).page())
    expect(tab.locator(".toll mark")).to_be_hidden()
    tab.locator(".toll summary").press("Enter")
    expect(tab.locator(".toll mark")).to_have_text("14")
    expect(tab.locator(".toll figcaption")).to_contain_text("police →")
    tab.locator(".chart a").click()
    expect(tab.locator(".picked mark")).to_have_text("14")


def test_a_chart_is_to_scale_and_works_by_keyboard(visit):
    tolls = {"06": "At least 20", "07": "Up to 60", "09": "40"}
    reports = [
        {
            "text": f"{toll} people were killed in the flood, police said.",
            "published": f"2031-03-04T{hour}:00Z",
        }
        for hour, toll in tolls.items()
    ]
    tab = visit(hitherto.read(reports).page())

    def middles(selector):
        boxes = (each.bounding_box() for each in tab.locator(selector).all())
        return [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]

    assert tab.locator(".chart .up").all_text_contents() == ["0", "20", "40", "60", "80"]
    grid, points = [y for _, y in middles(".chart .grid")], middles(".chart .reach")
    assert [y for _, y in points] == pytest.approx([grid[0], grid[2], grid[1]], abs=1)
    assert points[2][0] - points[1][0] == pytest.approx(2 * (points[1][0] - points[0][0]), abs=1)
    assert [tab.locator(f".chart .{bound}-band").count() for bound in ("floor", "ceiling")] == [1, 1]
    tab.locator(".chart a").last.press("ArrowLeft")
    expect(tab.locator(".picked mark")).to_have_text("60")


def test_search_and_filters(ferry, visit):
    tab = visit(ferry.page())
    lines = tab.locator(".entry .line > summary:visible")
    everything = lines.count()
    tab.get_by_label("Search").fill("BOW door")
    assert {"bow door" in each.lower() for each in lines.all_text_contents()} == {True}
    tab.get_by_label("Certainty").select_option("hedged")
    tab.locator("select[name=source]").select_option("Radio Skerrow")
    expect(lines).to_have_count(1)
    tab.get_by_label("Outlet").select_option("Averil Courier")
    expect(tab.locator(".filters [role=status]")).to_contain_text("0 of")
    assert everything > 20


def test_markup_stays_text_and_nothing_is_requested(tab, visit):
    markup = '</template></script><img src="x" onerror="alert(1)" data-slot="tolls">'
    report = {
        "title": markup,
        "outlet": markup,
        "url": "javascript:alert(1)",
        "published": "2031-03-04T06:00Z",
    }
    later = {"text": "Six people were killed, police said.", "published": "2031-03-04T07:00Z"}
    story = hitherto.read([{**report, "text": f"Four people were killed, police said. {markup}"}, later])
    requests = []
    tab.on("request", lambda request: requests.append(request.url))
    visit(story.page(full_text=True)).get_by_role("button", name="Earlier").click()
    expect(tab.locator("h1")).to_have_text(markup)
    assert tab.locator('img, a:not([href^="#"])').count() == 0
    assert requests == [tab.url.partition("#")[0]]


def test_it_can_be_read_without_scripts(ferry, browser):
    with browser.new_context(java_script_enabled=False) as context:
        tab = context.new_page()
        tab.set_content(ferry.page())
        expect(tab.locator(".slider")).to_be_hidden()
        expect(tab.locator(".toll .value").first).to_have_text("11")
        tab.locator(".toll summary").first.click()
        expect(tab.locator(".toll mark").first).to_be_visible()


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1280, "light")])
def test_it_fits_and_is_accessible(ferry, visit, width, scheme):
    tab = visit(ferry.page())
    tab.set_viewport_size({"width": width, "height": 800})
    tab.emulate_media(color_scheme=scheme)
    tab.locator("#brief details, #figures details").evaluate_all(
        "all => all.forEach(each => each.open = true)"
    )
    assert tab.evaluate("document.documentElement.scrollWidth") <= width
    assert serious_findings(tab) == []
