"""Fit the judge of who is accused, and score it with whole stories left out.

    PYTHONPATH=src python training/accusations.py DATA

A line of `labels/accusations.txt` is a story's name, then keys. After Y is the surname of somebody who is
accused in it, whether or not any cue finds them; after ? that of one who counts neither way; after O a
sentence that tells of another case of theirs. Anybody else is not accused. A line of `labels/fictional-
accusations.tsv` is those accused, then the reports, with | between reports and // between paragraphs.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from common import LABELS, fit, folds, key, known_signs, labelled_stories, practice_stories, readings, save
from reading import read_with

from hitherto.judges.accusations import FEATURES, AccusationJudge, Case
from hitherto.judges.fitted import Features, Fitted, measured
from hitherto.model.names import name_parts
from hitherto.model.questions import WhatIsItWorth, WhoIsAccused
from hitherto.model.record import Accusation
from hitherto.model.rulings import Ruling, judged

THRESHOLD = 0.8
"""A wrong accusation is taken to cost as much as four that are only listed for review. It is not tuned."""
PENALTY = 0.5
SIGNS = known_signs(
    FEATURES,
    up=(
        "the words put a name to a suspect",
        "it is dated to a day of the week",
        "it has the words of the leads",
        "its report leads with a case or a suspect",
        "a report leads with their name",
        "its report names them often",
        "its report accuses them often",
        "earlier reports accused them",
        "their age is given",
    ),
    down=(
        "it is told as background",
        "it is said of a pronoun",
        "it is only an epithet or a deed",
        "it is low in its report",
        "it is dated to another month or year",
        "it goes on from words on another year or event",
        "they are held as a migrant, patient, hostage or victim",
        "they are only held, and its report leads with migrants, patients or hostages",
        "it tells of a verdict that no report leads with",
        "they have no full name",
        "only their given name is written",
        "its report tells of harm done to them",
        "others stand accused, and not they",
    ),
)


class Story(NamedTuple):
    name: str
    reports: list[dict]
    labels: set[str]


class Row(NamedTuple):
    story: str
    person: str
    features: Features
    is_right: bool


def surname(name: str) -> str:
    return key(next(each for each in reversed(name_parts(name)) if each != "jr"))


def stories(data: Path) -> Iterator[Story]:
    labels = {
        name: set(rest)
        for name, *rest in map(str.split, (LABELS / "accusations.txt").read_text().splitlines())
    }
    real = [*labelled_stories(data), *readings(data), *practice_stories(data, "accusation-stories.txt")]
    yield from (Story(name, reports, labels[name]) for name, reports, *_ in real if name in labels)
    for number, line in enumerate((LABELS / "fictional-accusations.tsv").read_text().splitlines()):
        accused, texts = line.split("\t")
        reports = [
            {"text": text.replace(" // ", "\n\n"), "published": f"2031-03-{day:02}T12:00Z"}
            for day, text in enumerate(texts.split(" | "), 3)
        ]
        yield Story(
            f"fictional-{number}", reports, {f"Y{surname(each)}" for each in accused.split(",") if each}
        )


class Labeller(AccusationJudge):
    """Answers as the labels do, and keeps the features of each question."""

    def __init__(self, story: Story) -> None:
        self.story, self.rows = story, []

    def weigh(self, case: Case, step: Accusation) -> Ruling[Accusation | None]:
        labels, person = self.story.labels, surname(case.person.name.now)
        is_another_case = f"O{key(case.ledger.words(case.ledger.said[case.said.whole]))}" in labels
        is_right = f"Y{person}" in labels and not is_another_case
        if is_another_case or f"?{person}" not in labels:
            self.rows.append(Row(self.story.name, case.person.id, measured(FEATURES, case), is_right))
        return judged(step if is_right else replace(step, event=None), "labelled")


def people(story: Story, judge: AccusationJudge) -> list:
    service = read_with(story.reports, {WhoIsAccused: judge, WhatIsItWorth: lambda _: None}, quick=True)
    return list(service.record.entities.values())


def fit_to(rows: list[Row]) -> Fitted:
    """Many sentences against one person count for more than one does, but not in proportion."""
    told = Counter((each.story, each.person, each.is_right) for each in rows)
    importance = [told[each.story, each.person, each.is_right] ** -0.5 for each in rows]
    features, answers = [each.features for each in rows], [each.is_right for each in rows]
    return fit(features, answers, PENALTY, THRESHOLD, importance, SIGNS)


def score(story: Story, model: Fitted) -> Counter[str]:
    named = people(story, AccusationJudge(model))
    suspects = {each[1:] for each in story.labels if each[0] == "Y"}
    shown = {surname(each.name) for each in named if each.accused}
    doubted = {surname(each.name) for each in named if each.doubted} - shown
    return Counter(
        stories=1,
        suspects=len(suspects),
        found=len(suspects & shown),
        suspects_in_review=len(suspects & doubted),
        others_in_review=len(doubted - suspects),
        wrongly_accused=sum(f"?{each}" not in story.labels for each in shown - suspects),
    )


def main(data: Path) -> None:
    labelled, rows = list(stories(data)), []
    for story in labelled:
        people(story, labeller := Labeller(story))
        rows += labeller.rows
    save(fit_to(rows), "accusation", FEATURES)
    fold_of = folds([each.name for each in labelled])
    models = {fold: fit_to([e for e in rows if fold_of[e.story] != fold]) for fold in set(fold_of.values())}
    real = (each for each in labelled if not each.name.startswith("fictional"))
    print(dict(sum((score(each, models[fold_of[each.name]]) for each in real), Counter())))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
