"""Fit the judge of what a later event has ended, and score it with whole stories left out.

    python training/endings.py DATA

`labels/endings.txt` is model-labelled. Each line is a sentence, a later one, and + if that ends it or - if it
does not. `common.key` stands for each. Where it has no line, a reading's overtaken and refuted facts decide.
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from clash_reading import Sentences, fictions, questions_of, threshold_for
from common import LABELS, fit, folds, key, known_signs, labelled_stories, readings, save
from scipy.special import logit

from hitherto.judges.endings import FEATURES, FEW_SENTENCES, sequels
from hitherto.judges.fitted import Features, Fitted, measured
from hitherto.meaning.careful import CarefulMeaning
from hitherto.model.questions import WhatEnded

FOLDS, PENALTY = 5, 0.5
REAL_PRECISION, FICTIONAL_PRECISION = 0.7, 0.93
"""The first is understated, as a real pair with no label counts as wrong."""
SURE_LABEL = 4
"""An ending, or a fictional pair, weighs so many times a real pair that may only have gone unlabelled."""
SIGNS = known_signs(
    FEATURES,
    up=["a jury has decided", "what it claims was not found"],
    down=[],
)


class Row(NamedTuple):
    story: str
    old: str
    new: str
    way: str
    features: Features

    @property
    def is_fiction(self) -> bool:
        return self.story.startswith("fictional")


def rows_of(story: str, questions: Iterable[WhatEnded]) -> Iterator[Row]:
    meaning = CarefulMeaning()
    for each in (sequel for question in questions for sequel in sequels(question, meaning)):
        yield Row(story, each.old.words, each.new.words, each.way, measured(FEATURES, each))


def labelled(data: Path, rows: list[Row]) -> list[tuple[Row, bool]]:
    """A real pair that no label names is taken for no ending, unless a reading calls its first side gone."""
    lines = map(str.split, (LABELS / "endings.txt").read_text().splitlines())
    own = {(old, new): sign == "+" for old, new, sign in lines}
    invented = {each.name: each for each in fictions("fictional-endings.tsv")}
    gone = {
        name: [
            (Sentences(reports, each["told"]), Sentences(reports, [each["by"]]))
            for each in reading["facts"]
            if each["status"] in ("overtaken", "refuted")
        ]
        for name, reports, reading in readings(data)
    }

    def label(row: Row) -> bool | None:
        if fiction := invented.get(row.story):
            return fiction.kind == "y" and {row.old, row.new} == fiction.sentences
        causes = [by for told, by in gone.get(row.story, ()) if row.old in told]
        by_the_reading = (any(row.new in each for each in causes) or None) if causes else False
        return own.get((key(row.old), key(row.new)), by_the_reading)

    return [(row, answer) for row in rows if (answer := label(row)) is not None]


def fit_weights(examples: list[tuple[Row, bool]]) -> Fitted:
    importance = [SURE_LABEL if ends or row.is_fiction else 1 for row, ends in examples]
    rows, answers = [row.features for row, _ in examples], [ends for _, ends in examples]
    return fit(rows, answers, PENALTY, importance=importance, signs=SIGNS)


def main(data: Path, rows: list[Row]) -> list[tuple[float, Row, bool]]:
    examples = labelled(data, rows)
    fold_of = folds([row.story for row, _ in examples], FOLDS)
    unseen = [fit_weights([e for e in examples if fold_of[e[0].story] != fold]) for fold in range(FOLDS)]
    scored = [(unseen[fold_of[row.story]].chance(row.features), row, answer) for row, answer in examples]

    def calibrated(model: Fitted, fold: int | None) -> Fitted:
        """The threshold is set by real stories. What a story of few sentences is spared is set by fiction."""
        own = [each for each in scored if fold_of[each[1].story] != fold]
        real, invented = (
            threshold_for([(c, e) for c, row, e in own if row.is_fiction == kind], precision)
            for kind, precision in ((False, REAL_PRECISION), (True, FICTIONAL_PRECISION))
        )
        weights = model.weights | {
            FEW_SENTENCES: round(model.weights[FEW_SENTENCES] + logit(real) - logit(invented), 3)
        }
        return Fitted(model.bias, real, weights)

    save(calibrated(fit_weights(examples), None), "ending", FEATURES)
    unseen = [calibrated(each, fold) for fold, each in enumerate(unseen)]
    for name, is_fiction in (("real", False), ("fictional", True)):
        own = [
            (unseen[fold_of[row.story]], row, ends) for row, ends in examples if row.is_fiction == is_fiction
        ]
        ended = [ends for model, row, ends in own if model.chance(row.features) >= model.threshold]
        print(f"{name}: {sum(ended)} right of {len(ended)} ended; {sum(e for *_, e in own)} are labelled")
    return scored


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    stories = [
        *(each[:2] for each in (*readings(folder), *labelled_stories(folder))),
        *((each.name, each.reports) for each in fictions("fictional-endings.tsv")),
    ]
    main(
        folder, [row for name, reports in stories for row in rows_of(name, questions_of(reports, WhatEnded))]
    )
