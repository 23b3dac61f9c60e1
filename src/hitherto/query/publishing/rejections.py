"""Keep what an editor rejected out of the formats that have no way to mark it."""

from dataclasses import astuple, replace

from hitherto.model.documents import Document, Span
from hitherto.model.record import Brief, Cited, Record
from hitherto.model.terms import Review


def rejected(record: Record) -> list[Cited]:
    """The rejected statements and figures, and the figures of those statements."""
    statements = {i: each for i, each in record.statements.items() if each.review is Review.REJECTED}
    figures = (f for f in record.figures.values() if f.review is Review.REJECTED or f.statement in statements)
    return [*statements.values(), *figures]


def repeats_any(items: list[Cited], document: str, span: Span) -> bool:
    return any(each.document == document and each.start < span[1] and span[0] < each.end for each in items)


def without_rejected(record: Record) -> Record:
    """They can still be looked up, but no series, change or line of the brief leads to one."""
    items = rejected(record)
    gone = {each.id for each in items}
    gone |= {
        change.id
        for change in record.changes.values()
        if change.review is Review.REJECTED or {change.before, change.after} & gone
    }
    gone |= {s.id for s in record.statements.values() if repeats_any(items, s.document, (s.start, s.end))}
    gone |= {question.id for question in record.questions.values() if question.statement in gone}

    def kept(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(each for each in ids if each not in gone)

    brief = record.brief
    return replace(
        record,
        documents={i: titled(each, items) for i, each in record.documents.items()},
        series={
            i: replace(
                each,
                figures=kept(each.figures),
                current=None if each.current in gone else each.current,
                competing=kept(each.competing),
                path=kept(each.path),
            )
            for i, each in record.series.items()
            if kept(each.figures)
        },
        changes={i: each for i, each in record.changes.items() if i not in gone},
        brief=Brief(*map(kept, astuple(brief))),
    )


def titled(document: Document, items: list[Cited]) -> Document:
    start = document.text.find(document.title) if document.title else -1
    is_rejected = start >= 0 and repeats_any(items, document.id, (start, start + len(document.title or "")))
    return replace(document, title=None) if is_rejected else document
