"""How each report was read, whether it is stored or given afresh."""

from collections.abc import Iterable, Iterator

from hitherto.model.errors import HithertoError
from hitherto.model.inspection import Inspection
from hitherto.pipeline.gather import gather
from hitherto.pipeline.stored import contents_of, lineages_in, split
from hitherto.readers import Source
from hitherto.readers.inspection import inspect_sources, inspection_of
from hitherto.readers.reports import Anchors


def inspections(sources: Iterable[Source], anchors: Anchors) -> Iterator[Inspection | HithertoError]:
    stories, others = split(sources)
    for database in stories:
        for lineage in lineages_in(contents_of(database), anchors):
            yield from map(inspection_of, lineage.reports)
    if others:
        yield from inspect_sources(gather(others), anchors)
