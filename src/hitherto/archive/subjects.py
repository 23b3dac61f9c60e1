"""The evidence that two sets of reports are on one subject, and do not merely share a name."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from hitherto.archive.clusters import Clusters
from hitherto.archive.signatures import Kind, Signature, terms_of
from hitherto.archive.term_lists import Array
from hitherto.archive.usual import LEAST_SHARE, everyday_shares, news_shares

_LIKENESSES = (
    "likeness",
    "likeness of headlines",
    "likeness of words",
    "likeness of unusual names",
    "likeness of the strongest terms",
    "likeness beyond the top shared terms",
)
SUBJECT_FEATURES = (
    *_LIKENESSES,
    "likeness of headlines, by the smaller size",
    "smaller size",
    "larger size",
    "days apart",
    "likeness, if the archive has one subject",
)

_WEIGHT_OF_KIND = {Kind.WORD: 1.2, Kind.PHRASE: 0.85}
"""A full name also counts as its two words."""
_STRONGEST_TERMS = 10
_TOP_SHARED_TERMS = 3
_LARGE = 50
"""The judge has learned little about sizes above this."""
_LIKENESS_IN_MIXED_NEWS = 0.03
_LIKENESS_IN_ONE_SUBJECT = 0.06
_IMAGINED_REPORTS = 20
"""A few reports that look alike do not show that an archive has one subject."""
_IMAGINED_HEADLINES = 100
"""Rarity is judged as if among this many more, from the news at large."""
_PAIRS_AT_ONCE = 1000


@dataclass(frozen=True)
class Subjects:
    reports: Clusters
    """Terms weigh by their rarity in the news at large: a long story's own names count for no less."""
    headlines: Clusters
    """The same reports by their headlines alone, which name the subject and leave out its background."""
    plain: Array
    """For each term, the factor that makes a name weigh the same however usual it is."""
    unity: float
    """From 0 for an archive of mixed news, to 1 for an archive on one subject."""

    @classmethod
    def of(cls, signatures: Sequence[Signature], reports: Clusters) -> "Subjects":
        """`reports` are the same signatures, as weighed for incidents."""
        terms = terms_of(signatures)
        codes, counts = np.unique(terms["code"], return_counts=True)
        usual = news_shares(codes)
        headlines = _headlines(reports, terms["weight"] < 0, usual)
        rarity = _rarity(usual)
        for kind, weight in _WEIGHT_OF_KIND.items():
            rarity[reports.kinds == kind] *= weight
        plain = _rarity(everyday_shares(codes)) / rarity
        # A term that no other report has says little about this one's likeness to any.
        rarity[counts == 1] /= 2
        weights = abs(terms["weight"]) * rarity.astype(np.float32)[reports.vectors.terms]
        reports = replace(reports, vectors=replace(reports.vectors, weights=weights).unit())
        return cls(reports, headlines, plain, _unity(reports))

    def features(self, clusters: Clusters, labels: Array, left: Array, right: Array) -> dict[str, Array]:
        """`SUBJECT_FEATURES` for each pair. The days apart are NaN if either side has no date."""
        sizes = np.log(np.minimum([clusters.sizes[left], clusters.sizes[right]], _LARGE))
        one_way = clusters.first_days[left] - clusters.last_days[right]
        other_way = clusters.first_days[right] - clusters.last_days[left]
        likenesses = self._likenesses(clusters, self.headlines.joined(labels), left, right)
        return {
            **likenesses,
            "likeness of headlines, by the smaller size": likenesses["likeness of headlines"]
            * sizes.min(axis=0),
            "smaller size": sizes.min(axis=0),
            "larger size": sizes.max(axis=0),
            "days apart": np.log1p(np.maximum(np.maximum(one_way, other_way), 0)),
            "likeness, if the archive has one subject": self.unity
            * likenesses["likeness beyond the top shared terms"],
        }

    def _likenesses(
        self, clusters: Clusters, headlines: Clusters, left: Array, right: Array
    ) -> dict[str, Array]:
        """Each is the root of a cosine."""
        vectors = clusters.vectors
        strongest = replace(clusters, vectors=vectors.strongest(_STRONGEST_TERMS).unit())
        factors = {
            "likeness": self.plain**2,
            "likeness of words": clusters.kinds == Kind.WORD,
            "likeness of unusual names": clusters.kinds == Kind.NAME,
        }
        squares = replace(vectors, weights=vectors.weights**2)
        lengths = {name: np.sqrt(squares.sums(factor)) for name, factor in factors.items()}
        found = defaultdict[str, Array](lambda: np.zeros(len(left)))
        for start in range(0, len(left), _PAIRS_AT_ONCE):
            some = slice(start, start + _PAIRS_AT_ONCE)
            one, other = left[some], right[some]
            both = clusters.in_common(one, other)
            for name, factor in factors.items():
                found[name][some] = both.sums(factor) / (lengths[name][one] * lengths[name][other] + 0.01)
            found["likeness of the strongest terms"][some] = strongest.in_common(one, other).sums()
            found["likeness of headlines"][some] = headlines.in_common(one, other).sums()
            beyond = both.sums() - both.strongest(_TOP_SHARED_TERMS).sums()
            found["likeness beyond the top shared terms"][some] = beyond.clip(0)
        return {name: np.sqrt(found[name]) for name in _LIKENESSES}


def _headlines(reports: Clusters, in_headline: Array, usual: Array) -> Clusters:
    """A term weighs by its rarity in the archive's headlines, so a name that heads them all says little."""
    found = reports.vectors.only(in_headline)
    counts = np.bincount(found.terms, minlength=len(usual)) + _IMAGINED_HEADLINES * usual
    rarity = _rarity(counts / (len(found) + _IMAGINED_HEADLINES)).astype(np.float32)
    return replace(reports, vectors=replace(found, weights=rarity[found.terms]).unit())


def _rarity(shares: Array) -> Array:
    rarity: Array = -np.log(shares + LEAST_SHARE).clip(max=-0.1)
    return rarity


def _unity(reports: Clusters) -> float:
    """From the mean likeness of two reports, leaving out the term that adds most, as one name may."""
    vectors, count = reports.vectors, len(reports.sizes)
    shared = np.bincount(vectors.terms, vectors.weights) ** 2 - np.bincount(vectors.terms, vectors.weights**2)
    likeness = (shared.sum() - shared.max()) / (count * (count + _IMAGINED_REPORTS))
    return float(np.interp(likeness, [_LIKENESS_IN_MIXED_NEWS, _LIKENESS_IN_ONE_SUBJECT], [0, 1]))
