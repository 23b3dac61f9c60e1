import pytest
from records import by_id, main_series, record_of, reports, source_names, toll

import hitherto

RISING = ("Four people were killed.", "The death toll rose to nine.", "Police said 12 people were killed.")


@pytest.mark.parametrize(
    ("texts", "measure", "latest"),
    [
        (RISING, "dead", 12),
        (("Twelve people were killed.", "Police revised the death toll down to ten."), "dead", 10),
        (("Twelve people were killed.", "At least ten people were killed."), "dead", 12),
        (("Twelve people were killed.", "Dozens of people were killed."), "dead", 12),
        (("Dozens of people were injured.", "Police said 31 people were injured."), "injured", 31),
        (("The death toll rose to 15, up from 11.",), "dead", 15),
        (("Nine people were killed.", "Twelve people were killed.", "Nine people were killed."), "dead", 12),
        (("Nine people are missing.", "Six people are still missing, police said."), "missing", 6),
    ],
)
def test_the_value_that_stands(texts, measure, latest):
    assert toll(record_of(*texts), measure)["low"] == latest


def test_a_series_runs_oldest_first_and_its_latest_value_has_a_source():
    record = record_of(*RISING)
    figures = by_id(record, "figures")
    assert [figures[each]["low"] for each in main_series(record, "dead")["figures"]] == [4, 9, 12]
    assert [name.casefold() for name in source_names(toll(record))] == ["police"]


def test_values_of_one_moment_compete():
    texts = ("Police said 14 people were killed.", "The mayor said 11 people were killed.")
    record = hitherto.read([{"text": text, "published": "2031-03-04"} for text in texts]).to_dict()
    series, figures = main_series(record, "dead"), by_id(record, "figures")
    assert sorted(figures[each]["low"] for each in (series["current"], *series["competing"])) == [11, 14]


def test_an_undated_report_does_not_supersede_a_dated_one():
    story = hitherto.read([*reports(*RISING), {"text": "The death toll rose to 15."}])
    assert toll(story.to_dict())["low"] == 12


def test_other_things_have_series_of_their_own():
    record = record_of("The fire has burned 900 acres.", "The fire has now burned 1,400 acres.")
    (series,) = record["series"]
    assert (series["measure"], series["main"], len(series["figures"])) == ("acre", False, 2)
    assert by_id(record, "figures")[series["current"]]["low"] == 1400


def test_a_vague_toll_gives_way_only_to_a_larger_one():
    record = record_of(*(f"{size} of people were injured." for size in ("Dozens", "Thousands", "Hundreds")))
    assert toll(record, "injured")["qualifier"] == "thousands"


@pytest.mark.parametrize(
    "groups", [("Danish nationals", "Danes"), ("Kenyans", "Kenyan citizens"), ("U.S. citizens", "Americans")]
)
def test_one_nationality_has_one_series(groups):
    record = record_of("The flood killed 200 people.", *(f"Four {each} are missing." for each in groups))
    assert [len(each["figures"]) for each in record["series"] if each["measure"] == "missing"] == [2]


def test_a_headlines_two_countries_are_not_taken_for_the_first():
    assert toll(record_of("At least 60 dead in Peru, Chile"))["place"] == "Peru, Chile"


def test_another_wording_of_one_floor_is_no_step():
    story = hitherto.read(reports("At least 50 people died.", "More than 50 people died."))
    (series,) = story._story.record.series.values()
    assert (len(series.figures), len(series.path)) == (2, 1)


def test_a_ceiling_does_not_displace_the_exact_value_below_it():
    record = record_of("Marrow leads by 940 votes.", "Marrow leads by fewer than 1,000 votes.")
    (series,) = record["series"]
    assert by_id(record, "figures")[series["current"]]["low"] == 940
