from pathlib import Path

import pytest
from records import by_id, record_of, words

import hitherto


def section(record, name):
    return [words(record, by_id(record, "statements")[each]) for each in record["brief"][name]]


def test_the_brief_is_short_and_says_each_thing_once():
    record = hitherto.read([Path(__file__).parents[3] / "examples" / "ferry"]).to_dict()
    claims = [by_id(record, "statements")[each]["claim"] for each in record["brief"]["known"]]
    assert 5 <= len(set(claims)) == len(claims) <= 12
    assert max(len(line.split()) for line in section(record, "known")) <= 50


def test_a_hedged_statement_is_not_among_the_known():
    record = record_of("A fire destroyed the grain warehouse. A faulty heater reportedly started the blaze.")
    assert ["warehouse" in line for line in section(record, "known")] == [True]
    assert ["heater" in line for line in section(record, "unconfirmed")] == [True]


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("Four people were killed in the warehouse fire.", "Four"),
        ("In 1998, a fire at the same warehouse killed 30 people.", "1998"),
        ("Sign up for our newsletter to follow the warehouse fire.", "newsletter"),
    ],
)
def test_stale_figures_other_events_and_page_furniture_stay_out(text, phrase):
    lines = section(record_of(text, "The death toll from the warehouse fire rose to nine."), "known")
    assert lines
    assert [line for line in lines if phrase in line] == []


def test_what_other_outlets_repeat_comes_before_what_one_mentions():
    lead, aside = "A strike shut the port of Tolm on Monday.", "The harbour cafe changed its menu."
    first = f"{lead} {aside} The union wants a pay rise of six percent."
    lines = section(
        record_of(first, "Dockers in Tolm stayed on strike. Their union wants a six percent pay rise."),
        "known",
    )
    assert next(at for at, line in enumerate(lines) if "pay rise" in line) < lines.index(aside)


def test_an_open_question_is_not_repeated_as_a_rumour():
    record = record_of("A fire destroyed the grain warehouse. It is not yet clear what caused the fire.")
    assert len(record["brief"]["unknown"]) == 1
    assert section(record, "unconfirmed") == []


def test_a_line_that_accuses_somebody_goes_when_they_are_cleared():
    arrest = "Police arrested Odo Pell at the grain warehouse."
    assert arrest in section(record_of(arrest), "known")
    assert arrest not in section(record_of(arrest, "Odo Pell is no longer a suspect, police said."), "known")


@pytest.mark.parametrize(
    "colour",
    [
        "Ida Roe shows harrowing video of the homes destroyed when the storm struck.",
        "Ida Roe speaks with a diver about the homes destroyed when the storm struck.",
        "Standing by his flattened home, a man anxiously waits for news of a trapped friend.",
    ],
)
def test_a_trailer_or_a_scene_is_no_line(colour):
    assert section(record_of(colour, "The council opened two sports halls."), "known") == [
        "The council opened two sports halls."
    ]


def test_a_longer_wording_of_a_line_is_not_a_second_line():
    record = record_of(
        "The Harbour Safety Board has recovered the barge's voyage data recorder, its chief inspector, "
        "Peter Quill, told reporters.",
        "Investigators have recovered the barge's voyage data recorder.",
    )
    assert len(section(record, "known")) == 1


def test_a_question_is_shown_whole_and_the_cause_is_asked_once():
    early = "Inspectors said it was too early to say why the barge capsized."
    record = record_of(early)
    asked = by_id(record, "statements")[record["questions"][0]["statement"]]
    assert words(record, asked) == "it was too early to say why the barge capsized"
    assert len(record_of("The cause of the accident is not known.", early)["questions"]) == 1


def test_a_revision_to_a_figure_that_no_longer_stands_is_not_among_the_changes():
    texts = ("Five people are missing.", "Two people are missing.")
    assert len(record_of(*texts)["brief"]["changed"]) == 1
    found = "Divers found the bodies of the last two missing passengers."
    assert record_of(*texts, found)["brief"]["changed"] == []


def test_what_could_yet_happen_is_no_unconfirmed_report():
    texts = (
        "The fire may have begun in the grain warehouse's dryer.",
        "The fire could ruin the grain trade.",
    )
    record = record_of(" ".join(["A fire destroyed the grain warehouse.", *texts]))
    assert section(record, "unconfirmed") == [texts[0]]


def test_a_line_that_says_no_to_another_is_no_repeat_of_it():
    later = "The driver of the coach had not been drinking, police said."
    record = record_of("A coach crashed near Calder. The driver was drunk, a passenger said.", later)
    assert any("not been drinking" in each for each in section(record, "known"))


def test_a_service_that_runs_again_is_no_longer_suspended():
    texts = (
        "Ferries to Tolm are suspended after a storm.",
        "Ferries began sailing to Tolm again on Tuesday.",
    )
    assert section(record_of(*texts), "known") == [texts[1]]
