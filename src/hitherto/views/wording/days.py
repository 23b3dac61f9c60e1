"""Dates for words such as "on Tuesday", which mislead once the story has moved on."""

import re
from datetime import date

from hitherto.model.documents import Span
from hitherto.model.moment import MONTHS, WEEKDAYS
from hitherto.model.record import Record, Time
from hitherto.views.wording.phrases import fold
from hitherto.views.wording.times import INFERRED

NEAR_DAYS = 5
"""Within so many days of the story's last, a weekday's name can mean only one date."""
_WEEKDAY = re.compile("|".join(WEEKDAYS), re.IGNORECASE)
_NAMING_A_DAY = re.compile(
    r"\b(?:Super|Black|Good|Bloody|Cyber|Palm|Ash|Easter|Shrove|Maundy|Holy|Remembrance) $"
)
"""Before its weekday, as in "Good Friday": such a day may lie in any week."""
_DATE = re.compile(rf"\b(?:{'|'.join(each[:3] for each in MONTHS)})|\d/\d")


class Days:
    """Of the times that the brief names."""

    def __init__(self, record: Record) -> None:
        self._record = record
        moments = (each.time for each in reversed(record.updates.values()))
        self._today = next((each.day for each in moments if each and each.day), None)

    def label(self, time: Time) -> str:
        """Such as "Tue 4 Mar", with its year if that is not the story's last."""
        if (day := _day(time)) is None:
            return fold(time.label) + INFERRED * time.inferred
        year = f" {day.year}" * (self._today is None or day.year != self._today.year)
        weekday, month = WEEKDAYS[day.weekday()][:3], MONTHS[day.month - 1][:3]
        return f"{weekday} {day.day} {month}{year}{INFERRED * time.inferred}"

    def to_insert(self) -> dict[tuple[str, Span], str]:
        """By document and span, the date of each time that would be misread. A step has its own before it."""
        brief = self._record.brief
        leading = {time for step, time in brief.dates if step in brief.steps}
        times = (self._record.times[each] for each in brief.times if each not in leading)
        return {
            (e.document, (e.start, e.end)): self.label(e).partition(" ")[2]
            for e in times
            if self._misleads(e)
        }

    def _misleads(self, time: Time) -> bool:
        words, published = self._record.words(time), self._record.updates[time.update].time
        day, today = _day(time), self._today
        if not (day and today and published and published.day) or _DATE.search(words):
            return False
        if weekday := _WEEKDAY.search(words):
            before = self._record.documents[time.document].text[: time.start + weekday.start()]
            if _NAMING_A_DAY.search(before[-20:]):
                return False
            return abs((day - today).days) > NEAR_DAYS or published.day < day < today
        return published.day != today and not words[0].isdigit()


def _day(time: Time) -> date | None:
    value = (time.value or "").partition("T")[0]
    return date.fromisoformat(value) if value.count("-") == 2 else None
