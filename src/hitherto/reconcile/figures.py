"""Enter an update's counts as figures."""

from dataclasses import replace

from hitherto.model.findings import Count, Sign
from hitherto.model.record import Figure
from hitherto.model.terms import Scope
from hitherto.reconcile.arrival import Arrival
from hitherto.reconcile.entities import sources
from hitherto.reconcile.ledger import Ledger, Reported, Said
from hitherto.reconcile.scope import LEAD, Scopes
from hitherto.reconcile.series import series_for
from hitherto.reconcile.standing import advance, drop_if_it_counts_the_dead


def enter_figures(arrival: Arrival) -> None:
    ledger = arrival.ledger
    ledger.lead_terms.update(
        term for clause in arrival.findings.clauses if clause.position < LEAD for term in clause.terms
    )
    counts = [_with_measure(ledger, count) for count in arrival.findings.counts]
    scopes = Scopes(arrival, counts)
    by_sentence: dict[int, list[Said]] = {}
    for said in arrival.said:
        by_sentence.setdefault(said.clause.position, []).append(said)
    # Every scope is settled first, against the story as it stood before this update.
    for count, (scope, rule) in [(count, scopes.of(count)) for count in counts]:
        if {Sign.IMPLIED, Sign.DEFINITE} <= set(count.signs) and scope is not Scope.TOTAL:
            continue
        own = arrival.said[count.clause]
        figure_id = arrival.new_id("figure", own.statement.id, arrival.words(count.span))
        series = series_for(arrival, count, scope, figure_id)
        figure = Figure(
            *(figure_id, arrival.document.id, arrival.update.id, *arrival.in_document(count.span)),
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
            sources=sources(arrival, count.speakers),
            series=series.id if series else None,
            rule=rule,
            inferred=Sign.IMPLIED in count.signs and count.value != 1,
        )
        ledger.reported[figure_id] = Reported(arrival.step, figure, count)
        for said in by_sentence[own.clause.position]:
            if said.statement.start <= figure.start < said.statement.end:
                said.figures.append(figure_id)
        if series:
            series.terms.update(own.clause.terms)
            advance(ledger, series, ledger.reported[figure_id])
    drop_if_it_counts_the_dead(ledger, arrival.step)


def _with_measure(ledger: Ledger, count: Count) -> Count:
    """Only the story can say that "the 14 victims" are its dead."""
    dead = ledger.toll("dead")
    if count.measure == "victim" and dead and count.value in dead.values and (count.value or 0) > 1:
        return replace(count, measure="dead", group=None)
    return count
