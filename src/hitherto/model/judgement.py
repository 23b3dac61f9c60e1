"""What a judge gives. A judge is one function from named features to a decision with its reason."""

from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Judgement(Generic[T]):
    decision: T
    rule: str
    """A name for the record. It is only ever shown: nothing may branch on it."""
    reason: str = ""
    """In words for an editor, where the name does not say enough."""
