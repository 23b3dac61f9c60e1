"""What an editor would otherwise have to mend before sending a brief."""

import pytest
from records import by_id, people, record_of, reports, source_names, statement_with, toll, words

import hitherto
from hitherto.service.story import read
from hitherto.views.exports.handover import forms
from hitherto.views.terminal.brief import brief


def chat(record):
    return forms(record)["chat"]


def shown(*given):
    rows = brief(read([each if isinstance(each, dict) else reports(each)[0] for each in given]).record, 400)
    return "\n".join(row.plain for row in rows)


@pytest.mark.parametrize("dateline", ["TARNWICK ", "ORLE/TARNWICK, Varrow ", "TARNWICK, March 4 ", "ORLE — "])
def test_a_dateline_is_left_off(dateline):
    assert shown(f"{dateline}Dockers walked out at the port of Orle on Tuesday.").startswith("Dockers walked")


def test_initials_are_no_dateline():
    assert shown("ORPA Director Ilse Varga resigned from her post on Tuesday.").startswith("ORPA Director")


def test_a_columnists_headline_is_passed_over():
    first, second = reports("Dockers walked out at Orle on Tuesday.", "The dockers' strike at Orle went on.")
    given = [
        first | {"title": "Orle dockers walk out"},
        second | {"title": "Orle dockers: why they lost"},
    ]
    assert hitherto.read(given, quick=True).to_dict()["brief"]["heading"] == "Orle dockers walk out"


def test_a_headline_loses_its_markup_and_its_site():
    title = "Orle&#039;s dockers walk out &#8211; Tarnwick Observer"
    report = reports("Dockers walked out at the port of Orle on Tuesday.")[0] | {"title": title}
    assert hitherto.read([report]).to_dict()["brief"]["heading"] == "Orle's dockers walk out"


@pytest.mark.parametrize(
    "line",
    [
        "The announcement came after a long and angry meeting at the town hall.",
        "At the time, the harbour board had no chairman and no budget.",
        "The original plan was to suspend him for a month without pay.",
        "The port's owner did not immediately respond to a request for comment.",
    ],
)
def test_a_line_that_leans_on_its_report_or_says_nothing_is_not_known(line):
    record = record_of(f"Dockers walked out at the port of Orle on Tuesday.\n\n{line}")
    known = [words(record, by_id(record, "statements")[each]) for each in record["brief"]["known"]]
    assert len(known) == 1


@pytest.mark.parametrize(
    ("text", "sources"),
    [
        ("The awkward moment revealed that the dockers were divided.", []),
        ("A survey showed that the dockers were divided.", ["a survey"]),
    ],
)
def test_only_a_person_a_body_or_a_document_is_a_source(text, sources):
    found = source_names(statement_with(record_of(text), "were divided"))
    assert [each.lower() for each in found] == sources


@pytest.mark.parametrize(
    "text",
    [
        "Two men who dug up dirt on Peter Quill have been charged with fraud.",
        "The man who took money from Peter Quill was arrested on Monday.",
        "Read more: Peter Quill was charged with fraud",
    ],
)
def test_nobody_is_accused_by_the_verb_of_another_or_by_a_teaser(text):
    named = people(record_of(f"The port is shut.\n\n{text}"))
    assert named and not any(each["accused"] for each in named.values())


def test_somebody_who_admits_something_is_not_in_hospital():
    text = "Her departure comes three days after Quillhaven admitted that the files had been stolen."
    record = record_of(text)
    assert record["statements"] and toll(record, "injured") is None


def test_a_line_with_an_overtaken_bare_number_is_not_known():
    record = record_of(
        "Orle Dairies recalled 90,000 cartons of yoghurt on Monday after glass was found in them.",
        "Orle Dairies widened its recall to 140,000 cartons of yoghurt on Tuesday.\n\n"
        "The dairy's managers had put the figure at 90,000 on Monday.",
        "The recall of 140,000 cartons of yoghurt is complete, Orle Dairies said.",
    )
    known = [words(record, by_id(record, "statements")[each]) for each in record["brief"]["known"]]
    assert known and not any("90,000" in each for each in known)


def test_a_named_day_is_given_no_date_and_an_opening_but_is_left_off(tmp_path):
    first, second = reports(
        "Dockers walked out at Orle on Monday in a row over Black Friday shifts at the port.",
        "However, the harbour board agreed to hold talks with the dockers' union.",
    )
    story = hitherto.StoryFile(tmp_path / "strike.hitherto")
    story.add([first, second | {"published": "2031-03-20"}])
    for words_ in ("Black Friday", "agreed to hold talks"):
        story.decide("pin", story.read().search(words_)[0])
    sent = chat(read([story.path]).record)
    assert "on Monday [3 Mar] in a row over Black Friday shifts" in sent
    assert "The harbour board agreed" in sent


def test_a_part_of_the_toll_that_one_of_several_reports_gives_is_not_sent():
    texts = [
        "A bus crash near Tolm killed 14 people on Monday, police said. Two German tourists were killed.",
        "Police said 14 people died in the bus crash near Tolm.",
        "The Tolm bus crash killed 14 people, the coroner said.",
    ]
    assert "(German" in chat(read(reports(*texts[:2])).record)
    sent = chat(read(reports(*texts)).record)
    assert ("Dead: 14" in sent, "(German" in sent) == (True, False)


def test_patients_whose_records_are_taken_are_not_injured():
    record = record_of("Thieves copied the records of 70,000 patients from an Orle clinic.")
    assert ([each["low"] for each in record["figures"]], toll(record, "injured")) == ([70_000], None)
