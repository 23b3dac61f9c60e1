"""Enter an update's counts as figures."""

from dataclasses import replace

from hitherto.model.findings import Count, Sign
from hitherto.model.ledger import (
    MAIN_EVENT,
    Choice,
    CurrentValue,
    Ledger,
    Reported,
    Said,
    SeriesState,
    toll_id,
)
from hitherto.model.questions import Scoped, WhichScope, WhichValue
from hitherto.model.record import Figure
from hitherto.model.rulings import Party, Ruling, judged
from hitherto.model.terms import TOLLS, Scope
from hitherto.reconcile.changes.edits import as_edited
from hitherto.reconcile.changes.revisions import note_figure_changes
from hitherto.reconcile.events.following import Events
from hitherto.reconcile.figures.series import series_for
from hitherto.reconcile.figures.values import choose, chosen, drop_if_all_are_found, stand, withdraw
from hitherto.reconcile.incoming_update import IncomingUpdate
from hitherto.reconcile.people.sources import sources

REMEMBERED_LEADS = 12
RULES = {Party.EDITOR: "by-an-editor", Party.READER: "by-a-second-reader"}
_UNJUDGED = judged(Scoped(Scope.UNSURE), "unclear", "nobody has ruled on it")


def enter_figures(incoming: IncomingUpdate, events: Events) -> None:
    ledger = incoming.ledger
    incoming.counts = [as_edited(incoming, _in_context(incoming, each)) for each in incoming.findings.counts]
    # Every scope is settled first, against the story as it stood before this update.
    questions = [
        WhichScope(
            ledger,
            incoming.new_id("figure", incoming.said[e.clause].statement.id, incoming.words(e.span)),
            e,
            incoming,
        )
        for e in incoming.counts
    ]
    rulings = [_scope(incoming, each) for each in questions]
    for count in incoming.leading_tolls:
        values = ledger.led_with.setdefault(count.measure, [])
        values[:] = [*values, count.value or 0][-REMEMBERED_LEADS:]
    before: dict[str, CurrentValue] = {}
    for question, ruling in zip(questions, rulings, strict=True):
        count, scoped, own = question.count, ruling.answer, incoming.said[question.count.clause]
        is_marked = count.span in incoming.marks.counts
        if (
            {Sign.IMPLIED, Sign.DEFINITE} <= set(count.signs)
            and scoped.scope is not Scope.TOTAL
            and not is_marked
        ):
            continue
        event = events.other(own.clause.position, count.setting) if scoped.is_elsewhere else MAIN_EVENT
        series = series_for(incoming, count, scoped.scope, event, question.subject)
        figure = replace(
            figure_of(question.subject, own, count, ruling, incoming.update.body),
            sources=sources(incoming, count.speakers),
            series=series.id if series else None,
            event=event,
        )
        if marks := incoming.marks.counts.get(count.span):
            figure = replace(figure, review=marks.review, was=marks.was)
        reported = keep(ledger, own, Reported(incoming.step, figure, count, scoped.chance))
        if scoped.is_elsewhere and count.value and count.measure in TOLLS:
            ledger.elsewhere_values.setdefault(count.measure, set()).add(count.value)
        drop_if_all_are_found(ledger, reported)
        if series:
            before.setdefault(series.id, series.value.now if series.value.values else CurrentValue())
            _add(incoming, series, reported)
    # Once somebody has died, "five were shot" no longer says how many are injured.
    if (
        toll_id("dead") in before
        and (injured := ledger.toll("injured"))
        and injured.figures.values
        and injured.value.values
    ):
        before.setdefault(injured.id, injured.value.now)
    for touched, value in before.items():
        series = ledger.series[touched]
        if series.id == toll_id(series.measure):
            settle(incoming, series, value)
        note_figure_changes(incoming, series, value)


def _scope(incoming: IncomingUpdate, question: WhichScope) -> Ruling[Scoped]:
    """A count that was taken for another event's, in words that an editor claims, waits for review."""
    ruling = incoming.put(question) or _UNJUDGED
    marked = incoming.marks.events.get(incoming.position_of(question.count))
    if ruling.answer.is_elsewhere and marked and not marked[0]:
        return Ruling(Scoped(Scope.UNSURE), replace(marked[1], reason="an editor marked it as this story's"))
    return ruling


def figure_of(figure_id: str, said: Said, count: Count, ruling: Ruling[Scoped], body: int) -> Figure:
    """A count as a figure in no series. `body` is where its update's words begin in the document."""
    statement = said.statement
    return Figure(
        *(figure_id, statement.document, statement.update, body + count.span[0], body + count.span[1]),
        statement=statement.id,
        measure=count.measure,
        unit=count.unit,
        low=count.low,
        high=count.high,
        bound=count.bound,
        qualifier=count.qualifier,
        scope=ruling.answer.scope,
        group=count.group,
        place=count.place,
        certainty=count.certainty,
        sources=statement.sources,
        series=None,
        rule=ruling.by.author if ruling.by.party is Party.JUDGE else RULES[ruling.by.party],
        reason=ruling.by.reason,
        inferred=Sign.IMPLIED in count.signs and count.value != 1,
        event=statement.event,
        ruled_by=ruling.by.party,
    )


def keep(ledger: Ledger, said: Said, reported: Reported) -> Reported:
    figure = reported.figure
    ledger.reported[figure.id] = reported
    if figure.was is not None:
        ledger.amended.add(ledger.step, figure.id)
    for each in ledger.parts(ledger.said[said.whole]):
        if each.statement.start <= figure.start < each.statement.end:
            each.figures.append(figure.id)
    return reported


def settle(
    incoming: IncomingUpdate, series: SeriesState, before: CurrentValue, new: Reported | None = None
) -> None:
    """A choice holds for as long as it may. After that, the panel is asked again."""
    question = WhichValue(incoming.ledger, series.id, series, before, new)
    stand(incoming.ledger, series, chosen(incoming.ledger, series) or incoming.answer(question, before))


def _add(incoming: IncomingUpdate, series: SeriesState, new: Reported) -> None:
    ledger, marks = incoming.ledger, incoming.marks.counts.get(new.count.span)
    if Sign.REVISED in new.count.signs:
        series.barred.discard(new.figure.value or 0)
    if marks:
        if marks.is_headline:
            ledger.headlines[series.measure] = series.id
        series.is_key = series.is_key if marks.is_key is None else marks.is_key
        series.name = marks.name or series.name
        if marks.chosen_by:
            value = CurrentValue(new.figure.id, reason=marks.chosen_by.reason, party=Party.EDITOR)
            choose(series, Choice(value, marks.chosen_over, incoming.step, marks.chosen_by))
    series.figures.add(new.step, new.figure.id)
    if series.id != toll_id(series.measure):
        settle(incoming, series, series.value.now if series.value.values else CurrentValue(), new)
    if new.figure.value is not None:
        series.values.add(new.figure.value)
    if incoming.is_in_error(new.count.span):
        withdraw(ledger, series, new.figure.value, incoming.step)


def _in_context(incoming: IncomingUpdate, count: Count) -> Count:
    if (marks := incoming.marks.counts.get(count.span)) and marks.was is not None:
        return count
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
