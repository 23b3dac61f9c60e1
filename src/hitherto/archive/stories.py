"""Reports to incidents, by a learned model; then incidents to long stories, by rule."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from hitherto.archive.clusters import FEATURES, Clusters
from hitherto.archive.merging import merged
from hitherto.archive.signatures import Kind, Signature
from hitherto.archive.term_lists import Array
from hitherto.model.moment import WEEKDAYS

_COMMONEST_NAME = 4
"""The name at the heart of a long story is in hundreds of reports, and must not count the less for it."""
_LEAST_LIKENESS = 0.3
_LEAST_NAME_LIKENESS = 0.35
_ALLOWANCE_FOR_SIZE = 0.04
_LARGE = np.log(50)
_COST_OF_DAYS = 0.03
_ODDS_FOR_LIKENESS = 20
_BUSIEST_WEEK = 12
_SHARE_WITH_NAME = 0.5
_SHARE_WITH_OTHER_AGES = 0.25


def stories_among(signatures: Sequence[Signature]) -> list[list[int]]:
    """Positions, a list for each story. They are sorted by content first, so their order changes nothing."""
    copies: dict[bytes, list[int]] = {}
    alone = []
    for position, signature in enumerate(signatures):
        if signature.terms:
            copies.setdefault(signature.digest, []).append(position)
        else:
            alone.append([position])
    distinct = [copies[digest] for digest in sorted(copies)]
    stories: dict[int, list[int]] = {}
    if kept := [signatures[same[0]] for same in distinct]:
        incidents = merged(Clusters.of(kept), np.arange(len(kept)), _one_incident)
        labels = _with_long_stories(Clusters.of(kept, _COMMONEST_NAME), incidents)
        for label, same in zip(labels.tolist(), distinct, strict=True):
            stories.setdefault(label, []).extend(same)
    return sorted([*map(sorted, stories.values()), *alone])


def _one_incident(features: Array, *_: Array) -> Array:
    odds: Array = features @ _weights()
    return odds


def _with_long_stories(reports: Clusters, incidents: Array) -> Array:
    """A theme is one story if it crowds some week and one name runs through it.

    So may a city's shootings, but their reports are of ever different people, as their ages show.
    """
    themes = merged(reports, incidents, _one_theme)
    sizes = np.bincount(themes)
    _, with_main_name = _having(Kind.NAME, reports, themes)
    with_age, with_main_age = _having(Kind.AGE, reports, themes)
    is_story = (
        _crowded(reports.first_days, themes)
        & (with_main_name >= _SHARE_WITH_NAME * sizes)
        & (with_age - with_main_age <= _SHARE_WITH_OTHER_AGES * sizes)
    )
    return np.where(is_story[themes], -1 - themes, incidents)


def _having(kind: Kind, reports: Clusters, themes: Array) -> tuple[Array, Array]:
    """For each theme, how many reports have a term of this kind, and how many have the commonest."""
    found = reports.vectors.only(reports.kinds[reports.vectors.terms] == kind)
    pairs, counts = np.unique(themes[found.owners].astype(np.int64) << 32 | found.terms, return_counts=True)
    commonest = np.zeros(themes.max() + 1, int)
    np.maximum.at(commonest, pairs >> 32, counts)
    return np.bincount(themes, found.lengths > 0), commonest


def _crowded(days: Array, themes: Array) -> Array:
    order = np.lexsort((days, themes))
    theme, day, reach = themes[order], days[order], _BUSIEST_WEEK - 1
    within_a_week = (theme[reach:] == theme[:-reach]) & (day[reach:] - day[:-reach] < len(WEEKDAYS))
    return np.isin(np.unique(themes), theme[reach:][within_a_week])


def _one_theme(features: Array, *_: Array) -> Array:
    each = dict(zip(FEATURES, features.T, strict=True))
    # One report is never as like a story's average as another average is.
    unequal = np.minimum(each["larger size"], _LARGE) - np.minimum(each["smaller size"], _LARGE)
    margin = _ALLOWANCE_FOR_SIZE * unequal + np.minimum(
        each["likeness"] - _LEAST_LIKENESS - _COST_OF_DAYS * each["days apart"],
        each["likeness of names"] ** 2 - _LEAST_NAME_LIKENESS,
    )
    return np.where(each["bias, if dated"], _ODDS_FOR_LIKENESS * margin, -np.inf)


@cache
def _weights() -> Array:
    learned = json.loads(files(__package__).joinpath("data/weights.json").read_bytes())
    return np.array([learned[name] for name in FEATURES])
