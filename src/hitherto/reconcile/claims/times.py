"""Enter an update's times, and give each claim the time at which it is said to have happened."""

from dataclasses import replace
from datetime import time

from hitherto.model.documents import UpdateKind
from hitherto.model.findings import Tense, TimeExpression
from hitherto.model.moment import DAY_SECONDS, Moment
from hitherto.model.record import Time
from hitherto.reconcile.claims.calendar_days import day_of, in_the_night_of, period_of
from hitherto.reconcile.incoming_update import IncomingUpdate

PART_HOURS = {"morning": 8, "afternoon": 15, "evening": 19, "night": 22, "overnight": 23}
"""Where a part of the day sorts among clock times. These hours are never shown."""


def enter_times(incoming: IncomingUpdate) -> None:
    stamp, last_day = incoming.update.time, None
    began = next((update.time for update in incoming.ledger.updates if update.time), None)
    for found in incoming.findings.times:
        day = day_of(found, stamp, began)
        if day and found.part == "overnight" and _follows_another_day(incoming, found, day, last_day):
            day = None
        elif day and found.dates_clause:
            last_day = found, day
        elif found.is_bare_clock:
            day = _day_of_clock(incoming, found, last_day)
        statement = incoming.said[found.clause].statement
        written = " ".join(incoming.words(found.span).split())
        value, label, order = _on_day(found, day) if day else period_of(found, stamp) or (None, written, None)
        entered = Time(
            *(incoming.new_id("time", written), incoming.document.id, incoming.update.id),
            *incoming.in_document(found.span),
            statement=statement.id,
            value=value,
            label=label,
            order=order,
            inferred=bool(day and day.inferred),
            dates_clause=found.dates_clause,
        )
        incoming.ledger.times[entered.id] = incoming.step, entered
        incoming.ledger.said[incoming.said[found.clause].whole].times += (entered.id,)
        if found.dates_clause and statement.claim:
            happened = incoming.ledger.claims[statement.claim].happened
            if not happened.values or _sharpens(entered, incoming.ledger.times[happened.now][1]):
                happened.add(incoming.step, entered.id)


def _is_near(incoming: IncomingUpdate, found: TimeExpression, before: TimeExpression) -> bool:
    clauses = incoming.findings.clauses
    return clauses[found.clause].position - clauses[before.clause].position <= 3


def _follows_another_day(
    incoming: IncomingUpdate, found: TimeExpression, day: Moment, before: tuple[TimeExpression, Moment] | None
) -> bool:
    """After "he was arrested last Friday", "he was held overnight" is not said of last night."""
    return bool(before and _is_near(incoming, found, before[0]) and before[1].start < day.start)


def _day_of_clock(
    incoming: IncomingUpdate, found: TimeExpression, before: tuple[TimeExpression, Moment] | None
) -> Moment | None:
    """A time with no day is on the day last spoken of, else on a live entry's own day if the tense allows."""
    stamp, ahead = incoming.update.time, found.tense is Tense.FUTURE
    if before and (before[0].tense is Tense.FUTURE) == ahead:
        # The same instant in a second zone may fall on another day.
        if before[0].minute is not None or not _is_near(incoming, found, before[0]):
            return None
        return in_the_night_of(replace(before[1], inferred=True), before[0].part, found.minute)
    if stamp is None or stamp.clock is None or incoming.update.kind is UpdateKind.ARTICLE:
        return None
    is_later = (found.minute or 0) > stamp.clock.hour * 60 + stamp.clock.minute
    return replace(stamp, clock=None, offset=None, zone=None, inferred=True) if is_later == ahead else None


def _on_day(found: TimeExpression, day: Moment) -> tuple[str | None, str, int]:
    """The value, the label and the place in order. A clock stays in the zone in which it was written."""
    if found.minute is None:
        hour = PART_HOURS.get(found.part or "", 0)
        return day.iso, f"{day.label} {found.part or ''}".strip(), day.start + hour * 3600
    moment = replace(day, clock=time(*divmod(found.minute, 60)))
    zone = found.zone or ""
    label = f"{moment.label} {zone.upper() if len(zone) <= 4 else zone}".strip()
    return moment.iso and moment.iso.removesuffix(":00"), label, moment.start


def _sharpens(new: Time, old: Time) -> bool:
    """A later report may narrow a claim's time, but not move it."""
    if new.order is None or old.order is None:
        return new.order is not None
    if new.value and old.value:
        return new.value != old.value and new.value.startswith(old.value)
    return old.order % DAY_SECONDS == 0 and 0 < new.order - old.order < DAY_SECONDS
