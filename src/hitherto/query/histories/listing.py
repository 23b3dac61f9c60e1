"""Which series, figures and changes are worth listing, and under which heading."""

from typing import NamedTuple

from hitherto.model.record import Change, Figure, Record, Series
from hitherto.model.terms import TOLLS, ChangeKind, Move, Scope


class Listing(NamedTuple):
    followed: list[Series]
    """Tolls and whatever was counted more than once, most important first."""
    unplaced: list[Figure]
    """Counts of people that may be a toll, for an editor to review."""
    parts: list[Figure]
    """Counts that are some of a toll, or add to one, and have no series of their own."""
    single: list[Figure]
    """The long tail of numbers that were given once."""


def listing(record: Record) -> Listing:
    found = Listing([], [], [], [])
    for series in record.series.values():
        if (
            series.main
            or len(series.figures) > 1
            or (series.measure in TOLLS and series.scope is not Scope.OTHER)
        ):
            found.followed.append(series)
        else:
            found.single.extend(record.figures[each] for each in series.figures)
    loose = {Scope.UNSURE: found.unplaced, Scope.PART: found.parts}
    for figure in record.figures.values():
        if figure.series is None:
            (loose.get(figure.scope, found.single) if figure.measure in TOLLS else found.single).append(
                figure
            )
    return found


def figures_to_review(record: Record) -> list[Figure]:
    """Every figure that is unsure or in no series. The likeliest tolls come first."""
    left = [f for f in record.figures.values() if f.series is None or f.scope is Scope.UNSURE]
    return sorted(
        left, key=lambda f: (f.scope is Scope.OTHER, f.measure not in TOLLS, f.scope is not Scope.UNSURE)
    )


def has_a_history(series: Series) -> bool:
    """Whether it counts people in this story, or its value has moved."""
    return series.scope is not Scope.OTHER and (len(series.path) > 1 or series.measure in TOLLS)


def is_routine(record: Record, change: Change) -> bool:
    """Whether it is only a move of a lesser quantity, which that quantity's own table shows."""
    figure = record.figures.get(change.after)
    is_minor = bool(figure and figure.series and not record.series[figure.series].main)
    is_a_move = change.kind in (ChangeKind.REVISION, ChangeKind.DISPUTE)
    return is_minor and is_a_move and not change.review and change.move is not Move.EDITED
