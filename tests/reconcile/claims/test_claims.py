import pytest
from records import by_id, record_of, statement_with

FIRST = "The fire destroyed the grain warehouse."


def claims_of(*texts):
    record = record_of(*texts)
    return [by_id(record, "claims")[statement_with(record, text[:-1])["claim"]] for text in texts]


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (FIRST, "The fire destroyed the old grain warehouse.", True),
        (FIRST, "The fire did not destroy the grain warehouse.", False),
        (FIRST, "The fire will destroy the grain warehouse.", False),
        (FIRST, "The flood destroyed the grain warehouse.", False),
        ("The fire destroyed 12 grain warehouses.", "The fire destroyed 15 grain warehouses.", False),
        ("Five people have died.", "Seven people have died and five are missing.", False),
        ("Police named Peter Quill as the suspect.", "Police wrongly named Peter Quill.", False),
    ],
)
def test_statements_that_say_the_same_share_a_claim(first, second, same):
    one, other = claims_of(first, second)
    assert (one == other) is same


def test_a_hedged_claim_is_unconfirmed_until_it_is_asserted():
    hedged = "The fire reportedly destroyed the grain warehouse."
    assert claims_of(hedged)[0]["status"] == "unconfirmed"
    assert claims_of(hedged, FIRST)[0]["status"] == "standing"


@pytest.mark.parametrize(("second", "origins"), [("Helen Varrow", 1), ("Peter Quill", 2)])
def test_one_speaker_in_two_outlets_is_one_origin(second, origins):
    record = record_of(*(f"{name} said the fire destroyed the mill." for name in ("Helen Varrow", second)))
    claim = by_id(record, "claims")[statement_with(record, "destroyed")["claim"]]
    assert (len(claim["statements"]), claim["origins"]) == (2, origins)
