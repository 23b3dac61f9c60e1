"""A draft or published piece that a story file keeps watch on, and what has overtaken its sentences."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any


class Cause(StrEnum):
    """What has overtaken a sentence, the gravest first."""

    CLEARED = "cleared"
    WITHDRAWN = "withdrawn"
    GONE = "gone"
    FIGURE = "figure"
    REPLACED = "replaced"
    EDITED = "edited"
    CONFLICT = "conflict"
    DISPUTED = "disputed"


@dataclass(frozen=True, slots=True)
class Overtaken:
    """A sentence of a kept piece that no longer holds. `start` and `end` are code points into the piece.

    They index its unmasked text. `hitherto pieces --help` explains each `cause`. The report's `words`,
    `credit`, `link` and `statement` id are given if there are any.
    """

    piece: str
    sentence: str
    start: int
    end: int
    cause: Cause
    message: str
    words: str = ""
    """The report's sentence that overtakes it. There is none if what it rested on has only been taken out."""
    credit: str = ""
    link: str | None = None
    statement: str | None = None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"cause": self.cause.value}


@dataclass(frozen=True, slots=True)
class Piece:
    """How a kept piece stands.

    It has its `name`, when it was `kept` (in UTC), its `text`, the numbers of its `sentences` and of those
    `sourced`, the sentences that were `conflicts` when it was kept, and what is `overtaken`. `to_dict()` is
    what `--format json` prints.
    """

    name: str
    kept: str
    """When, in UTC."""
    text: str = field(repr=False)
    sentences: int
    sourced: int
    """How many of its sentences were found to rest on a report."""
    conflicts: tuple[str, ...]
    """The sentences that were in conflict with the reports already when it was kept."""
    overtaken: tuple[Overtaken, ...]

    def to_dict(self) -> dict[str, Any]:
        overtaken = [each.to_dict() for each in self.overtaken]
        return asdict(self) | {"conflicts": list(self.conflicts), "overtaken": overtaken}
