"""Words to parsed sentences: the one module that uses spaCy."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from hitherto.extract.language_model import locate_model
from hitherto.extract.layout import Piece, in_title_case, pieces
from hitherto.extract.lexicon import words
from hitherto.extract.quotations import mark_quotations
from hitherto.extract.spelling import Spelling
from hitherto.extract.syntax import Sentence, Word
from hitherto.model.documents import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc


class Parser:
    def __init__(self, model: Path) -> None:
        # Imported here because it takes a second, which a story that is already extracted need not wait for.
        import spacy
        from thinc.api import NumpyOps, set_current_ops
        from threadpoolctl import ThreadpoolController

        set_current_ops(NumpyOps(use_blis=False))
        self._nlp = spacy.load(model, exclude=["senter"])
        self._threads = ThreadpoolController()
        for short in words("abbreviated_titles", "abbreviations") - words("also_whole_words"):
            self._nlp.tokenizer.add_special_case(f"{short.title()}.", [{"ORTH": f"{short.title()}."}])  # type: ignore[union-attr]
        lemmas = self._nlp.get_pipe("lemmatizer").lookups  # type: ignore[attr-defined]
        self._spelling = Spelling(
            lemmas.get_table("lemma_index"), lemmas.get_table("lemma_exc"), self._nlp.Defaults.stop_words
        )

    def parse(self, text: str) -> list[Sentence]:
        cut = list(pieces(text))
        names = {
            name
            for piece in cut
            if not piece.is_headline
            for name in re.findall(r"(?<=[a-z,] )[A-Z]\w+", piece.text)
        }
        tokenised = [self._tokenise(piece, names) for piece in cut]
        with self._threads.limit(limits=1):
            docs = list(self._nlp.pipe((doc for doc, _ in tokenised), batch_size=64))
        sentences = [
            _sentence(doc, spans, piece, position)
            for position, (doc, (_, spans), piece) in enumerate(zip(docs, tokenised, cut, strict=True))
        ]
        mark_quotations(sentences)
        return sentences

    def _tokenise(self, piece: Piece, names: set[str]) -> tuple["Doc", list[Span]]:
        from spacy.tokens import Doc

        tokens = [
            (token.text, piece.start + token.idx)
            for token in self._nlp.tokenizer(piece.text)
            if not token.is_space
        ]
        spans = [(start, start + len(text)) for text, start in tokens]
        texts = [text for text, _ in tokens]
        if in_title_case(piece.text):
            texts[1:] = [text if text in names else self._spelling.usual_case(text) for text in texts[1:]]
        texts = [self._spelling.mended(text) for text in texts]
        spaces = [a[1] < b[0] for a, b in zip(spans, [*spans[1:], (0, 0)], strict=True)]
        starts: list[bool | int | None] = [i == 0 for i in range(len(texts))]
        return Doc(self._nlp.vocab, texts, spaces, sent_starts=starts), spans


def _sentence(doc: "Doc", spans: list[Span], piece: Piece, position: int) -> Sentence:
    parsed = [
        Word(
            i=i,
            text=token.text,
            lower=token.lower_,
            lemma=token.lemma_.lower(),
            tag=token.tag_,
            dep=token.dep_,
            entity=token.ent_type_,
            begins_entity=token.ent_iob == 3,
            at=token.idx,
            start=spans[i][0],
            end=spans[i][1],
        )
        for i, token in enumerate(doc)
    ]
    for word, token in zip(parsed, doc, strict=True):
        word.head = parsed[token.head.i]
        word.first, word.last = token.left_edge.i, token.right_edge.i
        if not word.is_root:
            word.head.children.append(word)
    return Sentence(parsed, doc.text, position, piece.paragraph, piece.is_headline)


@cache
def _parser_for(model: Path) -> Parser:
    return Parser(model)


def shared_parser(progress: Callable[[int, int], None] | None = None) -> Parser:
    """The process's one parser, fetching its model first if need be."""
    return _parser_for(locate_model(progress))
