"""Read the span of days and the outlet that a user gives, and refuse those that cannot be meant."""

import datetime
from collections.abc import Sequence
from difflib import get_close_matches

from hitherto.model.arguments import Argument
from hitherto.model.documents import Document
from hitherto.model.errors import HithertoError
from hitherto.model.within import Day, Limits, Within
from hitherto.query.coverage.outlets import Outlets
from hitherto.query.publishing.gate import Gate
from hitherto.query.search import plain

MOST_LISTED = 12
GIVE_DATES = f"Give a live blog its first day with {Argument.DATE}, or each report a date of publication."


def span_of_days(start: Day, end: Day) -> tuple[datetime.date | None, datetime.date | None]:
    first = None if start is None else _calendar_day(start, Argument.START)
    last = None if end is None else _calendar_day(end, Argument.END)
    if first and last and first > last:
        cause = f"this is later than {Argument.END} {last}"
        raise HithertoError(f"{Argument.START} {first}", cause, "Swap the two days.")
    return first, last


def within(limits: Limits, documents: Sequence[Document], gate: Gate) -> Within:
    first, last = span_of_days(limits.start, limits.end)
    times = (update.time for each in documents for update in each.updates)
    if (first or last) and documents and not any(each and each.dated for each in times):
        place = f"{Argument.START} {first}" if first else f"{Argument.END} {last}"
        raise HithertoError(place, "no report has a calendar date", GIVE_DATES)
    return Within(first, last, None if limits.outlet is None else _outlets(limits.outlet, documents, gate))


def _outlets(given: str, documents: Sequence[Document], gate: Gate) -> frozenset[str]:
    """Those of that name, whatever the case and accents; or else the one whose name has its words."""
    public, own = Outlets(gate.shown(list(documents))), [each for each in documents if each.publisher]
    shown = {each.publisher: public.of(gate.shown(each.id)) for each in own}
    words = plain(given).split() if isinstance(given, str) else []
    forms = {(e.publisher, gate.shown(e.outlet)) for e in own if e.outlet} | shown.items()
    named = [(real, plain(name).split()) for real, name in forms]
    exact = {real for real, name in named if name == words}
    found = exact or {real for real, name in named if words and set(words) <= set(name)}
    if exact or len({shown[each] for each in found}) == 1:
        return frozenset(real for real, name in shown.items() if name in map(shown.get, found))
    place = f"{Argument.OUTLET} {gate.shown(str(given))!r}"
    if not shown:
        raise HithertoError(place, "no report names its outlet", "Leave it out.")
    names = sorted({shown[each] for each in found or shown})
    names = list(dict.fromkeys([*get_close_matches(str(given), names), *names]))
    more = f", and {len(names) - MOST_LISTED} more" * (len(names) > MOST_LISTED)
    cause = "several outlets have these words" if found else "no report is from this outlet"
    raise HithertoError(place, cause, f"Give one of: {', '.join(names[:MOST_LISTED])}{more}.")


def _calendar_day(given: str | datetime.date, argument: Argument) -> datetime.date:
    if isinstance(given, datetime.date):
        return datetime.date(given.year, given.month, given.day)  # A datetime cannot be set against a day.
    try:
        return datetime.date.fromisoformat(given)
    except (TypeError, ValueError):
        raise HithertoError(
            f"{argument} {given!r}", "this is not a calendar day", "Write it as YYYY-MM-DD."
        ) from None
