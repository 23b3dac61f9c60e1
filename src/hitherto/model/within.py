"""The reports that a question or a search is limited to."""

import datetime
from dataclasses import dataclass

from hitherto.model.record import Cited, Record

Day = str | datetime.date | None
"""A day as a user gives it, if one is given."""


@dataclass(frozen=True, slots=True)
class Limits:
    """As a user gives them: the first and last day of publication, and an outlet."""

    start: Day = None
    end: Day = None
    outlet: str | None = None


@dataclass(frozen=True, slots=True)
class Within:
    """Both days are included, each by the report's own calendar. An undated report is in no span."""

    start: datetime.date | None = None
    end: datetime.date | None = None
    outlets: frozenset[str] | None = None

    def has(self, record: Record, item: Cited) -> bool:
        if self.outlets is not None and record.documents[item.document].publisher not in self.outlets:
            return False
        if not (self.start or self.end):
            return True
        time = record.updates[item.update].time
        day = time.day if time else None
        return day is not None and (self.start or day) <= day <= (self.end or day)
