"""Sentences that two reports share, and whose words they are."""

from dataclasses import dataclass
from enum import Enum, auto

from hitherto.model.said import Said


class Voice(Enum):
    """Who chose a word of a report."""

    NEWSROOM = auto()
    REPORTED = auto()
    """It is in what somebody is said to have said, outside quotation marks."""
    QUOTED = auto()
    STOCK = auto()
    """It is part of a name, a number or a "police said", which any report would write alike."""


@dataclass(frozen=True, slots=True)
class Match:
    """A sentence of the arriving update, with the one most like it in an earlier update."""

    position: int
    words: str
    earlier: Said
    length: int
    """In words, like the next."""
    earlier_length: int
    shared: tuple[Voice, ...]
    """For each of its words that stands in a run which the earlier one has too."""
    longest_run: int


@dataclass(frozen=True, slots=True)
class Provenance:
    """Whose words a sentence is."""

    newsroom: str
    copy_of: str | None = None
    original: str | None = None
    """The first sentence of the story that has them, if that is another."""
