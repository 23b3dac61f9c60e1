"""The tables of a whole archive, as a researcher loads them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pandas as pd
import polars as pl
import pytest
from archives import FIRE, FLOOD, report

import hitherto
from hitherto.archive import composing, tables
from hitherto.views.exports.data_tables import line, time_cells

CITED = ("statements", "sources", "figures", "coverage")
STRIKE = [
    report(
        "2031-07-01T09:00+02:00",
        "Dockers at Port Selwick began a strike on Tuesday. Transport Minister Katherine Oldacre said the "
        "strike would cost $2.5 million a day. Two dockers were injured, police said.",
    )
]
BRIDGE = [
    report(
        "2031-08-01T09:00",
        "The Aldmoor bridge has closed. Transport Minister Kate Oldacre said the bridge was unsafe. "
        "Three drivers were injured, police said. The Varrow Roads Agency said repairs would take a year.",
    )
]


def archive(**stories):
    cases = [(case, each) for case, reports in stories.items() for each in reports]
    return [
        {"id": f"r{at}", "case": case, "outlet": f"Post {at}"} | each for at, (case, each) in enumerate(cases)
    ]


def batch(folder, records):
    (folder / "in.jsonl").write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    hitherto.batch(folder / "in.jsonl", folder / "out", by="case")
    return {name: pd.read_csv(folder / "out" / f"{name}.csv") for name in ("stories", "reports", *CITED)}


def story_file(folder, found, case):
    return hitherto.StoryFile(folder / "out" / found["stories"].set_index("value").file[case], quick=True)


def everything(folder):
    return "".join(each.read_text("utf-8") for each in sorted((folder / "out").glob("*.csv")))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("tables")


@pytest.fixture(scope="module")
def found(folder):
    records = archive(fire=FIRE, strike=STRIKE, bridge=BRIDGE)
    records[0] |= {"outlet": "NA", "title": '=HYPERLINK("x")', "url": "https://na.example/a,b"}
    records[1] |= {"outlet": 'Écho "du"\nMatin'}
    return batch(folder, records)


@pytest.mark.parametrize("name", CITED)
def test_every_row_joins_its_story_report_and_source(found, name):
    rows = found[name]
    joined = rows.merge(found["reports"], on=["story", "report_id"], validate="many_to_one")
    joined = joined.merge(found["stories"], left_on="story", right_on="file", validate="many_to_one")
    assert (len(joined), rows.story.nunique()) == (len(rows), 3)
    assert list(joined.outlet_x) == list(joined.outlet_y)
    assert set(rows.source_id.dropna()) <= set(found["sources"].source_id)
    assert name == "sources" or list(rows.source.isna()) == list(rows.source_id.isna())


@pytest.mark.parametrize("name", ["statements", "figures", "coverage"])
def test_the_rows_are_those_of_the_library(folder, found, name):
    file = story_file(folder, found, "fire")
    rows = found[name][found[name].story.str.contains("fire")]
    own = getattr(file.read(), name)()
    assert set(own.columns) < set(rows)
    assert list(zip(rows.id, rows.report_id, strict=True)) == [(each.id, each.report_id) for each in own]


def test_a_report_leads_back_to_its_own_record(found):
    reports = found["reports"].set_index("record_id")
    assert sorted(reports.index) == ["r0", "r1", "r2", "r3", "r4"]
    assert (reports.url["r0"], reports.record["r3"][-16:]) == ("https://na.example/a,b", "in.jsonl, line 4")


def test_text_stays_text(found, folder):
    reports = found["reports"].set_index("record_id")
    assert list(reports.outlet[["r0", "r1"]]) == ["'NA", 'Écho "du" Matin']
    assert reports.title["r0"] == """'=HYPERLINK("x")"""
    assert len((folder / "out" / "reports.csv").read_bytes().splitlines()) == 1 + len(reports)


def test_columns_have_their_types_with_no_options(found, folder):
    figures = found["figures"]
    assert (figures.headline.dtype, figures.value.max()) == (bool, 2_500_000)
    assert pl.read_csv(folder / "out" / "figures.csv").select("headline", "value").dtypes == [
        pl.Boolean,
        pl.Float64,
    ]
    reports = found["reports"].set_index("record_id")
    assert pd.to_datetime(reports.day).notna().all()
    assert dict(pd.to_datetime(reports.time_utc).dropna()) == {"r3": pd.Timestamp("2031-07-01T07:00Z")}


def test_cells():
    assert (
        line([True, None, 4.0, -0.5, 1e21, 3, "-12", "-1+1"]) == f"TRUE,,4.0,-0.5,1{'0' * 21}.0,3,-12,'-1+1"
    )
    assert time_cells("2031-03-04T23:30:00-05:00") == ("2031-03-04", "2031-03-05T04:30:00Z")


def test_a_person_is_one_source_in_every_story_but_the_police_are_not(found):
    sources = found["sources"]
    minister, police = sources[sources.name.str.contains("Oldacre")], sources[sources.name == "police"]
    assert (minister.story.nunique(), minister.source_id.nunique()) == (2, 1)
    assert set(minister.name) == {"Katherine Oldacre"}
    assert police.source_id.nunique() == police.story.nunique() == 3
    said = found["statements"][found["statements"].source_id == minister.source_id.iloc[0]]
    assert (said.story.nunique(), set(said.source_name)) == (2, {"Katherine Oldacre"})


def test_an_outlet_has_one_name_in_every_story(tmp_path):
    given = ["The Tolm Post", "www.tolmpost.com", "TBC News", "tbc.net.au", None, None]
    records = [
        {"case": at, "outlet": each, "text": f"{at + 2} people died."} for at, each in enumerate(given)
    ]
    records[4]["url"] = "https://www.tolmpost.com/4"
    found = batch(tmp_path, records)
    expected = ["The Tolm Post", "The Tolm Post", "TBC News", "tbc.net.au", "The Tolm Post", ""]
    assert [list(found[each].outlet.fillna("")) for each in ("reports", "figures")] == [expected] * 2
    assert list(found["reports"].report[:4]) == given[:4]


def test_tables_with_no_rows_have_their_columns(found, tmp_path):
    empty = batch(tmp_path, archive(quiet=[{"text": "It is quiet."}]))
    assert len(empty["figures"]) == len(empty["sources"]) == 0
    assert {name: list(each) for name, each in empty.items()} == {
        name: list(each) for name, each in found.items()
    }


def test_a_later_run_gives_what_a_fresh_one_does(tmp_path):
    def portable(found):
        return {name: each.to_csv().replace("fresh", "again") for name, each in found.items()}

    again, fresh = tmp_path / "again", tmp_path / "fresh"
    again.mkdir(), fresh.mkdir()
    before = batch(again, archive(fire=FIRE[:2], flood=FLOOD, bridge=BRIDGE))
    assert "Kate Oldacre" in set(before["sources"].name)
    later = archive(strike=STRIKE, bridge=[BRIDGE[0] | {"outlet": "Post 4"}], fire=FIRE)
    after = batch(again, later)
    assert portable(after) == portable(batch(fresh, later))
    assert ("Kate Oldacre" in set(after["sources"].name), "Harrowmere" in everything(again)) == (False, False)


def test_an_edited_report_is_one_report_and_the_run_does_not_date_it(tmp_path):
    first = FIRE[0] | {"url": "https://echo.example/fire", "outlet": "Echo"}
    edited = first | {"text": first["text"].replace("Two", "Six")}
    found = batch(
        tmp_path, archive(fire=[first | {"published": "2011-03-04"}, edited | {"published": "2011-03-04"}])
    )
    (row,) = found["reports"].itertuples()
    assert (row.versions, row.record_id, row.other_record_ids, row.sentences) == (2, "r0", "r1", 3)
    assert found["stories"].last_published[0] == "2011-03-04"
    assert found["figures"].set_index("value").day.fillna("").to_dict() == {2: "2011-03-04", 6: ""}
    assert found["sources"].set_index("name").statements.to_dict() == {"police": 2, "Marta Quillon": 1}
    assert str(pd.Timestamp.now("UTC").date()) not in everything(tmp_path)


def test_a_withheld_name_leaves_its_story_and_joins_no_other(tmp_path):
    records = archive(strike=STRIKE, bridge=BRIDGE)
    records[1]["id"] = "oldacre-shuts-bridge"
    before = batch(tmp_path, records)
    story_file(tmp_path, before, "bridge").decide("withhold", "Kate Oldacre")
    found = batch(tmp_path, records)
    rows = [each for each in everything(tmp_path).splitlines() if "by-bridge" in each]
    (minister,) = found["sources"].query("name == 'Katherine Oldacre'").source_id
    assert any("█████" in each for each in rows)
    assert [each for each in rows if "oldacre" in each.lower() or minister in each] == []
    assert set(found["statements"].report_id) == set(found["reports"].report_id)
    assert found["reports"].record.notna().all()


def test_no_other_story_spells_out_a_withheld_name(tmp_path):
    texts = ("The FBI said it had found the van.", "The Federal Bureau of Investigation said it had a lead.")
    records = archive(van=[{"text": texts[0]}], lead=[{"text": texts[1]}])
    before = batch(tmp_path, records)
    assert before["sources"].source_id.nunique() == 1
    file = story_file(tmp_path, before, "van")
    file.add({"text": "A driver hid from the Federal Bureau of Investigation in Aldmoor."})
    file.decide("withhold", "Federal Bureau of Investigation")
    sources = batch(tmp_path, records)["sources"]
    assert sources.source_id.nunique() == 2
    assert list(sources.name.str.contains("Bureau")) == list(sources.story.str.contains("lead"))


def test_what_an_editor_rejects_or_removes_leaves_every_table(tmp_path):
    records = archive(fire=FIRE)
    file = story_file(tmp_path, batch(tmp_path, records), "fire")
    assert all(each in everything(tmp_path) for each in ("pulled down", "crews were still"))
    rows = file.read().statements()
    file.decide("reject", next(each.id for each in rows if "pulled down" in each.words))
    file.remove(rows[0].report_id)
    assert list(batch(tmp_path, records)["reports"].record_id) == ["r1", "r2"]
    assert not any(each in everything(tmp_path) for each in ("pulled down", "crews were still"))


def test_a_story_that_fails_leaves_no_old_rows(tmp_path, monkeypatch):
    records = archive(strike=STRIKE, bridge=BRIDGE)
    story_file(tmp_path, batch(tmp_path, records), "bridge").decide("withhold", "Kate Oldacre")
    monkeypatch.setattr(composing, "parts_of", lambda *_: 1 / 0)
    assert list(batch(tmp_path, records)["reports"].record_id) == ["r0"]
    assert "Kate" not in everything(tmp_path)


def test_the_folder_of_an_earlier_release_gains_the_tables(tmp_path):
    records = archive(strike=STRIKE)
    batch(tmp_path, records)
    expected = everything(tmp_path)
    with closing(sqlite3.connect(tmp_path / "out/.hitherto-batch/work.sqlite")) as work:
        work.executescript(
            "DROP TABLE part; ALTER TABLE report DROP place; ALTER TABLE report DROP own_id;"
            "UPDATE story SET stamp = rtrim(rtrim(stamp, '0123456789abcdef')); PRAGMA user_version = 3"
        )
    batch(tmp_path, records)
    assert everything(tmp_path) == expected


@pytest.mark.parametrize("name", tables.COLUMNS)
def test_a_file_of_the_users_is_not_overwritten(tmp_path, name):
    own = Path(tmp_path, name)
    own.write_text("id,text\n1,Two people died.\n", encoding="utf-8")
    with pytest.raises(hitherto.HithertoError, match="would be overwritten"):
        hitherto.batch(own, tmp_path)
    assert "Two people" in own.read_text("utf-8")
