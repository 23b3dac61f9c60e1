"""What was pasted, dropped or pointed at, as captures, and how each would be read."""

import os
import re
from dataclasses import dataclass, field
from typing import Any

from hitherto.model.arguments import Argument
from hitherto.model.capture import Capture
from hitherto.model.documents import Update, UpdateKind
from hitherto.model.errors import HithertoError
from hitherto.model.inspection import Inspection
from hitherto.service.inputs import inspect, require_valid_times
from hitherto.views.wording.phrases import fold
from hitherto.web.bodies import Delivery
from hitherto.web.phrasing import for_desk

_MOST_SHOWN = 200
_OPENING = 140


def captures_of(delivery: Delivery) -> list[Capture]:
    """Always bytes: the library would take a string for a path or an address."""
    pasted = [Capture(_place("Pasted text"), delivery.text.encode(), charset="utf-8")]
    uploads = [Capture(_place(each.name), each.data) for each in delivery.files]
    return pasted + uploads if delivery.text.strip() else uploads


def _place(name: str) -> str:
    place = fold(re.split(r"[/\\]", name)[-1])[:200] or "Upload"
    # Under the name of a file that is here, it would be stored as an edit of that file.
    while os.path.lexists(place):
        place += " (uploaded)"
    return place


@dataclass
class Survey:
    usable: list[Capture] = field(default_factory=list)
    reports: list[Inspection] = field(default_factory=list)
    problems: list[HithertoError] = field(default_factory=list)

    @property
    def needs(self) -> list[str]:
        """The fields that would settle a time."""
        times = [update.time for each in self.reports for update, _ in _posts(each)]
        remedies = " ".join(each.remedy for each in self.problems)
        wanted = {
            "date": any(time is None or not time.dated for time in times) or Argument.DATE in remedies,
            "tz": any(time and time.clock and time.offset is None for time in times),
            "date_order": Argument.DATE_ORDER in remedies,
        }
        return [name for name, is_wanted in wanted.items() if is_wanted]

    @property
    def has_blog(self) -> bool:
        """If so, a date is the blog's: an article that comes with it may be from any later day."""
        return any(each.document.updates[0].kind is not UpdateKind.ARTICLE for each in self.reports)

    def preview(self, date: str | None) -> dict[str, Any]:
        day = None if self.has_blog else date
        return {
            "needs": self.needs,
            "problems": [for_desk(each) for each in self.problems],
            "reports": [_shown(each, day) for each in self.reports[:_MOST_SHOWN]],
            "total": len(self.reports),
        }


def survey(captures: list[Capture], delivery: Delivery) -> Survey:
    """One file that cannot be read does not hold up the others."""
    found, times = Survey(), (delivery.date, delivery.tz, delivery.date_order)
    require_valid_times(*times)
    for capture in captures:
        try:
            read = list(inspect([capture], *times))
        except HithertoError as error:
            read = [error]
        reports = [each for each in read if isinstance(each, Inspection)]
        found.usable += [capture] if reports else []
        found.reports += reports
        found.problems += [each for each in read if isinstance(each, HithertoError)]
    return found


def _posts(report: Inspection) -> list[tuple[Update, str]]:
    stamped = zip(report.document.updates, report.stamps, strict=True)
    return [(update, stamp) for update, stamp in stamped if update.kind is not UpdateKind.FRAME]


def _shown(report: Inspection, day: str | None) -> dict[str, Any]:
    document, posts = report.document, _posts(report)
    return {
        "name": fold(report.place),
        "doubts": [for_desk(each) for each in report.doubts],
        "total": len(posts),
        "updates": [
            {
                "written": fold(stamp),
                "time": _time(update, day),
                "opening": _opening(document.words(update)),
            }
            for update, stamp in posts[:_MOST_SHOWN]
        ],
    }


def is_undated_article(update: Update) -> bool:
    return update.kind is UpdateKind.ARTICLE and update.time is None


def _time(update: Update, day: str | None) -> str:
    if update.time is None:
        return (day if is_undated_article(update) else None) or "undated"
    return "first post" if update.kind is UpdateKind.ORIGINAL else fold(update.time.label)


def _opening(words: str) -> str:
    opening = fold(words[: 2 * _OPENING]) or "(no text)"
    return opening if len(opening) <= _OPENING else opening[:_OPENING].rpartition(" ")[0] + " …"
