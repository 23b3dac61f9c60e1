"""The features by which a sentence is judged to mark a dispute or a turn, and its other side is found."""

from collections.abc import Callable
from dataclasses import dataclass
from heapq import nlargest
from typing import NamedTuple

from hitherto.judges.fitted import FeatureTable, one_for_each
from hitherto.model.findings import Form, Turn
from hitherto.model.ledger import Ledger
from hitherto.model.meaning import Meaning
from hitherto.model.sides import TURNING, Side
from hitherto.model.terms import Certainty

_LIKE = {
    "a denial": "The company denied the allegations and said the claim was not true.",
    "two accounts": "The two sides gave conflicting accounts of what happened.",
    "a retreat": "Officials reversed their earlier statement and admitted that it was wrong.",
    "a change of course": "The agency changed course and abandoned the decision that it had announced.",
    "dropped charges": "Prosecutors dropped the charges, and he was cleared.",
    "an admitted mistake": "We made a mistake, and it should not have happened, the director acknowledged.",
    "worse than first said": "It was far more serious than officials had first disclosed.",
    "a rival account": "A witness gave a different version, which contradicts the official account.",
    "a finding": "Investigators have now confirmed what was suspected.",
    "an opinion": "I think that our politics and society have gone wrong.",
}
_SAME_POINT = 0.6
_FEW_OTHERS = "there are few sentences that it could be about"


class SentenceFacts:
    """The facts of a sentence by itself, among the story's `others` and those that reports open with."""

    def __init__(self, side: Side, others: list[Side], openings: list[str], meaning: Meaning) -> None:
        self.side, self.clause, self.content = side, side.said.clause, side.content.clause
        self.central = nlargest(max(1, len(openings) // 2), meaning.similarity(side.words, openings)) or [0.5]
        likeness = meaning.similarity(side.words, [each.words for each in others])
        self.echoes = [each for each, score in zip(others, likeness, strict=True) if score > _SAME_POINT]
        self.is_strong = side.denies or bool(side.turns & TURNING)
        self.agreeing = sum(
            e.denies == side.denies and (e.denies or bool(e.turns & TURNING)) for e in self.echoes
        )
        self.like_examples = dict(
            zip(_LIKE, meaning.similarity(side.words, list(_LIKE.values())), strict=True)
        )
        self.scarcity = max(0, 1 - len(others) / 10)
        """From 0 to 1: how few sentences it could be about."""


def _reads_like(example: str) -> Callable[[SentenceFacts], float]:
    return lambda it: 3 * it.like_examples[example]


TURN_FEATURES: FeatureTable[SentenceFacts] = {
    **one_for_each("says: {}", Turn, lambda it: it.side.turns),
    **{f"reads like {each}": _reads_like(each) for each in _LIKE},
    "central to the story": lambda it: 3 * sum(it.central) / len(it.central),
    "central, and a denial or a turn": lambda it: it.is_strong * 3 * sum(it.central) / len(it.central),
    "a denial or a turn": lambda it: it.is_strong,
    "others tell of it too": lambda it: it.is_strong * min(it.agreeing, 3) / 3,
    "others speak of the same thing": lambda it: min(len(it.echoes), 5) / 5,
    "its own verb denies": lambda it: (
        it.side.denies and it.clause.predicate in ("deny", "dispute", "reject", "refute")
    ),
    "denies a claim that it names": lambda it: it.side.denies and bool(it.side.denied_claim),
    "a denial beside the other side": lambda it: it.side.denies and Turn.CONTRAST in it.side.turns,
    "a denial of blame": lambda it: it.side.denies and Turn.BLAME in it.side.turns,
    "a turn from what was said before": lambda it: (
        Turn.RETREAT in it.side.turns and len(it.side.turns & TURNING) > 1
    ),
    "negative": lambda it: it.content.negated,
    "negative, by a party": lambda it: it.content.negated and it.side.origin is not None,
    "doubtful": lambda it: it.side.doubt is not None,
    "has a party": lambda it: it.side.origin is not None,
    "a quotation": lambda it: Form.QUOTED in it.content.forms,
    "speaks of oneself": lambda it: Form.PERSONAL in it.clause.forms,
    "needs its context": lambda it: not it.side.content.stands_alone,
    "a headline": lambda it: Form.HEADLINE in it.clause.forms,
    "lies ahead": lambda it: it.content.certainty is Certainty.EXPECTED,
    "another time": lambda it: it.side.said.is_elsewhere,
    "high in its report": lambda it: 1 / (1 + it.clause.position / 4),
    _FEW_OTHERS: lambda it: it.scarcity,
    "long": lambda it: max(0, it.clause.length - 30) / 20,
    "short": lambda it: max(0, 12 - it.clause.length) / 8,
}


@dataclass(frozen=True, slots=True)
class Relation:
    """How the other side stands to a marker. It decides what kind of change they make."""

    is_earlier: bool = False
    is_later: bool = False
    is_one_party: bool = False
    are_rivals: bool = False
    are_opposed: bool = False
    """Just one of them is negative."""
    is_doubted_then_stated: bool = False


def relation_of(ledger: Ledger, marker: Side, other: Side) -> Relation:
    is_earlier = ledger.is_later(marker.said.step, other.said.step)
    is_later = ledger.is_later(other.said.step, marker.said.step)
    is_one_party = marker.origin is not None and marker.origin == other.origin
    firms_up = marker.doubt is not None and other.doubt is None and is_later
    was_doubted = other.doubt is not None and marker.doubt is None and is_earlier
    return Relation(
        is_earlier=is_earlier,
        is_later=is_later,
        is_one_party=is_one_party,
        are_rivals=bool(marker.origin and other.origin) and not is_one_party,
        are_opposed=marker.is_negative != other.is_negative,
        is_doubted_then_stated=firms_up or was_doubted,
    )


class PairFacts:
    """The facts of a marker and the sentence that is `rank`th nearest to it."""

    def __init__(self, ledger: Ledger, marker: Side, other: Side, rank: int, meaning: Meaning) -> None:
        self.marker, self.other, self.rank = marker, other, rank
        self.relation = relation_of(ledger, marker, other)
        self.likeness = meaning.similarity(marker.words, [other.words])[0]
        self.ours, self.theirs = marker.content.clause, other.content.clause
        self.is_same_update = marker.said.step == other.said.step
        self.gap = marker.said.clause.position - other.said.clause.position
        self.follows = 1 / self.gap if self.is_same_update and 0 < self.gap <= 2 else 0
        self.one_denies = marker.denies and not other.denies
        self.one_turns = bool(marker.turns & TURNING) and not other.turns & TURNING
        self.claim = claim = claim_in_question(ledger, marker)
        self.like_the_claim = meaning.similarity(claim, [ledger.words(other.content)])[0] if claim else 0
        self.speaker = set(marker.said.clause.subject)
        self.point = set(self.ours.terms) - set(self.ours.subject) - {self.ours.predicate}
        self.shared = set(self.ours.terms) & set(self.theirs.terms)


OF_A_PAIR: FeatureTable[PairFacts] = {
    "alike in meaning": lambda it: 3 * it.likeness,
    "nearly the same sentence": lambda it: max(0, it.likeness - 0.75) * 4,
    "hardly alike": lambda it: max(0, 0.45 - it.likeness) * 4,
    "the nearest sentence": lambda it: 1 / (1 + it.rank),
    "shared words": lambda it: len(it.shared) / max(1, min(len(it.ours.terms), len(it.theirs.terms))),
    "same verb": lambda it: it.ours.predicate == it.theirs.predicate,
    "same subject": lambda it: it.ours.actor is not None and it.ours.actor == it.theirs.actor,
    "same report": lambda it: it.is_same_update,
    "comes right after the other": lambda it: it.follows,
    "comes right before the other": lambda it: it.is_same_update and it.gap == -1,
    "the other is from an earlier report": lambda it: it.relation.is_earlier,
    "the other is from a later report": lambda it: it.relation.is_later,
    "two parties": lambda it: it.relation.are_rivals,
    "one party": lambda it: it.relation.is_one_party,
    "one party in one report": lambda it: it.relation.is_one_party and it.is_same_update,
    "one side denies": lambda it: it.one_denies,
    "both sides deny": lambda it: it.marker.denies and it.other.denies,
    "one side is negative": lambda it: it.relation.are_opposed,
    "both sides are negative": lambda it: it.marker.is_negative and it.other.is_negative,
    "one is negative, of the same thing": lambda it: (
        it.relation.are_opposed * len(it.point & set(it.other.said.clause.terms)) / (len(it.point) + 1)
    ),
    "one says the opposite word": lambda it: (
        it.ours.denies is not None
        and it.ours.denies in it.theirs.terms
        and (it.ours.actor == it.theirs.actor)
    ),
    "a denial right after": lambda it: it.one_denies * it.follows,
    "a denial that points back": lambda it: it.marker.denies * (Turn.REFERS in it.marker.turns) * it.follows,
    "a denial by another party": lambda it: it.one_denies and it.relation.are_rivals,
    "a denial of blame": lambda it: it.one_denies and Turn.BLAME in it.other.turns,
    "a denial of one party's word": lambda it: it.one_denies and Turn.INSISTENCE in it.other.turns,
    "the other is about the claim in question": lambda it: 3 * it.like_the_claim * (not it.other.is_negative),
    "the other is unlike the claim in question": lambda it: (
        bool(it.claim) * max(0, 0.45 - it.like_the_claim) * 3
    ),
    "a denial that names no claim": lambda it: it.one_denies and (not it.claim) and (not it.follows),
    "the other names whoever denies": lambda it: (
        it.one_denies and bool(it.speaker & set(it.other.said.clause.terms))
    ),
    "the other is by whoever denies": lambda it: (
        it.one_denies and bool(it.speaker & set(it.other.said.clause.subject))
    ),
    "but, right after": lambda it: (Turn.BUT in it.marker.turns) * it.follows,
    "an admission after a denial": lambda it: Turn.ADMISSION in it.marker.turns and it.other.is_negative,
    "a turn after an earlier report": lambda it: it.one_turns and it.relation.is_earlier,
    "a turn, and the other is as new": lambda it: it.one_turns and (not it.relation.is_earlier),
    "both sides tell of a turn": lambda it: bool(it.marker.turns & it.other.turns & TURNING),
    "both sides lay blame": lambda it: Turn.BLAME in it.marker.turns & it.other.turns,
    "doubted, then stated": lambda it: it.relation.is_doubted_then_stated * it.likeness,
    "doubted, then established": lambda it: (
        it.relation.is_doubted_then_stated and Turn.FINDING in it.marker.turns | it.other.turns
    ),
    **one_for_each("the other says: {}", Turn, lambda it: it.other.turns),
    "the other has a party": lambda it: it.other.origin is not None,
    "the other is a quotation": lambda it: Form.QUOTED in it.theirs.forms,
    "the other needs its context": lambda it: not it.other.content.stands_alone,
    "the other is a headline": lambda it: Form.HEADLINE in it.theirs.forms,
    "the other lies ahead": lambda it: it.theirs.certainty is Certainty.EXPECTED,
    "the other is of another time": lambda it: it.other.said.is_elsewhere,
    "the other is high in its report": lambda it: 1 / (1 + it.theirs.position / 4),
    "the other is short": lambda it: max(0, 12 - it.other.said.clause.length) / 8,
}


class MarkerFacts(NamedTuple):
    """What a pair takes over from its marker."""

    turn_score: float
    scarcity: float


OF_ITS_MARKER: FeatureTable[MarkerFacts] = {
    "it reads like a dispute or a turn": lambda it: it.turn_score / 2,
    _FEW_OTHERS: lambda it: it.scarcity,
}


SIDE_FEATURES = (*OF_A_PAIR, *OF_ITS_MARKER)


def claim_in_question(ledger: Ledger, side: Side) -> str:
    """What a sentence denies or leaves in doubt, if it names that."""
    return ledger.words(side.doubt) if side.doubt and _only_doubts(side) else side.denied_claim


def _only_doubts(side: Side) -> bool:
    return side.doubt is not None and not side.denies and not side.content.clause.negated
