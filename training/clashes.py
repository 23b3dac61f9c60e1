"""Fit the judges of a clash, and score them with whole stories left out.

    python training/clashes.py DATA

`labels/clashes.txt` is model-labelled. Each line is a story, a sentence, its kind (d, r, c, or - for none),
and the sentences that it was shown with, of which + marks the other side. `common.key` stands for each.
"""

import json
import sys
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from clash_reading import Sentences, fictions, questions_of, threshold_for
from common import LABELS, WEIGHTS, fit, folds, key, labelled_stories, practice_stories, readings, save, says
from sklearn.linear_model import LogisticRegression

from hitherto.judges.clashes.features import OF_A_MARKER, OF_A_PAIR
from hitherto.judges.clashes.judging import (
    FEATURES,
    OTHERS_WORDING,
    SAME_CLASH,
    SURE,
    WORDING,
    WORTH_A_LOOK,
    ClashWeights,
    weighed,
)
from hitherto.judges.clashes.pairs import markers
from hitherto.judges.fitted import Features, Fitted, measured
from hitherto.meaning.careful import CarefulMeaning
from hitherto.model.questions import WhatClashes

FOLDS, SIDE_PENALTY, MAIN_PENALTY = 5, 2.0, 6.0
PRECISION = 0.75
"""Of the pairs that are taken for sure."""
SHOWN_A_STORY = 0.2
"""No threshold reaches that precision by the readings, so the main judge's is set to show this many."""
FICTION = 3
"""A fictional pair weighs so many times a real one."""
CHANGES_READ = 8
ONE_IN = 12
"""Of the sentences that no label names, so few are taken to have no other side."""


@dataclass
class Row:
    """A marker, with the sentences that it is set against."""

    story: str
    words: str
    features: Features
    pairs: dict[str, Features]
    is_explicit: bool
    tells_both: bool
    vectors: dict[str, np.ndarray]
    """Of all those sentences."""


def rows_of(story: str, questions: Iterable[WhatClashes], meaning: CarefulMeaning) -> Iterator[Row]:
    for question in questions:
        for marker, pairs in markers(question, meaning):
            words, others = marker.side.words, {each.other.words: measured(OF_A_PAIR, each) for each in pairs}
            vectors = dict(zip([words, *others], meaning.vectors([words, *others]), strict=True))
            yield Row(
                story,
                words,
                measured(OF_A_MARKER, marker),
                others,
                marker.is_explicit,
                marker.tells_both_sides,
                vectors,
            )


@dataclass
class Labelled:
    row: Row
    is_main: bool | None
    """Whether its story's reading has it in a change. None where there is no reading."""
    sides: dict[str, bool]
    """For each labelled one of its pairs, whether that is its other side."""

    @property
    def importance(self) -> float:
        return FICTION if self.row.story.startswith("fictional") else 1


def own_labels() -> dict[str, tuple[str, dict[str, bool]]]:
    """By the key of a sentence, in whatever story: its kind, and which others are its other side."""
    labels: dict[str, tuple[str, dict[str, bool]]] = {}
    for _, marker, kind, *others in map(str.split, (LABELS / "clashes.txt").read_text().splitlines()):
        known = labels.get(marker, ("", {}))[1]
        labels[marker] = kind, known | {each.lstrip("+"): each.startswith("+") for each in others}
    return labels


def links_of(reports: list[dict], reading: dict) -> list[tuple[Container[str], Container[str]]]:
    """The two sides of each change that a story's labels give. Any telling of a side will do."""
    if "heading" not in reading:
        return [(Matching(each["before"]), Matching(each["after"])) for each in reading.get("changes", ())]

    def tellings(span: list) -> Sentences:
        told = (each["told"] for each in reading["facts"] if span in each["told"])
        return Sentences(reports, [span, *next(told, ())])

    denied = (each for each in reading["facts"] if each["by"] and each["status"] != "overtaken")
    return [
        *((tellings(each["before"]), tellings(each["after"])) for each in reading["changes"]),
        *((Sentences(reports, each["told"]), tellings(each["by"])) for each in denied),
    ]


class Matching(NamedTuple):
    alternatives: list[list[str]]

    def __contains__(self, words: object) -> bool:
        return says(words, self.alternatives)


def labelled(data: Path, rows: list[Row]) -> Iterator[Labelled]:
    own, invented = own_labels(), {each.name: each for each in fictions("fictional-clashes.tsv")}
    stories = [*readings(data), *labelled_stories(data)]
    links = {name: links_of(reports, labels) for name, reports, labels in stories if "changes" in labels}
    turning = {name: turns_of(reports, each) for name, reports, each in stories if each.get("one_story")}
    for row in rows:
        if fiction := invented.get(row.story):
            sides = {e: fiction.kind != "n" and {e, row.words} == fiction.sentences for e in row.pairs}
            yield Labelled(row, any(sides.values()), sides)
            continue
        kind, others = own.get(key(row.words), (None, {}))
        befores = [before for before, after in links.get(row.story, ()) if row.words in after]
        sides = {each: True for each in row.pairs if any(each in before for before in befores)}
        sides |= {
            each: others.get(key(each), False) for each in row.pairs if kind == "-" or key(each) in others
        }
        if row.story in links and not (sides or befores or kind) and int(key(row.words), 16) % ONE_IN == 0:
            sides = dict.fromkeys(row.pairs, False)
        yield Labelled(row, row.words in turning[row.story] if row.story in turning else None, sides)


def turns_of(reports: list[dict], reading: dict) -> Sentences:
    """The sides of its changes, and whatever tells, ends or denies a fact that does not simply stand."""
    ends = [span for each in reading["changes"] for span in (each["before"], each["after"])]
    answered = [span for each in reading["facts"] if each["by"] for span in (each["by"], *each["told"])]
    return Sentences(reports, ends + answered)


def unit(vector: np.ndarray) -> np.ndarray:
    return vector / np.linalg.norm(vector.astype(float))


def directions_of(examples: list[Labelled]) -> dict[str, list[float]]:
    """A marker's is fitted to whether it has another side; the other's to which of its pairs that is."""
    markers_ = [(e.row.vectors[e.row.words], any(e.sides.values())) for e in examples if e.sides]
    others = [
        (e.row.vectors[o], is_side)
        for e in examples
        if any(e.sides.values())
        for o, is_side in e.sides.items()
    ]

    def direction(seen: list[tuple[np.ndarray, bool]]) -> list[float]:
        model = LogisticRegression().fit([unit(vector) for vector, _ in seen], [answer for _, answer in seen])
        return model.coef_[0].round(3).tolist()

    return {WORDING: direction(markers_), OTHERS_WORDING: direction(others)}


def add_wording(examples: list[Labelled], fold_of: Mapping[str, int]) -> None:
    """Each story's comes from directions that were fitted without it, as an unseen story's will."""
    for fold in range(FOLDS):
        found = directions_of([each for each in examples if fold_of[each.row.story] != fold])
        ours, theirs = np.array(found[WORDING]), np.array(found[OTHERS_WORDING])
        for row in (each.row for each in examples if fold_of[each.row.story] == fold):
            row.features[WORDING] = float(unit(row.vectors[row.words]) @ ours)
            for other, features in row.pairs.items():
                features[OTHERS_WORDING] = float(unit(row.vectors[other]) @ theirs)


def best_pair(row: Row, side: Fitted) -> tuple[str, Features]:
    other = max(row.pairs, key=lambda each: side.score(row.pairs[each]))
    return other, row.features | row.pairs[other]


def fit_weights(examples: list[Labelled]) -> ClashWeights:
    pairs = [
        (e.row.features | e.row.pairs[o], is_side, e.importance)
        for e in examples
        for o, is_side in e.sides.items()
    ]
    rows, answers, importance = zip(*pairs, strict=True)
    side = fit(rows, answers, SIDE_PENALTY, importance=importance)
    known = [(best_pair(e.row, side)[1], e) for e in examples if e.is_main is not None and e.row.is_explicit]
    mains = [(f, e.is_main) for f, e in known if e.row.tells_both or side.chance(f) >= WORTH_A_LOOK]
    return ClashWeights(side, fit(*zip(*mains, strict=True), MAIN_PENALTY), {})


class Raised(NamedTuple):
    clarity: float
    example: Labelled
    other: str


def raised(examples: list[Labelled], weights: ClashWeights) -> Iterator[Raised]:
    """Those of one story, the clearest first. As in the fold, a retelling is no change of its own."""
    likely = []
    for each in examples:
        (other, features), row = best_pair(each.row, weights.side), each.row
        clarity, _ = weighed(features, weights, is_explicit=row.is_explicit, tells_both=row.tells_both)
        if clarity >= SURE or weights.side.chance(features) >= WORTH_A_LOOK:
            likely.append(Raised(clarity, each, other))
    kept: list[np.ndarray] = []
    for each in sorted(likely, key=lambda each: -each.clarity):
        sides = np.array([unit(each.example.row.vectors[e]) for e in (each.example.row.words, each.other)])
        if all((sides @ theirs.T).max(axis=1).mean() < SAME_CLASH for theirs in kept):
            kept.append(sides)
            yield each


def main(data: Path, rows: list[Row]) -> dict[str, list[Raised]]:
    examples = list(labelled(data, [each for each in rows if each.pairs]))
    fold_of = folds([each.row.story for each in examples], FOLDS)
    add_wording(examples, fold_of)
    unseen = [fit_weights([e for e in examples if fold_of[e.row.story] != fold]) for fold in range(FOLDS)]
    read = {name for name, _, reading in readings(data) if reading["one_story"]}
    scored = []
    for each in examples:
        side, main_, _ = unseen[fold_of[each.row.story]]
        other, features = best_pair(each.row, side)
        if each.row.is_explicit:
            scored.append((side.chance(features), main_.chance(features), each.sides.get(other), each.row))

    def with_thresholds(weights: ClashWeights, fold: int | None) -> ClashWeights:
        """They rest on the chances of stories that were left out, and of none in `fold`."""
        own = [each for each in scored if fold_of[each[3].story] != fold]
        paired = threshold_for(
            [(side, is_side) for side, _, is_side, _ in own if is_side is not None], PRECISION
        )
        mains = [m for side, m, _, row in own if row.story in read and (side >= paired or row.tells_both)]
        shown = round(SHOWN_A_STORY * sum(fold_of.get(name) != fold for name in read))
        main_ = replace(weights.main, threshold=round(sorted(mains)[-shown], 3))
        return weights._replace(side=replace(weights.side, threshold=paired), main=main_)

    weights = with_thresholds(fit_weights(examples), None)
    save(weights.side, "clash_side", FEATURES)
    save(weights.main, "clash_main", FEATURES)
    (WEIGHTS / "clash_directions.json").write_text(json.dumps(directions_of(examples)) + "\n", "utf-8")
    unseen = [with_thresholds(each, fold) for fold, each in enumerate(unseen)]
    stories = groupby(examples, lambda each: each.row.story)
    found = {name: list(raised(list(own), unseen[fold_of[name]])) for name, own in stories}
    shown = [e.example.is_main for name in read for e in found.get(name, ()) if e.clarity >= SURE]
    print(f"shown {len(shown)} in {len(read)} stories; real by their readings {np.mean(shown):.3f}")
    both, later = [], []
    for name, _, labels in labelled_stories(data):
        pairs = [(each.example.row.words, each.other) for each in found.get(name, [])[:CHANGES_READ]]
        pairs += [each[::-1] for each in pairs]
        for change in labels.get("changes", ()):
            later.append(any(says(b, change["after"]) for _, b in pairs))
            both.append(any(says(a, change["before"]) and says(b, change["after"]) for a, b in pairs))
    print(f"found {np.mean(both):.3f}; later_side {np.mean(later):.3f}")
    return found


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    every = [
        *(story[:2] for story in (*readings(folder), *labelled_stories(folder))),
        *practice_stories(folder, "clash-stories.txt"),
        *((each.name, each.reports) for each in fictions("fictional-clashes.tsv")),
    ]
    asked = ((name, questions_of(reports, WhatClashes)) for name, reports in every)
    main(folder, [row for name, questions in asked for row in rows_of(name, questions, CarefulMeaning())])
