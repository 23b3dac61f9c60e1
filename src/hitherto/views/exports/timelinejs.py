"""The timeline in the JSON format of TimelineJS 3, whose text is HTML and whose times have no zone."""

import json
from dataclasses import replace
from datetime import datetime, timedelta
from html import escape
from typing import Any

from hitherto.model.arguments import Argument
from hitherto.model.documents import UpdateKind
from hitherto.model.errors import HithertoError
from hitherto.model.moment import Moment
from hitherto.model.record import Record
from hitherto.views.wording import phrases
from hitherto.views.wording.entries import Entry, dated_entries, report_name
from hitherto.views.wording.lines import heading
from hitherto.views.wording.phrases import web_link

_NO_MARKUP = str.maketrans({"<": "‹", ">": "›", "&": "＆"})
"""TimelineJS unescapes a group's name and then sets it as HTML, so escaping it is not enough."""


def timelinejs(record: Record) -> str:
    times = [update.time for update in record.updates.values() if update.time and update.time.dated]
    if not times:
        raise HithertoError(
            "format timelinejs",
            "no update has a calendar date",
            f"Give the oldest update's day with {Argument.DATE}.",
        )
    zoned = next((time for time in reversed(times) if time.clock and time.offset is not None), None)
    events = [
        _event(record, entry, _in_zone_of(time, zoned))
        for entry in dated_entries(record)
        if (time := entry.update.time) and time.dated
    ]
    title = heading(record)
    notes = [title.summary]
    if undated := len(record.updates) - len(times):
        notes.append(f"not shown: {phrases.counted(undated, 'update')} with no date")
    text = {"headline": escape(title.title), "text": escape(" · ".join(notes))}
    return json.dumps({"title": {"text": text, "autolink": False}, "events": events}, indent=1) + "\n"


def _in_zone_of(time: Moment, other: Moment | None) -> Moment:
    if other is None or other.offset is None or time.offset is None or not (time.day and time.clock):
        return time
    moved = datetime.combine(time.day, time.clock) + timedelta(minutes=other.offset - time.offset)
    return replace(time, day=moved.date(), clock=moved.time(), offset=other.offset, zone=other.zone)


def _event(record: Record, entry: Entry, time: Moment) -> dict[str, Any]:
    document = record.documents[entry.update.document]
    name, link = escape(report_name(document)), web_link(document.url)
    paragraphs = [escape(f"{line.text} {measure} ({line.origin})") for measure, line in entry.tolls]
    paragraphs.append(f'<a href="{escape(link)}" rel="noreferrer">{name}</a>' if link else name)
    label = phrases.fold(time.label)
    if entry.update.kind is UpdateKind.ORIGINAL:
        label = f"First post, before {label}"
    elif time.inferred:
        label += " (day inferred)"
    return {
        "unique_id": entry.update.id,
        "start_date": _numbers(time),
        "display_date": escape(label),
        "group": report_name(document).translate(_NO_MARKUP),
        "autolink": False,
        "text": {"headline": escape(entry.opening), "text": "".join(f"<p>{p}</p>" for p in paragraphs)},
    }


def _numbers(time: Moment) -> dict[str, int]:
    day = {"year": time.day.year, "month": time.day.month, "day": time.day.day} if time.day else {}
    return day | ({"hour": time.clock.hour, "minute": time.clock.minute} if time.clock else {})
