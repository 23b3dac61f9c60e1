import datetime
import json
import re
from pathlib import Path

import pytest
from records import reports, toll

import hitherto

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def story():
    return hitherto.read(reports("Four people were killed.", "The death toll rose to nine."))


@pytest.mark.parametrize(
    ("moment", "dead"),
    [
        ("2031-03-04T08:59:00+00:00", 4),
        ("2031-03-04T09:00:00+00:00", 9),
        ("Tuesday 8:30 am", 4),
        (datetime.date(2031, 3, 4), 9),
    ],
)
def test_as_of_is_inclusive(story, moment, dead):
    assert toll(story.as_of(moment).to_dict())["low"] == dead


def test_a_cut_story_cannot_learn_more_and_leaves_the_whole_alone(story):
    assert toll(story.as_of("Tuesday 8:30 am").as_of("2031-03-05").to_dict())["low"] == 4
    assert toll(story.to_dict())["low"] == 9


def test_the_record_is_plain_data_that_the_caller_owns(story):
    record = story.to_dict()
    assert json.loads(json.dumps(record)) == record
    record["figures"].clear()
    assert story.to_dict()["figures"]


@pytest.mark.parametrize(
    ("sources", "options", "named"),
    [
        ([{"title": "A title alone"}], {}, "text"),
        ([{"text": "The road is shut.", "published": "soon"}], {}, "soon"),
        ([{"text": "The road is shut."}], {"tz": "Mars/Olympus"}, "Mars/Olympus"),
        (["no-such-report.txt"], {}, "no-such-report.txt"),
    ],
)
def test_bad_input_is_named_with_a_remedy(sources, options, named):
    with pytest.raises(hitherto.HithertoError, match=named) as raised:
        hitherto.read(sources, **options)
    assert raised.value.remedy


def test_the_manual_names_every_export_and_method():
    """The record's fields are in the schema."""
    members = (*vars(hitherto.Story), *vars(hitherto.StoryFile))
    names = {*hitherto.__all__, *(name for name in members if not name.startswith("_"))}
    assert sorted(name for name in names if not re.search(rf"[`.]{name}\b", MANUAL)) == []
