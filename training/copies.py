"""Fit the judge of copies, and score it with whole stories left out.

`labels/copies.txt` has a pair of reports a line: their story, their places in it, and the hashes of the
sentences of the later one that it has from the other, or that both have from a third newsroom. Any other
sentence that they share is a quotation, an official's wording or chance.

Real copies are few, and seldom short. So each pair is also cut down to a few of the sentences that it shares,
and a report is given some lightly edited sentences of another with which it shared nothing. Quotations are
also turned into reported speech, as two newsrooms would each give an official's words.
"""

import random
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from common import LABELS, fit, folds, key, known_signs, readings, save
from reading import parsed

from hitherto.judges.copies import FEATURES, described
from hitherto.judges.fitted import Features, Fitted
from hitherto.model.copies import Match
from hitherto.model.ledger import Ledger
from hitherto.model.panel import Panel
from hitherto.model.questions import WhatIsCopied
from hitherto.reconcile import fold_in

PENALTY, THRESHOLD, MADE_UP = 0.5, 0.5, 0.5
"""The last is what a made-up row counts for, beside a real one."""
FRAMES = (
    *("Police said {}.", "{}, officials said.", "{}, the ministry said in a statement.", "{}, she added."),
    *("A spokesman said on Monday that {}.", "According to the company, {}.", "The statement said {}."),
)
SIGNS = known_signs(
    FEATURES,
    up=[name for name in FEATURES if not name.startswith(("what it shares", "only the other", "it cites"))],
    down=[name for name in FEATURES if name.startswith(("what it shares", "only the other", "it cites"))],
)


class Row(NamedTuple):
    story: str
    features: Features
    is_copied: bool
    is_real: bool


class _Watcher:
    """A seat that answers nothing."""

    def __init__(self) -> None:
        self.found: list[tuple[Match, Features]] = []

    def rule(self, question) -> None:
        if isinstance(question, WhatIsCopied):
            self.found += described(question)

    def reopened(self, kind, ledger) -> tuple:
        return ()


def shared_by(first: dict, second: dict) -> list[tuple[Match, Features]]:
    """What the fold would put to the judge, if the second report came after the first."""
    ledger, watcher = Ledger(), _Watcher()
    for report, day in ((first, "2031-03-04"), (second, "2031-03-05")):
        for document, update, findings in parsed([{**report, "published": day}]):
            fold_in(ledger, document, update, findings, Panel((watcher,)))
    return watcher.found


def edited(sentence: str, chance: random.Random) -> str:
    """With a word dropped or changed here and there, as a sub-editor would."""
    words = sentence.split()
    for at in sorted(chance.sample(range(1, len(words) - 1), chance.randrange(len(words) // 8 + 1)))[::-1]:
        if words[at].isalpha():
            words[at : at + 1] = chance.choice([[], ["then"], ["also", words[at]]])
    return " ".join(words)


def made_up(story: str, first: dict, second: dict, found: Sequence[Match], copied: set[str]) -> Iterator[Row]:
    chance = random.Random(key(first["text"] + second["text"]))

    def rows(ours: Sequence[str], theirs: Sequence[str], is_copied) -> Iterator[Row]:
        one, other = (
            {"text": "\n\n".join(each), "outlet": name} for each, name in ((theirs, "A"), (ours, "B"))
        )
        return (Row(story, features, is_copied(e), False) for e, features in shared_by(one, other))

    start = chance.randrange(len(found))
    few = found[start : start + chance.randint(1, 3)]
    yield from rows([e.words for e in few], [e.earlier.words for e in few], lambda e: key(e.words) in copied)
    spoken = (re.fullmatch('["“]([^"“”]{50,})[,.]["”][^"“”]*', each.words) for each in found if not copied)
    if said := [
        each[1] for each in spoken if each and not re.search(r"(?i)\b(?:I|we|our|my|you)\b", each[1])
    ]:
        alike = chance.choice(FRAMES).format(said[-1])
        yield from rows([alike], [alike], lambda _: False)
        for count in {1, min(len(said), 3)}:
            frames = chance.sample(FRAMES, 2 * count)
            both = [frame.format(words) for frame, words in zip(frames, said[:count] * 2, strict=True)]
            yield from rows(both[:count], both[count:], lambda _: False)
    ours, theirs = ([e for e in each["text"].splitlines() if len(e.split()) > 12] for each in (second, first))
    theirs = [each for each in theirs if not re.search('["“”]', each)]
    if not copied and len(theirs) > 3:
        start = chance.randrange(len(theirs) - 3)
        theirs = theirs[start : start + chance.choice([1, 2, 3, 8])]
        taken = [edited(each, chance) for each in theirs[: chance.randint(1, 3)]]
        own = chance.choice([0, 1, 4])
        yield from rows([*ours[:own], *taken], theirs, lambda e: any(e.words in each for each in taken))


def labelled(data: Path) -> Iterator[Row]:
    reports = {name: each for name, each, _ in readings(data)}
    for story, first, second, *copied in map(str.split, (LABELS / "copies.txt").read_text().splitlines()):
        pair = reports[story][int(first)], reports[story][int(second)]
        if found := shared_by(*pair):
            yield from (Row(story, features, key(each.words) in copied, True) for each, features in found)
            yield from made_up(story, *pair, [each for each, _ in found], set(copied))


def fit_rows(rows: Sequence[Row]) -> Fitted:
    importance = [1 if each.is_real else MADE_UP for each in rows]
    return fit([e.features for e in rows], [e.is_copied for e in rows], PENALTY, THRESHOLD, importance, SIGNS)


def main(rows: list[Row]) -> None:
    fold_of = folds([each.story for each in rows])
    unseen = {f: fit_rows([each for each in rows if fold_of[each.story] != f]) for f in set(fold_of.values())}
    for name, is_real in (("real", True), ("made-up", False)):
        scored = [each for each in rows if each.is_real is is_real]
        found = np.array([unseen[fold_of[each.story]].chance(each.features) >= THRESHOLD for each in scored])
        right = np.array([each.is_copied for each in scored])
        print(
            f"{len(scored)} {name} shared sentences, {right.sum()} of them copied:",
            f"precision {right[found].mean():.3f}, recall {found[right].mean():.3f}",
        )
    save(fit_rows(rows), "copy", FEATURES)


if __name__ == "__main__":
    main(list(labelled(Path(sys.argv[1]))))
