"""A state that has ended stops standing: at large, then arrested; closed, then open again."""

from hitherto.model.findings import Form
from hitherto.model.ledger import Said
from hitherto.model.meaning import Meaning
from hitherto.model.terms import Certainty, ClaimStatus
from hitherto.reconcile.changes.sides import sentences_of
from hitherto.reconcile.incoming_update import IncomingUpdate

RECENT_STATES = 40
MOST_PAIRS = 3
"""That one update may send to the entailment model."""
RELATED, CONTRADICTS = 0.3, 0.5


def note_endings(incoming: IncomingUpdate, meaning: Meaning) -> None:
    """Cue words pair a state with its end, which has the same subject or, by the model, rules it out."""
    ledger = incoming.ledger
    sentences = [each for each in sentences_of(incoming.said) if not each.is_elsewhere]
    endings = [each for each in sentences if each.clause.endings and _has_happened(ledger.content(each))]
    pairs = []
    for state, context in ((ledger.said[each], context) for each, context in ledger.passing_states.items()):
        own = [each for each in endings if set(each.clause.endings) & set(state.clause.passing_states)]
        if own and ledger.is_later(incoming.step, state.step):
            scores = meaning.similarity(context, [ledger.words(each) for each in own])
            pairs.append((max(scores), state, own[scores.index(max(scores))]))
    for likeness, state, ending in sorted(pairs, key=lambda each: -each[0])[:MOST_PAIRS]:
        premise, hypothesis = (ledger.words(ledger.content(each)) for each in (ending, state))
        ours, theirs = (ledger.content(each).clause.subject for each in (ending, state))
        if (ours and set(ours) == set(theirs)) or (
            likeness >= RELATED and meaning.entailment(premise, hypothesis).contradicts >= CONTRADICTS
        ):
            del ledger.passing_states[state.statement.id]
            for each in ledger.parts(state):
                if Form.WHOLE in each.clause.forms:
                    incoming.answer(each, ending, ClaimStatus.SUPERSEDED)
    for place, each in enumerate(sentences):
        if each.clause.passing_states:
            ledger.passing_states[each.statement.id] = " ".join(
                map(ledger.words, sentences[max(0, place - 1) : place + 1])
            )
    ledger.passing_states = dict(list(ledger.passing_states.items())[-RECENT_STATES:])


def _has_happened(content: Said) -> bool:
    return content.clause.certainty is Certainty.ASSERTED and not content.clause.passing_states
