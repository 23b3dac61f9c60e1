"""Read all the sources of one story."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from hitherto.model.documents import Document, UpdateKind
from hitherto.model.errors import HithertoError, Notice
from hitherto.model.ids import content_id
from hitherto.readers.assembly import assemble, content, identity
from hitherto.readers.draft import Draft
from hitherto.readers.language import require_english
from hitherto.readers.sources import Item, Source, list_items
from hitherto.readers.timing import Times, settle
from hitherto.readers.timing.alignment import align, misalignments, moments_of
from hitherto.readers.timing.context import Context, DateMismatchError, file_day, user_day
from hitherto.readers.zones import Zone, user_zone


@dataclass(frozen=True, slots=True)
class Reading:
    documents: tuple[Document, ...]
    """By their oldest update: dated ones, then undated blogs, then reports with no time."""
    notices: tuple[Notice, ...]


@dataclass(frozen=True)
class _Report:
    item: Item
    draft: Draft
    times: Times

    @cached_property
    def contents(self) -> list[tuple[str, str]]:
        return [content(self.draft, e) for e, _ in self.times.entries if e.kind is not UpdateKind.FRAME]

    @property
    def preference(self) -> tuple[object, ...]:
        """Of two copies the fuller is kept, then the one that is dated, then the earlier."""
        first = self.times.entries[0][1]
        when = (not first.dated, first.start) if first else (True, 0)
        return -len(self.contents), when, self.contents, self.item.place, self.draft.text, repr(self.times)


def read_sources(
    sources: Source | Iterable[Source], date: str | datetime.date | None = None, tz: str | None = None
) -> Reading:
    """Read files, folders, standard input ("-") and mappings. Their order changes nothing."""
    day, zone = user_day(date), user_zone(tz)
    reports: list[_Report] = []
    skipped: list[HithertoError] = []
    for item in list_items(sources):
        try:
            reports += _read_item(item, day, zone)
        except HithertoError as error:
            if not item.in_folder:
                raise
            skipped.append(error)
    notices = [Notice(error.place, f"skipped: {error.cause}. {error.remedy}") for error in skipped]
    if day and not any(report.times.used_user_day for report in reports):
        # A date that fits no blog is the user's slip, not a fault of one file in a folder.
        if mismatch := next((error for error in skipped if isinstance(error, DateMismatchError)), None):
            raise mismatch
        notices.append(Notice(f"--date {day}", "not used: it dates only live blogs that state no date"))
    if not reports:
        raise _nothing_left(skipped)

    kept = _without_copies(reports, notices)
    documents = align([assemble(key, _origin(r.item), r.draft, r.times) for key, r in kept.items()])
    notices += [Notice(report.item.place, doubt) for report in kept.values() for doubt in report.times.doubts]
    notices += [Notice(kept[document.id].item.place, doubt) for document, doubt in misalignments(documents)]
    return Reading(tuple(sorted(documents, key=_story_order)), tuple(sorted(set(notices), key=str)))


def _read_item(item: Item, day: datetime.date | None, zone: Zone | None) -> list[_Report]:
    drafts = [found for found in item.read() if isinstance(found, Draft)]
    context = Context(item.place, day, zone, file_day(item.path.name, item.place) if item.path else None)
    for draft in drafts:
        if not draft.text.strip():
            raise HithertoError(item.place, "it is empty", "Give a report that has some text.")
        require_english(draft.text, item.place)
    return [_Report(item, draft, settle(draft, context)) for draft in drafts]


def _origin(item: Item) -> str | None:
    return item.place if item.path else None


def _nothing_left(skipped: list[HithertoError]) -> HithertoError:
    first, others = skipped[0], len(skipped) - 1
    if not others:
        return first
    more = "the other file" if others == 1 else f"any of the other {others} files"
    return HithertoError(first.place, f"{first.cause}; nor could {more} be read", first.remedy)


def _without_copies(reports: list[_Report], notices: list[Notice]) -> dict[str, _Report]:
    """Reports by document id. A copy of one, or an earlier state of a live blog, adds nothing."""
    groups = defaultdict(list)
    for report in reports:
        groups[identity(report.draft, report.times)].append(report)
    kept = {}
    for key, group in groups.items():
        distinct: list[_Report] = []
        for report in sorted(group, key=lambda report: report.preference) if len(group) > 1 else group:
            if fuller := next(
                (other for other in distinct if set(report.contents) <= set(other.contents)), None
            ):
                same = fuller.item.place == report.item.place
                why = "it is given more than once" if same else f"all of it is also in {fuller.item.place}"
                notices.append(Notice(report.item.place, f"read once: {why}"))
            else:
                kept[content_id("doc", key, len(distinct)) if distinct else key] = report
                distinct.append(report)
    return kept


def _story_order(document: Document) -> tuple[int, int, str]:
    moments = moments_of(document)
    return (int(not moments[0].dated), moments[0].start, document.id) if moments else (2, 0, document.id)
