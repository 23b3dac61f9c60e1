"""Bring the times of several documents onto one axis, and say where that cannot be done."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date

from hitherto.model.arguments import Argument
from hitherto.model.documents import Document
from hitherto.model.moment import Moment
from hitherto.readers.stamps.stamp import LEAP_YEAR


def moments_of(document: Document) -> list[Moment]:
    return [update.time for update in document.updates if update.time]


def align(documents: list[Document]) -> list[Document]:
    moments = [moment for document in documents for moment in moments_of(document)]
    lined_up = documents if all(each.day for each in moments) else _line_up_undated(documents)
    return _zone_bare_days(lined_up, Counter([each.offset for each in moments if each.day and each.clock]))


def _retimed(document: Document, change: Callable[[Moment], Moment]) -> Document:
    updates = (
        replace(update, time=change(update.time)) if update.time else update for update in document.updates
    )
    return replace(document, updates=tuple(updates))


def _undated_start(document: Document) -> Moment | None:
    return next((each.time for each in document.updates if each.time and not each.time.dated), None)


def _cycle(starts: list[Moment]) -> tuple[int, list[int | None]]:
    """The length of the week or the year, whichever more blogs name a day of, and each one's place in it."""
    in_week = [start.weekday for start in starts]
    in_year = [start.month_day and date(LEAP_YEAR, *start.month_day).toordinal() for start in starts]
    return (7, in_week) if in_week.count(None) <= in_year.count(None) else (366, in_year)


def _line_up_undated(documents: list[Document]) -> list[Document]:
    """Start from the day that keeps the blogs closest together, so that Monday follows Sunday."""
    starts = {document.id: start for document in documents if (start := _undated_start(document))}
    length, places = _cycle(list(starts.values()))
    known = {key: place for key, place in zip(starts, places, strict=True) if place is not None}
    days = sorted(set(known.values()))
    first = min(days, key=lambda day: max((other - day) % length for other in days), default=0)

    def shifted(document: Document) -> Document:
        shift = (known[document.id] - first) % length - starts[document.id].day_number
        return _retimed(document, lambda moment: replace(moment, day_number=moment.day_number + shift))

    return [shifted(document) if document.id in known else document for document in documents]


def _zone_bare_days(documents: list[Document], offsets: Counter[int | None]) -> list[Document]:
    """Let a report that has only a date last through that day by the story's clock, not by UTC."""
    usual = max(offsets, key=lambda offset: (offsets[offset], -(offset or 0), offset is None), default=None)

    def zoned(moment: Moment) -> Moment:
        return replace(moment, offset=usual) if moment.clock is None and moment.offset is None else moment

    return documents if usual is None else [_retimed(document, zoned) for document in documents]


def misalignments(documents: list[Document]) -> Iterator[tuple[Document, str]]:
    moments = [moment for document in documents for moment in moments_of(document)]
    any_dated = any(moment.dated for moment in moments)
    zoned_axes = {moment.dated for moment in moments if moment.clock and moment.offset is not None}
    if not zoned_axes and all(moment.dated for moment in moments):
        return
    starts = {document.id: start for document in documents if (start := _undated_start(document))}
    places = dict(zip(starts, _cycle(list(starts.values()))[1], strict=True))
    for document in documents:
        if document.id in starts and any_dated:
            yield (
                document,
                f"states no date, so it cannot be put in order with the dated reports; give {Argument.DATE}",
            )
        elif len(starts) > 1 and places.get(document.id, 0) is None:
            yield document, "names no day, so it is taken to start on the same day as the other live blogs"
        if any(m.clock and m.offset is None and m.dated in zoned_axes for m in moments_of(document)):
            yield (
                document,
                f"states no zone, so its order among the other reports may be wrong; give {Argument.TZ}",
            )
