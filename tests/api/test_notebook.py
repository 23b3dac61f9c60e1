"""The brief, the rows and `batch`, as a notebook uses them."""

import copy
import csv
import json
import pickle
import shutil
from dataclasses import astuple, fields, replace
from pathlib import Path
from typing import get_args

import pandas as pd
import polars as pl
import pytest
from click.testing import CliRunner
from records import reports
from selectolax.lexbor import LexborHTMLParser

import hitherto
from hitherto.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"
KINDS = ("figures", "statements", "changes", "people")
MILL = [
    report | {"url": f"https://example.org/{number}"}
    for number, report in enumerate(
        reports(
            "At least four people were killed in a fire at Calloway Mill, police said. "
            "Twelve people were reportedly injured.",
            "The death toll rose to nine, Mayor Odile Varnum said. Tom Roebuck was arrested, police said.",
            "Police said Tom Roebuck was released without charge and is no longer a suspect. "
            "Ida Quillon, a weaver, said the mill was old.",
        )
    )
]


@pytest.fixture(scope="module")
def story():
    return hitherto.read(MILL, quick=True)


@pytest.fixture
def file(tmp_path):
    file = hitherto.StoryFile(tmp_path / "mill.hitherto", quick=True)
    file.add(MILL)
    return file


def person(story, name):
    return next(row for row in story.people() if row.name == name)


def test_a_toll_has_its_bound_words_source_time_and_address(story):
    first, last = story.figures("dead")
    assert (first.amount, first.value, first.bound, first.standing) == ("at least 4", 4, "at-least", None)
    assert (first.source, first.outlet, first.url) == ("police", "Outlet 8", "https://example.org/0")
    assert (first.time, first.report) == ("2031-03-04T08:00:00+00:00", "Outlet 8")
    assert first.sentence == "At least four people were killed in a fire at Calloway Mill, police said."
    assert "four" in first.words
    assert (last.amount, last.standing) == ("9", "current")
    assert story.figures("missing") == []


def test_a_hedge_travels_with_its_row(story):
    (figure,) = story.figures("injured")
    assert (figure.amount, figure.hedge, figure.source) == ("reportedly 12", "reportedly", None)
    statement = next(row for row in story.statements() if "Twelve" in row.words)
    assert (statement.certainty, statement.hedge) == ("hedged", "reportedly")


def test_a_change_has_both_sides(story):
    (change,) = (row for row in story.changes() if row.measure == "dead")
    assert (change.kind, change.before, change.after) == ("revision", "at least 4", "9")
    assert (change.before_value, change.before_bound, change.before_outlet) == (4, "at-least", "Outlet 8")
    assert (change.value, change.bound, change.outlet) == (9, "exact", "Outlet 9")


def test_a_person_comes_with_the_words_that_give_their_status_at_that_moment(story):
    then, now = person(story.as_of("Tuesday 9 am"), "Tom Roebuck"), person(story, "Tom Roebuck")
    assert (then.accused, then.status, then.source) == (True, "arrested", "police")
    assert then.sentence == "Tom Roebuck was arrested, police said."
    assert (now.accused, now.status, now.outlet) == (False, "cleared", "Outlet 10")
    arrest = next(row for row in story.statements() if "arrested" in row.words)
    assert "[Tom Roebuck: cleared]" in arrest.caveats
    witness = person(story, "Ida Quillon")
    assert (witness.accused, witness.status, "Ida Quillon" in witness.sentence) == (False, None, True)


def everything_shown(story, **options):
    rows, brief = [getattr(story, kind)(**options) for kind in KINDS], story.brief(**options)
    since = story.brief(since="Tuesday 8 am", **options)
    return repr([rows, brief, brief._repr_html_(), since, story, story._repr_html_()])


def test_there_is_no_hindsight(story):
    shown = everything_shown(story.as_of("Tuesday 8:30 am"))
    assert "at least 4" in shown
    assert [word for word in ("nine", "Roebuck", "Varnum", "Outlet 9") if word in shown] == []


def test_withheld_names_are_masked_and_ids_are_those_of_the_record(file):
    for name in ("Tom Roebuck", "Ida Quillon"):  # Masked, the two look the same.
        file.decide("withhold", name)
    story = file.read()
    assert [name for name in ("Roebuck", "Quillon") if name in everything_shown(story)] == []
    assert "Roebuck" in everything_shown(story, withhold=False)
    for withhold in (True, False):
        ids = [each["id"] for each in story.to_dict(withhold=withhold)["figures"]]
        assert [row.id for row in story.figures(withhold=withhold)] == ids
    assert [row.time for row in story.people()] == [row.time for row in story.people(withhold=False)]


def test_a_rejected_figure_is_marked_and_leaves_the_toll(file):
    file.decide("reject", file.read().figures("dead")[-1].id)
    story = file.read()
    assert [(row.value, row.standing) for row in story.figures("dead")] == [(4, "current")]
    assert [(row.value, row.headline) for row in story.figures() if row.review == "rejected"] == [(9, False)]


@pytest.mark.parametrize("kind", KINDS)
def test_data_frames_take_rows_whose_first_values_are_none(story, kind):
    rows = getattr(story, kind)()
    types = {each.name: get_args(each.type) or (each.type,) for each in fields(rows[0])}
    assert all(type(getattr(row, name)) in types[name] for row in rows for name in types)
    optional = {name: allowed[0] for name, allowed in types.items() if len(allowed) > 1}
    blank = replace(rows[0], **dict.fromkeys(optional))
    full = replace(rows[0], **{name: of_type("1.5") for name, of_type in optional.items()})
    long = [blank] * 300 + rows + [full]
    assert pl.DataFrame(long).rows() == list(map(astuple, long))
    assert pl.DataFrame([blank]).schema == pl.DataFrame([full]).schema
    frame = pd.DataFrame(long)
    assert (list(frame), tuple(frame.iloc[-1])) == (list(types), astuple(full))


def test_a_story_with_nothing_in_it_yet_still_shows(story):
    early = story.as_of("2031-03-01")
    for kind in KINDS:
        assert len(pd.DataFrame(getattr(early, kind)())) == len(pl.DataFrame(getattr(early, kind)())) == 0
    assert all("0 reports" in each for each in (early.brief(), repr(early), early._repr_html_()))


@pytest.mark.parametrize("kind", [*KINDS, "sources", "coverage"])
def test_no_rows_are_an_empty_list_whose_frames_have_their_columns(story, kind):
    rows, none = getattr(story, kind)(), getattr(story.as_of("2031-03-01"), kind)()
    assert (none, isinstance(none, list), pickle.loads(pickle.dumps(rows))) == ([], True, rows)
    assert none.columns == list(none.to_pandas()) == list(pd.DataFrame(rows))
    assert none.to_polars().schema == rows.to_polars().schema == pl.DataFrame(rows).schema
    assert rows.to_polars().rows() == list(map(astuple, rows))
    for frame in (rows.to_pandas(), none.to_pandas()):
        assert list(frame[~frame.day_inferred].report_id) == list(frame.report_id)
    assert {each.report_id for each in rows} <= {each["id"] for each in story.to_dict()["documents"]}


def test_the_brief_is_that_of_the_command(file):
    for since in (None, "Tuesday 8:30 am"):
        words = ["brief", str(file.path), "--quick", *(["--since", since] if since else [])]
        brief = file.read().brief(since=since)
        assert CliRunner().invoke(main, words).stdout == f"{brief}\n" == f"{brief!r}\n"
    assert copy.deepcopy(brief)._repr_html_() == brief._repr_html_()


def test_a_notebook_shows_the_reports_text_as_text():
    title, outlet = "<script>go()</script> Mill fire", "<img src=x> ![a](https://example.org/a.png)"
    text = "Four people were killed in a fire at the <b>mill</b>, police said."
    report = {"title": title, "outlet": outlet, "text": text, "published": "2031-03-04"}
    story = hitherto.read([report], quick=True)
    for html in (story._repr_html_(), story.brief()._repr_html_()):
        page = LexborHTMLParser(html)
        assert page.css("script, img, b, a, style") == []
        assert all(each in page.text() for each in (title, outlet, "Dead: 4"))
    assert repr(story) == f"<Story: {title} · as of Tuesday 4 March 2031 · 1 report · quick reading>"


def test_a_mistaken_argument_is_named(story):
    with pytest.raises(hitherto.HithertoError, match=r"toll 'deaths'.*dead, injured"):
        story.figures("deaths")
    with pytest.raises(hitherto.HithertoError, match="`since` 9: this is not a moment"):
        story.brief(since=9)


def test_batch_writes_what_the_command_does_and_resumes(tmp_path):
    archive, ours, theirs = EXAMPLES / "archive.csv", tmp_path / "ours", tmp_path / "theirs"
    done = hitherto.batch(archive, ours)
    assert (done.reports, done.stories, done.unchanged, done.problems) == (3, 2, 0, 0)
    CliRunner().invoke(main, ["batch", str(archive), "-o", str(theirs)])
    table = (ours / "stories.csv").read_text("utf-8")
    assert table == (theirs / "stories.csv").read_text("utf-8")
    assert "5" in [row["dead"] for row in csv.DictReader(table.splitlines())]
    assert hitherto.batch([str(archive)], ours).unchanged == 2


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"archives": []}, "archives: there are none"),
        ({"archives": MILL}, r"archives\[0\]: a dict is not a path.*hitherto.group"),
        ({"archives": pd.DataFrame(MILL)}, "a DataFrame is not a path"),
        ({"output": None}, "`output`: a NoneType is not a path"),
        ({"by": 3}, "no report has it"),
        ({"date_order": "ymd"}, "ymd"),
    ],
)
def test_batch_refuses_a_mistake_before_it_writes(tmp_path, options, said):
    with pytest.raises(hitherto.HithertoError, match=said):
        hitherto.batch(**{"archives": EXAMPLES / "archive.csv", "output": tmp_path / "out"} | options)
    assert list(tmp_path.iterdir()) == []


def test_the_example_notebook_answers_its_question(tmp_path, monkeypatch):
    shutil.copy(EXAMPLES / "varrow.jsonl", tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    names = {}
    for cell in json.loads((EXAMPLES / "outlets.ipynb").read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    outlets = names["outlets"]
    assert list(names["stories"].reports) == [5] * 5
    assert outlets.idxmax()[["unnamed", "first", "copied", "minutes_behind"]].tolist() == [
        *("Daily Signal", "Daily Signal", "Coast Courier", "Varrow Herald")
    ]
    assert outlets.unnamed["Northwire"] < 0.2 < 0.5 < outlets.unnamed["Daily Signal"]
    assert list(outlets["first"].nlargest(2).index) == ["Daily Signal", "Northwire"]
    assert names["sources"].query("name.str.contains('Oldacre')").source_id.nunique() == 1
    assert "V101" in list(names["followed"].record_id)
    assert [len(each.patches) for each in names["figure"].axes] == [5] * 3
