"""Find the earlier updates that share runs of words with a new one, and pair off their sentences."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from zlib import crc32

from hitherto.model.copies import Match, Voice
from hitherto.model.documents import Span
from hitherto.model.findings import Findings, Form
from hitherto.model.ledger import Ledger, Said

RUN, INDEXED_RUN = 3, 4
"""In words."""
ANCHORS = 3
"""A sentence is indexed by this many of its runs. An edit seldom breaks them all."""
KEPT_POSTINGS = 3
"""A run leads to the first that had it and to this many of the latest, which bounds the work."""
LEAST_SHARED = 0.4
"""Sentences with a lesser share of their words in common runs are not put to the judge."""

_WORD = re.compile(r"\w+(?:['’.,]\w+)*")
_QUOTATION = re.compile(
    r"""
    ^.*(?:\n\s*[-—–].{0,60})?\(@\w+\)\ [A-Z]\w+\ \d+,\ \d{4}    # An embedded post, with its signature
    | “(?:[^“”"\n]|“[^“”\n]{1,80}”(?=[^“”\n]*”))*
    | (?:``|(?<![^\s(\[—:])")[^”"\n]*"?
    | (?<![^\s(\[—:])['‘](?=\w)(?:[^'’\n]|['’](?=\w))*
    | (?<=:)[ ]*\n\s*.+                                         # A block quotation, after a colon
    """,
    re.MULTILINE | re.VERBOSE,
)
_IN_A_STATEMENT = re.compile(
    r"\bin (?:an?|the|its|his|her) (?:\w+ )?(?:statement|release|letter|post)(?: that)?"
)
_FIRST_PERSON = re.compile(r"\b(?:I|[Ww]e|[Oo]ur|[Mm]y|us|me|[Yy]our?)\b")


@dataclass(frozen=True, slots=True)
class Printed:
    """A sentence of the arriving update."""

    position: int
    span: Span
    text: str
    words: tuple[str, ...]
    voices: tuple[Voice, ...]
    is_headline: bool
    keys: set[int]
    """Those by which its runs are indexed."""


def printed(text: str, findings: Findings) -> list[Printed]:
    """An update's sentences, less teasers and credits, which an outlet prints under anybody's words."""
    voices = [Voice.NEWSROOM] * len(text)
    reported = (span for speech in findings.speech for span in speech.content)
    crediting = [span for speech in findings.speech for span in (*speech.source, *speech.cue)]
    crediting += (each.span() for each in _IN_A_STATEMENT.finditer(text))
    quoted = (each.span() for each in _QUOTATION.finditer(text))
    for voice, spans in ((Voice.STOCK, crediting), (Voice.REPORTED, reported), (Voice.QUOTED, quoted)):
        for start, end in spans:
            voices[start:end] = [voice] * (end - start)
    found = []
    for position, clauses in groupby(findings.clauses, key=lambda each: each.position):
        if Form.FURNITURE in (whole := next(clauses)).forms:
            continue
        words = list(_WORD.finditer(text, *whole.sentence))
        # A newsroom does not say "we": the sentence is from a statement or a post that is set without marks.
        is_personal = any(_FIRST_PERSON.match(e[0]) and voices[e.start()] is not Voice.QUOTED for e in words)
        own = tuple(Voice.QUOTED if is_personal else _voice(e[0], voices[e.start()]) for e in words)
        sentence = text[slice(*whole.sentence)]
        folded, is_headline = _words(sentence), Form.HEADLINE in whole.forms
        found.append(Printed(position, whole.sentence, sentence, folded, own, is_headline, _keys(folded)))
    return found


def _voice(word: str, around: Voice) -> Voice:
    return around if around is Voice.QUOTED or word[0].islower() else Voice.STOCK


def _words(sentence: str) -> tuple[str, ...]:
    return tuple(" ".join(_WORD.findall(sentence)).casefold().replace("’", "'").split())


def _runs(words: Sequence[str], length: int) -> Iterator[tuple[str, ...]]:
    return zip(*[words[at:] for at in range(length)], strict=False)


def _keys(words: Sequence[str]) -> set[int]:
    return {crc32(" ".join(run).encode(errors="replace")) for run in _runs(words, INDEXED_RUN)}


def index(ledger: Ledger, sentences: Iterable[Printed]) -> None:
    """So that later updates can find the latest."""
    for key in sorted({key for each in sentences for key in sorted(each.keys)[:ANCHORS]}):
        first, *rest = (*ledger.steps_by_run.get(key, ()), ledger.step)
        ledger.steps_by_run[key] = (first, *rest[-KEPT_POSTINGS:])


def steps_like(ledger: Ledger, sentences: Iterable[Printed]) -> list[int]:
    """The likeliest first. Several runs in one sentence count for more than a stock phrase in several."""
    scores = Counter[int]()
    for sentence in sentences:
        keys = (key for key in sentence.keys if key in ledger.steps_by_run)
        for step, runs in Counter(step for key in keys for step in ledger.steps_by_run[key]).items():
            scores[step] += runs**3
    return sorted(scores, key=lambda step: (-scores[step], step))


class Matcher:
    """Pairs off the sentences of the arriving update with those of one earlier update after another."""

    def __init__(self, sentences: Sequence[Printed]) -> None:
        self._sentences = sentences
        self._places: defaultdict[tuple[str, ...], list[tuple[int, int]]] = defaultdict(list)
        for number, sentence in enumerate(sentences):
            for at, run in enumerate(_runs(sentence.words, RUN)):
                self._places[run].append((number, at))

    def matches(self, earlier: Sequence[Said]) -> list[Match]:
        """Each sentence that has much of an earlier one's wording, with the one that it has most of."""
        theirs, uses = [_words(each.words) for each in earlier], Counter[tuple[str, ...]]()
        covered: defaultdict[int, defaultdict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
        for place, words in enumerate(theirs):
            for run in self._places.keys() & _runs(words, RUN):
                uses[run] += 1
                for number, at in self._places[run] if uses[run] <= KEPT_POSTINGS + 1 else ():
                    covered[number][place].update(range(at, at + RUN))
        found = []
        for number, by_place in sorted(covered.items()):
            sentence = self._sentences[number]
            best, shared = max(by_place.items(), key=lambda each: (len(each[1]), -min(each[1])))
            if len(shared) >= max(LEAST_SHARED * len(sentence.words), INDEXED_RUN):
                found.append(_match(sentence, earlier[best], theirs[best], sorted(shared)))
        return found


def _match(sentence: Printed, earlier: Said, its_words: Sequence[str], shared: list[int]) -> Match:
    runs = groupby(enumerate(shared), key=lambda each: each[1] - each[0])
    return Match(
        *(sentence.position, sentence.text, earlier, len(sentence.words), len(its_words)),
        shared=tuple(sentence.voices[at] for at in shared),
        longest_run=max(len(list(run)) for _, run in runs),
    )
