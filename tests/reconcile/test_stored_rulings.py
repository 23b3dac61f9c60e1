"""A second reader's stored rulings change the account from the last update that it saw, and never earlier."""

import sqlite3

import pytest
from records import by_id, people, reports, statement_with, toll, words
from sittings import Sat

OUT = "The jury in the Harlow Quay fraud trial is still deliberating."
WAITING = "Jurors have yet to reach a decision on the harbour swindle."
VERDICT = "The jury found the harbour company guilty of fraud."
CRASH = "A tram left the rails on Quarry Hill, killing four people."
RISE = "Nine are now gone after the derailment, the coroner's office said."
PAST = "A bus crash on the ring road killed 31 people."
HELD = "Police arrested Peter Varrow, 52, at the scene."


@pytest.fixture
def story(tmp_path):
    return lambda *texts: Sat(tmp_path / "s.hitherto", reports(*texts))


def claim_of(record, phrase):
    return by_id(record, "claims")[statement_with(record, phrase)["claim"]]


def known(record):
    return [words(record, by_id(record, "statements")[each]) for each in record["brief"]["known"]]


def trial(story):
    sat = story(OUT, WAITING, VERDICT)
    rule = sat.ruling
    sat.sit(
        3,
        rule("tellings", OUT, WAITING),
        rule("standing", OUT, VERDICT, standing="overtaken"),
        rule("lead", VERDICT),
    )
    return sat


def test_a_paraphrase_falls_with_its_claim(story):
    record = trial(story).record()
    claim = claim_of(record, WAITING)
    assert claim == claim_of(record, OUT)
    assert (claim["status"], claim["standing"]) == ("superseded", "overtaken")
    cause = statement_with(record, VERDICT)["id"]
    assert claim["history"][-1] == {"standing": "overtaken", "cause": cause, "ruled_by": "second reader"}
    assert known(record) == [VERDICT]
    assert (record["reading"], record["second_reader"]["model"]) == ("second", "a-model")


def test_an_earlier_moment_has_none_of_its_rulings(story):
    record = trial(story).record("09:30")
    assert claim_of(record, WAITING) != claim_of(record, OUT)
    assert claim_of(record, OUT)["status"] == "standing"
    assert (record["reading"], record["second_reader"]) == ("quick", None)


def test_it_finds_a_toll_that_was_not_read_and_sets_another_aside(story):
    sat = story(CRASH, PAST, RISE)
    rule = sat.ruling
    four, nine = (
        rule("toll", "four", measure="dead", value="4"),
        rule("toll", "Nine", measure="dead", value="9", stands="yes"),
    )
    record = sat.sit(3, four, nine, rule("elsewhere", PAST), rule("lead", RISE)).to_dict()
    figures, series = by_id(record, "figures"), by_id(record, "series")["series-dead"]
    assert [figures[each]["low"] for each in series["path"]] == [4, 9]
    assert (toll(record)["low"], series["current_by"]) == (9, "second reader")
    moves = [(figures[each["before"]]["low"], figures[each["after"]]["low"]) for each in record["changes"]]
    assert moves == [(4, 9)]
    assert statement_with(record, PAST)["event"] != "event-main"


def test_its_toll_yields_to_a_value_in_an_update_that_it_has_not_read(story):
    sat = story(CRASH, "The death toll from the tram crash has risen to six, police said.")
    record = sat.sit(1, sat.ruling("toll", "four", measure="dead", value="4", stands="yes")).to_dict()
    assert (toll(record)["low"], record["second_reader"]["unread"]) == (6, 1)


def test_nobody_stays_accused_whom_it_does_not_name(story):
    sat = story(f"{CRASH} {HELD}")
    assert people(sat.record())["Peter Varrow"]["accused"]
    assert not people(sat.sit(1).to_dict())["Peter Varrow"]["accused"]


def test_an_accusation_that_needs_review_accuses_nobody(story):
    sat = story(f"{CRASH} Milo Tarrant was at the controls.")
    ruling = sat.ruling(
        "person", "Milo Tarrant was at the controls.", "Milo Tarrant", status="suspected", review="yes"
    )
    person = people(sat.sit(1, ruling).to_dict())["Milo Tarrant"]
    assert (person["accused"], person["accusations"], len(person["doubted"])) == (False, [], 1)


def test_the_editor_overrules_it(story):
    sat = story(f"{CRASH} {HELD}", "The death toll from the tram crash has risen to six, police said.")
    four = next(each["id"] for each in sat.record()["figures"] if each["low"] == 4)
    sat.file.decide("current", [four], {}, author="ed")
    sat.file.decide("reject", ["Peter Varrow"], {}, author="ed")
    six = sat.ruling("toll", "six", measure="dead", value="6", stands="yes")
    record = sat.sit(2, six, sat.ruling("person", HELD, "Peter Varrow", status="arrested")).to_dict()
    assert toll(record)["low"] == 4
    assert not people(record)["Peter Varrow"]["accused"]


def test_removing_a_report_erases_the_rulings_that_point_into_it(story):
    sat = trial(story)
    assert b"guilty" in sat.file.path.read_bytes()
    sat.file.remove(statement_with(sat.record(), VERDICT)["document"])
    record = sat.record()
    assert claim_of(record, WAITING) == claim_of(record, OUT)
    assert claim_of(record, OUT)["status"] == "standing"
    assert b"guilty" not in sat.file.path.read_bytes()
    assert sat.file.verify() == []


def test_rulings_outlive_the_caches(story):
    sat = trial(story)
    before = sat.record()
    with sqlite3.connect(sat.file.path) as connection:
        connection.executescript("DELETE FROM findings; DELETE FROM checkpoint")
    connection.close()
    assert type(sat.file)(sat.file.path, quick=True).read().to_dict() == before


@pytest.mark.parametrize("is_killed", [False, True])
def test_the_toll_before_stands_when_the_report_of_the_latest_goes(story, is_killed):
    sat = story(
        CRASH, "Tram toll rises\n\nThe death toll from the tram crash has risen to six, police said.", PAST
    )
    sat.sit(1, sat.ruling("toll", "four", measure="dead", value="4", stands="yes"))
    record = sat.sit(3, sat.ruling("toll", "six", measure="dead", value="6", stands="yes")).to_dict()
    if is_killed:
        notice = 'KILL: The story headlined "Tram toll rises" is withdrawn. Do not use it.'
        sat.file.add([{"text": notice, "outlet": "Outlet 9", "published": "2031-03-04T12:00Z"}])
    else:
        sat.file.remove(toll(record)["document"])
    assert toll(sat.record())["low"] == 4
