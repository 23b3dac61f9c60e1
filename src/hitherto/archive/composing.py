"""A worker's part of the writing: a story's captures to a story file and its rows of the tables."""

import json
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hitherto.archive.entries import in_order
from hitherto.archive.faults import fault
from hitherto.archive.parts import parts_of
from hitherto.archive.publication import Publication
from hitherto.archive.summary import summary
from hitherto.model.decisions import Decision
from hitherto.model.errors import HithertoError
from hitherto.model.meaning import ModelUnavailableError
from hitherto.model.progress import Progress
from hitherto.pipeline import plans
from hitherto.pipeline.extraction import Extraction
from hitherto.pipeline.intake import Intake
from hitherto.pipeline.lineages import Lineage, lineages_of, reading_from
from hitherto.pipeline.revising import revise
from hitherto.pipeline.stored import Built
from hitherto.readers.reports import Anchors
from hitherto.store.database import Database


@dataclass(frozen=True)
class Order:
    place: str
    file: str
    value: str | None
    captures: list[bytes]
    """Those that its file has not been given."""
    quick: bool
    withholdings: list[Decision]
    """Those of the other files that its reports have been in."""
    findings: dict[str, bytes] = field(default_factory=dict)
    """Of the texts that other workers have parsed."""


@dataclass(frozen=True)
class Tabulated:
    cells: str
    """Its row of the table of stories, as JSON."""
    parts: dict[str, bytes]


@dataclass(frozen=True)
class Composed:
    data: bytes
    rows: Tabulated


class _Prepared(Extraction):
    def __init__(self, ready: dict[str, bytes]) -> None:
        super().__init__(workers=1)
        self._ready = ready

    def findings(self, text: str, progress: Progress | None) -> bytes:
        return self._ready.get(text) or super().findings(text, progress)


def compose(order: Order, database: Database, progress: Progress | None) -> Tabulated:
    intake = Intake(in_order(order.captures), withholdings=order.withholdings)
    with _Prepared(order.findings) as extraction:
        revised = revise(database, partial(plans.adding, intake), extraction, progress, quick=order.quick)
    return tabulate(order.file, order.value, revised.after, revised.warm.lineages)


def tabulate(file: str, value: str | None, built: Built, lineages: list[Lineage]) -> Tabulated:
    story = Publication.of(built)
    return Tabulated(json.dumps(summary(file, value, story)), parts_of(file, story, lineages))


def compose_copies(orders: list[tuple[Order, bytes]]) -> list[Composed | HithertoError]:
    """Each order comes with the bytes of its story file so far."""
    return [_compose_copy(*each) for each in orders]


def _compose_copy(order: Order, before: bytes) -> Composed | HithertoError:
    try:
        with TemporaryDirectory(prefix="hitherto-") as folder:
            copy = Path(folder, "story")
            copy.write_bytes(before)
            database = Database(copy)
            database.place = order.place
            rows = compose(order, database, None)
            return Composed(copy.read_bytes(), rows)
    except ModelUnavailableError:
        raise
    except OSError as error:
        cause = f"it cannot write a temporary file ({error.strerror})"
        return HithertoError("a worker", cause, "Give it room, or name another folder in TMPDIR.")
    except Exception as error:
        return fault(order.place, error)


def findings_in(captures: list[bytes]) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    try:
        rows = {row.key: row for row, _ in in_order(captures)}
        documents = reading_from(lineages_of(rows.values(), Anchors())).documents
        texts = dict.fromkeys(each.words(update) for each in documents for update in each.updates)
        with Extraction(workers=1) as extraction:
            extraction.expect(texts, None)
            for text in filter(str.strip, texts):
                found[text] = extraction.findings(text, None)
    except ModelUnavailableError:
        raise
    except Exception:  # The fault will come again, and be listed, when the story is composed.
        pass
    return found
