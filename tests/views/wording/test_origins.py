import pytest
from records import reports

import hitherto

WIRE = (
    "Nine people were killed when a landslide buried the only road into the valley town of Orsk on Tuesday."
    "\n\nCrews with two borrowed excavators worked through the night to open a single lane for ambulances."
)
OWN = "A landslide killed nine people in Orsk on Tuesday."
LEAK = "The minister resigned over the dredging contract"


def story_of(*texts):
    return hitherto.read(reports(*texts), quick=True)


def toll_line(story):
    return story.ask("How many people were killed?")[0].rests_on


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        ([WIRE], None),
        ([WIRE, OWN], "2 newsrooms"),
        ([f"ORSK (AP) — {WIRE}"], "AP copy"),
        ([WIRE, f"ORSK (AP) — {WIRE}", WIRE], "AP copy in 3 outlets"),
        ([WIRE, WIRE], "one newsroom's story in 2 outlets"),
    ],
)
def test_a_figure_says_how_many_newsrooms_have_it(texts, words):
    assert toll_line(story_of(*texts)) == words


def test_a_reprint_names_the_outlet_that_had_its_words_earlier():
    answer = story_of(WIRE, WIRE).ask("How many people were killed?", outlet="Outlet 9")[0]
    assert answer.rests_on == "same words as Outlet 8 · one newsroom's story in 2 outlets"


def test_copies_are_told_from_newsrooms_where_there_are_both():
    assert toll_line(story_of(WIRE, WIRE, OWN)).endswith("2 newsrooms in 3 outlets")


def test_reports_with_no_outlet_may_be_one_newsroom_s():
    story = hitherto.read([each | {"outlet": None} for each in reports(WIRE, OWN)], quick=True)
    assert toll_line(story) == "up to 2 newsrooms"


def test_every_view_gives_the_origins():
    story = story_of(*[f"ORSK (AP) — {WIRE}"] * 3)
    checked = story.check_report("Nine people were killed.").borne_out[0].reports[0].rests_on
    for view in (
        str(story.brief()),
        story.page(),
        story.brief()._repr_html_(),
        story.export("markdown"),
        checked,
    ):
        assert "AP copy in 3 outlets" in " ".join(view.split())


@pytest.mark.parametrize(
    ("credits", "words"),
    [
        (["a person familiar with the matter said"], "one unnamed source"),
        (["a senior official said", "an aide said"], "2 newsrooms · unnamed sources only"),
        (["a senior official said", "Mayor Ida Roe said"], "2 newsrooms"),
        (["police said"], None),
        (["two officials said"], None),
    ],
)
def test_a_line_that_rests_on_one_unnamed_source_says_so(credits, words):
    story = story_of(*(f"{LEAK}, {each}." for each in credits))
    assert story.check_report(f"{LEAK}, {credits[0]}.").borne_out[0].reports[0].rests_on == (words or "")
