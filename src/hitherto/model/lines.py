"""The statements that are in the running for the brief."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from hitherto.model.said import Said


@dataclass(frozen=True, slots=True)
class Contender:
    """A sentence that could be a line of the brief, or that shows what its report made of the story."""

    said: Said
    """What it reports, as that was when it came. The ledger has what later rulings have made of it."""
    terms: tuple[str, ...]
    depth: int
    """How many sentences of its report's body come before it; -1 for a headline."""
    first_printed: int
    is_fit: bool
    """It can be read away from its report."""
    is_present: bool = False
    looks_ahead: bool = False
    digest: bytes = b""
    """What the judge made of the sentence by itself, which later updates cannot alter."""


Scored = tuple[float, Contender]
"""Below 0, an editor would likely cut it."""


class Appraisal(NamedTuple):
    """What each sentence that is in the running is worth, after one update."""

    lines: Sequence[Scored] = ()
    leads: Sequence[Scored] = ()
    turns: Sequence[Scored] = ()
    """As the latest turn. All three have only the best of those that still hold, the best first."""
    of_update: Sequence[Scored] = ()
    """The best few of this update."""
    key_statements: tuple[str, ...] = ()
    """The few that stand for this update, in the order of its text."""
    running: Sequence[Contender] = ()
    """Those that stay in the running, in the order of the fold."""
    stand_ins: tuple[str, ...] = ()
    """The best leads, with those that have lapsed and accuse somebody: an editor may overrule a clearing."""


class Varying(Protocol):
    """Picks the best lines, so that between them they say nothing twice, nor repeat one `beside` them."""

    def __call__(self, scored: Iterable[Scored], most: int, beside: Iterable[Said] = ()) -> list[Said]: ...
