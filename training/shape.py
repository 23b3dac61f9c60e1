"""Fit the judges of a handover's shape: which part a line belongs in, and which headline stands over it.

`labels/parts.txt` grades sentences: `S` a step, `P` one side's position, `N` what comes next, `O` other.
In those, plain facts on an official's word are rare, so `labels/fictional-parts.tsv` adds some.
`labels/headlines.txt` lists, by their places in a story, the reports whose headline an editor would accept at
its end. Only its last `LABELLED_REPORTS` were read for that. The reading's own `heading` is accepted too.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from common import LABELS, fit, folds, key, known_signs, labelled_stories, readings, save
from reading import read_with

from hitherto.judges.brief.headline import HEADLINE_FEATURES, described
from hitherto.judges.brief.parts import PART_FEATURES, SURE_TO_LIE_AHEAD, SentenceFacts
from hitherto.judges.fitted import Features, Fitted, measured
from hitherto.model.questions import Part, WhichHeadline

GRADES = {"S": Part.STEP, "P": Part.SIDE, "N": Part.AHEAD, "O": None}
LABELLED_REPORTS = 8
PENALTY, HEADLINE_PENALTY = 2, 1
PART_THRESHOLDS = (0.35, 0.4, 0.45, 0.5, 0.55)
HEADLINE_THRESHOLD = 0.1
"""Below this the lead is the better heading."""


class Line(NamedTuple):
    story: str
    features: Features
    part: Part | None


class Headline(NamedTuple):
    story: str
    features: Features
    is_accepted: bool | None
    """None if nobody has said."""
    is_labelled: bool


def listed(name: str) -> dict[str, list[str]]:
    return {story: rest for story, *rest in map(str.split, (LABELS / name).read_text().splitlines())}


def last_questions(data: Path) -> Iterator[tuple[str, list[dict], dict, WhichHeadline]]:
    """Each story, with the question of its headline as it is put after its last update."""
    graded = listed("parts.txt")
    stories = (*readings(data), *(each for each in labelled_stories(data) if each[0] in graded))
    for name, reports, labels in stories:
        asked = list[WhichHeadline]()
        read_with(reports, {WhichHeadline: asked.append}, quick=True)
        yield name, reports, labels, asked[-1]


def examples(stories: Iterator[tuple[str, list[dict], dict, WhichHeadline]]) -> tuple[list, list]:
    graded, accepted, lines, headlines = listed("parts.txt"), listed("headlines.txt"), [], []
    for name, reports, labels, question in stories:
        ledger, grades = question.ledger, dict(each.split(":") for each in graded.get(name, ()))
        for sentence in (each for each in ledger.said.values() if each.words):
            if grade := grades.pop(key(sentence.words), None):
                lines.append(
                    Line(name, measured(PART_FEATURES, SentenceFacts(ledger, sentence)), GRADES[grade])
                )
        if labels.get("one_story") and question.candidates:
            right = {
                _stem(reports[int(each)]["title"]) for each in (labels["heading"], *accepted.get(name, ()))
            }
            last = sorted(reports, key=lambda each: each["published"])[-LABELLED_REPORTS:]
            read = {_stem(each["title"]) for each in last if name in accepted}
            for title, features in zip(question.candidates, described(question), strict=True):
                stem = _stem(title.words)
                answer = stem in right if stem in right | read else None
                headlines.append(Headline(name, features, answer, name in accepted))
    return lines, headlines


def fictional() -> list[Line]:
    """They are fitted to, and never scored."""
    rows = (each.split("\t") for each in (LABELS / "fictional-parts.tsv").read_text("utf-8").splitlines())
    grades = {sentence: GRADES[grade] for grade, sentence in rows}
    report = {"text": "\n\n".join(grades), "published": "2031-03-04"}
    ledger = read_with([report], {}, quick=True).built.ledger
    sentences = (each for each in ledger.said.values() if each.words in grades)
    return [Line("", measured(PART_FEATURES, SentenceFacts(ledger, e)), grades[e.words]) for e in sentences]


def _stem(title: str) -> str:
    """Its first letters, which are the same before and after its markup is read."""
    return "".join(each for each in title.replace("&amp;", "") if each.isalpha())[:40]


def fit_parts(lines: Sequence[Line]) -> dict[Part, Fitted]:
    """With the threshold that puts most of these lines where they belong."""
    rows = [each.features for each in lines]
    models = {part: fit(rows, [each.part is part for each in lines], PENALTY) for part in Part}
    best = [(*max((model.chance(e.features), part) for part, model in models.items()), e.part) for e in lines]

    def right(threshold: float) -> int:
        return sum((part if chance >= threshold else None) is wanted for chance, part, wanted in best)

    return {part: replace(model, threshold=max(PART_THRESHOLDS, key=right)) for part, model in models.items()}


def fit_headline(headlines: Sequence[Headline]) -> Fitted:
    """Where only the best headline is known, each other counts a little against."""
    signs = known_signs(
        HEADLINE_FEATURES,
        up=["it is like the lead", "it is like the latest turn"],
        down=["it has an overtaken number", "it is days old", "later headlines have followed"],
    )
    rows, answers = [e.features for e in headlines], [bool(e.is_accepted) for e in headlines]
    importance = [0.25 if each.is_accepted is None else 1.0 for each in headlines]
    return fit(rows, answers, HEADLINE_PENALTY, HEADLINE_THRESHOLD, importance, signs)


def score_parts(lines: Sequence[Line], invented: list[Line]) -> None:
    fold, found, sure = folds([each.story for each in lines]), Counter(), Counter()
    for number in set(fold.values()):
        models = fit_parts([each for each in lines if fold[each.story] != number] + invented)
        for line in (each for each in lines if fold[each.story] == number):
            chance, part = max((model.chance(line.features), part) for part, model in models.items())
            found[part if chance >= models[part].threshold else None, line.part] += 1
            sure[line.part is Part.AHEAD] += models[Part.AHEAD].chance(line.features) >= SURE_TO_LIE_AHEAD
    print(f"{len(lines)} lines of {len(fold)} stories")
    for part in Part:
        put, belong = (sum(count for pair, count in found.items() if pair[side] is part) for side in (0, 1))
        print(f"{part}: {found[part, part]} right of {put} put there; {belong} belong")
    print(f"sure to lie ahead: {sure[True]} right of {sure.total()}")


def score_headlines(headlines: Sequence[Headline]) -> None:
    fold, found = folds([each.story for each in headlines]), Counter()
    for number in set(fold.values()):
        model = fit_headline([each for each in headlines if fold[each.story] != number])
        for story in {each.story for each in headlines if each.is_labelled and fold[each.story] == number}:
            own = [each for each in headlines if each.story == story]
            best = max(own, key=lambda each: model.score(each.features))
            is_shown = model.chance(best.features) >= model.threshold
            found["accepted" if is_shown and best.is_accepted else "not" if is_shown else "the lead"] += 1
            found["the latest headline is accepted"] += bool(own[0].is_accepted)
    print("headlines:", dict(found))


def main(lines: Sequence[Line], headlines: Sequence[Headline]) -> None:
    invented = fictional()
    for part, model in fit_parts([*lines, *invented]).items():
        save(model, f"part_{part}", PART_FEATURES)
    save(fit_headline(headlines), "headline", HEADLINE_FEATURES)
    score_parts(lines, invented)
    score_headlines(headlines)


if __name__ == "__main__":
    main(*examples(last_questions(Path(sys.argv[1]))))
