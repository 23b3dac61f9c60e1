"""Attributions in the broad sense, beliefs and demands among them, chosen by three linear models.

The weights come from `training/attribution.py`. They never decide who is credited with a statement.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from math import exp
from typing import TypeVar

from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.extract.speech.features import Cue
from hitherto.extract.speech.saying import Saying, extend_over_quotations
from hitherto.extract.speech.verbs import verb_group

_Choice = TypeVar("_Choice")
_LEAST_CONFIDENCE = 0.35


@dataclass(frozen=True)
class _Model:
    lemmas: dict[str, int]
    cue: dict[str, float]
    source: dict[str, float]
    content: dict[str, float]


@cache
def _model() -> _Model:
    stored = json.loads((files("hitherto.extract.speech") / "weights.json").read_text(encoding="utf-8"))
    return _Model(stored["lemmas"], stored["cue"], stored["source"], stored["content"])


def possible_cues(sentences: list[Sentence], sayings: list[Saying], lemmas: dict[str, int]) -> Iterator[Cue]:
    ruled = {saying.key: saying for saying in sayings}
    for sentence in sentences:
        for word in sentence.words:
            if word in ruled or (word.lemma in lemmas and word.quotation is None and not word.is_name):
                yield Cue(sentence, word, ruled.get(word), lemmas.get(word.lemma, 0))


def find_attributions(sentences: list[Sentence], sayings: list[Saying]) -> list[tuple[Saying, bool]]:
    """Each attribution, with whether it stands inside another. Every one of `sayings` is among them."""
    judged = [found for cue in possible_cues(sentences, sayings, _model().lemmas) if (found := _judge(cue))]
    kept: list[Saying] = []
    cues_over: dict[Word, list[Saying]] = {}
    for _, saying, is_ruled in sorted(judged, key=lambda found: -found[0]):
        surer = {other for word in (saying.key, *saying.covered) for other in cues_over.get(word, ())}
        if is_ruled or not any(_are_rivals(saying, other) for other in surer):
            kept.append(saying)
            for word in saying.covered:
                cues_over.setdefault(word, []).append(saying)
    extend_over_quotations(sorted(kept, key=lambda saying: saying.key.start), sentences)
    rank = {saying: i for i, saying in enumerate(kept)}
    nested = {
        saying
        for saying in kept
        for other in cues_over.get(saying.key, ())
        # Where each holds the other's cue, the surer is the outer one.
        if other.key not in saying.covered or rank[other] < rank[saying]
    }
    kept.sort(key=lambda saying: saying.key.start)
    return [(saying, saying in nested or saying.key.quotation is not None) for saying in kept]


def _are_rivals(saying: Saying, surer: Saying) -> bool:
    """Two cues for the same words, as in "went on to argue", or a doubtful cue that swallows a sure one."""
    return saying.key not in surer.covered or surer.key in saying.covered


def _judge(cue: Cue) -> tuple[float, Saying, bool] | None:
    model, ruled = _model(), cue.ruled
    confidence = 1 / (1 + exp(-_score(model.cue, cue.features())))
    if confidence >= _LEAST_CONFIDENCE and cue.word.quotation is None:
        source, sureness = _choose(model.source, cue.sources())
        if confidence * sureness >= _LEAST_CONFIDENCE and (contents := cue.contents(source)):
            stretches, fit = _choose(model.content, contents)
            if ruled or confidence * sureness * fit**0.5 >= _LEAST_CONFIDENCE:
                content = [_with_marks(cue.sentence.words, *stretch) for stretch in stretches]
                saying = Saying(
                    cue.sentence, source, ruled.cue if ruled else verb_group(cue.word), content, cue.word
                )
                return confidence * sureness, saying, ruled is not None
    return (0.0, replace(ruled), True) if ruled else None


def _with_marks(words: list[Word], start: int, end: int) -> list[Word]:
    """A stretch and the punctuation round it, so that a quotation keeps its marks."""
    while start and words[start - 1].is_mark:
        start -= 1
    while end < len(words) and words[end].is_mark:
        end += 1
    return words[start:end]


def _score(weights: dict[str, float], features: Iterable[str]) -> float:
    return sum(filter(None, map(weights.get, features)))


def _choose(weights: dict[str, float], choices: Mapping[_Choice, list[str]]) -> tuple[_Choice, float]:
    """The likeliest choice, and its probability."""
    scores = {choice: _score(weights, features) for choice, features in choices.items()}
    best = max(scores, key=scores.__getitem__)
    return best, 1 / sum(exp(score - scores[best]) for score in scores.values())
