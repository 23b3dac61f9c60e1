"""The questions that a pretrained model can be asked. `meaning` answers them; nothing else needs a model."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from hitherto.model.errors import HithertoError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Entailment(NamedTuple):
    """Two probabilities. What is left is the chance that the premise says nothing either way."""

    follows: float
    contradicts: float


class Meaning(Protocol):
    """The same words always get the same answer. Either question may raise `ModelUnavailableError`."""

    def similarity(self, text: str, others: Sequence[str]) -> list[float]:
        """How alike a text is to each of the others, from -1 to 1."""
        ...

    def entailment(self, premise: str, hypothesis: str) -> Entailment:
        """Whether one text follows from another. Unrelated texts may be called a contradiction.

        Its model is a large download, so only a check or a question may ask this: never the reading.
        """
        ...


class Embedding(Meaning, Protocol):
    """Also what the careful reading needs."""

    def vectors(self, texts: Sequence[str]) -> "NDArray[np.int8]":
        """A row for each text, whose direction stands for its meaning."""
        ...


class AnsweringWords(NamedTuple):
    start: int
    end: int
    margin: float
    """By how much, in log odds, they are likelier than no answer."""
    lead_in_margin: float
    """The same for the best words before the sentence."""


class Answering(Meaning, Protocol):
    """Also what a question to a story needs."""

    def relevance(self, question: str, passage: str) -> float:
        """The log odds that a passage bears on a question."""
        ...

    def answering_words(self, question: str, lead_in: str, sentence: str) -> AnsweringWords:
        """The lead-in says who "he" is."""
        ...


class ModelUnavailableError(HithertoError):
    """A pretrained model is damaged, or can neither be found nor fetched.

    No input is at fault, so whatever carries on past a bad report or source must stop for this.
    """
