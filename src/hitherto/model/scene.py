"""One stop in a replay of the story."""

from dataclasses import dataclass

from hitherto.model.record import Record


@dataclass(frozen=True, slots=True)
class Scene:
    record: Record
    """The story so far. The next scene alters it in place, and its documents are not blanked."""
    new: Record
    """Only the items that the scene before did not have."""
    changed: frozenset[str]
    """The ids of the items that are new or different."""
    key_statements: dict[str, tuple[str, ...]]
    """For each new update, the few statements that stand for it, in the order of its text."""
