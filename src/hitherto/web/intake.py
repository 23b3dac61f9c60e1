"""What was pasted, dropped or pointed at, as captures, and how each would be read."""

import os
import re
from collections.abc import Set
from dataclasses import dataclass, field, replace
from typing import Any

from hitherto.model.arguments import Argument
from hitherto.model.capture import Capture, Cut
from hitherto.model.documents import Update, UpdateKind
from hitherto.model.errors import HithertoError
from hitherto.model.inspection import Inspection
from hitherto.service.inputs import inspect, require_valid_times
from hitherto.views.wording.phrases import fold
from hitherto.web.bodies import Delivery
from hitherto.web.phrasing import for_desk

_MOST_SHOWN = 200
_OPENING = 140
_PROSE_MARKUP = re.compile(r"<(?:p|h[1-6]|article|time)[\s>]", re.IGNORECASE)
"""Without any, the markup is a spreadsheet's or a code editor's, and the text says more."""


def captures_of(delivery: Delivery) -> list[Capture]:
    """Always bytes: the library would take a string for a path or an address."""
    words = f"<!doctype html>{delivery.html}" if _PROSE_MARKUP.search(delivery.html) else delivery.text
    pasted = [Capture(_place("Pasted text"), words.encode(), charset="utf-8")]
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

    held: Set[str] | None = None
    """If all are live blogs that the story has, the fields that it has for them."""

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
        return [name for name, is_wanted in wanted.items() if is_wanted and name not in (self.held or ())]

    @property
    def lacks_outlet(self) -> bool:
        return self.held is None and any(not each.document.publisher for each in self.reports)

    @property
    def is_only_blogs(self) -> bool:
        return bool(self.reports) and all(map(_is_blog, self.reports))

    def is_shown_first(self, delivery: Delivery) -> bool:
        is_open = bool(self.needs or (self.problems and self.usable))
        is_pasted = bool(delivery.text.strip() and self.usable)
        return {
            "never": False,
            "if-needed": is_open,
            "first": is_open or is_pasted or self.lacks_outlet,
            "only": True,
        }[delivery.preview]

    @property
    def has_blog(self) -> bool:
        """If so, a date is the blog's: an article that comes with it may be from any later day."""
        return any(map(_is_blog, self.reports))

    def preview(self, delivery: Delivery) -> dict[str, Any]:
        day = None if self.has_blog else delivery.date
        return {
            "needs": self.needs,
            "problems": [for_desk(each) for each in self.problems],
            "reports": [_shown(each, day, overrule=delivery.overrule) for each in self.reports[:_MOST_SHOWN]],
            "total": len(self.reports),
            "lacks_outlet": self.lacks_outlet,
            "continues": self.held is not None,
            "only": _as_read(self.reports[0]) if len(self.reports) == 1 and not self.problems else None,
        }


def survey(captures: list[Capture], delivery: Delivery) -> Survey:
    """One file that cannot be read does not hold up the others."""
    found, times = Survey(), (delivery.date, delivery.tz, delivery.date_order)
    require_valid_times(*times)
    if delivery.kind or delivery.trimmed is not None:
        if len(captures) > 1:
            cause = "several reports cannot be trimmed or given a kind together"
            raise HithertoError("The desk", cause, "Give one report at a time.")
        captures = [replace(each, cut=Cut(delivery.kind, delivery.trimmed)) for each in captures]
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


def _is_blog(report: Inspection) -> bool:
    return report.document.updates[0].kind is not UpdateKind.ARTICLE


def _as_read(report: Inspection) -> dict[str, str]:
    document = report.document
    time = document.updates[0].time
    return {
        "kind": "blog" if _is_blog(report) else "article",
        "title": fold(document.title or ""),
        "outlet": fold(document.publisher),
        "date": time.day.isoformat() if time and time.day and not _is_blog(report) else "",
        "text": document.text,
    }


def _shown(report: Inspection, day: str | None, *, overrule: bool) -> dict[str, Any]:
    document, posts = report.document, _posts(report)
    return {
        "name": fold(report.place),
        "doubts": [for_desk(each) for each in report.doubts],
        "total": len(posts),
        "updates": [
            {
                "written": fold(stamp),
                "time": day if day and overrule else _time(update, day),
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
