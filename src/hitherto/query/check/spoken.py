"""The words that the reports quote, indexed so that a quotation is compared with few of them."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from hitherto.model.findings import Form
from hitherto.model.names import name_words
from hitherto.model.said import Said
from hitherto.query.check.assertions import quoted_spans
from hitherto.query.check.evidence import Evidence

COMMON_PAIR = 200
"""Two words that stand together so often say nothing of where a quotation is from."""
_WORD = re.compile(r"[^\W_]+(?:(?:['’]|(?<=\d)[,.](?=\d)|(?<=\b\w)\.(?=\w\b))[^\W_]+)*|[%&]")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_HOUSE_STYLE = {"%": "percent", "&": "and", "ok": "okay", "gonna": "going to", "wanna": "want to"}
_HOUSE_STYLE |= {"cannot": "can not", "can't": "can not", "won't": "will not"}
_HOUSE_STYLE |= {str(value): word for value, word in enumerate(_NUMBERS)}
_CONTRACTED = {"n't": " not", "'re": " are", "'ve": " have", "'ll": " will", "'m": " am"}
_CONTRACTION = re.compile(rf"(?:{'|'.join(_CONTRACTED)})$|(?:(?<=^it)|(?<=^that)|(?<=^there)|(?<=he))'s$")
_BRITISH = re.compile(r"(?<=\w{3}o)u(?=r)|(?<=\w{3}i)s(?=e|ing|ation)")


class Word(NamedTuple):
    folded: str
    start: int
    end: int


def words_of(text: str, start: int = 0, end: int | None = None) -> list[Word]:
    """The words of a stretch of text, without what only house style decides: case, marks and spelling."""
    found = _WORD.finditer(text, start, len(text) if end is None else end)
    return [Word(folded, *match.span()) for match in found for folded in _folded(match[0])]


def _folded(word: str) -> list[str]:
    plain = word.lower().replace("’", "'")
    plain = _CONTRACTION.sub(lambda end: _CONTRACTED.get(end[0], " is"), _HOUSE_STYLE.get(plain, plain))
    plain = _BRITISH.sub(lambda letter: "z" * (letter[0] == "s"), re.sub(r"[',]|\.(?!\d)", "", plain))
    return plain.split() if plain.isascii() else list(name_words(plain))


class Spoken:
    """Every quoted word in the reports' order, so that a quotation may run across a "she said"."""

    def __init__(self, evidence: Evidence) -> None:
        self.words: list[Word] = []
        """Offsets are into the text of the word's document. An empty word stands between two updates."""
        self.sentences: list[Said] = []
        """For each word, the sentence that has it."""
        for update in evidence.record.updates.values():
            sentences = [each for each in evidence.by_update[update.id] if each.whole == each.statement.id]
            if sentences:
                text = evidence.record.documents[update.document].text
                self._add(text, update.start, update.end, sorted(sentences, key=_start))
        self.folded = [word.folded for word in self.words]
        self._by_pair: dict[tuple[str, str], list[int]] = defaultdict(list)
        for at, pair in enumerate(pairwise(self.folded)):
            self._by_pair[pair].append(at)

    def _add(self, text: str, start: int, end: int, sentences: list[Said]) -> None:
        spans = [(start + first, start + last) for first, last in quoted_spans(text[start:end])]
        # A transcript, a post or a statement is often printed without marks.
        spans += [
            (said.statement.start, said.statement.end)
            for said in sentences
            if {Form.QUOTED, Form.PERSONAL} & set(said.clause.forms) and not quoted_spans(said.words)
        ]
        words = sorted({w: None for span in spans for w in words_of(text, *span)}, key=lambda w: w.start)
        starts = [_start(said) for said in sentences]
        for word in (*words, Word("", end, end)):
            self.words.append(word)
            self.sentences.append(sentences[max(0, bisect_right(starts, word.start) - 1)])

    def exactly(self, words: list[str]) -> list[int]:
        """Where two or more words are quoted just so."""
        offset, pair = min(enumerate(pairwise(words)), key=lambda each: len(self._by_pair.get(each[1], ())))
        starts = (at - offset for at in self._by_pair.get(pair, ()) if at >= offset)
        return [at for at in starts if self.folded[at : at + len(words)] == words]

    def nearly(self, words: Sequence[str], most: int) -> list[int]:
        """Where some words would begin if they were a version of what is quoted, the likeliest first."""
        votes: Counter[int] = Counter()
        for offset, pair in enumerate(pairwise(words)):
            if len(places := self._by_pair.get(pair, ())) <= COMMON_PAIR:
                votes.update(at - offset for at in places)
        return [at for at, _ in votes.most_common(most)]


def _start(said: Said) -> int:
    return said.statement.start


_INDEXES: WeakKeyDictionary[Evidence, Spoken] = WeakKeyDictionary()


def spoken_in(evidence: Evidence) -> Spoken:
    """It is built at the first quotation of a check, and lasts as long as the check's evidence."""
    if evidence not in _INDEXES:
        _INDEXES[evidence] = Spoken(evidence)
    return _INDEXES[evidence]
