"""The one gate that everything passes on its way out of a story."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from hitherto.model.documents import Document, Span
from hitherto.model.ledger import Ledger
from hitherto.model.masks import MaskedName
from hitherto.query.publishing.edits import Edits
from hitherto.query.publishing.masked_people import MaskedPerson, Namings, described, masked_people
from hitherto.query.publishing.masking import Mask
from hitherto.query.publishing.public_ids import public_ids
from hitherto.query.publishing.rejections import spans_to_cut
from hitherto.query.publishing.rewriting import Rewriter, masked_text

T = TypeVar("T")


class Gate:
    """Masks the names that are withheld or whose naming was withdrawn, unless `withhold` is false."""

    def __init__(self, ledger: Ledger, documents: Sequence[Document], *, withhold: bool = True) -> None:
        self._ledger, self._documents, self.withholds = ledger, documents, withhold

    def shown(self, part: T) -> T:
        """Any part of the story, such as a record, an id or a message, with the names masked."""
        return self._masking(part) if self.is_masking else part

    def published(self, part: T) -> T:
        """As `shown`, and also without the words that an editor has rejected."""
        return self._cutting(part) if self._cuts else self.shown(part)

    def shown_apart(self, part: T, document: Document) -> T:
        """As `shown`, for something that holds a text which is not the story's own, or no longer is."""
        if not self.is_masking:
            return part
        return Rewriter(self._mask, {document.id: masked_text(document, self._mask)}, self._ids)(part)

    def shown_span(self, document: str, span: Span) -> Span:
        return self._edits[document].moved(span) if self.is_masking else span

    def real_span(self, document: str, span: Span) -> Span:
        """Where some words of a masked text are in the stored one. The document's id is the real one."""
        return self._edits[document].moved_back(span) if self.is_masking else span

    def is_given_away_by(self, address: str) -> bool:
        return self._mask.is_given_away_by(address)

    @cached_property
    def real_ids(self) -> dict[str, str]:
        """For each id that is shown in place of another, that other."""
        return {shown: real for real, shown in self._ids.items()}

    @cached_property
    def people(self) -> list[MaskedPerson]:
        """Those who are masked by default, also if this gate shows them."""
        return masked_people(self._ledger, self._documents)

    def masked_names(self) -> list[MaskedName]:
        return self.shown([described(each, self._ledger, self._documents) for each in self.people])

    @property
    def is_masking(self) -> bool:
        return self.withholds and bool(self.people)

    @cached_property
    def _mask(self) -> Mask:
        return Mask(each.identity for each in self.people if self.withholds)

    @cached_property
    def _edits(self) -> dict[str, Edits]:
        return {each.id: masked_text(each, self._mask) for each in self._documents}

    @cached_property
    def _ids(self) -> dict[str, str]:
        return public_ids(self._ledger, self._documents, self._edits, self._mask) if self.is_masking else {}

    @cached_property
    def _cuts(self) -> dict[str, list[Span]]:
        return spans_to_cut(self._ledger, self._documents)

    @cached_property
    def _namings(self) -> Namings | None:
        return Namings(self._ledger, self.people) if self.is_masking else None

    @cached_property
    def _masking(self) -> Rewriter:
        return Rewriter(self._mask, self._edits, self._ids, namings=self._namings)

    @cached_property
    def _cutting(self) -> Rewriter:
        cut = [each for each in self._documents if each.id in self._cuts]
        edits = self._edits | {each.id: masked_text(each, self._mask, self._cuts[each.id]) for each in cut}
        words = " ".join(each.text[start:end] for each in cut for start, end in self._cuts[each.id])
        return Rewriter(self._mask, edits, self._ids, words, self._namings)
