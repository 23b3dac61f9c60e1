"""What readers make: stored texts, cut into updates."""

from dataclasses import dataclass
from enum import StrEnum

from hitherto.model.hosts import without_edition
from hitherto.model.moment import Moment

Span = tuple[int, int]
"""Code points into a text, end exclusive."""


class UpdateKind(StrEnum):
    UPDATE = "update"
    ORIGINAL = "original"
    FRAME = "frame"
    ARTICLE = "article"


@dataclass(frozen=True, slots=True)
class Update:
    """A stretch of a document that was published at one time."""

    id: str
    document: str
    start: int
    end: int
    body: int
    """Where its own words begin, after the stamp or label."""
    kind: UpdateKind
    time: Moment | None
    """None for a frame or an undated report. An original post has its blog's first stamp, and precedes it."""
    correction: bool = False
    """True if the publisher labels the whole update a correction."""
    replaces: str | None = None
    """For an edited or deleted update, the id of its first version. A deleted one has no words."""
    report: str | None = None
    """For an update of a later version of a document, the id of the first version."""

    @property
    def report_id(self) -> str:
        return self.report or self.document


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    """Owes nothing to any update but the oldest, so that later words cannot change it."""
    origin: str | None
    text: str
    updates: tuple[Update, ...]
    """Oldest first and the frame last. They do not overlap."""
    url: str | None = None
    title: str | None = None
    outlet: str | None = None
    published: Moment | None = None
    modified: Moment | None = None
    captured: Moment | None = None
    version: int = 1
    captions: tuple[Span, ...] = ()
    author: str | None = None
    hosts: tuple[str, ...] = ()
    """Its address's, then that of any page which it forwards to. They stay where the address is masked."""

    @property
    def site(self) -> str:
        return without_edition(self.hosts[-1]) if self.hosts else ""

    @property
    def publisher(self) -> str:
        """Its outlet, or else its site. An aggregator's host gives way to that of the page itself."""
        name = " ".join((self.outlet or "").split())
        return self.site if not name or name.lower() in self.hosts else name

    def words(self, update: Update) -> str:
        return self.text[update.body : update.end]
