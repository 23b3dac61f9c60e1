"""The features by which a sentence is judged to mark a dispute or a turn, and its other side is found."""

from heapq import nlargest

from hitherto.judges.fitted import FeatureTable, one_for_each
from hitherto.model.findings import Form, Turn
from hitherto.model.ledger import Ledger
from hitherto.model.sides import DENYING, TURNING, Side
from hitherto.model.terms import DOUBTS, Certainty

SAME_POINT = 0.6
"""Two sentences that are so alike speak of one thing."""
CENTRAL, SHORT = 1.5, 12
_STRONG = DENYING | TURNING
_WHOLE_CHANGES = frozenset({Turn.CLIMBDOWN, Turn.UNTRUE_REPORT})
_EXPLICIT = _WHOLE_CHANGES | {Turn.DENIAL, Turn.OBJECTION, Turn.ADMISSION}
_ALLEGING = ("accuse", "allege", "claim", "charge", "blame")
_AGENTS = frozenset(
    {"lawyer", "lawyers", "attorney", "attorneys", "spokesman", "spokeswoman", "spokesperson", "team", "aide"}
    | {"campaign", "office", "representative", "representatives", "publicist", "family", "counsel", "defense"}
)


class Marker:
    """The facts of a sentence that may mark a dispute or a turn, from how alike it is to the `others`."""

    def __init__(self, side: Side, others: list[Side], likeness: list[float]) -> None:
        self.side, self.clause, self.content, self.turns = side, side.clause, side.content.clause, side.turns
        scored = list(zip(likeness, others, strict=True))
        openings = [score for score, each in scored if each.clause.position < 2]
        central = nlargest(max(1, len(openings) // 2), openings) or [0.5]
        self.centrality = 3 * sum(central) / len(central)
        self.echoes = [each for score, each in scored if score > SAME_POINT]
        self.is_strong = bool(side.turns & _STRONG)
        says_no = self.content.negated and bool(side.party) and self.content.length <= SHORT
        self.is_explicit = bool(side.turns & _EXPLICIT or says_no) and Form.HEADLINE not in side.clause.forms
        self.agreeing = sum(e.denies if side.denies else bool(e.turns & TURNING) for e in self.echoes)
        self.likeness_to_a_turn = max((score for score, e in scored if e.turns & _STRONG), default=0)
        self.scarcity = max(0, 1 - len(others) / 10)
        self.is_central = self.centrality > CENTRAL and side.content.stands_alone
        self.tells_both_sides = side.content.stands_alone and bool(side.turns & _WHOLE_CHANGES)
        self.names_no_claim = side.denies and not side.clause.denied_claim
        self.denies_plainly = Turn.DENIAL in side.turns and "deny" in (
            side.clause.predicate,
            self.content.predicate,
        )


OF_A_MARKER: FeatureTable[Marker] = {
    **one_for_each("says: {}", Turn, lambda it: it.turns),
    "central to the story": lambda it: it.centrality,
    "central, and a denial or a turn": lambda it: it.is_strong * it.centrality,
    "others tell of it too": lambda it: it.is_strong * min(it.agreeing, 3) / 3,
    "others speak of the same thing": lambda it: min(len(it.echoes), 5) / 5,
    "its own verb denies": lambda it: it.denies_plainly,
    "denies a claim that it names": lambda it: it.side.denies and not it.names_no_claim,
    "a denial beside the other side": lambda it: it.side.denies and Turn.CONTRAST in it.turns,
    "a turn from what was said before": lambda it: len(it.turns & TURNING) > 1,
    "a turn that leads its report": lambda it: bool(it.turns & TURNING) and it.clause.position < 3,
    "a lead that others echo": lambda it: (0 < it.clause.position < 3) * min(len(it.echoes), 5) / 5,
    "like an earlier denial or turn": lambda it: it.likeness_to_a_turn,
    "a change of course, high in its report": lambda it: (
        2 * (Turn.CLIMBDOWN in it.turns) / (1 + it.clause.position / 4)
    ),
    "central, and tells both sides": lambda it: it.is_central and it.tells_both_sides,
    "central, and names what it denies": lambda it: (
        it.is_central and it.side.denies and not it.names_no_claim
    ),
    "negative": lambda it: it.content.negated,
    "doubtful": lambda it: it.side.is_doubtful,
    "has a party": lambda it: bool(it.side.party),
    "a quotation": lambda it: Form.QUOTED in it.content.forms,
    "needs its context": lambda it: not it.side.content.stands_alone,
    "a headline": lambda it: Form.HEADLINE in it.clause.forms,
    "lies ahead": lambda it: it.content.certainty is Certainty.EXPECTED,
    "another time": lambda it: it.side.said.is_elsewhere,
    "high in its report": lambda it: 1 / (1 + it.clause.position / 4),
    "there are few sentences that it could be about": lambda it: it.scarcity,
    "short": lambda it: max(0, SHORT - it.clause.length) / 8,
}


class Pair:
    """The facts of a marker and a sentence that may be its other side."""

    def __init__(self, ledger: Ledger, marker: Marker, other: Side, likeness: float) -> None:
        side = self.side = marker.side
        self.marker, self.other, self.likeness = marker, other, likeness
        self.ours, self.theirs = marker.content, other.content.clause
        self.is_earlier = ledger.is_later(side.said.step, other.said.step)
        self.is_later = ledger.is_later(other.said.step, side.said.step)
        self.is_one_report = side.said.step == other.said.step
        self.is_answer = side.said.step >= other.said.step
        gap = side.clause.position - other.clause.position
        self.follows = 1 / gap if self.is_one_report and gap > 0 else 0
        self.is_one_party = _speaks_for(side, other) or _speaks_for(other, side)
        self.are_rivals = bool(side.party and other.party) and not self.is_one_party
        self.are_opposed = side.is_negative != other.is_negative
        self.one_denies = side.denies and not other.is_negative
        self.one_turns = bool(side.turns & TURNING) and not other.turns & TURNING
        old, new = (other, side) if self.is_earlier else (side, other)
        self.firms_up = (self.is_earlier or self.is_later) and old.is_doubtful and not new.is_doubtful
        point = {*self.ours.terms} - {*self.ours.subject} - side.party - {"deny"}
        self.same_point = len(point & other.terms) / (len(point) + 1)
        claim = {each for each in side.clause.denied_claim.casefold().split() if len(each) > 3}
        self.same_claim = 2 * sum(each[:5] in other.words.casefold() for each in claim) / (len(claim) + 1)
        self.is_same_actor = self.ours.actor is not None and self.ours.actor == self.theirs.actor
        is_the_same_clause = self.is_same_actor and {*self.ours.terms} == {*self.theirs.terms}
        are_flat = self.ours.certainty not in DOUBTS and self.theirs.certainty not in DOUBTS
        are_settled = are_flat and Form.PENDING not in (*self.ours.forms, *self.theirs.forms)
        self.is_its_negation = is_the_same_clause and are_settled and self.ours.negated != self.theirs.negated
        """They are word for word the same, but for a "not"."""
        subjects_differ = {*self.ours.subject} - other.terms and {*self.theirs.subject} - side.terms
        is_of_another = (
            self.is_same_actor and self.ours.predicate == self.theirs.predicate and subjects_differ
        )
        are_both_open = self.ours.certainty is self.theirs.certainty is Certainty.UNCONFIRMED
        self.could_clash = Turn.DENIAL in side.turns or not (is_of_another or are_both_open)
        """Not if they say one thing of the east gate and the west, or if both leave the matter open."""
        self.alleges = bool(other.turns & {Turn.BLAME, Turn.INSISTENCE} or other.said.charges)


def _speaks_for(one: Side, other: Side) -> bool:
    """Whether it is by the other's party, or by a lawyer or the like who speaks of that party."""
    return bool((one.party | one.terms if one.party & _AGENTS else one.party) & other.party - _AGENTS)


OF_A_PAIR: FeatureTable[Pair] = {
    "alike in meaning": lambda it: 3 * it.likeness,
    "nearly the same sentence": lambda it: max(0, it.likeness - 0.75) * 4,
    "hardly alike": lambda it: max(0, 0.45 - it.likeness) * 4,
    "the same point": lambda it: 2 * it.same_point,
    "the same point, and one is negative": lambda it: 2 * it.same_point * it.are_opposed,
    "alike, and one is negative": lambda it: 2 * it.likeness * it.are_opposed,
    "the same words, the other way round": lambda it: (
        it.are_opposed and it.is_same_actor and it.ours.predicate == it.theirs.predicate
    ),
    "one says the opposite word": lambda it: it.is_same_actor and it.ours.denies in it.theirs.terms,
    "another of the same kind": lambda it: it.is_same_actor and not {*it.ours.subject} <= it.other.terms,
    "the same verb, of another thing": lambda it: (
        it.ours.predicate == it.theirs.predicate
        and bool({*it.ours.objects} - it.other.terms and {*it.theirs.objects} - it.side.terms)
    ),
    "same report": lambda it: it.is_one_report,
    "comes right after the other": lambda it: it.follows,
    "the other is from a later report": lambda it: it.is_later,
    "two parties": lambda it: it.are_rivals,
    "two parties, and one is negative": lambda it: it.are_rivals and it.are_opposed,
    "one party": lambda it: it.is_one_party,
    "one party, and no turn": lambda it: it.is_one_party and not it.one_turns,
    "one side denies": lambda it: it.one_denies,
    "both sides deny": lambda it: it.side.denies and it.other.denies,
    "both sides are negative": lambda it: it.side.is_negative and it.other.is_negative,
    "a denial right after": lambda it: it.one_denies * it.follows,
    "a bare denial right after": lambda it: it.marker.names_no_claim * it.follows,
    "a bare denial of an allegation": lambda it: it.marker.names_no_claim and it.alleges,
    "a denial of an allegation": lambda it: it.one_denies and it.alleges,
    "the other names whoever denies": lambda it: it.one_denies and bool(it.side.party & it.other.terms),
    "but, right after": lambda it: (Turn.BUT in it.side.turns) * it.follows,
    "an admission after a denial": lambda it: Turn.ADMISSION in it.side.turns and it.other.is_negative,
    "a turn after an earlier report": lambda it: it.one_turns and it.is_earlier,
    "a turn, and the other is as new": lambda it: it.one_turns and not it.is_earlier,
    "both sides tell of a turn": lambda it: bool(it.side.turns & it.other.turns & TURNING),
    "both sides lay blame": lambda it: Turn.BLAME in it.side.turns & it.other.turns,
    "one puts another thing in its place": lambda it: Turn.IN_FACT in it.side.turns and it.same_point > 0,
    "doubted, then stated": lambda it: it.firms_up * it.likeness,
    "doubted, then stated in like words": lambda it: it.firms_up * 2 * it.same_point,
    "doubted, and only that": lambda it: it.side.is_doubtful and not (it.firms_up or it.are_opposed),
    **one_for_each("the other says: {}", Turn, lambda it: it.other.turns),
    "the other's own verb alleges": lambda it: it.side.denies and it.other.clause.predicate in _ALLEGING,
    "the other is by whoever denies": lambda it: (
        it.side.denies and bool(it.side.party & {*it.other.clause.subject})
    ),
    "the other has the claim's words": lambda it: it.same_claim,
    "the other is high in its report": lambda it: 1 / (1 + it.theirs.position / 4),
    "the other is a headline": lambda it: Form.HEADLINE in it.theirs.forms,
    "few sentences, and they are at odds": lambda it: it.marker.scarcity * it.are_opposed * it.likeness,
    "few sentences, and two parties": lambda it: it.marker.scarcity * it.are_rivals,
    "few sentences, and it is pending": lambda it: it.marker.scarcity * (Form.PENDING in it.ours.forms),
    "the other has a party": lambda it: bool(it.other.party),
    "the other is a quotation": lambda it: Form.QUOTED in it.theirs.forms,
    "the other needs its context": lambda it: not it.other.content.stands_alone,
    "the other lies ahead": lambda it: it.theirs.certainty is Certainty.EXPECTED,
    "the other is of another time": lambda it: it.other.said.is_elsewhere,
    "the other is short": lambda it: max(0, SHORT - it.other.clause.length) / 8,
}
