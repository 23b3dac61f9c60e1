"""An index of telling terms, which proposes a bounded number of pairs for each cluster."""

import numpy as np
from scipy.sparse import csr_array

from hitherto.archive.clusters import Array, Clusters, strongest

_INDEXED_TERMS = 40
_LONGEST_POSTING = 50
_MOST_CANDIDATES = 8
_ROWS_AT_ONCE = 2000


def candidates(clusters: Clusters, wanted: Array) -> tuple[Array, Array]:
    """Each wanted cluster, paired with the few that share the most with it. No pair comes twice."""
    index = _index(clusters)
    postings = index.T.tocsr()
    count, found = index.shape[0], [np.zeros(0, np.int64)]
    for start in range(0, len(wanted), _ROWS_AT_ONCE):
        rows = wanted[start : start + _ROWS_AT_ONCE]
        best = strongest(index[rows] @ postings, _MOST_CANDIDATES + 1).tocoo()
        one, other = rows[best.row].astype(np.int64), best.col
        found.append((np.minimum(one, other) * count + np.maximum(one, other))[one != other])
    left, right = np.divmod(np.unique(np.concatenate(found)), count)
    return left, right


def _index(clusters: Clusters) -> csr_array:
    """A column for each posting. A term that many have is cut into several, each of a stretch of time."""
    vectors = clusters.vectors.copy()
    vectors.data *= np.bincount(vectors.indices)[vectors.indices] > 1
    vectors.eliminate_zeros()
    entries = strongest(vectors, _INDEXED_TERMS).tocoo()
    order = np.lexsort((clusters.last_days[entries.row], entries.col))
    terms = entries.col[order]
    place_in_term = np.arange(len(terms)) - np.searchsorted(terms, terms)
    columns = np.cumsum(place_in_term % _LONGEST_POSTING == 0)
    shape = (vectors.shape[0], columns.max(initial=0) + 1)
    return csr_array((entries.data[order], (entries.row[order], columns)), shape)
