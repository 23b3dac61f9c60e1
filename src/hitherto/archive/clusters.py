"""Sets of reports as vectors of terms, and the evidence that two of them are one story."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from hitherto.archive.signatures import KIND_SHIFT, TERM, Kind, Signature, terms_of
from hitherto.archive.term_lists import Array, TermLists
from hitherto.archive.usual import everyday_shares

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
_AT_ONCE = 1000
"""Pairs or clusters. So few keep the working arrays small."""


@dataclass(frozen=True)
class Clusters:
    vectors: TermLists
    """A list of unit length for each."""
    kinds: Array
    """The kind of each term."""
    passing: Array
    """For each term, from 0 for a term that is always about, as an outlet's name is, to 1 for one day's."""
    spread: float
    """How far apart in time the archive's reports lie. The further, the more that two of one week tells."""
    sizes: Array
    first_days: Array
    """NaN for one with no dated report."""
    middle_days: Array
    last_days: Array

    @classmethod
    def of(cls, signatures: Sequence[Signature]) -> "Clusters":
        """One for each report."""
        terms = terms_of(signatures)
        codes, columns, counts = np.unique(terms["code"], return_inverse=True, return_counts=True)
        usual = everyday_shares(codes)
        rarity = np.log((len(signatures) + _IMAGINED_REPORTS) / (counts + _IMAGINED_REPORTS * usual + 1))
        # A term that no other report has says little about this one's likeness to any.
        rarity[counts == 1] /= 2
        lengths = [len(each.terms) // TERM.itemsize for each in signatures]
        values = abs(terms["weight"]) * rarity.astype(np.float32)[columns]
        vectors = TermLists(np.cumsum([0, *lengths]), columns.astype(np.int32), values)
        days = np.array([each.day or np.nan for each in signatures])
        (overall,) = _spreads(days, np.zeros(len(days), int))
        passing = np.fmax(0, 1 - _spreads(np.repeat(days, lengths), columns) / (overall + _FRESH_DAYS))
        kinds = (codes >> KIND_SHIFT).astype(np.int32)
        spread = float(np.log(np.fmin(np.fmax(overall, _SHORTEST_SPREAD), _LONGEST_SPREAD)))
        return cls(vectors.unit(), kinds, passing**2, spread, np.ones(len(signatures)), days, days, days)

    def joined(self, labels: Array) -> "Clusters":
        """Reports with the same label as one. Labels count from 0 with no gaps."""
        first, last = np.full((2, labels.max() + 1), np.nan)
        np.fmin.at(first, labels, self.first_days)
        np.fmax.at(last, labels, self.last_days)
        vectors = _joined(self.vectors, labels)
        middle = _means(self.middle_days, labels)
        sizes = np.bincount(labels, self.sizes)
        return replace(
            self, vectors=vectors, sizes=sizes, first_days=first, middle_days=middle, last_days=last
        )

    def features(self, left: Array, right: Array) -> Array:
        """A row of `FEATURES` for each pair."""
        lengths = np.sqrt(self._by_kind(replace(self.vectors, weights=self.vectors.weights**2)))
        shared, passing = np.zeros((len(left), len(Kind))), np.zeros(len(left))
        for start in range(0, len(left), _AT_ONCE):
            some = slice(start, start + _AT_ONCE)
            both = self.in_common(left[some], right[some])
            shared[some] = self._by_kind(both)
            passing[some] = both.sums(self.passing)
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

    def in_common(self, left: Array, right: Array) -> TermLists:
        """For each pair, the terms that both have, with the product of their weights."""
        theirs, vectors = self.vectors.chosen(right), self.vectors
        ours, weight_of = np.empty_like(theirs.weights), np.zeros(len(self.kinds), np.float32)
        for first, end in pairwise([*np.flatnonzero(np.diff(left, prepend=-1)).tolist(), len(left)]):
            own = slice(vectors.bounds[left[first]], vectors.bounds[left[first] + 1])
            partners = slice(theirs.bounds[first], theirs.bounds[end])
            weight_of.put(vectors.terms[own], vectors.weights[own])
            ours[partners] = weight_of.take(theirs.terms[partners])
            weight_of.put(vectors.terms[own], 0)
        return replace(theirs, weights=theirs.weights * ours).only(ours > 0)

    def _by_kind(self, lists: TermLists) -> Array:
        cells = lists.owners * len(Kind) + self.kinds[lists.terms]
        return np.bincount(cells, lists.weights, len(lists) * len(Kind)).reshape(-1, len(Kind))


def _joined(vectors: TermLists, labels: Array) -> TermLists:
    order, firsts = np.argsort(labels, kind="stable"), np.append(0, np.cumsum(np.bincount(labels)))
    parts = []
    for start in range(0, len(firsts) - 1, _AT_ONCE):
        some = firsts[start : start + _AT_ONCE + 1]
        members = vectors.chosen(order[some[0] : some[-1]])
        parts.append(members.pooled(some - some[0]).strongest(_MOST_TERMS).unit())
    return TermLists(
        np.append(0, np.cumsum(np.concatenate([each.lengths for each in parts]))),
        np.concatenate([each.terms for each in parts]),
        np.concatenate([each.weights for each in parts]),
    )


def _means(values: Array, labels: Array) -> Array:
    """For each label, of the values that are not NaN."""
    known = np.bincount(labels, ~np.isnan(values))
    means: Array = np.bincount(labels, np.nan_to_num(values)) / np.where(known, known, np.nan)
    return means


def _spreads(values: Array, labels: Array) -> Array:
    return _means(abs(values - _means(values, labels)[labels]), labels)
