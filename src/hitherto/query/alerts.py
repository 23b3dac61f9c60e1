"""The changes that are worth interrupting somebody for, given what they have been told."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from hitherto.model.ids import content_id
from hitherto.model.record import Change, Figure, Record, Series
from hitherto.model.terms import TAKING_BACK, AccusationStatus, ChangeKind
from hitherto.query.brief.people import accused, leans_on_its_report, no_longer_accused
from hitherto.query.brief.tolls import LOOSE_MEASURES, figures_to_show, has_run_one_way
from hitherto.query.publishing.rejections import rejected, without_rejected


class Kind(StrEnum):
    FIGURE = "figure"
    CORRECTION = "correction"
    DISPUTE = "dispute"
    PERSON = "person"


@dataclass(frozen=True, slots=True)
class Alert:
    """Ids and no words, so that one which is kept heeds a later withholding or removal."""

    kind: Kind
    subject: str
    """What it is news of: the key under which it is remembered."""
    state: str
    """Differs when there is news."""
    item: str
    """A figure, a change, or the statement that gives a person's standing."""
    before: str | None = None
    """The figure that was last told."""
    status: AccusationStatus | None = None


Told = Mapping[str, Alert]
_KINDS = {
    **dict.fromkeys((*TAKING_BACK, ChangeKind.REVERSAL), Kind.CORRECTION),
    ChangeKind.DISPUTE: Kind.DISPUTE,
}


def news(record: Record, told: Told) -> tuple[list[Alert], Told]:
    """The alerts in the order of their reports, and what to give as `told` next time."""
    record = without_rejected(record)
    tolls = (each for each in record.series.values() if each.main)
    key = {each.id for each in (*tolls, *figures_to_show(record))}
    now = {each.subject: each for each in (*_figures(record), *_changes(record), *_people(record))}
    fresh = [a for a in now.values() if a.subject not in told or told[a.subject].state != a.state]

    # Where two alerts rest on the same words, the one that says more is kept.
    people = [each for each in fresh if each.kind is Kind.PERSON]
    changes = [
        each
        for each in fresh
        if (change := record.changes.get(each.item)) and _matters(record, change, key)
        if all(change.after != person.item for person in people)
    ]
    corrected = {_cited(record, each) for each in changes if each.kind is Kind.CORRECTION}
    figures = [
        replace(each, before=told[each.subject].item) if each.subject in told else each
        for each in fresh
        if each.subject in key and each.item not in corrected
        if _has_moved(record, record.series[each.subject], told)
    ]
    places = {update: place for place, update in enumerate(record.updates)}
    alerts = sorted(
        (*figures, *changes, *people),
        key=lambda each: places[record.statement_or_figure(_cited(record, each)).update],
    )
    # A toll that is unclear for a while has not moved when it comes back the same.
    return alerts, {**{name: each for name, each in told.items() if name in record.series}, **now}


def still_standing(record: Record, alerts: list[Alert]) -> list[Alert | None]:
    """None for each whose words have since been removed, or rejected by an editor."""
    gone, changes = {each.id for each in rejected(record)}, without_rejected(record).changes

    def is_there(item: str) -> bool:
        return item not in gone and any(item in each for each in (record.figures, changes, record.statements))

    return [
        replace(each, before=each.before if each.before and is_there(each.before) else None)
        if is_there(each.item) and (each.kind is not Kind.PERSON or each.subject in record.entities)
        else None
        for each in alerts
    ]


def _figures(record: Record) -> Iterator[Alert]:
    for series in record.series.values():
        if series.current:
            state = _value(record.figures[series.current])
            earlier = [each for each in series.path if _value(record.figures[each]) != state]
            yield Alert(Kind.FIGURE, series.id, state, series.current, earlier[-1] if earlier else None)


def _value(figure: Figure) -> str:
    vague = figure.qualifier if figure.value is None else None
    return content_id("value", figure.low, figure.high, figure.bound, figure.unit, vague)


def _has_moved(record: Record, series: Series, told: Told) -> bool:
    """The first toll is news. Other figures come and go from the brief, so only a move of theirs is."""
    if series.main or series.is_tracked:
        return True
    if series.measure in LOOSE_MEASURES:
        return has_run_one_way(record, series)
    return series.id in told or len(series.path) > 1


def _changes(record: Record) -> Iterator[Alert]:
    for change in record.changes.values():
        if change.kind in _KINDS and not change.suggested:
            # By its words, so that a wire's correction is told once however many outlets carry it.
            side = record.statement_or_figure(change.after)
            said = record.statements[side.statement] if isinstance(side, Figure) else side
            subject = content_id("told", change.kind, record.words(said), record.words(side))
            yield Alert(_KINDS[change.kind], subject, "", change.id)


def _matters(record: Record, change: Change, key: set[str]) -> bool:
    if change.kind in TAKING_BACK:
        return True
    if figure := record.figures.get(change.after):
        return figure.series in key
    return not leans_on_its_report(record, change)


def _people(record: Record) -> Iterator[Alert]:
    for person, step in (*accused(record), *no_longer_accused(record)):
        yield Alert(Kind.PERSON, person.id, step.status.value, step.statement, status=step.status)


def _cited(record: Record, alert: Alert) -> str:
    return record.changes[alert.item].after if alert.item in record.changes else alert.item
