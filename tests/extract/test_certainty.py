import pytest
from records import record_of, statement_with


@pytest.mark.parametrize(
    ("text", "phrase", "certainty"),
    [
        ("The dam burst overnight.", "burst", "asserted"),
        ("Police said the dam burst overnight.", "burst", "asserted"),
        ("The dam reportedly burst overnight.", "burst", "hedged"),
        ("The dam reportedley burst overnight.", "burst", "hedged"),
        ("A gas leak may have caused the blast.", "caused", "hedged"),
        ("The driver is believed to have fled.", "fled", "hedged"),
        ("Engineers believe that the cable snapped.", "snapped", "hedged"),
        ("There is no confirmation that the cable snapped.", "snapped", "unconfirmed"),
        ("It is unclear whether the alarm sounded.", "sounded", "unconfirmed"),
        ("Police have not ruled out arson.", "arson", "unconfirmed"),
        ("The bridge will reopen on Friday.", "reopen", "expected"),
        ("The council plans to demolish the tower.", "demolish", "expected"),
        ("The alarm did not sound.", "sound", "denied"),
        ("No explosives were found.", "found", "denied"),
        ("The company denied that the valve was faulty.", "faulty", "denied"),
    ],
)
def test_certainty(text, phrase, certainty):
    assert statement_with(record_of(text), phrase)["certainty"] == certainty


def test_a_hedge_and_a_negation_both_survive():
    statement = statement_with(record_of("Reportedly no explosives were found."), "found")
    assert (statement["certainty"], statement["negated"]) == ("hedged", True)


def test_a_hedge_travels_with_its_figure_and_no_further():
    record = record_of("Four people were killed, and nine others are believed to be missing.")
    found = {each["measure"]: each["certainty"] for each in record["figures"]}
    assert found == {"dead": "asserted", "missing": "hedged"}
