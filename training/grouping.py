"""Learn the two data files of `hitherto.archive` from the corpora's `train` splits.

Usage: python training/grouping.py CORPORA
"""

import gzip
import json
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
from common import PACKAGE

from hitherto import HithertoError
from hitherto.archive import signatures
from hitherto.archive.clusters import FEATURES, Clusters
from hitherto.archive.merging import merged
from hitherto.model.everyday_words import stem
from hitherto.readers.reports import Anchors, each_report

PASSES = 4
CROWDED_DAYS = 56
PENALTY = 0.02
NEWTON_STEPS = 30
FEWEST_STORIES = 12
LEAST_LOWER_CASE = 0.015


def rows_of(corpora, name):
    (path,) = (corpora / name).glob("train.jsonl*")
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def everyday_words(corpora):
    """Per thousand reports, averaged over the corpora. Names are left out: they are seldom in lower case."""
    shares, stories, lower, seen = Counter(), {}, Counter(), Counter()
    for rows in corpora:
        for number, row in enumerate(rows):
            words = [word for word in signatures.TOKEN.findall(row["text"][:5000]) if word.isalpha()]
            seen.update(map(stem, words))
            lower.update(stem(word) for word in words if word.islower())
            for each in set(map(stem, words)):
                shares[each] += 1000 / len(rows) / len(corpora)
                stories.setdefault(each, set()).add(row.get("story") or number)
    return {
        each: max(1, round(share))
        for each, share in sorted(shares.items())
        if len(stories[each]) >= FEWEST_STORIES and lower[each] >= max(3, LEAST_LOWER_CASE * seen[each])
    }


def labelled(rows):
    """Signatures, and the number of each one's story."""
    found = {}
    for row in rows:
        given = {name: row[name] for name in ("text", "title", "published")}
        try:
            (report,) = each_report(given, Anchors())
        except HithertoError:
            continue
        found[signatures.signature_of(report)] = row["story"]
    return list(found), np.unique(list(found.values()), return_inverse=True)[1]


def crowded(reports, stories):
    """As in a crawl of a few weeks: each story is moved, by whole weeks, to begin in the same stretch."""
    first = {}
    for report, story in zip(reports, stories, strict=True):
        first[story] = min(report.day, first.get(story, report.day))
    moves = (first[story] - first[story] % CROWDED_DAYS - CROWDED_DAYS for story in stories)
    return [replace(each, day=each.day - move) for each, move in zip(reports, moves, strict=True)], stories


def examples(reports, stories, weights):
    """The pairs that grouping meets with these weights, and whether each is mostly one story."""
    met = []

    def judge(clusters, labels, left, right):
        features = clusters.features(left, right)
        main = np.zeros(labels.max() + 1, int)
        for (label, story), _ in reversed(Counter(zip(labels, stories, strict=True)).most_common()):
            main[label] = story
        met.append(np.column_stack([features, main[left] == main[right]]))
        return features @ weights

    merged(Clusters.of(reports), np.arange(len(reports)), judge)
    return np.vstack(met)


def fitted(met):
    """Logistic regression, by Newton's method."""
    features, same = met[:, :-1], met[:, -1]
    weights = np.zeros(len(FEATURES))
    for _ in range(NEWTON_STEPS):
        chances = (1 + np.tanh(features @ weights / 2)) / 2
        slope = features.T @ (chances - same) + 2 * PENALTY * weights
        curvature = (features.T * chances * (1 - chances)) @ features + 2 * PENALTY * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, slope)
    return weights


def trained(corpora):
    weights = np.array([{"bias": -3.0, "likeness": 10.0}.get(name, 0.0) for name in FEATURES])
    met = []
    for _ in range(PASSES):
        met += [examples(*corpus, weights) for corpus in corpora]
        weights = fitted(np.unique(np.vstack(met), axis=0))
    return weights


def write(path, values):
    (PACKAGE / path).write_text(json.dumps(values, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    ecbplus, gva, polnear = (rows_of(Path(sys.argv[1]), name) for name in ("ecbplus", "gva", "polnear"))
    write("model/everyday_words.json", everyday_words([ecbplus, gva, polnear]))
    shootings = labelled(gva)
    learned = trained([labelled(ecbplus), shootings, crowded(*shootings)])
    write("archive/data/weights.json", dict(zip(FEATURES, learned.round(3).tolist(), strict=True)))
