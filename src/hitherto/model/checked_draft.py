"""All that checking a draft has found, and the report that is made of it."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

from hitherto.model.documents import Span
from hitherto.model.verdicts import Detail, Fidelity, Quotation, Result, Verdict

UNSPOKEN = "nobody is quoted as saying"
LEFT_OUT = "the draft leaves out a denial"
_GRAVEST_FIRST = (Verdict.CONTRADICTED, Verdict.MISATTRIBUTED, Verdict.STALE, Verdict.OVERSTATED)


class Part(StrEnum):
    """Of a report, gravest first."""

    CONFLICTS = "conflicts"
    NEW = "new"
    BORNE_OUT = "borne_out"


def part_of(verdict: Verdict) -> Part:
    if verdict.is_fault:
        return Part.CONFLICTS
    return Part.BORNE_OUT if verdict is Verdict.SUPPORTED else Part.NEW


@dataclass(frozen=True, slots=True)
class CheckedDraft:
    """With every name in it, and messages that do not yet cite their evidence."""

    draft: str
    results: tuple[Result, ...]
    quotations: tuple[Quotation, ...]
    details: tuple[Detail, ...]
    is_literal: bool
    """Whether only the reports' own words could pass."""


@dataclass(frozen=True, slots=True)
class Citation:
    """The sentence of a report that a finding rests on."""

    id: str
    sentence: str
    source: str
    when: str
    outlet: str | None
    origin: str | None
    url: str | None
    caveats: str
    """What has become of it, such as "[superseded]"."""
    rests_on: str = ""
    """Its independent origins, in words: "AP copy in 3 outlets"."""


@dataclass(frozen=True, slots=True)
class Passage:
    """Some words of a draft. `start`, `end`, `line` and `column` are of the draft as it was given."""

    start: int
    end: int
    line: int
    column: int
    text: str
    shown_at: Span
    """Where the words are in the report's own `text`."""
    reports: tuple[Citation, ...]

    def to_dict(self) -> dict[str, Any]:
        fields = {name: value for name, value in asdict(self).items() if name != "shown_at"}
        return {
            name: list(value) if isinstance(value, tuple) else str(value) if isinstance(value, str) else value
            for name, value in fields.items()
            if name != "judged_by" or value
        }


@dataclass(frozen=True, slots=True)
class CheckedClaim(Passage):
    verdict: Verdict
    part: Part
    reason: str
    message: str
    """The reason, then the deciding evidence."""
    evidence: tuple[str, ...]
    judged_by: str | None

    @property
    def is_one_sided(self) -> bool:
        """Whether it accuses somebody whose denial the draft leaves out."""
        return LEFT_OUT in self.reason

    @property
    def rank(self) -> tuple[int, int, int]:
        """Its place in a report. A quotation that no report has heads its part; a denial left out is next."""
        within = _GRAVEST_FIRST.index(self.verdict) if self.verdict.is_fault else 2 - self.is_one_sided
        is_unspoken = self.part is Part.NEW and self.reason.startswith(UNSPOKEN)
        return list(Part).index(self.part), 0 if is_unspoken else within, self.start


@dataclass(frozen=True, slots=True)
class Difference:
    """A run of a quotation's words. Where the draft is true to the report, the two are the same."""

    draft: str
    reported: str


@dataclass(frozen=True, slots=True)
class CheckedQuotation(Passage):
    fidelity: Fidelity
    reported: str
    difference: tuple[Difference, ...]
    """Empty unless it is altered or cut."""


@dataclass(frozen=True, slots=True)
class CheckedDetail(Passage):
    kind: str
    reported: str


@dataclass(frozen=True, slots=True)
class DraftReport:
    text: str
    """The draft for reading, masked: as it was typed, or the paragraphs of one in HTML."""
    story: str
    """The heading of the story, with its moment and how many reports it has."""
    claims: tuple[CheckedClaim, ...]
    """In the order of the draft."""
    quotations: tuple[CheckedQuotation, ...]
    details: tuple[CheckedDetail, ...]

    def part(self, part: Part) -> list[CheckedClaim]:
        return sorted((each for each in self.claims if each.part is part), key=lambda each: each.rank)

    def parts(self) -> Iterator[tuple[Part, list[CheckedClaim]]]:
        return ((each, self.part(each)) for each in Part)

    @property
    def has_anything_new(self) -> bool:
        return bool(self.part(Part.NEW)) or any(e.fidelity is Fidelity.NOT_FOUND for e in self.quotations)

    def to_dict(self) -> dict[str, Any]:
        listed = {"results": self.claims, **{part.value: claims for part, claims in self.parts()}}
        return {
            name: [each.to_dict() for each in passages]
            for name, passages in (listed | {"quotations": self.quotations, "details": self.details}).items()
        }
