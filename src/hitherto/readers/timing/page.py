"""The times of a whole document."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from hitherto.model.moment import Moment
from hitherto.readers.stamps.stamp import Stamp
from hitherto.readers.stamps.zones import Zone
from hitherto.readers.timing.context import Context

FROM_FILE_NAME = "the date is from the file name"


def dated_moment(
    day: date, clock: time | None, zone: Zone | None, basis: str = "", *, fold: int = 0
) -> Moment:
    """A moment whose day is inferred if a basis for it is given."""
    local = datetime.combine(day, time(12) if clock is None else clock).replace(fold=fold)
    offset, label = (zone.offset(local), zone.label(local)) if zone else (None, None)
    return Moment(day, clock, offset, zone=label, inferred=bool(basis), basis=basis or "stated")


def page_moment(stamp: Stamp | None, context: Context, published: Moment | None = None) -> Moment | None:
    """A stamp's moment. What it leaves out is taken from the time of publication, or the file name."""
    if stamp is None:
        return None
    zone = stamp.zone.preferring(context.user_zone) if stamp.zone else context.user_zone
    if stamp.day and stamp.exporters_clock:
        basis = (
            f"the clock is in the exporter's zone, {'taken to be yours' if zone else 'which is not stated'}"
        )
        return replace(dated_moment(stamp.day, stamp.clock, zone), basis=basis)
    if stamp.day:
        return dated_moment(stamp.day, stamp.clock, zone)
    reference = published.day if published else context.file_day
    if reference is None or (stamp.clock is None and not stamp.names_day):
        return None
    basis = "the date is from the time of publication" if published else FROM_FILE_NAME
    ahead = 0 if stamp.weekday is None else (stamp.weekday - reference.weekday()) % 7
    day = stamp.day_near(reference) or reference + timedelta(ahead)
    moment = dated_moment(day, stamp.clock, zone, basis)
    if published and not stamp.names_day and moment.precedes(published):
        return replace(moment, day=day + timedelta(1))
    return moment


def file_moment(context: Context) -> Moment | None:
    if context.file_day is None:
        return None
    return dated_moment(context.file_day, None, context.user_zone, FROM_FILE_NAME)
