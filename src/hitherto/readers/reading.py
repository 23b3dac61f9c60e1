"""All the reports of one story, as documents on one time axis."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from hitherto.model.arguments import Argument
from hitherto.model.documents import Document
from hitherto.model.errors import HithertoError, Notice
from hitherto.model.ids import content_id
from hitherto.readers.assembly import assemble
from hitherto.readers.inputs import Input
from hitherto.readers.reports import Anchors, Report, each_report
from hitherto.readers.timing.alignment import align, misalignments, moments_of
from hitherto.readers.timing.context import DateMismatchError


@dataclass(frozen=True, slots=True)
class Reading:
    documents: tuple[Document, ...]
    """By their oldest update: dated ones, then undated blogs, then reports with no time."""
    notices: tuple[Notice, ...]
    sources: Mapping[str, Report] = field(default_factory=dict, compare=False, repr=False)
    """By the id of each later version, the capture that brought it."""


def read_reports(inputs: Input | Iterable[Input], anchors: Anchors) -> tuple[list[Report], list[Notice]]:
    found = list(each_report(inputs, anchors))
    reports = [each for each in found if isinstance(each, Report)]
    skipped = [each for each in found if isinstance(each, HithertoError)]
    notices = [Notice(error.place, f"skipped: {error.cause}. {error.remedy}") for error in skipped]
    if anchors.day and not any(report.times.used_user_day for report in reports):
        # A date that fits no blog is the user's slip, not a fault of one file in a folder.
        if mismatch := next((error for error in skipped if isinstance(error, DateMismatchError)), None):
            raise mismatch
        notices.append(
            Notice(f"{Argument.DATE} {anchors.day}", "not used: it dates only live blogs that state no date")
        )
    if not reports:
        raise _nothing_left(skipped)
    return reports, notices


def reading_of(reports: list[Report], earlier: Iterable[Notice] = ()) -> Reading:
    notices = list(earlier)
    kept = _without_copies(reports, notices)
    documents = align(
        [
            each.document if key == each.document.id else assemble(key, each.origin, each.parsed, each.times)
            for key, each in kept.items()
        ]
    )
    for report in kept.values():
        notices += [Notice(report.place, doubt) for doubt in (*report.parsed.doubts, *report.times.doubts)]
    notices += [Notice(kept[document.id].place, doubt) for document, doubt in misalignments(documents)]
    return Reading(tuple(sorted(documents, key=_story_order)), tuple(sorted(set(notices), key=str)))


def _nothing_left(skipped: list[HithertoError]) -> HithertoError:
    first, others = skipped[0], len(skipped) - 1
    if not others:
        return first
    more = "the other report" if others == 1 else f"any of the other {others} reports"
    return HithertoError(first.place, f"{first.cause}; nor could {more} be read", first.remedy)


def _preference(report: Report) -> tuple[object, ...]:
    """Of two copies the fuller is kept, then the one that is dated, then the earlier."""
    first = report.times.entries[0][1]
    when = (not first.dated, first.start) if first else (True, 0)
    return -len(report.contents), when, report.contents, report.place, report.parsed.text, repr(report.times)


def _without_copies(reports: list[Report], notices: list[Notice]) -> dict[str, Report]:
    """Reports by document id. A copy of one, or an earlier state of a live blog, adds nothing."""
    groups = defaultdict(list)
    for report in reports:
        groups[report.document.id].append(report)
    kept = {}
    for key, group in groups.items():
        distinct: list[Report] = []
        for report in sorted(group, key=_preference) if len(group) > 1 else group:
            if fuller := next(
                (other for other in distinct if set(report.contents) <= set(other.contents)), None
            ):
                notices.append(read_once(report.place, fuller.place))
            else:
                kept[content_id("doc", key, len(distinct)) if distinct else key] = report
                distinct.append(report)
    return kept


def read_once(place: str, fuller: str) -> Notice:
    """For a report that adds nothing to the one at `fuller`."""
    why = "it is given more than once" if fuller == place else f"all of it is also in {fuller}"
    return Notice(place, f"read once: {why}")


def _story_order(document: Document) -> tuple[int, int, str]:
    moments = moments_of(document)
    return (int(not moments[0].dated), moments[0].start, document.id) if moments else (2, 0, document.id)
