"""What an editor's decisions say about one update, in the terms that the fold needs."""

from dataclasses import dataclass, field

from hitherto.model.documents import Span
from hitherto.model.terms import Review, Scope


@dataclass(slots=True)
class CountRuling:
    review: Review | None = None
    scope: Scope | None = None
    series: str | None = None
    is_headline: bool = False


@dataclass(frozen=True, slots=True)
class ChangeRuling:
    decision: int
    kind: str
    span: Span
    review: Review


@dataclass(slots=True)
class Rulings:
    clauses: dict[int, Review] = field(default_factory=dict)
    counts: dict[Span, CountRuling] = field(default_factory=dict)
    changes: list[ChangeRuling] = field(default_factory=list)
    merged_series: dict[str, str] = field(default_factory=dict)
