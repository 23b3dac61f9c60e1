"""A source is somebody who spoke: not the report's writer, a job word, a day or a thing."""

import pytest
from records import people, reports

import hitherto


def story_of(*texts):
    return hitherto.read(reports(*texts), quick=True)


def sources_of(*texts):
    return [(row.name, row.kind) for row in story_of(*texts).sources()]


@pytest.mark.parametrize(
    "byline",
    [
        "(Additional reporting by Helen Varrow in Orrel; Editing by Peter Quill)",
        "Reporting by Peter Quill and Helen Varrow",
        "Helen Varrow contributed to this report.",
        "By Helen Varrow",
        "Follow Helen Varrow on Twitter.",
    ],
)
def test_a_bare_surname_is_never_the_writer_of_a_report(byline):
    said = "Varrow said that the road is shut."
    for texts in ([f"{said}\n\n{byline}"], [f"{byline}\n\n{said}"], [said, f"Two vans burned.\n\n{byline}"]):
        assert sources_of(*texts) == [("Varrow", "person")]


def test_a_writer_is_no_rival_for_a_surname():
    first = "Prime Minister Peter Varrow came late.\n\n(Reporting by Helen Varrow)"
    assert sources_of(first, "Varrow said that the road is shut.") == [("Peter Varrow", "person")]


def test_a_writer_whom_a_report_also_quotes_is_a_source():
    texts = (
        "Two vans burned.\n\n(Reporting by Helen Varrow)",
        "Helen Varrow saw it. Varrow said that it was hot.",
    )
    assert sources_of(*texts) == [("Helen Varrow", "person")]


def test_a_given_name_that_the_tagger_passes_over_is_part_of_the_name():
    text = "The Tarnian prime minister, Sherif Varrow, said it was too early to tell."
    assert sources_of(text) == [("Sherif Varrow", "person")]


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("Minister Karim Tessy", "Minister Karim Tessi", 1),
        ("President Hamid al-Dorsi", "President Hameed el-Dorssi", 1),
        ("Minister Karim Tessy", "Sheriff Karim Tessi", 2),
        ("Minister Karim Tessy", "Karim Tessi", 2),
        ("Officer John Walls", "Officer John Wells", 2),
        ("Officer Maria Quill", "Officer Marie Quill", 2),
    ],
)
def test_two_spellings_are_one_person_only_with_one_title(first, second, count):
    story = story_of(f"{first} said that the road is shut.", f"{second} said that two vans burned.")
    assert len({row.entity for row in story.sources()}) == count


def test_either_spelling_of_the_surname_finds_its_bearer():
    texts = "Minister Karim Tessy came.", "Minister Karim Tessi left.", "Tessi said that the road is shut."
    assert sources_of(*texts) == [("Karim Tessy", "person")]


def test_two_spellings_in_one_sentence_are_two_people():
    assert len(people(story_of("Officer Karim Tessy met Officer Karim Tessi.").to_dict())) == 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Head of Tarnian port authority says claim is false",
            [("head of tarnian port authority", "unnamed")],
        ),
        (
            "Senate Majority Whip John Quill (R., S.D.) said before the lunch that the bill was dead.",
            [("john quill", "person")],
        ),
        ("Boats, seats and cases found in water, says Greece - live Read more", [("greece", "institution")]),
        ("Peter Head came late. Head said that the road is shut.", [("peter head", "person")]),
        ("On its website, Marlow Analytica says it sold the list.", [("marlow analytica", "institution")]),
        ("Marlow Analytica, a data firm, said it sold the list.", [("marlow analytica", "institution")]),
        ("Helen Varrow, a bank manager, said it was shut.", [("helen varrow", "person")]),
        (
            "The director of Tarnia's Port Safety Authority, Peter Quill, said the road was shut.",
            [("peter quill", "person")],
        ),
        (
            "Police told Fox News Thursday that it is shut.",
            [("police", "institution"), ("fox news", "outlet")],
        ),
        ("Police said that it was arson. No group has claimed responsibility.", [("police", "institution")]),
        (
            'The boats, believed to be part of a fleet, "carried arms," police said.',
            [("police", "institution")],
        ),
        ("The plane was flying level, according to the radar reading.", [("the radar reading", "document")]),
    ],
)
def test_a_source_is_somebody_of_the_right_kind(text, expected):
    assert [(name.lower(), kind) for name, kind in sources_of(text)] == expected


def test_a_firm_that_one_report_took_for_somebody_is_a_firm():
    texts = "Marlow Analytica says the list is old.", "Marlow Analytica, a data firm, said it sold the list."
    assert sources_of(*texts) == [("Marlow Analytica", "institution")] * 2


def test_a_firm_whose_name_opens_with_a_town_is_one_name():
    text = "Data firm Cambridge Varrowica took the list. Cambridge Varrowica says it uses no names."
    assert sources_of(text) == [("Cambridge Varrowica", "institution")]


def test_a_given_name_is_parted_from_a_long_title():
    text = "Speaking from Orrel, Tarnian Minister of Aviation Sherif Tessy said the plane had vanished."
    assert [(e.name, e.role) for e in story_of(text).sources()] == [("Sherif Tessy", "Minister of Aviation")]
