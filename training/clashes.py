"""Fit the judges of a clash, and score them with whole stories left out.

    python training/clashes.py DATA

`labels/clashes.txt` is model-labelled. Each line is a story, a sentence, its kind (d, r, c, or - for none),
and the sentences that it was shown with, of which + marks the other side. `common.key` stands for each.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from clash_markers import Seen, markers_of
from common import LABELS, fit, folds, key, labelled_stories, practice_stories, save, says
from reading import read_with

from hitherto.judges.clashes.judging import WEIGHTS_FILES, ClashWeights, with_marker
from hitherto.judges.clashes.pairs import Pair
from hitherto.judges.clashes.ruling import ClashJudge
from hitherto.meaning.careful import CarefulMeaning
from hitherto.model.questions import WhatClashes
from hitherto.model.terms import ChangeKind

PENALTY = 2.0
TURN, SIDE = 0.38, 0.55
CHANGES_READ = 8


@dataclass
class Example:
    seen: Seen
    kind: str
    pairs: list[tuple[Pair, bool]]


def real_examples(seen: list[Seen]) -> Iterator[Example]:
    rows = (line.split() for line in (LABELS / "clashes.txt").read_text().splitlines())
    labels = {(story, marker): (kind, others) for story, marker, kind, *others in rows}
    for each in seen:
        if (each.story, each.key) in labels:
            kind, others = labels[each.story, each.key]
            keyed = ((pair, key(pair.other.words)) for pair in each.marker.pairs)
            yield Example(
                each, kind, [(p, f"+{k}" in others) for p, k in keyed if {k, f"+{k}"} & set(others)]
            )


def fictional_examples(meaning: CarefulMeaning) -> Iterator[Example]:
    """Two sentences a day apart: the disputes in other words that the real stories have too few of."""
    for number, line in enumerate((LABELS / "fictional-clashes.tsv").read_text().splitlines()):
        kind, *texts = line.replace("n\t", "-\t", line.startswith("n")).split("\t")
        reports = [{"text": text, "published": f"2031-03-0{day}T12:00Z"} for day, text in enumerate(texts, 3)]
        for each in markers_of(f"fictional-{number}", reports, meaning):
            if each.marker.pairs:
                yield Example(each, kind, [(pair, kind != "-") for pair in each.marker.pairs])


def fit_weights(examples: list[Example]) -> ClashWeights:
    alone = [
        each for each in examples if each.seen.marker.is_new and not each.seen.story.startswith("fictional")
    ]
    turn = fit([e.seen.marker.features for e in alone], [e.kind != "-" for e in alone], PENALTY, TURN)
    pairs = [(each, pair, is_side) for each in examples for pair, is_side in each.pairs]
    quick = [with_marker(each.seen.marker, pair, turn) for each, pair, _ in pairs]
    return ClashWeights(turn, fit(quick, [is_side for *_, is_side in pairs], PENALTY, SIDE))


def raised(reports: list[dict], weights: ClashWeights) -> list[tuple[str, str]]:
    """The sentences of each change in words, in the order of the brief."""
    record = read_with(reports, {WhatClashes: ClashJudge(CarefulMeaning(), weights)}, quick=False).record

    def sentence(item: str | None) -> str:
        if item is None:
            return ""
        statement = record.statements[record.figures[item].statement if item in record.figures else item]
        return record.documents[statement.document].text[slice(*statement.sentence)]

    ranked = (
        record.changes[each]
        for each in dict.fromkeys([*record.brief.disputed, *record.brief.changed, *record.changes])
    )
    return [
        (sentence(each.before), sentence(each.after))
        for each in ranked
        if each.kind is not ChangeKind.REVISION
    ]


def cross_validate(data: Path, examples: list[Example]) -> None:
    stories = [story for story in labelled_stories(data) if "changes" in story[2]]
    fold_of = folds([name for name, *_ in stories], 5)
    both, later, counts = [], [], []
    for fold, own in groupby(
        sorted(stories, key=lambda story: fold_of[story[0]]), lambda story: fold_of[story[0]]
    ):
        unseen = fit_weights([each for each in examples if fold_of.get(each.seen.story) != fold])
        for _, reports, labels in own:
            pairs = raised(reports, unseen)
            counts.append(len(pairs))
            read_ = [ends for pair in pairs[:CHANGES_READ] for ends in (pair, pair[::-1])]
            both += [
                any(says(a, g["before"]) and says(b, g["after"]) for a, b in read_) for g in labels["changes"]
            ]
            later += [any(says(b, g["after"]) for _, b in read_) for g in labels["changes"]]
    for name, values in (("found", both), ("later_side", later), ("raised_a_story", counts)):
        print(f"{name} {sum(values) / len(values):.3f}")


def main(data: Path, seen: list[Seen]) -> None:
    meaning = CarefulMeaning()
    examples = [*real_examples(seen), *fictional_examples(meaning)]
    weights = fit_weights(examples)
    for model, (name, features) in zip(weights, WEIGHTS_FILES.items(), strict=True):
        save(model, name, features)
    cross_validate(data, examples)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    every = [
        *(story[:2] for story in labelled_stories(folder)),
        *practice_stories(folder, "clash-stories.txt"),
    ]
    main(folder, [each for name, reports in every for each in markers_of(name, reports, CarefulMeaning())])
