"""A state that has ended stops standing: at large, then arrested; closed, then open again."""

from hitherto.model.claims import Standing
from hitherto.model.questions import WhatEnded
from hitherto.model.sides import Side
from hitherto.reconcile.claims.histories import answer_sentence
from hitherto.reconcile.incoming_update import IncomingUpdate

RECENT_STATES = 40


def note_endings(incoming: IncomingUpdate, new: list[Side], earlier: list[Side]) -> None:
    ledger = incoming.ledger
    for state, ending in incoming.answer(WhatEnded(ledger, incoming.update.id, new, earlier), ()):
        answer_sentence(ledger, state, Standing.OVERTAKEN, ending)
    ledger.passing_states += [each.said.statement.id for each in new if each.clause.passing_states]
    del ledger.passing_states[:-RECENT_STATES]
