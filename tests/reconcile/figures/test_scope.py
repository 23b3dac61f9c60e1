import pytest
from records import record_of, toll, words

import hitherto

FILLER = "The mill opened long ago. It makes paper. Crews are at the scene. The road is shut. "


def value(record, measure="dead"):
    figure = toll(record, measure)
    return figure and figure["low"]


@pytest.mark.parametrize(
    ("text", "dead", "injured"),
    [
        ("A man died in the landslide.", 1, None),
        ("A man and his son died in the landslide.", 2, None),
        ("A man and two women were killed and four others were hurt.", 3, 4),
        ("Ida Roe, 34, was killed in the crash.", 1, None),
        ("Ida Roe , 34, was killed in the crash.", 1, None),
        ("Ida Roe ( 34 ) was killed in the crash.", 1, None),
        ("Ida Roé, 34, was killed in the crash.", 1, None),
        ("Ida Roe , 34 , and Tom Poe , 40 , were killed in the crash.", 2, None),
        ("In Orsk , 34 were killed in the crash.", 34, None),
        ("It is true that nine people were killed in the crash.", 9, None),
        ("Three people are dead and four more are injured.", 3, 4),
        ("Five people were shot at a fair.", None, 5),
        ("Five people were shot at a fair, one of them fatally.", 1, None),
        ("Four people died and two are critically hurt.", 4, 2),
        ("A mother of three was killed in the fire.", 1, None),
        ("No one was killed in the fire.", None, None),
        ("He is charged with the attempted murder of two guards.", None, None),
        ("The gunman was killed by police.", None, None),
        ("Nine people and two attackers died in the raid.", 9, None),
    ],
)
def test_the_toll_of_one_sentence(text, dead, injured):
    record = record_of(text)
    assert (value(record), value(record, "injured")) == (dead, injured)


def test_a_sum_is_marked_and_cites_a_noun():
    record = record_of("A man and two women were killed in the fire.")
    assert (toll(record)["inferred"], words(record, toll(record))) == (True, "man")


def test_a_death_ends_a_count_of_people_shot():
    record = record_of("Five people were shot at a fair.", "One person has died after the shooting.")
    assert (value(record), value(record, "injured")) == (1, None)


@pytest.mark.parametrize(
    "aside",
    [
        "A fire at the same mill in 1998 killed 40 people.",
        "The worst blaze was in 1998. That fire killed 40 people.",
        "It recalls the Tolm Harbour explosion that killed 40 people.",
        "A blast at the tanks would kill 40 people, experts said.",
        "Such fires kill 40 people each year.",
    ],
)
def test_another_event_is_not_the_toll(aside):
    assert value(record_of(f"Twelve people died in a fire at the Orsk mill. {FILLER}{aside}")) == 12


@pytest.mark.parametrize(
    "denial",
    [
        "It is not true that nine people were killed, the mayor said.",
        "It is false that nine people died.",
        "It is untrue to say that nine people died.",
        "It isn't the case that nine people died.",
        "There is no truth to claims that nine people died.",
        "Reports that nine people were killed are untrue, the mayor said.",
        "Rumours that nine people had died were a hoax.",
    ],
)
def test_a_toll_that_is_called_untrue_is_no_toll(denial):
    record = record_of(f"A fire at the Orsk mill injured 12 people. {denial}")
    assert (value(record), value(record, "injured")) == (None, 12)


def test_an_age_that_lacks_its_second_comma_is_no_toll():
    record = record_of("Ida Roe, 34 was killed in the crash. Two people were injured.")
    assert value(record) in (None, 1)
    assert value(record, "injured") == 2


def test_the_worst_since_a_year_is_still_this_event():
    assert value(record_of("The fire killed 12 people, making it the worst since 1998.")) == 12


def test_one_nationality_does_not_lower_the_toll():
    assert (
        value(record_of("The crash killed 12 people.", "Ten Danish tourists died, the ministry said.")) == 12
    )


def test_a_late_rounded_figure_does_not_roll_the_toll_back():
    assert (
        value(record_of("The flood has killed more than 1,100 people.", "Flood death toll nears 950")) == 1100
    )


def test_a_leap_far_down_an_article_is_not_the_toll():
    essay = f"{FILLER * 3}The tyrant killed 500,000 people."
    assert value(record_of("At least 300 people have been killed in the unrest.", essay)) == 300


def scope_of(record, number):
    (scope,) = {each["scope"] for each in record["figures"] if each["low"] == number}
    return scope


@pytest.mark.parametrize(
    ("text", "scope"),
    [
        ("The storm hit a valley where 9,000 people displaced by a drought were already camping.", "other"),
        ("Some 9,000 people were already homeless when the storm came.", "other"),
        ("Some 9,000 people have already been displaced by the storm.", "total"),
    ],
)
def test_those_displaced_before_the_event_are_not_its_toll(text, scope):
    assert scope_of(record_of(text), 9000) == scope


def test_deaths_that_would_have_come_are_no_toll():
    record = record_of(
        "The admiral called off the raid, and spoke of the 90 dead sailors that would have resulted."
    )
    assert scope_of(record, 90) == "other"


def test_a_lower_toll_of_an_event_that_is_newly_brought_in_is_another_events():
    text = f"The fire killed 30 people. {FILLER}At least 22 people died in a coastal flood on Monday."
    record = record_of(text)
    assert (scope_of(record, 22), value(record)) == ("other", 30)


def test_bodies_found_are_a_part_beside_a_toll_and_else_the_toll():
    rise = "The death toll rose to ten after crews recovered four bodies."
    figures = record_of("Four people died in the flood.", rise)["figures"]
    assert [(each["low"], each["scope"]) for each in figures] == [(4, "total"), (10, "total"), (4, "part")]
    assert value(record_of("Crews recovered four bodies from the mill.")) == 4


def test_people_who_miss_somebody_are_not_missing():
    record = record_of("It was a long night for 40 villagers missing their neighbours.")
    assert record["statements"] and toll(record, "missing") is None


@pytest.mark.parametrize("outlet", "ABCD")
def test_the_order_of_one_days_reports_does_not_decide_a_scope(outlet):
    texts = ("The flood killed three people.", "The flood killed 20 people.")
    story = hitherto.read([{"text": text, "published": "2031-03-04", "outlet": outlet} for text in texts])
    assert (scope_of(story.to_dict(), 3), value(story.to_dict())) == ("total", 20)
