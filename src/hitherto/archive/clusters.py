"""Sets of reports as vectors of terms, and the evidence that two of them are one story."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from hitherto.archive.signatures import KIND_SHIFT, TERM, Kind, Signature, usual_shares

Array = NDArray[Any]

_ALWAYS = (
    "bias",
    "likeness",
    "root of likeness",
    *(f"likeness of {kind.name.lower()}s" for kind in Kind),
    "smaller size",
    "larger size",
)
_IF_DATED = ("days apart", "days between middles", "days in all", "stale", "passing likeness")
_BY_SPREAD = ("bias, by spread", "passing likeness, by spread")
FEATURES = (*_ALWAYS, *(f"{name}, if dated" for name in _ALWAYS), *_IF_DATED, *_BY_SPREAD)

_FRESH_DAYS = 3
_SHORTEST_SPREAD, _LONGEST_SPREAD = 30, 250
"""In days. The model has learned nothing outside these."""
_IMAGINED_REPORTS = 1000
"""Rarity is judged as if among this many more, so that a few reports of one story still look alike."""
_MOST_TERMS = 250
_PAIRS_AT_ONCE = 10_000


@dataclass(frozen=True)
class Clusters:
    vectors: csr_array
    """A row of unit length for each."""
    kinds: Array
    """The kind of each column's term."""
    passing: Array
    """For each column, from 0 for a term that is always about, as an outlet's name is, to 1 for one day's."""
    spread: float
    """How far apart in time the archive's reports lie. The further, the more that two of one week tells."""
    sizes: Array
    first_days: Array
    """NaN for one with no dated report."""
    middle_days: Array
    last_days: Array

    @classmethod
    def of(cls, signatures: Sequence[Signature], commonest: float = np.inf) -> "Clusters":
        """One for each report. No name is taken to be in more of them than `commonest`."""
        terms = np.frombuffer(b"".join(each.terms for each in signatures), TERM)
        codes, columns, counts = np.unique(terms["code"], return_inverse=True, return_counts=True)
        shares = usual_shares()
        usual = np.fromiter((shares.get(code, 0) for code in codes.tolist()), float)
        shown = np.where(usual > 0, counts, np.minimum(counts, commonest))
        rarity = np.log((len(signatures) + _IMAGINED_REPORTS) / (shown + _IMAGINED_REPORTS * usual + 1))
        # A term that no other report has says little about this one's likeness to any.
        rarity[counts == 1] /= 2
        lengths = [len(each.terms) // TERM.itemsize for each in signatures]
        values = terms["weight"] * rarity.astype(np.float32)[columns]
        ends = np.cumsum([0, *lengths], dtype=np.int32)
        vectors = csr_array((values, columns.astype(np.int32), ends), (len(signatures), len(codes)))
        days = np.array([each.day or np.nan for each in signatures])
        (overall,) = _spreads(days, np.zeros(len(days), int))
        passing = np.fmax(0, 1 - _spreads(np.repeat(days, lengths), columns) / (overall + _FRESH_DAYS))
        kinds = (codes >> KIND_SHIFT).astype(np.int32)
        spread = float(np.log(np.fmin(np.fmax(overall, _SHORTEST_SPREAD), _LONGEST_SPREAD)))
        return cls(_unit(vectors), kinds, passing**2, spread, np.ones(len(signatures)), days, days, days)

    def joined(self, labels: Array) -> "Clusters":
        """Reports with the same label as one. Labels count from 0 with no gaps."""
        members = membership(labels)
        first, last = np.full((2, members.shape[0]), np.nan)
        np.fmin.at(first, labels, self.first_days)
        np.fmax.at(last, labels, self.last_days)
        vectors = _unit(strongest(members @ self.vectors, _MOST_TERMS))
        middle = _means(self.middle_days, labels)
        sizes = members @ self.sizes
        return replace(
            self, vectors=vectors, sizes=sizes, first_days=first, middle_days=middle, last_days=last
        )

    def features(self, left: Array, right: Array) -> Array:
        """A row of `FEATURES` for each pair."""
        lengths = np.sqrt(self._by_kind(self.vectors.power(2)))
        shared, passing = np.zeros((len(left), len(Kind))), np.zeros(len(left))
        for start in range(0, len(left), _PAIRS_AT_ONCE):
            some = slice(start, start + _PAIRS_AT_ONCE)
            both = self.vectors[left[some]].multiply(self.vectors[right[some]])
            shared[some], passing[some] = self._by_kind(both), both @ self.passing
        likeness = shared.sum(axis=1)
        always = np.column_stack(
            [
                np.ones(len(left)),
                likeness,
                np.sqrt(likeness),
                np.sqrt(shared / (lengths[left] * lengths[right] + 0.01)),
                np.log(np.minimum(self.sizes[left], self.sizes[right])),
                np.log(np.maximum(self.sizes[left], self.sizes[right])),
            ]
        )
        one_way = self.first_days[left] - self.last_days[right]
        other_way = self.first_days[right] - self.last_days[left]
        gap, between = np.maximum(one_way, other_way), abs(self.middle_days[left] - self.middle_days[right])
        days = np.log1p(np.fmax(np.column_stack([gap, between, -np.minimum(one_way, other_way)]), 0))
        if_dated = np.column_stack([always, days, gap > _FRESH_DAYS, np.sqrt(passing)])
        by_spread = self.spread * if_dated[:, [0, -1]]
        return np.column_stack([always, np.column_stack([if_dated, by_spread]) * ~np.isnan(gap)[:, None]])

    def _by_kind(self, rows: csr_array) -> Array:
        narrow = csr_array((rows.data, self.kinds[rows.indices], rows.indptr), (rows.shape[0], len(Kind)))
        sums: Array = narrow.toarray()
        return sums


def membership(labels: Array) -> csr_array:
    """A row for each label, with a one for each that has it."""
    return csr_array((np.ones(len(labels), np.float32), (labels, np.arange(len(labels)))))


def strongest(matrix: csr_array, most: int) -> csr_array:
    """A copy with only the largest values of each row."""
    kept = matrix.copy()
    kept.sort_indices()
    for row in np.flatnonzero(np.diff(kept.indptr) > most):
        values = kept.data[kept.indptr[row] : kept.indptr[row + 1]]
        values[np.argsort(-values, kind="stable")[most:]] = 0
    kept.eliminate_zeros()
    return kept


def _unit(vectors: csr_array) -> csr_array:
    lengths = np.sqrt(vectors.power(2).sum(axis=1))
    vectors.data /= np.repeat(lengths, np.diff(vectors.indptr))
    return vectors


def _means(values: Array, labels: Array) -> Array:
    """For each label, of the values that are not NaN."""
    known = np.bincount(labels, ~np.isnan(values))
    means: Array = np.bincount(labels, np.nan_to_num(values)) / np.where(known, known, np.nan)
    return means


def _spreads(values: Array, labels: Array) -> Array:
    return _means(abs(values - _means(values, labels)[labels]), labels)
