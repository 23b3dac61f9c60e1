"""A story as an archive's tables have it: with withheld names masked, and rejected words cut."""

from dataclasses import dataclass
from typing import Self

from hitherto.model.moment import Moment
from hitherto.model.record import Record
from hitherto.pipeline.stored import Built
from hitherto.query.as_of.snapshot import snapshot
from hitherto.query.publishing.gate import Gate
from hitherto.query.publishing.rejections import without_rejected
from hitherto.readers.versions import FROM_CAPTURE


@dataclass(frozen=True)
class Publication:
    built: Built
    gate: Gate
    record: Record

    @classmethod
    def of(cls, built: Built) -> Self:
        gate = Gate(built.ledger, built.documents)
        return cls(built, gate, without_rejected(gate.published(snapshot(built.ledger, built.documents))))


def is_stated(time: Moment) -> bool:
    """False for an edit with no stamp, which is placed at its capture. That may be the time of the run."""
    return time.basis != FROM_CAPTURE
