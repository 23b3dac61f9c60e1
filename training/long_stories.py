"""Fit the judges that make long stories of incidents, and count the terms that are always in the news.

Usage: python training/long_stories.py DATA

`labels/month-stories.txt` gives the subjects of three busy months. An article that it does not list is a
subject of its own. Each month is scored by judges that were fitted without it.
"""

import datetime
import json
import lzma
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from common import PACKAGE, fit, key, known_signs, labelled_stories, practice_stories, readings, save
from grouping import crowded, labelled, rows_of

from hitherto.archive import stories
from hitherto.archive.signatures import terms_of
from hitherto.archive.subjects import SUBJECT_FEATURES
from hitherto.archive.themes import THEME_FEATURES, theme_features
from hitherto.archive.usual import LEAST_SHARE
from hitherto.judges.fitted import Fitted
from hitherto.model.grain import Grain

FEWEST_IN_A_YEAR = 50
FEWEST_YEARS = 3
LONG_STORY = 100
STRAYS = 10
FEW_SUBJECTS = 3
SMALL_CRAWL = 60
SUBJECT_PENALTY = 0.3
THEME_PENALTY = 0.1
SHARE_OF_PAIRS = 1 / 3
"""A theme is a story if this share of the pairs across its parts have one subject."""
COST_OF_A_SERIES = 0.5
"""Of taking like incidents for a story. The shootings give each such theme many times over."""
FIRST_GUESS = Fitted(-9, 0.5, defaultdict(float, {"likeness": 16, "smaller size": -0.5}))
SUBJECT_SIGNS = known_signs(
    SUBJECT_FEATURES, [name for name in SUBJECT_FEATURES if name.startswith("likeness")], ["days apart"]
)


@dataclass
class Archive:
    signatures: list
    truth: np.ndarray
    """The number of each report's subject."""

    @classmethod
    def of(cls, signatures, truth):
        """In the order that the product sorts them."""
        pairs = sorted(zip(signatures, truth, strict=True), key=lambda each: each[0].digest)
        kept, subjects = zip(*(each for each in pairs if each[0].terms), strict=True)
        return cls(list(kept), np.unique(subjects, return_inverse=True)[1])

    def only(self, places):
        return Archive.of([self.signatures[each] for each in places], self.truth[places])

    @cached_property
    def incidents(self):
        return stories.incidents_among(self.signatures)

    def table(self, labels):
        """How many reports of each cluster have each subject."""
        counts = np.zeros((labels.max() + 1, self.truth.max() + 1), np.int32)
        np.add.at(counts, (labels, self.truth), 1)
        return counts


def lines_of(path):
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def busy_months(data):
    """Each month's articles, with their subjects."""
    subjects = {
        key(each["text"]): name for name, some in practice_stories(data, "month-stories.txt") for each in some
    }
    months = {name[:7]: [] for name in sorted(subjects.values())}
    for article in lines_of(data / "stories" / "practice.jsonl.xz"):
        if (month := article["published"][:7]) in months:
            months[month].append(
                article | {"story": subjects.get(key(article["text"]), key(article["text"]))}
            )
    return months


def write_usual_terms(signatures):
    """Per thousand reports, averaged over the years, so that one year's story is not taken for usual."""
    by_year = defaultdict(list)
    for each in signatures:
        by_year[datetime.date.fromordinal(each.day).year].append(each)
    years = [each for each in by_year.values() if len(each) >= FEWEST_IN_A_YEAR]
    shares, seen, listed = Counter(), Counter(), defaultdict(list)
    for year in years:
        for code, count in Counter(terms_of(year)["code"].tolist()).items():
            shares[code] += count / len(year) / len(years)
            seen[code] += 1
    for code, share in sorted(shares.items()):
        if share >= LEAST_SHARE and seen[code] >= FEWEST_YEARS:
            listed[round(1000 * share)].append(code)
    lines = (f'"{count}": {json.dumps(codes)}' for count, codes in sorted(listed.items()))
    (PACKAGE / "archive/data/usual_terms.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def with_narrower_archives(months):
    """An archive may be on one subject but for some strays, as a search's results are, or on a few."""
    archives = list(months)
    for month in months:
        sizes = np.bincount(month.truth)
        strays = np.arange(len(month.truth)) % (len(month.truth) // STRAYS) == 0
        for subject in np.flatnonzero(sizes >= LONG_STORY):
            archives.append(month.only(np.flatnonzero((month.truth == subject) | strays)))
        next_largest = np.argsort(-sizes, kind="stable")[1 : 1 + FEW_SUBJECTS]
        archives.append(month.only(np.flatnonzero(np.isin(month.truth, next_largest))))
    return archives


def pairs_met(archive, model):
    """The pairs that joining meets, each weighed by what an error about it costs in B-cubed F1."""
    incidents, subjects = archive.incidents
    judge, met = stories.one_subject(subjects, model), {}

    def watching(clusters, labels, left, right):
        counts, one, other = archive.table(labels), clusters.sizes[left], clusters.sizes[right]
        same = (counts[left] * counts[right]).sum(axis=1) > one * other / 2
        of_subject = np.minimum(1, (one + other) / counts.sum(axis=0)[counts.argmax(axis=1)[left]])
        costs = 2 * one * other / (one + other) * np.where(same, of_subject, 1)
        features = subjects.features(clusters, labels, left, right)
        for row, answer, cost in zip(np.column_stack([*features.values()]), same, costs, strict=True):
            met[row.tobytes()] = dict(zip(features, row, strict=True)), answer, cost
        return judge(clusters, labels, left, right)

    list(stories.widening_themes(subjects, incidents, watching, Grain.NORMAL))
    return met.values()


def themes_met(archive, model):
    """Each theme of several incidents, whether it is one story, and its weight."""
    incidents, subjects = archive.incidents
    judge, met = stories.one_subject(subjects, model), {}
    for themes in stories.widening_themes(subjects, incidents, judge, Grain.NORMAL):
        features = theme_features(subjects.reports, incidents, themes)
        for theme in range(themes.max() + 1):
            parts, truth = incidents[themes == theme], archive.truth[themes == theme]
            if (across := parts[:, None] != parts).any():
                is_story = (truth[:, None] == truth)[across].mean() > SHARE_OF_PAIRS
                row = {name: values[theme] for name, values in features.items()}
                met[parts.tobytes()] = (
                    row,
                    is_story,
                    np.sqrt(len(parts)) * (1 if is_story else COST_OF_A_SERIES),
                )
    return met.values()


def fitted_to(met, penalty, signs=None):
    rows, answers, weights = zip(*met, strict=True)
    return fit(rows, answers, penalty, importance=weights, signs=signs)


def trained(months, others):
    archives, subject, met = with_narrower_archives(months), FIRST_GUESS, []
    for _ in range(2):
        met += [pair for each in archives for pair in pairs_met(each, subject)]
        subject = fitted_to(met, SUBJECT_PENALTY, SUBJECT_SIGNS)
    themes = [theme for each in [*archives, *others] for theme in themes_met(each, subject)]
    return subject, fitted_to(themes, THEME_PENALTY)


def scores(archive, labels):
    counts = archive.table(labels)
    found, true = counts.sum(axis=1), counts.sum(axis=0)
    precision, recall = ((counts**2 / each).sum() / len(labels) for each in (found[:, None], true))
    pairs = [(each * (each - 1)).sum() for each in (counts, found, true)]
    largest = counts[found.argmax()]
    matched = ((2 * counts > found[:, None]) & (2 * counts > true)).any(axis=0)[true >= 3]
    return (
        f"largest {largest.sum()}, purity {largest.max() / largest.sum():.2f}, "
        f"recall {largest.max() / true[largest.argmax()]:.2f}; "
        f"B-cubed F1 {2 * precision * recall / (precision + recall):.3f}, "
        f"pairs' F1 {2 * pairs[0] / (pairs[1] + pairs[2]):.3f}; found {matched.sum()} of {len(matched)}"
    )


def report(name, archive, judges):
    for grain in Grain:
        print(name, grain.value, scores(archive, stories.labels_of(archive.signatures, grain, *judges)))


def unlike_the_months(data, months):
    """Archives of shootings, large and small, and an archive for each practice story of another month."""
    shootings = Archive.of(*labelled(rows_of(data / "corpora", "gva")))
    by_day = np.argsort([each.day for each in shootings.signatures], kind="stable")
    crawls = [shootings.only(each) for each in np.array_split(by_day, len(by_day) // SMALL_CRAWL)]
    alone = [
        Archive.of(*labelled([each | {"story": name} for each in reports]))
        for name, reports, _ in readings(data)
        if not any(each["published"][:7] in months for each in reports)
    ]
    return [shootings, Archive.of(*crowded(shootings.signatures, shootings.truth)), *crawls], alone


def main(data):
    articles = busy_months(data)
    allowed = {key(each["text"]) for _, reports, _ in readings(data) for each in reports}
    held_back = {
        key(each["text"]) for each in lines_of(data / "stories" / "practice-stories.jsonl.xz")
    } - allowed
    to_fit = {
        month: Archive.of(*labelled([each for each in rows if key(each["text"]) not in held_back]))
        for month, rows in articles.items()
    }
    shootings, alone = unlike_the_months(data, articles)
    write_usual_terms([each for story in alone for each in story.signatures])
    for month, rows in articles.items():
        judges = trained([each for name, each in to_fit.items() if name != month], shootings + alone)
        report(month, Archive.of(*labelled(rows)), judges)
    subject, running = judges = trained(list(to_fit.values()), shootings + alone)
    save(subject, "subject", SUBJECT_FEATURES)
    save(running, "running_story", THEME_FEATURES)
    mixed = [each | {"story": name} for name, reports, _ in labelled_stories(data) for each in reports]
    report("labelled stories, mixed", Archive.of(*labelled(mixed)), judges)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
