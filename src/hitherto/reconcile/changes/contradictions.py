"""Confirmations, reversals and disputes between statements. A false alarm costs more than a miss."""

from hitherto.model.findings import Clause, Form
from hitherto.model.terms import Certainty, ChangeKind, ClaimStatus
from hitherto.reconcile.arrival import Arrival
from hitherto.reconcile.claims import origin_of
from hitherto.reconcile.ledger import ClaimState, Said

RECENT_CLAIMS = 40
"""Only the latest claims with the same predicate are compared, which bounds the work for a statement."""
_FLAT = (Certainty.ASSERTED, Certainty.DENIED)
_UNFIT = frozenset({Form.FURNITURE, Form.FRAME, Form.PERSONAL, Form.LEANING})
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


def note_contradictions(arrival: Arrival) -> None:
    ledger = arrival.ledger
    comparable = [said for said in arrival.said if _is_comparable(arrival, said)]
    for said in comparable:
        key = _key(said.clause)
        earlier = [ledger.said[each] for each in ledger.said_by_predicate.get(key, [])[-RECENT_CLAIMS:]]
        alike = [old for old in reversed(earlier) if old.clause.actor == said.clause.actor]
        if alike and said.clause.certainty in _FLAT:
            _confirm(arrival, alike, said)
            _contradict(arrival, alike, said)
        ledger.said_by_predicate.setdefault(key, []).append(said.statement.id)


def _is_comparable(arrival: Arrival, said: Said) -> bool:
    clause = said.clause
    is_fit = bool(clause.actor) and said.statement.claim is not None and not _UNFIT.intersection(clause.forms)
    is_about_now = (
        clause.certainty is not Certainty.EXPECTED
        and clause.cue != "?"
        and not arrival.is_elsewhere(clause.setting)
    )
    return (
        is_fit
        and is_about_now
        and not said.is_caption
        and _claim(arrival, said).status.now is not ClaimStatus.WITHDRAWN
    )


def _claim(arrival: Arrival, said: Said) -> ClaimState:
    return arrival.ledger.claims[said.statement.claim or ""]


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


def _confirm(arrival: Arrival, alike: list[Said], new: Said) -> None:
    ledger = arrival.ledger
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
        holds = arrival.note_change(
            ChangeKind.CONFIRMATION,
            first.statement.id,
            new.statement.id,
            "doubted-then-stated",
            suggested=not new.statement.sources,
        )
        for old in covered:
            if holds and _claim(arrival, old).status.now is ClaimStatus.UNCONFIRMED:
                arrival.set_status(old, ClaimStatus.SUPERSEDED)


def _contradict(arrival: Arrival, alike: list[Said], new: Said) -> None:
    if _claim(arrival, new).status.now is not ClaimStatus.STANDING:
        return
    for old in alike:
        if _is_negative(old.clause) == _is_negative(new.clause) or not _can_clash(arrival, old, new):
            continue
        is_denial = any(each.clause.cue in _DENYING for each in (old, new))
        is_dispute = (
            is_denial or not arrival.ledger.is_later(new.step, old.step) or _are_rival_sources(old, new)
        )
        kind = ChangeKind.DISPUTE if is_dispute else ChangeKind.REVERSAL
        rule = "denied-by-another" if is_denial else "stated-and-denied"
        if not arrival.note_change(kind, old.statement.id, new.statement.id, rule, suggested=not is_denial):
            return
        arrival.set_status(old, ClaimStatus.DISPUTED if is_dispute else ClaimStatus.SUPERSEDED)
        if is_dispute:
            arrival.set_status(new, ClaimStatus.DISPUTED)
        return


def _can_clash(arrival: Arrival, old: Said, new: Said) -> bool:
    is_open = _claim(arrival, old).status.now in (ClaimStatus.STANDING, ClaimStatus.UNCONFIRMED)
    is_alleged = old.clause.certainty is Certainty.HEDGED and new.clause.cue in _DENYING
    if not is_open or not (old.clause.certainty in _FLAT or is_alleged) or Form.PENDING in old.clause.forms:
        return False
    if Form.PENDING in new.clause.forms or (old.step == new.step and not _are_rival_sources(old, new)):
        return False
    # "No children were hurt at the school" leaves open that some were hurt elsewhere.
    negative, positive = (old, new) if _is_negative(old.clause) else (new, old)
    is_pointed = (
        set(negative.clause.objects) - {negative.clause.predicate}
        or _key(negative.clause) in _STATES
        or negative.clause.cue in _DENYING
    )
    return bool(is_pointed) and _takes_in(positive.clause, negative.clause)


def _are_rival_sources(old: Said, new: Said) -> bool:
    ours, theirs = origin_of(old.statement.sources), origin_of(new.statement.sources)
    return bool(ours and theirs) and ours != theirs
