"""The judge of what a later event has ended: at large, then arrested; a claim, then nothing found."""

import re
from collections.abc import Iterator, Sequence
from heapq import nlargest

from hitherto.judges.fitted import FeatureTable, Fitted, fitted, measured, one_for_each
from hitherto.model.findings import Form
from hitherto.model.ledger import Said
from hitherto.model.meaning import Meaning
from hitherto.model.questions import WhatEnded
from hitherto.model.rulings import Ruling, judged
from hitherto.model.sides import Side
from hitherto.model.terms import Certainty

NEAREST = 3
OPENING = 3
"""Only the first sentences of a report are taken for news that what was to come has happened."""
FEW_SENTENCES = "there is little else that it could end"
_STATES = ("sought", "shut", "lost", "ill", "held", "undecided", "raging")
_AHEAD, _CALLED_OFF, _NONE_FOUND = "ahead", "called-off", "none-found"
_AFTER_A_NOUN = frozenset({"was", "were", "had", "has", "have", "in", "on", "at", "of", "or", "and", "to"})
_JURY = frozenset({"jury", "juror", "deliberate", "deliberation"})
_FORESEEING = ("expect", "schedule", "plan", "set", "due")
_PLANS = frozenset({"will", "likely", "expected", "scheduled", "set", "due", "plans", "plan", "planned"})


class Sequel:
    """The facts of a sentence and a later one that may end it, in one of the ways that cue words name."""

    def __init__(self, question: WhatEnded, old: Side, new: Side, way: str, meaning: Meaning) -> None:
        ledger, self.old, self.new, self.way = question.ledger, old, new, way
        self.scarcity = max(0, 1 - len(question.earlier) / 12)
        self.was, self.now = old.content.clause, new.content.clause
        own = ledger.sentences_by_step[old.said.step]
        before = own[max(0, own.index(old.said.statement.id) - 1)]
        context = [old.words, *(ledger.words(ledger.said[each]) for each in (own[0], before))]
        self.likeness, *self.like_its_context = meaning.similarity(new.words, context)
        self.subject, self.point = set(self.was.subject), set(self.was.terms) - set(self.was.subject)
        self.ours, self.theirs = (_capitals(each) for each in (old, new))
        self.is_a_state = way in _STATES
        absent = re.findall(
            r"\b(?:no|any|not find an?|ruled out|negative for) (\w+ ?\w*)", new.words.casefold()
        )
        stems = {word[:6] for each in absent for word in each.split() if word not in _AFTER_A_NOUN}
        self.claims_what_is_absent = way == _NONE_FOUND and any(
            each in old.words.casefold() for each in stems
        )


def _capitals(side: Side) -> set[str]:
    words = (
        each.strip(".,;:\"“”'’").removesuffix("'s").removesuffix("’s") for each in side.words.split()[1:]
    )
    return {each.casefold() for each in words if each.istitle() and not each.endswith("day")}


def _share(some: set[str], among: frozenset[str] | set[str]) -> float:
    return len(some & among) / (len(some) or 1)


FEATURES: FeatureTable[Sequel] = {
    **one_for_each("the state is: {}", (*_STATES, _AHEAD, _CALLED_OFF, _NONE_FOUND), lambda it: (it.way,)),
    "alike in meaning": lambda it: 3 * it.likeness,
    "like what led up to it": lambda it: 3 * max(it.likeness, *it.like_its_context),
    "a state, and like what led up to it": lambda it: 3 * it.is_a_state * max(it.like_its_context),
    FEW_SENTENCES: lambda it: it.scarcity,
    "it is the only state that it could end": lambda it: it.scarcity * it.is_a_state,
    "the only one who was sought or tried": lambda it: it.scarcity * (it.way in ("sought", "undecided")),
    "its subject is named again": lambda it: _share(it.subject, it.new.terms),
    "what it says is named again": lambda it: _share(it.point, it.new.terms),
    "the same subject": lambda it: it.was.actor is not None and it.was.actor == it.now.actor,
    "its subject is not named again": lambda it: (
        it.way in ("shut", "lost", "ill", "held") and it.subject.isdisjoint(it.new.terms)
    ),
    "it befalls somebody else": lambda it: (
        it.way == "sought"
        and it.was.actor in it.new.terms
        and it.was.actor not in (it.now.actor, *it.now.objects)
    ),
    "a jury has decided": lambda it: it.way == "undecided" and not _JURY.isdisjoint(it.old.terms),
    "what was planned is named again": lambda it: (it.way == _CALLED_OFF) * _share(it.point, it.new.terms),
    "another of the same kind": lambda it: (
        it.was.actor == it.now.actor and bool(it.subject - it.new.terms and {*it.now.subject} - it.old.terms)
    ),
    "the same names": lambda it: _share(it.ours, it.theirs | it.new.terms),
    "each has names of its own": lambda it: bool(it.ours - it.theirs and it.theirs - it.ours),
    "what it claims was not found": lambda it: 2 * it.claims_what_is_absent,
    "it claims more than was ruled out": lambda it: (
        (it.way == _NONE_FOUND) * len(it.point - it.new.terms) / 4
    ),
    "it claims the very thing, and briefly": lambda it: it.claims_what_is_absent * it.scarcity,
    "it was negative too": lambda it: it.way == _NONE_FOUND and it.old.is_negative,
    "the end is negated": lambda it: it.way != _NONE_FOUND and it.new.is_negative,
    "the end is in doubt": lambda it: it.now.certainty is not Certainty.ASSERTED and it.way != _NONE_FOUND,
    "the end is yet to come": lambda it: it.now.certainty is Certainty.EXPECTED,
    "the state is said to go on": lambda it: it.way in it.new.clause.passing_states,
    "the end is high in its report": lambda it: 1 / (1 + it.now.position / 3),
    "the end is a quotation": lambda it: Form.QUOTED in it.now.forms,
    "it is a quotation": lambda it: Form.QUOTED in it.was.forms,
    "it has a figure": lambda it: bool(it.old.said.figures),
}


def sequels(question: WhatEnded, meaning: Meaning) -> Iterator[Sequel]:
    """Each new sentence with the nearest earlier ones that it could end, by their cue words."""
    ledger, open_to = question.ledger, dict[str, list[Side]]()
    passed = {step for step in {e.said.step for e in question.earlier} if ledger.is_later(ledger.step, step)}
    for old in (e for e in question.earlier if e.said.step in passed and not e.said.is_elsewhere):
        for way in (*old.clause.passing_states, _NONE_FOUND, *(_AHEAD, _CALLED_OFF) * _is_planned(old)):
            open_to.setdefault(way, []).append(old)
    # A headline has no tense to tell what has happened from what will.
    for new in (e for e in question.new if not (e.said.is_elsewhere or Form.HEADLINE in e.clause.forms)):
        is_firm = new.content.clause.certainty is Certainty.ASSERTED and not _speaks_of_a_plan(new)
        has_happened = is_firm and new.clause.position < OPENING
        for way in open_to.keys() & {*new.clause.endings, *(_AHEAD,) * has_happened}:
            olds = [e for e in open_to[way] if way != _AHEAD or new.content.clause.predicate in e.terms]
            likeness = meaning.similarity(new.words, [each.words for each in olds])
            for place in nlargest(NEAREST, range(len(olds)), key=likeness.__getitem__):
                yield Sequel(question, olds[place], new, way, meaning)


def _is_planned(side: Side) -> bool:
    content = side.content.clause
    is_foreseen = content.certainty is Certainty.EXPECTED or content.predicate in _FORESEEING
    return is_foreseen and not content.negated and _speaks_of_a_plan(side)


def _speaks_of_a_plan(side: Side) -> bool:
    return not _PLANS.isdisjoint(side.words.lower().split())


def shipped() -> Fitted:
    return fitted("ending", FEATURES)


class EndingJudge:
    def __init__(self, meaning: Meaning, weights: Fitted | None = None) -> None:
        self._meaning, self._weights = meaning, weights or shipped()

    def __call__(self, question: WhatEnded) -> Ruling[Sequence[tuple[Said, Said]]]:
        judge = self._weights
        scored = [(judge.chance(measured(FEATURES, e)), e) for e in sequels(question, self._meaning)]
        scored.sort(key=lambda each: -each[0])
        ended = [(each.old.said, each.new.said) for chance, each in scored if chance >= judge.threshold]
        return judged(ended, "state-ended")
