"""A brief that can be sent: its lead, figures, lines and people, and the editor's finishing of it."""

from pathlib import Path

import pytest
from click.testing import CliRunner
from records import by_id, people, record_of, reports, words

import hitherto
from hitherto.cli import main

EXAMPLES = Path(__file__).parents[3] / "examples"
RECALL = (
    "Orle Dairies recalled 90,000 cartons of yoghurt on Monday after glass was found in them.\n\n"
    "The firm employs 60 people. Its founder likes sailing. But he would not comment.",
    "Orle Dairies widened its yoghurt recall to 140,000 cartons on Tuesday, the food agency said.\n\n"
    "Agency chief Ilse Varga visited the plant. She said the filling line had been stopped.",
)


def brief(*arguments):
    return " ".join(
        CliRunner().invoke(main, ["brief", *map(str, arguments)], catch_exceptions=False).stdout.split()
    )


def known(record):
    return [words(record, by_id(record, "statements")[each]) for each in record["brief"]["known"]]


def key_values(record):
    return [
        by_id(record, "figures")[by_id(record, "series")[each]["current"]]["low"]
        for each in record["brief"]["figures"]
    ]


@pytest.fixture
def file(tmp_path):
    story = hitherto.StoryFile(tmp_path / "recall.hitherto")
    story.add([each | {"url": f"https://news.example/{n}?a=(b)"} for n, each in enumerate(reports(*RECALL))])
    return story


@pytest.mark.parametrize(
    ("example", "lead", "figure", "facts"),
    [
        ("ferry", "capsiz", 11, ("bow door", "recorder")),
        ("breach", "savers", 1_900_000, ("resign", "bank")),
    ],
)
def test_the_floor_of_each_examples_brief(example, lead, figure, facts):
    record = hitherto.read([EXAMPLES / example]).to_dict()
    assert (lead in known(record)[0], key_values(record)[0]) == (True, figure)
    assert [each for each in facts if each not in brief(EXAMPLES / example)] == []


def test_a_count_is_one_series_with_or_without_the_name_of_the_storys_firm():
    assert "(400,000 → 1,200,000 → 1,900,000)" in brief(EXAMPLES / "breach", "--quick").replace("about ", "")


def test_the_lead_says_what_happened_and_the_key_figure_is_the_latest():
    record = record_of(*RECALL)
    assert "yoghurt" in known(record)[0]
    assert "yoghurt" in record["brief"]["heading"]
    assert key_values(record)[0] == 140_000


def test_an_annual_figure_of_last_month_can_be_the_news():
    text = "Annual rents rose by 9 percent last month, the housing office said.\n\nThe minister arrived late."
    assert "rents" in known(record_of(text))[0]


def test_one_quantity_is_one_series_whatever_its_noun():
    record = record_of(
        "The leak at Norvolt exposed 200,000 customers.", "The Norvolt leak exposed 350,000 people."
    )
    assert len({each["series"] for each in record["figures"]}) == 1


def test_a_line_is_a_whole_sentence_with_nothing_dangling(file):
    shown = brief(file.path)
    assert "[Ilse Varga] said the filling line had been stopped." in shown
    assert "would not comment" not in shown


def test_the_outlet_is_the_source_where_nobody_is_credited(file):
    shown = brief(file.path)
    assert "Outlet" in shown and "no source given" not in shown


def test_a_nickname_with_one_surname_and_role_is_one_person():
    record = record_of(
        "Sheriff Dave Quill said the road was shut.", "Sheriff David Quill said that it was open."
    )
    assert len(people(record)) == 1


def test_the_accused_are_listed_with_their_standing_and_source():
    story = hitherto.read(
        reports("Tomas Brell was arrested, police said.", "Prosecutors charged Tomas Brell.")
    )
    assert "Tomas Brell \\[charged\\]" in story.export("markdown").partition("Who is accused")[2]


def test_an_editor_finishes_the_handover(file):
    story = file.read()
    (sailing,), (line, *_) = story.search("sailing"), story.search("filling line")
    file.decide("heading", "Glass in <b>yoghurt</b>")
    file.decide("note", "Call the agency at nine.", author="Ida")
    file.decide("drop", line)
    file.decide("pin", sailing)
    shown = brief(file.path)
    assert shown.startswith("Glass in <b>yoghurt</b>")
    assert "Editor's note (Ida): Call the agency at nine." in shown
    assert "WHAT ELSE WE KNOW · Its founder likes sailing." in shown
    assert "filling line" not in shown


def test_an_editor_tracks_names_and_drops_quantities(file):
    record = file.read().to_dict(withhold=False)
    series = {each["low"]: each["series"] for each in record["figures"]}
    file.decide("track", series[60])
    file.decide("name", series[60], "staff")
    file.decide("drop", series[140_000])
    assert key_values(file.read().to_dict()) == [60]
    assert "60 staff" in brief(file.path)


@pytest.mark.parametrize("action", ["opinion", "background"])
def test_a_report_can_be_set_aside(file, action):
    assert "140,000" in brief(file.path)
    file.decide(action, file.read().to_dict(withhold=False)["documents"][1]["id"])
    assert (shown := brief(file.path)) and "140,000" not in shown


@pytest.mark.parametrize(
    ("form", "link"),
    [
        ("markdown", "](https://news.example/1?a=%28b%29)"),
        ("chat", "[1] https://news.example/"),
        ("html", '<a href="https://news.example/1'),
    ],
)
def test_each_form_links_to_the_reports_and_keeps_words_as_words(file, form, link):
    file.decide("note", "<script>alert(1)</script>")
    shown = brief(file.path, "--format", form)
    assert link in shown
    assert form == "chat" or "<script>" not in shown


def test_a_handover_since_a_moment_leads_with_what_changed():
    shown = brief(EXAMPLES / "ferry", "--since", "Tuesday 8 pm")
    assert shown.index("WHAT CHANGED") < shown.index("WHAT IS NEW")
