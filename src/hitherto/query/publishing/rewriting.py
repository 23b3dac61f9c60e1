"""Rewrite any part of a story as it may leave: with its names masked, its spans moved and its ids public."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cache
from itertools import pairwise
from typing import Any, TypeVar, cast

from hitherto.model.decisions import Decision
from hitherto.model.documents import Document, Span, Update
from hitherto.model.hosts import is_site
from hitherto.model.ledger import MAIN_EVENT, Said
from hitherto.model.masks import CUT, MASK
from hitherto.model.namings import Naming
from hitherto.model.record import Attribution, Cited, Entity, Event, Source, Statement
from hitherto.model.terms import TOLLS
from hitherto.query.publishing.addresses import stems_of, without_telling_addresses
from hitherto.query.publishing.edits import Edits
from hitherto.query.publishing.masking import Mask

T = TypeVar("T")

_ID = re.compile(r"[a-z]+-[0-9a-f]{12}")
_ADDRESSES = ("origin", "url", "link")
_OUR_OWN_WORDS = ("rule", "reason", "value")


def masked_text(document: Document, mask: Mask, cuts: Iterable[Span] = ()) -> Edits:
    """A document's text with its names masked, update by update, and without the words in some spans."""
    edges = sorted({0, len(document.text), *(at for e in document.updates for at in (e.start, e.end))})
    masks = (
        ((at + start, at + end), MASK)
        for at, until in pairwise(edges)
        for start, end in mask.spans(document.text[at:until])
    )
    return Edits(document.text, (*((each, CUT) for each in cuts), *masks))


class Rewriter:
    """Goes through every field there is, so that one added to the model cannot leak by being forgotten."""

    def __init__(
        self,
        mask: Mask,
        edits: Mapping[str, Edits],
        ids: Mapping[str, str],
        cut_words: str = "",
        namings: Callable[[Statement, str], tuple[Naming, ...]] | None = None,
    ) -> None:
        """`edits` are by document, and `cut_words` are those that they cut.

        `namings` finds whom a statement names in its document's text, before that is masked.
        """
        self._namings = namings
        self._mask, self._edits, self._ids = mask, edits, ids
        self._cut = stems_of(cut_words)
        self._cut_words = " ".join(cut_words.split())

    def __call__(self, part: T) -> T:
        return cast(T, self._rewritten(part, ""))

    def _rewritten(self, value: Any, field: str) -> Any:
        if value is None or isinstance(value, int | float | Enum):
            return value
        if isinstance(value, str):
            return self._text(value, field)
        if isinstance(value, tuple | list | set | frozenset):
            parts = (self._rewritten(each, field) for each in value)
            return type(value)(*parts) if hasattr(value, "_fields") else type(value)(parts)
        if isinstance(value, Mapping):
            return {self._rewritten(key, ""): self._rewritten(each, "") for key, each in value.items()}
        if not is_dataclass(value) or isinstance(value, type):
            return value
        own = self._own_fields(value)
        rest = {e: self._rewritten(getattr(value, e), e) for e in _names(type(value)) if e not in own}
        made = replace(value, **own, **rest)
        is_cut = isinstance(made, Document) and self._cut and CUT in made.text
        return without_telling_addresses(cast(Document, made), self._cut) if is_cut else made

    def _own_fields(self, item: object) -> dict[str, Any]:
        """Those that the masking of its texts one by one would get wrong."""
        if isinstance(item, Document):
            return self._of_document(item)
        if isinstance(item, Said):
            statement = item.statement
            return {
                "words": item.words
                and self._edits[statement.document].words((statement.start, statement.end))
            }
        if isinstance(item, Statement):
            return _spans_of(item, self._edits[item.document].moved) | {"namings": self._named_in(item)}
        if isinstance(item, Cited | Update | Attribution):
            return _spans_of(item, self._edits[item.document].moved)
        if isinstance(item, Entity):
            name = self._mask(item.name)
            aliases = dict.fromkeys(each for each in map(self._mask, item.aliases) if each != name)
            roles = (self._mask(each) for each in item.roles if not self._is_cut(each))
            return {"aliases": tuple(aliases), "roles": tuple(roles)}
        if isinstance(item, Source) and item.role:
            # "Mayor of Eastmere" would name whoever the mask hides.
            is_telling = self._mask(item.name) != item.name or self._is_cut(item.role)
            return {"role": None} if is_telling else {}
        if isinstance(item, Event) and self._is_cut(item.label):
            return {"label": CUT}
        if isinstance(item, Decision):
            anchors = (replace(e, post="", start=0, end=0, quote=self._mask(e.quote)) for e in item.anchors)
            return {"reason": self._mask(item.reason), "anchors": tuple(anchors)}
        return {}

    def _named_in(self, statement: Statement) -> tuple[Naming, ...] | None:
        edits, found = self._edits[statement.document], statement.namings
        if found is None and self._namings:
            found = self._namings(statement, edits.original)
        return found and tuple(
            replace(each, person=self._ids.get(each.person, each.person), span=edits.moved(each.span))
            for each in found
        )

    def _of_document(self, document: Document) -> dict[str, Any]:
        """As of a moment, a live blog has only some of its updates, with spaces for the rest."""
        edits = self._edits[document.id]
        text = edits.text
        if document.text != edits.original:
            pieces, at = [], 0
            for start, end in sorted(edits.moved((each.start, each.end)) for each in document.updates):
                pieces += [" " * (start - at), text[start:end]]
                at = end
            text = "".join(pieces).ljust(len(text))
        title = document.title and self._mask(document.title)
        if document.title and (at := document.text.find(document.title)) >= 0:
            title = edits.words((at, at + len(document.title)))
        is_cut = title is not None and (CUT in title or self._is_cut(document.title or ""))
        return {
            "text": text,
            "title": None if is_cut else title,
            "captions": tuple(map(edits.moved, document.captions)),
            "hosts": tuple(each for each in document.hosts if not self._mask.is_given_away_by(each)),
        }

    def _is_cut(self, label: str) -> bool:
        """Whether a label is known only from words that are cut."""
        label = " ".join(label.split()).rstrip(".")
        is_among_them = bool(label) and label in self._cut_words
        return is_among_them and not any(label in each.text for each in self._edits.values())

    def _text(self, text: str, field: str) -> str | None:
        if _ID.fullmatch(text):
            return self._ids.get(text, text)
        if field in _ADDRESSES:
            return None if self._mask.is_given_away_by(text) else text
        if field in _OUR_OWN_WORDS or text == MAIN_EVENT or text.removeprefix("series-") in TOLLS:
            return text
        masked = self._mask(text)
        # An outlet may go by its host, which runs its words together.
        return MASK if is_site(masked) and self._mask.is_given_away_by(masked) else masked


def _spans_of(item: Cited | Update | Attribution, moved: Callable[[Span], Span]) -> dict[str, Any]:
    if isinstance(item, Attribution):
        return {each: tuple(map(moved, getattr(item, each))) for each in ("source", "cue", "content")}
    found: dict[str, Any] = dict(zip(("start", "end"), moved((item.start, item.end)), strict=True))
    if isinstance(item, Update):
        found["body"] = moved((item.body, item.end))[0]
    elif isinstance(item, Statement):
        found["sentence"] = moved(item.sentence)
    return found


@cache
def _names(kind: type) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind))
