"""Inputs to the rows that a story file would keep of them."""

import datetime
import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from operator import attrgetter

from hitherto.model.arguments import Argument
from hitherto.model.decisions import Decision
from hitherto.model.errors import HithertoError, Notice
from hitherto.pipeline import report_json
from hitherto.pipeline.gather import gather
from hitherto.pipeline.later_states import NAMELESS, joined_to_earlier_states
from hitherto.pipeline.novelty import novel
from hitherto.readers import Input
from hitherto.readers.addresses import canonical
from hitherto.readers.assembly import content
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.reading import read_reports
from hitherto.readers.reports import Anchors, Report
from hitherto.readers.sameness import item_key
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.stamps.values import read_value
from hitherto.store.captures import Row, digest
from hitherto.store.database import is_story_file


@dataclass(frozen=True, slots=True)
class Taken:
    """A capture as it was read, with what puts it in order among others."""

    row: Row
    original: bytes
    updates: int
    withheld: bool = False

    @classmethod
    def of(cls, report: Report, row: Row) -> "Taken":
        return cls(row, report.parsed.original, len(report.contents), report.parsed.withheld)


def in_order_of_adding(taken: Iterable[Taken]) -> list[tuple[Row, bytes]]:
    """Of two captures that nothing else puts in order, a hold or else the fuller is taken to be the later."""
    return [(each.row, each.original) for each in sorted(taken, key=attrgetter("withheld", "updates"))]


@dataclass
class Intake:
    captures: list[tuple[Row, bytes]] = field(default_factory=list)
    """Each with its original."""
    notices: list[Notice] = field(default_factory=list)
    withholdings: list[Decision] = field(default_factory=list)
    """Those of the story files among the inputs."""

    def new_to(self, held: Iterable[Row]) -> list[tuple[Row, bytes]]:
        held = list(held)
        rows = joined_to_earlier_states((row for row, _ in self.captures), held)
        return [(rows[at], self.captures[at][1]) for at in novel(rows, held)]


def naming_story_files(notices: Iterable[Notice]) -> list[Notice]:
    """To the readers, a story file that they meet in a folder is only a file that is not text."""
    why = "skipped: it is a story file. Give it by name to read it."
    return [Notice(each.place, why) if is_story_file(each.place) else each for each in notices]


def take_in(inputs: list[Input], anchors: Anchors, captured: Stamp | None = None) -> Intake:
    reports, notices = read_reports(gather(inputs), anchors)
    now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    taken = (Taken.of(each, row_of(each, anchors, captured, now)) for each in reports)
    return Intake(in_order_of_adding(taken), naming_story_files(notices))


def capture_stamp(given: str | datetime.date | None) -> Stamp | None:
    if given is None:
        return None
    written = given if isinstance(given, str) else given.isoformat()
    place, remedy = f"{Argument.CAPTURED} {written}", "Give an ISO time, such as 2031-03-11T18:00Z."
    try:
        stamp = read_value(written, place, "captured", None)
        if stamp:
            stamp.check(place)
    except HithertoError:
        stamp = None
    if stamp is None or stamp.day is None:
        raise HithertoError(place, "this is not a date and time", remedy)
    return stamp


def row_of(report: Report, anchors: Anchors, captured: Stamp | None, now: str) -> Row:
    parsed = replace(report.parsed, captured=report.parsed.captured or captured)
    shape, fingerprint = report_json.dumps(parsed), _fingerprint(parsed)
    return Row(
        lineage=_lineage(report) or NAMELESS + fingerprint,
        content=fingerprint,
        place=report.place,
        origin=report.origin,
        url=parsed.url,
        captured=parsed.captured.written if parsed.captured and parsed.captured.day else now,
        file_day=report.file_day.isoformat() if report.file_day else None,
        date=anchors.day.isoformat() if anchors.day and report.times.used_user_day else None,
        tz=anchors.zone.region.key if anchors.zone and anchors.zone.region else None,
        set_date=None,
        outlet=None,
        sha256=digest(parsed.original),
        draft_sha256=digest(shape),
        draft=shape,
    )


def redrafted(row: Row, parsed: ParsedReport) -> tuple[Row, bytes]:
    """The same capture, read another way. Its text is its original, so that what was trimmed is gone."""
    shape, original = report_json.dumps(parsed), parsed.text.encode(errors="replace")
    return replace(
        row, draft=shape, content=_fingerprint(parsed), sha256=digest(original), draft_sha256=digest(shape)
    ), original


def under_present_lineage(row: Row) -> Row:
    """Format 1 took every id and address as it was written."""
    return replace(row, lineage=published_lineage(report_json.loads(row.draft)) or row.lineage)


def published_lineage(parsed: ParsedReport) -> str | None:
    """What the versions of one report share, if it has an id or an address."""
    if item := item_key(parsed):
        return f"item:{item}"
    return parsed.url and f"url:{canonical(parsed.url)}".replace("url:http://", "url:https://", 1)


def _lineage(report: Report) -> str | None:
    parsed = report.parsed
    if published := published_lineage(parsed):
        return published
    path = (report.origin or "").encode(errors="replace")  # An origin is UTF-8 in any locale.
    if parsed.place is None and os.path.isfile(path):  # noqa: PTH113 - never raises
        return f"file:{os.path.realpath(path).decode(errors='replace')}"
    return None


def _fingerprint(parsed: ParsedReport) -> str:
    """White space is left out, and so are counters and ages such as "22m ago", which differ every time."""
    parts = [
        parsed.outlet or "",
        parsed.published.written if parsed.published and parsed.published.ago is None else "",
        "x" * parsed.cancelled + "w" * parsed.withheld,
    ]
    for entry in parsed.entries:
        stamp, words = content(parsed, entry)
        parts += ["" if entry.stamp and entry.stamp.ago is not None else stamp, words]
    return digest("\0".join(" ".join(part.split()) for part in parts))
