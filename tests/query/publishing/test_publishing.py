import csv
import io
import json
import re
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner
from records import reports, toll, words

import hitherto
from hitherto.cli import main
from hitherto.model.decisions import Action, Decision, Subject
from hitherto.model.terms import Review
from hitherto.service import story as service
from hitherto.views.exports import formats

EXAMPLE = Path(__file__).parents[3] / "examples" / "ferry"
FORMATS = ("json", "csv", "latest-csv", "markdown", "timelinejs")
SCHEMA = json.loads(CliRunner().invoke(main, ["schema"]).stdout)


def withholding(story, name):
    decision = Decision(1, "2031-03-05T00:00:00Z", "Ed", "", Action.WITHHOLD, Subject.PERSON, names=(name,))
    story._story.built.ledger.decisions = (decision,)
    return hitherto.Story(service.StoryService(story._story.built))


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.fixture(scope="module")
def ferry():
    return hitherto.read(EXAMPLE)


@pytest.fixture(scope="module")
def named(tmp_path_factory):
    first, second = reports(
        "Four people were killed in a fire at Zoltan's workshop, police said. See #FreeZoltanVarhegyi.",
        "Police arrested Zoltán Imre Várhegyi, 41. Várhegyi said that nine people were killed.",
    )
    first |= {"title": "VARHEGYI HELD", "url": "https://news.example/zoltan-varhegyis-workshop"}
    second |= {"url": "https://news.example/?q=V%C3%A1rhegyi", "outlet": "The Imre Post"}
    path = tmp_path_factory.mktemp("private") / "2031-03-05-varhegyi_notes.txt"
    path.write_text("Two people are missing, the mayor said.", encoding="utf-8")
    return withholding(hitherto.read([first, second, path]), "Zoltan Varhegyi")


@pytest.mark.parametrize("moment", ["2031-03-04T08:30Z", "2031-03-06"])
def test_a_withheld_name_is_in_nothing_published(named, moment):
    story = named.as_of(moment)
    own = json.dumps(story.to_dict(withhold=False))
    assert "VARHEGYI" in own
    record = json.loads(own)
    naming = {each["id"] for each in record["documents"] if "rhegyi" in each["text"].lower()}
    hashes = naming | {
        e["id"] for e in (*record["updates"], *record["statements"]) if e["document"] in naming
    }
    outputs = [story.page(full_text=True), json.dumps(story.to_dict()), *map(story.export, FORMATS)]
    for output in outputs:
        assert re.findall(r"(?i)zolt|rhegyi|imre", output) == []
        assert [each for each in hashes if each in output] == []


def test_masking_keeps_spans_and_references(named):
    own, published = named.to_dict(withhold=False), named.to_dict()
    jsonschema.validate(published, SCHEMA)
    assert words(published, toll(published)) == words(own, toll(own))
    ids = {item["id"] for items in published.values() if isinstance(items, list) for item in items}
    assert set(re.findall(r'"([a-z]+-[0-9a-f]{12})"', json.dumps(published))) <= ids


def test_the_schema_describes_every_field(ferry):
    for record in (ferry.to_dict(), ferry.as_of("Tuesday 8 pm").to_dict()):
        jsonschema.validate(record, SCHEMA)
    assert set(record) == set(SCHEMA["required"])
    for name, items in ferry.to_dict().items():
        if isinstance(items, list):
            kind = SCHEMA["properties"][name]["items"]["$ref"].rpartition("/")[2]
            assert set(items[0]) == set(SCHEMA["$defs"][kind]["required"])
    record["figures"][0]["bound"] = "roughly"
    assert not jsonschema.Draft202012Validator(SCHEMA).is_valid(record)


def test_the_latest_values_are_apart_from_the_history(ferry):
    def dead(form):
        found = rows(ferry.export(form))
        return [row["low"] for row in found if (row["measure"], row["headline"]) == ("dead", "true")]

    assert dead("latest-csv") == ["11"]
    assert {"3", "11"} <= set(dead("csv"))


@pytest.mark.parametrize("form", FORMATS[1:])
def test_no_folder_is_published(ferry, form):
    exported = ferry.export(form)
    assert len(exported.splitlines()) > 1 and "examples" not in exported


def test_text_stays_text():
    story = hitherto.read([reports("Four people <b>were</b> hurt. Two died.")[0] | {"outlet": "=1+<i>"}])
    assert {row["report"] for row in rows(story.export("csv"))} == {"'=1+<i>"}
    assert not re.search(r"(?<!\\)<[bi]>", story.export("timelinejs") + story.export("markdown"))


@pytest.mark.parametrize("form", FORMATS[1:])
def test_a_rejected_figure_is_left_out(form):
    record = service.read(reports("Four people were killed.", "The death toll rose to 977.")).record
    figures = {
        i: replace(f, review=Review.REJECTED) if f.low == 977 else f for i, f in record.figures.items()
    }
    assert re.search(r"\b977\b", formats.export(record, form))
    assert not re.search(r"\b977\b", formats.export(replace(record, figures=figures), form))


def test_timelinejs_has_one_zone_and_needs_a_date():
    first, second = reports("The road is shut.", "The bridge is open.")
    story = hitherto.read([first | {"published": "2031-03-04T01:30+05:00"}, second])
    events = json.loads(story.export("timelinejs"))["events"]
    assert [list(each["start_date"].values()) for each in events] == [
        [2031, 3, 3, 20, 30],
        [2031, 3, 4, 9, 0],
    ]
    with pytest.raises(hitherto.HithertoError, match="`date`"):
        hitherto.read([{"text": "The road is shut."}]).export("timelinejs")


def test_an_unknown_format_is_refused(ferry):
    with pytest.raises(hitherto.HithertoError, match="latest-csv"):
        ferry.export("xlsx")


@pytest.mark.parametrize("outlet", ["<img src=x onerror=alert(1)>", "&lt;script&gt;", "&amp;lt;b&amp;gt;"])
def test_an_outlets_name_is_no_markup_in_timelinejs_however_often_it_is_unescaped(outlet):
    story = hitherto.read([reports("The road is shut.")[0] | {"outlet": outlet}], quick=True)
    (event,) = json.loads(story.export("timelinejs"))["events"]
    assert event["group"] and not set("<>&") & set(event["group"])
