"""Numbers, speakers and days in the forms that newsrooms really type."""

import pytest
from records import reports, source_names, statement_with, toll, words

import hitherto


def read(*texts):
    return hitherto.read(reports(*texts), quick=True).to_dict()


@pytest.mark.parametrize(
    ("written", "low", "high", "bound"),
    [
        ("2 300", 2300, 2300, "exact"),
        ("1\u202f250\u202f000", 1_250_000, 1_250_000, "exact"),
        ("a quarter of a million", 250_000, 250_000, "exact"),
        ("three-quarters of a million", 750_000, 750_000, "exact"),
        ("half a million", 500_000, 500_000, "exact"),
        ("two and a half million", 2_500_000, 2_500_000, "exact"),
        ("a million and a half", 1_500_000, 1_500_000, "exact"),
        ("1½ million", 1_500_000, 1_500_000, "exact"),
        ("a third of a million", 333_000, 333_000, "about"),
        ("a couple of hundred", 200, 200, "about"),
        ("40 to 50,000", 40_000, 50_000, "range"),
        ("two to three hundred", 200, 300, "range"),
        ("900 to 2,000", 900, 2000, "range"),
        ("four\xadteen", 14, 14, "exact"),
        ("\u200e14\u200f", 14, 14, "exact"),
    ],
)
def test_a_number_however_it_is_written(written, low, high, bound):
    record = read(f"The floods displaced {written} peo\xadple, the ministry said.")
    (figure,) = record["figures"]
    assert (figure["low"], figure["high"], figure["bound"]) == (low, high, bound)
    assert words(record, figure) == written.strip("\u200e\u200f")


def test_a_day_does_not_join_the_count_after_it():
    assert toll(read("In the floods of May 2 300 people were killed, police said."))["low"] == 300


@pytest.mark.parametrize(
    "table", ["Deaths: 4\nInjured: 17", "Confirmed dead – 4\nInjuries – 17", "Fatalities: 4; Injured: 17"]
)
def test_a_label_and_its_value(table):
    record = read(f"Situation report on the Orle flood\n\n{table}")
    assert (toll(record)["low"], toll(record, "injured")["low"]) == (4, 17)


@pytest.mark.parametrize("opening", ["READ MORE:", "Related stories:", "Don't miss:", "ALSO READ |"])
def test_a_teaser_sets_no_toll(opening):
    teaser = f"The road is shut.\n\n{opening} Death toll rises to 57 as divers search the lock."
    assert toll(read("A fire at a mill in Orle killed 12 people, police said.", teaser))["low"] == 12


@pytest.mark.parametrize(
    "text",
    [
        '"The dam will hold tonight." — Ilse Varga, chief engineer',
        "“The dam will hold tonight.”\n\n– Ilse Varga",
        "Ilse Varga, chief engineer\n\n“The dam will hold tonight.”",
        "Ilse Varga, chief engineer:\n\n“The dam will hold tonight.”",
        "Mayor Ilse Varga said: ‘The sluice was mended in May.\n\n‘The dam will hold tonight.’",
        '"The dam will hold tonight," Ilse Varga thundered.',
        '"The dam will hold tonight!" snapped Ilse Varga.',
        'Ilse Varga fumed: "The dam will hold tonight."',
        "Ilse Varga: The sluice is mended. The dam will hold tonight.",
        "TOM BIRCH: Is it safe?\n\nILSE VARGA, MAYOR: Yes.\n\nThe dam will hold tonight.\n\nBIRCH: Good.",
        "ILSE VARGA (Mayor): We are ready.\n\nTOM BIRCH: Is it safe?\n\nVARGA: The dam will hold tonight.",
    ],
)
def test_a_speaker_however_it_is_given(text):
    assert source_names(statement_with(read(text), "dam will hold")) == ["Ilse Varga"]


def test_a_turn_with_no_name_is_not_the_last_speakers():
    text = "Ilse Varga: We are ready.\n\nUnidentified speaker: The dam will hold.\n\nTom Birch: We are safe."
    assert source_names(statement_with(read(text), "dam will hold")) == []


@pytest.mark.parametrize(
    ("label", "names"),
    [
        ("ida.roe", ["ida.roe"]),
        ("Ida’s iPhone", ["Ida's iPhone"]),
        ("Ida Roe | Courier", ["Ida Roe"]),
        ("+1 555 0100", []),
        ("front desk", []),
    ],
)
def test_a_screen_names_words_are_not_the_last_speakers(label, names):
    text = f"Ilse Varga: We are ready.\n\n{label}: The dam will hold.\n\nTom Birch: We are safe."
    assert source_names(statement_with(read(text), "dam will hold")) == names


@pytest.mark.parametrize("label", ["Update", "Editor's Note", "Orle Flood", "BACKGROUND"])
def test_a_label_that_is_nobody(label):
    assert source_names(statement_with(read(f"{label}: The dam will hold tonight."), "dam will hold")) == []


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("on Monday last week", "2031-02-24"),
        ("last week on Friday", "2031-02-28"),
        ("on Monday of this week", "2031-03-03"),
        ("on 25/02/2031", "2031-02-25"),
        ("on 2/25/31", "2031-02-25"),
        ("on 25.02.2031", "2031-02-25"),
        ("on 2031/02/03", "2031-02-03"),
        ("on 03/02/2031", None),
    ],
)
def test_a_day_however_it_is_written(written, value):
    record = read(f"The mill was inspected {written}.")
    assert ([each["value"] for each in record["times"]], record["figures"]) == ([value], [])


def test_an_explainers_labels_are_no_speakers():
    record = read("Where: The fire was in Orle.\n\nWhen: It began at noon.\n\nThe mill is shut.")
    assert record["statements"] and not any(each["sources"] for each in record["statements"])


def test_a_party_that_disputes_is_the_speaker():
    record = read("The coastguard disputes that figure and says 126 people were on board.")
    assert [each["name"] for each in record["figures"][0]["sources"]] == ["the coastguard"]
