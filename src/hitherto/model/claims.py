"""A claim is one fact, with all its tellings and one history of its standing."""

from dataclasses import dataclass, field
from enum import StrEnum

from hitherto.model.rulings import Party
from hitherto.model.terms import ClaimStatus
from hitherto.model.trail import Trail


class Standing(StrEnum):
    STANDS = "standing"
    UNCONFIRMED = "unconfirmed"
    ALLEGED = "alleged"
    """It is one party's allegation, which nobody has denied yet."""
    DISPUTED = "disputed"
    OVERTAKEN = "overtaken"
    WITHDRAWN = "withdrawn"

    @property
    def has_ended(self) -> bool:
        return self in (Standing.OVERTAKEN, Standing.WITHDRAWN)

    @property
    def is_in_doubt(self) -> bool:
        return self in (Standing.UNCONFIRMED, Standing.ALLEGED)

    @property
    def status(self) -> ClaimStatus:
        """The coarser value that the record gives."""
        if self is Standing.OVERTAKEN:
            return ClaimStatus.SUPERSEDED
        return ClaimStatus.UNCONFIRMED if self is Standing.ALLEGED else ClaimStatus(self.value)


class Ground(StrEnum):
    """What kind of thing gave a claim, or one telling of it, its standing."""

    TELLING = "its own words"
    WORDS = "other words"
    """A denial, a correction, or news that ends it."""
    CONFIRMATION = "a confirmation"
    """It was in doubt, and the same has since been stated flatly."""
    FIGURE = "a later figure"
    ACCUSATION = "the end of an accusation"
    EDIT = "an edit"
    REJECTION = "a rejection"


@dataclass(frozen=True, slots=True)
class StandingStep:
    standing: Standing
    cause: str
    """The statement that brought it about."""
    ground: Ground = Ground.TELLING
    party: Party = Party.JUDGE


@dataclass(slots=True)
class ClaimState:
    id: str
    opened_by: str
    """The statement that its id is made of."""
    statements: Trail[str] = field(default_factory=Trail)
    """Its tellings. A later ruling may take one out, and a claim that is left with none is no more."""
    origins: Trail[int] = field(default_factory=Trail)
    """How many newsrooms are behind them."""
    witnesses: dict[str, str] = field(default_factory=dict)
    """For each report that tells it, the newsroom that it stands for, as `Record.origins_of` has it."""
    best: Trail[str] = field(default_factory=Trail)
    """The telling that states it best."""
    history: Trail[StandingStep] = field(default_factory=Trail)
    happened: Trail[str] = field(default_factory=Trail)
    """The id of the time at which it is said to have taken place."""
    gathered_by: Party = Party.JUDGE
    """Who last said which tellings it has."""
    gathered_at: int | None = None
    """The step at which a ruling first did."""

    @property
    def standing(self) -> Standing:
        return self.history.now.standing
