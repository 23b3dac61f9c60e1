"""The judges of whether a sentence marks a dispute or a turn, and which is its other side."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from hitherto.judges.clashes.features import (
    OF_ITS_MARKER,
    SIDE_FEATURES,
    TURN_FEATURES,
    MarkerFacts,
    Relation,
)
from hitherto.judges.clashes.pairs import Marker, Pair
from hitherto.judges.fitted import Features, Fitted, fitted, measured
from hitherto.model.findings import Turn
from hitherto.model.rulings import Ruling, judged
from hitherto.model.sides import DENYING, TURNING, Side
from hitherto.model.terms import DOUBTS, ChangeKind

WORTH_SHOWING = 0.15
"""A sentence that is raised is shown with its likeliest other side, if that is so likely."""


class ClashWeights(NamedTuple):
    turn: Fitted
    """Of a sentence alone."""
    side: Fitted


WEIGHTS_FILES = {
    "clash_turn": TURN_FEATURES,
    "clash_side": SIDE_FEATURES,
}
"""The features of each of `ClashWeights`, by the name of its file."""


def shipped() -> ClashWeights:
    return ClashWeights(*(fitted(name, features) for name, features in WEIGHTS_FILES.items()))


@dataclass(frozen=True, slots=True)
class Candidate:
    marker: Marker
    pair: Pair | None
    alone: float
    """The chance that its sentence marks a dispute or a turn."""
    paired: float
    """The chance that its pair are the two sides of one."""
    kind: Ruling[ChangeKind]


def with_marker(marker: Marker, pair: Pair, turn: Fitted) -> Features:
    """Give a pair's features together with those that it takes from its marker."""
    return {
        **pair.features,
        **measured(OF_ITS_MARKER, MarkerFacts(turn.score(marker.features), marker.scarcity)),
    }


def _alone(marker: Marker, weights: ClashWeights) -> float:
    """To be raised by itself, a sentence must show the dispute or the turn in its own words."""
    side = marker.side
    is_plain = side.turns & (DENYING | TURNING) and side.content.clause.certainty not in DOUBTS
    return weights.turn.chance(marker.features) if marker.is_new and is_plain else 0


def judge_clashes(markers: list[Marker], weights: ClashWeights) -> Iterator[Candidate]:
    for marker in markers:
        alone = _alone(marker, weights)
        sides = [(pair, with_marker(marker, pair, weights.turn)) for pair in marker.pairs]
        pair, features = max(sides, key=lambda each: weights.side.score(each[1]), default=(None, {}))
        paired = weights.side.chance(features) if pair else 0
        if paired < WORTH_SHOWING:
            pair, features, paired = None, {}, 0
        if alone >= weights.turn.threshold or paired >= weights.side.threshold:
            reason = "; ".join(
                filter(None, (weights.turn.reasons(marker.features), weights.side.reasons(features)))
            )
            yield Candidate(marker, pair, alone, paired, kind_of(marker.side, pair, reason))


def kind_of(marker: Side, pair: Pair | None, reason: str) -> Ruling[ChangeKind]:
    """Say whether a clash is a confirmation, a reversal or a dispute, by who speaks and by the cue words."""
    turns = marker.turns | (pair.other.turns if pair else frozenset())
    denies, relation = bool(turns & DENYING), pair.relation if pair else Relation()
    firms_up = relation.is_doubted_then_stated and not relation.are_opposed
    if not denies and (firms_up or (pair is None and turns == {Turn.FINDING})):
        return judged(ChangeKind.CONFIRMATION, "doubted-then-stated", reason)
    are_apart = relation.is_earlier or relation.is_later
    changes_its_word = bool(turns & (TURNING - {Turn.IN_FACT})) or (relation.is_one_party and are_apart)
    is_overturned = not relation.are_rivals and not denies and (are_apart or Turn.IN_FACT in turns)
    if is_overturned or (changes_its_word and not (marker.denies and relation.are_rivals)):
        return judged(ChangeKind.REVERSAL, "stated-and-denied", reason)
    return judged(ChangeKind.DISPUTE, "denied-by-another", reason)
