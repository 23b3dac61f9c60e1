"""Inputs to the rows that a story file would keep of them."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter

from hitherto.model.arguments import Argument
from hitherto.model.decisions import Decision
from hitherto.model.errors import HithertoError, Notice
from hitherto.pipeline import report_json
from hitherto.pipeline.gather import gather
from hitherto.pipeline.lineages import Lineage
from hitherto.pipeline.placing import placed
from hitherto.readers import Input
from hitherto.readers.families import fingerprint, published_lineage, state_of
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.reading import read_reports
from hitherto.readers.reports import Anchors, Report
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


@dataclass(frozen=True)
class Admission:
    """What a story takes of some captures."""

    added: list[tuple[Row, bytes]]
    moved: dict[Row, Row]
    """Its own rows that have gone to another lineage."""
    notices: list[Notice]


@dataclass
class Intake:
    captures: list[tuple[Row, bytes]] = field(default_factory=list)
    """Each with its original."""
    notices: list[Notice] = field(default_factory=list)
    withholdings: list[Decision] = field(default_factory=list)
    """Those of the story files among the inputs."""
    settled: set[str] = field(default_factory=set)
    """The lineages of those story files."""

    def new_to(self, held: Sequence[Row], known: Iterable[Lineage] = ()) -> Admission:
        found = placed([row for row, _ in self.captures], held, self.settled, known)
        places = found.novel
        return Admission(
            [(found.given[at], self.captures[at][1]) for at in places],
            {was: now for was, now in zip(held, found.held, strict=True) if was is not now},
            [each for at, each in found.notices.items() if at in places or at not in found.given],
        )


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
    shape, state = report_json.dumps(parsed), state_of(report)
    return Row(
        lineage=state.name,
        content=state.content,
        place=report.place,
        origin=report.origin,
        url=parsed.url,
        captured=parsed.captured.written if parsed.captured and parsed.captured.day else now,
        file_day=report.file_day.isoformat() if report.file_day else None,
        date=anchors.day.isoformat() if anchors.day and report.times.used_user_day else None,
        tz=anchors.zone.key if anchors.zone else None,
        set_date=None,
        outlet=None,
        sha256=digest(parsed.original),
        draft_sha256=digest(shape),
        draft=shape,
    )


def redrafted(row: Row, parsed: ParsedReport) -> Row:
    """The same capture, with the same original, read another way."""
    shape = report_json.dumps(parsed)
    return replace(row, draft=shape, content=fingerprint(parsed), draft_sha256=digest(shape))


def under_present_lineage(row: Row) -> Row:
    """Format 1 took every id and address as it was written."""
    return replace(row, lineage=published_lineage(report_json.loads(row.draft)) or row.lineage)
