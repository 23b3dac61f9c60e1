"""What the comparison of the outlets asks of its judge: whether some sentences tell a fact."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from hitherto.model.record import Statement


class Tells(Enum):
    YES = auto()
    PERHAPS = auto()
    NO = auto()


@dataclass(frozen=True, slots=True)
class Resemblance:
    """A sentence beside a fact. A share is of words, each weighed by its rarity in the story."""

    fact: Statement
    sentence: Statement
    """Its clause that the reading took for the fact, if there is one; or else the whole."""
    is_same_claim: bool
    of_sentence: float
    """The share of the sentence's words that the fact's sentence has."""
    of_context: float
    """The share of the words of the fact's sentence that the sentence has."""
    of_tellings: float
    """How alike, from 0 to 1, it is to the likest other sentence of the fact's claim."""
    in_update: float
    """The share of the fact's words that are anywhere in the sentence's update."""
    words: int
    """How many of the fact's words it has. So for those words in pairs, and its names and numbers."""
    pairs: int
    names: int
    numbers: int
    names_lacked: int
    behind_best: float
    """How much more of the fact the likest sentence of its update has."""
    places: tuple[int, int]
    """How many sentences of their updates come before the fact's and its own."""


class TellingJudge(Protocol):
    def tells(self, resemblance: Resemblance) -> Tells: ...

    def is_untold(self, resemblances: Sequence[Resemblance]) -> bool:
        """Whether it is safe to say that none of these sentences tells its fact."""
        ...
