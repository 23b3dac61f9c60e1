"""How each report was read, whether it is stored or given afresh."""

from collections.abc import Iterable, Iterator

from hitherto.model.errors import HithertoError
from hitherto.model.inspection import Inspection
from hitherto.pipeline.gather import gather
from hitherto.pipeline.stored import contents_of, lineages_in, split
from hitherto.readers import Input
from hitherto.readers.inspection import inspect_inputs, inspection_of
from hitherto.readers.reports import Anchors
from hitherto.store import faults


def inspections(inputs: Iterable[Input], anchors: Anchors) -> Iterator[Inspection | HithertoError]:
    stories, others = split(inputs)
    for database in stories:
        lineages = lineages_in(contents_of(database), anchors)
        if not lineages:
            yield faults.empty(database.place)
        for lineage in lineages:
            yield from map(inspection_of, lineage.reports)
    if others:
        yield from inspect_inputs(gather(others), anchors)
