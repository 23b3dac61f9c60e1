"""Gather the statements that tell one fact into one claim, as they come or by a later ruling."""

from dataclasses import replace

from hitherto.model.claims import ClaimState, Ground, Standing, StandingStep
from hitherto.model.findings import Clause, Form
from hitherto.model.ids import content_id
from hitherto.model.ledger import Ledger, Said
from hitherto.model.questions import WhichClaim, WhichTelling
from hitherto.model.rulings import Party
from hitherto.model.terms import Review
from hitherto.reconcile.claims.histories import by_its_words
from hitherto.reconcile.claims.origins import add_witness, count_origins
from hitherto.reconcile.incoming_update import IncomingUpdate

RECENT_POSTINGS = 40
"""Only a term's latest claims are candidates, which keeps the work for each statement bounded."""
FEWEST_COPIED = 4
"""A sentence of so many terms that comes again, word for word, tells what it told before."""


def claim_for(incoming: IncomingUpdate, said: Said) -> ClaimState | None:
    """The claim that a statement tells again, or a new one; none for a clause that says too little."""
    ledger, clause = incoming.ledger, said.clause
    if not may_tell_a_claim(said) or (
        said.statement.review is not Review.ADDED
        and (
            not {Form.FRAME, Form.FURNITURE}.isdisjoint(clause.forms)
            or len(clause.terms) < 2
            or (not clause.subject and Form.WHOLE not in clause.forms)
        )
    ):
        return None
    if copied := _claim_of_its_original(ledger, said):
        return copied
    # The clauses of a sentence share their words, but each says something of its own.
    taken = {each.statement.claim for each in ledger.parts(ledger.said[said.whole])}
    candidates = [each for each in ledger.claims_like(clause) if each.id not in taken]
    question = WhichClaim(ledger, said.statement.id, clause, candidates, incoming.is_in_error(clause.span))
    telling = incoming.answer(question, None)
    return ledger.claim_of(ledger.said[telling]) if telling else _opened(ledger, said.statement.id)


def _claim_of_its_original(ledger: Ledger, said: Said) -> ClaimState | None:
    is_telling = len(ledger.said[said.whole].clause.terms) >= FEWEST_COPIED
    for original in ledger.sentences_by_words.get(said.sentence_key, [])[-1:] if is_telling else ():
        for part in ledger.parts(ledger.said[original]):
            if ledger.words(part) == ledger.words(said):
                return ledger.claim_of(part)
    return None


def join(incoming: IncomingUpdate, claim: ClaimState, said: Said) -> None:
    ledger, step = incoming.ledger, incoming.step
    is_passed_on = ledger.is_second_hand(said) and said.statement.newsroom in claim.witnesses.values()
    add_witness(ledger, claim, said)
    claim.statements.add(step, said.statement.id)
    _index(ledger, claim, said.clause)
    own = by_its_words(said)
    # A late report that repeats a withdrawn or overtaken claim does not bring it back.
    if not claim.history.values or (
        own.standing is Standing.STANDS
        and claim.standing.is_in_doubt
        and not is_passed_on
        and claim.history.now.party is Party.JUDGE
    ):
        claim.history.add(step, own)
    _choose_best(incoming, claim, [*map(ledger.said.__getitem__, claim.best.values[-1:]), said])


def regroup(incoming: IncomingUpdate, said: Said, beside: Said | None, party: Party) -> None:
    """By a ruling, a statement tells the same claim as another, or one of its own.

    It brings its other tellings along, unless a second reader gathered those as a fact of their own.
    """
    ledger = incoming.ledger
    if beside is None:
        if (old := ledger.claim_of(said)) and len(old.statements.values) > 1:
            _move(incoming, [said], _opened(ledger, said.statement.id))
        return
    if ledger.claim_of(beside) is None:
        _move(incoming, [beside], _opened(ledger, beside.statement.id))
    old, claim = ledger.claim_of(said), ledger.claim_of(beside)
    assert claim
    if party.outranks(claim.gathered_by):
        claim.gathered_by = party
        claim.gathered_at = incoming.step if claim.gathered_at is None else claim.gathered_at
    if old and (old.id == claim.id or old.gathered_by.outranks(party)):
        return
    is_whole = old is not None and (old.gathered_by is Party.JUDGE or party is Party.EDITOR)
    _move(
        incoming, [ledger.said[each] for each in old.statements.values] if old and is_whole else [said], claim
    )
    if old and is_whole:
        claim.history.set(incoming.step, max(claim.history.now, old.history.now, key=_precedence))
        if not claim.happened.values and old.happened.values:
            claim.happened.add(incoming.step, old.happened.now)


def part_from_its_figure(incoming: IncomingUpdate, said: Said) -> None:
    """A claim's figure has moved, so its tellings that give none go on as a claim of their own."""
    ledger, claim = incoming.ledger, incoming.ledger.claim_of(said)
    tellings = claim.statements.values if claim and claim.gathered_by is Party.JUDGE else ()
    if others := [each for each in map(ledger.said.__getitem__, tellings) if not each.figures]:
        _move(incoming, others, _opened(ledger, others[0].statement.id))


def _precedence(step: StandingStep) -> tuple[bool, ...]:
    """Of two claims that become one: a ruling, then what other words have done to it, then the firmer."""
    is_answered = step.ground is Ground.WORDS
    return (
        *(step.party is Party.EDITOR, step.party is Party.READER, is_answered and step.standing.has_ended),
        *(is_answered, step.standing is Standing.STANDS, step.standing.is_in_doubt),
    )


def _opened(ledger: Ledger, statement: str) -> ClaimState:
    claim = ClaimState(content_id("claim", statement), statement)
    while claim.id in ledger.claims:
        claim.id = content_id("claim", claim.id)
    ledger.claims[claim.id] = claim
    return claim


def _index(ledger: Ledger, claim: ClaimState, clause: Clause) -> None:
    for term in clause.terms:
        postings = ledger.claims_by_term.setdefault(term, [])
        if claim.id not in postings:
            postings.append(claim.id)
            del postings[:-RECENT_POSTINGS]


def _move(incoming: IncomingUpdate, moving: list[Said], claim: ClaimState) -> None:
    ledger, step, ids = incoming.ledger, incoming.step, {each.statement.id for each in moving}
    if old := ledger.claim_of(moving[0]):
        old.statements.revise(step, (each for each in old.statements.entries if each[1] not in ids))
        _recount(incoming, old)
    for said in moving:
        said.revise(step, replace(said.statement, claim=claim.id))
    claim.statements.revise(step, [*claim.statements.entries, *((e.step, e.statement.id) for e in moving)])
    _index(ledger, claim, moving[0].clause)
    if not claim.history.values:
        claim.history.add(step, by_its_words(moving[0]))
    _recount(incoming, claim)


def _recount(incoming: IncomingUpdate, claim: ClaimState) -> None:
    count_origins(incoming.ledger, claim)
    if tellings := [incoming.ledger.said[each] for each in claim.statements.values]:
        _choose_best(incoming, claim, tellings)


def _choose_best(incoming: IncomingUpdate, claim: ClaimState, tellings: list[Said]) -> None:
    best = tellings[0].statement.id
    if len(tellings) > 1:
        question = WhichTelling(incoming.ledger, claim.id, tellings)
        if incoming.ledger.ruled_by(question.key) and claim.best.now in claim.statements.values:
            return
        best = incoming.answer(question, best)
    claim.best.set(incoming.step, best)


def may_tell_a_claim(said: Said) -> bool:
    return said.statement.review is not Review.REJECTED and not said.statement.aside
