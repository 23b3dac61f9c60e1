"""Whatever needs judgement, as typed questions. The fold puts each to a panel, and applies the ruling.

To add a question, such as which claim a statement tells:

1. Here, subclass `Question` with the type of its answer and the candidates that the fold lists: `WhichClaim`.
2. In the room of `reconcile` that needs it, call `incoming.answer(question, otherwise)` and apply the answer:
  `claims/grouping.py`.
3. In `judges`, write a function from the question to `judged(answer, rule, reason)`, or to None to abstain,
  and list it in `Bench`.
4. To let the editor or a second reader answer too, list it in their seat. If they may answer once later
  updates are in, have the seat yield it from `reopened`, and apply it in `reconcile/reopening` with `revise`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from hitherto.model.arrival import Arrival
from hitherto.model.cases import Opinion
from hitherto.model.claims import ClaimState, Standing
from hitherto.model.copies import Match
from hitherto.model.documents import Span
from hitherto.model.findings import Charge, Clause, Count, Unknown
from hitherto.model.ledger import CurrentValue, Ledger, OpenQuestionState, Reported, Said, SeriesState, Title
from hitherto.model.lines import Appraisal, Scored
from hitherto.model.record import Accusation, Brief
from hitherto.model.sides import Side
from hitherto.model.terms import Bound, ChangeKind, Scope

A = TypeVar("A")


@dataclass(frozen=True, eq=False)
class Question(Generic[A]):
    """`A` is the type of its answer."""

    ledger: Ledger
    subject: str
    """The id of what it is about."""

    @property
    def key(self) -> str:
        """The same each time that it is asked."""
        return self.key_for(self.subject)

    @classmethod
    def key_for(cls, subject: str) -> str:
        return f"{cls.__name__} {subject}"


@dataclass(frozen=True, eq=False)
class WhatWasRead(Question[Sequence[int]]):
    """The updates of which steps has a second reader now read, that it had not before?"""


@dataclass(frozen=True, eq=False)
class WhatIsCopied(Question[Sequence[Match]]):
    """Of the sentences that the arriving update shares with one earlier update, which have one author?"""

    matches: Sequence[Match]


# Claims


@dataclass(frozen=True, eq=False)
class WhichClaim(Question[str | None]):
    """Which claim does a statement tell? Gives another that tells it, or None for a claim of its own."""

    clause: Clause
    candidates: Sequence[ClaimState] = ()
    repeats_an_error: bool = False
    """Its words only repeat what its report says was wrong."""
    is_alone: bool = False
    """It moves without the other tellings of the claim that it is in."""


@dataclass(frozen=True, eq=False)
class WhichTelling(Question[str]):
    """Which of some statements tells a claim best?"""

    candidates: Sequence[Said] = ()


class StandingBy(NamedTuple):
    standing: Standing
    cause: str
    """A statement."""


@dataclass(frozen=True, eq=False)
class HowDoesItStand(Question[StandingBy]):
    """How does a statement's claim stand? The judges answer through the next four questions instead."""


@dataclass(frozen=True, eq=False)
class WhatWasWrong(Question[str | None]):
    """Which earlier statement is meant by this one, which repeats an error in order to correct it?"""


@dataclass(frozen=True, eq=False)
class WhatEnded(Question[Sequence[tuple[Said, Said]]]):
    """Which earlier sentences do an update's new ones end or refute? Gives each with the one that does."""

    new: Sequence[Side]
    earlier: Sequence[Side]


@dataclass(frozen=True, slots=True)
class Clash:
    """A dispute, a reversal or a confirmation in words."""

    kind: ChangeKind
    marker: Side
    """The side that has the sign of it."""
    sides: tuple[Side, ...]
    """The one that is answered, then its answer; or only the marker, if that tells both sides."""
    clarity: float
    """From 0 to 2: how likely it is to be one of the story's main changes, with the right sides."""
    is_sure: bool
    """If not, it is only suggested, and changes no standing."""
    rule: str
    reason: str


@dataclass(frozen=True, eq=False)
class WhatClashes(Question[Sequence[Clash]]):
    """What do an update's new sentences dispute, reverse or confirm? The clearest comes first."""

    new: Sequence[Side]
    earlier: Sequence[Side]


class Retelling(NamedTuple):
    change: str
    is_clearer: bool


@dataclass(frozen=True, eq=False)
class WhichClash(Question[Retelling | None]):
    """Is a clash one that the story has already?"""

    clash: Clash


@dataclass(frozen=True, eq=False)
class WhatIsBetween(Question[ChangeKind | None]):
    """How does one statement bear on an earlier one? None if they do not clash."""

    before: str | None
    after: str
    rank: int = 0
    """How many others matter more."""


@dataclass(frozen=True, eq=False)
class WhatAnswers(Question[str | None]):
    """Which of an update's statements settles something that was not known?"""

    open_question: OpenQuestionState
    candidates: Sequence[Said]


@dataclass(frozen=True, eq=False)
class WhichUnknown(Question[str | None]):
    """Which open question does a statement put again?"""

    unknown: Unknown


@dataclass(frozen=True, eq=False)
class WhatIsOpen(Question[Sequence[str]]):
    """Which open questions does the brief show?"""

    proposed: Sequence[str]


# Events and people


def sentence_subject(step: int, position: int) -> str:
    """Stands for a sentence, which is placed in its event before its statements have ids."""
    return f"{step}:{position}"


class Placing(NamedTuple):
    is_elsewhere: bool
    is_explicit: bool = False
    """It is said in so many words, so that its counts need no judging of their own."""


@dataclass(frozen=True, eq=False)
class WhichEvent(Question[Placing]):
    """Is a sentence about another event than the story's own?"""

    arrival: Arrival | None = None
    position: int = 0
    sentence: str = ""
    """Its statement, if it is asked again once the sentence has one."""


@dataclass(frozen=True, eq=False)
class WhoIsAccused(Question[Accusation | None]):
    """Do some words accuse or clear a person, and in which event? None if they do neither.

    If nobody answers, the words are in doubt, and go to review.
    """

    proposed: Accusation
    arrival: Arrival | None = None
    """The update of accusing words, while it arrives. The judges weigh them only then."""
    charge: Charge | None = None
    """What was found of the words, unless only a second reader found them."""


@dataclass(frozen=True, eq=False)
class WhereDoTheyStand(Question[Opinion]):
    """Where does a person stand, all told? The subject is empty for one whom the ledger lacks."""

    name: str

    @property
    def key(self) -> str:
        return f"{type(self).__name__} {self.subject or self.name}"


# Figures


@dataclass(frozen=True, eq=False)
class WhatIsCounted(Question[float]):
    """What number do some words of a statement give, where no count was found?"""

    span: Span
    """In the document."""
    bound: Bound = Bound.EXACT

    @property
    def key(self) -> str:
        return f"{type(self).__name__} {self.subject} {self.span}"


class Scoped(NamedTuple):
    scope: Scope
    chance: float = 0
    """That it is the story's whole toll."""
    is_elsewhere: bool = False
    measure: str | None = None
    """What it counts, if that is not what was read."""


@dataclass(frozen=True, eq=False)
class WhichScope(Question[Scoped]):
    """Is a count the story's whole toll, a part of it, or another event's?"""

    count: Count
    arrival: Arrival | None = None


class Joining(NamedTuple):
    series: str
    name: str = ""
    """The report's own words for what it measures."""


@dataclass(frozen=True, eq=False)
class WhichSeries(Question[Joining]):
    """Which quantity does a count measure? Without a ruling, its scope and its words decide."""

    count: Count
    scope: Scope
    arrival: Arrival | None = None


@dataclass(frozen=True, eq=False)
class WhichValue(Question[CurrentValue]):
    """Which value of a series stands? A toll is asked once an update, any other with each `new` figure."""

    series: SeriesState
    before: CurrentValue
    new: Reported | None = None


# The brief


@dataclass(frozen=True, eq=False)
class WhatIsItWorth(Question[Appraisal]):
    """What is each statement worth as a line and as the lead, with those of the latest update?"""

    of_update: Sequence[Said]


@dataclass(frozen=True, eq=False)
class WhatLeads(Question[Said | None]):
    """Which statement says best what happened?"""

    candidates: Sequence[Scored]


@dataclass(frozen=True, eq=False)
class WhatIsLatest(Question[Said | None]):
    """Which statement gives the latest turn, if the lead does not?"""

    lead: Said
    candidates: Sequence[Scored]


@dataclass(frozen=True, eq=False)
class WhichLines(Question[Sequence[Said]]):
    """Which lines does the brief need beside some that it has, the most important first?"""

    candidates: Sequence[Scored]
    beside: Sequence[Said]
    most: int
    are_in_doubt: bool = False
    are_unread: bool = False
    """The candidates are only of updates that a second reader has not read."""


class KeyFigures(NamedTuple):
    series: tuple[str, ...]
    minor: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class WhichFigures(Question[KeyFigures]):
    """Which series is the story about?"""


@dataclass(frozen=True, eq=False)
class WhichHighlights(Question[Brief]):
    """Which changes, disputes and open questions that came after a step does the brief show?"""

    after_step: int


@dataclass(frozen=True, eq=False)
class WhichHeadline(Question[str]):
    """Which document's headline names the story as it stands?"""

    candidates: Sequence[Title]
    brief: Brief


class Part(StrEnum):
    STEP = "step"
    SIDE = "side"
    AHEAD = "ahead"


@dataclass(frozen=True, eq=False)
class WhichPart(Question[Part]):
    """Does a line tell of a step in the story, give one side's words, or say what comes next?"""

    line: Said


@dataclass(frozen=True, eq=False)
class WhatIsContested(Question[Sequence[Said]]):
    """Which lines does the brief need that are not known, since another party denies them?"""


@dataclass(frozen=True, eq=False)
class WhatComesNext(Question[Said]):
    """Which statement says best what comes next?"""

    candidates: Sequence[Said]
