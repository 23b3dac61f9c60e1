"""How each sentence in the running stands to the rest of the story as it now is: a row for each."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, count, pairwise, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitherto.model.ledger import Ledger
from hitherto.model.lines import Contender
from hitherto.model.moment import DAY_SECONDS

Table = NDArray[np.floating[Any]]

MOST_GROUPS = 9
"""The updates of a longer story are taken in so many runs, each of which stands for one report."""
SHARPNESS = 12
"""How much more the likest of other reports' sentences count than the rest."""

_WHAT = ("a sentence", "a top sentence", "the first sentence", "the headline")
_WHOSE = ("other reports", "earlier reports", "later reports", "the last reports", "the first reports")
_OF_LIKENESS = (
    *(
        f"it is like {what} of {many} of the {whose}"
        for what, whose in product(_WHAT, _WHOSE)
        for many in ("most", "one")
    ),
    *(f"it is like {what} of its own report" for what in _WHAT),
    *("it is like the story at large", "its report is like the others", "its point stands high in others"),
    *(
        "it is among the most retold",
        "it is among the likest to the tops",
        "it is among the likest to the last",
    ),
    "a later sentence like it has other numbers",
)
_OF_TIME = (
    *(
        "reports came before it",
        "reports came after it",
        "it is of the last moment",
        "it is of the first moment",
    ),
    *("it is days old", "it came days into the story", "it is undated", "the story has many reports"),
    *("its moment has other reports", "other reports give its numbers", "later reports give its numbers"),
    *("it is in the present tense, and of an earlier day", "it looks ahead from an earlier day"),
)
_OF_THE_LEDGER = (
    "its claim has many tellings",
    "its claim is an old one",
    "the story has a toll of the dead",
    "reports lead with a toll",
)


def story_features(*, is_careful: bool) -> tuple[str, ...]:
    ways = ("in words", "in meaning")[: 1 + is_careful]
    return (*_OF_THE_LEDGER, *_OF_TIME, *(f"{name}, {way}" for way in ways for name in _OF_LIKENESS))


class Field:
    """The sentences in the running, in the order of the fold, set against each other."""

    def __init__(self, ledger: Ledger, lines: Sequence[Contender], vectors: NDArray[np.int8] | None) -> None:
        steps = np.array([each.said.step for each in lines])
        own, self._update = np.unique(steps, return_inverse=True)
        self._group = self._update * min(len(own), MOST_GROUPS) // len(own)
        self._starts = np.flatnonzero(np.diff(self._group, prepend=-1))
        self._rows = [slice(*each) for each in pairwise([*self._starts, len(lines)])]
        self._depth = np.array([each.depth for each in lines])
        # A late reprint is old news, and an undated report neither comes before nor after any other.
        self._time = _ends(ledger, (each.first_printed for each in lines))
        self._group_time = np.fmax.reduceat(self._time, self._starts)
        in_words, self._numbers, self._has_numbers = _shared([each.terms for each in lines])
        self._of_the_ledger = _of_the_ledger(ledger, lines)
        self._tense = 2 * np.array([(each.is_present, each.looks_ahead) for each in lines]).T
        self._ways = [in_words]
        if vectors is not None:
            # Sums of whole numbers are exact, so no order of adding them can alter an answer.
            products = vectors.astype(np.float32) @ vectors.astype(np.float32).T
            lengths = np.sqrt(products.diagonal())
            self._ways.append(products / np.outer(lengths, lengths))

    def features(self) -> Table:
        """A column for each of `story_features`."""
        time, groups = self._time, self._group_time[:, None]
        is_other = self._group != np.arange(len(groups))[:, None]
        first, last = np.fmin.reduce(self._group_time), np.fmax.reduce(self._group_time)
        earlier, later = is_other & (groups < time), is_other & (groups > time)
        whose = np.stack(
            [is_other, earlier, later, is_other & (groups == last), is_other & (groups == first)]
        )
        numbers = self._by_group(self._numbers)
        columns = [
            *self._of_the_ledger,
            *(earlier.mean(0), later.mean(0), self._time == last, self._time == first),
            *(_days(last - self._time), _days(self._time - first), np.isnan(self._time)),
            np.full(len(time), np.log(len(groups)) / 2),
            (is_other & (groups == time)).mean(0),
            *(_mean(numbers, is_other), _mean(numbers, later)),
            *(self._tense * (last - self._time >= DAY_SECONDS * 2 / 3)),
            *chain.from_iterable(self._of_likeness(each, whose) for each in self._ways),
        ]
        return np.array(columns, np.float32).T

    def _of_likeness(self, likeness: Table, whose: NDArray[np.bool_]) -> list[Table]:
        others, depth = likeness.copy(), self._depth
        np.fill_diagonal(others, 0)
        tops = (self._by_group(others, each) for each in (depth < 3, depth == 0, depth < 0))
        what = np.stack([self._by_group(others), *tops])
        among = what[:, None] * whose  # By each of `_WHAT`, each of `_WHOSE`, the group and the sentence.
        means = among.sum(2) / np.maximum(whose.sum(1), 1)
        columns = [*np.stack([means, among.max(2)], 2).reshape(-1, len(depth)), *(what * ~whose[0]).max(1)]
        retold, like_the_tops = means[:2, 0]
        is_elsewhere = self._update[:, None] != self._update
        weights = np.exp(SHARPNESS * (others - 0.5)) * is_elsewhere
        is_renumbered = (self._time > self._time[:, None]) & self._has_numbers & ~self._numbers
        return [
            *columns,
            others.mean(1),
            (np.bincount(self._update, retold) / np.bincount(self._update))[self._update],
            weights @ (1 / (1 + np.maximum(depth, 0, dtype=np.float32) / 3)) / (1 + weights.sum(1)),
            *(_height(each) for each in (retold, like_the_tops, _mean(what[1], whose[3] | ~whose[0]))),
            self._has_numbers * (others * is_renumbered).max(1),
        ]

    def _by_group(self, likeness: NDArray[Any], counted: NDArray[np.bool_] | None = None) -> Table:
        """A row for each group: how like each sentence its likest is. Any that is not `counted` is 0."""
        if counted is None:
            return np.stack([likeness[each].max(0) for each in self._rows])
        rows = ((likeness[each][counted[each]], counted[each].all()) for each in self._rows)
        return np.stack([own.max(0) if is_all else own.max(0, initial=0) for own, is_all in rows])


def _of_the_ledger(ledger: Ledger, lines: Sequence[Contender]) -> list[Table]:
    claims = (ledger.claim_of(ledger.said[each.said.statement.id]) for each in lines)
    told = [
        claim.statements.steps if claim else [each.said.step]
        for claim, each in zip(claims, lines, strict=True)
    ]
    toll = ledger.toll("dead")
    return [
        np.log(np.minimum([len(each) for each in told], MOST_GROUPS)),
        np.array([line.said.step - each[0] for line, each in zip(lines, told, strict=True)])
        / (ledger.step + 1),
        np.full(len(lines), float(bool(toll and ledger.current(toll)))),
        np.full(
            len(lines), min(sum(map(len, ledger.led_with.values())) / min(ledger.step + 1, MOST_GROUPS), 2)
        ),
    ]


def _ends(ledger: Ledger, steps: Iterable[int]) -> Table:
    first, times = ledger.updates[0].time, (ledger.updates[each].time for each in steps)
    return np.array([e.end if e and first and e.dated == first.dated else np.nan for e in times], float)


def _shared(terms: Sequence[Sequence[str]]) -> tuple[Table, NDArray[np.bool_], NDArray[np.bool_]]:
    """The cosine of each two lists of terms, whether they share a number, and whether each has one.

    A rare term counts for more.
    """
    columns: defaultdict[str, int] = defaultdict(count().__next__)
    found = np.fromiter(map(columns.__getitem__, chain.from_iterable(terms)), np.intp)
    rows, counts = np.repeat(np.arange(len(terms)), list(map(len, terms))), np.bincount(found)
    weights = np.log1p(len(terms) / counts.astype(np.float32))[found]
    weights = weights / np.sqrt(np.bincount(rows, weights**2))[rows]
    is_number = np.array([term[0].isdigit() for term in columns], bool)

    def products(is_kept: NDArray[np.bool_]) -> Table:
        table, kept = np.zeros((len(terms), is_kept.sum()), np.float32), is_kept[found]
        table[rows[kept], (is_kept.cumsum() - 1)[found[kept]]] = weights[kept]
        return table @ table.T

    has_numbers = np.bincount(rows[is_number[found]], minlength=len(terms)) > 0
    return products(counts > 1), products(is_number & (counts > 1)) > 0, has_numbers


def _mean(values: Table, among: NDArray[np.bool_]) -> Table:
    mean: Table = (values * among).sum(0) / np.maximum(among.sum(0), 1)
    return mean


def _height(values: Table) -> Table:
    """1 for the highest of all, and less for each that is higher."""
    height: Table = 1 / (1 + (len(values) - np.searchsorted(np.sort(values), values, "right")) / 8)
    return height


def _days(seconds: Table) -> Table:
    days: Table = np.nan_to_num(seconds).clip(0, 60 * DAY_SECONDS) / DAY_SECONDS
    return np.log1p(days) / 2
