"""Lemmas from the model's own rules, asked once for each word, tag and role rather than for each token."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language

COMPONENTS = ("attribute_ruler", "lemmatizer")
MOST_REMEMBERED = 400_000

Use = tuple[str, str, str]
"""A word's text, tag and dependency label."""
_SPACER: Use = (".", ".", "punct")
"""Keeps unrelated words from matching a rule as a pair."""


class Lemmas:
    def __init__(self, nlp: "Language") -> None:
        self._nlp = nlp
        self._known: dict[Use, str] = {}
        # The rules look each guess up in these, which the model has as lists of up to 55,000 words.
        index = nlp.get_pipe("lemmatizer").lookups.get_table("lemma_index")  # type: ignore[attr-defined]
        for part, listed in list(index.items()):
            index[part] = frozenset(listed)

    def of(self, uses: Iterable[Use]) -> dict[Use, str]:
        """A table that has at least these."""
        from spacy.tokens import Doc

        if len(self._known) > MOST_REMEMBERED:
            self._known = {}
        if new := list({use: None for use in uses if use not in self._known}):
            texts, tags, deps = map(list, zip(*(each for use in new for each in (use, _SPACER)), strict=True))
            doc = Doc(self._nlp.vocab, texts, tags=tags, deps=deps)
            for name in COMPONENTS:
                self._nlp.get_pipe(name)(doc)
            self._known.update((use, doc[2 * place].lemma_.lower()) for place, use in enumerate(new))
        return self._known
