"""A reader's way through a page whose reports give only their day."""

import pytest
from playwright.sync_api import expect

import hitherto
from browser.mill import text_of_pdf

ROAD = "Hanna Orlebar told reporters at the weir that the river road was closed to all traffic."
REPORTS = (
    ("Courier (Online)", f"A fire at Kelder mill killed two people, police said. {ROAD}", 9),
    ("Herald", "Police said the fire at the mill, which killed two people, began in the dye house.", 14),
    ("Post", "The river road is closed to all traffic, Hanna Orlebar said.", 21),
)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    reports = [
        {
            "text": f"{text} Police said that {injured} people were injured in the fire.",
            "outlet": outlet,
            "published": f"2029-05-{day}",
        }
        for day, (outlet, text, injured) in enumerate(REPORTS, 15)
    ]
    path = tmp_path_factory.mktemp("mill") / "story.html"
    path.write_text(hitherto.read(reports, quick=True).page(), encoding="utf-8")
    return path.as_uri()


@pytest.fixture
def tab(reused_tab, file):
    reused_tab.goto("about:blank")
    reused_tab.goto(file)
    reused_tab.wait_for_selector(".scripted")
    return reused_tab


def test_a_toll_opens_wide_to_its_values_and_stays_open_until_it_is_shut(tab):
    toll = tab.locator(".toll", has=tab.locator(".label", has_text="Injured"))
    toll.locator("> .line > summary").click()
    steps = ["First given as 9", "Later given as 14", "Later given as 21"]
    expect(toll.locator(".claim li > b")).to_have_text(steps)
    tab.get_by_role("button", name="Earlier").click()
    expect(toll.locator(".claim li > b")).to_have_text(steps[:2])
    tab.get_by_role("button", name="Earlier").click()
    expect(toll.locator("mark")).to_be_visible()
    assert toll.bounding_box()["width"] == tab.locator(".tolls").bounding_box()["width"]
    toll.locator("> .line > summary").click()
    expect(toll.locator("mark")).to_be_hidden()
    tab.get_by_role("button", name="Latest").click()
    expect(toll.locator(".value")).to_have_text("21")
    expect(toll.locator("> .line[open]")).to_have_count(0)


def test_a_telling_is_a_whole_sentence(tab):
    tab.locator(".toll > .line > summary", has_text="Dead").click()
    expect(tab.locator(".toll .claim summary > bdi")).to_have_text(
        ["A fire at Kelder mill killed two people, police said.", REPORTS[1][1]]
    )
    expect(tab.locator(".toll .claim .when").first).to_contain_text("(Courier, Online)")


def test_back_undoes_a_press_or_a_whole_drag(tab):
    moment = tab.locator(".slider output")
    tab.get_by_role("button", name="Earlier").click()
    tab.go_back()
    expect(moment).to_contain_text("17 May")
    box = tab.get_by_label("Moment").bounding_box()
    tab.mouse.move(box["x"] + box["width"] - 5, box["y"] + box["height"] / 2)
    tab.mouse.down()
    for share, day in ((0.5, 16), (0, 15)):
        tab.mouse.move(box["x"] + box["width"] * share, box["y"] + box["height"] / 2)
        tab.wait_for_url(f"**/*#as-of=2029-05-{day}")
    tab.mouse.up()
    tab.go_back()
    expect(moment).to_contain_text("17 May")


@pytest.mark.parametrize(
    ("phrase", "day", "remark"),
    [
        ("Wednesday 4 pm", 15, "count only once the day has ended. This is the last moment"),
        ("2029-05-15T12:00", 15, "count only once the day has ended. This is the story’s first"),
        ("2029-05-14", 15, "None of these reports had been published"),
        ("plums", 17, "Write one like 2029-05-17"),
    ],
)
def test_an_address_says_why_it_opens_another_moment(tab, file, phrase, day, remark):
    tab.goto(f"{file}#as-of={phrase}")
    expect(tab.locator(".lost")).to_contain_text(remark)
    expect(tab.locator(".slider output")).to_contain_text(f"{day} May")


def test_a_search_from_the_top_counts_whole_sentences_and_prints_them_alone(tab):
    tab.get_by_label("Find in this story").fill("orlebar")
    tab.keyboard.press("Enter")
    status = tab.locator(".filters [role=status]")
    expect(status).to_have_text("2 sentences found, in 2 of 3 reports.")
    expect(status).to_be_in_viewport()
    expect(tab.locator(".entry summary > bdi:visible")).to_have_text([ROAD, REPORTS[2][1]])
    paper = text_of_pdf(tab.pdf())
    assert "told reporters at the weir" in paper
    assert not any(
        each in paper for each in ("outlets compared", "Who said what", "Open the line", "Injured")
    )


def test_a_toll_has_one_verdict_and_a_flat_chart_says_so(tab):
    topics = tab.locator("#coverage summary > bdi").all_inner_texts()
    assert "Dead: 2" in topics
    assert not any("killed two" in each for each in topics)
    expect(tab.locator(".history", has_text="Dead").locator("> .credit")).to_have_text("Unchanged at 2")
