"""The story's reports, as a list and one by one."""

from typing import Any

from hitherto.model.documents import Document, UpdateKind
from hitherto.model.errors import HithertoError
from hitherto.model.record import Record
from hitherto.model.terms import Aside
from hitherto.views.wording.entries import report_name
from hitherto.views.wording.phrases import counted, fold, inert, web_link

OPENING = 12
"""In words, for a report with no title."""


def listed(record: Record) -> list[dict[str, Any]]:
    """The newest first."""
    marks = _marks(record)
    return [_entry(each, marks.get(each.id, "")) for each in reversed(record.documents.values())]


def opened(record: Record, document: str) -> dict[str, Any]:
    if document not in record.documents:
        raise HithertoError("This report", "it is no longer in the story", "Choose another.")
    found = record.documents[document]
    # Its length is kept, so that a selection's offsets are those of the stored text.
    return _entry(found, _marks(record).get(document, "")) | {
        "text": inert(found.text),
        "kind": "article" if found.updates[0].kind is UpdateKind.ARTICLE else "blog",
        "link": web_link(found.url),
    }


def _marks(record: Record) -> dict[str, str]:
    """By document, what an editor has marked it as: "marked as opinion", or "partly marked as background"."""
    asides: dict[str, set[Aside | None]] = {}
    for statement in record.statements.values() if record.has_editor else ():
        asides.setdefault(statement.document, set()).add(statement.aside)
    return {
        document: "partly " * (None in own) + f"marked as {' and '.join(sorted(filter(None, own)))}"
        for document, own in asides.items()
        if any(own)
    }


def _entry(document: Document, mark: str) -> dict[str, Any]:
    updates = [each for each in document.updates if each.kind is not UpdateKind.FRAME]
    time = next((each.time for each in updates if each.time), None)
    facts = (
        report_name(document),
        document.author and fold(document.author),
        fold(time.label) if time else "undated",
        len(updates) > 1 and counted(len(updates), "update"),
        document.version > 1 and f"version {document.version}",
        mark,
    )
    return {
        "id": document.id,
        "title": fold(document.title or " ".join(document.text.split(maxsplit=OPENING)[:OPENING]) + " …"),
        "facts": " · ".join(fact for fact in facts if fact),
        "mark": mark,
        "version": document.version,
        "date": time.day.isoformat() if time and time.day else "",
        "outlet": fold(document.outlet or ""),
    }
