"""Weigh what the judges of a clash have found: how clear it is, and whether the story has it already."""

from collections.abc import Sequence

from hitherto.judges.clashes.judging import Candidate, ClashWeights, judge_clashes, shipped
from hitherto.judges.clashes.pairs import Pairing
from hitherto.model.findings import Turn
from hitherto.model.meaning import Meaning
from hitherto.model.questions import Clash, Retelling, WhatClashes, WhichClash
from hitherto.model.rulings import Ruling, judged
from hitherto.model.sides import TURNING, Side
from hitherto.model.terms import ChangeKind

SURE = 1.25
"""Of a clarity from 0 to 2. A change that is less clear is only suggested."""
SURELY_PAIRED = 0.5
"""Only with this chance that they are its two sides do two claims stop standing as they did."""
SAME_CLASH = 0.63
CLEARER = 0.05
RECENT_CLASHES = 60


class ClashJudge:
    def __init__(self, meaning: Meaning, weights: ClashWeights | None = None) -> None:
        self._meaning, self._weights = meaning, weights or shipped()

    def __call__(self, question: WhatClashes) -> Ruling[Sequence[Clash]]:
        ledger, meaning = question.ledger, self._meaning
        pairing = Pairing(ledger, question.new, question.earlier, meaning)
        found = judge_clashes(list(pairing.markers()), self._weights)
        return judged(sorted(map(_weighed, found), key=lambda each: each.clarity, reverse=True), "clashes")

    def retelling(self, question: WhichClash) -> Ruling[Retelling | None]:
        ledger, clash = question.ledger, question.clash
        ours = [clash.marker.words, *(each.words for each in clash.sides if each is not clash.marker)]

        def likeness(change: str) -> float:
            theirs = [ledger.words(ledger.said[each]) for each in ledger.clashes[change].sentences]
            return sum(max(self._meaning.similarity(each, theirs)) for each in ours) / len(ours)

        confirms = clash.kind is ChangeKind.CONFIRMATION
        recent = [each for each in list(ledger.clashes)[-RECENT_CLASHES:] if each not in ledger.retired]
        change = max(
            (e for e in recent if ledger.clashes[e].confirms == confirms), key=likeness, default=None
        )
        if change is None or likeness(change) < SAME_CLASH:
            return judged(None, "new-clash")
        return judged(
            Retelling(change, clash.clarity > ledger.clashes[change].clarity + CLEARER), "same-clash"
        )


def _weighed(found: Candidate) -> Clash:
    clarity = (max(found.alone, found.paired) + 2 * found.paired) / 1.5
    return Clash(
        kind=found.kind.answer,
        marker=found.marker.side,
        sides=_in_order(found),
        clarity=clarity,
        is_sure=clarity >= SURE,
        is_surely_paired=found.paired >= SURELY_PAIRED,
        rule=found.kind.by.author,
        reason=found.kind.by.reason,
    )


def _in_order(found: Candidate) -> tuple[Side, ...]:
    """The later side is of the latest update, unless a sentence of that update only recalls the other."""
    if found.pair is None:
        return (found.marker.side,)
    marker, other = found.pair.marker, found.pair.other
    only_recalls = marker.turns & TURNING == {Turn.RETREAT} and not marker.denies
    is_first = not found.marker.is_new or (only_recalls and other.said.step == marker.said.step)
    return (marker, other) if is_first else (other, marker)
