"""Lists of weighted terms, laid end to end so that NumPy can work on them all at once."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass(frozen=True)
class TermLists:
    """The same shape serves an index, whose lists are of the clusters that have a term."""

    bounds: Array
    """Where each list starts, and where the last ends."""
    terms: Array
    weights: Array
    """Above zero, in 32 bits."""

    def __len__(self) -> int:
        return len(self.bounds) - 1

    @property
    def lengths(self) -> Array:
        return np.diff(self.bounds)

    @property
    def owners(self) -> Array:
        """The list of each term."""
        return np.repeat(np.arange(len(self), dtype=np.int32), self.lengths)

    def sums(self, factors: Array | None = None) -> Array:
        """Each list's weights added up, each times its term's factor if there are any."""
        weights = self.weights if factors is None else self.weights * factors[self.terms]
        return np.bincount(self.owners, weights, len(self))

    def unit(self) -> "TermLists":
        """Each list scaled to a length of 1."""
        lengths = np.sqrt(replace(self, weights=self.weights**2).sums()).astype(np.float32)
        return replace(self, weights=self.weights / lengths[self.owners])

    def chosen(self, lists: Array) -> "TermLists":
        starts = self.bounds[lists]
        lengths = self.bounds[lists + 1] - starts
        bounds = np.append(0, np.cumsum(lengths))
        places = np.repeat(starts - bounds[:-1], lengths) + np.arange(bounds[-1])
        return TermLists(bounds, self.terms[places], self.weights[places])

    def only(self, wanted: Array) -> "TermLists":
        places = np.flatnonzero(wanted)
        return TermLists(np.searchsorted(places, self.bounds), self.terms[places], self.weights[places])

    def pooled(self, firsts: Array) -> "TermLists":
        """The lists from each of `firsts` up to the next become one, in which a term's weights add up."""
        runs = replace(self, bounds=self.bounds[firsts])
        keys = runs.owners.astype(np.int64) << 32 | self.terms
        order = np.argsort(keys, kind="stable")
        starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
        weights = np.add.reduceat(self.weights[order], starts)
        return TermLists(np.searchsorted(starts, runs.bounds), self.terms[order[starts]], weights)

    def strongest(self, most: int) -> "TermLists":
        """Only the heaviest terms of each list. Of equals, the first are kept."""
        wanted = np.ones(len(self.terms), bool)
        for each in np.flatnonzero(self.lengths > most).tolist():
            span = slice(self.bounds[each], self.bounds[each + 1])
            wanted[span][np.argsort(-self.weights[span], kind="stable")[most:]] = False
        return self.only(wanted)
