"""Reports to incidents, incidents to themes, and themes to long stories, each by a fitted judge."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from hitherto.archive.clusters import FEATURES, Clusters
from hitherto.archive.merging import Judge, merged
from hitherto.archive.signatures import Signature
from hitherto.archive.subjects import SUBJECT_FEATURES, Subjects
from hitherto.archive.term_lists import Array
from hitherto.archive.themes import THEME_FEATURES, theme_features
from hitherto.judges.fitted import Fitted, fitted
from hitherto.model.grain import Grain

_STEPS = (10, 9, 8, 7, 6, 4, 2, 1, 0)
_LEAST_ODDS = {Grain.FINE: (), Grain.NORMAL: _STEPS, Grain.COARSE: (*_STEPS, -1, -1.5)}
"""The log odds of one subject that a pair needs, step by step. The surest join first, and so set the subject.

Each step only joins what the last one left, so a finer story lies within one coarser story.
"""


def stories_among(signatures: Sequence[Signature], grain: Grain) -> list[list[int]]:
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
        labels = labels_of(kept, grain, *_judges())
        for label, same in zip(labels.tolist(), distinct, strict=True):
            stories.setdefault(label, []).extend(same)
    return sorted([*map(sorted, stories.values()), *alone])


def labels_of(signatures: Sequence[Signature], grain: Grain, subject: Fitted, running: Fitted) -> Array:
    """The number of each report's story: the widest of its themes that is one story, or else its incident."""
    incidents, subjects = incidents_among(signatures)
    labels = incidents
    for themes in widening_themes(subjects, incidents, one_subject(subjects, subject), grain):
        is_story = _log_odds(running, theme_features(subjects.reports, incidents, themes)) > 0
        labels = np.unique(np.where(is_story[themes], -1 - themes, labels), return_inverse=True)[1]
    return labels


def incidents_among(signatures: Sequence[Signature]) -> tuple[Array, Subjects]:
    """The number of each report's incident, and the reports as they are weighed from there on."""
    reports = Clusters.of(signatures)
    return merged(reports, np.arange(len(signatures)), _one_incident), Subjects.of(signatures, reports)


def widening_themes(subjects: Subjects, labels: Array, judge: Judge, grain: Grain) -> Iterator[Array]:
    """The number of each report's theme, after each step that joins any."""
    for odds in _LEAST_ODDS[grain]:
        themes = merged(subjects.reports, labels, judge, odds)
        if themes.max() < labels.max():
            yield (labels := themes)


def one_subject(subjects: Subjects, model: Fitted) -> Judge:
    """A judge that abstains where either side has no date."""

    def judge(clusters: Clusters, labels: Array, left: Array, right: Array) -> Array:
        odds = _log_odds(model, subjects.features(clusters, labels, left, right))
        return np.where(np.isnan(odds), -np.inf, odds)

    return judge


def _one_incident(clusters: Clusters, _: Array, left: Array, right: Array) -> Array:
    odds: Array = clusters.features(left, right) @ _weights()
    return odds


def _log_odds(model: Fitted, features: Mapping[str, Array]) -> Array:
    return np.asarray(model.bias + sum(model.weights[name] * values for name, values in features.items()))


@cache
def _judges() -> tuple[Fitted, Fitted]:
    return fitted("subject", SUBJECT_FEATURES), fitted("running_story", THEME_FEATURES)


@cache
def _weights() -> Array:
    learned = json.loads(files(__package__).joinpath("data/weights.json").read_bytes())
    return np.array([learned[name] for name in FEATURES])
