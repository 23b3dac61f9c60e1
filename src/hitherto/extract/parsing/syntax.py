"""Parsed sentences as plain objects, which are quicker to walk than spaCy's own."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from hitherto.model.documents import Span

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass")
QUOTATION_MARKS = frozenset({'"', "'", "“", "”", "‘", "’", "``", "''"})


@dataclass(eq=False, slots=True)
class Word:
    i: int
    text: str
    """As the parser saw it: a typo mended, a headline's capital lowered."""
    lower: str
    lemma: str
    tag: str
    dep: str
    entity: str
    begins_entity: bool
    at: int
    """Its offset in the sentence's `text`."""
    start: int
    end: int
    """Its offsets in the update's words."""
    first: int
    last: int
    """The ends of its subtree, both inclusive."""
    is_verb: bool
    is_noun: bool
    is_name: bool
    is_mark: bool
    children: list["Word"] = field(repr=False)
    quotation: int | None = None
    """The number of the quotation that it stands in."""
    head: "Word" = field(init=False, repr=False)

    @property
    def is_root(self) -> bool:
        return self.head is self

    @property
    def is_plural(self) -> bool:
        return self.tag in ("NNS", "NNPS")

    def each(self, *deps: str) -> list["Word"]:
        return [child for child in self.children if child.dep in deps]

    def child(self, *deps: str) -> "Word | None":
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def ancestors(self) -> Iterator["Word"]:
        word = self
        while not word.is_root:
            word = word.head
            yield word

    def conjuncts(self) -> list["Word"]:
        """Itself and what is joined on after it."""
        return [self, *(word for child in self.each("conj") for word in child.conjuncts())]

    def first_conjunct(self) -> "Word":
        word = self
        while word.dep == "conj":
            word = word.head
        return word

    def subject(self) -> "Word | None":
        """The subject of a verb, also where it is shared with another verb or is the noun it describes."""
        own = self.child(*SUBJECTS)
        if self.dep in ("relcl", "acl") and (own is None or own.tag in ("WP", "WDT")):
            return self.head
        if own is None and self.dep in ("conj", "advcl", "xcomp"):
            return self.head.subject()
        return own


@dataclass(eq=False)
class Sentence:
    words: list[Word]
    text: str
    """Its words with single spaces."""
    position: int
    paragraph: int
    is_headline: bool
    is_label: bool = False
    is_set_off: bool = False
    is_signature: bool = False

    def __post_init__(self) -> None:
        # Letter by letter where lowering would change the length, as it does for a dotted capital I.
        lower = self.text.lower()
        self.lower = lower if len(lower) == len(self.text) else "".join(c.lower()[0] for c in self.text)
        self.root = next(word for word in self.words if word.is_root)
        self._offsets = [word.at for word in self.words]

    @property
    def whole(self) -> Span:
        return self.words[0].start, self.words[-1].end

    def word_at(self, offset: int) -> Word:
        return self.words[max(0, bisect_right(self._offsets, offset) - 1)]

    def span_of(self, start: int, end: int) -> Span:
        """Where a stretch of `text` is in the update's words."""
        first, last = self.word_at(start), self.word_at(end - 1)
        # A word may be shorter in `text` than it was written.
        closes = last.end if end >= last.at + len(last.text) else min(last.start + end - last.at, last.end)
        return min(first.start + start - first.at, first.end - 1), closes

    def under(self, word: Word) -> list[Word]:
        return self.words[word.first : word.last + 1]

    def phrase(self, words: Sequence[Word]) -> str:
        return self.text[words[0].at : words[-1].at + len(words[-1].text)] if words else ""

    def before(self, word: Word) -> str:
        return self.lower[: word.at]

    def after(self, word: Word) -> str:
        return self.lower[word.at + len(word.text) :]

    def lower_at(self, i: int) -> str:
        return self.words[i].lower if 0 <= i < len(self.words) else ""


def trimmed(words: Sequence[Word]) -> list[Word]:
    """Without the punctuation at either end, but for the marks of a quotation that it takes in."""
    first, last = 0, len(words) - 1
    while first <= last and words[first].is_mark:
        first += 1
    if first > last:
        return []
    while words[last].is_mark:
        last -= 1
    if first and words[first - 1].text in QUOTATION_MARKS and words[first].quotation is not None:
        first -= 1
    for i in range(last + 1, min(last + 3, len(words))):
        if words[i].text == ")" or (words[i].text in QUOTATION_MARKS and words[last].quotation is not None):
            return list(words[first : i + 1])
    return list(words[first : last + 1])


def span(words: Sequence[Word]) -> Span:
    return words[0].start, words[-1].end
