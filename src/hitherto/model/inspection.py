"""How one report was read."""

from dataclasses import dataclass

from hitherto.model.documents import Document


@dataclass(frozen=True, slots=True)
class Inspection:
    place: str
    format: str
    encoding: str
    document: Document
    stamps: tuple[str, ...]
    """Each update's stamp as it is written, or nothing."""
    left_out: tuple[str, ...]
    doubts: tuple[str, ...]
