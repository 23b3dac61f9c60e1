"""Keep what an editor rejected out of the formats that have no way to mark it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from typing import Any

from hitherto.model.decisions import Action
from hitherto.model.documents import Document, Span
from hitherto.model.ledger import Ledger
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

    def kept(ids: tuple[Any, ...]) -> tuple[Any, ...]:
        """A pair goes with either of its ids."""
        return tuple(each for each in ids if gone.isdisjoint(each if isinstance(each, tuple) else [each]))

    brief = record.brief
    return replace(
        record,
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


def spans_to_cut(ledger: Ledger, documents: Sequence[Document]) -> dict[str, list[Span]]:
    """By document, the words that an editor has rejected, also where a later version repeats them."""
    if not any(each.action is Action.REJECT for each in ledger.decisions):
        return {}
    by_id, cuts = {each.id: each for each in documents}, defaultdict(list)
    for item, sentence in _rejected_words(ledger):
        own = by_id[item.document]
        for version in (each for each in documents if each.updates[0].report_id == own.updates[0].report_id):
            places = re.finditer(re.escape(own.text[slice(*sentence)]), version.text)
            for shift in [0] if version is own else [each.start() - sentence[0] for each in places]:
                cuts[version.id].append((item.start + shift, item.end + shift))
    return dict(cuts)


def _rejected_words(ledger: Ledger) -> Iterator[tuple[Cited, Span]]:
    """Each with its sentence. A sentence that only holds a rejected clause keeps its other clauses."""
    for said in ledger.said.values():
        if (item := said.statement).review is Review.REJECTED:
            parts = (each.statement for each in ledger.parts(ledger.said[said.whole]))
            if all(e.review is Review.REJECTED for e in parts if item.start <= e.start and e.end <= item.end):
                yield item, item.sentence
    for reported in ledger.reported.values():
        if reported.figure.review is Review.REJECTED:
            yield reported.figure, ledger.said[reported.figure.statement].statement.sentence
