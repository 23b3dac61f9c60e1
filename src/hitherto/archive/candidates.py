"""An index of telling terms, which proposes a bounded number of pairs for each cluster."""

from dataclasses import replace

import numpy as np

from hitherto.archive.clusters import Clusters
from hitherto.archive.term_lists import Array, TermLists

_INDEXED_TERMS = 40
_LONGEST_POSTING = 50
_MOST_CANDIDATES = 8
_CLUSTERS_AT_ONCE = 200


def candidates(clusters: Clusters, wanted: Array) -> tuple[Array, Array]:
    """Each wanted cluster, paired with the few that share the most with it. No pair comes twice."""
    listed_in, postings = _index(clusters)
    count, found = len(listed_in), [np.zeros(0, np.int64)]
    for start in range(0, len(wanted), _CLUSTERS_AT_ONCE):
        some = wanted[start : start + _CLUSTERS_AT_ONCE]
        own = listed_in.chosen(some)
        met = postings.chosen(own.terms)
        met = replace(met, weights=met.weights * np.repeat(own.weights, met.lengths))
        best = met.pooled(own.bounds).strongest(_MOST_CANDIDATES + 1)
        one, other = some[best.owners].astype(np.int64), best.terms
        found.append((np.minimum(one, other) * count + np.maximum(one, other))[one != other])
    left, right = np.divmod(np.unique(np.concatenate(found)), count)
    return left, right


def _index(clusters: Clusters) -> tuple[TermLists, TermLists]:
    """Each cluster's postings, and each posting's clusters.

    A term that many have is cut into several postings, each of a stretch of time.
    """
    vectors = clusters.vectors
    telling = vectors.only(np.bincount(vectors.terms)[vectors.terms] > 1).strongest(_INDEXED_TERMS)
    owners = telling.owners
    order = np.lexsort((clusters.last_days[owners], telling.terms))
    terms = telling.terms[order]
    opens_posting = (np.arange(len(terms)) - np.searchsorted(terms, terms)) % _LONGEST_POSTING == 0
    posting = np.empty(len(terms), np.int32)
    posting[order] = np.cumsum(opens_posting) - 1
    bounds = np.append(np.flatnonzero(opens_posting), len(terms))
    return replace(telling, terms=posting), TermLists(bounds, owners[order], telling.weights[order])
