"""The question that answering somebody's question puts to a panel."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hitherto.model.asking import Asked
from hitherto.model.documents import Span
from hitherto.model.questions import Question
from hitherto.model.said import Said


@dataclass(frozen=True, slots=True)
class Retrieved:
    """A sentence that may answer a question, with how it was found."""

    said: Said
    words: str
    """On one line."""
    lead_in: str
    """The sentence before it."""
    likeness: float
    """To the question, in meaning. It is 0 in a quick reading."""
    shared: float
    """The share of the question's words that it has, the rare ones counting most."""
    shared_before: float
    """The further share that the two sentences before it have."""
    tells_an_unknown: bool
    lacks: frozenset[str] = frozenset()
    """The question's terms that neither it nor the two sentences before it have."""
    report_lacks: frozenset[str] = frozenset()
    """Those that its whole report does not have."""


class Pick(NamedTuple):
    """One of the retrieved sentences, as an answer."""

    sentence: Retrieved
    marked: Span | None = None
    """The answering words within its `words`, if only some of them answer."""


@dataclass(frozen=True, eq=False)
class WhichSentencesAnswer(Question[Sequence[Pick]]):
    """Which of some retrieved sentences answer a question, the best first? Gives none if none does."""

    asked: Asked
    sentences: Sequence[Retrieved]
    """The nearest first. There is at least one."""
    terms: int
    """How many different words of the question were looked for."""
    known: float
    """The share of those that the story has anywhere."""
    most_shared: float
    most_alike: float
    """The best `shared` and `likeness` of any sentence, retrieved or not."""
    story_lacks: frozenset[str] = frozenset()
    """The question's terms that no report has."""
