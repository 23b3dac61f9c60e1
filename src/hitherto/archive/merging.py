"""In each round, clusters join their likeliest partners."""

from collections.abc import Callable

import numpy as np

from hitherto.archive.candidates import candidates
from hitherto.archive.clusters import Clusters
from hitherto.archive.term_lists import Array

Judge = Callable[[Clusters, Array, Array, Array], Array]
"""From the clusters, each report's cluster and the pairs' two sides, to the log odds of one story."""

_MOST_ROUNDS = 30
_HOPELESS = -2.0
"""A cluster whose best odds are lower stops looking, though it may still be found."""


def merged(reports: Clusters, labels: Array, judge: Judge, least_odds: float = 0) -> Array:
    """The number of each report's cluster, once those that `labels` gives have been joined."""
    wanted = np.unique(labels)
    for _ in range(_MOST_ROUNDS):
        clusters = reports.joined(labels)
        left, right = candidates(clusters, wanted)
        odds = judge(clusters, labels, left, right) - least_odds
        if not (odds > 0).any():
            break
        partners, best = _best_partners(len(clusters.sizes), left, right, odds)
        renumbered = np.unique(_leaders(partners, best, clusters.sizes), return_inverse=True)[1]
        labels, wanted = renumbered[labels], np.unique(renumbered[best > _HOPELESS])
    return labels


def _best_partners(count: int, left: Array, right: Array, odds: Array) -> tuple[Array, Array]:
    one, other, odds = np.concatenate([left, right]), np.concatenate([right, left]), np.tile(odds, 2)
    order = np.lexsort((other, -odds, one))
    firsts = order[np.unique(one[order], return_index=True)[1]]
    partners, best = np.arange(count), np.full(count, -np.inf)
    partners[one[firsts]], best[one[firsts]] = other[firsts], odds[firsts]
    return partners, best


def _leaders(partners: Array, best: Array, sizes: Array) -> Array:
    """Two that choose each other join, and smaller ones may follow: else each report would take a round."""
    own = np.arange(len(partners))
    mutual = (partners[partners] == own) & (best > 0)
    leaders = np.where(mutual, np.minimum(own, partners), own)
    follows = (best > 0) & mutual[partners] & (sizes <= sizes[partners])
    return np.where(follows, leaders[partners], leaders)
