"""What the judges of a question's retrieved sentences go by."""

import re
from dataclasses import dataclass
from heapq import nlargest
from math import log

from hitherto.judges.fitted import Features, present
from hitherto.model.answering import Pick, Retrieved, WhichSentencesAnswer
from hitherto.model.asking import Asked, Wanted
from hitherto.model.claims import Standing
from hitherto.model.findings import Form
from hitherto.model.meaning import Answering, AnsweringWords, Entailment
from hitherto.model.tellings import standing_of
from hitherto.model.terms import DOUBTS, Scope

READ_CLOSELY = 8
"""So many of the retrieved sentences go to the model that finds the answering words."""

OF_WORDS = (
    *(f"{how} {each}" for how in ("the question asks for", "could give", "cannot give") for each in Wanted),
    "has the question's words",
    "has all the question's words",
    "has fewer of them than another",
    "the sentences before have the rest",
    "the story has the question's words",
    "a long question",
    "says that something is not known",
    "negative, for yes or no",
    "hedged",
    "overtaken",
    "from a late report",
    "high in its report",
    "a headline",
    "a quotation",
    "itself a question",
    "of another time",
    "short",
    "long",
    "lacks a name that the question has",
    "its report lacks that name",
    "the story lacks who did it",
    "the story lacks who did it, for yes or no",
    "lacks the deed",
    "lacks the deed, for yes or no",
    "lacks the things asked after",
    "its report lacks those things",
    "counts the things asked after",
    "counts only other things",
    "has a figure of the brief",
    "has a figure of another event",
    "several reports tell it",
    "in the brief",
    "alleged or disputed",
)
OF_MEANING = (
    "alike in meaning",
    "less alike than the nearest",
    "bears on the question",
    "bears on it less than the best",
    "bears on it, with the sentence before",
    "answers less clearly than the best",
    "some words answer it",
    "some words clearly answer it",
    "some words answer yes or no",
    "the answer is in the sentence before",
    "others give the same answer",
    "the answer repeats the question",
    "the answer has the right shape",
    "no words come near answering",
    "the clearest answer of any sentence",
    "the best bearing of any sentence",
    "a long answer",
)
OF_ENTAILMENT = (
    "among the likeliest",
    "its answer follows from it",
    "its answer is against it",
    "it says yes",
    "it says no",
    "it settles the question",
)
FEATURES = {
    "answer_quick": OF_WORDS,
    "answer_likely": (*OF_WORDS, *OF_MEANING),
    "answer_careful": (*OF_WORDS, *OF_MEANING, *OF_ENTAILMENT),
}
"""By the name of the weights. "likely" chooses the sentences to verify, and one of the others decides."""


@dataclass(frozen=True, slots=True)
class Candidate:
    pick: Pick
    features: Features
    likeliest: str = ""
    """The words that would answer, if any did."""


def candidates(question: WhichSentencesAnswer, meaning: Answering | None) -> list[Candidate]:
    """The sentences that are worth weighing, with their features. Without `meaning`, only words count."""
    asked, proposed = question.asked, question.sentences
    if meaning is None:
        return [Candidate(Pick(each), _by_its_words(question, each)) for each in proposed]
    near, likeness = range(len(proposed)), [each.likeness for each in proposed]
    relevance = {at: meaning.relevance(asked.text, proposed[at].words) for at in near}
    close = nlargest(READ_CLOSELY, near, key=lambda at: relevance[at] + 10 * likeness[at])
    lines = [proposed[at] for at in close]
    found = [meaning.answering_words(asked.text, each.lead_in, each.words) for each in lines]
    texts = [each.words[words.start : words.end].strip() for each, words in zip(lines, found, strict=True)]
    made = []
    for at, line, words, text in zip(close, lines, found, texts, strict=True):
        agreeing = [
            other.margin
            for other, theirs in zip(found, texts, strict=True)
            if other is not words and _agree(text, theirs)
        ]
        features = {
            **_by_its_words(question, line),
            **_by_its_answer(asked, words, text, agreeing),
            "alike in meaning": 4 * likeness[at],
            "less alike than the nearest": 4 * (question.most_alike - likeness[at]),
            "bears on the question": relevance[at] / 4,
            "bears on it less than the best": (max(relevance.values()) - relevance[at]) / 4,
            "bears on it, with the sentence before": meaning.relevance(
                asked.text, f"{line.lead_in} {line.words}"
            )
            / 4,
            "the clearest answer of any sentence": max(each.margin for each in found) / 8,
            "the best bearing of any sentence": max(relevance.values()) / 4,
            "answers less clearly than the best": (max(each.margin for each in found) - words.margin) / 8,
        }
        is_marked = words.margin > 0 and asked.wanted is not Wanted.WHETHER and text
        pick = Pick(line, (words.start, words.end) if is_marked else None)
        made.append(Candidate(pick, present(features), text))
    return made


def by_entailment(asked: Asked, entailment: Entailment) -> tuple[Features, float]:
    """From whether the question, with its answer put in, follows; and how surely that settles it."""
    is_open, (follows, contradicts) = asked.wanted is not Wanted.WHETHER, entailment
    settles = min(1, follows if is_open else follows + contradicts)
    features = {
        "among the likeliest": 1,
        "its answer follows from it": is_open * follows,
        "its answer is against it": is_open * contradicts,
        "it says yes": (not is_open) * follows,
        "it says no": (not is_open) * contradicts,
        "it settles the question": log((settles + 0.003) / (1.003 - settles)) / 4,
    }
    return present(features), settles


def _by_its_words(question: WhichSentencesAnswer, line: Retrieved) -> Features:
    asked, ledger, clause, shared = question.asked, question.ledger, line.said.clause, line.shared
    content = ledger.content(line.said)
    step = standing_of(ledger, content)
    claim = ledger.claim_of(content)
    tellings = claim.statements.up_to(ledger.step) if claim else []
    reports = {ledger.said[each].statement.document for each in tellings}
    has_its_shape = bool(asked.shape and asked.shape.search(line.words))
    return present(
        {
            f"the question asks for {asked.wanted}": 1,
            "has the question's words": 2 * shared,
            "has all the question's words": shared == 1,
            "has fewer of them than another": 2 * (question.most_shared - shared),
            "the sentences before have the rest": 2 * line.shared_before,
            "the story has the question's words": 2 * question.known,
            "a long question": question.terms / 4,
            f"could give {asked.wanted}": has_its_shape,
            f"cannot give {asked.wanted}": asked.shape is not None and not has_its_shape,
            "says that something is not known": line.tells_an_unknown,
            "negative, for yes or no": clause.negated and asked.wanted is Wanted.WHETHER,
            "hedged": content.statement.certainty in DOUBTS,
            "overtaken": bool(step and step.standing.has_ended),
            "from a late report": (line.said.step + 1) / len(ledger.updates),
            "high in its report": 1 / (1 + clause.position / 4),
            "a headline": Form.HEADLINE in clause.forms,
            "a quotation": Form.QUOTED in clause.forms,
            "itself a question": line.words.rstrip("\"”’' ").endswith("?"),
            "of another time": line.said.is_elsewhere,
            "short": max(0, 12 - clause.length) / 8,
            "long": min(clause.length, 50) / 25,
            **_by_its_subject(question, line),
            "several reports tell it": log(max(1, len(reports))),
            "in the brief": any(each in ledger.brief.at(ledger.step).known for each in tellings),
            "alleged or disputed": bool(step and step.standing in (Standing.ALLEGED, Standing.DISPUTED)),
        }
    )


def _by_its_subject(question: WhichSentencesAnswer, line: Retrieved) -> Features:
    """Whether it is about the question's event and group."""
    asked, ledger, tally = question.asked, question.ledger, question.asked.tally
    is_closed = asked.wanted is Wanted.WHETHER
    figures = [ledger.reported[each].figure for each in line.said.figures]
    is_counted = bool(tally and tally.numbered.search(line.words)) or any(
        tally and each.measure in (tally.toll, *tally.nouns) for each in figures
    )
    key = ledger.brief.at(ledger.step).figures if asked.wanted in (Wanted.NUMBER, Wanted.MONEY) else ()

    def share(terms: tuple[str, ...], lacking: frozenset[str]) -> float:
        return len(lacking.intersection(terms)) / max(1, len(terms))

    return {
        "lacks a name that the question has": share(asked.names, line.lacks),
        "its report lacks that name": share(asked.names, line.report_lacks),
        "the story lacks who did it": share(asked.actors, question.story_lacks),
        "the story lacks who did it, for yes or no": is_closed * share(asked.actors, question.story_lacks),
        "lacks the deed": share(asked.deeds, line.lacks),
        "lacks the deed, for yes or no": is_closed * share(asked.deeds, line.lacks),
        "lacks the things asked after": share(asked.things, line.lacks),
        "its report lacks those things": share(asked.things, line.report_lacks),
        "counts the things asked after": is_counted,
        "counts only other things": tally is not None and not is_counted,
        "has a figure of the brief": any(each.series in key for each in figures),
        "has a figure of another event": any(each.scope is Scope.OTHER for each in figures),
    }


def _by_its_answer(asked: Asked, words: AnsweringWords, text: str, agreeing: list[float]) -> Features:
    is_open = asked.wanted is not Wanted.WHETHER
    own, in_question = _plain(text), _plain(asked.text)
    return {
        "some words answer it": is_open * words.margin / 8,
        "some words clearly answer it": is_open * max(0, words.margin) / 8,
        "some words answer yes or no": (not is_open) * words.margin / 8,
        "the answer is in the sentence before": max(0, words.lead_in_margin - words.margin) / 8,
        "others give the same answer": min(3, sum(each > 0 for each in agreeing)) / 2,
        "the answer repeats the question": is_open * len(own & in_question) / max(1, len(own)),
        "the answer has the right shape": bool(asked.shape and asked.shape.search(text)),
        "no words come near answering": is_open * max(0, -words.margin - 6) / 8,
        "a long answer": is_open * min(len(text.split()), 20) / 10,
    }


def _agree(one: str, other: str) -> bool:
    ours, theirs = _plain(one), _plain(other)
    return 2 * len(ours & theirs) > max(len(ours), len(theirs), 1) - 1 and bool(ours & theirs)


def _plain(text: str) -> set[str]:
    return set(re.findall(r"\d+|\w{4,}", text.lower()))
