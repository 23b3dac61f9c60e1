"""The judge of which figure of a lesser series stands, and of which telling of a value to show."""

from hitherto.model.amounts import allows
from hitherto.model.findings import Sign
from hitherto.model.ledger import CurrentValue, Ledger, Reported, SeriesState
from hitherto.model.record import Figure
from hitherto.model.terms import CEILINGS, Bound, Certainty

MOST_COMPETING = 6
FLUCTUATING = ("without power", "in shelters", "held", "trapped", "threatened", "active", "winds", "margin")
"""What is counted in these states may fall back to a value that it had before."""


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


def with_one_more(ledger: Ledger, series: SeriesState, new: Reported) -> CurrentValue:
    """How a series that is no headline toll stands with one more figure: mostly, the latest stands."""
    before, old = series.value.now if series.value.values else CurrentValue(), ledger.current(series)
    ours = new.figure.value
    if Sign.FORMER in new.count.signs or ours in series.barred:
        return before
    if old is None or (
        old.figure.value is None and (ours is not None or new.count.vague_size > old.count.vague_size)
    ):
        return CurrentValue(new.figure.id)
    theirs = old.figure.value
    if ours is None or theirs is None or len(comparable(ledger, [old, new])) == 1:
        return before
    if ours == theirs:
        rivals = (
            each for each in before.competing if not ledger.is_later(new.step, ledger.reported[each].step)
        )
        return CurrentValue(best_telling(ledger, [old, new]).figure.id, tuple(rivals))
    if Sign.REVISED in new.count.signs:
        return CurrentValue(new.figure.id)
    if ledger.is_later(new.step, old.step):
        return CurrentValue(new.figure.id) if _moves_on(series, new.figure, old.figure) else before
    loser, winner = sorted(
        (new, old), key=lambda e: (e.figure.certainty is Certainty.ASSERTED, e.figure.value or 0)
    )
    others = {ledger.reported[each].figure.value: each for each in before.competing}
    if not allows(loser.figure, winner.figure.value):
        others.setdefault(loser.figure.value, loser.figure.id)
    others.pop(winner.figure.value, None)
    return CurrentValue(winner.figure.id, tuple(others.values())[-MOST_COMPETING:])


def _moves_on(series: SeriesState, new: Figure, old: Figure) -> bool:
    """Whether a later, different value replaces the standing one. It may be lower, but not merely rounder."""
    ours, theirs, allows_old = new.value or 0, old.value or 0, allows(new, old.value)
    if allows_old and new.bound in (Bound.ABOUT, *CEILINGS) and old.bound is Bound.EXACT:
        return False
    if ours > theirs or series.state in FLUCTUATING or series.measure == "percent":
        return True
    return ours not in series.values and not (allows_old and new.bound is not Bound.EXACT)
