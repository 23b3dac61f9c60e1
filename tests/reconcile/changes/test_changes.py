"""A flood, an election night and an outage, all fictional."""

import pytest
from records import by_id, people, record_of, reports, statement_with, toll, words

import hitherto


def changes(record):
    items = by_id(record, "statements") | by_id(record, "figures")
    return [
        (
            each["kind"],
            each["before"] and words(record, items[each["before"]]),
            words(record, items[each["after"]]),
        )
        for each in record["changes"]
    ]


def kinds(*texts):
    return [kind for kind, _, _ in changes(record_of(*texts))]


def known(record):
    return " ".join(words(record, by_id(record, "statements")[each]) for each in record["brief"]["known"])


def status(record, phrase):
    return by_id(record, "claims")[statement_with(record, phrase)["claim"]]["status"]


@pytest.mark.parametrize(
    ("first", "second", "rule", "announced"),
    [
        ("The flood killed four people.", "The death toll has risen to nine.", "rose", True),
        ("The flood killed four people.", "Nine people died in the flood.", "rose", False),
        ("The flood killed nine people.", "The council lowered the death toll to seven.", "fell", True),
        ("Up to nine people died.", "Nine people died, the council said.", "bound-dropped", False),
        ("Up to nine people died.", "Twelve people died in the flood.", "bound-broken", False),
        ("At least 12 people died.", "Fourteen people died in the flood.", "within-its-bound", False),
    ],
)
def test_a_figure_that_moves_is_a_revision(first, second, rule, announced):
    found = [each for each in record_of(first, second)["changes"] if each["kind"] == "revision"]
    assert [(each["rule"], each["announced"]) for each in found] == [(rule, announced)]


@pytest.mark.parametrize(
    "texts",
    [
        ("The flood killed four people.", "The toll is still four."),
        ("There is no confirmation that the levee failed.", "It is still unclear whether the levee failed."),
        ("The company has not ruled out sabotage.", "The company has yet to rule out sabotage."),
        ("No arrests have been made.", "Two arrests were made overnight."),
        ("Power has not been restored to the hospital.", "Power was restored to the hospital."),
        ("No children were hurt at the school.", "Children were hurt at the stadium."),
        ("The claim could turn out to be false.",),
    ],
)
def test_what_is_no_change(texts):
    record = record_of(*texts)
    assert record["statements"] and changes(record) == []


def test_a_doubt_is_confirmed_and_its_question_answered():
    record = record_of(
        "There is no confirmation that the outage is linked to the storm.",
        "The grid operator said the outage in the north was related to the storm.",
    )
    assert [kind for kind, _, _ in changes(record)] == ["confirmation"]
    said = by_id(record, "statements")
    answer, after = said[record["questions"][0]["answered_by"]], said[record["changes"][0]["after"]]
    assert (answer["update"], answer["sentence"]) == (after["update"], after["sentence"])
    assert record["brief"]["unknown"] == []


def test_a_flat_denial_that_is_overturned_is_a_reversal():
    record = record_of("The council said the flood did not damage the dam.", "The flood damaged the dam.")
    assert [each["kind"] for each in record["changes"]] == ["reversal"]
    assert "did not damage" not in known(record)


def test_a_denial_by_another_source_is_a_dispute():
    record = record_of(
        "The Reyes campaign said ballots were lost in Tolm.",
        "The county clerk denied that ballots were lost in Tolm.",
    )
    assert [(each["kind"], each["suggested"]) for each in record["changes"]] == [("dispute", False)]
    assert record["brief"]["disputed"] == [record["changes"][0]["id"]]


def test_two_sources_at_one_time_dispute_a_toll():
    first, second = reports("Police said nine people died.", "The Red Crescent said 14 people died.")
    record = hitherto.read([first, {**second, "published": first["published"]}]).to_dict()
    assert [(kind, {a, b}) for kind, a, b in changes(record)] == [("dispute", {"nine", "14"})]


def test_a_corrected_claim_is_withdrawn_and_a_late_repeat_does_not_restore_it():
    claim = "The flood destroyed the Tolm railway bridge."
    record = record_of(claim, "We reported in error that the flood destroyed the Tolm railway bridge.", claim)
    assert [(kind, before) for kind, before, _ in changes(record)] == [("correction", claim)]
    assert status(record, claim) == "withdrawn"
    assert claim not in known(record)


def test_a_corrected_toll_falls_back():
    record = record_of(
        "Four people died.", "Forty people died.", "We incorrectly reported that 40 people died."
    )
    assert toll(record)["low"] == 4


@pytest.mark.parametrize(
    "withdrawal",
    [
        "Police wrongly named Peter Quill as the suspect.",
        "Police have withdrawn their statement that Peter Quill was arrested.",
        "Reports that Peter Quill was arrested were false, police said.",
    ],
)
def test_a_withdrawn_naming_lifts_the_accusation(withdrawal):
    record = record_of("Peter Quill was arrested over the sabotage, police said.", withdrawal)
    person = people(record)["Peter Quill"]
    assert (person["accused"], person["accusations"][-1]["status"]) == (False, "withdrawn")
    assert [kind for kind, _, _ in changes(record)] == ["retraction"]
    assert "arrested over" not in known(record)


def test_repeats_of_a_question_merge_and_a_cause_answers_it():
    asked = ("The cause of the outage is not known.", "It is unclear what caused the outage.")
    assert [each["answered_by"] for each in record_of(*asked)["questions"]] == [None]
    guessed = record_of(*asked, "The outage may have been caused by a fox.")
    assert guessed["questions"][0]["answered_by"] is None
    assert record_of(*asked, "The outage was caused by a failed cable.")["questions"][0]["answered_by"]


def test_one_hospitals_earlier_count_is_not_revised_to_anothers():
    text = (
        "The clinic received 23 patients. Eleven patients wounded in the blast remain at Eastmere Hospital, "
        "down from the more than 30 patients that it has treated."
    )
    record = record_of(text)
    assert 23 in [each["low"] for each in record["figures"]]
    assert [each for each in changes(record) if each[2] == "23"] == []
