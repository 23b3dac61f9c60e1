"""What the outlets are compared on: one value of a headline figure, or one key claim."""

from dataclasses import dataclass

from hitherto.model.claims import Standing
from hitherto.model.record import Series
from hitherto.query.coverage.tellings import Telling


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    """A claim's, or that of the first figure to give a value."""
    shown: Telling
    """The telling that words it."""
    tellings: tuple[Telling, ...]
    """Oldest first."""
    standing: Standing
    series: Series | None = None
    """For a value of a figure."""
    is_in_brief: bool = False
    is_whole_sentence: bool = False
    """True if the sentence of `shown` tells no other claim, and so can stand for it."""
