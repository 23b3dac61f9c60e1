"""A pretrained model, as the user is told of it."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class HeldModel:
    name: str
    origin: str
    licence: str
    size: int
    """Of its download, in bytes."""
    folder: Path | None
    """None if it is not on this machine."""
