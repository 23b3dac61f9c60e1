"""The story's reports, as a list and one by one. All the states of a report are one entry."""

from collections.abc import Sequence
from typing import Any

from hitherto.model.documents import Document, Update, UpdateKind
from hitherto.model.errors import HithertoError
from hitherto.model.record import Record
from hitherto.model.terms import Aside
from hitherto.views.wording.entries import report_name
from hitherto.views.wording.phrases import counted, fold, inert, web_link

OPENING = 12
"""In words, for a report with no title."""


def listed(record: Record) -> list[dict[str, Any]]:
    """The last updated first."""
    marks, order = _marks(record), _order(record)
    reports = sorted(
        _by_report(record).items(),
        key=lambda each: max(order.get(u.id, -1) for u in _posts(each[1]) or each[1][0].updates),
    )
    return [_entry(states, marks.get(report, "")) for report, states in reversed(reports)]


def states_of(record: Record, document: str) -> list[Document]:
    """Every version of the report that this is one of, oldest first."""
    if document not in record.documents:
        raise HithertoError("This report", "it has been changed or removed", "Choose it again in the list.")
    return _by_report(record)[_report_id(record.documents[document])]


def opened(record: Record, document: str) -> dict[str, Any]:
    """The whole report as it stood at this version."""
    states = states_of(record, document)
    shown = [each for each in states if each.version <= record.documents[document].version]
    return _entry(states, _marks(record).get(_report_id(states[0]), "")) | {
        "states": [{"id": each.id, "words": _state(each, states)} for each in reversed(states)],
        "state": document,
        "version": shown[-1].version,
        "marks": [each.id for each in states if any(u.body < u.end for u in each.updates)],
        "passages": _passages(record, shown),
        "kind": "article" if states[0].updates[0].kind is UpdateKind.ARTICLE else "blog",
        "link": web_link(states[0].url),
    }


def _report_id(document: Document) -> str:
    return document.updates[0].report_id


def _order(record: Record) -> dict[str, int]:
    return {update: place for place, update in enumerate(record.updates)}


def _by_report(record: Record) -> dict[str, list[Document]]:
    found: dict[str, list[Document]] = {}
    for document in sorted(record.documents.values(), key=lambda each: each.version):
        found.setdefault(_report_id(document), []).append(document)
    return found


def _standing(states: Sequence[Document]) -> dict[str, Update]:
    """By the id of its first version, the last version of each update that is not deleted."""
    last = {update.replaces or update.id: update for each in states for update in each.updates}
    return {first: update for first, update in last.items() if update.start < update.end}


def _posts(states: Sequence[Document]) -> list[Update]:
    return [each for each in _standing(states).values() if each.kind is not UpdateKind.FRAME]


def _passages(record: Record, states: Sequence[Document]) -> list[dict[str, Any]]:
    """Stretches of stored texts, the title first and then the newest post. An edited post keeps its place."""
    spans = [(states[0].id, 0, len(states[0].text))]
    if len(states) > 1:
        order = _order(record)
        posts = sorted(
            _standing(states).items(),
            key=lambda each: (each[1].kind is not UpdateKind.FRAME, -order.get(each[0], -1)),
        )
        spans = [(update.document, update.start, update.end) for _, update in posts]
    # Its length is kept, so that a selection's offsets are those of the stored text.
    return [
        {"document": document, "start": start, "text": inert(record.documents[document].text[start:end])}
        for document, start, end in spans
    ]


def _state(document: Document, states: Sequence[Document]) -> str:
    """Such as "2 of 3: 4 added, 1 edited"."""
    posts = [each for each in document.updates if each.kind is not UpdateKind.FRAME]
    if states[0].updates[0].kind is UpdateKind.ARTICLE:
        news = next((fold(each.time.label) for each in posts if each.time), "undated")
    else:
        added, deleted = sum(not e.replaces for e in posts), sum(e.start == e.end for e in posts)
        counts = {"added": added, "edited": len(posts) - added - deleted, "deleted": deleted}
        news = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    return f"{states.index(document) + 1} of {len(states)}: {news or 'its heading changed'}"


def _marks(record: Record) -> dict[str, str]:
    """By report, what an editor has marked it as: "marked as opinion", or "partly marked as background"."""
    asides: dict[str, set[Aside | None]] = {}
    for statement in record.statements.values() if record.has_editor else ():
        asides.setdefault(_report_id(record.documents[statement.document]), set()).add(statement.aside)
    return {
        report: "partly " * (None in own) + f"marked as {' and '.join(sorted(filter(None, own)))}"
        for report, own in asides.items()
        if any(own)
    }


def _entry(states: Sequence[Document], mark: str) -> dict[str, Any]:
    first, last, posts = states[0], states[-1], _posts(states)
    began = next((each.time for each in first.updates if each.time), None)
    latest = max((each.time for each in posts if each.time), key=lambda time: time.end, default=began)
    facts = (
        report_name(first),
        last.author and fold(last.author),
        "up to " * (len(posts) > 1) + fold(latest.label) if latest else "undated",
        len(posts) > 1 and counted(len(posts), "update"),
        len(states) > 1 and counted(len(states), "state"),
    )
    opening = " ".join(first.text.split(maxsplit=OPENING)[:OPENING]) + " …"
    return {
        "id": first.id,
        "latest": last.id,
        "title": fold(last.title or first.title or opening),
        "facts": " · ".join(fact for fact in facts if fact),
        "mark": mark,
        "date": began.day.isoformat() if began and began.day else "",
        "outlet": fold(first.outlet or ""),
    }
