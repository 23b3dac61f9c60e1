"""Review opens with where the parties differ, and either side settles it."""

import pytest
from desks import desk_on, disagreeing
from records import people, reports, statement_with, toll
from sittings import Sat

from hitherto.web.phrasing import for_desk

NINE = {"text": "Nine people were killed when the Harle dam burst, police said.", "published": "2031-03-09"}


@pytest.fixture
def desk(tmp_path):
    with desk_on(disagreeing(tmp_path / "flood.hitherto")) as client:
        yield client


def differing(desk):
    return [each for each in desk.get("/api/review").json()["queue"] if each["concern"] == "disagreement"]


def choose(desk, choice):
    answer = desk.post("/api/decisions", json={name: choice[name] for name in ("action", "items", "values")})
    assert answer.is_success, answer.text


def lead(desk):
    record = desk.file.read().to_dict()
    return next(each for each in record["statements"] if each["id"] == record["brief"]["known"][0])


@pytest.mark.parametrize(("takes_the_built_in", "dead", "is_accused"), [(False, 4, False), (True, 6, True)])
def test_either_side_settles_it(desk, takes_the_built_in, dead, is_accused):
    cards = differing(desk)
    assert desk.get("/api/review").json()["queue"][:3] == cards
    assert [each["words"] for each in cards] == [
        "Dead: 4, or 6?",
        "Tomas Verrin: not accused, or arrested?",
        "Which should lead?",
    ]
    assert [each["who"] for each in cards[0]["sides"]] == [
        "The second reader, a-model",
        "The built-in reading",
    ]
    for _ in cards:
        card = differing(desk)[0]
        choose(desk, card["sides"][1]["choice"] if takes_the_built_in else card["choices"][0])
    record = desk.file.read().to_dict()
    assert differing(desk) == [] and toll(record)["low"] == dead
    assert people(record)["Tomas Verrin"]["accused"] is is_accused
    assert lead(desk)["id"] == (cards[2]["sides"][1]["choice"]["items"][0] if is_accused else cards[2]["id"])


def test_an_editors_toll_that_has_yielded_is_set_beside_the_newer_report(desk):
    choose(desk, differing(desk)[0]["sides"][1]["choice"])
    desk.file.add(NINE)
    card = differing(desk)[0]
    assert (card["words"], card["sides"][1]["who"]) == ("Dead: 9, or 6?", "An editor")
    choose(desk, card["sides"][1]["choice"])
    assert toll(desk.file.read().to_dict())["low"] == 6
    assert differing(desk)[0]["words"].startswith("Tomas Verrin")


@pytest.mark.parametrize("side", [0, 1])
def test_an_editors_status_that_has_yielded_is_set_beside_the_newer_report(desk, side):
    desk.file.decide("amend", "Tomas Verrin", status="suspected", author="Edda")
    desk.file.add({"text": "Tomas Verrin was charged with sabotage, police said.", "published": "2031-03-09"})
    card = differing(desk)[1]
    assert card["words"] == "Tomas Verrin: charged, or suspected?"
    choose(desk, (card["choices"][0], card["sides"][1]["choice"])[side])
    assert [each["words"] for each in differing(desk)] == ["Dead: 4, or 6?", "Which should lead?"]


@pytest.mark.parametrize(
    "body",
    [
        {"action": "accept", "items": ["statement-0123456789ab"]},
        {"action": "opinion", "items": ["doc-0123456789ab"]},
        {"action": "undo", "items": ["7"]},
        {"action": "lead", "items": ["Tomas Verrin"]},
    ],
)
def test_a_refusal_names_no_command_or_id(desk, body):
    error = desk.post("/api/decisions", json=body).json()["error"]
    assert error.endswith(".") and "`" not in error and "0123" not in error and " id" not in error


def test_a_remedy_that_the_desk_has_no_field_for_is_left_out():
    assert for_desk("A: b. Try again. With `quick` it does without. Or wait.") == "A: b. Try again. Or wait."
    assert for_desk('`since` "x": no. See https://a.example/doc-0123456789ab') == (
        '“Since” "x": no. See https://a.example/doc-0123456789ab'
    )


def test_an_editors_lead_that_later_words_end_is_set_beside_them(tmp_path):
    shut, reopened = "The Orrin tunnel is closed.", "The Orrin tunnel has reopened."
    sat = Sat(tmp_path / "a.hitherto", reports(shut, reopened))
    sat.file.decide("lead", [statement_with(sat.record(), "is closed")["id"]], {}, author="Edda")
    sat.sit(2, sat.ruling("standing", shut, reopened, standing="overtaken"))
    with desk_on(sat.file.path) as desk:
        [card] = differing(desk)
        assert [each["evidence"]["marked"][:21] for each in card["sides"]] == [shut[:21], reopened[:21]]
        choose(desk, card["choices"][0])
        assert differing(desk) == []


@pytest.mark.parametrize("read", [{"measure": "injured", "value": "6"}, {"measure": "dead", "value": "5"}])
def test_the_built_in_toll_is_taken_though_the_reader_made_something_else_of_its_words(tmp_path, read):
    texts = (f"{each} people were killed when the Harle dam burst, police said." for each in ("Four", "Six"))
    sat = Sat(tmp_path / "a.hitherto", reports(*texts))
    four = sat.ruling("toll", "Four", measure="dead", value="4", stands="yes")
    sat.sit(2, sat.ruling("toll", "Six", **read), four)
    with desk_on(sat.file.path) as desk:
        card = next(each for each in differing(desk) if each["words"] == "Dead: 4, or 6?")
        choose(desk, card["sides"][1]["choice"])
        assert toll(desk.file.read().to_dict())["low"] == 6
