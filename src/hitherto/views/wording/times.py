"""Short labels for moments: as little of the date as tells this story's moments apart."""

from dataclasses import replace

from hitherto.model.documents import Update, UpdateKind
from hitherto.model.moment import DAY_SECONDS, MONTHS, WEEKDAYS, Moment
from hitherto.model.record import Record
from hitherto.views.wording.phrases import fold

INFERRED = "*"
INFERRED_NOTE = f"{INFERRED} day inferred, not stated"


class TimeLabels:
    def __init__(
        self, record: Record | None = None, *, with_year: bool = False, with_date: bool = False
    ) -> None:
        """Without a record, labels have their day and zone, and stay the same as the story grows."""
        self._latest = 0
        if record is None:
            self._weekdays_repeat, self._years_differ, self._zones_differ = True, with_year, True
            return
        moments = [update.time for update in record.updates.values() if update.time]
        starts = [moment.start for moment in moments]
        self._latest = max((each.start for each in moments if each.day), default=0)
        self._weekdays_repeat = with_date or (bool(starts) and max(starts) - min(starts) >= 6 * DAY_SECONDS)
        self._years_differ = len({moment.day.year for moment in moments if moment.day}) > 1
        self._zones_differ = len({moment.offset for moment in moments if moment.clock is not None}) > 1

    def of(self, update: Update) -> str:
        if update.kind is UpdateKind.ORIGINAL:
            return "first post"
        if update.time is None:
            return "introduction, undated" if update.kind is UpdateKind.FRAME else "undated"
        return self.moment(update.time)

    def briefly(self, update: Update) -> str:
        """The hour of a report matters only while it is news."""
        time = update.time
        is_old = time is not None and time.dated and self._latest - time.start >= DAY_SECONDS
        return self.moment(replace(time, clock=None)) if time and is_old else self.of(update)

    def moment(self, moment: Moment) -> str:
        day = self._day(moment)
        if moment.clock is None:
            return day + INFERRED * moment.inferred
        zone = fold(moment.zone or "") if self._zones_differ else ""
        return " ".join(filter(None, (day and day + INFERRED * moment.inferred, moment.clock_label, zone)))

    def _day(self, moment: Moment) -> str:
        parts = [] if moment.day_of_week is None else [WEEKDAYS[moment.day_of_week][:3]]
        if moment.day is None:
            if moment.day_number and not parts:
                parts.append(f"day {moment.day_number + 1}")
        elif self._weekdays_repeat or moment.clock is None:
            parts.append(f"{moment.day.day} {MONTHS[moment.day.month - 1][:3]}")
            if self._years_differ:
                parts.append(str(moment.day.year))
        return " ".join(parts)
