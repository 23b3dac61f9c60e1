"""Which event a count or an accusation belongs to. The judges were not fitted to any of these sentences."""

import pytest
from click.testing import CliRunner
from records import by_id, main_series, people, record_of, reports, statement_with, toll

import hitherto
from hitherto.cli import main
from hitherto.judges.figures import tolls

SLIDE = "A landslide in Quillford killed 15 people on Tuesday, police said."
RECALLED = "It brought back memories of the Eastmere quarry collapse. That collapse killed 70 people."
SEPARATE = "Diggers worked on in Quillford. In a separate incident, a ferry crash near Tolm killed 30 people."


def value(record, measure="dead"):
    return (toll(record, measure) or {}).get("low")


def event_of(record, number):
    (event,) = {each["event"] for each in record["figures"] if each["low"] == number}
    return by_id(record, "events")[event]


def test_a_recalled_event_is_background_and_has_the_reports_words_for_a_label():
    record = record_of(SLIDE, f"Diggers worked on in Quillford. {RECALLED}")
    assert (value(record), event_of(record, 15)["main"]) == (15, True)
    assert event_of(record, 70) | {"id": ""} == {
        "id": "",
        "label": "the Eastmere quarry collapse",
        "main": False,
        "background": True,
    }
    assert statement_with(record, "That collapse")["event"] == event_of(record, 70)["id"]


def test_a_second_incident_has_its_own_toll_and_is_shown_apart():
    later = (
        "The Quillford landslide toll stands at 15. The Tolm ferry crash killed 33 people, officials said."
    )
    story = hitherto.read(reports(SLIDE, SEPARATE, later))
    record = story.to_dict()
    (series,) = [each for each in record["series"] if each["event"] == event_of(record, 30)["id"]]
    assert (value(record), series["main"], by_id(record, "figures")[series["current"]]["low"]) == (
        15,
        False,
        33,
    )
    assert "33 dead: a ferry crash near Tolm" in story.export("markdown").partition("Other events")[2]


@pytest.mark.parametrize(
    ("later", "stands"),
    [
        (
            (
                "Police said 11 people died in the Quillford landslide.",
                "The slide killed 11 people, the coroner said.",
            ),
            11,
        ),
        (("The governor, who had earlier put the dead at 50, toured Quillford.",), 15),
        (
            ("Quillford prayed.\n\nSchools shut.\n\nRain fell.\n\nThe death toll rose to 18.",),
            18,
        ),
        (("The death toll rose to 21, police said.", "Quillford mourns the 15 people who were killed."), 21),
    ],
)
def test_the_value_that_stands(later, stands):
    assert value(record_of(SLIDE, *later)) == stands


def test_a_count_and_an_estimate_stand_side_by_side():
    record = record_of(f"{SLIDE} The Red Crescent said that 22 people may have died.")
    (rival,) = (by_id(record, "figures")[each] for each in main_series(record, "dead")["competing"])
    assert (value(record), rival["low"], "Red Crescent" in rival["sources"][0]["name"]) == (15, 22, True)


def test_when_the_judge_is_not_sure_the_headline_is_unclear(monkeypatch, tmp_path):
    judge = tolls.shipped()
    monkeypatch.setattr(
        tolls, "shipped", lambda: type(judge)(0, judge.threshold, dict.fromkeys(judge.weights, 0))
    )
    (tmp_path / "a.txt").write_text("Police said 15 people died in the slide. The mayor said 19 people died.")
    series = main_series(hitherto.read([tmp_path]).to_dict(), "dead")
    assert (series["current"], series["unclear"], len(series["competing"])) == (None, True, 2)
    shown = CliRunner().invoke(main, ["brief", str(tmp_path)]).stdout
    assert all(each in shown for each in ("unclear", "a candidate: 15", "a candidate: 19"))
    assert (
        "Why: the toll is unclear" in CliRunner().invoke(main, ["figures", str(tmp_path), "--review"]).stdout
    )


@pytest.mark.parametrize(
    ("later", "status", "accused"),
    [
        ("Prosecutors dropped all charges against Tomas Brell.", "dropped", False),
        ("A jury found Tomas Brell not guilty.", "acquitted", False),
        ("Tomas Brell pleaded guilty on Friday.", "convicted", True),
        ("Tomas Brell was not exonerated.", "charged", True),
    ],
)
def test_a_persons_standing_has_a_history(later, status, accused):
    person = people(record_of("Police charged Tomas Brell with arson.", later))["Tomas Brell"]
    history = [each["status"] for each in person["accusations"]]
    assert (history[0], history[-1], person["accused"]) == ("charged", status, accused)


@pytest.mark.parametrize(
    ("text", "accused"),
    [
        ("The gunman fled on foot. Police later identified him as Tomas Brell.", ["Tomas Brell"]),
        ("The gunman shot a guard. Police later identified him as Tomas Brell.", []),
        (f"{SLIDE} It was the worst day there since 2019, when gunman Tomas Brell killed six.", []),
        ("The suspect's lawyer, Ilse Varga, left the court.", []),
    ],
)
def test_only_this_events_suspect_is_accused(text, accused):
    assert [name for name, each in people(record_of(text)).items() if each["accused"]] == accused


@pytest.fixture
def file(tmp_path):
    return hitherto.StoryFile(tmp_path / "story.hitherto")


def figure(file, number):
    return next(
        each["id"] for each in file.read().to_dict(withhold=False)["figures"] if each["low"] == number
    )


def test_the_editors_value_stands_until_a_report_gives_a_new_one(file):
    texts = reports(
        SLIDE,
        "The death toll rose to 21, police said.",
        "The death toll is 21.",
        "The death toll rose to 24.",
    )
    file.add(texts[:2])
    file.decide("current", figure(file, 15))
    file.add(texts[2:3])
    assert value(file.read().to_dict()) == 15
    file.add(texts[3:])
    assert value(file.read().to_dict()) == 24


@pytest.mark.parametrize("marked", ["report", "passage"])
def test_a_report_or_a_passage_can_be_marked_as_another_events(file, marked):
    file.add(reports(SLIDE, "The death toll rose to 21, police said."))
    last = file.read().to_dict(withhold=False)["documents"][-1]["id"]
    file.decide("elsewhere", last if marked == "report" else "toll rose to 21")
    assert value(file.read().to_dict()) == 15


def test_rejecting_the_toll_promotes_no_other_events_count(file):
    file.add(reports(f"{SLIDE} {RECALLED}"))
    assert value(file.read().to_dict()) == 15
    file.decide("reject", figure(file, 15))
    assert value(file.read().to_dict()) is None


def test_two_hospitals_patients_are_not_rivals():
    text = (
        "A blast injured 40 people. One hospital treated 12 patients. Another hospital treated 19 patients."
    )
    record = record_of(text)
    assert {12, 19} <= {each["low"] for each in record["figures"]}
    assert record["series"] and not any(each["competing"] for each in record["series"])
