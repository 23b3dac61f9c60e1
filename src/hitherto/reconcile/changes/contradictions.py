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
_DENYING = ("deny", "denies", "denied", "denying")


def note_contradictions(arrival: Arrival) -> None:
    ledger = arrival.ledger
    comparable = [said for said in arrival.said if _is_comparable(arrival, said)]
    for said in comparable:
        key = _key(said.clause)
        earlier = [ledger.said[each] for each in ledger.said_by_predicate.get(key, [])[-RECENT_CLAIMS:]]
        alike = [old for old in reversed(earlier) if _is_same_matter(old.clause, said.clause)]
        if alike and said.clause.certainty in _FLAT:
            _confirm(arrival, alike, said)
            _contradict(arrival, alike, said)
        ledger.said_by_predicate.setdefault(key, []).append(said.statement.id)


def _is_comparable(arrival: Arrival, said: Said) -> bool:
    clause = said.clause
    is_fit = (
        bool(clause.subject) and said.statement.claim is not None and not _UNFIT.intersection(clause.forms)
    )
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


def _is_same_matter(one: Clause, other: Clause) -> bool:
    """Whether all that the shorter says is also in the longer, with the same subject."""
    ours, theirs = ({*each.terms, *each.subject} - {each.predicate} for each in (one, other))
    shorter, longer = sorted((ours, theirs), key=len)
    subjects = sorted((set(one.subject), set(other.subject)), key=len)
    if len(subjects[0] & subjects[1]) < max(1, len(subjects[0]) / 2):
        return False
    is_whole_subject = subjects[0] == subjects[1] and any(
        Form.SWEEPING in each.forms or each.cue in _DENYING for each in (one, other)
    )
    fewest = 1 if is_whole_subject or ours == theirs else 2
    return len(shorter) >= fewest and len(shorter & longer) >= 0.8 * len(shorter)


def _confirm(arrival: Arrival, alike: list[Said], new: Said) -> None:
    ledger = arrival.ledger
    same = [old for old in alike if _is_negative(old.clause) == _is_negative(new.clause)]
    if not same or any(old.clause.certainty in _FLAT for old in same) or Form.WHOLE not in new.clause.forms:
        return
    doubts = [old for old in same if ledger.is_later(new.step, old.step) and not (old.figures or new.figures)]
    # It must take in the whole of what was doubted: a part of it confirms nothing.
    covered = [
        old
        for old in doubts
        if len(set(old.clause.terms) - set(new.clause.terms) - set(new.clause.subject)) <= 1
    ]
    if covered:
        first = covered[-1]
        arrival.note_change(
            ChangeKind.CONFIRMATION,
            first.statement.id,
            new.statement.id,
            "doubted-then-stated",
            suggested=not new.statement.sources,
        )
        for old in covered:
            if _claim(arrival, old).status.now is ClaimStatus.UNCONFIRMED:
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
        arrival.note_change(kind, old.statement.id, new.statement.id, rule, suggested=not is_denial)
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
    beyond = set(negative.clause.terms) - {
        *positive.clause.terms,
        *positive.clause.subject,
        negative.clause.predicate,
    }
    return len(beyond) <= len(negative.clause.terms) // 5


def _are_rival_sources(old: Said, new: Said) -> bool:
    ours, theirs = origin_of(old.statement.sources), origin_of(new.statement.sources)
    return bool(ours and theirs) and ours != theirs
