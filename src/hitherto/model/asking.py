"""A question to a story, and its answers."""

import re
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

from hitherto.model.terms import AccusationStatus

LONGEST_QUESTION = 500
"""In characters."""


class Wanted(StrEnum):
    """The kind of thing that a question asks for. `extract/cues/questions.toml` has examples."""

    NUMBER = "a number"
    MONEY = "money"
    DURATION = "a duration"
    TIME = "a time"
    PLACE = "a place"
    SOMEBODY = "somebody"
    REASON = "a reason"
    WHETHER = "yes or no"
    ANYTHING = "anything"


class Route(StrEnum):
    """The questions that the ledger can answer."""

    OVERVIEW = "overview"
    TOLL = "toll"
    ACCUSED = "accused"
    STANDING = "standing"
    FIRST_SAID = "first-said"
    CAUSE = "cause"
    MOTIVE = "motive"


@dataclass(frozen=True, slots=True)
class Tally:
    """What a question of "how many" wants counted."""

    nouns: frozenset[str]
    """The lemmas that stand for who or what is counted."""
    is_anybody: bool
    """True if it asks after people, and no one group of them."""
    toll: str | None
    """The measure, if it is that of a toll."""
    state: str | None
    """What befell the things, as a figure has it: "destroyed"."""
    rest: tuple[str, ...]
    """The terms that narrow it further, such as a place or a year."""
    numbered: re.Pattern[str]
    """Finds a `number` that a report's words tie to one of the nouns."""


@dataclass(frozen=True, slots=True)
class Asked:
    text: str
    terms: tuple[str, ...]
    wanted: Wanted
    shape: re.Pattern[str] | None
    """What words of that kind look like."""
    is_negative: bool
    claim: tuple[str, str]
    """As a statement: the words before its answer, and those after. They are never shown."""
    route: Route | None = None
    subject: str = ""
    """What the route is about: a measure, a name, or the thing that was said."""
    status: AccusationStatus | None = None
    """The step against somebody that it asks about."""
    tally: Tally | None = None
    names: tuple[str, ...] = ()
    """Like the three below, some of its `terms`: the proper names and years."""
    actors: tuple[str, ...] = ()
    deeds: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    """The common nouns."""
    is_polar: bool = False
    """True if "yes" or "no" would answer it, unlike "Did he jump or was he pushed?"."""


class Label(StrEnum):
    STANDS = "stands"
    NOT_KNOWN = "not known"
    ALSO = "also"
    RIVAL = "rival"
    EARLIER = "earlier"
    FIRST = "first"
    LATER = "later"
    NEAREST = "nearest"
    """Of a sentence that is no answer."""


@dataclass(frozen=True, slots=True)
class Answer:
    """A report's sentence. `start` and `end` are those of the answering `words`, in the document's text.

    It prints as one credited line.

    - `words`, `sentence`: The answering words, which are `start` to `end` of their `document`, and the
      sentence of their `statement`.
    - `standing`: One of the labels that `hitherto ask --help` explains.
    - `source`, `outlet`, `url`, `time`, `certainty`, `hedge`: As in a row, but a `time` with no date is in
      words.
    - `rests_on`: Its origins in words, such as `2 newsrooms`, or None.
    - `points`: For a yes-or-no question: `yes`, `no` or `neither`. Otherwise None.
    - `part`: If the question asks several things, the one that this answers. Each part's answers come
      together, best first.

    `judged_by` is the second reader's model, if that chose it.
    """

    words: str
    sentence: str
    standing: str
    """Whether it "stands", is "also" reported, a "rival", "earlier", "not known", said "first" or "later"."""
    source: str | None
    outlet: str | None
    time: str | None
    """Of publication, in ISO form if it has a date."""
    certainty: str
    hedge: str | None
    url: str | None
    statement: str
    document: str
    start: int
    end: int
    judged_by: str | None = None
    """The second reader's model, if it chose what answers."""
    points: str | None = None
    """For a yes-or-no question, which way the sentence points: "yes", "no" or "neither"."""
    part: str | None = None
    """Which of them it answers, if the question asks several things."""
    rests_on: str | None = None
    """Its independent origins, in words: "2 newsrooms"."""

    def to_dict(self) -> dict[str, Any]:
        optional = ("judged_by", "points", "part", "rests_on")
        return {name: each for name, each in asdict(self).items() if each or name not in optional}

    @property
    def way(self) -> str | None:
        """`points`, in words."""
        return self.points and (
            "no plain yes or no" if self.points == "neither" else f"points to {self.points}"
        )

    def __str__(self) -> str:
        doubt = self.hedge and f"{self.certainty}: {self.hedge}"
        notes = (self.standing, self.way, doubt, self.source, self.outlet)
        judge = self.judged_by and f"judged by {self.judged_by}"
        return f"{self.sentence} ({', '.join(filter(None, (*notes, self.time, self.rests_on, judge)))})"


@dataclass(frozen=True, slots=True)
class Reply:
    """All that was found for one of the things that a question asks."""

    part: str | None
    """In words, if the question asks several."""
    answers: tuple[Answer, ...]
    nearest: tuple[Answer, ...] = ()
    """Only if there are no answers: the sentences that come closest."""
