"""Say how each report was read."""

from collections.abc import Iterable, Iterator

from hitherto.model.errors import HithertoError
from hitherto.model.inspection import Inspection
from hitherto.readers.assembly import assemble, identity
from hitherto.readers.reports import Anchors, Report, each_report
from hitherto.readers.sources import Source


def inspect_sources(sources: Iterable[Source], anchors: Anchors) -> Iterator[Inspection | HithertoError]:
    for found in each_report(sources, anchors):
        yield inspection_of(found) if isinstance(found, Report) else found


def inspection_of(report: Report) -> Inspection:
    draft, times = report.draft, report.times
    cancelled = ("its publisher has cancelled this item, so it is left out of a story",) * draft.cancelled
    return Inspection(
        report.place,
        draft.format,
        draft.encoding,
        assemble(identity(draft, times), report.origin, draft, times),
        tuple(entry.stamp.written if entry.stamp else "" for entry, _ in times.entries),
        draft.left_out,
        (*cancelled, *draft.doubts, *times.doubts),
    )
