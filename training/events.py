"""Fit the judge of whether a sentence is about another event, and score it with whole stories left out.

    python training/events.py DATA

Run `tolls.py` after it: a count's features include what this judge says of its sentence.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from common import fit, folds, save
from reading import parsed
from toll_signs import OF_ANOTHER_EVENT
from toll_stories import Story, stories

from hitherto.judges.bench import Bench
from hitherto.judges.event_features import EVENT_FEATURES
from hitherto.judges.events import EventJudge
from hitherto.judges.fitted import Features, Fitted
from hitherto.model.ledger import Ledger
from hitherto.model.panel import Panel
from hitherto.model.questions import Placing, WhichEvent
from hitherto.model.rulings import Ruling
from hitherto.reconcile import fold_in

PENALTY, FOLDS = 1.0, 3
PRECISION = 0.55
"""The threshold is the lowest at which this share of the sentences that are set apart have that label."""
FICTION = 6
"""What a fictional sentence counts for: the real stories have hardly any short report, or any plain aside."""


class Row(NamedTuple):
    story: Story
    features: Features
    is_elsewhere: bool
    is_telling: bool


def rows_of(story: Story, updates: list) -> Iterator[Row]:
    asked: list[WhichEvent] = []
    judge = EventJudge()

    def watch(question: WhichEvent) -> Ruling[Placing] | None:
        asked.append(question)
        return judge(question)

    ledger, panel = Ledger(), Panel((Bench(None, {WhichEvent: watch}),))
    for document, update, findings in updates:
        asked.clear()
        fold_in(ledger, document, update, findings, panel)
        for arrival, position in ((each.arrival, each.position) for each in asked):
            start, _ = span = arrival.passages[position].clause.span
            words = arrival.words(span)
            counts = (each for each in arrival.findings.counts if arrival.position_of(each) == position)
            labels = {story.label(words, each.span[0] - start, each) for each in counts} & set("TFPO")
            by_its_counts = labels == {"O"} if labels else None
            answer = story.is_elsewhere(words) if story.is_elsewhere else by_its_counts
            if answer is not None:
                yield Row(story, judge.features(arrival)[position], answer, story.is_telling(words))


def fit_rows(rows: list[Row], threshold: float = 0.5) -> Fitted:
    importance = [FICTION if each.story.collection == "fictional" else 1 for each in rows]
    table, answers = [each.features for each in rows], [each.is_elsewhere for each in rows]
    return fit(table, answers, PENALTY, threshold, importance, OF_ANOTHER_EVENT)


def threshold_for(chances: np.ndarray, answers: np.ndarray) -> float:
    return next(e / 100 for e in range(30, 100) if answers[chances >= e / 100].mean() >= PRECISION)


def main(rows: list[Row]) -> None:
    fold_of = folds([each.story.name for each in rows], FOLDS)
    unseen = [fit_rows([each for each in rows if fold_of[each.story.name] != f]) for f in range(FOLDS)]
    scored = [each for each in rows if each.story.collection in ("readings", "no toll")]
    fold = np.array([fold_of[each.story.name] for each in scored])
    chances = np.array([unseen[f].chance(each.features) for f, each in zip(fold, scored, strict=True)])
    answers, tellings = np.array([(each.is_elsewhere, each.is_telling) for each in scored]).T
    save(fit_rows(rows, threshold_for(chances, answers)), "event", EVENT_FEATURES)
    # Each fold is scored at the threshold that the other folds choose.
    thresholds = np.array([threshold_for(chances[fold != f], answers[fold != f]) for f in range(FOLDS)])
    apart = chances >= thresholds[fold]
    print(
        f"{len(scored)} sentences: precision {answers[apart].mean():.3f},",
        f"recall {apart[answers].mean():.3f}, tellings of key facts set apart {apart[tellings].mean():.4f}",
    )


if __name__ == "__main__":
    labelled = (each for each in stories(Path(sys.argv[1])) if each.collection != "shootings")
    main([row for each in labelled for row in rows_of(each, parsed(each.reports))])
