"""Fit the judges of the brief, and score them with whole stories left out.

    python training/briefs.py DATA [--misses] [--quick]

The judges see only the lines that they have kept in the running, so the stories are read and fitted twice.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from unittest.mock import patch

from common import fit, fit_choice, folds, labelled_stories, save, says

from hitherto.model.fitted import Features
from hitherto.model.ledger import Ledger
from hitherto.query.brief import key_figures, worth
from hitherto.query.brief.merit import Standpoint
from hitherto.query.brief.worth import Judges
from hitherto.service.story import read

ROUNDS, PENALTY = 2, 4.0
LEAST_KEY = 0.08
_AGAINST = (
    *(
        "it has a part on another event",
        "its report is a personal view",
        "it is one party's word",
        "it lies ahead",
    ),
    *("it is a passing state", "it may be out of date", "it is quoted", "it is short", "it is very long"),
    *(
        f"its manner: {each}"
        for each in ("reaction", "coverage", "passing", "dependent", "colour", "ongoing")
    ),
)
_FOR = (
    "other reports say the same",
    "it is like the headlines",
    "it has the headlines' main words",
    "it is high in an article",
)
SIGNS = dict.fromkeys(_AGAINST, -1) | dict.fromkeys(_FOR, 1)
"""A weight against these is noise."""
TRAP = 6
"""What a line that is refuted, overtaken or another event's counts for, against a merely needless one."""


@dataclass
class Story:
    name: str
    reports: list
    labels: dict
    is_scored: bool = True
    lines: list[tuple[Features, str]] = field(default_factory=list)
    figures: list[tuple[Features, float | None]] = field(default_factory=list)

    def ledger(self, judges: Judges) -> Ledger:
        with patch.object(worth, "shipped", lambda: judges):
            ledger = read(self.reports, quick="--quick" in sys.argv).built.ledger
        standpoint = Standpoint(ledger)
        self.lines = [
            (standpoint.features(each), sentence(ledger, each.said.whole)) for each in ledger.shortlist
        ]
        series = key_figures.candidates(ledger)
        self.figures = [
            (key_figures.features(ledger, each), ledger.current(each).figure.value) for each in series
        ]
        return ledger

    def is_a_trap(self, words: str) -> list[bool]:
        traps = self.labels.get("not_known", [])
        return [
            says(words, e["any"]) and not says(words, [[word] for word in e.get("unless", [])]) for e in traps
        ]


def sentence(ledger: Ledger, statement: str) -> str:
    return " ".join(ledger.said[ledger.said[statement].whole].words.split()[:50])


def stories(data: Path) -> Iterator[Story]:
    yield from (Story(*each) for each in labelled_stories(data) if "lead" in each[2])
    for path in sorted((data / "labels" / "editor").glob("*.json")):
        labels = json.loads(path.read_text())
        # A live blog's first fact says what happened.
        yield Story(
            path.stem,
            [data / "inputs" / each for each in labels["files"]],
            labels | {"lead": labels["facts"][0]},
            False,
        )


def fit_judges(stories: list[Story]) -> Judges:
    lines = [
        (
            features,
            any(story.is_a_trap(words)),
            any(says(words, each["any"]) for each in story.labels.get("facts", [])),
        )
        for story in stories
        for features, words in story.lines
        if not says(words, story.labels["lead"]["any"])
    ]
    leads = [
        ([features for features, _ in story.lines], right)
        for story in stories
        if any(right := [says(words, story.labels["lead"]["any"]) for _, words in story.lines])
    ]
    traps = [
        (row, any(s.is_a_trap(words))) for s in stories if "not_known" in s.labels for row, words in s.lines
    ]
    figures = [
        (features, any(value in each["latest"] for each in story.labels["quantities"]))
        for story in stories
        if story.labels.get("quantities")
        for features, value in story.figures
    ]
    return Judges(
        fit(
            [e[0] for e in lines],
            [e[2] and not e[1] for e in lines],
            PENALTY,
            0,
            [TRAP if e[1] else 1 for e in lines],
            SIGNS,
        ),
        fit_choice(leads, PENALTY / 2, 0, SIGNS),
        fit([row for row, _ in traps], [is_a_trap for _, is_a_trap in traps], PENALTY / 2),
        fit([row for row, _ in figures], [is_key for _, is_key in figures], PENALTY / 2, LEAST_KEY),
    )


def tally(story: Story, ledger: Ledger, n: Counter[str]) -> None:
    brief = ledger.brief.now
    known = [sentence(ledger, each) for each in brief.known]
    values = [ledger.current(ledger.series[each]).figure.value for each in brief.figures]
    found = {
        "lead_right": [bool(known) and says(known[0], story.labels["lead"]["any"])],
        "facts_covered": [
            any(says(words, each["any"]) for words in known) for each in story.labels.get("facts", [])
        ],
        "misleading": list(map(any, zip(*map(story.is_a_trap, known), strict=True))),
        "key_figures": [
            any(value in each["latest"] for value in values) for each in story.labels.get("quantities", [])
        ],
    }
    for name, results in found.items():
        n.update({name: sum(results), f"all {name}": len(results)})
    if "--misses" in sys.argv:
        print(
            *(f"  {story.name}: misleads: {words}\n" for words in known if any(story.is_a_trap(words))),
            end="",
        )
    if "--misses" in sys.argv and not found["lead_right"][0]:
        print(f"  {story.name}: {known[:1]}, not: {story.labels['lead']['fact']}")


def cross_validate(every: list[Story]) -> None:
    fold_of, n = folds([each.name for each in every]), Counter[str]()
    unseen = {
        f: fit_judges([each for each in every if fold_of[each.name] != f]) for f in set(fold_of.values())
    }
    for story in every:
        if story.is_scored:
            tally(story, story.ledger(unseen[fold_of[story.name]]), n)
    print(*(f"{name} {n[name] / n[f'all {name}']:.3f}" for name in n if not name.startswith("all ")))


def main(every: list[Story]) -> None:
    judges = worth.shipped()
    for _ in range(ROUNDS):
        for story in every:
            story.ledger(judges)
        judges = fit_judges(every)
    for name, judge in judges._asdict().items():
        save(judge, f"query/brief/weights/{name}.json")
    cross_validate(every)


if __name__ == "__main__":
    main(list(stories(Path(sys.argv[1]))))
