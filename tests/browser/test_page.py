import json
import re
from itertools import combinations
from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

import hitherto
from browser.accessibility import serious_findings
from browser.mill import MILL, text_of_pdf
from hitherto.views.page import timed_rows

FERRY = Path(__file__).parents[2] / "examples" / "ferry"
# Closed lines and the charts' geometry count too. The slider and what scripts add do not.
SHOWN = """() => [...document.querySelectorAll(".masthead, .story > section")].map((part) => {
  const copy = part.cloneNode(true);
  for (const each of copy.querySelectorAll("option")) each.remove();
  return copy.outerHTML.replace(/ (data-row|tabindex)="[^"]*"| href="#[^"]*"/g, "");
})"""
BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON()).filter((box) => box.width)"
PHONE = {"width": 390, "height": 844}


@pytest.fixture(scope="module")
def ferry():
    return hitherto.read([FERRY])


@pytest.fixture(scope="module")
def ferry_page(ferry):
    return ferry.page()


@pytest.fixture(scope="module")
def mill(tmp_path_factory):
    path = tmp_path_factory.mktemp("mill") / "live.txt"
    path.write_text(MILL, encoding="utf-8")
    return hitherto.read([path], quick=True)


@pytest.fixture
def tab(reused_tab):
    return reused_tab


@pytest.fixture
def visit(tab, tmp_path):
    def visit(html, address=""):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.html"
        path.write_text(html, encoding="utf-8")
        tab.goto(path.as_uri() + address)
        tab.wait_for_selector(".scripted")
        return tab

    return visit


def test_each_stop_of_the_slider_shows_what_as_of_does(ferry, ferry_page, visit):
    tab = visit(ferry_page)
    stops = json.loads(tab.locator(".reel script").text_content())["stops"]
    latest, slid = tab.evaluate(SHOWN), []
    for stop in reversed(range(len(stops) - 1)):
        tab.get_by_label("Moment").fill(str(stop))
        slid.insert(0, tab.evaluate(SHOWN))
    tab.get_by_role("button", name="Latest").click()
    assert tab.evaluate(SHOWN) == latest
    assert len(set(map(tuple, slid))) == len(slid) > 8
    for (address, *_), shown in zip(stops, slid, strict=False):
        story = ferry.as_of(address)
        assert visit(story.page()).evaluate(SHOWN) == shown
        items = tab.locator(":is(.opening, .turn, .parts) .line").evaluate_all(
            "all => all.map(e => e.dataset.item)"
        )
        record = story.to_dict()
        sides = {each["id"]: (each["before"], each["after"]) for each in record["changes"]}
        claims = {each["id"]: each["claim"] for each in record["statements"]}
        told = {claims.get(each) for item in items for each in sides.get(item, [item])}
        assert items[0] == record["brief"]["known"][0]
        assert {claims[each] for each in record["brief"]["known"]} <= told


def test_the_moment_is_in_the_address(ferry_page, visit):
    tab = visit(ferry_page)
    tab.get_by_label("Moment").press("Home")
    tab.get_by_label("Moment").press("ArrowRight")
    label = tab.locator(".slider output").inner_text()
    tab.wait_for_url(lambda url: label.split()[4] in unquote(url))
    tab.get_by_role("link", name="Timeline").click()
    tab.go_back()
    expect(tab.locator("h1")).to_be_in_viewport()
    expect(tab.locator(".slider output")).to_have_text(label)
    tab.go_forward()
    expect(tab.locator("#timeline")).to_be_focused()
    tab.reload()
    expect(tab.locator(".slider output")).to_have_text(label)
    expect(tab.locator(".entry")).to_have_count(2)
    tab.get_by_role("button", name="Latest").click()
    tab.wait_for_url("**/*#as-of=latest")
    tab.reload()
    expect(tab.locator(".slider:not(.past)")).to_be_visible()
    expect(tab.locator(".lost")).to_be_hidden()


OPENED = """async (phrases) => {
  const opened = [];
  for (const phrase of phrases) {
    await new Promise((done) => {
      addEventListener("hashchange", done, { once: true });
      location.hash = `as-of=${encodeURIComponent(phrase)}`;
    });
    const lost = document.querySelector(".lost");
    opened.push([document.querySelectorAll(".entry").length, lost.hidden ? "" : lost.textContent]);
  }
  return opened;
}"""
ZONED = ("03-04T06:00-05:00", "03-04T21:30:40-05:00", "03-05", "03-07T09:00+01:00", "03-07T23:30+01:00")
ON_DATES = (
    *("2031-03-04", "2031-03-05", "2031-03-06", "2031-03-07", "2031-03-03", "2040-01-01", "2031-02-30"),
    *("2031-03-04T21:30", "2031-03-04T21:30:39", "2031-03-04 21:29", "2031-03-05T02:31Z", "2031-03-04T25:00"),
    *("2031-03-07T09:00+02:00", "2031-03-07T03:00-05:00", "2031-03-07 8:00 am UTC", "2031-03-07T08:30"),
    *("Tuesday 4 pm", "Thursday", "Sunday", "4 March 16:00", "March 7, 2031", "9 March", "Fri 11:30 p.m."),
    *("Monday 4 March 2031", "4 pm", "Tuesday 4:30", "Tuesday noon", "never", "2031-03-04 soon", "<b>", "7"),
)
ON_WEEKDAYS = ("Tuesday", "Tuesday 10 am", "11:00 a.m.", "8 am", "Monday", "2031-03-04", "Tuesday 13:00 UTC")


def reports_at(times, **options):
    reports = [
        {"text": f"{toll} people were killed in the flood, police said.", "published": f"2031-{time}"}
        for toll, time in enumerate(times, 20)
    ]
    return hitherto.read(reports, quick=True, **options)


def test_any_time_in_the_address_opens_what_as_of_would(mill, visit):
    cases = (
        (reports_at(ZONED), ON_DATES),
        (reports_at(ZONED, tz="America/New_York"), ON_DATES),
        (reports_at(ZONED).as_of("2031-03-07T12:00Z"), ON_DATES),
        (reports_at((*ZONED[:2], "03-05T20:00+09:00", "03-05")), ON_DATES[:2]),
        (mill, ON_WEEKDAYS),
    )
    for story, phrases in cases:
        tab = visit(story.page())
        stops = json.loads(tab.locator(".reel script").text_content())["stops"]
        addresses = [address for address, _, when in stops if when]
        assert len(stops) - len(addresses) == (story is mill)  # Its standfirst has no time.
        phrases = ["latest", *dict.fromkeys([*phrases, *addresses])]
        opened = dict(zip(phrases, tab.evaluate(OPENED, phrases), strict=True))
        everything = len(story.to_dict()["updates"])
        assert opened.pop("latest") == [everything, ""]
        for phrase, (shown, remark) in opened.items():
            try:
                expected = len(story.as_of(phrase).to_dict()["updates"])
            except hitherto.HithertoError:
                assert (shown, "names no moment" in remark) == (everything, True), phrase
            else:
                assert shown == max(expected, 1), phrase
                assert remark.startswith("None of these reports had") == (not expected), phrase
                assert not (expected and remark) or "only once the day has ended" in remark, phrase


def test_an_address_survives_a_chat_and_a_middle_click(mill, visit):
    tab = visit(mill.page())
    tab.get_by_role("button", name="Earlier").click()
    tab.wait_for_url("**/*#as-of=*")
    assert tab.url[-1].isalnum()
    with tab.context.expect_page() as opened:
        tab.get_by_role("link", name="Changes").click(button="middle")
    expect(opened.value.locator(".slider output")).to_have_text("Tuesday 1:00 p.m.")
    expect(opened.value.locator("#changes")).to_be_focused()
    opened.value.close()
    older = json.loads(tab.locator(".reel script").text_content())["stops"][0][0]
    assert older.endswith("a.m.")
    for address in (older, older[:-1]):
        expect(visit(mill.page(), f"#as-of={address}").locator(".slider output")).to_contain_text("9:00")


def test_the_first_screen_tells_the_story(ferry_page, visit):
    tab = visit(ferry_page)
    for size in ({"width": 1280, "height": 800}, PHONE):
        tab.set_viewport_size(size)
        for part in ("h1", ".masthead .opening .line", ".toll"):
            expect(tab.locator(part).last).to_be_in_viewport(ratio=1)
        sides = tab.locator('[data-slot="What each side says"] .dispute-sides').first.locator(
            "summary > span"
        )
        left, right = sides.evaluate_all(BOXES)
        assert left["top"] == right["top"]
        assert left["right"] < right["left"]
    expect(sides.locator("cite")).to_contain_text(["Tessel Line"])
    expect(sides).to_contain_text(["112", "126"])
    expect(sides.locator("small")).to_contain_text(["11 Mar 4:20", "11 Mar 4:20"])


def test_a_standing_is_a_history_and_side_counts_stand_apart(mill, visit):
    tab = visit(mill.page())
    expect(tab.locator(".person summary > span")).to_contain_text(["Arrested", "Charged"])
    expect(tab.locator(".person small")).to_contain_text(["9:00", "11:00"])
    expect(tab.locator(".part", has=tab.locator(".apart")).locator("h2")).to_contain_text(
        "one group or place"
    )
    expect(tab.locator(".apart summary")).to_contain_text("firefighters")
    expect(tab.locator(".elsewhere summary")).to_contain_text("30")
    assert not any("30" in each for each in tab.locator(".tolls .value").all_inner_texts())


def test_a_story_that_outlasts_a_year_gives_its_years(visit):
    days = {"2031-12-30": "arrested on suspicion of arson", "2032-02-03": "charged with arson"}
    reports = [
        {"text": f"Dorian Vexley was {step}, police said.", "published": day} for day, step in days.items()
    ]
    tab = visit(hitherto.read(reports, quick=True).page())
    expect(tab.locator(".person small")).to_contain_text(["30 Dec 2031", "3 Feb 2032"])


def test_a_line_and_a_point_open_their_words_after_emoji(visit):
    text = "🌊🌊 𠮷野 قال 👩‍🚒 Crews worked on. At least 14 people were killed, police told the Weir Post."
    tab = visit(hitherto.read([{"text": text, "published": "2031-03-04T06:00Z"}], quick=True).page())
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
    tab = visit(hitherto.read(reports, quick=True).page())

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


def test_a_click_picks_the_nearest_point_and_no_labels_overlap(visit):
    times = ("04T06:00", "04T06:40", "04T07:20", "06T23:00")
    reports = [
        {"text": f"{toll} people were killed in the flood, police said.", "published": f"2031-03-{time}Z"}
        for toll, time in enumerate(times, 200)
    ]
    tab = visit(hitherto.read(reports, quick=True).page())
    tab.locator(".chart").scroll_into_view_if_needed()
    for toll in range(200, 204):
        box = tab.locator(".chart .reach").nth(toll - 200).bounding_box()
        tab.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(tab.locator(".picked mark")).to_have_text(str(toll))
    tab.set_viewport_size({"width": 320, "height": 800})
    labels = tab.locator(".chart text").evaluate_all(BOXES)
    assert len(labels) > 6
    for one, other in combinations(labels, 2):
        assert any(
            one[end] <= other[start] or other[end] <= one[start]
            for start, end in (("left", "right"), ("top", "bottom"))
        )


def test_every_statement_can_be_found(mill, visit):
    tab = visit(mill.page())
    lines, search = tab.locator(".entry .line > summary:visible"), tab.get_by_label("Search")
    searches = {
        "bakery": ["bread"],
        "fire chief": ["roof", "looms"],
        "2300": ["2,300 homes"],
        "230": [],
        '"river road"': ["closed"],
        '"road river"': [],
    }
    for words, found in searches.items():
        search.fill(words)
        expect(lines).to_have_count(len(found))
        assert all(each in line for each, line in zip(found, lines.all_inner_texts(), strict=True))
    search.fill("correction")
    expect(lines).to_contain_text(["Fourteen", "12 people"])
    expect(tab.locator("h1 + p")).to_contain_text("3 updates")
    expect(tab.locator(".filters [role=status]")).to_contain_text("2 of 3 updates")
    expect(tab.locator(".filters")).to_contain_text("not the rest of a report")
    search.fill("")
    tab.locator("select[name=source]").select_option("Hanna Orlebar")
    expect(lines).to_contain_text(["roof", "looms"])
    voice = tab.locator("#voices .group", has_text="Hanna Orlebar")
    voice.locator("summary").click()
    expect(voice.locator(".line > summary")).to_contain_text(["roof", "looms"])


def test_a_search_sees_the_whole_sentence_once_and_marks_it(visit):
    text = (
        "The weir broke and 14 people were injured, police said in a tweet on Friday. "
        "The mayor said on Friday that the ford was shut, but the council said that the bridge was open."
    )
    tab = visit(hitherto.read([{"text": text, "published": "2031-03-07"}], quick=True).page(full_text=True))
    lines, hits = tab.locator(".entry details:visible"), tab.locator(".entry .hit:visible")
    everything = lines.all_inner_texts()
    searches = {
        "TWEET": ["tweet"],
        "frid": ["Friday", "Friday"],
        '"a tweet on"': ["a", "tweet", "on"],
    }
    for words, marked in searches.items():
        tab.get_by_label("Search").fill(words)
        expect(hits).to_have_text(marked)
    for words in ("injured", "ford bridge"):
        tab.get_by_label("Search").fill(words)
        expect(lines).to_have_count(1)
        assert set(hits.all_inner_texts()) == set(words.split())
    tab.get_by_label("Search").fill("")
    expect(lines).to_have_text(everything, use_inner_text=True)
    expect(tab.locator(".hit")).to_have_count(0)


def test_print_unfolds_the_page_and_names_its_moment_and_filters(mill, visit):
    tab = visit(mill.page(), "#as-of=Tuesday-11:00-am")
    screen = tab.evaluate(SHOWN)
    paper = text_of_pdf(tab.pdf())
    assert paper.startswith("As of Tuesday 11:00 a.m. Later reports are left out. Printed only where opened")
    assert "Figure and source" in paper
    assert tab.evaluate(SHOWN) == screen
    assert "more statement" not in paper
    tab.locator(".rest > summary").first.click()
    lesser = tab.locator(".rest summary bdi").first.inner_text().removeprefix("… ")
    assert lesser in text_of_pdf(tab.pdf()).partition("more statement")[2]
    tab.get_by_label("Search").fill("roof")
    tab.locator("select[name=source]").select_option("Hanna Orlebar")
    assert "narrowed by search “roof”, source “Hanna Orlebar”: 1 sentence found" in text_of_pdf(tab.pdf())


def test_a_packed_page_shows_the_same(ferry, ferry_page, visit, monkeypatch):
    monkeypatch.setattr(timed_rows, "LONGEST_PLAIN_REEL", 0)
    packed, shown = ferry.page(), []
    assert len(packed) < len(ferry_page) / 2
    for html in (packed, ferry_page):
        tab = visit(html)
        latest = tab.evaluate(SHOWN)
        tab.get_by_label("Moment").fill("4")
        held = tab.locator(".story").evaluate(
            "({ reel }) => JSON.stringify([reel.stops, reel.slots, reel.rows])"
        )
        shown.append((latest, tab.evaluate(SHOWN), held))
    assert shown[0] == shown[1]


def test_search_and_filters(ferry_page, visit):
    tab = visit(ferry_page)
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
    for name in ("source", "outlet", "certainty"):
        tab.locator(f"select[name={name}]").select_option("")
    tab.get_by_label("Search").fill("herald")
    expect(tab.locator(".entry > p")).to_contain_text("Tessel Island Herald")


def test_markup_stays_text_and_nothing_is_requested(tab, visit):
    markup = '</template></script><img src="x" onerror="alert(1)" data-slot="tolls">'
    report = {
        "title": markup,
        "outlet": markup,
        "url": "javascript:alert(1)",
        "published": "2031-03-04T06:00Z",
    }
    later = {"text": "Six people were killed, police said.", "published": "2031-03-04T07:00Z"}
    story = hitherto.read(
        [{**report, "text": f"Four people were killed, police said. {markup}"}, later], quick=True
    )
    requests = []
    tab.on("request", lambda request: requests.append(request.url))
    visit(story.page(full_text=True)).get_by_role("button", name="Earlier").click()
    expect(tab.locator("h1")).to_have_text(markup)
    assert tab.locator('img, a:not([href^="#"])').count() == 0
    assert requests == [tab.url.partition("#")[0]]


def test_it_can_be_read_without_scripts(ferry_page, browser):
    with browser.new_context(java_script_enabled=False) as context:
        tab = context.new_page()
        tab.set_content(ferry_page)
        expect(tab.locator(".slider")).to_be_hidden()
        expect(tab.locator(".toll .value").first).to_have_text("11")
        tab.locator(".toll summary").first.click()
        expect(tab.locator(".toll mark").first).to_be_visible()


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1280, "light")])
def test_it_fits_and_is_accessible(ferry_page, visit, width, scheme):
    tab = visit(ferry_page)
    tab.set_viewport_size({"width": width, "height": 800})
    tab.emulate_media(color_scheme=scheme)
    tab.locator("#brief details, #figures details").evaluate_all(
        "all => all.forEach(each => each.open = true)"
    )
    # A chart off the screen is not laid out, so axe would find its text over whatever comes next.
    tab.locator(".history").evaluate_all("all => all.forEach(e => e.style.contentVisibility = 'visible')")
    assert tab.evaluate("document.documentElement.scrollWidth") <= width
    assert serious_findings(tab) == []
    if width < PHONE["width"]:
        targets = tab.locator(".story :is(button, select, input, summary, nav a)").evaluate_all(BOXES)
        assert min(min(box["width"], box["height"]) for box in targets) >= 44


def test_one_faint_text_among_many_alike_is_found(tab):
    tab.goto("about:blank")
    tab.set_content(
        "<html lang=en><title>Weir</title>" + "<p>Weir</p>" * 9 + '<p style="color: #ccc">Ford</p>'
    )
    assert [rule for rule, _ in serious_findings(tab)] == ["color-contrast"]


def outlets_page(count):
    reports = [
        {
            "text": f"At least {10 if at < count // 2 else 14} people died at Harle dam, police said.",
            "outlet": f"<b>Kell Paper {at}",
            "published": f"2031-03-04T08:0{at * 4 // count}:00Z",
        }
        for at in range(count)
    ]
    return hitherto.read(reports, quick=True).page()


@pytest.mark.parametrize("count", [2, 20])
def test_the_grid_of_outlets_fits_and_opens_to_their_words(visit, count):
    tab = visit(outlets_page(count))
    grid = tab.get_by_role("table", name="Who had each key claim")
    old = grid.locator("tbody", has_text="Dead: at least 10")
    expect(grid.get_by_role("columnheader")).to_have_count(count)
    expect(old.locator("td", has_text="out of date")).to_have_count(count // 2)
    old.locator("summary").first.click()
    expect(old.locator(".line").first).to_contain_text("At least 10 people died")
    assert serious_findings(tab) == []
    tab.set_viewport_size(PHONE)
    for media in ("print", "screen"):
        tab.emulate_media(media=media)
        assert tab.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert re.match(r"<b>Kell Paper \d:", old.locator("td").first.inner_text())


def test_a_long_story_has_a_grid_only_at_its_latest_moment(visit):
    tab = visit(outlets_page(32))
    expect(tab.locator("#coverage")).to_contain_text("There is no room for 12 more outlets")
    notice = tab.get_by_text("a grid only for its latest moment")
    expect(notice).to_be_hidden()
    tab.get_by_role("button", name="Earlier").click()
    expect(notice).to_be_visible()
    expect(tab.locator("#coverage table")).to_have_count(0)
