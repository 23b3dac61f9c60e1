"""Read a question, and put it to the story."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from hitherto.judges.answers.choosing import AnswerJudge
from hitherto.judges.bench import Bench
from hitherto.meaning.careful import CarefulMeaning
from hitherto.model.answering import WhichSentencesAnswer
from hitherto.model.asking import LONGEST_QUESTION, Answer, Reply
from hitherto.model.errors import HithertoError
from hitherto.model.panel import Panel, Seat
from hitherto.model.progress import Progress
from hitherto.model.record import Record
from hitherto.pipeline.code_version import meaning_version
from hitherto.pipeline.extraction import questions_here
from hitherto.pipeline.stored import Built
from hitherto.query.ask.answering import answers, nearest
from hitherto.query.ask.from_ledger import Found
from hitherto.query.ask.sentences import Sentences
from hitherto.query.publishing.gate import Gate
from hitherto.views.wording.answers import worded

_WITH_A_MOMENT = re.compile(
    r"(?P<question>\s*what (?:did we know|was known)|.+?(?=,? as of ))"
    r"[, ]+(?:as of|at|by|on) (?P<moment>.+?)[?\s]*",
    re.IGNORECASE | re.DOTALL,
)


def question_and_moment(question: str) -> tuple[str, str | None]:
    """ "What did we know at 4 p.m.?" must not be answered from later reports."""
    if not isinstance(question, str) or not any(map(str.isalnum, question[: LONGEST_QUESTION + 1])):
        raise HithertoError("The question", "it has no words", 'Ask one such as "How many were hurt?"')
    if len(question) > LONGEST_QUESTION:
        cause = f"it is over the limit of {LONGEST_QUESTION} characters"
        raise HithertoError("The question", cause, "Ask less at a time, or check a longer text as a draft.")
    found = _WITH_A_MOMENT.fullmatch(question)
    return (found["question"], found["moment"]) if found else (question, None)


@dataclass(frozen=True, slots=True)
class Outcome:
    """A `Reply` before it has passed the gate."""

    part: str | None
    answers: list[Found]
    nearest: list[Found]


def ask(
    question: str,
    built: Built,
    story: Sentences,
    progress: Progress | None,
    above: Sequence[Seat],
    *,
    with_nearest: bool,
) -> Iterator[Outcome]:
    lookup = built.lookup and partial(built.lookup, meaning_version())
    meaning = CarefulMeaning(lookup, progress) if story.record.is_careful else None
    panel = Panel((*above, Bench(None, {WhichSentencesAnswer: AnswerJudge(meaning)})))
    parts = questions_here(question, progress)
    for asked in parts:
        found = answers(asked, story, meaning, panel, has_a_reader=bool(above))
        near = nearest(asked, story, meaning) if with_nearest and not found else []
        yield Outcome(asked.text if len(parts) > 1 else None, found, near)


def shown(outcome: Outcome, gate: Gate, record: Record) -> Reply:
    """In the words of the `record` that has passed the gate."""
    part = outcome.part and gate.shown(outcome.part)

    def answer(found: Found) -> Answer:
        marked = gate.shown_span(found.statement.document, found.marked)
        return replace(worded(record, replace(gate.shown(found), marked=marked)), part=part)

    return Reply(part, tuple(map(answer, outcome.answers)), tuple(map(answer, outcome.nearest)))
