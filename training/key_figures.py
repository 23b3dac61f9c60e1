"""Fit the judge of which figures a story is about, and score it with whole stories left out.

python training/key_figures.py DATA [--misses]
"""

import json
import lzma
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from common import LABELS, fit, folds, key, known_signs, labelled_stories, practice_stories, readings, save
from figure_stories import fictional, ledger_of, letter

from hitherto.judges.figures.key_figures import FIGURE_FEATURES, TOLL_FEATURES, KeyFigureJudge, described
from hitherto.judges.fitted import Features, Fitted
from hitherto.model.ledger import Ledger, Reported, SeriesState, toll_id
from hitherto.model.record import Figure
from hitherto.model.terms import CASUALTIES

PENALTY = 4.0
IMPORTANCE = {"readings": 1.0, "dev": 1.0, "graded": 0.5, "fictional": 0.3}
INCIDENTAL = 0.4
"""Below this chance a toll is minor. To leave out the story's own is worse than to show one in passing."""
THRESHOLDS = [each / 20 for each in range(6, 17)]
RIGHT_ENOUGH = 0.75
"""The threshold is the lowest at which this share of the figures shown, other than tolls, are a reading's."""
SIGNS = known_signs(
    FIGURE_FEATURES,
    up=[each for each in FIGURE_FEATURES if "reports give" in each or "high in" in each or "' words" in each],
    down=["it is a handful", "it is one or two"],
)


@dataclass
class Story:
    collection: str
    name: str
    ledger: Ledger
    wanted: list[list[float]]
    """For each quantity that it is about, the values that are right."""
    tolls: set[float] | None = None
    """Those that stand, if the labels say."""
    grades: dict[str, str] | None = None

    @cached_property
    def candidates(self) -> list[tuple[Reported, SeriesState, Features]]:
        return described(self.ledger)

    def figure(self, series: str) -> Figure:
        return self.ledger.current(self.ledger.series[series]).figure

    def is_key(self, series: SeriesState) -> bool | None:
        """None if the labels do not say."""
        figure, ledger = self.figure(series.id), self.ledger
        if self.grades is not None:
            grade = self.grades.get(
                key(f"{figure.value} {ledger.said[ledger.said[figure.statement].whole].words}")
            )
            return grade and grade == "Y"
        if series.measure in CASUALTIES:
            return None if self.tolls is None else bool(self.tolls)
        if self.collection != "readings" and (series.id == toll_id(series.measure) or not self.wanted):
            return None
        return any(figure.value in each for each in self.wanted)


def stories(data: Path) -> Iterator[Story]:
    for name, reports, labels in labelled_stories(data):
        wanted = [each["latest"] for each in labels.get("quantities", [])]
        tolls = {value for each in labels.get("tolls", []) if not each["as_of"] for value in each["values"]}
        yield Story("dev", name, ledger_of(reports), wanted, tolls if "tolls" in labels else None)
    for name, reports, reading in readings(data):
        if reading["one_story"]:
            tolls = {each["value"] for each in reading["tolls"] if each["stands"]}
            yield Story(
                "readings", name, ledger_of(reports), [[e["value"]] for e in reading["figures"]], tolls
            )
    rows = map(str.split, (LABELS / "briefs.txt").read_text().splitlines())
    grades = {name: dict(each.split("=") for each in graded) for name, *graded in rows}
    with lzma.open(data / "stories" / "practice-stories.jsonl.xz", "rt", encoding="utf-8") as lines:
        for_scoring = {key(e["text"]) for e in map(json.loads, lines) if not int(e["story"][-3:]) % 8}
    for name, reports in practice_stories(data, "brief-stories.txt"):
        if for_scoring.isdisjoint(key(each["text"]) for each in reports):
            yield Story("graded", name, ledger_of(reports), [], grades=grades[name])
    for name, reports, marks in fictional():
        ledger = ledger_of(reports)
        own = [
            e.figure.value
            for e in ledger.reported.values()
            if (letter(marks, e.step, e.figure.start) or "").isupper()
        ]
        if own:
            yield Story("fictional", name, ledger, [own])


def tally(judge: KeyFigureJudge, story: Story, *, show: bool = False) -> Counter[str]:
    found, n = judge.choose(story.ledger, story.candidates), Counter[str](stories=1)
    if story.tolls and story.ledger.toll("dead"):
        n.update({"own tolls": 1, "own tolls left out": toll_id("dead") in found.minor})
    values = [story.figure(each).value for each in found.series]
    n.update(wanted=len(story.wanted), listed=sum(any(v in each for v in values) for each in story.wanted))
    for figure in (story.figure(each) for each in found.series if each not in found.minor):
        kind = "tolls" if figure.measure in CASUALTIES else "others"
        is_right = any(figure.value in each for each in (*story.wanted, story.tolls or ()))
        n.update({f"{kind} shown": 1, f"{kind} right": is_right})
        if show and not is_right and story.collection == "readings":
            print(
                f"  {story.name}: {figure.value}: {story.ledger.words(story.ledger.said[figure.statement])}"
            )
    return n


def fit_weights(every: list[Story]) -> KeyFigureJudge:
    def model(penalty: float, signs: dict[str, int], *, of_tolls: bool) -> Fitted:
        rows = [
            (row, is_key, IMPORTANCE[story.collection])
            for story in every
            for _, series, row in story.candidates
            if (series.measure in CASUALTIES) == of_tolls and (is_key := story.is_key(series)) is not None
        ]
        return fit(
            [e[0] for e in rows], [e[1] for e in rows], penalty, INCIDENTAL, [e[2] for e in rows], signs
        )

    figure, toll = model(PENALTY, SIGNS, of_tolls=False), model(PENALTY / 4, {}, of_tolls=True)
    for threshold in THRESHOLDS:
        judge = KeyFigureJudge(replace(figure, threshold=threshold), toll)
        n = sum((tally(judge, each) for each in every if each.collection == "readings"), Counter[str]())
        if n["others right"] >= RIGHT_ENOUGH * n["others shown"]:
            break
    return judge


def cross_validate(every: list[Story]) -> None:
    fold_of, n = folds([each.name for each in every], 5), defaultdict(Counter[str])
    for fold in set(fold_of.values()):
        judge = fit_weights([each for each in every if fold_of[each.name] != fold])
        for each in every:
            if fold_of[each.name] == fold and each.collection in ("dev", "readings"):
                n[each.collection] += tally(judge, each, show="--misses" in sys.argv)
    for collection, counts in n.items():
        print(f"{collection}:", *(f"{name} {count};" for name, count in sorted(counts.items())))


def main(every: list[Story]) -> None:
    judge = fit_weights(every)
    save(judge.figure, "key_figure", FIGURE_FEATURES)
    save(judge.toll, "key_toll", TOLL_FEATURES)
    cross_validate(every)


if __name__ == "__main__":
    main(list(stories(Path(sys.argv[1]))))
