"""Fit the judges of counts and tolls, and score them with whole stories left out.

    python training/tolls.py DATA [--misses]

A count's features include the toll that stands, so the stories are read, the judges fitted, and both again.
Thresholds are chosen on stories left out of the fit, and a scored story is left out of that choice too.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from math import tanh
from pathlib import Path
from typing import NamedTuple

from common import fit, fit_choice, folds, key, labelled_stories, save
from reading import parsed
from toll_signs import OF_ANOTHER_EVENT, OF_THE_VALUE, OF_THE_WHOLE_TOLL
from toll_stories import Story, stories

from hitherto.judges.bench import Bench
from hitherto.judges.events import EventJudge
from hitherto.judges.figures.scope import ScopeJudge, ScopeWeights
from hitherto.judges.figures.scope_features import COUNT_FEATURES
from hitherto.judges.figures.toll_features import TOLL_FEATURES, Candidate
from hitherto.judges.figures.tolls import ValueJudge, likeliest
from hitherto.judges.fitted import Features, Fitted, fitted
from hitherto.model.documents import Document, Update
from hitherto.model.findings import Findings
from hitherto.model.ledger import Ledger
from hitherto.model.panel import Panel
from hitherto.model.questions import WhichScope, WhichValue
from hitherto.reconcile import fold_in

ROUNDS, FOLDS, COUNT_PENALTY, VALUE_PENALTY = 2, 5, 2.0, 3.0
THRESHOLDS = [each / 50 for each in range(14, 43)]
WRONG, MISSED = 2.5, 2
"""Against 1 for a gap: a wrong toll or another event's count let in, and a whole count passed over."""
WEAK = 0.5
"""What a weak label counts for."""
REPEATS = {"story-tolls": 2, "figures": 4, "fictional": 2, "readings": 2, "no toll": 4}
"""Whole stories are what it is for, and a live blog is labelled only at its end."""
WHOLE_STORIES = ("story-tolls", "figures", "readings", "no toll")
"""The collections on which thresholds are chosen."""
FILES = {
    "count_elsewhere": COUNT_FEATURES,
    "count_whole": COUNT_FEATURES,
    "toll": TOLL_FEATURES,
}
"""The features of each of `TollWeights`, by the name of its file."""


class TollWeights(NamedTuple):
    elsewhere: Fitted
    whole: Fitted
    standing: Fitted


class Choice(NamedTuple):
    rows: list[Features]
    candidates: list[Candidate]
    accepted: list[float]


@dataclass
class Read:
    """A story, extracted once, with what the judges were shown when it was last folded."""

    story: Story
    updates: list[tuple[Document, Update, Findings]]
    counts: list[tuple[Features, str]] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)

    def fold(self, weights: TollWeights) -> Ledger:
        """Fold the story with these weights, and keep what is labelled of all that they are shown."""
        self.counts, self.choices, last = [], [], {}
        read = self

        class WatchedScope(ScopeJudge):
            def described(self, arrival, count):
                seen, clause = super().described(arrival, count), arrival.findings.clauses[count.clause]
                start, end = clause.sentence
                if label := read.story.label(words[start:end], count.span[0] - start, count):
                    read.counts.append((seen, label))
                return seen

        class WatchedValue(ValueJudge):
            def described(self, ledger, series, candidates, old):
                rows = super().described(ledger, series, candidates, old)
                last[series.measure] = rows, candidates
                read.keep(read.story.after_report.get(key(words), {}), series.measure, *last[series.measure])
                return rows

        seated = {
            WhichScope: WatchedScope(EventJudge(), ScopeWeights(weights.elsewhere, weights.whole)),
            WhichValue: WatchedValue(weights.standing),
        }
        ledger, panel = Ledger(), Panel((Bench(None, seated),))
        for document, update, findings in self.updates:
            words = document.words(update)
            fold_in(ledger, document, update, findings, panel)
        for measure, choice in last.items():
            self.keep(self.story.at_the_end, measure, *choice)
        return ledger

    def keep(self, accepted: dict, measure: str, rows: list[Features], candidates: list[Candidate]) -> None:
        if measure in accepted:
            self.choices.append(Choice(rows, candidates, accepted[measure]))


def fit_weights(read: list[Read]) -> TollWeights:
    counts = [(*count, each.story.collection == "shootings") for each in read for count in each.counts]

    def judge(yes: str, among: str) -> Fitted:
        rows = [each for each in counts if each[1] in among]
        importance = [WEAK if each[2] else 1 for each in rows]
        table, answers = [each[0] for each in rows], [each[1] in yes for each in rows]
        known = OF_ANOTHER_EVENT if yes == "O" else OF_THE_WHOLE_TOLL
        return fit(table, answers, COUNT_PENALTY, 0.5, importance, known)

    choices = [
        (choice.rows, [e.value in choice.accepted for e in choice.candidates])
        for each in read
        for choice in each.choices * REPEATS.get(each.story.collection, 1)
    ]
    return TollWeights(
        judge("O", "TFPO"),
        judge("TF", "TFPXN"),
        fit_choice(choices, VALUE_PENALTY, 0.5, OF_THE_VALUE),
    )


def gains(each: Read, weights: TollWeights) -> Iterator[tuple[str, float, float]]:
    """Give each of a story's decisions: its judge, the chance of a yes, and what a yes gains over a no."""
    for features, label in each.counts:
        elsewhere, entire = weights.elsewhere.chance(features), weights.whole.chance(features)
        yield "elsewhere", elsewhere, WRONG if label == "O" else -1
        yield "whole", (1 - elsewhere) * entire, MISSED if label in "TF" else -1
    for rows, candidates, accepted in each.choices:
        ranked, chance, _ = likeliest(candidates, rows, weights.standing)
        yield "standing", chance, 1 if candidates[ranked[0]].value in accepted else -WRONG


class Folds:
    """Fits the judges with some folds of the stories left out."""

    def __init__(self, read: list[Read]) -> None:
        self.of = folds([each.story.name for each in read], FOLDS)
        self._real = [each for each in read if each.story.collection in WHOLE_STORIES]
        self._without = cache(lambda out: fit_weights([e for e in read if self.of[e.story.name] not in out]))

    def judges(self, *left_out: int) -> TollWeights:
        """Each has the threshold that gains most on the other folds, as each of them is left out in turn."""
        decisions = [
            decision
            for each in self._real
            if (fold := self.of[each.story.name]) not in left_out
            for decision in gains(each, self._without(frozenset({fold, *left_out})))
        ]

        def threshold(judge: str) -> float:
            own = [(chance, gain) for name, chance, gain in decisions if name == judge]
            # A soft step, so that no one decision moves it.
            return max(
                THRESHOLDS, key=lambda at: sum(gain * tanh(10 * (chance - at)) for chance, gain in own)
            )

        models = self._without(frozenset(left_out))._asdict()
        return TollWeights(*(replace(model, threshold=threshold(name)) for name, model in models.items()))


def outcomes(each: Read, ledger: Ledger, labels: dict) -> Iterator[tuple[str, float | None, list]]:
    """The shown value and the accepted ones, for each labelled toll."""
    story, last = each.story, len(ledger.updates) - 1
    ends = story.at_the_end or story.after_report.get(key(each.updates[-1][0].words(each.updates[-1][1])), {})
    wanted = [(measure, last, values) for measure, values in ends.items() if values or ledger.toll(measure)]
    if story.name in labels:
        days = [update.time.iso[:10] if update.time else "9" for update in ledger.updates]
        wanted = [
            (t["measure"], sum(d <= (t["as_of"] or "9") for d in days) - 1, t["values"])
            for t in labels[story.name]
        ]
    for measure, step, values in wanted:
        toll = ledger.toll(measure)
        current = toll.value.at(step).current if toll and toll.value.began_by(step) else None
        yield measure, ledger.reported[current].figure.value if current else None, values


def cross_validate(data: Path, read: list[Read], split: Folds) -> None:
    labels = {name: own["tolls"] for name, _, own in labelled_stories(data) if "tolls" in own}
    unseen = [split.judges(each) for each in range(FOLDS)]
    tally: dict[str, Counter[str]] = defaultdict(Counter)
    for each in read:
        for measure, shown, accepted in outcomes(each, each.fold(unseen[split.of[each.story.name]]), labels):
            is_right = shown in accepted if accepted else shown is None
            tally[each.story.collection].update(
                tolls=1, right=is_right, wrong=not is_right and shown is not None
            )
            if "--misses" in sys.argv and not is_right:
                print(f"  {each.story.name}: {measure} is {shown}, not {accepted}")
    for collection, n in tally.items():
        shares = (f"{part} {n[part] / n['tolls']:.3f}" for part in ("right", "wrong"))
        print(f"{collection}: {n['tolls']} tolls,", *shares)


def main(data: Path, read: list[Read]) -> None:
    weights = TollWeights(*(fitted(*each) for each in FILES.items()))
    for _ in range(ROUNDS):
        for each in read:
            each.fold(weights)
        split = Folds(read)
        weights = split.judges()
    for model, file in zip(weights, FILES.items(), strict=True):
        save(model, *file)
    cross_validate(data, read, split)


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Read(each, parsed(each.reports)) for each in stories(Path(sys.argv[1]))])
