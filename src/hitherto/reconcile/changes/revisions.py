"""Figures that moved, and figures on which sources differ."""

from hitherto.model.amounts import allows
from hitherto.model.arrival import LEAD
from hitherto.model.claims import Ground, Standing
from hitherto.model.findings import Form, Sign
from hitherto.model.ledger import CurrentValue, Ledger, Reported, SeriesState, toll_id
from hitherto.model.record import Figure
from hitherto.model.sides import origin_of
from hitherto.model.terms import TOLLS, Bound, Certainty, ChangeKind, Move, Scope
from hitherto.reconcile.changes.noting import note_change
from hitherto.reconcile.claims.grouping import part_from_its_figure
from hitherto.reconcile.claims.histories import set_standing
from hitherto.reconcile.incoming_update import IncomingUpdate

FLICKER = 0.01
"""A sum that moves by less than this share of itself has not been revised."""


def note_figure_changes(incoming: IncomingUpdate, series: SeriesState, before: CurrentValue) -> None:
    """Compare how a series stands after an update with how it stood before it."""
    ledger = incoming.ledger
    new = ledger.current(series)
    if new is None or new.figure.value is None or series.scope is Scope.OTHER:
        return
    earlier = series.path.up_to(incoming.step - 1)
    last = earlier[-1] if before.is_unclear and earlier else before.current
    old = ledger.reported[last] if last else _given_as_former(incoming, series, new)
    rivals = [ledger.reported[each] for each in series.value.now.competing]
    if old and old is not new and not any(old is each for each in rivals):
        note_revision(incoming, series, old, new)
    if series.id != toll_id(series.measure):
        return
    for rival in rivals:
        is_fresh = rival.figure.id not in before.competing
        if is_fresh and _are_independent(ledger, rival, new) and _is_more_than_a_lag(ledger, rival, new):
            first, second = sorted((rival, new), key=lambda each: each.step)
            note_change(
                incoming.ledger, ChangeKind.DISPUTE, first.figure.id, second.figure.id, "figures-differ"
            )


def _given_as_former(incoming: IncomingUpdate, series: SeriesState, new: Reported) -> Reported | None:
    ledger = incoming.ledger
    latest = [ledger.reported[each] for each in series.figures.values[-5:]]
    if series.measure in TOLLS and (series.id != toll_id(series.measure) or new.figure.group):
        # One hospital's "down from 30" says nothing of another's patients.
        sentence = ledger.said[new.figure.statement].whole
        latest = [each for each in latest if ledger.said[each.figure.statement].whole == sentence]
    return next((each for each in latest if Sign.FORMER in each.count.signs), None)


def _are_independent(ledger: Ledger, one: Reported, other: Reported) -> bool:
    """A headline that lags behind its own report is no dispute; nor is an implied count, or a stale copy."""
    if Sign.IMPLIED in (*one.count.signs, *other.count.signs):
        return False
    ours, theirs = origin_of(one.figure.sources), origin_of(other.figure.sources)
    if ours and theirs:
        return ours != theirs
    first, second = (ledger.said[each.figure.statement] for each in (one, other))
    are_copies = ledger.only_passes_on(first, second) or ledger.only_passes_on(second, first)
    return one.figure.document != other.figure.document and not are_copies


def _is_more_than_a_lag(ledger: Ledger, rival: Reported, standing: Reported) -> bool:
    """A lower toll of the same day that nobody is credited with, or an earlier value, is only behind."""
    series = ledger.series[rival.figure.series or ""]
    was_passed = any(
        ledger.reported[each].figure.value == rival.figure.value
        and ledger.reported[each].step < min(rival.step, standing.step)
        for each in series.path.values
    )
    clause = ledger.said[rival.figure.statement].clause
    leads = clause.position < LEAD and Form.HEADLINE not in clause.forms
    return not was_passed and (bool(rival.figure.sources) or leads)


def note_revision(incoming: IncomingUpdate, series: SeriesState, old: Reported, new: Reported) -> None:
    ledger, was, now = incoming.ledger, old.figure, new.figure
    if now.was is not None:
        return  # The value is an editor's, and no source has revised anything to it.
    is_later = ledger.is_later(new.step, old.step)
    firms_up = was.certainty is not Certainty.ASSERTED and now.certainty is Certainty.ASSERTED
    earlier, later = ledger.said[was.statement], ledger.said[now.statement]
    firms_up = firms_up and not ledger.only_passes_on(later, earlier)
    if firms_up and series.measure in TOLLS and was.value == now.value and now.sources and is_later:
        note_change(ledger, ChangeKind.CONFIRMATION, was.id, now.id, "doubted-then-stated")
        return
    announced = bool({Sign.REVISED, Sign.RISEN} & set(new.count.signs)) or Sign.FORMER in old.count.signs
    move = _how_it_moved(was, now)
    if move is None or not (announced or is_later) or _is_a_flicker(was, now):
        return
    # The tolls of one group or place share a series by its name alone, and may be of different people.
    is_a_part = series.measure in TOLLS and series.id != toll_id(series.measure) and not series.label.values
    if is_a_part and not announced:
        return
    if any(was.id in said.figures for said in incoming.removed):
        move, announced = Move.EDITED, False
    holds = note_change(
        ledger, ChangeKind.REVISION, was.id, now.id, move.value, announced=announced, move=move
    )
    # "It killed Anton Reyle" gives no number, and holds however the toll moves.
    is_outdated = was.value != now.value and Sign.IMPLIED not in old.count.signs
    if holds and is_outdated and earlier.statement.claim != later.statement.claim:
        part_from_its_figure(incoming, earlier)
        set_standing(ledger, earlier, Standing.OVERTAKEN, later, Ground.FIGURE)


def _is_a_flicker(was: Figure, now: Figure) -> bool:
    """A price that moves by a cent has not changed the story."""
    return now.measure == "money" and abs((now.value or 0) - (was.value or 0)) < FLICKER * (was.value or 0)


def _how_it_moved(was: Figure, now: Figure) -> Move | None:
    if was.value is None or now.value is None:
        return None
    if was.value == now.value:
        was_loose = was.bound in (Bound.AT_MOST, Bound.ABOUT, Bound.RANGE)
        return (
            Move.BOUND_DROPPED
            if was_loose and now.bound is Bound.EXACT and now.certainty is Certainty.ASSERTED
            else None
        )
    if was.bound is Bound.EXACT:
        return Move.ROSE if now.value > was.value else Move.FELL
    return Move.WITHIN_ITS_BOUND if allows(was, now.value) else Move.BOUND_BROKEN
