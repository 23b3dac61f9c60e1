"""A time stamp as it is written, before anything is worked out."""

from dataclasses import dataclass
from datetime import date, time, timedelta
from enum import StrEnum

from hitherto.model.errors import HithertoError
from hitherto.readers.stamps.zones import Zone

LEAP_YEAR = 2000


class Label(StrEnum):
    """Each value names a list in `data/cues.toml`."""

    CORRECTION = "correction"
    PUBLISHED = "published"
    MODIFIED = "modified"
    UPDATED = "updated"
    UPDATE = "update"
    POSTED = "posted"


@dataclass(frozen=True, slots=True)
class Stamp:
    written: str = ""
    label: Label | None = None
    clock: time | None = None
    meridiem: bool = False
    """True if a.m. or p.m. is given."""
    either_half: bool = False
    """True if the clock, like "4:30", could be before or after noon."""
    seconds: bool = False
    weekday: int | None = None
    month_day: tuple[int, int] | None = None
    year: int | None = None
    either_order: bool = False
    """True if the date, like "3/4/2031", could have its day first. It is held as written until settled."""
    zone: Zone | None = None
    ago: timedelta | None = None
    exporters_clock: bool = False
    """True if a database has moved the clock to its user's zone, and does not say which that is."""

    @property
    def day(self) -> date | None:
        return date(self.year, *self.month_day) if self.year and self.month_day else None

    @property
    def names_day(self) -> bool:
        return self.weekday is not None or self.month_day is not None

    def check(self, place: str) -> None:
        """Refuse a date that no calendar has."""
        if self.month_day:
            try:
                date(self.year or LEAP_YEAR, *self.month_day)
            except ValueError:
                raise HithertoError(
                    place, f'"{self.written}" is an impossible date', "Correct the date."
                ) from None

    def day_near(self, reference: date) -> date | None:
        """Its date, taking a missing year to be the one that brings it closest to the reference."""
        if self.year or not self.month_day:
            return self.day
        days = []
        for year in (reference.year, reference.year - 1, reference.year + 1):
            try:
                days.append(date(year, *self.month_day))
            except ValueError:
                continue  # 29 February
        return min(days, key=lambda day: abs(day - reference), default=None)
