"""Find what an editor means by an id, a name or some words."""

import re
from collections import ChainMap
from collections.abc import Mapping, Sequence
from typing import Any

from hitherto.model.decisions import Action, Anchor, Decision, Subject
from hitherto.model.documents import Update
from hitherto.model.errors import HithertoError
from hitherto.model.ids import post_key
from hitherto.model.lazy_mapping import LazyMapping
from hitherto.model.record import Change, Cited, Entity, Figure, Record, Series, Statement

Item = Statement | Figure | Change | Entity | Series
_SELECTION = re.compile(r"(doc-\w+) (\d{1,9})-(\d{1,9})")
"""A document and offsets into its text, which is how the desk gives selected words."""
FIND_IDS = "`hitherto search` lists the ids."


def items_of(record: Record) -> Mapping[str, Item]:
    """All that can be decided on, by id. A claim or a question stands for its statement."""
    kinds: list[Any] = [
        LazyMapping(record.questions, lambda each: record.statements[each.statement]),
        LazyMapping(record.claims, lambda each: record.statements[each.statements[0]]),
        *(record.series, record.entities, record.changes, record.figures, record.statements),
    ]
    return ChainMap(*kinds)


def starts_id(wanted: str, item: str) -> bool:
    return len(wanted) > 3 and (item.startswith(wanted) or item.partition("-")[2].startswith(wanted))


def find_item(record: Record, wanted: str) -> Item:
    """By id, by the start of one, or by a person's name."""
    items = items_of(record)
    if wanted in items:
        return items[wanted]
    name = wanted.casefold()
    found: list[Item] = [
        e for e in record.entities.values() if name in map(str.casefold, (e.name, *e.aliases))
    ]
    found = found or [items[key] for key in items if starts_id(wanted, key)]
    if len(found) != 1:
        cause = f"it could mean {len(found)} items" if found else "the story has no such item"
        if wanted.startswith("doc-"):
            remedy = "Only some actions take a report, by its whole id from `hitherto documents`."
            raise HithertoError(wanted, cause, remedy)
        raise HithertoError(wanted, cause, f"Give an id. {FIND_IDS}")
    return found[0]


def unsigned(
    subject: Subject,
    anchors: Sequence[Anchor] = (),
    names: Sequence[str] = (),
    values: dict[str, str] | None = None,
) -> Decision:
    """A decision on what was found, which is yet to be given its action, number, time and author."""
    return Decision(0, "", "", "", Action.ACCEPT, subject, tuple(anchors), tuple(names), values or {})


def anchor_of(record: Record, item: Cited) -> Anchor:
    return _anchor(record, record.updates[item.update], item.start, item.end)


def opening_of(record: Record, update: Update) -> Anchor:
    """Enough of an update's words for the log to show which it is."""
    return _anchor(record, update, update.body, min(update.end, update.body + 80))


def find_words(record: Record, words: str) -> Anchor:
    """Where some words stand. Square brackets may mark the part that is meant: "left [six] more dead"."""
    if selected := _SELECTION.fullmatch(words):
        return _selected(record, selected[1], int(selected[2]), int(selected[3]))
    parts = re.fullmatch(r"(.*?)\[(.+)\](.*)", words, re.DOTALL)
    before, meant, after = (
        r"\s+".join(map(re.escape, part.split())) for part in (parts.groups() if parts else ("", words, ""))
    )
    pattern = re.compile(rf"{before}\s*({meant})\s*{after}", re.IGNORECASE)
    found = {
        _anchor(record, update, *match.span(1))
        for update in (record.updates.values() if meant else ())
        for match in pattern.finditer(record.documents[update.document].text, update.body, update.end)
    }
    if len(found) != 1:
        cause = f"these words stand in {len(found)} places" if found else "no report has these words"
        raise HithertoError(
            f'"{words}"', cause, 'Quote more of them, and mark the part you mean: "left [six] more dead".'
        )
    return found.pop()


def _selected(record: Record, document: str, start: int, end: int) -> Anchor:
    own = (each for each in record.updates.values() if each.document == document)
    update = next((each for each in own if each.body <= start < end <= each.end), None)
    if update is None:
        raise HithertoError("The selection", "it is not within one update", "Select words of one update.")
    return _anchor(record, update, start, end)


def _anchor(record: Record, update: Update, start: int, end: int) -> Anchor:
    document = record.documents[update.document]
    return Anchor(
        post_key(document.words(update)), start - update.body, end - update.body, document.text[start:end]
    )
