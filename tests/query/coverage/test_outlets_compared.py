import csv
import io
import json

import pytest
from click.testing import CliRunner

import hitherto
from hitherto.cli import main

TEN = "At least 10 people were killed when the Harle dam burst, police said."
FOURTEEN = "Fourteen people were killed when the Harle dam burst, police said."
BRIDGE = "The stone bridge at Kell collapsed into the river during the night."
WIRE = (
    "Engineers began pumping water out of the flooded hospital basement in Kell on Tuesday morning. "
    "The regional council opened three emergency shelters in schools above the valley floor. "
    "Army helicopters lifted stranded families from the roofs of farms along the lower river."
)


def report(outlet, time, text=BRIDGE, **more):
    stamp = {"published": time if time.startswith("2031") else f"2031-03-04T{time}"} if time else {}
    return {"outlet": outlet, "text": text, **stamp, **more}


def read(*reports):
    return hitherto.read(list(reports), quick=True)


def rows_on(story, words="bridge at Kell", kind="claim"):
    rows = [each for each in story.coverage() if words in each.about and each.kind == kind]
    assert len({each.claim for each in rows}) == 1
    return {each.outlet: each for each in rows}


def tolls(story):
    return {(each.value, each.outlet): each for each in story.coverage() if each.measure == "dead"}


def command(tmp_path, reports, *words):
    (tmp_path / "reports.json").write_text(json.dumps(reports))
    result = CliRunner().invoke(main, ["coverage", str(tmp_path / "reports.json"), "--quick", *words])
    assert result.exit_code == 0, result.output
    return result.stdout


DAM = [
    report("Courier", "08:00Z", f"{TEN} {BRIDGE}"),
    report("Herald", "09:30Z", f"{TEN} Officials shut the chemical plant at Orrel as a precaution."),
    report("Gazette", "11:00Z", FOURTEEN),
    report(
        "The COURIER", "12:00Z", f"The death toll from the Harle dam burst rose to 14, police said. {BRIDGE}"
    ),
]


@pytest.fixture(scope="module")
def dam():
    return read(*DAM)


def test_only_an_outlet_that_stopped_at_an_old_toll_is_outdated(dam):
    assert {key: (each.first, each.minutes_behind, each.outdated) for key, each in tolls(dam).items()} == {
        (10, "Courier"): (True, None, False),
        (10, "Herald"): (False, 90, True),
        (14, "Gazette"): (True, None, False),
        (14, "Courier"): (False, 60, False),
    }
    assert tolls(dam)[10, "Herald"].outdated_sentence == TEN
    assert {each.outlet for each in dam.coverage() if each.outdated} == {"Herald"}


def test_nobody_is_first_with_a_toll_that_it_did_not_give(dam):
    rows = [each for each in dam.coverage() if "14" in each.about or "Fourteen" in each.about]
    assert rows and not [each for each in rows if "10" in each.sentence]


def test_it_has_no_hindsight(dam):
    then = tolls(dam.as_of("2031-03-04T10:00Z"))
    assert {key: each.outdated for key, each in then.items()} == {
        (10, "Courier"): False,
        (10, "Herald"): False,
    }


def test_a_value_that_is_only_recalled_is_not_carried():
    rose = "The death toll from the Harle dam burst rose from 10 to 14, police said."
    story = read(report("Courier", "08:00Z", TEN), report("Herald", "09:00Z", rose))
    assert set(tolls(story)) == {(10, "Courier"), (14, "Herald")}


def test_a_late_reprint_of_an_old_toll_is_outdated():
    story = read(report("A", "08:00Z", TEN), report("B", "09:00Z", FOURTEEN), report("C", "10:00Z", TEN))
    assert tolls(story)[10, "C"].outdated and not tolls(story)[14, "B"].outdated


@pytest.mark.parametrize(
    ("ours", "theirs", "first", "why", "minutes", "days"),
    [
        ("08:00Z", "10:05Z", True, None, 125, None),
        ("10:00+03:00", "08:00Z", True, None, 60, None),
        ("08:00", "10:00", True, None, 120, None),
        ("2031-03-04", "2031-03-06", True, None, None, 2),
        ("2031-03-04", "2031-03-05T09:00", True, None, None, 1),
        ("2031-03-04", "2031-03-07T09:00Z", True, None, None, None),
        ("08:00", "2031-03-06T08:00Z", True, None, None, None),
        ("08:00Z", "08:00Z", None, "equal stamps", None, None),
        ("08:00Z", "08:00:30Z", None, "equal stamps", None, None),
        ("2031-03-04", "2031-03-04", None, "a bare day", None, None),
        ("2031-03-04", "15:00Z", None, "a bare day", None, None),
        ("2031-03-04", "2031-03-05T02:00Z", None, "a bare day", None, None),
        ("08:00", "15:00Z", None, "no zone", None, None),
        ("08:00Z", "15:00", None, "no zone", None, None),
        ("08:00Z", "", None, "undated", None, None),
    ],
)
def test_the_order_and_lag_are_only_what_the_stamps_bear(ours, theirs, first, why, minutes, days):
    rows = rows_on(read(report("Courier", ours), report("Herald", theirs)))
    assert (rows["Courier"].first, rows["Courier"].first_unclear) == (first, why)
    assert rows["Herald"].first is (False if first else None)
    assert (rows["Herald"].minutes_behind, rows["Herald"].days_behind) == (minutes, days)


@pytest.mark.parametrize(
    ("theirs", "firsts"), [("07:00Z", (False, True)), ("09:00Z", (None, None)), ("13:00Z", (True, False))]
)
def test_an_edited_page_had_its_words_at_some_time_between_its_stamps(theirs, firsts):
    rows = rows_on(read(report("Courier", "08:00Z", modified="2031-03-04T12:00Z"), report("Herald", theirs)))
    assert (rows["Courier"].first, rows["Herald"].first) == firsts
    assert {each.first_unclear for each in rows.values()} == {None if any(firsts) else "an edited page"}
    assert {each.minutes_behind for each in rows.values()} == {None}


def test_an_unstamped_first_post_may_be_earlier_than_any_report():
    blog = (
        f"Dam burst: live\n\nUpdate, 11:00 a.m. ET: The road to Orrel is shut.\n\n"
        f"Update, 10:00 a.m. ET: {TEN}\n\nOriginal post: {BRIDGE}"
    )
    rows = rows_on(read(report("Courier", "2031-03-04", blog), report("Herald", "08:00-05:00")))
    assert {(each.first, each.first_unclear) for each in rows.values()} == {(None, "an unstamped first post")}


def test_an_outlet_after_a_tie_was_certainly_not_first():
    rows = rows_on(read(report("A", "2031-03-04"), report("B", "2031-03-04"), report("C", "2031-03-05")))
    assert {name: (each.first, each.days_behind) for name, each in rows.items()} == {
        "A": (None, None),
        "B": (None, None),
        "C": (False, 1),
    }


def test_a_credit_names_its_outlet_and_outweighs_an_earlier_stamp():
    credited = f"{BRIDGE[:-1]}, the Kell Herald reported."
    rows = rows_on(read(report("Kell Herald", "08:00Z"), report("Courier", "09:00Z", credited)))
    assert (rows["Kell Herald"].first, rows["Courier"].credits) == (True, "Kell Herald")
    rows = rows_on(read(report("Kell Herald", "10:00Z"), report("Courier", "09:00Z", credited)))
    assert [(e.first, e.first_unclear) for e in rows.values()] == [
        (None, "credit to a later stamp"),
        (False, None),
    ]


def test_every_fact_of_a_copy_has_a_row_that_names_the_original():
    story = read(report("Herald", "08:00Z", WIRE), report("Courier", "09:00Z", f"{WIRE} {BRIDGE}"))
    for words in ("pumping water", "emergency shelters", "Army helicopters"):
        assert {name: each.copy_of for name, each in rows_on(story, words).items()} == {
            "Herald": None,
            "Courier": "Herald",
        }


def test_a_new_toll_in_another_outlets_old_words_is_no_copy_of_it():
    new = report("Gazette", "09:00Z", f"{TEN.replace('10', '14')} {WIRE}")
    rows = tolls(
        read(report("Courier", "08:00Z", f"{TEN} {WIRE}"), new, report("Courier", "10:00Z", FOURTEEN))
    )
    assert (rows[14, "Gazette"].first, rows[14, "Gazette"].copy_of) == (True, None)


def test_similar_words_elsewhere_hold_back_found_only_here():
    other = "Nobody may drive to Kell, whose stone bridge the river council has listed for repair."
    alone = rows_on(read(report("Courier", "08:00Z"), report("Herald", "09:00Z", TEN)))["Courier"]
    doubted = rows_on(read(report("Courier", "08:00Z"), report("Herald", "09:00Z", other)))
    scattered = "The bridge is old. A wall collapsed. Its stone is grey. The river rose. It was night."
    echoed = rows_on(read(report("Courier", "08:00Z"), report("Herald", "09:00Z", scattered)))["Courier"]
    assert not echoed.only_here
    sooner = rows_on(read(report("Courier", "08:00Z"), report("Herald", "07:00Z", other)))["Courier"]
    assert (sooner.similar_sooner, doubted["Courier"].similar_sooner) == (True, False)
    assert (sooner.first, sooner.first_unclear) == (None, "similar words as soon")
    assert (alone.only_here, alone.similar_in) == (True, None)
    assert [(each.only_here, each.similar_in) for each in doubted.values()] == [(False, "Herald")]


@pytest.mark.parametrize(
    ("given", "columns"),
    [
        ([("KPR", None), ("KPR Online News", None), ("kpr", None), ("www.kpr.example", None)], {"KPR"}),
        ([("Kell Post", None), ("Kell Times", None)], {"Kell Post", "Kell Times"}),
        (
            [("Kell Daily Times", "https://kdtimes.example/a"), (None, "https://www.kdtimes.example/b")],
            {"Kell Daily Times"},
        ),
        (
            [("Sound Wire", "https://portal.example/a"), (None, "https://portal.example/b")],
            {"Sound Wire", "portal.example"},
        ),
        (
            [("feed.example", "https://feed.example/go?url=https://kell.example/a"), ("B", None)],
            {"kell.example", "B"},
        ),
        ([(None, None), (None, None)], {"unnamed report (1)", "unnamed report (2)"}),
    ],
)
def test_an_outlet_is_one_column(given, columns):
    reports = [
        report(outlet, f"{8 + at:02}:00Z", f"{BRIDGE} Gauge {at + 2} was swept away.", url=url)
        for at, (outlet, url) in enumerate(given)
    ]
    assert set(rows_on(read(*reports))) == columns


@pytest.fixture
def file(tmp_path):
    file = hitherto.StoryFile(tmp_path / "dam.hitherto", quick=True)
    reworded = "During the night the old stone bridge at Kell collapsed, falling into the river."
    file.add([report("Courier", "08:00Z", reworded), report("Herald", "09:00Z"), report("Gazette", "10:00Z")])
    return file


@pytest.mark.parametrize("action", ["reject", "opinion"])
def test_words_that_an_editor_has_set_aside_count_for_nothing(file, action):
    (own,) = file.read().search("bridge", outlet="Courier")
    file.decide(action, own, author="Edda")
    assert {name: each.first for name, each in rows_on(file.read()).items()} == {
        "Herald": True,
        "Gazette": False,
    }


def test_an_outlet_that_told_what_ended_a_claim_is_not_outdated(file):
    file.add([report("Herald", "12:00Z", "Army sappers have reopened the crossing with a pontoon.")])
    story = file.read()
    file.decide("overtake", story.search("bridge")[0], story.search("pontoon")[0], author="Edda")
    rows = rows_on(file.read())
    assert {name: each.outdated for name, each in rows.items()} == {
        "Courier": True,
        "Herald": False,
        "Gazette": True,
    }
    assert rows["Herald"].status == "superseded"


def test_the_command_words_each_part(tmp_path):
    shown = " ".join(command(tmp_path, DAM).split())
    assert "Dead: at least 10 [superseded] Courier: first" in shown
    assert "Herald: 1 h 30 min later · out of date" in shown
    assert "Not found in Herald." in shown
    tied = command(tmp_path, [report("A", "2031-03-04"), report("B", "2031-03-04")])
    assert "Who was first cannot be said: a report gives its day but no time." in tied
    assert "no second outlet" in command(tmp_path, DAM[:1])


def test_json_and_csv_have_the_rows_and_keep_a_name_as_text(tmp_path, dam):
    rows = json.loads(command(tmp_path, DAM, "--format", "json"))["rows"]
    assert [(each["outlet"], each["first"]) for each in rows] == [(e.outlet, e.first) for e in dam.coverage()]
    table = command(tmp_path, [report("=Courier", "08:00Z"), report("Herald", "09:00Z")], "--format", "csv")
    assert [(each["outlet"], each["first"]) for each in csv.DictReader(io.StringIO(table))] == [
        ("'=Courier", "TRUE"),
        ("Herald", "FALSE"),
    ]
