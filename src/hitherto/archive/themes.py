"""The evidence that a theme is one running story, and no series of like incidents, such as shootings."""

from dataclasses import replace

import numpy as np

from hitherto.archive.clusters import Clusters
from hitherto.archive.signatures import Kind
from hitherto.archive.term_lists import Array, TermLists
from hitherto.model.moment import WEEKDAYS

THEME_FEATURES = (
    "reports in its busiest week",
    "share with its main name",
    "ever different ages",
    "likeness of its parts",
    "likeness of its parts' words",
    "likeness of its parts' names",
    "days between its parts",
)

_BUSY_WEEK = 30
"""The judge has learned little about more reports than this."""
_STRAY_AGES = 0.25
"""In any story, about this share of the reports have a term such as "10-year"."""


def theme_features(reports: Clusters, parts: Array, themes: Array) -> dict[str, Array]:
    """`THEME_FEATURES` for each theme. `parts` and `themes` label the reports, and no part is in two."""
    sizes = np.bincount(themes)
    _, with_main_name = _having(Kind.NAME, reports, themes)
    with_age, with_main_age = _having(Kind.AGE, reports, themes)
    joined = reports.joined(parts)
    theme_of_part = np.zeros(len(joined.sizes), int)
    theme_of_part[parts] = themes
    vectors, kinds = joined.vectors, joined.kinds[joined.vectors.terms]
    return {
        "reports in its busiest week": np.log(_busiest_week(reports.first_days, themes).clip(1, _BUSY_WEEK)),
        "share with its main name": with_main_name / sizes,
        "ever different ages": ((with_age - with_main_age) / sizes - _STRAY_AGES).clip(0),
        "likeness of its parts": _likeness(vectors, theme_of_part),
        "likeness of its parts' words": _likeness(vectors.only(kinds == Kind.WORD).unit(), theme_of_part),
        "likeness of its parts' names": _likeness(vectors.only(kinds == Kind.NAME).unit(), theme_of_part),
        "days between its parts": np.log1p(_days_between(joined.middle_days, theme_of_part)),
    }


def _having(kind: Kind, reports: Clusters, themes: Array) -> tuple[Array, Array]:
    """For each theme, how many reports have a term of this kind, and how many have the commonest."""
    found = reports.vectors.only(reports.kinds[reports.vectors.terms] == kind)
    pairs, counts = np.unique(themes[found.owners].astype(np.int64) << 32 | found.terms, return_counts=True)
    commonest = np.zeros(themes.max() + 1, int)
    np.maximum.at(commonest, pairs >> 32, counts)
    return np.bincount(themes, found.lengths > 0), commonest


def _busiest_week(days: Array, themes: Array) -> Array:
    dated = ~np.isnan(days)
    stamps = np.sort(themes[dated].astype(np.int64) << 32 | days[dated].astype(np.int64))
    busiest = np.zeros(themes.max() + 1, int)
    in_a_week = np.searchsorted(stamps, stamps + len(WEEKDAYS)) - np.arange(len(stamps))
    np.maximum.at(busiest, stamps >> 32, in_a_week)
    return busiest


def _likeness(parts: TermLists, themes: Array) -> Array:
    """For each theme, the root of the mean cosine of two of its parts."""
    counts = np.bincount(themes)
    whole = parts.chosen(np.argsort(themes, kind="stable")).pooled(np.append(0, np.cumsum(counts)))
    crossed = replace(whole, weights=whole.weights**2).sums() - np.bincount(themes, parts.lengths > 0)
    likeness: Array = np.sqrt(crossed.clip(0) / (counts * (counts - 1)).clip(1))
    return likeness


def _days_between(days: Array, themes: Array) -> Array:
    """For each theme, the mean time from one of its parts to the next."""
    first, last = np.full((2, themes.max() + 1), np.nan)
    np.fmin.at(first, themes, days)
    np.fmax.at(last, themes, days)
    between: Array = np.nan_to_num(last - first) / (np.bincount(themes) - 1).clip(1)
    return between
