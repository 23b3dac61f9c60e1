"""Enter an update's counts as figures."""

from dataclasses import replace

from hitherto.model.findings import Count, Sign
from hitherto.model.judgement import Judgement
from hitherto.model.ledger import MAIN_EVENT, Reported, SeriesState, Standing, toll_id
from hitherto.model.record import Figure
from hitherto.model.terms import TOLLS, Scope
from hitherto.reconcile.changes.edits import as_edited
from hitherto.reconcile.changes.revisions import note_figure_changes
from hitherto.reconcile.events.following import Events
from hitherto.reconcile.figures.count_features import UpdateCounts
from hitherto.reconcile.figures.scope import ANOTHER_EVENT, Scoped, by_its_words, judge_scope
from hitherto.reconcile.figures.series import series_for
from hitherto.reconcile.figures.standing import (
    after,
    drop_if_all_are_found,
    enter,
    stand,
    withdraw,
)
from hitherto.reconcile.figures.tolls import settle_toll
from hitherto.reconcile.incoming_update import LEAD, IncomingUpdate
from hitherto.reconcile.people.entities import sources

BY_AN_EDITOR = "an editor decided so"


def enter_figures(incoming: IncomingUpdate, events: Events) -> None:
    ledger = incoming.ledger
    counts = [as_edited(incoming, _in_context(incoming, count)) for count in incoming.findings.counts]
    of_update = UpdateCounts(incoming, counts, events)
    # Every scope is settled first, against the story as it stood before this update.
    scoped = [(count, _scope(incoming, count, of_update)) for count in counts]
    of_update.remember_leads()
    before: dict[str, Standing] = {}
    for count, judged in scoped:
        scope, ruling = judged.decision.scope, incoming.rulings.counts.get(count.span)
        if {Sign.IMPLIED, Sign.DEFINITE} <= set(count.signs) and scope is not Scope.TOTAL and not ruling:
            continue
        own = incoming.said[count.clause]
        figure_id = incoming.new_id("figure", own.statement.id, incoming.words(count.span))
        event = (
            events.other(own.clause.position, count.setting) if judged.decision.is_elsewhere else MAIN_EVENT
        )
        series = series_for(incoming, count, scope, event, figure_id)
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
            event=event,
        )
        reported = ledger.reported[figure_id] = Reported(incoming.step, figure, count, judged.decision.chance)
        if judged.decision.is_elsewhere and count.value and count.measure in TOLLS:
            ledger.elsewhere_values.setdefault(count.measure, set()).add(count.value)
        drop_if_all_are_found(ledger, reported)
        for said in ledger.parts(ledger.said[own.whole]):
            if said.statement.start <= figure.start < said.statement.end:
                said.figures.append(figure_id)
        if series:
            before.setdefault(series.id, series.standing.now if series.standing.values else Standing())
            _add(incoming, series, reported)
    # Once somebody has died, "five were shot" no longer says how many are injured.
    if toll_id("dead") in before and (injured := ledger.toll("injured")) and injured.standing.values:
        before.setdefault(injured.id, injured.standing.now)
    for touched, standing in before.items():
        series = ledger.series[touched]
        if series.id == toll_id(series.measure):
            stand(ledger, series, _by_an_editor(incoming, series) or settle_toll(ledger, series, standing))
        note_figure_changes(incoming, series, standing)


def _scope(incoming: IncomingUpdate, count: Count, of_update: UpdateCounts) -> Judgement[Scoped]:
    ruling, said = incoming.rulings.counts.get(count.span), incoming.said[count.clause]
    if ruling and ruling.scope:
        return Judgement(Scoped(ruling.scope, 1), "by-an-editor", BY_AN_EDITOR)
    if said.clause.position in incoming.rulings.elsewhere:
        return Judgement(
            Scoped(Scope.OTHER, 0, True), "by-an-editor", "an editor marked it as another event's"
        )
    if of_update.events.is_said_to_be_elsewhere(said.clause.position):
        return Judgement(
            Scoped(Scope.OTHER, 0, True), ANOTHER_EVENT, "the report sets it apart from this event"
        )
    if count.measure in TOLLS:
        return judge_scope(count, of_update.features(count), any_dead=of_update.any_dead)
    if said.is_elsewhere or (incoming.is_elsewhere(count.setting) and said.clause.position >= LEAD):
        return Judgement(Scoped(Scope.OTHER, 0, True), ANOTHER_EVENT, "it is of another time or event")
    settled = by_its_words(count, any_dead=False)
    assert settled
    return settled


def _add(incoming: IncomingUpdate, series: SeriesState, new: Reported) -> None:
    ledger, ruling = incoming.ledger, incoming.rulings.counts.get(new.count.span)
    if ruling and ruling.is_headline:
        ledger.headlines[series.measure] = series.id
    if ruling:
        series.is_key = series.is_key if ruling.is_key is None else ruling.is_key
        series.name = ruling.name or series.name
    if Sign.REVISED in new.count.signs:
        series.barred.discard(new.figure.value or 0)
    if ruling and ruling.stands_over is not None:
        series.barred = set(ruling.stands_over)
        stand(ledger, series, Standing(new.figure.id, reason=BY_AN_EDITOR))
    elif series.id != toll_id(series.measure):
        stand(ledger, series, after(ledger, series, new))
    enter(series, new)
    if incoming.is_in_error(new.count.span):
        withdraw(ledger, series, new.figure.value, incoming.step)


def _by_an_editor(incoming: IncomingUpdate, series: SeriesState) -> Standing | None:
    """An editor's choice stands until a later report gives a value that the editor had not seen."""
    now, current = series.standing.values[-1:], incoming.ledger.current(series)
    if not (current and now[0].reason == BY_AN_EDITOR):
        return None
    given = {incoming.ledger.reported[each].figure.value for each in series.figures.since(current.step)}
    return None if given - series.barred - {current.figure.value, None} else now[0]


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
