"""The editor's seat on the panel: the decisions in force, as answers to the fold's questions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from hitherto.model import questions as ask
from hitherto.model.anchoring import statements_at
from hitherto.model.claims import Standing
from hitherto.model.decisions import Action, Anchor, Decision, Subject, authority_of
from hitherto.model.ledger import Ledger, Said
from hitherto.model.panel import Reopened
from hitherto.model.rulings import Authority, Party, Ruling
from hitherto.model.terms import ChangeKind, Review, Scope

A = TypeVar("A")
_OPPOSING = (Action.OVERTAKE, Action.DISPUTE)


class Editor:
    """A decision on words holds from the moment at which the last of its words is in the story."""

    def __init__(self, decisions: Sequence[Decision]) -> None:
        self._decisions = decisions
        on_claims = [each for each in decisions if each.subject is Subject.CLAIM]
        self._replaced = [e for e in on_claims if any(_replaces(later, e) for later in on_claims)]
        self._on_claims = [each for each in on_claims if each not in self._replaced]
        self._answers: dict[type, Callable[[Any], Ruling[Any] | None]] = {
            ask.WhichEvent: _event,
            ask.WhichScope: _scope,
            ask.WhichSeries: _series,
            ask.WhatLeads: self._lead,
        }
        self._reopening: dict[type, Callable[[Ledger], Iterable[Reopened]]] = {
            ask.WhichClaim: self._tellings,
            ask.HowDoesItStand: self._standings,
            ask.WhatIsBetween: self._disputes,
        }

    def rule(self, question: ask.Question[A]) -> Ruling[A] | None:
        answer = self._answers.get(type(question)) if self._decisions else None
        return answer(question) if answer else None

    def reopened(self, kind: type[ask.Question[Any]], ledger: Ledger) -> Iterable[Reopened]:
        return self._reopening[kind](ledger) if kind in self._reopening else ()

    def _lead(self, question: ask.WhatLeads) -> Ruling[Said | None] | None:
        ledger = question.ledger
        for decision in (each for each in reversed(self._decisions) if each.action is Action.LEAD):
            for said in statements_at(ledger, decision.anchors[0])[:1]:
                lead = ledger.content(ledger.said[said.whole])
                is_gone = said.is_dropped or said.removed_at is not None
                if not (
                    is_gone
                    or said.statement.review is Review.REJECTED
                    or self._has_ended(ledger, lead, decision)
                ):
                    return Ruling(lead, authority_of(decision))
        return None

    def _has_ended(self, ledger: Ledger, said: Said, decision: Decision) -> bool:
        """Whether a later decision has marked its claim as overtaken or withdrawn."""
        claim = ledger.claim_of(said)
        return bool(claim and claim.standing.has_ended) and self._is_overruled(ledger, said, decision)

    def _tellings(self, ledger: Ledger) -> Iterator[Reopened]:
        """Splits come first, since a merger that they leave in force moves a claim with all its tellings."""
        moved = set()
        for decision in _due(ledger, self._on_claims, Action.SPLIT):
            for said, beside in _kept_apart(ledger, decision):
                if is_alone := beside != said.statement.id:
                    moved.add(said.statement.id)
                elif said.statement.id in moved:
                    ledger.applied.add(decision.number)
                    continue
                question = ask.WhichClaim(ledger, said.statement.id, said.clause, is_alone=is_alone)
                yield question, Ruling(beside, authority_of(decision))
        for decision in _due(ledger, self._on_claims, Action.MERGE):
            later = (e for e in self._on_claims if e.number > decision.number and e.action is Action.SPLIT)
            parted = {anchor for each in later for anchor in _sides(each)[0]}
            found = [said for e in decision.anchors if e not in parted for said in _told(ledger, e)]
            found.sort(key=lambda each: each.step)
            if parted.intersection(decision.anchors):
                ledger.applied.add(decision.number)
            for said in found[1:]:
                is_alone = said.statement.id in moved
                question = ask.WhichClaim(ledger, said.statement.id, said.clause, is_alone=is_alone)
                yield question, Ruling(found[0].statement.id, authority_of(decision))

    def _standings(self, ledger: Ledger) -> Iterator[Reopened]:
        ledger.applied.update(each.number for each in _due(ledger, self._replaced, *_OPPOSING))
        ruled: list[tuple[Said, Standing, Said, Decision]] = []
        for decision in _due(ledger, self._on_claims, Action.OVERTAKE, Action.DISPUTE, Action.AMEND):
            tellings, causes = (_told(ledger, decision.anchors[place]) for place in (0, -1))
            for said, cause in ((said, cause) for said in tellings for cause in causes[:1]):
                if decision.action is Action.DISPUTE:
                    ruled += [
                        (said, Standing.DISPUTED, cause, decision),
                        (cause, Standing.DISPUTED, said, decision),
                    ]
                else:
                    ruled.append(
                        (said, Standing(decision.values.get("standing", Standing.OVERTAKEN)), cause, decision)
                    )
        for said, standing, cause, decision in ruled:
            ledger.applied.add(decision.number)  # It still fits the story if a later one replaces it.
            if not self._is_overruled(ledger, said, decision):
                answer = ask.StandingBy(standing, cause.statement.id)
                yield ask.HowDoesItStand(ledger, said.statement.id), Ruling(answer, authority_of(decision))

    def _is_overruled(self, ledger: Ledger, said: Said, decision: Decision) -> bool:
        """Whether a later decision has already given its claim a standing."""
        claim = ledger.claim_of(said)
        keys = (ask.HowDoesItStand(ledger, each).key for each in (claim.statements.values if claim else ()))
        ruled = filter(None, map(ledger.ruled_by, keys))
        return any(each.party is Party.EDITOR and each.number > decision.number for each in ruled)

    def _disputes(self, ledger: Ledger) -> Iterator[Reopened]:
        """A dispute lasts until a later decision settles a side, through whichever of its tellings."""
        for decision in (each for each in self._on_claims if each.action is Action.DISPUTE):
            later = [
                each
                for each in self._on_claims
                if each.number > decision.number
                and each.action in (Action.AMEND, Action.OVERTAKE)
                and each.values.get("standing") != Standing.DISPUTED
            ]
            if not any(_due(ledger, [decision, *later], *Action)):
                continue
            sides = [said for anchor in decision.anchors for said in _told(ledger, anchor)[:1]]
            if len(sides) != 2:
                continue
            claims = {each.statement.claim or each.statement.id for each in sides}
            settling = [
                each
                for each in later
                for said in _told(ledger, each.anchors[0])
                if (said.statement.claim or said.statement.id) in claims
            ]
            before, after = (each.statement.id for each in sorted(sides, key=lambda each: each.step))
            question = ask.WhatIsBetween(ledger, f"{before} {after}", before, after)
            if settling:
                yield question, Ruling(None, authority_of(settling[-1]))
            elif any(_due(ledger, [decision], Action.DISPUTE)):
                yield question, Ruling(ChangeKind.DISPUTE, authority_of(decision))


def _event(question: ask.WhichEvent) -> Ruling[ask.Placing] | None:
    marked = question.arrival and question.arrival.marks.events.get(question.position)
    return Ruling(ask.Placing(marked[0], is_explicit=True), marked[1]) if marked else None


def _scope(question: ask.WhichScope) -> Ruling[ask.Scoped] | None:
    if (arrival := question.arrival) is None:
        return None
    marks, position = arrival.marks.counts.get(question.count.span), arrival.position_of(question.count)
    if marks and marks.scope:
        return Ruling(ask.Scoped(marks.scope, 1), marks.by)
    if not arrival.marks.is_struck(position):
        return None
    is_elsewhere = position in arrival.marks.events
    reason = "an editor marked it as another event's" if is_elsewhere else "an editor marked it as opinion"
    by = arrival.marks.events[position][1] if is_elsewhere else Authority(Party.EDITOR, "")
    return Ruling(ask.Scoped(Scope.OTHER, 0, is_elsewhere), replace(by, reason=reason))


def _series(question: ask.WhichSeries) -> Ruling[ask.Joining] | None:
    marks = question.arrival and question.arrival.marks.counts.get(question.count.span)
    return Ruling(ask.Joining(marks.series), marks.by) if marks and marks.series else None


def _due(ledger: Ledger, decisions: Sequence[Decision], *actions: Action) -> Iterator[Decision]:
    """Those with words in the latest update."""
    for each in decisions:
        if each.action in actions and any(
            ledger.step in ledger.steps_by_post.get(a.post, ()) for a in each.anchors
        ):
            yield each


def _replaces(later: Decision, earlier: Decision) -> bool:
    """Whether it says anew how the same two statements bear on each other."""
    return (
        later.number > earlier.number
        and earlier.action in _OPPOSING
        and later.action in (*_OPPOSING, Action.MERGE)
        and set(later.anchors) == set(earlier.anchors)
    )


def _sides(split: Decision) -> tuple[Sequence[Anchor], Sequence[Anchor]]:
    """The statements that leave a claim, and those that stay."""
    leaving = int(split.values["parted"])
    return split.anchors[:leaving], split.anchors[leaving:]


def _kept_apart(ledger: Ledger, split: Decision) -> Iterator[tuple[Said, str | None]]:
    """A split's statements in the latest update, each with one whose claim it tells, or else None."""
    leaving, staying = ([said for each in side for said in _told(ledger, each)] for side in _sides(split))
    for side, others in ((leaving, staying), (staying, leaving)):
        side.sort(key=lambda each: each.step)
        theirs = {each.statement.claim for each in others}
        for said in (each for each in side if each.step == ledger.step):
            if said is not side[0] and (side is leaving or said.statement.claim in theirs):
                yield said, side[0].statement.id
            else:
                yield said, None if said.statement.claim in theirs else said.statement.id


def _told(ledger: Ledger, anchor: Anchor) -> list[Said]:
    """What is meant by "police said that it was arson" is that it was arson."""
    return [
        e if e.statement.claim else ledger.content(ledger.said[e.whole])
        for e in statements_at(ledger, anchor)
    ]
