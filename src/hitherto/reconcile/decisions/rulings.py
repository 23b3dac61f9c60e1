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
    is_key: bool | None = None
    """Whether an editor tracks its quantity in the brief, or has dropped it."""
    name: str = ""
    stands_over: frozenset[float] | None = None
    """If an editor has made it the current value, the others that the story had then."""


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
    elsewhere: set[int] = field(default_factory=set)
    """The positions of the sentences that are another event's."""
    placed: dict[int, float] = field(default_factory=dict)
    """By position, the sentences that are pinned in the brief (the lowest first), or kept out of it (-1)."""
    merged_series: dict[str, str] = field(default_factory=dict)
