"""An editor's version of the handover: which items it has, and where. It holds none of their words."""

from dataclasses import dataclass
from enum import StrEnum


class Place(StrEnum):
    """The parts of a handover, in their order."""

    OPENING = "opening"
    FIGURES = "figures"
    ACCUSED = "accused"
    LIFTED = "lifted"
    STEPS = "steps"
    CHANGED = "changed"
    KNOWN = "known"
    SIDES = "sides"
    UNKNOWN = "unknown"
    UNCONFIRMED = "unconfirmed"
    AHEAD = "ahead"
    ELSEWHERE = "elsewhere"


class Holds(StrEnum):
    LINE = "line"
    FIGURE = "figure"
    PERSON = "person"
    CHANGE = "change"


@dataclass(frozen=True, slots=True)
class Slot:
    """One row of a handover."""

    place: Place
    holds: Holds
    items: tuple[str, ...]
    """A statement or a figure; for a change, its sides. A step may also have the time that dates it."""
    owner: str = ""
    """The series of a figure, or the person."""
    label: str = ""
    """What the brief put before a line, such as "Later"; or a person's status."""
    seen: str = ""
    """What had overtaken it when the editor last kept it, so that only later news raises a warning."""
    is_bare: bool = False
    """True if a figure goes without its earlier and competing values."""

    @property
    def key(self) -> str:
        """Tells it from the other rows, wherever it stands."""
        return self.owner or " ".join(self.items[:1] if self.holds is Holds.LINE else self.items)


@dataclass(frozen=True, slots=True)
class Arrangement:
    slots: tuple[Slot, ...]
    passed: tuple[Slot, ...] = ()
    """What the editor has dropped or declined. It is not offered again."""
    headline: str = ""
    """The report whose headline it has."""
    lost: int = 0
    """How many rows have left with their reports, and have not been dealt with."""
    stand_ins: tuple[Slot, ...] = ()
    """Other reports' tellings of those rows, which are on offer."""


class Verb(StrEnum):
    MOVE = "move"
    LEAD = "lead"
    DROP = "drop"
    SWAP = "swap"
    ADD = "add"
    TRIM = "trim"
    """Leave out a figure's other values, or put them back."""
    TAKE = "take"
    DECLINE = "decline"
    UPDATE = "update"
    KEEP = "keep"


@dataclass(frozen=True, slots=True)
class Edit:
    verb: Verb
    row: str = ""
    """The key of a row or of an offer. With none, `update` and `decline` are of all that they apply to."""
    item: str = ""
    """What is added, or swapped in."""
    place: Place | None = None
    before: str = ""
    """The key of the row that it goes above. With none, it ends its part."""
