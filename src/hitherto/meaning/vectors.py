"""The vectors of texts in one table, so that a text is set against hundreds in one step."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


class Vectors:
    def __init__(self) -> None:
        self.rows: dict[str, int] = {}
        self._table = np.zeros((0, 0), np.int8)
        self._squares = np.zeros(0)

    def add(self, text: str, answer: bytes) -> None:
        row, vector = len(self.rows), np.frombuffer(answer, np.int8)
        if row == len(self._table):
            self._table = np.resize(self._table, (2 * row + 1, len(vector)))
            self._squares = np.resize(self._squares, 2 * row + 1)
        self._table[row], self._squares[row] = vector, np.square(vector, dtype=np.int32).sum()
        self.rows[text] = row

    def of(self, texts: Sequence[str]) -> NDArray[np.int8]:
        return self._table[[self.rows[each] for each in texts]]

    def cosines(self, text: str, others: Sequence[str]) -> list[float]:
        ours, theirs = self.rows[text], np.fromiter(map(self.rows.__getitem__, others), np.intp)
        # Sums of whole numbers are exact, so no order of adding them can alter an answer.
        products = np.einsum(
            "ij,j->i", self._table[theirs].astype(np.float32), self._table[ours].astype(np.float32)
        )
        return list((products / np.sqrt(self._squares[theirs] * self._squares[ours])).tolist())
