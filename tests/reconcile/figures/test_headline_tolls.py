"""Which toll a story shows. The judges were not fitted to any of these sentences."""

import json
import re

import pytest
from click.testing import CliRunner
from records import main_series, record_of, reports, statement_with, toll

import hitherto
from hitherto.cli import main

SINKING = "A trawler sank off Brayhead on Thursday and 16 sailors drowned, the coastguard said."
BLAST = "An explosion at a grain store in Ulverby killed 24 people on Friday, officials said."
CROWD = "Relatives gathered at the town hall, where the council had opened a room for them."


def value(record, measure="dead"):
    return (toll(record, measure) or {}).get("low")


@pytest.mark.parametrize(
    ("first", "correction", "stands"),
    [
        (BLAST, "Officials lowered the death toll from the Ulverby explosion to 19 on Saturday.", 19),
        (f"{BLAST}\n\n{CROWD}", "The number of dead in Ulverby was revised down to 21, the mayor said.", 21),
        (SINKING, "The coastguard corrected the death toll to 13, saying that three had swum ashore.", 13),
        (BLAST, "The death toll from the Ulverby explosion rose to 31, officials said.", 31),
    ],
)
@pytest.mark.parametrize("reprints", [1, 3])
def test_a_late_reprint_neither_undoes_a_newer_toll_nor_competes_with_it(first, correction, stands, reprints):
    record = record_of(first, correction, *[first] * reprints)
    assert (value(record), main_series(record, "dead")["competing"]) == (stands, [])


def test_a_reprinted_correction_does_not_undo_a_later_rise():
    lowered = "Officials lowered the death toll from the Ulverby explosion to 19."
    assert value(record_of(BLAST, lowered, "The Ulverby death toll rose to 22.", lowered)) == 22


@pytest.mark.parametrize(
    ("lead", "rest", "dead"),
    [
        ("Detectives have arrested the manager of a grain store after an explosion.", BLAST, 24),
        ("A skipper has been charged with negligence after his boat went down.", SINKING, 16),
        ("Two people are being questioned by police about a blast.", BLAST, 24),
        ("A woman was detained on Saturday on suspicion of manslaughter.", BLAST, 24),
    ],
)
def test_an_arrest_in_the_lead_leaves_the_toll_the_storys_own(lead, rest, dead):
    record = record_of(f"{lead}\n\n{rest}")
    assert (value(record), statement_with(record, rest[:20])["event"]) == (dead, "event-main")


@pytest.mark.parametrize(
    "later",
    [
        ["Ulverby quake toll rises to nearly 480\n\nThe earthquake has killed 473 people, officials said."],
        [
            "The earthquake has killed at least 473 people, officials said.",
            "Almost 480 people died in the quake.",
        ],
        ["About 480 people died in the quake.", "The earthquake killed 473 people, officials said."],
    ],
)
def test_a_rounding_does_not_outrank_the_count(later):
    record = record_of("An earthquake in Ulverby killed 210 people, officials said.", *later)
    assert (value(record), main_series(record, "dead")["competing"]) == (473, [])


def test_one_death_in_a_later_incident_does_not_stand_beside_the_first_ones_injured():
    record = record_of(
        "A bomb at a regatta in Ulverby injured 130 people on Monday, police said.",
        "Hospitals in Ulverby treated 148 people who were injured by the bomb.",
        "Police published pictures of two men who are wanted over the regatta bombing.",
        "Officers chased the two men through Ulverby. A security guard was shot and killed at a college.",
    )
    assert (value(record), value(record, "injured")) == (None, 148)


def test_a_legal_fight_is_not_given_the_dead_of_the_attack_behind_it():
    record = record_of(
        "A tribunal told Corvid Mail on Monday to give prosecutors a customer's messages. It refused.",
        "Corvid Mail appealed against the order on Tuesday. Other firms backed it. "
        "Prosecutors want the messages of a man who killed nine people at a fair.",
        "The appeal court will hear Corvid Mail. It welcomed that. Nine people died at the fair.",
    )
    assert 9 in [each["low"] for each in record["figures"]]
    assert value(record) is None


@pytest.mark.parametrize(
    "aside",
    [
        "Elsewhere, officers in Tolm detained a youth over a stolen bicycle.",
        "In other news, a bakery in Tolm was fined for short weight.",
        "Separately, police said a man had been charged with burglary in Tolm.",
        "In an unrelated case, a court jailed a Tolm bookkeeper for fraud.",
        "Elsewhere in the region, police arrested two people at a football match.",
    ],
)
@pytest.mark.parametrize("before", [BLAST, f"{BLAST}\n\n{CROWD}"])
def test_an_aside_is_set_apart(before, aside):
    record = record_of(f"{before}\n\n{aside}")
    assert statement_with(record, aside[:20])["event"] != "event-main"
    assert statement_with(record, "An explosion")["event"] == "event-main"


def brief(tmp_path, form, dated):
    for number, (day, text) in enumerate(dated):
        (tmp_path / f"{number}.json").write_text(json.dumps({"text": text, "published": day}))
    return CliRunner().invoke(main, ["brief", str(tmp_path), *(["--format", form] if form else [])]).stdout


def toll_rows(shown):
    """From the toll's own line to the next blank one."""
    return re.search(r"(?m)^\W*Dead\b.*(?:\n.+)*", shown)[0]


@pytest.mark.parametrize("form", [None, "markdown", "chat"])
def test_two_tolls_that_compete_are_both_shown(tmp_path, form):
    other = "The Red Cross said that the Ulverby explosion killed 29 people."
    rows = toll_rows(brief(tmp_path, form, [("2031-03-07", BLAST), ("2031-03-07", other)]))
    assert {"24", "29"} <= set(re.findall(r"\d+", rows))


@pytest.mark.parametrize("form", [None, "markdown", "chat"])
@pytest.mark.parametrize("day", ["2031-03-07", "2031-03-08"])
def test_a_lowered_toll_is_not_its_own_rival(tmp_path, form, day):
    lowered = "Officials lowered the death toll from the Ulverby explosion to 19."
    rows = toll_rows(brief(tmp_path, form, [("2031-03-07", BLAST), (day, lowered)]))
    assert re.match(r"\D*19\b", rows)
    assert rows.count("24") <= 1


def test_a_revision_upwards_does_not_rule_out_a_higher_count_of_the_same_hour():
    first, revised, rival, later = reports(
        "A stand collapsed at the Tolm racecourse and 18 people were injured, police said.",
        "Police revised the number of people injured at the Tolm racecourse from 18 to 26.",
        "The hospital said 33 people were injured when the stand collapsed at Tolm.",
        "Police said 33 people were injured in the collapse at the Tolm racecourse.",
    )
    given = [first, revised, rival | {"published": revised["published"]}, later]
    assert toll(hitherto.read(given, quick=True).to_dict(), "injured")["low"] == 33
