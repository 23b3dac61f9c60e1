"""Enter an update's counts as figures."""

from dataclasses import replace

from hitherto.model.findings import Count, Sign
from hitherto.model.ledger import Reported, Said, Standing
from hitherto.model.record import Figure
from hitherto.model.terms import Scope
from hitherto.reconcile.changes.edits import as_edited
from hitherto.reconcile.changes.revisions import note_figure_changes
from hitherto.reconcile.figures.count_features import UpdateCounts
from hitherto.reconcile.figures.scope import LEAD, judge_scope
from hitherto.reconcile.figures.series import series_for
from hitherto.reconcile.figures.standing import (
    advance,
    drop_if_all_are_found,
    drop_if_it_counts_the_dead,
    withdraw,
)
from hitherto.reconcile.incoming_update import IncomingUpdate
from hitherto.reconcile.people.entities import sources


def enter_figures(incoming: IncomingUpdate) -> None:
    ledger = incoming.ledger
    ledger.lead_terms.update(
        term for clause in incoming.findings.clauses if clause.position < LEAD for term in clause.terms
    )
    counts = [as_edited(incoming, _in_context(incoming, count)) for count in incoming.findings.counts]
    of_update = UpdateCounts(incoming, counts)
    by_sentence: dict[int, list[Said]] = {}
    for said in incoming.said:
        by_sentence.setdefault(said.clause.position, []).append(said)
    before: dict[str, Standing] = {}
    # Every scope is settled first, against the story as it stood before this update.
    for count, judged in [(count, judge_scope(of_update.features(count))) for count in counts]:
        scope = judged.decision
        ruling = incoming.rulings.counts.get(count.span)
        if {Sign.IMPLIED, Sign.DEFINITE} <= set(count.signs) and scope is not Scope.TOTAL and not ruling:
            continue
        own = incoming.said[count.clause]
        figure_id = incoming.new_id("figure", own.statement.id, incoming.words(count.span))
        series = series_for(incoming, count, scope, figure_id)
        figure = Figure(
            *(figure_id, incoming.document.id, incoming.update.id, *incoming.in_document(count.span)),
            statement=own.statement.id,
            measure=count.measure,
            unit=count.unit,
            low=count.low,
            high=count.high,
            bound=count.bound,
            qualifier=count.qualifier,
            scope=scope,
            group=count.group,
            place=count.place,
            certainty=count.certainty,
            sources=sources(incoming, count.speakers),
            series=series.id if series else None,
            rule=judged.rule,
            reason=judged.reason,
            review=ruling.review if ruling else None,
            inferred=Sign.IMPLIED in count.signs and count.value != 1,
        )
        ledger.reported[figure_id] = Reported(incoming.step, figure, count)
        drop_if_all_are_found(ledger, ledger.reported[figure_id])
        for said in by_sentence[own.clause.position]:
            if said.statement.start <= figure.start < said.statement.end:
                said.figures.append(figure_id)
        if series and ruling and ruling.is_headline:
            ledger.headlines[series.measure] = series.id
        if series:
            before.setdefault(series.id, series.standing.now if series.standing.values else Standing())
            advance(ledger, series, ledger.reported[figure_id])
            if incoming.is_in_error(count.span):
                withdraw(ledger, series, count.value, incoming.step)
    for touched, standing in before.items():
        note_figure_changes(incoming, ledger.series[touched], standing)
    drop_if_it_counts_the_dead(ledger, incoming.step)


def _in_context(incoming: IncomingUpdate, count: Count) -> Count:
    if incoming.is_in_error(count.span):
        count = replace(count, signs=(*count.signs, Sign.FORMER))
    elif any(each.is_sure for each in incoming.findings.amendments) or incoming.update.correction:
        count = (
            replace(count, signs=(*count.signs, Sign.REVISED))
            if _is_beside_correction(incoming, count)
            else count
        )
    # Only the story can say that "the 14 victims" are its dead.
    dead = incoming.ledger.toll("dead")
    if count.measure == "victim" and dead and count.value in dead.values and (count.value or 0) > 1:
        return replace(count, measure="dead", group=None)
    return count


def _is_beside_correction(incoming: IncomingUpdate, count: Count) -> bool:
    """The right figure comes in the sentence that admits the error, or in the next."""
    clauses = incoming.findings.clauses
    admissions = [clauses[each.clause].position for each in incoming.findings.amendments] or [0]
    is_plain = not {Sign.FORMER, Sign.IMPLIED} & set(count.signs)
    return is_plain and any(0 <= clauses[count.clause].position - each <= 1 for each in admissions)
