"""A claim of a draft, and the question that checking it puts to a panel."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from hitherto.model.documents import Span
from hitherto.model.findings import Clause, Count, Mention, Turn
from hitherto.model.questions import Question
from hitherto.model.record import Entity, Record
from hitherto.model.said import Said
from hitherto.model.terms import AccusationStatus, EntityKind
from hitherto.model.verdicts import Result, Verdict

RELATED = 0.35
"""A sentence less like a claim than this is not worth showing beside it."""
NOT_FOUND = "no report was found to say this"
_PRESENT = re.compile(
    r"\b(?:is|are|(?<!had )[Nn]o|[Nn]obody|do(?:es)? not|remains?|still|yet|so far|now|in all|in total)\b"
)


@dataclass(frozen=True, slots=True)
class Credit:
    """Whom a draft gives as the source of a claim."""

    name: str
    kind: EntityKind | None
    """None for a description, such as "police"."""


@dataclass(frozen=True, slots=True)
class Assertion:
    """One claim of a draft."""

    span: Span
    words: str
    """What is claimed, without who is said to have said it."""
    sentence: str
    """Its whole sentence; or its own words and their source, if the sentence makes other claims too."""
    is_flat: bool
    """It is stated in the draft's own voice, with no hedge, source or denial."""
    turns: tuple[Turn, ...]
    written: str
    """Its whole sentence, letter for letter: the draft's text at `clause.sentence`."""
    clause: Clause
    inner: tuple[Clause, ...]
    credit: Credit | None
    counts: tuple[Count, ...]
    numerals: tuple[str, ...]
    """Its counts, as they are written."""
    names: tuple[Mention, ...]
    charges: tuple[tuple[Mention, AccusationStatus], ...]
    quotations: tuple[str, ...]
    in_full: str = ""
    """Its whole sentence, with any other claims in it."""
    denials: tuple[Clause, ...] = ()
    """The sentences, anywhere in its draft, that deny something."""
    clearings: tuple[Clause, ...] = ()
    """Those that say that somebody is no longer accused."""

    @property
    def tells_of_now(self) -> bool:
        """Whether it gives a state or an absence as the present one, so that a later report could end it."""
        is_present = _PRESENT.search(self.words) or f" {self.clause.predicate}s " in self.words
        return bool(is_present or self.clause.passing_states) and not self.quotations

    def result(self, verdict: Verdict, message: str, *evidence: str) -> Result:
        return Result(*self.span, verdict, message, tuple(dict.fromkeys(evidence)))


@dataclass(frozen=True, slots=True)
class Match:
    """A sentence of the reports, with how like a claim it is."""

    score: float
    said: Said


class Reports(Protocol):
    """What may be looked up in the reports, as they were at the moment of a check."""

    record: Record

    def words(self, said: Said) -> str:
        """Its words, on one line."""
        ...

    def around(self, said: Said, reach: int = 0) -> list[Said]:
        """The clauses of its sentence, and of `reach` sentences before it."""
        ...

    def in_context(self, said: Said) -> list[Said]:
        """Its sentence with the one on each side."""
        ...

    def focus(self, claim: Assertion, sentence: Said) -> Said:
        """The narrowest clause of a sentence that holds a claim's point."""
        ...

    def coverage(self, terms: Sequence[str], by: Sequence[str]) -> float:
        """The share of some terms that are among others, the rare ones counting most."""
        ...

    def is_later(self, said: Said, than: Said) -> bool:
        """Whether one statement was certainly published after another."""
        ...

    def tellings(self, said: Said) -> list[Said]:
        """Every statement of its claim, itself among them."""
        ...

    def answers_to(self, said: Said) -> list[Said]:
        """The statements that deny or dispute any telling of its claim, even as a suggestion."""
        ...

    def denial_of(self, claim: Assertion) -> Match | None:
        """The sentence whose denial comes nearest to denying a claim in so many words."""
        ...

    def after(self, said: Said) -> list[Said]:
        """The sentences of the reports that were certainly published after its own."""
        ...

    def named(self, name: str) -> list[Entity]:
        """Those whom a name could stand for."""
        ...

    def names_nearby(self, name: str, said: Said, reach: int) -> bool:
        """Whether a name is in a sentence, or in the `reach` sentences before it."""
        ...


@dataclass(frozen=True, slots=True)
class Finding:
    """How the retrieved sentences bear on a claim."""

    result: Result
    rests_on: tuple[Said, ...] = ()
    """The sentences that it follows from. If they no longer hold, the check overrules the result."""
    would_rest_on: tuple[Said, ...] = ()
    """If there are none: those that it would follow from, were it hedged."""


@dataclass(frozen=True, eq=False)
class HowDoTheyBear(Question[Finding]):
    """How do some retrieved sentences bear on a claim of a draft?

    It is asked only once the claim's tolls, quotations and accusations have passed the check's own tests.
    """

    claim: Assertion
    matches: Sequence[Match]
    """The nearest first. There is at least one."""
    reports: Reports
    given: Sequence[Match] = ()
    """The statements that have the claim's quotations and figures, each with the score of its sentence."""
    figures: Sequence[Result] = ()
    """What the ledger makes of each number of the claim that it knows."""
    has_only_current_tolls: bool = False
    """The claim has numbers, and each is a toll that stands."""
