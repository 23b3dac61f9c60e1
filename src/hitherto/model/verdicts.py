"""What checking a draft against a story gives."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal


class Verdict(StrEnum):
    SUPPORTED = "supported"
    OVERSTATED = "overstated"
    STALE = "stale"
    CONTRADICTED = "contradicted"
    MISATTRIBUTED = "misattributed"
    UNSUPPORTED = "unsupported"

    @property
    def is_fault(self) -> bool:
        """Whether the reports speak against the draft. Their silence does not."""
        return self not in (Verdict.SUPPORTED, Verdict.UNSUPPORTED)


@dataclass(frozen=True, slots=True)
class Result:
    """The verdict on one claim. `start` and `end` are code points into the draft.

    `verdict` is one of the six that `hitherto check --help` explains, `message` gives the reason, and
    `evidence` the ids of statements and figures, the deciding one first. `judged_by` is the second reader's
    model, if the verdict is its own.
    """

    start: int
    end: int
    verdict: Verdict
    message: str
    evidence: tuple[str, ...] = ()
    """Ids of statements and figures, the one that decides first."""
    judged_by: str | None = None
    """The second reader's model, if the verdict is its own."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "start": self.start,
            "end": self.end,
            "verdict": self.verdict.value,
            "message": self.message,
            "evidence": list(self.evidence),
        } | ({"judged_by": self.judged_by} if self.judged_by else {})


class Fidelity(StrEnum):
    VERBATIM = "verbatim"
    ALTERED = "altered"
    CUT = "cut"
    """So as to lose a condition or a denial."""
    NOT_FOUND = "not found"


@dataclass(frozen=True, slots=True)
class Quotation:
    """One quotation of a draft, against the reports. `start` and `end` are code points into the draft."""

    start: int
    end: int
    fidelity: Fidelity
    reported: str = ""
    """The report's words for it, with any condition that the draft has lost."""
    evidence: str | None = None
    """The statement that has them."""


@dataclass(frozen=True, slots=True)
class Detail:
    """A person's name, age or title in a draft that differs from the reports'."""

    start: int
    end: int
    kind: Literal["name", "age", "title"]
    reported: str
    evidence: str
