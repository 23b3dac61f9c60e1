"""The questions that a pretrained model can be asked. `meaning` answers them; nothing else needs a model."""

from collections.abc import Sequence
from typing import Protocol


class Meaning(Protocol):
    def similarity(self, text: str, others: Sequence[str]) -> list[float]:
        """How alike a text is to each of the others, from -1 to 1."""
        ...
