import datetime
import json

import pytest
from click.testing import CliRunner
from records import by_id, statement_with, words

import hitherto
from hitherto.cli import main

STRIKE = {
    "03-04": "Dockers at Port Averil began a strike over pensions. The union will hold a ballot on 20 March.",
    "03-06": "A brass band entertained pickets outside the customs shed.",
    "03-12": "Talks on the dock strike collapsed. Police stormed the gates on 9 March, the union said.",
    "03-15": "Ministers ordered an inquiry into the strike. Forty cranes were damaged on 9 March.",
    "03-25": "The dock strike has reportedly ended. The walkout began on 4 March and spread after 9 March.",
}


def dated(texts):
    pairs = texts.items() if isinstance(texts, dict) else texts
    return [{"text": text, "published": f"2031-{day}"} for day, text in pairs]


def told(story, days=20, **options):
    """Each day picked, with the words shown for it."""
    record = story.to_dict()
    statements = by_id(record, "statements")
    return {
        each["day"].removeprefix("2031-"): " ".join(words(record, statements[i]) for i in each["statements"])
        for each in story.digest(days, **options)
    }


@pytest.fixture(scope="module")
def strike():
    return hitherto.read(dated(STRIKE))


@pytest.fixture
def timeline(tmp_path):
    def run(*options):
        path = tmp_path / "reports.json"
        undated = {"text": "Volunteers cooked soup for the pickets."}
        path.write_text(json.dumps([*dated(STRIKE), undated]), encoding="utf-8")
        return CliRunner().invoke(main, ["timeline", str(path), *options], catch_exceptions=False)

    return run


def test_a_day_with_no_report_comes_first_if_reports_return_to_it(strike):
    assert list(told(strike, 1)) == ["03-09"]
    assert list(told(strike, 2)) == ["03-04", "03-09"]


def test_a_sentence_stands_under_the_day_that_it_is_about(strike):
    days = told(strike)
    assert "stormed" in days["03-09"]
    assert days["03-12"] == "Talks on the dock strike collapsed."


def test_one_busy_day_counts_for_less_than_a_day_that_is_remembered():
    busy = [("03-06", f"Pickets blocked the {place} road.") for place in ("north", "east", "west", "quay")]
    assert list(told(hitherto.read(dated([*STRIKE.items(), *busy])), 2)) == ["03-04", "03-09"]


def test_a_planned_day_is_not_picked_even_after_it_has_passed(strike):
    days = told(strike)
    assert list(days) == ["03-04", "03-06", "03-09", "03-12", "03-15", "03-25"]
    assert "ballot" not in " ".join(days.values())


def test_a_planned_day_is_not_taken_for_last_years():
    texts = {
        "03-04": "Dockers began a strike. The union will hold a rally on 8 May.",
        "03-06": "The mayor of Port Averil backed the rally on 8 May.",
    }
    days = told(hitherto.read(dated(texts)))
    assert "03-04" in days and "2030-05-08" not in days


def test_distant_history_is_picked_only_if_the_range_asks_for_it():
    story = hitherto.read(dated({"03-04": "Dockers began a strike. The harbour opened on 2 June 2029."}))
    assert list(told(story)) == ["03-04"]
    assert list(told(story, start="2029-01-01")) == ["2029-06-02", "03-04"]


def test_the_range_includes_both_ends(strike):
    assert list(told(strike, start="2031-03-06", end=datetime.date(2031, 3, 9))) == ["03-06", "03-09"]


def test_there_is_no_hindsight(strike):
    early = hitherto.read(dated(list(STRIKE.items())[:3]))
    assert strike.as_of("2031-03-12").digest(2) == early.digest(2)
    assert list(told(early, 2)) == ["03-04", "03-06"]


def test_a_day_that_only_repeats_another_gives_way():
    texts = {"03-04": STRIKE["03-04"], "03-05": STRIKE["03-04"], "03-06": STRIKE["03-06"]}
    assert list(told(hitherto.read(dated(texts)), 2)) == ["03-04", "03-06"]


def test_a_new_turn_in_the_same_words_is_no_repeat():
    texts = {
        "03-04": "The harbour master pleaded not guilty to criminal negligence.",
        "05-20": "The harbour master was found guilty of criminal negligence.",
    }
    assert told(hitherto.read(dated(texts))) == texts


@pytest.mark.parametrize(
    ("wrong", "correction"),
    [
        ("Forty people died in the harbour fire.", "We incorrectly reported that 40 people died."),
        ("Police named Peter Quill as the suspect.", "Police wrongly named Peter Quill as the suspect."),
    ],
)
def test_what_was_taken_back_is_left_out_from_then_on(wrong, correction):
    story = hitherto.read(dated({"03-04": wrong, "03-06": correction}))
    # A name whose naming is withdrawn is masked at every moment.
    assert told(story.as_of("2031-03-04")) == {"03-04": wrong.replace("Peter Quill", "█████")}
    assert "03-04" not in told(story)


def test_what_an_editor_rejects_is_left_out(tmp_path):
    file = hitherto.StoryFile(tmp_path / "strike.hitherto")
    file.add(dated(STRIKE))
    file.decide("reject", statement_with(file.read().to_dict(), "brass band")["id"])
    assert list(told(file.read(), end="2031-03-06")) == ["03-04"]


@pytest.mark.parametrize(
    ("days", "options", "named"),
    [
        (0, {}, "`days` 0"),
        ("3", {}, "`days` '3'"),
        (3, {"start": "March"}, "`start` 'March'"),
        (3, {"end": 20310304}, "`end` 20310304"),
        (3, {"start": "2031-03-09", "end": "2031-03-04"}, "later than `end`"),
    ],
)
def test_unusable_arguments_are_refused(strike, days, options, named):
    with pytest.raises(hitherto.HithertoError, match=named):
        strike.digest(days, **options)


def test_a_story_with_no_calendar_dates_is_refused_with_a_remedy():
    with pytest.raises(hitherto.HithertoError, match=r"no report has a calendar date.*`date`"):
        hitherto.read([{"text": STRIKE["03-06"]}]).digest(3)


def test_the_screen_gives_the_source_the_delay_and_what_is_missing(timeline):
    text = " ".join(timeline("--days", "3", "--from", "2031-03-09", "--to", "2031-03-09").stdout.split())
    assert "Sunday 9 March 2031 · Police stormed the gates" in text
    assert "the union, Wed 12 Mar · published 3 days later" in text
    assert "Only 1 day in this range" in text
    assert "Not used: 1 update with no calendar date" in text


def test_the_screen_obeys_as_of(timeline):
    text = timeline("--days", "9", "--as-of", "2031-03-10").stdout
    assert "brass band" in text
    assert "9 March" not in text


@pytest.mark.parametrize(
    "options", [["--from", "2031-03-04"], ["--days", "0"], ["--days", "2", "--by", "happened"]]
)
def test_options_that_do_not_fit_are_refused(timeline, options):
    result = timeline(*options)
    assert result.exit_code == 2
    assert "--days" in result.stderr
