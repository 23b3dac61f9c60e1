import json
from pathlib import Path

import pytest

from hitherto.readers import read_inputs
from hitherto.readers.formats import read_raw
from hitherto.readers.raw import Raw

TEXT = "A ferry sank."


@pytest.mark.parametrize(
    ("fields", "iso"),
    [
        ({"date": "2031-03-04"}, "2031-03-04"),
        ({"Publish Date (UTC)": "2031-03-04 16:30"}, "2031-03-04T16:30:00+00:00"),
        ({"Publish Date (UTC)": "2031-03-04 16:30:00-05:00"}, "2031-03-04T16:30:00-05:00"),
        ({"published_at_utc": "2031-03-04 16:30"}, "2031-03-04T16:30:00+00:00"),
        ({"Date [UTC+5:30]": "2031-03-04 16:30"}, "2031-03-04T16:30:00+05:30"),
        ({"Date (Europe/Lisbon)": "2031-07-04 16:30"}, "2031-07-04T16:30:00+01:00"),
        ({"Date": "2031-03-04", "Time (ET)": "4:30 pm"}, "2031-03-04T16:30:00-05:00"),
        (
            {"Publish Date": "2031-03-04", "Publish Time": "16:30", "Time zone": "CET"},
            "2031-03-04T16:30:00+01:00",
        ),
        ({"Date (dd/mm/yyyy)": "04/03/2031"}, "2031-03-04"),
    ],
)
def test_a_mapping_takes_the_names_of_a_table(fields: dict[str, str], iso: str) -> None:
    reading = read_inputs({"Body": TEXT, "source": "The Gull", **fields})
    (document,) = reading.documents
    assert document.published
    assert (document.text, document.outlet, document.published.iso) == (TEXT, "The Gull", iso)
    assert not reading.notices


@pytest.mark.parametrize(("name", "value"), [("Date (of incident)", "2031-03-04"), ("when", "4 March 2031")])
def test_an_unused_date_is_named_once(tmp_path: Path, name: str, value: str) -> None:
    path = tmp_path / "items.csv"
    path.write_text(f"text,{name},id,update\n{TEXT},{value},47911,2\nIt rose.,{value},47912,3\n")
    reading = read_inputs(path)
    assert [document.published for document in reading.documents] == [None, None]
    assert [notice.message.partition(" looks")[0] for notice in reading.notices] == [f'"{name}"']
    assert name in read_inputs({"text": TEXT, name: value}).notices[0].message


def test_json_feed() -> None:
    authors = [{"name": "Ida Roe"}, {"name": "Tom Birch"}]
    feed = {
        "version": "https://jsonfeed.org/version/1.1",
        "title": "The Gull",
        "authors": [{"name": "Harbour desk"}],
        "next_url": "https://gull.example/2.json",
        "items": [
            {"id": "1", "content_html": f"<p>{TEXT}</p>", "summary": "Sunk", "authors": authors},
            {"id": "2", "content_text": "It rose.", "date_published": "2031-03-05T09:00:00Z"},
        ],
    }
    *found, more = read_raw(Raw.of(json.dumps(feed).encode(), "feed"))
    assert [(each.text, each.outlet, each.author, each.format) for each in found] == [
        (TEXT, "The Gull", "Ida Roe, Tom Birch", "JSON Feed"),
        ("It rose.", "The Gull", "Harbour desk", "JSON Feed"),
    ]
    assert str(found[1].published.day) == "2031-03-05"
    assert "further pages" in more.cause
    other = next(read_raw(Raw.of(json.dumps(feed | {"title": "The Tern"}).encode(), "feed")))
    assert other.item != found[0].item
