"""The questions that a pretrained model can be asked. `meaning` answers them; nothing else needs a model."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from hitherto.model.errors import HithertoError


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
        """Whether one text follows from another. Unrelated texts may be called a contradiction."""
        ...


class ModelUnavailableError(HithertoError):
    """A model of meaning can neither be found nor fetched."""
