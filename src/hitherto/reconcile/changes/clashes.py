"""Enter disputes, reversals and confirmations in words, each once however often it is repeated."""

from math import log

from hitherto.model.claims import Ground, Standing
from hitherto.model.findings import Form
from hitherto.model.ledger import ClashState, Ledger, Said
from hitherto.model.questions import Clash, WhatClashes, WhichClash
from hitherto.model.sides import TURNING, Side, sides_among
from hitherto.model.terms import ChangeKind, Review
from hitherto.reconcile.changes.noting import note_change
from hitherto.reconcile.claims.histories import answer_sentence, set_standing
from hitherto.reconcile.incoming_update import IncomingUpdate

KEPT_SENTENCES = 6
RECENT_SENTENCES = 400
"""A new sentence is set against this many, and against older ones that share its words or give a state."""


def sides_to_compare(incoming: IncomingUpdate) -> tuple[list[Side], list[Side]]:
    """The update's sentences that the story did not have yet, and the earlier ones that they may bear on."""
    ledger, recent = incoming.ledger, incoming.ledger.recent_sentences
    amended = {incoming.findings.clauses[each.clause].position for each in incoming.findings.amendments}
    own = {each.words: each for each in sides_among(ledger, incoming.said)}.values()
    # A correction is a change already, and a late reprint is old news.
    new = [e for e in own if e.clause.position not in amended and ledger.first_printed(e.said) == e.said.step]
    alike = (ledger.claims_like(e.clause) for e in new if e.turns and len(recent) == RECENT_SENTENCES)
    older = [ledger.first_said(claim).whole for claims in alike for claim in claims]
    earlier = map(ledger.said.__getitem__, dict.fromkeys([*older, *ledger.passing_states, *recent]))
    return new, sides_among(ledger, [each for each in earlier if each.step < incoming.step])


def note_clashes(incoming: IncomingUpdate, new: list[Side], earlier: list[Side]) -> None:
    ledger = incoming.ledger
    for clash in incoming.answer(WhatClashes(ledger, incoming.update.id, new, earlier), ()):
        _enter(incoming, clash)
    ledger.recent_sentences += [each.said.statement.id for each in new]
    del ledger.recent_sentences[:-RECENT_SENTENCES]


def _enter(incoming: IncomingUpdate, clash: Clash) -> None:
    ledger, ids = incoming.ledger, [each.said.statement.id for each in clash.sides]
    if clash.kind is ChangeKind.CONFIRMATION and _is_only_passed_on(ledger, clash):
        return
    again = incoming.answer(WhichClash(ledger, ids[-1], clash), None)
    earlier = state = ledger.clashes[again.change] if again else None
    if state is None or (again and again.is_clearer and state.review is None):
        _note(ledger, clash)
        state = ClashState(
            ids, ledger.changes.now.review, clash.clarity, clash.kind is ChangeKind.CONFIRMATION
        )
        ledger.clashes[ledger.changes.now.id] = state
        if again and earlier:
            ledger.retired[again.change] = incoming.step
            ids, state.tellings = earlier.sentences, earlier.tellings
    state.sentences = list(dict.fromkeys([*state.sentences, *ids]))[:KEPT_SENTENCES]
    state.tellings += 1
    state.weight.set(incoming.step, state.clarity * (1 + log(state.tellings) / 4))
    if len(clash.sides) > 1 and (state.review is Review.ACCEPTED if state.review else clash.is_sure):
        _settle(ledger, clash.kind, *clash.sides)


def _is_only_passed_on(ledger: Ledger, clash: Clash) -> bool:
    return any(ledger.only_passes_on(clash.sides[-1].said, each.said) for each in clash.sides[:-1])


def _note(ledger: Ledger, clash: Clash) -> None:
    *before, after = (_with_its_party(ledger, each).statement.id for each in clash.sides)
    note_change(
        *(ledger, clash.kind, before[0] if before else None, after, clash.rule),
        suggested=not clash.is_sure,
        announced=bool(clash.marker.turns & TURNING),
        reason=clash.reason,
    )


def _with_its_party(ledger: Ledger, side: Side) -> Said:
    """In "the firm disputes that and says ...", only what the firm says has the firm as its source."""
    parts = (each for each in ledger.parts(side.said) if Form.FRAME not in each.clause.forms)
    credited = [] if side.said.statement.sources else [each for each in parts if each.statement.sources]
    is_the_subject = credited and set(side.said.clause.subject) & set(
        credited[0].statement.sources[0].as_written.lower().split()
    )
    return credited[0] if is_the_subject else side.said


def _settle(ledger: Ledger, kind: ChangeKind, old: Side, new: Side) -> None:
    if kind is ChangeKind.DISPUTE:
        answer_sentence(ledger, old.said, Standing.DISPUTED, new.said)
        answer_sentence(ledger, new.said, Standing.DISPUTED, old.said)
    elif kind is ChangeKind.CONFIRMATION:
        for each in ledger.parts(old.said):
            if (claim := ledger.claim_of(each)) and claim.standing.is_in_doubt:
                set_standing(ledger, each, Standing.OVERTAKEN, new.said, Ground.CONFIRMATION)
    elif not old.turns & TURNING:  # "It had said so" stays true.
        is_overtaken = ledger.is_later(new.said.step, old.said.step)
        answer_sentence(ledger, old.said, Standing.OVERTAKEN if is_overtaken else Standing.DISPUTED, new.said)
