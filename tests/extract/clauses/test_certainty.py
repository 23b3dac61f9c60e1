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
        ("No lifeboats were launched.", "launched", "denied"),
        ("The company denied that the valve was faulty.", "faulty", "denied"),
        ("The company denied reports that the valve leaked.", "leaked", "denied"),
        ("The company did not deny that the valve leaked.", "leaked", "unconfirmed"),
        ("The keeper is accused of opening the sluice.", "opening", "hedged"),
        ("Smoke could be seen from the harbour.", "seen", "asserted"),
        ("The valley could see more snow.", "see", "hedged"),
        ("Both engineers agreed that the cable snapped.", "snapped", "asserted"),
        ("Crews are battling to save the mill.", "save", "expected"),
        ("The pilot managed to land the glider.", "land", "asserted"),
        ("The road will reopen when the water recedes.", "recedes", "expected"),
        ("The keeper will be fined for opening the sluice.", "opening", "asserted"),
        ("Two climbers are feared to have drowned.", "drowned", "hedged"),
        ("Crews arrived to find the barn alight.", "find", "asserted"),
        ("Rangers don't have firm numbers.", "numbers", "unconfirmed"),
        ("Fog prevented the helicopter from landing.", "landing", "denied"),
        ("Divers have yet to reach the cabin.", "reach", "denied"),
    ],
)
def test_certainty(text, phrase, certainty):
    assert statement_with(record_of(text), phrase)["certainty"] == certainty


def test_a_hedge_and_a_negation_both_survive():
    statement = statement_with(record_of("Reportedly no lifeboats were launched."), "launched")
    assert (statement["certainty"], statement["negated"]) == ("hedged", True)


def test_a_hedge_travels_with_its_figure_and_no_further():
    record = record_of("Four people were killed, and nine others are believed to be missing.")
    found = {each["measure"]: each["certainty"] for each in record["figures"]}
    assert found == {"dead": "asserted", "missing": "hedged"}
