"""Which changes and open questions the brief should show first."""

from itertools import islice

from hitherto.model.claims import Standing
from hitherto.model.findings import Form
from hitherto.model.ledger import Ledger, OpenQuestionState, toll_id
from hitherto.model.moment import DAY_SECONDS
from hitherto.model.questions import WhichHighlights
from hitherto.model.record import Brief, Change
from hitherto.model.rulings import Party, Ruling, judged
from hitherto.model.said import LONGEST_LINE
from hitherto.model.terms import LOOSE_MEASURES, TOLLS, ChangeKind, Move, Review

MOST_CHANGED, MOST_DISPUTED, MOST_UNKNOWN = 6, 5, 4
RECENT = 150
"""Only the latest changes compete, so that this costs the same however long the story."""
OPEN_FOR = 2 * DAY_SECONDS
"""Unless it asks for a cause or a motive, a question that no report has put for so long is not shown."""

_ASKS = ("whether", "number", "identity", "motive", "cause")
"""The least important first."""


def judge_highlights(question: WhichHighlights) -> Ruling[Brief]:
    ledger, after = question.ledger, question.after_step
    changes = (
        each for each in ledger.changes.between(after, ledger.step)[-RECENT:] if _is_news(ledger, each)
    )
    # A series is shown by its latest move alone.
    latest = {_series_moved(ledger, each) or each.id: each for each in changes}
    ranked = sorted(latest.values(), key=lambda each: _rank(ledger, each))[::-1]
    changed = (each.id for each in ranked if each.kind is not ChangeKind.DISPUTE)
    disputed = (each.id for each in ranked if each.kind is ChangeKind.DISPUTE)
    # A view of an earlier moment is asked only for what is new since another.
    asked = [ledger.questions[each] for each in (ledger.open_questions if after < 0 else ledger.questions)]
    asked = [each for each in reversed(asked) if after < each.statements.steps[0] <= ledger.step]
    asked.sort(key=lambda e: (_ASKS.index(e.asks), len(e.statements.up_to(ledger.step))), reverse=True)
    unknown = (each for each in asked if _is_open(ledger, each) and _stands_alone(ledger, each))
    brief = Brief(
        changed=tuple(changed)[:MOST_CHANGED],
        disputed=tuple(disputed)[:MOST_DISPUTED],
        unknown=tuple(each.id for each in islice(unknown, MOST_UNKNOWN)),
    )
    return judged(brief, "weightiest")


def _series_moved(ledger: Ledger, change: Change) -> str | None:
    reported = ledger.reported.get(change.after)
    return reported.figure.series if reported and change.kind is not ChangeKind.DISPUTE else None


def _is_news(ledger: Ledger, change: Change) -> bool:
    if change.review is Review.REJECTED or ledger.is_replaced(change, ledger.step):
        return False
    is_vouched_for = change.review is not None or change.ruled_by is not Party.JUDGE
    if said := ledger.said.get(change.after):
        if change.kind is ChangeKind.DISPUTE:
            claim = ledger.claim_of(said)
            return not claim or not claim.history.at(ledger.step).standing.has_ended
        # An outlet's note on a misspelt name is no turn in the story, unless it corrects what the story had.
        counts = (ledger.reported[each].figure.measure in TOLLS for each in said.figures)
        return change.kind is not ChangeKind.CORRECTION or bool(
            change.before or is_vouched_for or any(counts)
        )
    figure = ledger.reported[change.after].figure
    value = ledger.series[figure.series].value.at(ledger.step) if figure.series else None
    if figure.measure in LOOSE_MEASURES and not (change.announced or change.review):
        return False  # Two sums of money or two percentages are as often of two things.
    if change.kind is ChangeKind.DISPUTE:
        return bool(value and {change.before, change.after} & set(value.competing))
    if change.kind is not ChangeKind.REVISION or value is None:
        return True
    # A revision to a figure that no longer stands would be read as the latest.
    stands = value.current is not None and ledger.reported[value.current].figure.value == figure.value
    return stands and (change.announced or not change.suggested)


def _rank(ledger: Ledger, change: Change) -> tuple[bool, bool, bool, float]:
    """What is sure comes first: a toll's move, then a change in words, the clearest and most told first."""
    reported, clash = ledger.reported.get(change.after), ledger.clashes.get(change.id)
    is_a_toll = reported is not None and reported.figure.series == toll_id(reported.figure.measure)
    return (
        not change.suggested,
        is_a_toll and change.move is not Move.BOUND_DROPPED,
        change.kind not in (ChangeKind.REVISION, ChangeKind.CONFIRMATION) or change.suggested,
        clash.weight.at(ledger.step) if clash else 1.0 - change.suggested * 0.9,
    )


def _is_open(ledger: Ledger, question: OpenQuestionState) -> bool:
    step = ledger.step
    claim = ledger.claim_of(ledger.said[ledger.best_wording(question, step)])
    standing = claim.history.at(step).standing if claim else Standing.UNCONFIRMED
    then = ledger.updates[ledger.said[question.statements.at(step)].step].time
    now = next((each.time for each in reversed(ledger.updates) if each.time and each.time.dated), None)
    is_old = bool(then and now and then.dated and now.start - then.end > OPEN_FOR)
    # A party's "there is no evidence" is its case, and no open question.
    is_settled = question.answer.at(step) is not None or standing.has_ended or standing is Standing.DISPUTED
    return not is_settled and (question.asks in ("cause", "motive") or not is_old)


def _stands_alone(ledger: Ledger, question: OpenQuestionState) -> bool:
    said = ledger.said[ledger.best_wording(question, ledger.step)]
    sentence = ledger.said[said.whole].clause
    leans = "dependent" in said.clause.topics or Form.DANGLING in sentence.forms
    is_thin = said.clause.predicate == "sure" or (question.asks == "whether" and len(question.terms) < 2)
    return said.stands_alone and not (leans or is_thin) and sentence.length <= LONGEST_LINE
