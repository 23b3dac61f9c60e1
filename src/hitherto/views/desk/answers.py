"""The answers to a question, each in its source words."""

from typing import Any

from hitherto.model.asking import Answer
from hitherto.model.record import Record
from hitherto.views.desk.cards import evidence
from hitherto.views.wording import phrases
from hitherto.views.wording.answers import NO_ANSWER, line_of
from hitherto.views.wording.lines import Lines


def answered(record: Record, answers: list[Answer]) -> dict[str, Any]:
    lines = Lines(record)
    summary = phrases.counted(len(answers), "answer") if answers else NO_ANSWER
    notes = [f"From what was published by {phrases.fold(record.as_of.label)}"] if record.as_of else []
    notes += ["The quick reading matches only words"] * (not record.is_careful)
    return {
        "summary": summary,
        "note": " ".join(f"{each.removesuffix('.')}." for each in notes),
        "answers": [_shown(lines, each) for each in answers],
    }


def _shown(lines: Lines, answer: Answer) -> dict[str, Any]:
    line = line_of(lines, answer)
    doubt = answer.certainty + f": {phrases.fold(answer.hedge or '')}" * bool(answer.hedge)
    is_told = answer.certainty == "asserted" or f"[{answer.certainty}" in line.caveats
    return {
        "standing": answer.standing,
        "caveats": line.caveats if is_told else f"[{doubt}] {line.caveats}".rstrip(),
        "excerpt": evidence(lines.record, line, context=0),
    }
