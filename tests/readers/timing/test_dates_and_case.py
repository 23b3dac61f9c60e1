import pytest

from hitherto.model.errors import HithertoError
from hitherto.readers import read_inputs
from hitherto.readers.stamps.values import read_value


@pytest.mark.parametrize(
    ("written", "clock", "offset"),
    [
        ("4/3/2031", None, None),
        ("04.03.2031 16:30", "16:30", None),
        ("4/3/31 4:30 PM", "16:30", None),
        ("04-Mar-31", None, None),
        ("Mar 4, 31", None, None),
        ("Tue, 04 Mar 2031 16:30 -0500", "16:30", -300),
        ("Tue, 04 Mar 31 16:30:00 GMT", "16:30", 0),
        ("Tue Mar  4 16:30:00 +0000 2031", "16:30", 0),
        ("20310304T163000Z", "16:30", 0),
        ("2031-03-04 16:30:00+01", "16:30", 60),
        ("47911.6875", "16:30", None),
        ("1930408200000", "16:30", 0),
    ],
)
def test_a_field_in_the_usual_spellings(written: str, clock: str | None, offset: int | None) -> None:
    stamp = read_value(written, "row 2", "published", True)
    assert stamp and str(stamp.day) == "2031-03-04"
    assert (stamp.clock and f"{stamp.clock:%H:%M}", stamp.zone and stamp.zone.minutes) == (clock, offset)


def test_an_ambiguous_field_names_the_option() -> None:
    with pytest.raises(HithertoError, match="`date_order` dmy"):
        read_inputs({"text": "A ferry sank.", "published": "3/4/2031"})


def days(text: str, order: str | None = None) -> list[str | None]:
    (document,) = read_inputs({"text": text}, date_order=order).documents
    return [str(u.time.day) if u.time and u.time.day else None for u in document.updates]


def test_a_numeric_dateline() -> None:
    text = "Published: 03/04/2031 16:30\n\nA ferry sank off the head."
    assert (days(text, "dmy"), days(text, "mdy"), days(text)) == (["2031-04-03"], ["2031-03-04"], [None])
    assert "`date_order`" in str(read_inputs({"text": text}).notices[0])


def test_a_blog_settles_the_order_from_its_other_stamps() -> None:
    text = "13/03/2031 00:30\nIt is afloat.\n\n12/03/2031 22:10\nIt is aground."
    assert days(text) == ["2031-03-12", "2031-03-13"]


BLOG = (
    "Live updates\n\n5:40 p.m. ET Ferry refloated\n\nTugs pulled it clear.\n\n"
    "4:30 p.m. ET The port is shut.\n\n4 p.m. was the deadline.\n\n"
    "Update at 3:10 p.m. ET Divers arrive\n\nThey are at the hull."
)


@pytest.mark.parametrize(
    "text", [BLOG, BLOG.lower(), BLOG.upper(), BLOG.replace("Ferry", "ferry").replace("Divers", "divers")]
)
def test_letter_case_changes_no_update(text: str) -> None:
    (document,) = read_inputs({"text": text}).documents
    times = [(f"{u.time.clock:%H:%M}", u.time.zone) for u in document.updates if u.time]
    assert times == [("15:10", "ET"), ("16:30", "ET"), ("17:40", "ET")]


def test_a_live_blog_with_no_updates_yet() -> None:
    assert days("Live updates: ferry aground\n\nAll times GMT") == [None]


def test_a_wire_dateline_dates_an_article() -> None:
    assert days("Ferry sinks\n\nTARN, Norway, March 4, 2031 (Wire) - A ferry sank.") == ["2031-03-04"]
    assert days("Ferry sinks\n\nThe last wreck, March 4, 1987 - a Wednesday - was worse.") == [None]


def test_an_edit_mark_over_two_lines_is_not_part_of_the_update() -> None:
    text = "2.55pm BST\n14:55\nIt is afloat.\nUpdated\nat 2.58pm BST\n9.10 am (BST)\nIt is aground."
    (document,) = read_inputs({"text": text}).documents
    assert [document.words(update) for update in document.updates] == ["It is aground.", "It is afloat."]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("front.md", "---\ndate: 3/4/2031\n---\n\nA ferry sank."),
        ("front.html", "---\ndate: 3/4/2031\n---\n<html><body><p>A ferry sank.</p></body></html>"),
        ("body.md", "# Ferry sinks\n\nPublished 3/4/2031\n\nA ferry sank."),
        ("body.csv", 'title,text\nFerry sinks,"Published 3/4/2031\n\nA ferry sank."\n'),
    ],
)
def test_the_date_order_reaches_every_format(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")
    reading = read_inputs(tmp_path / name, date_order="dmy")
    assert (reading.documents[0].published.iso, reading.notices) == ("2031-04-03", ())
