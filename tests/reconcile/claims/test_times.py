import pytest
from click.testing import CliRunner
from records import by_id, words

import hitherto
from hitherto.cli import main

TUESDAY = "2031-03-04T09:00:00+00:00"
BLOG = """Tuesday 9:00 a.m.

The weir gave way on Monday night, the council said.

Tuesday 2:00 p.m.

A barge struck the lock gate at 11:30 a.m.

Wednesday 8:00 a.m.

Inspectors examined the weir on Sunday. The footbridge will reopen on Friday.
"""


def record_at(text, published=TUESDAY):
    return hitherto.read([{"text": text, "published": published} if published else {"text": text}]).to_dict()


def happened(record):
    times = by_id(record, "times")
    return [times[claim["happened"]] for claim in record["claims"] if claim["happened"]]


@pytest.mark.parametrize(
    ("text", "written", "value"),
    [
        ("The weir gave way on Friday.", "Friday", "2031-02-28"),
        ("The lock will reopen on Friday.", "Friday", "2031-03-07"),
        ("The inquest is scheduled for Friday.", "Friday", "2031-03-07"),
        ("The lock had been due to reopen on Friday.", "Friday", "2031-02-28"),
        ("Ida Roe, the owner of the lock, is due in court on Friday.", "Friday", "2031-03-07"),
        ("She is due back at the pier on Friday.", "Friday", "2031-03-07"),
        ("The hearing is on Friday.", "Friday", "2031-03-07"),
        ("Crews are at the pier on Friday.", "Friday", "2031-02-28"),
        ("The delay is due to Friday's storm.", "Friday", "2031-02-28"),
        ("The weir gave way on Tuesday.", "Tuesday", "2031-03-04"),
        ("The weir gave way last Tuesday.", "last Tuesday", "2031-02-25"),
        ("The weir gave way last night.", "last night", "2031-03-03"),
        ("The weir gave way at 4:05 p.m. on Monday.", "4:05 p.m. on Monday", "2031-03-03T16:05"),
        ("The weir gave way three days ago.", "three days ago", "2031-03-01"),
        ("The weir gave way on Dec. 30.", "Dec. 30", "2030-12-30"),
        ("The lock will reopen on 30 December.", "30 December", "2031-12-30"),
        ("The weir was repaired in November.", "November", "2030-11"),
        ("The weir was built in 1974.", "1974", "1974"),
        ("The weir gave way on June 31.", "June 31", None),
        ("The weir gave way at 4 p.m. without warning.", "4 p.m.", None),
    ],
)
def test_a_time_is_anchored_by_its_tense_and_keeps_its_precision(text, written, value):
    record = record_at(text)
    assert [(words(record, each), each["value"]) for each in record["times"]] == [(written, value)]


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("gave way the day before yesterday", "2031-03-02"),
        ("gave way the night before last", "2031-03-02"),
        ("gave way two nights ago", "2031-03-02"),
        ("gave way a week ago", "2031-02-25"),
        ("flood began around 10 last night", "2031-03-03T22:00"),
        ("gave way a week ago yesterday", "2031-02-24"),
        ("gave way a year ago today", "2030"),
        ("gave way in the early hours of Sunday", "2031-03-02"),
        ("gave way overnight", "2031-03-03"),
        ("gave way overnight on Saturday", "2031-03-01"),
        ("gave way at 10:45 last night", "2031-03-03T22:45"),
        ("gave way at 9.45 last night", "2031-03-03T21:45"),
        ("gave way at about 11 last night", "2031-03-03T23:00"),
        ("gave way last night at 8:15", "2031-03-03T20:15"),
        ("gave way at 12:30 last night", "2031-03-04T00:30"),
        ("gave way at 2 a.m. last night", "2031-03-04T02:00"),
        ("gave way at 2 a.m. overnight", "2031-03-04T02:00"),
        ("gave way at midnight last night", "2031-03-04T00:00"),
        ("gave way at midnight on Sunday", "2031-03-02"),
        ("gave way at 1 a.m. on the night of March 1", "2031-03-02T01:00"),
        ("gave way at a quarter to seven yesterday evening", "2031-03-03T18:45"),
        ("gave way at six o'clock this morning", "2031-03-04T06:00"),
        ("gave way at 12:30 this morning", "2031-03-04T00:30"),
        ("gave way at 4 in the afternoon on Sunday", "2031-03-02T16:00"),
        ("gave way at 10:30 at night on Saturday", "2031-03-01T22:30"),
        ("gave way on Monday just before 3 p.m.", "2031-03-03T15:00"),
        ("will reopen the day after tomorrow", "2031-03-06"),
        ("will reopen tonight at 9", "2031-03-04T21:00"),
        ("will reopen at 8 tomorrow morning", "2031-03-05T08:00"),
        ("will reopen a week from today", "2031-03-11"),
        ("will reopen in three days' time", "2031-03-07"),
        ("will close overnight", "2031-03-04"),
    ],
)
def test_a_day_or_clock_told_from_the_day_of_the_report(written, value):
    record = record_at(f"The weir {written}.")
    assert [each["value"] for each in record["times"]] == [value]
    assert [each["value"] for each in happened(record)] == [value]
    assert all(each["measure"] != "number" for each in record["figures"])


@pytest.mark.parametrize(
    "text",
    [
        "The death toll stood at 11 last night.",
        "Police put the number of dead at 11 last night.",
        "The flood killed about 11 last night.",
    ],
)
def test_a_count_beside_a_night_is_no_clock(text):
    record = record_at(text)
    assert [each["value"] for each in record["times"]] == ["2031-03-03"]
    assert [each["low"] for each in record["figures"]] == [11]


@pytest.mark.parametrize(
    ("text", "published", "values"),
    [
        ("The weir gave way at 11 p.m. tonight.", "2031-03-04T01:00:00+00:00", ["2031-03-03T23:00"]),
        ("The weir gave way last night. Crews came at 2 a.m.", TUESDAY, ["2031-03-03", "2031-03-04T02:00"]),
        ("The keeper was arrested on Friday. He was held overnight.", TUESDAY, ["2031-02-28", None]),
        ("The weir did not decay overnight.", TUESDAY, []),
        ("The overnight ferry hit the weir.", TUESDAY, []),
    ],
)
def test_which_night_is_meant(text, published, values):
    assert [each["value"] for each in record_at(text, published)["times"]] == values


@pytest.mark.parametrize("text", ["Up to 12 may have drowned.", "The market opens every Friday."])
def test_what_only_looks_like_a_time_is_none(text):
    record = record_at(text)
    assert record["statements"] and record["times"] == []


def test_an_undated_report_has_only_the_dates_that_it_states_in_full():
    record = record_at("The weir gave way on Friday. It opened on 3 May 1974.", published=None)
    assert [each["value"] for each in record["times"]] == [None, "1974-05-03"]


@pytest.mark.parametrize(
    "text",
    [
        "Police said on Monday that the weir had collapsed.",
        "The lock has been shut since Monday.",
        "Monday's flood ruined the barley.",
    ],
)
def test_a_time_that_is_not_the_claims_own_does_not_date_it(text):
    record = record_at(text)
    assert len(record["times"]) == 1
    assert happened(record) == []


def test_a_later_report_sharpens_a_time_but_not_in_an_earlier_view():
    story = hitherto.read(
        [
            {"text": "The Orrin weir collapsed on Monday.", "published": TUESDAY},
            {"text": "The Orrin weir collapsed at noon on Monday.", "published": "2031-03-05T09:00:00+00:00"},
        ]
    )
    assert [each["value"] for each in happened(story.to_dict())] == ["2031-03-03T12:00"]
    earlier = story.as_of(TUESDAY).to_dict()
    assert [each["value"] for each in happened(earlier)] == ["2031-03-03"]
    assert len(earlier["times"]) == 1


def test_a_blog_with_only_weekdays_is_ordered_without_a_date(tmp_path):
    path = tmp_path / "blog.txt"
    path.write_text(BLOG, encoding="utf-8")
    assert {each["value"] for each in hitherto.read(path).to_dict()["times"]} == {None}
    shown = " ".join(CliRunner().invoke(main, ["timeline", str(path), "--by", "happened"]).output.split())
    expected = [
        "Sunday Inspectors",
        "Monday night The weir",
        "Tuesday 11:30 a.m.* A barge",
        "Friday The footbridge",
    ]
    assert sorted(expected, key=shown.index) == expected
    assert "council, reported Tue 9:00 a.m." in shown
