"""Gather statements that say the same thing."""

from collections import Counter
from itertools import chain
from operator import itemgetter

from hitherto.model.findings import Clause, Form
from hitherto.model.ids import content_id
from hitherto.model.ledger import ClaimState, Ledger
from hitherto.model.record import Source, Statement
from hitherto.model.terms import Certainty, ClaimStatus
from hitherto.reconcile.incoming_update import IncomingUpdate

RECENT_POSTINGS = 40
"""Only a term's latest claims are candidates, which keeps the work for each statement bounded."""
ECHO_WORDS = 10
"""A shared wording of this length is a copy, not a coincidence."""


def claim_for(
    incoming: IncomingUpdate, clause: Clause, statement: str, *, by_editor: bool = False
) -> ClaimState | None:
    """The claim that a clause repeats, or a new one; none for a clause that says too little."""
    if not by_editor and (
        Form.FRAME in clause.forms
        or Form.FURNITURE in clause.forms
        or len(clause.terms) < 2
        or (not clause.subject and Form.WHOLE not in clause.forms)
    ):
        return None
    ledger = incoming.ledger
    scored = [
        (likeness(clause, ledger.first_said(claim).clause), claim) for claim in candidates(ledger, clause)
    ]
    if incoming.is_in_error(clause.span):
        # What is taken back may be just the detail by which it differs from a claim that stands.
        scored = [
            each for each in scored if set(clause.terms) <= set(ledger.first_said(each[1]).clause.terms)
        ]
    best, claim = max(scored, key=lambda pair: pair[0], default=(0.0, None))
    if claim is None or best < 0.6:
        claim = ClaimState(content_id("claim", statement))
        ledger.claims[claim.id] = claim
        for term in clause.terms:
            postings = ledger.claims_by_term.setdefault(term, [])
            postings.append(claim.id)
            del postings[:-RECENT_POSTINGS]
    return claim


def candidates(ledger: Ledger, clause: Clause, most: int = 8) -> list[ClaimState]:
    shared = Counter(chain.from_iterable([ledger.claims_by_term.get(term, ()) for term in clause.terms]))
    best = sorted([each for each in shared.items() if each[1] > 1], key=itemgetter(1), reverse=True)[:most]
    return [claim for claim in (ledger.claims[each] for each, _ in best) if claim.statements.values]


def likeness(one: Clause, other: Clause) -> float:
    """From 0 to 1. Another polarity, number or subject makes it another claim, however alike the rest."""
    if one.negated != other.negated or (
        one.subject and other.subject and set(one.subject).isdisjoint(other.subject)
    ):
        return 0
    if (one.certainty is Certainty.EXPECTED) != (other.certainty is Certainty.EXPECTED):
        return 0
    if (Form.MISTAKEN in one.forms) != (Form.MISTAKEN in other.forms):
        return 0
    ours, theirs = {*one.terms, *one.subject}, {*other.terms, *other.subject}
    if _numbers_differ(one, other):
        return 0
    if (Form.LEANING in one.forms or Form.LEANING in other.forms) and len(ours & theirs) < 4:
        return 0
    overlap = len(ours & theirs) / len(ours | theirs)
    return overlap + 0.1 if one.predicate == other.predicate else overlap - 0.15


def _numbers_differ(one: Clause, other: Clause) -> bool:
    """Either may give a further number, but not first: "five died" is not "seven died and five fled"."""
    ours, theirs = ([term for term in (*c.subject, *c.terms) if term[0].isdigit()] for c in (one, other))
    if not ours or not theirs or set(ours) == set(theirs):
        return False
    return ours[0] != theirs[0] or not (set(ours) < set(theirs) or set(theirs) < set(ours))


def join(incoming: IncomingUpdate, claim: ClaimState, statement: Statement) -> None:
    wording = " ".join(incoming.document.text[statement.start : statement.end].casefold().split())
    is_echo = wording in claim.wordings and len(wording.split()) >= ECHO_WORDS
    if not is_echo:
        claim.wordings.append(wording)
        claim.origins.add_new(
            incoming.step, origin_of(statement.sources) or incoming.document.outlet or incoming.document.id
        )
    claim.statements.add(incoming.step, statement.id)
    is_flat = statement.certainty not in (Certainty.HEDGED, Certainty.UNCONFIRMED)
    # A late report that repeats a withdrawn or superseded claim does not bring it back.
    if not claim.status.values or (is_flat and claim.status.now is ClaimStatus.UNCONFIRMED):
        claim.status.set(incoming.step, ClaimStatus.STANDING if is_flat else ClaimStatus.UNCONFIRMED)


def origin_of(sources: tuple[Source, ...]) -> str | None:
    return (sources[0].entity or sources[0].name.casefold()) if sources else None
