"""The judges of which sentences answer a question, and of whether any does."""

from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest
from math import exp

from hitherto.judges.answers.features import FEATURES, Candidate, by_entailment, candidates
from hitherto.judges.fitted import Fitted, fitted
from hitherto.model.answering import Pick, WhichSentencesAnswer
from hitherto.model.asking import Asked, Wanted
from hitherto.model.meaning import Answering, Meaning
from hitherto.model.rulings import Ruling, judged

MOST_VERIFIED, WORTH_VERIFYING, SETTLED = 3, 0.15, 0.9
"""The entailment model costs most. It gets those with this share of the best odds, until one is sure."""
MOST_ANSWERS = 3
LEAST_BESIDE_THE_BEST = 0.01
"""A further answer must have this share of the best one's odds."""


class AnswerJudge:
    """Answers `WhichSentencesAnswer`. Without `meaning` it gives the quick reading."""

    def __init__(self, meaning: Answering | None) -> None:
        self._meaning = meaning
        self._judges = {name: fitted(name, features) for name, features in FEATURES.items()}

    def __call__(self, question: WhichSentencesAnswer) -> Ruling[Sequence[Pick]]:
        found = candidates(question, self._meaning)
        if self._meaning is None:
            return chosen(found, self._judges["answer_quick"])
        found = verified(question.asked, found, self._judges["answer_likely"], self._meaning)
        return chosen(found, self._judges["answer_careful"])


def verified(asked: Asked, candidates: list[Candidate], likely: Fitted, meaning: Meaning) -> list[Candidate]:
    """The likeliest gain features: whether the question, with their answer put in, follows from them."""
    scores = [likely.score(each.features) for each in candidates]
    is_open, found = asked.wanted is not Wanted.WHETHER, list(candidates)
    for at in nlargest(MOST_VERIFIED, range(len(found)), key=scores.__getitem__):
        if exp(scores[at] - max(scores)) < WORTH_VERIFYING:
            break
        line, claim = found[at].pick.sentence, (found[at].likeliest * is_open).join(asked.claim)
        entailment = meaning.entailment(f"{line.lead_in} {line.words}", claim[0].upper() + claim[1:])
        features, settles = by_entailment(asked, entailment)
        found[at] = replace(found[at], features={**found[at].features, **features})
        if settles >= SETTLED:
            break
    return found


def chance_of_an_answer(candidates: list[Candidate], judge: Fitted) -> float:
    total = sum(exp(judge.score(each.features)) for each in candidates)
    return total / (1 + total)


def chosen(candidates: list[Candidate], judge: Fitted) -> Ruling[Sequence[Pick]]:
    """Best first. Each has odds against "no report says", and together they must beat it."""
    odds = sorted(((exp(judge.score(each.features)), each) for each in candidates), key=lambda each: -each[0])
    if chance_of_an_answer(candidates, judge) < judge.threshold:
        return judged([], "none-answers")
    picks = [each.pick for own, each in odds[:MOST_ANSWERS] if own >= LEAST_BESIDE_THE_BEST * odds[0][0]]
    return judged(picks, "answers", judge.reasons(odds[0][1].features))
