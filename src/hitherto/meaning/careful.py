"""Meaning by the pretrained models. Each is loaded only when a question has no stored answer."""

import struct
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cached_property, lru_cache
from hashlib import blake2b
from itertools import filterfalse
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple, Protocol

from hitherto.meaning.pinned import ANSWER, ENTAILMENT, RELEVANCE, SENTENCE, Pinned
from hitherto.model.arguments import Argument
from hitherto.model.meaning import AnsweringWords, Entailment, ModelUnavailableError
from hitherto.model.progress import Progress

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from hitherto.meaning.vectors import Vectors

REMEMBERED = 20_000
"""Answers that one process keeps across stories."""

_OR_QUICK = f"With {Argument.QUICK} hitherto does without this model."

Lookup = Callable[[set[str]], Mapping[str, bytes]]
"""Gives the stored answers that there are for some keys."""


class _Model(Hashable, Protocol):
    @property
    def answer(self) -> Callable[..., bytes]: ...


class _Loaded(NamedTuple):
    model: _Model
    stamps: dict[Path, tuple[int, int] | None]
    """Of its files, when they were checked."""


_loaded: dict[Pinned, _Loaded] = {}
_loading = Lock()


class CarefulMeaning:
    def __init__(self, lookup: Lookup | None = None, progress: Progress | None = None) -> None:
        self.lookup = lookup
        self._progress = progress
        self.answers: dict[str, bytes] = {}
        """Every answer that was given, under a hash of its question and its model."""
        self.stored: set[str] = set()
        """The keys of those that came from `lookup`."""

    def similarity(self, text: str, others: Sequence[str]) -> list[float]:
        return self._holding((text, *others)).cosines(text, others) if others else []

    def vectors(self, texts: Sequence[str]) -> "NDArray[np.int8]":
        return self._holding(texts).of(texts)

    def _holding(self, texts: Sequence[str]) -> "Vectors":
        vectors = self._vectors
        if new := list(dict.fromkeys(filterfalse(vectors.rows.__contains__, texts))):
            for each, answer in zip(new, self._ask(SENTENCE, [(each,) for each in new]), strict=True):
                vectors.add(each, answer)
        return vectors

    @cached_property
    def _vectors(self) -> "Vectors":
        from hitherto.meaning.vectors import Vectors  # A stored story is shown without NumPy.

        return Vectors()

    def entailment(self, premise: str, hypothesis: str) -> Entailment:
        follows, contradicts = self._ask(ENTAILMENT, [(premise, hypothesis)])[0]
        return Entailment(follows / 255, contradicts / 255)

    def relevance(self, question: str, passage: str) -> float:
        return float(struct.unpack("<e", self._ask(RELEVANCE, [(question, passage)])[0])[0])

    def answering_words(self, question: str, lead_in: str, sentence: str) -> AnsweringWords:
        return AnsweringWords(*struct.unpack("<HHee", self._ask(ANSWER, [(question, lead_in, sentence)])[0]))

    def _ask(self, pinned: Pinned, questions: list[tuple[str, ...]]) -> list[bytes]:
        keys = [_key(pinned, question) for question in questions]
        if self.lookup and (wanted := set(keys) - self.answers.keys()):
            found = self.lookup(wanted)
            self.answers |= found
            self.stored.update(found)
        for key, question in zip(keys, questions, strict=True):
            if key not in self.answers:
                self.answers[key] = _answer(load(pinned, self._progress), question)
        return [self.answers[key] for key in keys]


def load(pinned: Pinned, progress: Progress | None) -> _Model:
    """The process's one copy of a model, fetched first if need be.

    Some weights are read from the disk as they are needed, so files that have changed are checked again.
    """
    with _loading:
        held = _loaded.get(pinned)
        if held is None or any(_stamp(path) != stamp for path, stamp in held.stamps.items()):
            held = _loaded[pinned] = _read(pinned, progress)
        return held.model


def _read(pinned: Pinned, progress: Progress | None) -> _Loaded:
    try:
        paths = [pinned.path(file, progress) for file in pinned.files]
    except ModelUnavailableError as error:
        raise ModelUnavailableError(error.place, error.cause, f"{error.remedy} {_OR_QUICK}") from error
    stamps = {path: _stamp(path) for path in paths}

    from hitherto.meaning.answer_models import AnswerModel, RelevanceModel
    from hitherto.meaning.entailment_model import EntailmentModel
    from hitherto.meaning.sentence_model import SentenceModel

    kinds: dict[Pinned, Callable[..., _Model]] = {
        SENTENCE: SentenceModel,
        ENTAILMENT: EntailmentModel,
        RELEVANCE: RelevanceModel,
        ANSWER: AnswerModel,
    }
    return _Loaded(kinds[pinned](*paths), stamps)


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


@lru_cache(REMEMBERED)
def _answer(model: _Model, question: tuple[str, ...]) -> bytes:
    return model.answer(*question)


def _key(pinned: Pinned, question: tuple[str, ...]) -> str:
    content = "\0".join((pinned.name, *question)).encode(errors="replace")
    return blake2b(content, digest_size=16).hexdigest()
