"""Which of a series' figures stands: by time, then by source and support."""

from hitherto.model.amounts import allows
from hitherto.model.findings import Form, Sign
from hitherto.model.ledger import Ledger, Reported, SeriesState, Standing
from hitherto.model.terms import TOLLS, Bound, Certainty
from hitherto.reconcile.figures.quantities import moves_on

RISING = ("dead", "injured")
"""Measures that rarely fall, so that a lower figure needs more than lateness to stand."""
MOST_COMPETING = 6


def advance(ledger: Ledger, series: SeriesState, new: Reported) -> None:
    before = series.standing.now if series.standing.values else Standing()
    old = ledger.current(series)
    after = _next(ledger, series, before, old, new)
    series.standing.set(new.step, after)
    if after.current == new.figure.id and (old is None or _amount(old) != _amount(new)):
        series.path.add(new.step, new.figure.id)
    series.figures.add(new.step, new.figure.id)
    if new.figure.value is not None:
        series.values.add(new.figure.value)


def _amount(reported: Reported) -> tuple[float | None, Bound, int]:
    """Reports go back and forth between "at least 50" and "more than 50", and mean no change by it."""
    bound = Bound.AT_LEAST if reported.figure.bound is Bound.MORE_THAN else reported.figure.bound
    return reported.figure.value, bound, reported.count.vague_size


def withdraw(ledger: Ledger, series: SeriesState, value: float | None, step: int) -> None:
    """If the standing value is the one called wrong, the one before it stands again."""
    current = ledger.current(series)
    if current and current.figure.value == value:
        earlier = (ledger.reported[each].figure for each in reversed(series.path.values))
        series.standing.set(step, Standing(next((f.id for f in earlier if f.value != value), None)))


def drop_if_all_are_found(ledger: Ledger, found: Reported) -> None:
    """When the bodies of the last two missing are found, two are no longer missing."""
    missing = ledger.toll("missing")
    current = ledger.current(missing) if missing else None
    if (
        missing
        and current
        and Sign.MISSING_FOUND in found.count.signs
        and found.figure.value == current.figure.value
    ):
        missing.standing.set(found.step, Standing())


def drop_if_it_counts_the_dead(ledger: Ledger, step: int) -> None:
    """Once somebody is known to have died, "five were shot" no longer says how many are injured."""
    injured = ledger.toll("injured")
    current = ledger.current(injured) if injured else None
    if injured and current and ledger.toll("dead") and Sign.ALIVE_OR_DEAD in current.count.signs:
        injured.standing.set(step, Standing())


def _next(
    ledger: Ledger, series: SeriesState, before: Standing, old: Reported | None, new: Reported
) -> Standing:
    if Sign.FORMER in new.count.signs:
        return before
    if old is None or (old.figure.value is None and new.figure.value is not None):
        return Standing(new.figure.id)
    ours, theirs = new.figure.value, old.figure.value
    if _cannot_supersede(ledger, new, old):
        return before
    later = ledger.is_later(new.step, old.step)
    if theirs is None:
        grows = new.count.vague_size > old.count.vague_size
        is_credited = _amount(new) == _amount(old) and _weight(new) > _weight(old)
        return Standing(new.figure.id) if grows or is_credited else before
    if ours is None:
        return before
    if ours == theirs:
        rivals = tuple(
            rival for rival in before.competing if not ledger.is_later(new.step, ledger.reported[rival].step)
        )
        return Standing(new.figure.id if _restates_better(new, old, later) else old.figure.id, rivals)
    if Sign.REVISED in new.count.signs or (later and _revises_itself(series, new, old)):
        return Standing(new.figure.id)
    if later and series.measure not in TOLLS:
        is_news = moves_on(series, new.figure, old.figure, allows(new.figure, theirs))
        return Standing(new.figure.id) if is_news else before
    if (
        ours < theirs
        and allows(new.figure, theirs)
        and new.figure.bound is not Bound.EXACT
        and (series.measure in RISING or not later)
    ):
        return before
    if not later:
        winner, loser = (new, old) if _outranks(new, old) else (old, new)
        return _contested(ledger, winner, loser, before)
    if ours > theirs:
        is_rounded = (
            new.figure.bound is Bound.ABOUT and old.figure.bound is Bound.EXACT and allows(new.figure, theirs)
        )
        return before if is_rounded else Standing(new.figure.id)
    if ours in series.values and not (new.figure.sources and Sign.TOLL in new.count.signs):
        return before
    if series.measure not in RISING:
        return Standing(new.figure.id)
    if new.figure.bound is not Bound.EXACT and not new.figure.sources:
        return before
    clause = ledger.said[new.figure.statement].clause
    if Sign.TOLL in new.count.signs or (new.figure.sources and Form.QUOTED not in clause.forms):
        return Standing(new.figure.id)
    return _contested(ledger, old, new, before)


def _revises_itself(series: SeriesState, new: Reported, old: Reported) -> bool:
    """A live blog that gives a fresh, sourced toll has dropped its earlier one, even a higher one."""
    is_fresh = new.figure.value not in series.values and Sign.TOLL in new.count.signs
    return is_fresh and bool(new.figure.sources) and new.figure.document == old.figure.document


def _cannot_supersede(ledger: Ledger, new: Reported, old: Reported) -> bool:
    """An undated figure never displaces a dated one."""
    ours, theirs = ledger.updates[new.step].time, ledger.updates[old.step].time
    return theirs is not None and (ours is None or ours.dated != theirs.dated)


def _weight(reported: Reported) -> tuple[bool, ...]:
    figure = reported.figure
    return (
        figure.certainty is Certainty.ASSERTED,
        Sign.ALIVE_OR_DEAD not in reported.count.signs,
        Sign.IMPLIED not in reported.count.signs,
        bool(figure.sources),
        any(source.entity for source in figure.sources),
    )


def _restates_better(new: Reported, old: Reported, later: bool) -> bool:
    """A passing mention of the same number does not displace the statement of somebody named."""
    firms_up = new.figure.bound is Bound.EXACT and old.figure.bound in (Bound.AT_MOST, Bound.ABOUT) and later
    return firms_up or _weight(new) > _weight(old) or (later and _weight(new) == _weight(old))


def _outranks(new: Reported, old: Reported) -> bool:
    def rank(reported: Reported) -> tuple[object, ...]:
        sums_up = Sign.OVERALL in reported.count.signs and not reported.figure.place and new.step == old.step
        return _weight(reported)[0], sums_up, reported.figure.value or 0

    return rank(new) > rank(old)


def _contested(ledger: Ledger, winner: Reported, loser: Reported, before: Standing) -> Standing:
    rivals = {ledger.reported[rival].figure.value: rival for rival in before.competing}
    if not allows(loser.figure, winner.figure.value):
        rivals.setdefault(loser.figure.value, loser.figure.id)
    rivals.pop(winner.figure.value, None)
    return Standing(winner.figure.id, tuple(rivals.values())[-MOST_COMPETING:])
