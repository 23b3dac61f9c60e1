"""The judges of whether a sentence marks a dispute or a turn, which is its other side, and how surely."""

import json
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from hitherto.judges.clashes.features import OF_A_MARKER, OF_A_PAIR, Marker, Pair
from hitherto.judges.clashes.pairs import markers
from hitherto.judges.fitted import Features, Fitted, fitted, measured
from hitherto.model.findings import Turn
from hitherto.model.meaning import Embedding
from hitherto.model.questions import Clash, Retelling, WhatClashes, WhichClash
from hitherto.model.rulings import Ruling, judged
from hitherto.model.sides import DENYING, TURNING, Side
from hitherto.model.terms import ChangeKind

WORDING, OTHERS_WORDING = "it reads like a dispute or a turn", "the other reads like a side of one"
FEATURES = (*OF_A_MARKER, WORDING, *OF_A_PAIR, OTHERS_WORDING)
WORTH_A_LOOK = 0.2
"""From this chance that a pair are the two sides of a change, it is suggested to the editor."""
SURE = 1.0
SAME_CLASH = 0.63
RECENT_CLASHES = 60
_OWN_TURNS = TURNING | {Turn.CLIMBDOWN}


class ClashWeights(NamedTuple):
    side: Fitted
    """Whether a pair are the two sides of a change."""
    main: Fitted
    """Whether that is one of the story's main changes."""
    directions: dict[str, list[float]]
    """For each feature of wording, the direction in which the vectors of such sentences lie."""


def shipped() -> ClashWeights:
    directions = files("hitherto.judges").joinpath("weights", "clash_directions.json").read_bytes()
    side, main = fitted("clash_side", FEATURES), fitted("clash_main", FEATURES)
    return ClashWeights(side, main, json.loads(directions))


class Weighed(NamedTuple):
    clarity: float
    """The chance that a pair are the sides of a main change; and `SURE` more, if it may be shown."""
    is_paired: bool


def weighed(features: Features, weights: ClashWeights, *, is_explicit: bool, tells_both: bool) -> Weighed:
    """A main change is shown if its words are explicit, and it has a sure other side or needs none."""
    side, main = weights.side.chance(features), weights.main.chance(features)
    is_paired = side >= weights.side.threshold
    is_sure = main >= weights.main.threshold and is_explicit and (is_paired or tells_both)
    return Weighed(side * main + SURE * is_sure, is_paired)


class ClashJudge:
    def __init__(self, meaning: Embedding, weights: ClashWeights | None = None) -> None:
        self._meaning, self._weights = meaning, weights or shipped()

    def __call__(self, question: WhatClashes) -> Ruling[Sequence[Clash]]:
        found = (self._clash(marker, pairs) for marker, pairs in markers(question, self._meaning) if pairs)
        return judged(sorted(filter(None, found), key=lambda each: -each.clarity), "clashes")

    def _clash(self, marker: Marker, pairs: list[Pair]) -> Clash | None:
        judge, own = self._weights.side, measured(OF_A_MARKER, marker) | self._worded(WORDING, marker.side)
        described = ((e, measured(OF_A_PAIR, e) | self._worded(OTHERS_WORDING, e.other)) for e in pairs)
        pair, features = max(described, key=lambda each: judge.score(each[1]))
        features |= own
        # Nobody is shown to differ from themselves or their own lawyers, unless the words tell of a turn.
        is_explicit = marker.is_explicit and not (pair.is_one_party and not marker.turns & _OWN_TURNS)
        clarity, is_paired = weighed(
            features, self._weights, is_explicit=is_explicit, tells_both=marker.tells_both_sides
        )
        if pair.is_its_negation:
            clarity, is_paired = max(clarity, SURE), True
        is_sure = clarity >= SURE
        # An allegation comes with its denial, however unsure it is which sentence makes that allegation.
        if not (
            is_sure or judge.chance(features) >= WORTH_A_LOOK or (marker.denies_plainly and pair.is_answer)
        ):
            return None
        kind, rule = _kind_of(pair)
        sides = _in_order(pair) if is_paired or not is_sure else (marker.side,)
        return Clash(kind, marker.side, sides, clarity, is_sure, rule, judge.reasons(features))

    def _worded(self, feature: str, side: Side) -> dict[str, float]:
        vector = self._meaning.vectors([side.words])[0].astype(float)
        return {feature: round(vector.dot(self._weights.directions[feature]) / vector.dot(vector) ** 0.5, 6)}

    def retelling(self, question: WhichClash) -> Ruling[Retelling | None]:
        ledger, clash = question.ledger, question.clash

        def likeness(change: str) -> float:
            theirs = [ledger.words(ledger.said[each]) for each in ledger.clashes[change].sentences]
            return sum(max(self._meaning.similarity(e.words, theirs)) for e in clash.sides) / len(clash.sides)

        confirms = clash.kind is ChangeKind.CONFIRMATION
        recent = [each for each in list(ledger.clashes)[-RECENT_CLASHES:] if each not in ledger.retired]
        change = max(
            (e for e in recent if ledger.clashes[e].confirms == confirms), key=likeness, default=None
        )
        if change is None or likeness(change) < SAME_CLASH:
            return judged(None, "new-clash")
        # One that is shown keeps its place, so that nobody is alerted to it twice.
        is_clearer = ledger.clashes[change].clarity < min(clash.clarity, SURE)
        return judged(Retelling(change, is_clearer), "same-clash")


def _kind_of(pair: Pair) -> tuple[ChangeKind, str]:
    """A confirmation, a reversal or a dispute, by who speaks and by the cue words; and the rule's name."""
    marker, turns = pair.side, pair.side.turns | pair.other.turns
    if pair.marker.tells_both_sides and Turn.CLIMBDOWN in marker.turns:
        return ChangeKind.REVERSAL, "stated-and-denied"
    are_apart = pair.is_earlier or pair.is_later
    if pair.firms_up and not (pair.are_opposed or turns & DENYING):
        return ChangeKind.CONFIRMATION, "doubted-then-stated"
    changes_its_word = bool(turns & (_OWN_TURNS - {Turn.IN_FACT})) or (pair.is_one_party and are_apart)
    is_overturned = not (pair.are_rivals or turns & DENYING) and (are_apart or Turn.IN_FACT in turns)
    if is_overturned or (changes_its_word and not (marker.denies and pair.are_rivals)):
        return ChangeKind.REVERSAL, "stated-and-denied"
    return ChangeKind.DISPUTE, "denied-by-another"


def _in_order(pair: Pair) -> tuple[Side, Side]:
    """The marker answers the other, unless it is of an earlier update or only recalls an earlier word."""
    marker, other = pair.side, pair.other
    only_recalls = pair.is_one_report and marker.turns & TURNING == {Turn.RETREAT} and not marker.denies
    return (marker, other) if only_recalls or not pair.is_answer else (other, marker)
