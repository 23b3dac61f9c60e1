import json
from datetime import time, timedelta
from zoneinfo import ZoneInfo

from hitherto.model.documents import UpdateKind
from hitherto.pipeline import report_json
from hitherto.readers.parsed_report import Entry, ParsedReport
from hitherto.readers.stamps.stamp import Label, Stamp
from hitherto.readers.stamps.zones import Zone

STAMP = {
    "written": "4:30",
    "label": "posted",
    "clock": "04:30:00",
    "weekday": 1,
    "month_day": [3, 4],
    "year": 2031,
    "zone": {"name": "CET", "minutes": 60},
    "ago": 90.0,
    **dict.fromkeys(("meridiem", "either_half", "seconds", "either_order", "exporters_clock"), True),
}
STORED = {
    **dict.fromkeys(("text", "title", "url", "outlet", "author", "item", "format", "encoding"), "Fire"),
    **dict.fromkeys(("published", "dateline", "modified", "captured"), STAMP),
    **dict.fromkeys(("cancelled", "withheld", "corrected"), True),
    "entries": [
        {"kind": "update", "start": 0, "body": 1, "end": 4, "stamp": STAMP, "modified": STAMP, "key": "a"}
    ],
    "zone": {"region": "Europe/Lisbon"},
    "captions": [[0, 4]],
    "place": "caf\udce9.txt",
    "fields": [["desk", "night"]],
    "left_out": ["a menu"],
    "doubts": ["it is cut"],
}


def test_every_key_of_earlier_story_files_is_read_and_written():
    written = report_json.dumps(report_json.loads(json.dumps(STORED)))
    stated = json.loads(written, object_hook=lambda shape: {k: v for k, v in shape.items() if v is not None})
    assert {key: stated[key] for key in STORED} == STORED
    assert "original" not in stated


def test_values_come_back_with_their_types():
    stamp = Stamp("4:30", Label.POSTED, time(4, 30), ago=timedelta(minutes=2), month_day=(3, 4))
    zone = Zone(region=ZoneInfo("Europe/Lisbon"))
    parsed = ParsedReport("Fire", (Entry(UpdateKind.UPDATE, 0, 0, 4, stamp),), zone=zone)
    assert repr(report_json.loads(report_json.dumps(parsed))) == repr(parsed)
