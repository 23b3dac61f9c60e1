import pytest
from records import by_id, record_of, statement_with, words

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


@pytest.mark.parametrize("second", ["Helen Varrow", "Peter Quill"])
def test_each_newsroom_that_heard_a_speaker_is_an_origin(second):
    record = record_of(*(f"{name} said the fire destroyed the mill." for name in ("Helen Varrow", second)))
    claim = by_id(record, "claims")[statement_with(record, "destroyed")["claim"]]
    assert (len(claim["statements"]), claim["origins"]) == (2, 2)


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (
            "The harbour board sacked its finance director, Odo Pell, over missing dredging funds.",
            "Odo Pell was dismissed as finance director of the harbour board after dredging funds vanished.",
            True,
        ),
        (
            "A burst water main flooded the crypt of Tolm cathedral.",
            "Worshippers stayed away after the crypt of Tolm cathedral was flooded by a burst main.",
            True,
        ),
        (
            "Police charged Odo Pell with stealing the funds.",
            "A jury convicted Odo Pell of stealing the funds.",
            False,
        ),
        (
            "The Tolm swing bridge is closed to traffic.",
            "The Tolm swing bridge has reopened to traffic.",
            False,
        ),
    ],
)
def test_a_paraphrase_joins_a_claim_clause_by_clause_and_a_later_stage_does_not(first, second, same):
    record = record_of(first, second)
    statements = by_id(record, "statements")
    reports = [{statements[each]["document"] for each in claim["statements"]} for claim in record["claims"]]
    assert max(map(len, reports)) == 1 + same


def test_a_telling_with_no_number_outlives_the_figure_of_its_claim():
    plain = "A rockfall at the Quillford slate quarry killed workers on the night shift, police said."
    counted = "A rockfall at the Quillford slate quarry killed four workers on the night shift, police said."
    assert len({each["id"] for each in claims_in(record_of(plain, counted), "killed")}) == 1
    record = record_of(
        plain, counted, "The death toll from the Quillford rockfall rose to seven, police said."
    )
    assert [each["status"] for each in claims_in(record, "killed")] == ["standing", "superseded"]


def claims_in(record, phrase):
    told = (each for each in record["statements"] if each["claim"] and phrase in words(record, each))
    return [by_id(record, "claims")[each["claim"]] for each in told]


RED = "The flood alert level for the Tolm valley is still at red."
BROTHER = "Casimir Anselm Tobiah Quennell-Ardry"


@pytest.mark.parametrize(
    ("first", "second", "newsrooms"),
    [
        (RED, "The flood alert level for the Tolm valley was lowered from red to amber.", 1),
        (RED, "The flood alert level for the Tolm valley was downgraded to amber.", 1),
        (RED, "The flood alert level for the Tolm valley is at red.", 2),
        (
            "Forecasters raised the flood alert level for the Tolm valley.",
            "The flood alert level for the Tolm valley was lowered.",
            1,
        ),
        ("The Tolm harbour levy is 5 percent.", "The Tolm harbour levy was cut from 5 to 3 percent.", 1),
        (f"The brother was identified as {BROTHER}.", f"{BROTHER} has been cleared of any involvement.", 1),
        (f"The brother was identified as {BROTHER}.", f"{BROTHER} has been arrested.", 1),
        (f"{BROTHER} was cleared of involvement.", f"{BROTHER} has now been cleared of any involvement.", 2),
    ],
)
def test_a_report_that_moves_a_fact_on_is_no_further_newsroom_for_it(first, second, newsrooms):
    assert max(each["origins"] for each in record_of(first, second)["claims"]) == newsrooms


def test_an_alert_that_is_lowered_no_longer_stands():
    record = record_of(RED, "The flood alert level for the Tolm valley was lowered from red to amber.")
    assert {each["status"] for each in claims_in(record, "still at red")} == {"superseded"}
