"""One act of saying, and the quotations that belong to it."""

from dataclasses import dataclass, field

from hitherto.extract.cues.lexicon import words
from hitherto.extract.names.noun_phrases import noun_phrase
from hitherto.extract.parsing.syntax import Sentence, Word, trimmed


@dataclass(eq=False)
class Saying:
    sentence: Sentence
    source: Word | None
    """The head of the words that name the speaker."""
    cue: list[Word]
    content: list[list[Word]]
    verb: Word | None = None
    relay: Word | None = None
    """The outlet that it was said to."""
    author: list[Word] | None = None
    """The whole name signed under a post or a block."""
    is_verbatim: bool = False
    """True if its content is the speaker's own words, though it has no quotation marks."""
    covered: set[Word] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.content = [part for each in self.content if (part := trimmed(each))]
        self.covered = {word for part in self.content for word in part}

    @property
    def source_words(self) -> list[list[Word]]:
        """The speaker as written, with the "who" that stands for them in "Ida Roe, who said"."""
        if self.source is None:
            return []
        if self.author:
            return [self.author]
        phrase = noun_phrase(self.sentence, self.source)
        clause = next((word for word in (self.key, *self.key.ancestors()) if word.dep == "relcl"), None)
        subjects = clause.each("nsubj") if clause and clause.head in phrase else []
        return [phrase, *([word] for word in subjects if word.tag in ("WP", "WDT") and word not in phrase)]

    @property
    def key(self) -> Word:
        """The one word that stands for the cue."""
        return self.verb or self.cue[0]

    def take(self, more: list[Word]) -> None:
        """Add a stretch to what is said."""
        if rest := [word for word in more if word not in self.covered]:
            self.content = sorted([*self.content, rest], key=lambda part: part[0].start)
            self.covered.update(rest)

    def quotes(self, word: Word) -> bool:
        """Whether a word is given as the speaker's own. The cue is, if most of what it credits is."""
        if word is not self.key:
            return self.is_verbatim or word.quotation not in (None, self.key.quotation)
        said = [each for each in self.sentence.words if each in self.covered] or list(self.covered)
        return 2 * sum(each.quotation not in (None, word.quotation) for each in said) > len(said)


def extend_over_quotations(sayings: list[Saying], sentences: list[Sentence]) -> None:
    """A speaker keeps the whole of a quotation, and one that follows with no speaker of its own."""
    quotations: dict[int | None, list[Word]] = {}
    alone: dict[int, Sentence] = {}
    for sentence in sentences:
        for word in sentence.words:
            if word.quotation is not None:
                quotations.setdefault(word.quotation, []).append(word)
        number = sentence.root.quotation
        if number is not None and sentence.words[0].quotation == number:
            alone.setdefault(number, sentence)
    owners: dict[int | None, Saying] = {}
    last_in: dict[int, Saying] = {}
    for saying in sayings:
        if saying.cue[0].quotation is None:
            first = last_in.setdefault(saying.sentence.position, saying)
            if saying.key.lemma in words("saying") and first.key.lemma not in words("saying"):
                last_in[saying.sentence.position] = saying
            for number in {word.quotation for word in saying.covered if word.quotation is not None}:
                # Where one speaker passes on another, the quotation is the inner one's.
                if number not in owners or saying.covered < owners[number].covered:
                    owners[number] = saying
    for number, sentence in alone.items():
        if number in owners or not sentence.position:
            continue
        before = sentences[sentence.position - 1]
        previous = last_in.get(before.position) or owners.get(before.words[-1].quotation)
        if previous and (before.paragraph == sentence.paragraph or _hands_over(previous, before, sentence)):
            owners[number] = previous
    for number, saying in owners.items():
        if rest := [
            word
            for word in quotations[number]
            if not saying.sentence.whole[0] <= word.start < saying.sentence.whole[1]
        ]:
            earlier = [word for word in rest if word.start < saying.cue[0].start]
            saying.content = [part for part in (earlier, *saying.content, rest[len(earlier) :]) if part]
            saying.covered.update(rest)


def _hands_over(previous: Saying, before: Sentence, quoting: Sentence) -> bool:
    """A paragraph that is all quotation is the last speaker's, if that one was being quoted or introduced.

    Live blogs introduce an excerpt from another outlet with "The Gazette reports ...".
    """
    is_introduced = before.text.endswith(":") or previous.key.lower in ("reports", "writes")
    is_bare = all(word.quotation is not None for word in quoting.words)
    return is_bare and (is_introduced or any(word.quotation is not None for word in before.words))
