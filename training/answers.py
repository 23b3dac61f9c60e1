"""Fit the judges of which sentence answers a question, and score them with whole stories left out.

python training/answers.py DATA [--misses]
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from common import LABELS, fit_choice, folds, key, known_signs, labelled_stories, practice_stories, save, says
from reading import read_with

from hitherto.judges.answers.choosing import chance_of_an_answer, chosen, verified
from hitherto.judges.answers.features import FEATURES, Candidate, candidates
from hitherto.judges.bench import Bench
from hitherto.judges.fitted import Fitted
from hitherto.meaning.careful import CarefulMeaning
from hitherto.model.answering import WhichSentencesAnswer
from hitherto.model.asking import Asked
from hitherto.model.meaning import Answering
from hitherto.model.panel import Panel
from hitherto.pipeline.extraction import questions_here
from hitherto.query.ask.answering import answers
from hitherto.query.ask.retrieval import question_on
from hitherto.query.ask.sentences import Sentences

PENALTY = 5
THRESHOLDS = {"careful": 0.4, "quick": 0.2}
SIGNS = known_signs(
    FEATURES["answer_careful"],
    up=(
        "counts the things asked after",
        "has a figure of the brief",
        "several reports tell it",
        "in the brief",
    ),
    down=(
        *(each for each in FEATURES["answer_careful"] if "lacks" in each),
        *("counts only other things", "has a figure of another event", "of another time", "overtaken"),
    ),
)
OPENING = 40
"""A sentence is known by so many of its first letters."""


@dataclass
class Question:
    collection: str
    name: str
    story: Sentences
    asked: Asked
    is_right: Callable[[str], bool] | None
    """None if no report answers."""
    candidates: dict[str, list[Candidate]]
    meaning: CarefulMeaning


def sentence_key(sentence: str) -> str:
    return key("".join(filter(str.isalnum, sentence))[:OPENING])


def labelled(data: Path) -> Iterator[tuple[str, str, list[dict], list[tuple[str, Callable | None]]]]:
    for name, reports, labels in labelled_stories(data):
        if own := labels.get("questions"):
            tests = [(each["ask"], each["any"] and partial(says, alternatives=each["any"])) for each in own]
            yield "story-answers", name, reports, tests
    rows = [line.split("\t") for line in (LABELS / "questions.tsv").read_text("utf-8").splitlines()]

    def among(keys: list[str]) -> Callable[[str], bool] | None:
        return (lambda sentence: sentence_key(sentence) in keys) if keys else None

    for name, reports in practice_stories(data, "question-stories.txt"):
        yield (
            "practice",
            name,
            reports,
            [(text, among(keys.split())) for own, text, keys in rows if own == name],
        )


def retrieved(asked: Asked, story: Sentences, meaning: Answering | None) -> list[Candidate]:
    question = question_on(asked, story, meaning)
    return candidates(question, meaning) if question else []


def choosing_among(found: list[Candidate], weights: Fitted) -> Panel:
    """A panel whose judge has these weights, and does not work the features out again."""
    return Panel((Bench(None, {WhichSentencesAnswer: lambda _: chosen(found, weights)}),))


def questions(data: Path) -> Iterator[Question]:
    for collection, name, reports, tests in labelled(data):
        told, meaning = read_with(reports, {}, quick=False).unmasked, CarefulMeaning()
        story = Sentences(told.built.ledger, told.record)
        for text, is_right in tests:
            asked = questions_here(text)[0]
            found = {"likely": retrieved(asked, story, meaning), "quick": retrieved(asked, story, None)}
            yield Question(collection, name, story, asked, is_right, found, meaning)


def judge(given: list[Question], reading: str) -> Fitted:
    choices = [
        (
            [c.features for c in own],
            [bool(each.is_right and each.is_right(c.pick.sentence.words)) for c in own],
        )
        for each in given
        if (own := each.candidates[reading])
    ]
    return fit_choice(choices, PENALTY, THRESHOLDS.get(reading, 0), SIGNS)


def outcome(each: Question, weights: Fitted, reading: str) -> tuple[float, list[str], list[str]]:
    """The judge's chance of an answer, and the sentences given if it answers and if it declines."""
    meaning, found = each.meaning if reading == "careful" else None, each.candidates[reading]
    documents = each.story.record.documents

    def given(threshold: float) -> list[str]:
        panel = choosing_among(found, replace(weights, threshold=threshold))
        told = (one.statement for one in answers(each.asked, each.story, meaning, panel)[:3])
        return [documents[one.document].text[slice(*one.sentence)] for one in told]

    return chance_of_an_answer(found, weights), given(0), given(1)


def scores(given: list[Question], outcomes: list[tuple], threshold: float, *, shows_misses: bool) -> str:
    n: Counter[str] = Counter()
    for each, (chance, if_answered, if_declined) in zip(given, outcomes, strict=True):
        said = if_answered if chance >= threshold else if_declined
        hits = list(map(each.is_right, said)) if each.is_right else [not said]
        if each.is_right:
            n.update(asked=1, first=any(hits[:1]), in_three=any(hits), silent=not said)
        else:
            n.update(open=1, declined=not said)
        if shows_misses and not any(hits[:1]):
            print(f"  {each.name}: {each.asked.text} {'' if each.is_right else '(open) '}{said[:1]}")
    shares = {"first": "asked", "in_three": "asked", "silent": "asked", "declined": "open"}
    return " ".join(f"{part} {n[part] / n[whole]:.3f}" for part, whole in shares.items())


def main(given: list[Question]) -> None:
    fold_of = folds([each.name for each in given])

    def left_out(reading: str) -> dict[int, Fitted]:
        return {
            fold: judge([each for each in given if fold_of[each.name] != fold], reading)
            for fold in set(fold_of.values())
        }

    likely = left_out("likely")
    for each in given:
        own_judge = likely[fold_of[each.name]]
        each.candidates["careful"] = verified(each.asked, each.candidates["likely"], own_judge, each.meaning)
    save(judge(given, "likely"), "answer_likely", FEATURES["answer_likely"])
    for reading in THRESHOLDS:
        save(judge(given, reading), f"answer_{reading}", FEATURES[f"answer_{reading}"])
    for reading, threshold in THRESHOLDS.items():
        fitted = left_out(reading)
        for collection in dict.fromkeys(each.collection for each in given):
            own = [each for each in given if each.collection == collection]
            outcomes = [outcome(each, fitted[fold_of[each.name]], reading) for each in own]
            for tried in (0, *(threshold + step / 20 for step in range(-3, 4))):
                shows = "--misses" in sys.argv and (tried, reading) == (threshold, "careful")
                print(
                    reading, collection, f"at {tried:.2f}:", scores(own, outcomes, tried, shows_misses=shows)
                )


if __name__ == "__main__":
    main(list(questions(Path(sys.argv[1]))))
