"""Lemmas from the model's own rules, asked once for each word, tag and role rather than for each token."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language

COMPONENTS = ("attribute_ruler", "lemmatizer")
MOST_REMEMBERED = 400_000

Use = tuple[str, str, str]
"""A word's text, tag and dependency label."""


class Lemmas:
    def __init__(self, nlp: "Language") -> None:
        self._nlp = nlp
        self._known: dict[Use, str] = {}
        # The rules look each guess up in these, which the model has as lists of up to 55,000 words.
        index = nlp.get_pipe("lemmatizer").lookups.get_table("lemma_index")  # type: ignore[attr-defined]
        for part, listed in list(index.items()):
            index[part] = frozenset(listed)
        # The words that are asked about together are unrelated, and must not match a rule as a pair.
        ruler: Any = nlp.get_pipe("attribute_ruler")
        of_one_word = [rule for rule in ruler.patterns if all(len(each) == 1 for each in rule["patterns"])]
        ruler.clear()
        ruler.add_patterns(of_one_word)

    def of(self, uses: Iterable[Use]) -> dict[Use, str]:
        """A table that has at least these."""
        from spacy.tokens import Doc

        if len(self._known) > MOST_REMEMBERED:
            self._known = {}
        if new := list({use: None for use in uses if use not in self._known}):
            texts, tags, deps = map(list, zip(*new, strict=True))
            doc = Doc(self._nlp.vocab, texts, tags=tags, deps=deps)
            for name in COMPONENTS:
                self._nlp.get_pipe(name)(doc)
            self._known.update((use, token.lemma_.lower()) for use, token in zip(new, doc, strict=True))
        return self._known
