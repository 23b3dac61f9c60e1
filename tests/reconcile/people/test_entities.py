import pytest
from records import by_id, people, record_of, source_names

import hitherto


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (("Mayor Helen Varrow spoke.", "Varrow said the road is shut."), {"Helen Varrow": ["Varrow"]}),
        (("Varrow said the road is shut.", "Mayor Helen Varrow spoke."), {"Helen Varrow": ["Varrow"]}),
        (("Peter James Quill spoke.", "Peter Quill said no."), {"Peter James Quill": ["Peter Quill"]}),
        (("Helen Varrow spoke.", "Peter Varrow spoke."), {"Helen Varrow": [], "Peter Varrow": []}),
        (
            ("Helen Varrow and Peter Varrow spoke.", "Varrow said the road is shut."),
            {"Helen Varrow": [], "Peter Varrow": [], "Varrow": []},
        ),
        (("Peter Quill spoke.", "Peter Quill Jr. spoke."), {"Peter Quill": [], "Peter Quill Jr.": []}),
    ],
)
def test_names_merge_only_where_they_cannot_be_two_people(texts, expected):
    assert {name: each["aliases"] for name, each in people(record_of(*texts)).items()} == expected


def test_a_role_is_kept_apart_from_the_name():
    roles = people(record_of("Mayor Helen Varrow said the road is shut."))["Helen Varrow"]["roles"]
    assert [role.casefold() for role in roles] == ["mayor"]


def test_a_body_is_known_by_its_initials():
    record = record_of("The Rail Safety Board opened an inquiry.", "The RSB said the brakes failed.")
    found = [(each["name"], each["aliases"]) for each in record["entities"] if each["kind"] == "organisation"]
    assert found == [("Rail Safety Board", ["RSB"])]


@pytest.mark.parametrize(
    ("text", "status", "accused"),
    [
        ("Police identified the suspect as Peter Quill.", "suspected", True),
        ("Peter Quill is accused of starting the fire.", "suspected", True),
        ("Police arrested Peter Quill on Tuesday.", "arrested", True),
        ("Peter Quill, 41, was charged with arson.", "charged", True),
        ("Peter Quill was released without charge.", "cleared", False),
        ("Peter Quill was wrongly named as the driver.", "withdrawn", False),
    ],
)
def test_explicit_words_accuse_or_clear(text, status, accused):
    person = people(record_of(text))["Peter Quill"]
    assert ([each["status"] for each in person["accusations"]], person["accused"]) == ([status], accused)


@pytest.mark.parametrize(
    "text",
    [
        "Peter Quill said two men were arrested.",
        "Police are hunting the gunman, Peter Quill said.",
        "Police arrested Peter Quill's neighbour.",
        "Peter Quill, the suspect's uncle, wept outside the court.",
        "Peter Quill was charged with leading the inquiry.",
        "Peter Quill was not arrested.",
        "Tom Roe, a brother of Orle mayor Peter Quill was arrested on Friday.",
        "Police denied that Peter Quill was arrested.",
        "It is unclear whether Peter Quill was arrested.",
        "Peter Quill tackled the attacker.",
        "The gunman shot Peter Quill.",
        "Peter Quill was arrested in 1998 after a similar fire.",
        "Nobody has said that Peter Quill was arrested.",
    ],
)
def test_nearness_to_a_crime_accuses_no_one(text):
    assert not people(record_of(text))["Peter Quill"]["accused"]


def test_an_accusation_comes_with_who_made_it():
    record = record_of("Peter Quill was arrested on Tuesday, Sheriff Helen Varrow said.")
    (accusation,) = people(record)["Peter Quill"]["accusations"]
    assert source_names(by_id(record, "statements")[accusation["statement"]]) == ["Helen Varrow"]
    assert not people(record)["Helen Varrow"]["accused"]


def test_repeating_an_old_suspicion_does_not_undo_a_clearing():
    arrest = "Police arrested Peter Quill on Tuesday."
    record = record_of(arrest, "Peter Quill was released without charge.", arrest)
    assert not people(record)["Peter Quill"]["accused"]


def test_an_acquittal_in_another_year_clears_nobody():
    text = "Police named Tom Roebuck as the suspect. Roebuck was acquitted of fraud in 2019."
    (person,) = hitherto.read([{"text": text, "published": "2031-03-04"}]).to_dict()["entities"]
    assert (person["accused"], [each["status"] for each in person["accusations"]]) == (True, ["suspected"])


@pytest.mark.parametrize(
    ("title", "roles"),
    [
        ("State Police spokesman Col.", ["State Police spokesman", "Col."]),
        ("Lt. Col.", ["Lt. Col."]),
    ],
)
def test_a_post_and_a_rank_are_two_roles(title, roles):
    assert people(record_of(f"{title} Peter Quill said the road is shut."))["Peter Quill"]["roles"] == roles


def test_a_police_force_is_one_source_however_it_is_written():
    names = ("Eastmere police", "Eastmere Police", "the Eastmere Police Department")
    record = record_of(*(f"Six people were hurt, {name} said." for name in names))
    assert [source_names(each) for each in record["figures"]] == [["Eastmere Police Department"]] * 3


def test_a_surname_that_looks_like_a_place_is_its_bearer_when_it_speaks():
    record = record_of("Superintendent Maren Oakhollow spoke.", "Oakhollow said 31 people were injured.")
    assert source_names(record["figures"][0]) == ["Maren Oakhollow"]
