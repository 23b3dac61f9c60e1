"""All that the fold has heard for and against one person, so that it can be heard again under a decision."""

from dataclasses import dataclass, field

from hitherto.model.findings import Charge
from hitherto.model.record import Accusation
from hitherto.model.trail import Trail


@dataclass(frozen=True, slots=True)
class Testimony:
    """Explicit words that accuse or clear them."""

    statement: str
    charge: Charge
    judged: Accusation | None = None
    """The step that the judges made of accusing words, with their whole report at hand. None if in doubt."""
    needs_an_accusation: bool = False
    """Clearing words that are taken for theirs only while they stand accused, as a bare surname is."""


@dataclass(frozen=True, slots=True)
class Opinion:
    """Where a second reader has ruled that they stand."""

    step: Accusation | None
    """None if they are not accused in this story."""
    needs_review: bool = False
    """No explicit words say so, so it changes nothing until an editor agrees."""


@dataclass(slots=True)
class CaseFile:
    testimony: Trail[Testimony] = field(default_factory=Trail)
    opinions: Trail[Opinion] = field(default_factory=Trail)
