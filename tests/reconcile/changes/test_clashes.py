"""Disputes and turns in ordinary words. The judges were not fitted to any of these sentences."""

import pytest
from records import by_id, record_of, reports, statement_with, words

import hitherto

LEAK = "Residents said the Quillford tannery leaked dye into the river."
DENIAL = "The tannery denied that it leaked dye into the river."


def in_words(record):
    said = by_id(record, "statements")
    return [
        (
            each["kind"],
            each["before"] and words(record, said[each["before"]]),
            words(record, said[each["after"]]),
        )
        for each in record["changes"]
        if each["after"] in said
    ]


def status(record, phrase):
    return by_id(record, "claims")[statement_with(record, phrase)["claim"]]["status"]


@pytest.mark.parametrize(
    ("first", "second", "kind"),
    [
        (LEAK, DENIAL, "dispute"),
        (
            "The mine's owner said it did not switch off the fans.",
            "Miners said the owner had shut the fans down.",
            "dispute",
        ),
        (
            "The airline blamed the delays on fog.",
            "Pilots said a shortage of crews caused the delays, not fog.",
            "dispute",
        ),
        (
            "The zoo denied that any animal had escaped.",
            "The zoo admitted that a wolf had got out of its pen.",
            "reversal",
        ),
    ],
)
def test_both_sides_are_shown(first, second, kind):
    assert in_words(record_of(first, second)) == [(kind, first, second)]


@pytest.mark.parametrize(
    "texts",
    [
        ("Police said the east gate was locked.", "The caretaker said the west gate was not locked."),
        ("The council may sell the Orle depot.", "The council sold a fleet of vans on Tuesday."),
        ("The tannery declined to comment on the leak.", LEAK),
    ],
)
def test_two_things_that_can_both_be_true_are_no_change(texts):
    assert in_words(record_of(*texts)) == []


def test_calling_a_report_a_hoax_withdraws_nothing():
    record = record_of(f"{LEAK} The owner dismissed the report as a hoax.")
    assert {kind for kind, *_ in in_words(record)} <= {"dispute"}
    assert status(record, "leaked dye") != "withdrawn"


def test_a_repeated_dispute_is_raised_once_and_not_before_its_time():
    story = hitherto.read(
        reports(LEAK, DENIAL, "The tannery again denied on Tuesday that it leaked any dye.")
    )
    assert [each[:2] for each in in_words(story.to_dict())] == [("dispute", LEAK)]
    assert status(story.to_dict(), "tannery leaked") == "disputed"
    early = story.as_of("2031-03-04T08:30Z").to_dict()
    assert (in_words(early), status(early, "tannery leaked")) == ([], "standing")


def test_a_corrections_later_side_is_the_right_claim():
    notice = "Correction: An earlier version of this story said the barge carried coal. It carried grain."
    ((kind, _, now),) = in_words(record_of("The barge carried coal.", notice))
    assert (kind, now) == ("correction", "It carried grain.")


@pytest.mark.parametrize(
    ("state", "later", "ends"),
    [
        ("The Orle tunnel is closed.", "The Orle tunnel reopened at noon.", True),
        ("The driver of the van is still at large.", "Police arrested the driver of the van.", True),
        ("The Orle tunnel is closed.", "The library reopened at noon.", False),
        ("The Orle tunnel is closed.", "The Orle tunnel has not reopened.", False),
    ],
)
def test_a_state_that_has_ended_stops_standing(state, later, ends):
    story = hitherto.read(reports(state, later))
    assert (status(story.to_dict(), state) == "superseded") is ends
    assert [each.verdict for each in story.check(state)] == ["stale" if ends else "supported"]


def test_a_party_that_disputes_and_says_is_credited_with_its_side():
    record = record_of(
        "Orle Line, which runs the tram, said 64 people were on board. "
        "The fire service disputes that figure and says at least 80 people were on board."
    )
    said = by_id(record, "statements")
    (later,) = (said[each["after"]] for each in record["changes"] if each["kind"] == "dispute")
    assert "80 people" in words(record, later)
    assert "fire service" in later["sources"][0]["as_written"]
