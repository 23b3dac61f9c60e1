"""A moment keeps the precision that it was given."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
DAY_SECONDS = 86_400


@dataclass(frozen=True, slots=True)
class Moment:
    """An instant, or a whole day. Moments with a calendar date and those without are on separate axes."""

    day: date | None
    clock: time | None = None
    """The time of day in the stamp's own zone, without tzinfo."""
    offset: int | None = None
    """Minutes east of UTC, where the zone is known."""
    weekday: int | None = None
    """Monday is 0. Only for a moment without `day`."""
    day_number: int = 0
    """For a moment without `day`, its place on the undated axis: each midnight adds one."""
    zone: str | None = None
    """A short name of the zone, for labels."""
    inferred: bool = False
    """True if the day is worked out from something other than the stamp."""
    basis: str = ""
    """How the moment was worked out, in words for the user."""
    month_day: tuple[int, int] | None = None
    """For a moment without `day`, its month and day where only the year is unknown."""

    @property
    def dated(self) -> bool:
        return self.day is not None

    @property
    def start(self) -> int:
        """Seconds along its axis. A moment with no zone is placed as if in UTC, for ordering only."""
        days = self.day.toordinal() if self.day else self.day_number
        clock = self.clock or time.min
        return (
            days * DAY_SECONDS + clock.hour * 3600 + (clock.minute - (self.offset or 0)) * 60 + clock.second
        )

    @property
    def end(self) -> int:
        """Its last second: a bare day lasts all day."""
        return self.start + (DAY_SECONDS - 1 if self.clock is None else 0)

    @property
    def day_of_week(self) -> int | None:
        return self.day.weekday() if self.day else self.weekday

    @property
    def iso(self) -> str | None:
        if self.day is None or self.clock is None:
            return self.day.isoformat() if self.day else None
        zone = None if self.offset is None else timezone(timedelta(minutes=self.offset))
        return datetime.combine(self.day, self.clock, zone).isoformat(timespec="seconds")

    @property
    def clock_label(self) -> str:
        if self.clock is None:
            return ""
        half = "p.m." if self.clock.hour > 11 else "a.m."
        return f"{self.clock.hour % 12 or 12}:{self.clock.minute:02} {half}"

    @property
    def label(self) -> str:
        parts = [] if self.day_of_week is None else [WEEKDAYS[self.day_of_week]]
        if self.day:
            parts.append(f"{self.day.day} {MONTHS[self.day.month - 1]} {self.day.year}")
        elif self.month_day:
            parts.append(f"{self.month_day[1]} {MONTHS[self.month_day[0] - 1]}")
        elif not parts and self.day_number:
            parts.append(f"day {self.day_number + 1}")
        if self.clock is not None:
            parts += [self.clock_label, self.zone or ""]
        return " ".join(parts).strip()

    def precedes(self, other: "Moment") -> bool:
        """Whether it is certainly earlier: moments that overlap, or are on different axes, are not."""
        return self.dated == other.dated and self.end < other.start

    def ends_after(self, other: "Moment") -> bool:
        return self.dated == other.dated and self.end > other.end

    def ended_by(self, other: "Moment") -> bool:
        return self.dated == other.dated and self.end <= other.end
