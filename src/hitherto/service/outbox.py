"""What a story's watchers have been told, and what they are still owed, as the story file keeps it."""

from dataclasses import dataclass, field
from uuid import uuid4

from hitherto.model.record import Record
from hitherto.query.alerts import Alert, news, still_standing

KEPT_ENTRIES = 200
"""Besides those that are not yet posted."""


def _new_id() -> str:
    """Not from content, since a hash of the words would confirm a guess at a withheld name."""
    return uuid4().urn


@dataclass
class Entry:
    alert: Alert
    time: str
    is_owed: bool
    """True until the webhook has taken it."""
    id: str = field(default_factory=_new_id)


@dataclass
class Outbox:
    started: str
    told: dict[str, Alert]
    entries: list[Entry] = field(default_factory=list)
    id: str = field(default_factory=_new_id)

    def catch_up(self, record: Record, time: str, *, is_owed: bool) -> None:
        """By comparing states, so that nothing is missed if a run ends between an addition and this."""
        kept = []
        standing = still_standing(record, [each.alert for each in self.entries])
        for entry, alert in zip(self.entries, standing, strict=True):
            if alert:
                entry.alert = alert
                kept.append(entry)
            elif entry.is_owed:  # Other words may now say the same.
                self.told.pop(entry.alert.subject, None)
        alerts, told = news(record, self.told)
        kept += [Entry(each, time, is_owed) for each in alerts]
        self.told = dict(told)
        self.entries = [*(each for each in kept[:-KEPT_ENTRIES] if each.is_owed), *kept[-KEPT_ENTRIES:]]
