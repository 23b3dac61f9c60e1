"""Enter disputes, reversals and confirmations in words, each once however often it is repeated."""

from math import log

from hitherto.model.findings import Form, Turn
from hitherto.model.ledger import ClashState, Ledger, Said
from hitherto.model.meaning import Meaning
from hitherto.model.terms import ChangeKind, ClaimStatus, Review
from hitherto.reconcile.changes import clash
from hitherto.reconcile.changes.clash import Clash
from hitherto.reconcile.changes.pairs import RECENT_SENTENCES, Pairing
from hitherto.reconcile.changes.restatements import restatements
from hitherto.reconcile.changes.sides import TURNING, Side, halves, sentences_of
from hitherto.reconcile.incoming_update import IncomingUpdate

SURE = 1.25
"""Of a clarity from 0 to 2. A change that is less clear is only suggested."""
SURELY_PAIRED = 0.5
"""Only with this chance that they are its two sides do two claims stop standing as they did."""
SAME_CLASH = 0.63
CLEARER = 0.05
RECENT_CLASHES, KEPT_SENTENCES = 60, 6


def note_clashes(incoming: IncomingUpdate, meaning: Meaning) -> None:
    ledger = incoming.ledger
    # A correction is a change already, and what it takes back is no side of anything.
    amended = {incoming.findings.clauses[each.clause].position for each in incoming.findings.amendments}
    sentences = [each for each in sentences_of(incoming.said) if each.clause.position not in amended]
    pairing = Pairing(ledger, sentences, meaning)
    found = [
        *clash.judge_clashes(list(pairing.markers()), ledger, meaning, clash.shipped()),
        *restatements(pairing.earlier, pairing.new, ledger, meaning),
    ]
    for each in sorted(found, key=_clarity, reverse=True):
        _enter(incoming, each, meaning)
    ledger.recent_sentences += [each.said.statement.id for each in pairing.new]
    del ledger.recent_sentences[:-RECENT_SENTENCES]


def _clarity(found: Clash) -> float:
    return (max(found.alone, found.paired) + 2 * found.paired) / 1.5


def _enter(incoming: IncomingUpdate, found: Clash, meaning: Meaning) -> None:
    ledger, step = incoming.ledger, incoming.step
    sides = _in_order(found) if found.pair else (found.marker.side,)
    ids = [each.said.statement.id for each in sides]
    earlier = state = _repeated(incoming, found, meaning)
    if state is None or (state.review is None and _clarity(found) > state.clarity + CLEARER):
        _note(incoming, found, sides)
        state = ClashState(
            ids, ledger.changes.now.review, _clarity(found), found.kind.decision is ChangeKind.CONFIRMATION
        )
        ledger.clashes[ledger.changes.now.id] = state
        if earlier:
            earlier.replaced_at, ids, state.tellings = step, earlier.sentences, earlier.tellings
    state.sentences = list(dict.fromkeys([*state.sentences, *ids]))[:KEPT_SENTENCES]
    state.tellings += 1
    state.weight.set(step, state.clarity + log(state.tellings) / 4)
    if state.review is not Review.REJECTED and found.pair and (found.paired >= SURELY_PAIRED or state.review):
        _settle(incoming, found.kind.decision, *sides)


def _note(incoming: IncomingUpdate, found: Clash, sides: tuple[Side, ...]) -> None:
    marker = found.marker.side
    *before, after = (found.pair is None and halves(incoming.ledger, marker)) or [
        _with_its_party(incoming.ledger, each) for each in sides
    ]
    incoming.note_change(
        found.kind.decision,
        before[0].statement.id if before else None,
        after.statement.id,
        found.kind.rule,
        suggested=_clarity(found) < SURE,
        announced=bool(marker.turns & TURNING),
        reason=found.kind.reason,
    )


def _with_its_party(ledger: Ledger, side: Side) -> Said:
    """In "the firm disputes that and says ...", only what the firm says has the firm as its source."""
    parts = (each for each in ledger.parts(side.said) if Form.FRAME not in each.clause.forms)
    credited = [] if side.said.statement.sources else [each for each in parts if each.statement.sources]
    is_the_subject = credited and set(side.said.clause.subject) & set(
        credited[0].statement.sources[0].as_written.lower().split()
    )
    return credited[0] if is_the_subject else side.said


def _in_order(found: Clash) -> tuple[Side, ...]:
    """The later side is of the latest update, where an editor's ruling on it is looked for."""
    assert found.pair
    marker, other = found.pair.marker, found.pair.other
    only_recalls = marker.turns & TURNING == {Turn.RETREAT} and not marker.denies
    is_first = not found.marker.is_new or (only_recalls and other.said.step == marker.said.step)
    return (marker, other) if is_first else (other, marker)


def _repeated(incoming: IncomingUpdate, found: Clash, meaning: Meaning) -> ClashState | None:
    """The clash that it tells of again."""
    ledger = incoming.ledger
    ours = [found.marker.side.words, *([found.pair.other.words] if found.pair else [])]

    def likeness(state: ClashState) -> float:
        theirs = [ledger.words(ledger.said[each]) for each in state.sentences]
        return sum(max(meaning.similarity(each, theirs)) for each in ours) / len(ours)

    recent = [each for each in list(ledger.clashes.values())[-RECENT_CLASHES:] if each.replaced_at is None]
    recent = [each for each in recent if each.confirms == (found.kind.decision is ChangeKind.CONFIRMATION)]
    state = max(recent, key=likeness, default=None)
    return state if state and likeness(state) >= SAME_CLASH else None


def _settle(incoming: IncomingUpdate, kind: ChangeKind, old: Side, new: Side) -> None:
    if kind is ChangeKind.DISPUTE:
        _answer(incoming, old, new.said, ClaimStatus.DISPUTED)
        _answer(incoming, new, old.said, ClaimStatus.DISPUTED)
    elif kind is ChangeKind.CONFIRMATION:
        for each in incoming.ledger.parts(old.said):
            claim = incoming.ledger.claims.get(each.statement.claim or "")
            if claim and claim.status.now is ClaimStatus.UNCONFIRMED:
                incoming.set_status(each, ClaimStatus.SUPERSEDED)
    elif not old.turns & TURNING:  # "It had said so" stays true.
        is_overtaken = incoming.ledger.is_later(new.said.step, old.said.step)
        _answer(incoming, old, new.said, ClaimStatus.SUPERSEDED if is_overtaken else ClaimStatus.DISPUTED)


def _answer(incoming: IncomingUpdate, side: Side, by: Said, status: ClaimStatus) -> None:
    for each in incoming.ledger.parts(side.said):
        if Form.WHOLE in each.clause.forms:
            incoming.answer(each, by, status)
