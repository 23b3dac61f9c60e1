"""The moments of a live blog's stamps."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from hitherto.model.arguments import Argument
from hitherto.model.moment import Moment
from hitherto.readers.stamps.stamp import LEAP_YEAR, Label, Stamp
from hitherto.readers.stamps.zones import SUMMER, WINTER, Zone
from hitherto.readers.timing.anchoring import FROM_USER, Anchor, Days, agrees, find_anchor
from hitherto.readers.timing.context import Context
from hitherto.readers.timing.page import FROM_FILE_NAME, dated_moment
from hitherto.readers.timing.sequence import Placed, Tick, place

_FROM_ORDER = "the day is worked out from the other entries"


@dataclass(frozen=True, slots=True)
class Page:
    """What a blog says about all its stamps."""

    published: Moment | None
    modified: Moment | None
    zone: Zone | None
    ends_with_original: bool


@dataclass(frozen=True, slots=True)
class BlogTimes:
    moments: list[tuple[int, Moment]]
    """Oldest first, each with its position among the stamps."""
    doubts: list[str]
    anchor: Anchor | None


def settle_blog(stamps: list[Stamp], page: Page, context: Context) -> BlogTimes:
    """The moments of stamps that all have a clock, given in the order of the file."""
    zones = _zones(stamps, page.zone, context.user_zone)
    published, modified = (_local_day(moment, zones[0]) for moment in (page.published, page.modified))
    reference = next((stamp.day for stamp in stamps if stamp.day), None)
    reference = reference or published or modified or context.user_day or context.file_day
    near = reference or _stand_in_day(stamps)
    season = datetime.combine(near, time(12)) if near else _season(zones)

    ticks = _ticks(stamps, zones, season, near, real_year=reference is not None)
    placed = place(ticks, likely_newest_first=page.ends_with_original)
    days = [(step.day, stamps[step.index]) for step in placed]
    anchor = find_anchor(days, published, modified, context)
    doubts = [
        f"the zone {name} could not be told; name it with {Argument.TZ}"
        for name in sorted({str(zone.name) for zone in zones if zone and not zone.known})
    ]
    if anchor:
        moments = _dated(placed, stamps, zones, anchor)
        wrong = (stamp for number, stamp in days if not agrees(stamp, anchor.first_day + timedelta(number)))
        if stamp := next(wrong, None):
            doubts.append(f'the weekday in "{stamp.written}" does not fit the date, and is ignored')
    else:
        moments = _undated(placed, days, ticks, zones, season)
    ordered = sorted(
        zip((step.index for step in placed), moments, strict=True), key=lambda pair: pair[1].start
    )
    return BlogTimes(ordered, doubts, anchor)


def _zones(stamps: list[Stamp], declared: Zone | None, user: Zone | None) -> list[Zone | None]:
    """A stamp with no zone is in the blog's. Where the blog has several, the user's, or its neighbour's."""
    own = [stamp.zone.preferring(user) if stamp.zone else None for stamp in stamps]
    stated = list(dict.fromkeys(zone for zone in own if zone))
    usual = declared.preferring(user) if declared else stated[0] if len(stated) == 1 else user
    neighbour = stated[0] if stated else None
    zones = []
    for zone in own:
        neighbour = zone or neighbour
        chosen = zone or usual or neighbour
        if chosen and not chosen.known and user:
            chosen = replace(user, name=chosen.name)
        zones.append(chosen)
    return zones


def _local_day(moment: Moment | None, zone: Zone | None) -> date | None:
    """A page's day by the blog's own clock: metadata is often in UTC."""
    if moment is None or moment.day is None or moment.clock is None or moment.offset is None:
        return moment.day if moment else None
    local = datetime.combine(moment.day, moment.clock)
    offset = zone.offset(local) if zone else None
    return moment.day if offset is None else (local + timedelta(minutes=offset - moment.offset)).date()


def _stand_in_day(stamps: list[Stamp]) -> date | None:
    dates = [stamp.month_day for stamp in stamps if stamp.month_day]
    if (2, 29) in dates:
        return date(LEAP_YEAR, 2, 29)
    return date(LEAP_YEAR + 2, *dates[0]) if dates else None


def _season(zones: list[Zone | None]) -> datetime:
    return SUMMER if any(zone and zone.summer_time for zone in zones) else WINTER


def _ticks(
    stamps: list[Stamp], zones: list[Zone | None], season: datetime, near: date | None, *, real_year: bool
) -> list[Tick]:
    on_24_hours = sum(not stamp.meridiem and not stamp.either_half for stamp in stamps)
    twelve_hour = on_24_hours <= sum(stamp.meridiem for stamp in stamps) / 2
    ticks = []
    for stamp, zone in zip(stamps, zones, strict=True):
        assert stamp.clock is not None
        day = stamp.day_near(near) if near else None
        ticks.append(
            Tick(
                stamp.clock,
                offset=(zone.offset(season) if zone else None) or 0,
                either_half=stamp.either_half and twelve_hour and not stamp.year,
                weekday=day.weekday() if day and real_year else stamp.weekday,
                ordinal=day.toordinal() if day else None,
                aside=stamp.label is Label.CORRECTION,
            )
        )
    return ticks


def _dated(
    placed: list[Placed], stamps: list[Stamp], zones: list[Zone | None], anchor: Anchor
) -> list[Moment]:
    moments: list[Moment] = []
    for step in placed:
        stamp, zone = stamps[step.index], zones[step.index]
        given = stamp.names_day or (anchor.basis == FROM_USER and not moments and not step.day)
        basis = anchor.basis if given else f"{_FROM_ORDER}; {anchor.basis}"
        day = anchor.first_day + timedelta(step.day)
        moment = dated_moment(day, step.clock, zone)
        if moments and moment.precedes(moments[-1]):
            moment = dated_moment(day, step.clock, zone, fold=1)  # the hour that comes twice in autumn
        if not stamp.day:
            moment = replace(moment, inferred=not given or anchor.basis == FROM_FILE_NAME, basis=basis)
        moments.append(moment)
    return moments


def _undated(
    placed: list[Placed], days: Days, ticks: list[Tick], zones: list[Zone | None], season: datetime
) -> list[Moment]:
    weekday_zero = next((stamp.weekday - number for number, stamp in days if stamp.weekday is not None), None)
    ordinals = ((ticks[step.index].ordinal, step.day) for step in placed)
    day_zero = next((ordinal - number for ordinal, number in ordinals if ordinal), None)
    moments = []
    for step, (_, stamp) in zip(placed, days, strict=True):
        zone = zones[step.index]
        stand_in = date.fromordinal(day_zero + step.day) if day_zero else None
        inferred = not stamp.names_day and bool(step.day or stand_in or weekday_zero is not None)
        moments.append(
            Moment(
                None,
                step.clock,
                zone.offset(season) if zone else None,
                weekday=None if weekday_zero is None else (weekday_zero + step.day) % 7,
                day_number=step.day,
                zone=zone.label(None) if zone else None,
                inferred=inferred,
                basis=_FROM_ORDER if inferred else "stated, with no date",
                month_day=(stand_in.month, stand_in.day) if stand_in else None,
            )
        )
    return moments
