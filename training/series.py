"""Fit the judge of whether two counts are of one quantity, and score it with whole stories left out.

    python training/series.py DATA [--misses]

A line of `labels/series.txt` is a story's name, then some of its quantities in the same units. Each is its
counts with commas between, and a count is the key of its sentence and its offset in that.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from common import LABELS, fit, folds, key, known_signs, labelled_stories, readings, save
from figure_stories import fictional, ledger_of, letter

from hitherto.judges.figures.series import RECENT_FIGURES, SeriesWeights, are_comparable, kind_of
from hitherto.judges.figures.series_features import PAIR_FEATURES, Mention, Pair, mention
from hitherto.judges.fitted import Features, Fitted, measured
from hitherto.model.ledger import Ledger, Reported
from hitherto.model.terms import TOLLS

PENALTY = 1.0
FICTIONAL = 2.0
"""What a fictional pair counts for. Few of the real stories have counts that move from hour to hour."""
THRESHOLD = 0.6
"""A wrong join costs half as much again as a missed one."""
SIGNS = known_signs(
    PAIR_FEATURES,
    up=[
        each
        for each in PAIR_FEATURES
        if " alike" in each or each.startswith(("they are of one", "they have one")) or "grown" in each
    ],
    down=[
        each
        for each in PAIR_FEATURES
        if "different" in each or each.startswith("only one") or "apart" in each
    ],
)


@dataclass
class Group:
    """Some counts of a story in order, each with the name of its quantity."""

    story: str
    counts: list[tuple[Mention, object]]

    @property
    def is_fictional(self) -> bool:
        return self.story.startswith("fictional")

    @cached_property
    def pairs(self) -> list[tuple[Features, int, bool]]:
        """Each with its kind, and whether it is of one quantity."""
        found = []
        for place, (new, ours) in enumerate(self.counts):
            earlier = [each for each in self.counts[:place] if are_comparable(new.count, each[0].count)]
            for old, theirs in earlier:
                pair = Pair(new, old, len({quantity for _, quantity in earlier}))
                found.append((measured(PAIR_FEATURES, pair), kind_of(pair), ours == theirs))
        return found


def in_series(ledger: Ledger) -> Iterator[tuple[Reported, Mention]]:
    for each in ledger.reported.values():
        if each.figure.series and each.count.measure not in TOLLS:
            yield each, mention(ledger, each.count, ledger.said[each.figure.statement])


def groups(data: Path) -> Iterator[Group]:
    lines = defaultdict(list)
    for name, *quantities in map(str.split, (LABELS / "series.txt").read_text().splitlines()):
        lines[name].append({count: each for each in quantities for count in each.split(",")})
    for name, reports, _ in (*labelled_stories(data), *readings(data)):
        if name in lines:
            ledger, found = ledger_of(reports), {}
            for each, own in in_series(ledger):
                sentence = ledger.said[own.said.whole]
                found.setdefault(f"{key(sentence.words)}:{each.figure.start - sentence.statement.start}", own)
            yield from (
                Group(name, [(found[e], line[e]) for e in found if e in line]) for line in lines[name]
            )
    for name, reports, marks in fictional():
        found = in_series(ledger_of(reports))
        yield Group(name, [(own, letter(marks, e.step, e.figure.start) or e.figure.id) for e, own in found])


def tally(weights: SeriesWeights, group: Group, *, show: bool = False) -> Counter[str]:
    """Join the counts as the judge does. A join is right if the series' last count is of its quantity."""
    n, found = Counter[str](), list[list[tuple[Mention, object]]]()
    for place, (new, quantity) in enumerate(group.counts):
        rivals = [each for each in reversed(found) if are_comparable(new.count, each[0][0].count)]
        fits = [
            (weights.fit(new, [own for own, _ in (each[0], *each[1:][-RECENT_FIGURES:])], len(rivals)), each)
            for each in rivals
        ]
        score, series = max(fits, key=lambda each: each[0], default=(0, []))
        earlier = [own.count.value for own, theirs in group.counts[:place] if theirs == quantity]
        if earlier:
            n["repeat due" if new.count.value in earlier else "move due"] += 1
        if score <= 0:
            found.append(series := [])
        else:
            kind = "repeat" if any(own.count.value == new.count.value for own, _ in series) else "move"
            n[f"{kind} {'right' if series[-1][1] == quantity else 'wrong'}"] += 1
        if show and (series[-1][1] != quantity if series else earlier):
            was = series[-1][0].count.value if series else f"nothing, not {earlier}"
            print(f"  {group.story}: {new.count.value} {new.count.measure} joins {was} ({score:.1f})")
        series.append((new, quantity))
    return n


def fit_weights(every: list[Group]) -> SeriesWeights:
    def model(wanted: int) -> Fitted:
        rows = [(row, same, e) for e in every for row, kind, same in e.pairs if kind == wanted]
        importance = [FICTIONAL if group.is_fictional else 1 for _, _, group in rows]
        return fit([e[0] for e in rows], [e[1] for e in rows], PENALTY, THRESHOLD, importance, SIGNS)

    return SeriesWeights(*map(model, range(len(SeriesWeights._fields))))


def cross_validate(every: list[Group]) -> None:
    fold_of, n = folds([each.story for each in every], 5), defaultdict(Counter[str])
    for fold in set(fold_of.values()):
        weights = fit_weights([each for each in every if fold_of[each.story] != fold])
        for each in every:
            if fold_of[each.story] == fold:
                n["fictional" if each.is_fictional else "real"] += tally(
                    weights, each, show="--misses" in sys.argv
                )
    for kind, counts in n.items():
        print(f"{kind}:", *(f"{name} {count};" for name, count in sorted(counts.items())))


def main(every: list[Group]) -> None:
    for name, model in fit_weights(every)._asdict().items():
        save(model, f"series_{name}", PAIR_FEATURES)
    cross_validate(every)


if __name__ == "__main__":
    main(list(groups(Path(sys.argv[1]))))
