"""The closed vocabularies of the record."""

from enum import StrEnum

CASUALTIES = ("dead", "injured", "missing")
TOLLS = (*CASUALTIES, "displaced", "detained")
"""The measures that can have a headline series, in the order in which they are shown."""
LOOSE_MEASURES = ("money", "percent")
"""Two values of these are as often of two things as of one."""
DURATIONS = ("second", "minute", "hour", "day", "week", "month", "year", "decade")
LENGTHS = ("kilometre", "mile", "metre", "foot", "inch")
FIXED_STATES = ("limit", "away", "high")
"""What is counted in these does not move, so another value is of another thing."""


class Certainty(StrEnum):
    ASSERTED = "asserted"
    HEDGED = "hedged"
    UNCONFIRMED = "unconfirmed"
    EXPECTED = "expected"
    DENIED = "denied"


DOUBTS = (Certainty.HEDGED, Certainty.UNCONFIRMED)


class Bound(StrEnum):
    EXACT = "exact"
    ABOUT = "about"
    AT_LEAST = "at-least"
    MORE_THAN = "more-than"
    AT_MOST = "at-most"
    LESS_THAN = "less-than"
    RANGE = "range"
    VAGUE = "vague"


FLOORS = (Bound.AT_LEAST, Bound.MORE_THAN)
CEILINGS = (Bound.AT_MOST, Bound.LESS_THAN)


class Scope(StrEnum):
    TOTAL = "total"
    PART = "part"
    OTHER = "other"
    UNSURE = "unsure"


class SourceKind(StrEnum):
    PERSON = "person"
    INSTITUTION = "institution"
    UNNAMED = "unnamed"
    DOCUMENT = "document"
    OUTLET = "outlet"


class EntityKind(StrEnum):
    PERSON = "person"
    ORGANISATION = "organisation"
    PLACE = "place"


class AccusationStatus(StrEnum):
    SUSPECTED = "suspected"
    ARRESTED = "arrested"
    CHARGED = "charged"
    CLEARED = "cleared"
    WITHDRAWN = "withdrawn"
    DROPPED = "dropped"
    """The charges were dropped, which says nothing of guilt."""
    ACQUITTED = "acquitted"
    CONVICTED = "convicted"


GRAVITY = (
    AccusationStatus.SUSPECTED,
    AccusationStatus.ARRESTED,
    AccusationStatus.CHARGED,
    AccusationStatus.CONVICTED,
)
"""The statuses that accuse, the gravest last."""
LIFTING = (
    AccusationStatus.CLEARED,
    AccusationStatus.WITHDRAWN,
    AccusationStatus.DROPPED,
    AccusationStatus.ACQUITTED,
)
"""The statuses that end an accusation."""


class ClaimStatus(StrEnum):
    STANDING = "standing"
    UNCONFIRMED = "unconfirmed"
    DISPUTED = "disputed"
    SUPERSEDED = "superseded"
    WITHDRAWN = "withdrawn"


class ChangeKind(StrEnum):
    REVISION = "revision"
    CORRECTION = "correction"
    RETRACTION = "retraction"
    CONFIRMATION = "confirmation"
    REVERSAL = "reversal"
    DISPUTE = "dispute"


class Move(StrEnum):
    """How a figure differs from the one that it replaces."""

    ROSE = "rose"
    FELL = "fell"
    WITHIN_ITS_BOUND = "within-its-bound"
    BOUND_BROKEN = "bound-broken"
    BOUND_DROPPED = "bound-dropped"
    EDITED = "edited-in-place"


TAKING_BACK = (ChangeKind.CORRECTION, ChangeKind.RETRACTION)
"""The changes in which the text says that an earlier report was wrong."""


class Review(StrEnum):
    """What an editor has made of an item."""

    ACCEPTED = "accepted"
    REJECTED = "rejected"
    AMENDED = "amended"
    ADDED = "added"


class Aside(StrEnum):
    """How an editor has marked words that do not speak for the story."""

    OPINION = "opinion"
    BACKGROUND = "background"
