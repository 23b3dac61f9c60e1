"""Settle a parsed report's stamps into moments, whatever its format."""

from dataclasses import dataclass, replace
from datetime import datetime

from hitherto.model.arguments import Argument
from hitherto.model.documents import UpdateKind
from hitherto.model.moment import Moment
from hitherto.readers.parsed_report import Entry, ParsedReport
from hitherto.readers.timing.anchoring import FROM_USER
from hitherto.readers.timing.blog import Page, settle_blog
from hitherto.readers.timing.central import without_doubtful_cst
from hitherto.readers.timing.context import Context
from hitherto.readers.timing.page import file_moment, page_moment

Timed = tuple[Entry, Moment | None]


@dataclass(frozen=True, slots=True)
class Times:
    entries: list[Timed]
    """Oldest first, and the frame last."""
    published: Moment | None
    modified: Moment | None
    captured: Moment | None
    doubts: tuple[str, ...] = ()
    used_user_day: bool = False


def settle(parsed: ParsedReport, context: Context) -> Times:
    if context.user_zone is None:
        parsed = without_doubtful_cst(parsed)
    page_stamps = (parsed.published, parsed.dateline, parsed.modified, parsed.captured)
    for stamp in (*page_stamps, *(entry.stamp for entry in parsed.entries)):
        if stamp:
            stamp.check(context.place)
    published = page_moment(parsed.published or parsed.dateline, context)
    modified = page_moment(parsed.modified, context, published)
    times = Times([], published or file_moment(context), modified, page_moment(parsed.captured, context))
    if parsed.live:
        return _settle_live(parsed, times, context)
    edited = modified and not (published and modified.precedes(published))
    return replace(
        times, entries=[(entry, modified if edited else times.published) for entry in parsed.entries]
    )


def _settle_live(parsed: ParsedReport, times: Times, context: Context) -> Times:
    stamped = [(entry, entry.stamp) for entry in parsed.entries if entry.stamp]
    clocked = [(entry, stamp) for entry, stamp in stamped if stamp.clock is not None]
    updates: list[Timed] = []
    doubts: list[str] = []
    used_user_day = False
    if clocked:
        stated = [
            moment if moment and not moment.inferred else None for moment in (times.published, times.modified)
        ]
        page = Page(stated[0], stated[1], parsed.zone, parsed.entries[-1].kind is UpdateKind.ORIGINAL)
        blog = settle_blog([stamp for _, stamp in clocked], page, context)
        updates = [(clocked[index][0], moment) for index, moment in blog.moments]
        doubts = blog.doubts
        used_user_day = blog.anchor is not None and blog.anchor.basis == FROM_USER
        if used_user_day and context.file_day not in {None, *(moment.day for _, moment in blog.moments)}:
            doubts.append(f"dated by {Argument.DATE}, although its name says {context.file_day}")

    aged = sorted(
        (pair for pair in reversed(stamped) if pair[1].clock is None), key=lambda pair: -_age(pair[0])
    )
    updates += [(entry, _before(times.captured, entry)) for entry, _ in aged]
    if aged and times.captured and all(moment and moment.dated for _, moment in updates):
        updates.sort(key=lambda pair: pair[1].start if pair[1] else 0)
    if untimed := sum(moment is None for _, moment in updates):
        doubts.append(f"{untimed} of its updates give only their age, and nothing says when it was saved")

    first = updates[0][1]
    before_first = first and replace(first, inferred=True, basis="just before the blog's first stamp")
    originals: list[Timed] = [(e, before_first) for e in parsed.entries if e.kind is UpdateKind.ORIGINAL]
    frames: list[Timed] = [(entry, None) for entry in parsed.entries if entry.kind is UpdateKind.FRAME]
    entries = [*originals, *updates, *frames]
    return replace(times, entries=entries, doubts=tuple(doubts), used_user_day=used_user_day)


def _age(entry: Entry) -> float:
    return entry.stamp.ago.total_seconds() if entry.stamp and entry.stamp.ago else 0


def _before(captured: Moment | None, entry: Entry) -> Moment | None:
    """An age such as "22m ago" means something only against the time at which the page was saved."""
    if not (captured and captured.day and captured.clock and entry.stamp and entry.stamp.ago is not None):
        return None
    then = datetime.combine(captured.day, captured.clock) - entry.stamp.ago
    basis = "counted back from the time of capture"
    return replace(captured, day=then.date(), clock=then.time(), inferred=True, basis=basis)
