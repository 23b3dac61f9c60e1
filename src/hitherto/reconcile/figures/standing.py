"""Which figure of a lesser series stands, and which telling of a value is the one to show."""

from hitherto.model.amounts import allows
from hitherto.model.findings import Sign
from hitherto.model.ledger import Ledger, Reported, SeriesState, Standing
from hitherto.model.terms import Bound, Certainty
from hitherto.reconcile.figures.quantities import moves_on

MOST_COMPETING = 6


def enter(series: SeriesState, new: Reported) -> None:
    series.figures.add(new.step, new.figure.id)
    if new.figure.value is not None:
        series.values.add(new.figure.value)


def stand(ledger: Ledger, series: SeriesState, standing: Standing) -> None:
    step, new = len(ledger.updates) - 1, ledger.reported.get(standing.current or "")
    series.standing.set(step, standing)
    if new and not (series.path.values and _amount(ledger.reported[series.path.now]) == _amount(new)):
        series.path.add(step, new.figure.id)


def _amount(reported: Reported) -> tuple[float | None, Bound, int]:
    """Reports go back and forth between "at least 50" and "more than 50", and mean no change by it."""
    bound = Bound.AT_LEAST if reported.figure.bound is Bound.MORE_THAN else reported.figure.bound
    return reported.figure.value, bound, reported.count.vague_size


def withdraw(ledger: Ledger, series: SeriesState, value: float | None, step: int) -> None:
    """If the standing value is the one called wrong, the one before it stands again."""
    current = ledger.current(series)
    series.withdrawn += [
        each for each in series.figures.values if ledger.reported[each].figure.value == value
    ]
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
        missing.barred |= missing.values
        missing.standing.set(found.step, Standing())


def comparable(ledger: Ledger, figures: list[Reported]) -> list[Reported]:
    """An undated figure never displaces a dated number. The fold takes the best-dated updates first."""

    def dating(reported: Reported) -> bool | None:
        time = ledger.updates[reported.step].time
        return time.dated if time else None

    first = next((each for each in figures if Sign.IMPLIED not in each.count.signs), figures[0])
    return [each for each in figures if each.step <= first.step or dating(each) == dating(first)]


def best_telling(ledger: Ledger, tellings: list[Reported]) -> Reported:
    """A passing mention of a number does not displace the statement of somebody named."""

    def weight(reported: Reported) -> tuple[bool, ...]:
        figure, signs = reported.figure, reported.count.signs
        return (
            figure.certainty is Certainty.ASSERTED,
            Sign.ALIVE_OR_DEAD not in signs,
            Sign.IMPLIED not in signs,
            bool(figure.sources),
            any(source.entity for source in figure.sources),
        )

    best = tellings[0]
    for new in tellings[1:]:
        later = ledger.is_later(new.step, best.step)
        firms_up = new.figure.bound is Bound.EXACT and best.figure.bound in (Bound.AT_MOST, Bound.ABOUT)
        if weight(new) > weight(best) or (later and (firms_up or weight(new) == weight(best))):
            best = new
    return best


def after(ledger: Ledger, series: SeriesState, new: Reported) -> Standing:
    """How a series that is no headline toll stands with one more figure: mostly, the latest stands."""
    before, old = series.standing.now if series.standing.values else Standing(), ledger.current(series)
    ours = new.figure.value
    if Sign.FORMER in new.count.signs or ours in series.barred:
        return before
    if old is None or (
        old.figure.value is None and (ours is not None or new.count.vague_size > old.count.vague_size)
    ):
        return Standing(new.figure.id)
    theirs = old.figure.value
    if ours is None or theirs is None or len(comparable(ledger, [old, new])) == 1:
        return before
    if ours == theirs:
        rivals = (
            each for each in before.competing if not ledger.is_later(new.step, ledger.reported[each].step)
        )
        return Standing(best_telling(ledger, [old, new]).figure.id, tuple(rivals))
    if Sign.REVISED in new.count.signs:
        return Standing(new.figure.id)
    if ledger.is_later(new.step, old.step):
        is_news = moves_on(series, new.figure, old.figure, allows(new.figure, theirs))
        return Standing(new.figure.id) if is_news else before
    loser, winner = sorted(
        (new, old), key=lambda e: (e.figure.certainty is Certainty.ASSERTED, e.figure.value or 0)
    )
    others = {ledger.reported[each].figure.value: each for each in before.competing}
    if not allows(loser.figure, winner.figure.value):
        others.setdefault(loser.figure.value, loser.figure.id)
    others.pop(winner.figure.value, None)
    return Standing(winner.figure.id, tuple(others.values())[-MOST_COMPETING:])
