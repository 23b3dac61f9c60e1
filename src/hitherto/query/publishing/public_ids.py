"""Ids that owe nothing to a masked name. A hash of the words would confirm a guess at it.

So the items of a report that has a mask get ids made from the masked words, as do all changes and all series
but the headline tolls. `decide`, `set` and `remove` take either form.
"""

from collections.abc import Iterable, Iterator, Mapping

from hitherto.model.documents import Document
from hitherto.model.ids import IdMaker
from hitherto.model.ledger import MAIN_EVENT, Ledger, toll_id
from hitherto.model.trail import Trail
from hitherto.query.publishing.edits import Edits
from hitherto.query.publishing.masking import Mask


def public_ids(
    ledger: Ledger, documents: Iterable[Document], edits: Mapping[str, Edits], mask: Mask
) -> dict[str, str]:
    """For each id that must change, one that is made in the same way from the masked words.

    So it stays the same as the story grows. The items of a report that has no mask keep theirs.
    """
    ids: dict[str, str] = {}
    new_id = IdMaker("masked")
    for real, *parts in _made_of(ledger, list(documents), edits, mask):
        ids[real] = new_id(real.partition("-")[0], *(ids.get(each, each) for each in map(str, parts)))
    return ids


def _made_of(
    ledger: Ledger, documents: list[Document], edits: Mapping[str, Edits], mask: Mask
) -> Iterator[tuple[str, *tuple[object, ...]]]:
    """Each id with what it is made of, after any id that is among those parts."""
    reports = {each.updates[0].report_id for each in documents if edits[each.id] or _has_a_label(each, mask)}
    for document in sorted(
        (e for e in documents if e.updates[0].report_id in reports), key=lambda e: e.version
    ):
        own, first = edits[document.id], document.updates[0]
        opening = own.words((first.body, first.end))
        yield (
            document.id,
            mask(document.outlet or ""),
            first.time and first.time.iso,
            document.version,
            opening,
        )
        for update in document.updates:
            yield (
                update.id,
                document.id,
                update.time and update.time.iso,
                own.words((update.body, update.end)),
            )
    steps = {step: update.id for step, update in enumerate(ledger.updates) if update.report_id in reports}
    cited = (
        *((each.step, each.statement) for each in ledger.said.values()),
        *((each.step, each.figure) for each in ledger.reported.values()),
        *ledger.times.values(),
    )
    for step, item in cited:
        if step in steps:
            yield item.id, steps[step], edits[item.document].words((item.start, item.end))
    yield from ((key, steps[step]) for key, (step, _) in ledger.attributions.items() if step in steps)
    labels = (
        *((each.id, each.name) for each in ledger.entities.values()),
        *((each.id, each.label) for each in ledger.events.values() if each.id != MAIN_EVENT),
    )
    for key, label in labels:
        if label.steps[0] in steps:
            yield key, steps[label.steps[0]], mask(label.values[0])
    # These may be made of the ids of any report.
    for claim in ledger.claims.values():
        # One that a ruling has opened is named after a statement that need not be its earliest.
        if ledger.said[claim.opened_by].step in steps:
            yield claim.id, claim.opened_by
    for question in ledger.questions.values():
        if ledger.said[question.statements.values[0]].step in steps:
            yield question.id, question.statements.values[0]
    for series in ledger.series.values():
        if series.id != toll_id(series.measure):
            yield series.id, _first_of(series.figures)
    for change in {each.id: each for each in ledger.changes.values}.values():
        yield change.id, change.kind, change.before, change.after


def _first_of(items: Trail[str]) -> str:
    """The first that it ever had, which a later ruling may have taken out."""
    return next((each[0] for each in (*(values for _, _, values in items.earlier), items.values) if each), "")


def _has_a_label(document: Document, mask: Mask) -> bool:
    """Whether the name is in what a document's id is made of, besides its words."""
    return mask(document.outlet or "") != (document.outlet or "") or mask.is_given_away_by(document.url or "")
