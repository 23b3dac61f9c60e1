import pytest
from records import record_of, words


@pytest.mark.parametrize(
    ("written", "low", "high", "bound"),
    [
        ("14", 14, 14, "exact"),
        ("fourteen", 14, 14, "exact"),
        ("forty-two", 42, 42, "exact"),
        ("1,250", 1250, 1250, "exact"),
        ("two hundred and six", 206, 206, "exact"),
        ("a dozen", 12, 12, "exact"),
        ("1.5 million", 1_500_000, 1_500_000, "exact"),
        ("at least 14", 14, None, "at-least"),
        ("no fewer than 14", 14, None, "at-least"),
        ("14 or more", 14, None, "at-least"),
        ("more than 30", 30, None, "more-than"),
        ("up to 30", None, 30, "at-most"),
        ("as many as 30", None, 30, "at-most"),
        ("fewer than 30", None, 30, "less-than"),
        ("about 30", 30, 30, "about"),
        ("nearly 30", 30, 30, "about"),
        ("between 20 and 30", 20, 30, "range"),
        ("20 to 30", 20, 30, "range"),
        ("dozens of", None, None, "vague"),
    ],
)
def test_a_number_keeps_its_bound(written, low, high, bound):
    (figure,) = record_of(f"The flood displaced {written} people.")["figures"]
    assert (figure["low"], figure["high"], figure["bound"]) == (low, high, bound)
    assert figure["measure"] == "displaced"


def test_a_figure_spans_the_numeral_and_keeps_its_qualifier():
    record = record_of("The flood displaced nearly 300 people.")
    (figure,) = record["figures"]
    assert (words(record, figure), figure["qualifier"]) == ("300", "nearly")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Seven people were killed in the landslide.", [("dead", 7)]),
        ("The death toll from the landslide rose to 19.", [("dead", 19)]),
        ("The landslide claimed the lives of six people.", [("dead", 6)]),
        ("Rescuers have recovered four bodies.", [("dead", 4)]),
        ("The blast killed three people and wounded 11.", [("dead", 3), ("injured", 11)]),
        ("The crash left five dead and 20 injured.", [("dead", 5), ("injured", 20)]),
        ("Nine people were taken to hospital.", [("injured", 9)]),
        ("Twelve people suffered minor injuries.", [("injured", 12)]),
        ("Eight people are still unaccounted for.", [("missing", 8)]),
        ("Some 400 residents were forced from their homes.", [("displaced", 400)]),
        ("Police arrested five people.", [("detained", 5)]),
        ("The fire has burned 900 acres.", [("acre", 900)]),
        ("Officers seized four guns.", [("gun", 4)]),
        ("Six people were injuerd in the crash.", [("injured", 6)]),
        ("Four people are mising after the flood.", [("missing", 4)]),
    ],
)
def test_what_is_counted(text, expected):
    assert [(each["measure"], each["low"]) for each in record_of(text)["figures"]] == expected


@pytest.mark.parametrize(
    "text",
    [
        "The bridge closed at 4:30 p.m. on March 3.",
        "The 52-year-old owner declined to comment.",
        "Flight 208 turned back.",
        "The mill was built in 1962.",
    ],
)
def test_times_ages_and_labels_are_not_figures(text):
    record = record_of(text)
    assert record["statements"] and record["figures"] == []


@pytest.mark.parametrize(
    "text",
    [
        "The flood killed 300 sheep.",
        "Two witnesses said the engine died.",
        "The museum displayed 40 paintings.",
        "The driver was killed three miles from the depot.",
    ],
)
def test_a_number_near_a_cue_word_is_not_always_a_toll(text):
    record = record_of(text)
    assert record["statements"]
    tolls = [each for each in record["figures"] if each["measure"] in ("dead", "displaced")]
    assert [each["low"] for each in tolls if each["low"] != 1] == []


@pytest.mark.parametrize(
    ("text", "injured"),
    [
        ("Quillhaven has admitted more than 4,000 people have had their passwords stolen.", []),
        ("The island has so far admitted 300 refugees.", []),
        ("Only 40 students were admitted to the college.", []),
        ("Averil Infirmary admitted 12 people.", [12]),
        ("Nine people were admitted to Averil Medical Centre.", [9]),
    ],
)
def test_those_admitted_are_injured_only_at_a_hospital(text, injured):
    assert [each["low"] for each in record_of(text)["figures"] if each["measure"] == "injured"] == injured
