"""A draft's number counts only in its role and unit, and conflicts only with the same quantity."""

from functools import cache

import pytest
from records import reports

import hitherto
from hitherto.meaning.careful import CarefulMeaning
from hitherto.pipeline.extraction import extract_here
from hitherto.query.check.assertions import assertions
from hitherto.query.check.evidence import Evidence
from hitherto.query.check.numbers import as_reported, judge_number, mistaken_numbers

STORIES = {
    "ferry": (
        "A ferry sank off Orle on Monday, killing 21 people. The wreck lies 14 miles from the harbour.",
        "The death toll rose by five to 26, the coastguard said. Forty people were injured.",
    ),
    "economy": (
        "Inflation fell to 4 percent in June. Rents rose by 9 percent. "
        "The bank cut its lending rate by 3 percentage points. "
        "A court ordered Norvolt to pay 70 million euros. The port handled 4,870 ships. "
        "The council raised the parking fine to $60. Norvolt shares closed at $18. "
        "The airline cancelled 900 flights on Sunday. The blackout lasted 35 minutes. "
        "Support for the mayor fell by six points. Clinics have treated a total of 44 cases of flu.",
    ),
    "fire": ("The fire has destroyed 80 homes.", "The fire has now destroyed 130 homes."),
}


@cache
def story(name):
    return hitherto.read(reports(*STORIES[name]))


@cache
def evidence_of(name):
    service = story(name)._story
    return Evidence(service.built.ledger, service.record, CarefulMeaning())


def claim_of(draft):
    return next(each for each in assertions(draft, extract_here(draft)) if each.counts)


def on_numbers(name, draft):
    claim, evidence = claim_of(draft), evidence_of(name)
    judged = (judge_number(claim, count, evidence) for count in claim.counts)
    return mistaken_numbers(claim, [], evidence) or [each for each in judged if each]


@pytest.mark.parametrize(
    ("name", "draft", "why"),
    [
        ("ferry", "Twenty-six more people have died.", "total"),
        ("ferry", "Another 26 people have died.", "total"),
        ("ferry", "The death toll climbed by 26.", "total"),
        ("ferry", "The death toll rose to five.", "change"),
        ("ferry", "The wreck lies 14 kilometres from the harbour.", "unit"),
        ("economy", "Inflation fell by 4 percent in June.", "level"),
        ("economy", "Inflation dropped 4% in June.", "level"),
        ("economy", "Rents rose to 9 percent.", "change"),
        ("economy", "The council raised the parking fine by $60.", "level"),
        ("economy", "The bank cut its lending rate by 3 percent.", "unit"),
        ("economy", "Rents rose by 9 percentage points.", "unit"),
        ("economy", "Norvolt must pay $70 million, a court ruled.", "unit"),
        ("economy", "The blackout lasted 35 hours.", "unit"),
        ("economy", "Support for the mayor fell by 6 percent.", "unit"),
        ("economy", "Rents rose by nine points.", "unit"),
        ("economy", "Clinics have treated 44 new cases of flu.", "total"),
    ],
)
def test_the_same_number_in_another_role_or_unit_is_a_conflict(name, draft, why):
    (result,) = story(name).check(draft)
    assert result.verdict == "contradicted" and why in result.message.partition(":")[0]


@pytest.mark.parametrize(
    ("name", "draft"),
    [
        ("ferry", "Five more people have died."),
        ("ferry", "The death toll stands at 26."),
        ("ferry", "Another 40 people were injured."),
        ("economy", "Inflation was 4 percent in June."),
        ("economy", "Rents are up 9%."),
        ("economy", "A court ordered Norvolt to pay €70m."),
        ("economy", "Norvolt shares closed at US$18."),
    ],
)
def test_the_same_role_and_unit_in_other_words_is_borne_out(name, draft):
    assert [each.verdict for each in on_numbers(name, draft)] == ["supported"]


@pytest.mark.parametrize(
    ("name", "draft"),
    [
        ("ferry", "A ferry sank off Quillford last year, killing 90 people."),
        ("ferry", "Divers have recovered 11 bodies."),
        ("ferry", "Seven of the injured were tourists."),
        ("ferry", "The nearest hospital is 30 miles north of the island."),
        ("economy", "The airline cancelled 200 flights on Tuesday."),
        ("economy", "A court ordered Norvolt to pay $76 million."),
        ("economy", "Norvolt set aside 300 million euros for new cables."),
        ("economy", "The port handled more than 3,000 ships."),
    ],
)
def test_a_number_that_may_be_of_something_else_gets_no_verdict(name, draft):
    assert claim_of(draft).counts and on_numbers(name, draft) == []


@pytest.mark.parametrize(
    ("name", "draft", "verdict"),
    [
        ("ferry", "The death toll has risen to 31.", "unsupported"),
        ("ferry", "Thirty-one people died.", "contradicted"),
        ("ferry", "The death toll has risen to 24.", "contradicted"),
        ("ferry", "Nearly 25 people died.", "contradicted"),
        ("ferry", "Nearly 30 people died.", "supported"),
        ("ferry", "About 27 people died.", "supported"),
        ("economy", "The port handled about 5,000 ships.", "supported"),
        ("economy", "The port handled almost 5,000 ships.", "supported"),
        ("economy", "The port handled about 7,000 ships.", "contradicted"),
    ],
)
def test_a_rounding_passes_and_a_rise_is_new(name, draft, verdict):
    assert [each.verdict for each in story(name).check(draft)] == [verdict]


def test_a_rounding_is_judged_with_the_reported_figure():
    claim = as_reported(claim_of("The port handled roughly 4,900 ships."), evidence_of("economy"))
    assert claim.words.startswith("The port handled 4,870 ships")


def test_a_conflict_cites_the_current_value():
    (result,) = on_numbers("fire", "The fire has destroyed 60 homes.")
    assert evidence_of("fire").record.figures[result.evidence[0]].value == 130
