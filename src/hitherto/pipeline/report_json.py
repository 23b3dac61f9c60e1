"""A parsed report as the story file holds it. Keys are spelled out, so that no renaming moves one."""

import json
from datetime import time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from hitherto.model.documents import UpdateKind
from hitherto.readers.parsed_report import Entry, ParsedReport
from hitherto.readers.stamps.stamp import Label, Stamp
from hitherto.readers.stamps.zones import Zone

Json = dict[str, Any]


def dumps(parsed: ParsedReport) -> str:
    shape = _stated(
        text=parsed.text,
        entries=[_entry_json(entry) for entry in parsed.entries],
        title=parsed.title,
        url=parsed.url,
        outlet=parsed.outlet,
        author=parsed.author,
        published=_stamp_json(parsed.published),
        dateline=_stamp_json(parsed.dateline),
        modified=_stamp_json(parsed.modified),
        captured=_stamp_json(parsed.captured),
        zone=_zone_json(parsed.zone),
        captions=parsed.captions,
        item=parsed.item,
        cancelled=parsed.cancelled,
        withheld=parsed.withheld,
        corrected=parsed.corrected,
        format=parsed.format,
        encoding=parsed.encoding,
        place=parsed.place,
        fields=parsed.fields,
        left_out=parsed.left_out,
        doubts=parsed.doubts,
    )
    return json.dumps(shape, separators=(",", ":"))


def loads(text: str) -> ParsedReport:
    shape = json.loads(text)
    return ParsedReport(
        text=shape["text"],
        entries=tuple(map(_entry, shape["entries"])),
        title=shape.get("title"),
        url=shape.get("url"),
        outlet=shape.get("outlet"),
        author=shape.get("author"),
        published=_stamp(shape.get("published")),
        dateline=_stamp(shape.get("dateline")),
        modified=_stamp(shape.get("modified")),
        captured=_stamp(shape.get("captured")),
        zone=_zone(shape.get("zone")),
        captions=tuple((start, end) for start, end in shape.get("captions", ())),
        item=shape.get("item"),
        cancelled=shape.get("cancelled", False),
        withheld=shape.get("withheld", False),
        corrected=shape.get("corrected", False),
        format=shape.get("format", ""),
        encoding=shape.get("encoding", ""),
        place=shape.get("place"),
        fields=tuple((name, value) for name, value in shape.get("fields", ())),
        left_out=tuple(shape.get("left_out", ())),
        doubts=tuple(shape.get("doubts", ())),
    )


def _stated(**values: object) -> Json:
    return {
        key: value
        for key, value in values.items()
        if value is not None and value is not False and value != ()
    }


def _entry_json(entry: Entry) -> Json:
    return _stated(
        kind=entry.kind.value,
        start=entry.start,
        body=entry.body,
        end=entry.end,
        stamp=_stamp_json(entry.stamp),
        modified=_stamp_json(entry.modified),
        key=entry.key,
    )


def _entry(shape: Json) -> Entry:
    return Entry(
        kind=UpdateKind(shape["kind"]),
        start=shape["start"],
        body=shape["body"],
        end=shape["end"],
        stamp=_stamp(shape.get("stamp")),
        modified=_stamp(shape.get("modified")),
        key=shape.get("key"),
    )


def _stamp_json(stamp: Stamp | None) -> Json | None:
    if stamp is None:
        return None
    return _stated(
        written=stamp.written,
        label=stamp.label and stamp.label.value,
        clock=stamp.clock and stamp.clock.isoformat(),
        meridiem=stamp.meridiem,
        either_half=stamp.either_half,
        seconds=stamp.seconds,
        weekday=stamp.weekday,
        month_day=stamp.month_day,
        year=stamp.year,
        either_order=stamp.either_order,
        exporters_clock=stamp.exporters_clock,
        zone=_zone_json(stamp.zone),
        ago=None if stamp.ago is None else stamp.ago.total_seconds(),
    )


def _stamp(shape: Json | None) -> Stamp | None:
    if shape is None:
        return None
    return Stamp(
        written=shape["written"],
        label=Label(shape["label"]) if "label" in shape else None,
        clock=time.fromisoformat(shape["clock"]) if "clock" in shape else None,
        meridiem=shape.get("meridiem", False),
        either_half=shape.get("either_half", False),
        seconds=shape.get("seconds", False),
        weekday=shape.get("weekday"),
        month_day=tuple(shape["month_day"]) if "month_day" in shape else None,
        year=shape.get("year"),
        either_order=shape.get("either_order", False),
        exporters_clock=shape.get("exporters_clock", False),
        zone=_zone(shape.get("zone")),
        ago=timedelta(seconds=shape["ago"]) if "ago" in shape else None,
    )


def _zone_json(zone: Zone | None) -> Json | None:
    if zone is None:
        return None
    return _stated(name=zone.name, minutes=zone.fixed, region=zone.region and zone.region.key)


def _zone(shape: Json | None) -> Zone | None:
    if shape is None:
        return None
    return Zone(
        shape.get("name"), shape.get("minutes"), ZoneInfo(shape["region"]) if "region" in shape else None
    )
