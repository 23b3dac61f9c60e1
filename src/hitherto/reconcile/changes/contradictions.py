"""Confirmations, reversals and disputes between statements. A false alarm costs more than a miss."""

from hitherto.model.findings import Clause, Form
from hitherto.model.ledger import ClaimState, Said
from hitherto.model.terms import Certainty, ChangeKind, ClaimStatus
from hitherto.reconcile.changes.clash import PairFeatures, judge_clash
from hitherto.reconcile.claims.grouping import origin_of
from hitherto.reconcile.incoming_update import IncomingUpdate

RECENT_CLAIMS = 40
"""Only the latest claims with the same predicate are compared, which bounds the work for a statement."""
_FLAT = (Certainty.ASSERTED, Certainty.DENIED)
_STATES = (
    "injure",
    "kill",
    "armed",
    "legal",
    "safe",
    "deliberate",
    "connect",
    "open",
    "damage",
    "arrest",
    "destroy",
)
"""Predicates that say enough with no object."""
_DENYING = ("deny", "denies", "denied", "denying")


def note_contradictions(incoming: IncomingUpdate) -> None:
    ledger = incoming.ledger
    comparable = [said for said in incoming.said if _is_comparable(incoming, said)]
    for said in comparable:
        key = _key(said.clause)
        earlier = [ledger.said[each] for each in ledger.said_by_predicate.get(key, [])[-RECENT_CLAIMS:]]
        alike = [old for old in reversed(earlier) if old.clause.actor == said.clause.actor]
        if alike and said.clause.certainty in _FLAT:
            _confirm(incoming, alike, said)
            _contradict(incoming, alike, said)
        ledger.said_by_predicate.setdefault(key, []).append(said.statement.id)


def _claim(incoming: IncomingUpdate, said: Said) -> ClaimState:
    return incoming.ledger.claims[said.statement.claim or ""]


def _key(clause: Clause) -> str:
    return clause.denies or clause.predicate


def _is_negative(clause: Clause) -> bool:
    return clause.negated != (clause.denies is not None)


def _takes_in(wider: Clause, narrower: Clause) -> bool:
    """Whether one clause has all that another says of its subject: a part of it settles nothing."""
    needed = {narrower.actor, *narrower.objects} - {narrower.predicate}
    has = {*wider.terms, *wider.subject}
    is_specific = len(needed) > 1 or set(wider.subject) == set(narrower.subject)
    same_subject = (
        wider.actor == narrower.actor and len(set(narrower.subject) - has) <= len(narrower.subject) // 3
    )
    return same_subject and is_specific and len(needed - has) <= len(needed) // 5


def _confirm(incoming: IncomingUpdate, alike: list[Said], new: Said) -> None:
    ledger = incoming.ledger
    same = [
        old
        for old in alike
        if _is_negative(old.clause) == _is_negative(new.clause)
        and (old.statement.claim == new.statement.claim or _takes_in(new.clause, old.clause))
    ]
    if any(old.clause.certainty in _FLAT for old in same) or Form.WHOLE not in new.clause.forms:
        return
    covered = [
        old
        for old in same
        if ledger.is_later(new.step, old.step) and not (old.figures or new.figures) and old.clause.objects
    ]
    if covered:
        first = covered[-1]
        holds = incoming.note_change(
            ChangeKind.CONFIRMATION,
            first.statement.id,
            new.statement.id,
            "doubted-then-stated",
            suggested=not new.statement.sources,
        )
        for old in covered:
            if holds and _claim(incoming, old).status.now is ClaimStatus.UNCONFIRMED:
                incoming.set_status(old, ClaimStatus.SUPERSEDED)


def _are_rival_sources(old: Said, new: Said) -> bool:
    ours, theirs = origin_of(old.statement.sources), origin_of(new.statement.sources)
    return bool(ours and theirs) and ours != theirs


def _is_comparable(incoming: IncomingUpdate, said: Said) -> bool:
    clause = said.clause
    return (
        said.is_reporting
        and bool(clause.actor and said.statement.claim)
        and not {Form.PERSONAL, Form.LEANING} & set(clause.forms)
        and not (clause.certainty is Certainty.EXPECTED or clause.cue == "?" or said.is_elsewhere)
        and _claim(incoming, said).status.now is not ClaimStatus.WITHDRAWN
    )


def _contradict(incoming: IncomingUpdate, alike: list[Said], new: Said) -> None:
    if _claim(incoming, new).status.now is not ClaimStatus.STANDING:
        return
    for old in alike:
        if _claim(incoming, old).status.now not in (ClaimStatus.STANDING, ClaimStatus.UNCONFIRMED):
            continue
        pair = _pair(incoming, old, new)
        clash = judge_clash(pair)
        if clash.decision is None:
            continue
        ids = old.statement.id, new.statement.id
        if incoming.note_change(clash.decision, *ids, clash.rule, suggested=not pair.has_denial):
            is_dispute = clash.decision is ChangeKind.DISPUTE
            incoming.set_status(old, ClaimStatus.DISPUTED if is_dispute else ClaimStatus.SUPERSEDED)
            if is_dispute:
                incoming.set_status(new, ClaimStatus.DISPUTED)
        return


def _pair(incoming: IncomingUpdate, old: Said, new: Said) -> PairFeatures:
    negative, positive = (old.clause, new.clause) if _is_negative(old.clause) else (new.clause, old.clause)
    return PairFeatures(
        are_opposite=_is_negative(old.clause) != _is_negative(new.clause),
        is_firm=old.clause.certainty in _FLAT
        or (old.clause.certainty is Certainty.HEDGED and new.clause.cue in _DENYING),
        is_pending=Form.PENDING in (*old.clause.forms, *new.clause.forms),
        is_pointed=bool(set(negative.objects) - {negative.predicate})
        or _key(negative) in _STATES
        or negative.cue in _DENYING,
        covers=_takes_in(positive, negative),
        has_denial=old.clause.cue in _DENYING or new.clause.cue in _DENYING,
        rival_sources=_are_rival_sources(old, new),
        same_update=old.step == new.step,
        is_later=incoming.ledger.is_later(new.step, old.step),
    )
