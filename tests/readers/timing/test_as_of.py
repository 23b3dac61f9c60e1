import pytest

from hitherto.model.errors import HithertoError
from hitherto.model.moment import Moment
from hitherto.readers import read_inputs, resolve_moment

STAMPS = ("3 p.m. Tuesday", "4:00:30 p.m. Tuesday", "4:01 p.m. Tuesday", "11 p.m. Tuesday", "9 a.m. Thursday")


def moments(*stamps: str, date: str | None = None, tz: str | None = None) -> list[Moment]:
    text = "\n".join(f"{stamp}\nThe port gave word." for stamp in stamps)
    return [u.time for u in read_inputs({"text": text}, date, tz).documents[0].updates if u.time]


def known_by(phrase: str, story: list[Moment], tz: str | None = None) -> int:
    limit = resolve_moment(phrase, story, tz)
    return sum(moment.ended_by(limit) for moment in story)


@pytest.mark.parametrize("tz", [None, "America/Los_Angeles", "Asia/Tokyo"])
@pytest.mark.parametrize("date", [None, "2031-03-04"])
@pytest.mark.parametrize(
    ("phrase", "count"), [("Tuesday 4 pm", 2), ("tue 16:01", 3), ("tuesday", 4), ("Wednesday noon", 4)]
)
def test_weekdays(phrase: str, count: int, date: str | None, tz: str | None) -> None:
    assert known_by(phrase, moments(*STAMPS, date=date, tz=tz), tz) == count


@pytest.mark.parametrize(
    ("phrase", "count"),
    [
        ("4 March 4pm", 2),
        ("2031-03-04T16:00", 2),
        ("2031-03-04T16:00:00", 1),
        ("2031-03-04", 4),
        ("2031-03-05T00:00Z", 2),
        ("Tuesday 7 pm ET", 2),
        ("1 March", 0),
    ],
)
def test_dates_are_in_the_storys_zone(phrase: str, count: int) -> None:
    assert known_by(phrase, moments(*STAMPS, date="2031-03-04", tz="America/Los_Angeles")) == count


def test_a_clock_is_enough_on_one_day() -> None:
    assert known_by("4 pm", moments("3 p.m. ET", "5 p.m. ET"), "America/Los_Angeles") == 1


def test_a_report_with_only_a_day_is_not_known_before_that_day_ends() -> None:
    blog = {"text": "3 p.m. PT\nIt sank.\n11 p.m. PT\nTwo are hurt."}
    reading = read_inputs([blog, {"text": "Three are hurt.", "published": "2031-03-04"}], "2031-03-04")
    story = [u.time for document in reading.documents for u in document.updates if u.time]
    assert (known_by("Tuesday 10 pm", story), known_by("Tuesday", story)) == (1, 3)


@pytest.mark.parametrize("usual", ["-05:00", ""])
def test_a_day_takes_in_the_reports_that_have_only_its_date_in_any_mix_of_zones(usual: str) -> None:
    times = (f"03T09:00{usual}", f"03T10:00{usual}", "04T20:00+09:00", "04", f"05T09:00{usual}", "05")
    reading = read_inputs([{"text": f"Word {each} came.", "published": f"2031-03-{each}"} for each in times])
    story = [u.time for document in reading.documents for u in document.updates if u.time]
    assert [known_by(each, story) for each in ("2031-03-04", "Tuesday", "Tuesday 11 pm")] == [4, 4, 3]


@pytest.mark.parametrize(
    ("phrase", "message"),
    [
        ("4 pm", "Tuesday or Thursday"),
        ("4", "4 a.m. or 4 p.m"),
        ("Tuesday 4:30", "4:30 a.m. or 4:30 p.m"),
        ("Saturday", "no such day"),
        ("2031-03-04", "`date`"),
        ("2031-02-30", "impossible date"),
        ("Tuesday 4 pm ET", "`tz`"),
        ("teatime", "cannot be read"),
    ],
)
def test_phrases_that_cannot_be_placed(phrase: str, message: str) -> None:
    with pytest.raises(HithertoError, match=message):
        resolve_moment(phrase, moments(*STAMPS), None)


def test_two_tuesdays() -> None:
    story = moments("9 a.m. March 4, 2031", "9 a.m. March 11, 2031")
    with pytest.raises(HithertoError, match="Tuesday 4 March 2031 or Tuesday 11 March 2031"):
        resolve_moment("Tuesday", story, None)


def test_a_story_with_no_times() -> None:
    with pytest.raises(HithertoError, match="no report has a time"):
        resolve_moment("Tuesday", [], None)
