"""The record as JSON data. Fields are named one by one: they are a promise, and the model's are not."""

from typing import Any

from hitherto.model.documents import Document, Span, Update, UpdateKind
from hitherto.model.moment import Moment
from hitherto.model.origins import without_own_folders
from hitherto.model.record import (
    Accusation,
    Attribution,
    Change,
    Cited,
    Claim,
    Entity,
    Figure,
    Record,
    Series,
    Source,
    Statement,
)
from hitherto.views.wording.lines import heading_words
from hitherto.views.wording.second_reader import second_reader_if_any

FORMAT = 1
Item = dict[str, Any]


def to_dict(record: Record) -> Item:
    brief, second = record.brief, record.second_reading
    return {
        "format": FORMAT,
        "reading": "second" if second else "careful" if record.is_careful else "quick",
        "second_reader": second_reader_if_any(record).get("second_reader"),
        "as_of": _time(record.as_of),
        "documents": [_document(item) for item in record.documents.values()],
        "updates": [_update(item, record.documents[item.document]) for item in record.updates.values()],
        "events": [
            {"id": e.id, "label": e.label, "main": e.main, "background": e.is_background}
            for e in record.events.values()
        ],
        "statements": [_statement(item) for item in record.statements.values()],
        "claims": [_claim(item) for item in record.claims.values()],
        "attributions": [_attribution(item) for item in record.attributions.values()],
        "figures": [_figure(item) for item in record.figures.values()],
        "series": [_series(item) for item in record.series.values()],
        "times": [
            {**_cited(item), "statement": item.statement, "value": item.value}
            | {"label": item.label, "inferred": item.inferred}
            for item in record.times.values()
        ],
        "entities": [_entity(item) for item in record.entities.values()],
        "changes": [_change(item) for item in record.changes.values()],
        "questions": [
            {"id": item.id, "statement": item.statement, "answered_by": item.answered_by}
            for item in record.questions.values()
        ],
        "brief": {
            "known": list(brief.known),
            "changed": list(brief.changed),
            "disputed": list(brief.disputed),
            "unknown": list(brief.unknown),
            "unconfirmed": list(brief.unconfirmed),
            "figures": list(brief.figures),
            "minor": list(brief.minor),
            "chosen": list(brief.chosen),
            "steps": list(brief.steps),
            "happened": {step: time for step, time in brief.dates if step in brief.steps},
            "sides": list(brief.sides),
            "ahead": list(brief.ahead),
            "heading": heading_words(record),
            "notes": [{"text": each.text, "author": each.author} for each in record.notes],
        },
    }


def _time(moment: Moment | None) -> Item | None:
    if moment is None:
        return None
    return {
        "iso": moment.iso,
        "clock": None if moment.clock is None else moment.clock.isoformat(timespec="minutes"),
        "label": moment.label,
        "inferred": moment.inferred,
        "basis": moment.basis or None,
    }


def _iso(moment: Moment | None) -> str | None:
    return moment.iso if moment else None


def _number(value: float | None) -> float | None:
    return int(value) if value is not None and float(value).is_integer() else value


def _review(item: Statement | Figure | Change) -> str | None:
    return item.review.value if item.review else None


def _spans(spans: tuple[Span, ...]) -> list[list[int]]:
    return [list(span) for span in spans]


def _sources(sources: tuple[Source, ...]) -> list[Item]:
    return [
        {
            "entity": each.entity,
            "name": each.name,
            "as_written": each.as_written,
            "kind": each.kind.value,
            "role": each.role,
            "quoted": each.is_quoted,
        }
        for each in sources
    ]


def _cited(item: Cited) -> Item:
    return {
        "id": item.id,
        "document": item.document,
        "update": item.update,
        "start": item.start,
        "end": item.end,
    }


def _document(document: Document) -> Item:
    return {
        "id": document.id,
        "origin": document.origin and without_own_folders(document.origin),
        "url": document.url,
        "title": document.title,
        "outlet": document.outlet,
        "author": document.author,
        "published": _iso(document.published),
        "modified": _iso(document.modified),
        "captured": _iso(document.captured),
        "version": document.version,
        "text": document.text,
    }


def _update(update: Update, document: Document) -> Item:
    return {
        "id": update.id,
        "document": update.document,
        "start": update.start,
        "end": update.end,
        "kind": update.kind.value,
        # An original post borrows its blog's first stamp for ordering, but was not published then.
        "time": None if update.kind is UpdateKind.ORIGINAL else _time(update.time),
        "correction": update.correction,
        "replaces": update.replaces,
        "deleted": update.replaces is not None and not document.words(update).strip(),
    }


def _statement(statement: Statement) -> Item:
    return {
        **_cited(statement),
        "sentence": list(statement.sentence),
        "certainty": statement.certainty.value,
        "cue": statement.cue,
        "negated": statement.negated,
        "sources": _sources(statement.sources),
        "claim": statement.claim,
        "review": _review(statement),
        "event": statement.event,
        "aside": statement.aside and statement.aside.value,
        "copy_of": statement.copy_of,
        "newsroom": statement.newsroom,
    }


def _claim(claim: Claim) -> Item:
    return {
        "id": claim.id,
        "statements": list(claim.statements),
        "origins": claim.origins,
        "status": claim.status.value,
        "happened": claim.happened,
        "best": claim.best,
        "standing": claim.standing.value,
        "history": [
            {"standing": e.standing.value, "cause": e.cause, "ruled_by": e.party.value} for e in claim.history
        ],
    }


def _attribution(attribution: Attribution) -> Item:
    return {
        "id": attribution.id,
        "document": attribution.document,
        "update": attribution.update,
        "source": _spans(attribution.source),
        "cue": _spans(attribution.cue),
        "content": _spans(attribution.content),
        "nested": attribution.nested,
    }


def _figure(figure: Figure) -> Item:
    return {
        **_cited(figure),
        "statement": figure.statement,
        "measure": figure.measure,
        "unit": figure.unit,
        "low": _number(figure.low),
        "high": _number(figure.high),
        "bound": figure.bound.value,
        "qualifier": figure.qualifier,
        "scope": figure.scope.value,
        "group": figure.group,
        "place": figure.place,
        "certainty": figure.certainty.value,
        "sources": _sources(figure.sources),
        "series": figure.series,
        "rule": figure.rule,
        "inferred": figure.inferred,
        "review": _review(figure),
        "event": figure.event,
        "ruled_by": figure.ruled_by.value,
        "was": _number(figure.was),
    }


def _series(series: Series) -> Item:
    return {
        "id": series.id,
        "measure": series.measure,
        "unit": series.unit,
        "group": series.group,
        "place": series.place,
        "scope": series.scope.value,
        "figures": list(series.figures),
        "current": series.current,
        "competing": list(series.competing),
        "main": series.main,
        "path": list(series.path),
        "event": series.event,
        "unclear": series.is_unclear,
        "name": series.name or None,
        "current_by": series.current_by.value,
        "chosen_headline": series.is_chosen_headline,
    }


def _entity(entity: Entity) -> Item:
    return {
        "id": entity.id,
        "kind": entity.kind.value,
        "name": entity.name,
        "aliases": list(entity.aliases),
        "roles": list(entity.roles),
        "accusations": list(map(_accusation, entity.accusations)),
        "doubted": list(map(_accusation, entity.doubted)),
        "accused": entity.accused,
    }


def _accusation(step: Accusation) -> Item:
    return {
        "statement": step.statement,
        "status": step.status.value,
        "event": step.event,
        "ruled_by": step.ruled_by.value,
    }


def _change(change: Change) -> Item:
    return {
        "id": change.id,
        "kind": change.kind.value,
        "before": change.before,
        "after": change.after,
        "suggested": change.suggested,
        "announced": change.announced,
        "rule": change.rule,
        "review": _review(change),
        "ruled_by": change.ruled_by.value,
    }
