"""Place a phrase such as "Wednesday 4 pm" among a story's stamps."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from hitherto.model.arguments import Argument
from hitherto.model.errors import HithertoError
from hitherto.model.moment import Moment
from hitherto.readers.stamps.grammar import read_stamp
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.stamps.zones import WINTER, Zone, user_zone

_EXAMPLES = 'Write it like "Wednesday 4 pm", "4 March 16:00" or 2031-03-04T16:00.'
_BARE_HOUR = re.compile(r"(?:[a-z]+,?\s+(?:at\s+)?)?(1[0-2]|[1-9])", re.IGNORECASE)
_MOST_NAMED = 6
_FORTNIGHT = 14
"""Long enough to show that a weekday is ambiguous."""


def resolve_moment(
    text: str, moments: Sequence[Moment], tz: str | None, argument: Argument = Argument.AS_OF
) -> Moment:
    """The moment meant. A minute lasts to its last second, and a day to its end."""
    place, zone = f'{argument} "{text}"', user_zone(tz)
    stamp = _read_phrase(text.strip(), place)
    if not moments:
        remedy = "Give the reports a date, for example at the start of each file name."
        raise HithertoError(place, "no report has a time", remedy)
    moment = _find_day(stamp, moments, place)
    if stamp.clock is not None:
        moment = replace(moment, clock=stamp.clock if stamp.seconds else stamp.clock.replace(second=59))
    axis = [other for other in moments if other.dated == moment.dated]
    if stamp.zone:
        return _in_stated_zone(moment, stamp.zone.preferring(zone), axis, place)
    found = _in_story_zone(moment, axis, zone)
    # A report that has only a date keeps that day by the story's usual clock, which may be a later one.
    same_day = (each for each in axis if _whole_day(each) == moment and each.clock is None)
    last = max((found, *same_day), key=lambda each: each.end)
    return replace(found, offset=last.offset, zone=last.zone)


def own_offsets(moments: Sequence[Moment], tz: str | None) -> Callable[[Moment], int | None]:
    """For any moment, the offset of the user's zone, if a phrase without a zone is read in that."""
    zone = user_zone(tz)
    used = zone if zone and _is_used(zone, moments) else None
    return lambda moment: used.offset(local) if used and (local := _local(moment)) else None


def _read_phrase(text: str, place: str) -> Stamp:
    stamp = read_stamp(text)
    if stamp is None and (hour := _BARE_HOUR.fullmatch(text)):
        raise HithertoError(place, f"this could be {hour[1]} a.m. or {hour[1]} p.m", "Add am or pm.")
    if stamp is None or (stamp.clock is None and not stamp.names_day):
        raise HithertoError(place, "this cannot be read as a time", _EXAMPLES)
    if stamp.clock and stamp.either_half and stamp.clock.hour < 10:
        clock = f"{stamp.clock.hour}:{stamp.clock.minute:02}"
        raise HithertoError(place, f"this could be {clock} a.m. or {clock} p.m", "Add am or pm.")
    stamp.check(place)
    return stamp


def _whole_day(moment: Moment) -> Moment:
    return Moment(
        moment.day, weekday=moment.weekday, day_number=moment.day_number, month_day=moment.month_day
    )


def _matches(stamp: Stamp, day: Moment) -> bool:
    month_day = (day.day.month, day.day.day) if day.day else day.month_day
    return stamp.weekday in {None, day.day_of_week} and stamp.month_day in {None, month_day}


def _find_day(stamp: Stamp, moments: Sequence[Moment], place: str) -> Moment:
    days = sorted(
        {_whole_day(moment) for moment in moments}, key=lambda day: (not day.dated, day.start, day.label)
    )
    dates = [day.day for day in days if day.day]
    if stamp.day:
        if not dates:
            remedy = f"Give the day of the oldest update with {Argument.DATE}, or leave the date out."
            raise HithertoError(place, f"the reports state no date, only {_listed(days, 'and')}", remedy)
        if not _matches(stamp, Moment(stamp.day)):
            raise HithertoError(
                place, f"that date is {Moment(stamp.day).label}", "Correct the weekday or the date."
            )
        return Moment(stamp.day)
    found = [day for day in days if _matches(stamp, day)]
    found = found or [day for day in _days_without_stamps(stamp, days, dates) if _matches(stamp, day)]
    if not found:
        remedy = (
            "Name one of those days."
            if dates
            else f"Name one of those days, or date the blog with {Argument.DATE}."
        )
        raise HithertoError(place, f"the story has no such day, only {_listed(days, 'and')}", remedy)
    if len({(day.dated, day.start) for day in found}) > 1:
        if all(day.dated for day in found):
            remedy = f"Name the day, as in {found[0].iso}T{stamp.clock or time(23, 59):%H:%M}."
        elif not stamp.names_day and all(day.day_of_week is not None or day.month_day for day in found):
            remedy = "Name the day too."
        else:
            remedy = f"Date the blog with {Argument.DATE}, and name the date."
        raise HithertoError(place, f"this could be on {_listed(found, 'or')}", remedy)
    return found[0]


def _days_without_stamps(stamp: Stamp, days: list[Moment], dates: list[date]) -> list[Moment]:
    """The quiet days within the story, and a date just outside it."""
    if stamp.month_day:
        near = {stamp.day_near(end) for end in dates[:1] + dates[-1:]}
        return [Moment(day) for day in sorted(day for day in near if day)]
    length = min((dates[-1] - dates[0]).days, _FORTNIGHT) if dates else 0
    quiet = [Moment(dates[0] + timedelta(n)) for n in range(length)]
    named = [(day.day_number, day.weekday) for day in days if day.weekday is not None]
    if named:
        first, weekday = named[0]
        numbers = range(first, named[-1][0])
        quiet += [Moment(None, weekday=(weekday + n - first) % 7, day_number=n) for n in numbers]
    return quiet


def _listed(days: list[Moment], conjunction: str) -> str:
    labels = [day.label or "day 1" for day in days]
    if len(set(labels)) < len(labels):
        labels = [
            f"{day.label} (day {day.day_number + 1})" if day.weekday is not None else label
            for day, label in zip(days, labels, strict=True)
        ]
    if len(labels) > _MOST_NAMED:
        labels[_MOST_NAMED - 2 : -1] = [f"{len(labels) - _MOST_NAMED + 1} more"]
    return labels[0] if len(labels) == 1 else f"{', '.join(labels[:-1])} {conjunction} {labels[-1]}"


def _local(moment: Moment) -> datetime | None:
    return datetime.combine(moment.day, moment.clock or time(23, 59)) if moment.day else None


def _in_stated_zone(moment: Moment, zone: Zone, axis: list[Moment], place: str) -> Moment:
    if not zone.known:
        raise HithertoError(place, f"the zone {zone.name} cannot be told", "Write an offset, such as UTC+2.")
    if any(other.clock for other in axis) and all(other.offset is None for other in axis):
        raise HithertoError(
            place, "the reports state no zone", f"Give theirs with {Argument.TZ}, or leave the zone out."
        )
    offset = zone.offset(_local(moment) or WINTER)
    if not moment.dated:
        offset = next((other.offset for other in axis if other.zone == zone.name), offset)
    return replace(moment, offset=offset, zone=zone.name)


def _is_used(zone: Zone, moments: Sequence[Moment]) -> bool:
    return any((local := _local(each)) and each.offset == zone.offset(local) for each in moments)


def _in_story_zone(moment: Moment, axis: list[Moment], user: Zone | None) -> Moment:
    """The user's zone if the story uses it; else that of the stamps on either side of the moment."""
    local = _local(moment)
    if user and local and _is_used(user, axis):
        return replace(moment, offset=user.offset(local), zone=user.label(local))

    def by_the_clock(other: Moment) -> tuple[int, int, str]:
        return replace(other, offset=None).end, other.offset or 0, other.zone or ""

    stamps = [other for other in axis if other.clock] or axis
    before = [other for other in stamps if by_the_clock(other)[0] <= moment.end]
    after = [other for other in stamps if by_the_clock(other)[0] > moment.end]
    sides = [pick(side, key=by_the_clock) for pick, side in ((max, before), (min, after)) if side]
    if before and by_the_clock(sides[0])[0] > moment.end - 60:
        sides = sides[:1]  # the phrase repeats a stamp
    # Where they differ, the eastern zone gives the earlier instant, which lets in no hindsight.
    nearest = max(sides, key=lambda other: other.offset or 0)
    return replace(moment, offset=nearest.offset, zone=nearest.zone)
