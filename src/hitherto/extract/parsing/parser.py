"""Words to parsed sentences: the one module that uses spaCy."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hitherto.extract.cues.lexicon import words
from hitherto.extract.parsing.annotating import annotate
from hitherto.extract.parsing.embeddings import remember_embeddings
from hitherto.extract.parsing.language_model import Copy, find_model
from hitherto.extract.parsing.lemmas import Lemmas, Use
from hitherto.extract.parsing.quotations import mark_quotations
from hitherto.extract.parsing.sentences import SOFT_HYPHEN, Piece, in_title_case, pieces
from hitherto.extract.parsing.spelling import Spelling, unambiguous
from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.model.documents import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc

MOST_REMEMBERED = 20_000
"""Sentences. They take about 80 MB."""
_MOST_CHUNKS = 60_000
"""Runs of letters and marks whose tokens are remembered. spaCy stops remembering at a text's first "n't"."""
_AT_ONCE = 512
"""Sentences whose vectors are held at one time."""
_BEGINS = 3
"""spaCy's code for the first word of a name."""
_VERBS = frozenset({"VB", "VBD", "VBG", "VBN", "VBP", "VBZ"})
_NAMES = frozenset({"NNP", "NNPS"})
_NOUNS = _NAMES | {"NN", "NNS"}
_CHUNK = re.compile(r"\S+")
_NAME_WITHIN = re.compile(r"[A-Z](?<=[a-z,] .)\w+")
_UNSPACED_MARKS = (r"(?<=[0-9])[,;](?=[A-Za-z]{2})", r"(?<=[a-z]{2})[,;](?=[0-9])")
"""As in "rose to 14,police said"."""

_Parse = list[tuple[str, str, int, str, bool]]
"""For each word its tag, dependency label, head and kind of name, and whether it begins that name."""


class _Tokens(NamedTuple):
    texts: list[str]
    spaces: list[bool]
    spans: list[Span]


class Parser:
    def __init__(self, model: Path) -> None:
        # Imported here because it takes a second, which a story that is already extracted need not wait for.
        import spacy
        from spacy.util import compile_infix_regex
        from thinc.api import NumpyOps, set_current_ops
        from threadpoolctl import ThreadpoolController

        set_current_ops(NumpyOps(use_blis=False))
        self._nlp = spacy.load(model, exclude=["senter"])
        remember_embeddings(self._nlp)
        self._lemmas = Lemmas(self._nlp)
        self._label = cache(self._nlp.vocab.strings.as_string)
        self._parsed: dict[tuple[tuple[str, ...], bytes], _Parse] = {}
        self._threads = ThreadpoolController()
        for short in words("abbreviated_titles", "abbreviations") - words("also_whole_words"):
            self._nlp.tokenizer.add_special_case(f"{short.title()}.", [{"ORTH": f"{short.title()}."}])  # type: ignore[union-attr]
        infixes = [*(self._nlp.Defaults.infixes or ()), *_UNSPACED_MARKS]
        self._nlp.tokenizer.infix_finditer = compile_infix_regex(infixes).finditer  # type: ignore[union-attr]
        self._special_cases = self._nlp.tokenizer.rules  # type: ignore[union-attr]
        self._tokens_of = lru_cache(_MOST_CHUNKS)(self._split)
        lemmas = self._nlp.get_pipe("lemmatizer").lookups  # type: ignore[attr-defined]
        self._spelling = Spelling(
            lemmas.get_table("lemma_index"), lemmas.get_table("lemma_exc"), self._nlp.Defaults.stop_words
        )

    def parse(self, text: str) -> list[Sentence]:
        return next(self.parse_each([text]))

    def parse_each(self, texts: Sequence[str]) -> Iterator[list[Sentence]]:
        """The model reads the sentences of them all together, which is quicker, but each on its own."""
        cuts = [self._cut(text) for text in texts]
        tokenised = [tokens for cut in cuts for _, tokens in cut]
        parses = self._parses(tokenised)
        lemmas = self._lemmas.of(
            (text, row[0], row[1])
            for tokens, parse in zip(tokenised, parses, strict=True)
            for text, row in zip(tokens.texts, parse, strict=True)
        )
        in_turn = iter(parses)
        for cut in cuts:
            sentences = [
                _sentence(tokens, next(in_turn), lemmas, piece, position)
                for position, (piece, tokens) in enumerate(cut)
            ]
            mark_quotations(sentences)
            yield sentences

    def _cut(self, text: str) -> list[tuple[Piece, _Tokens]]:
        cut = list(pieces(text))
        names = {name for piece in cut if not piece.is_headline for name in _NAME_WITHIN.findall(piece.text)}
        return [(piece, self._tokenise(piece, names)) for piece in cut]

    def _parses(self, tokenised: list[_Tokens]) -> list[_Parse]:
        """Wire copy and rewrites repeat whole sentences, which are parsed once."""
        from spacy.util import minibatch

        if len(self._parsed) > MOST_REMEMBERED:
            self._parsed = dict(islice(self._parsed.items(), MOST_REMEMBERED // 2, None))
        keys = [(tuple(each.texts), bytes(each.spaces)) for each in tokenised]
        new = {key: each for key, each in zip(keys, tokenised, strict=True) if key not in self._parsed}
        with self._threads.limit(limits=1):
            for some in minibatch(new, _AT_ONCE):  # type: ignore[no-untyped-call]
                docs = [self._doc(new[key]) for key in some]
                annotate(self._nlp, docs)
                self._parsed.update(zip(some, map(self._read, docs), strict=True))
        return [self._parsed[key] for key in keys]

    def _doc(self, tokens: _Tokens) -> "Doc":
        from spacy.tokens import Doc

        starts: list[bool | int | None] = [True, *[False] * (len(tokens.texts) - 1)]
        return Doc(self._nlp.vocab, unambiguous(tokens.texts), tokens.spaces, sent_starts=starts)

    def _read(self, doc: "Doc") -> _Parse:
        label = self._label
        rows = doc.to_array(["TAG", "DEP", "HEAD", "ENT_TYPE", "ENT_IOB"])
        distances = rows[:, 2].astype("int64").tolist()
        return [
            (label(tag), label(dep), i + distances[i], label(entity), place == _BEGINS)
            for i, (tag, dep, _, entity, place) in enumerate(rows.tolist())
        ]

    def _tokenise(self, piece: Piece, names: set[str]) -> _Tokens:
        texts, spaces, spans = [], [], []
        for chunk in _CHUNK.finditer(piece.text):
            start = piece.start + chunk.start()
            for text, length in self._tokens_of(chunk[0]):
                texts.append(text)
                spaces.append(False)
                spans.append((start, start := start + length))
            spaces[-1] = True
        spaces[-1] = False
        if in_title_case(piece.text) and not piece.is_signature:
            spelling = self._spelling
            texts[1:] = [
                each if each in names else spelling.mended(spelling.usual_case(each)) for each in texts[1:]
            ]
        return _Tokens(texts, spaces, spans)

    def _split(self, chunk: str) -> list[tuple[str, int]]:
        """Each token as the parser is to see it, with its length as it was written."""
        is_plain = chunk.isascii() and chunk.isalpha() and chunk not in self._special_cases
        written = [chunk] if is_plain else [token.text for token in self._nlp.tokenizer(chunk)]
        return [(self._spelling.mended(each.replace(SOFT_HYPHEN, "") or each), len(each)) for each in written]


def _sentence(
    tokens: _Tokens, parse: _Parse, lemmas: dict[Use, str], piece: Piece, position: int
) -> Sentence:
    parsed, parts, at = [], [], 0
    for i, (text, (start, end), has_space, (tag, dep, _, entity, begins)) in enumerate(
        zip(tokens.texts, tokens.spans, tokens.spaces, parse, strict=True)
    ):
        is_mark = not text[0].isalnum() and not any(c.isalnum() or c in "%$£€" for c in text)
        parsed.append(
            Word(
                *(i, text, text.lower(), lemmas[text, tag, dep], tag, dep, entity, begins),
                *(at, start, end, i, i),
                *(tag in _VERBS, tag in _NOUNS, tag in _NAMES, is_mark),
                [],
            )
        )
        parts.append(text + " " if has_space else text)
        at += len(text) + has_space
    for word, row in zip(parsed, parse, strict=True):
        word.head = parsed[row[2]]
        if word.head is not word:
            word.head.children.append(word)
    downwards = [word for word in parsed if word.head is word]
    for word in downwards:
        downwards += word.children
    for word in reversed(downwards):
        head = word.head
        if word.first < head.first:
            head.first = word.first
        if word.last > head.last:
            head.last = word.last
    return Sentence(
        parsed,
        "".join(parts),
        position,
        piece.paragraph,
        piece.is_headline,
        piece.is_label,
        piece.is_set_off,
        piece.is_signature,
    )


@cache
def _parser_for(model: Copy) -> Parser:
    return Parser(model.checked())


def shared_parser(progress: Callable[[int, int], None] | None = None) -> Parser:
    """The process's one parser, whose model is fetched if need be, and checked as it is loaded."""
    return _parser_for(find_model(progress))
