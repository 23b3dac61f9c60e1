"""What every format is read into: a text, its parts, and stamps as they are written."""

from dataclasses import dataclass

from hitherto.model.documents import Span, UpdateKind
from hitherto.readers.stamp import Stamp
from hitherto.readers.zones import Zone


@dataclass(frozen=True, slots=True)
class Entry:
    kind: UpdateKind
    start: int
    body: int
    end: int
    stamp: Stamp | None = None


@dataclass(frozen=True, slots=True)
class Draft:
    text: str
    entries: tuple[Entry, ...]
    """In the order of the text: one article, or the parts of a live blog."""
    title: str | None = None
    url: str | None = None
    outlet: str | None = None
    published: Stamp | None = None
    """From metadata. It is part of the document's identity."""
    dateline: Stamp | None = None
    """A time of publication among the words, which may be rewritten with them."""
    modified: Stamp | None = None
    captured: Stamp | None = None
    zone: Zone | None = None
    """The zone that the text declares for all its stamps."""
    captions: tuple[Span, ...] = ()

    @property
    def live(self) -> bool:
        return any(entry.kind is UpdateKind.UPDATE for entry in self.entries)
