"""The answers to a question, each in its source words."""

from typing import Any

from hitherto.model.asking import Answer, Reply
from hitherto.model.record import Record
from hitherto.model.terms import Certainty
from hitherto.views.desk.cards import evidence
from hitherto.views.wording import phrases
from hitherto.views.wording.answers import NO_ANSWER, line_of
from hitherto.views.wording.doubts import doubt
from hitherto.views.wording.lines import Lines


def answered(record: Record, replies: list[Reply]) -> dict[str, Any]:
    lines, answers = Lines(record), [each for reply in replies for each in reply.answers]
    summary = phrases.counted(len(answers), "answer") if answers else NO_ANSWER
    notes = [f"From what was published by {phrases.fold(record.as_of.label)}"] if record.as_of else []
    notes += [f"Nothing answers “{each.part}”" for each in replies if answers and not each.answers]
    notes += ["The quick reading matches only words"] * (not record.is_careful)
    return {
        "summary": summary,
        "note": " ".join(f"{each.removesuffix('.')}." for each in notes),
        "answers": [_shown(lines, each) for each in answers],
        "nearest": [_shown(lines, each) for reply in replies for each in reply.nearest],
    }


def _shown(lines: Lines, answer: Answer) -> dict[str, Any]:
    line = line_of(lines, answer)
    certainty = Certainty(answer.certainty)
    note = "" if certainty is Certainty.ASSERTED else f"[{doubt(certainty, answer.hedge)}]"
    return {
        "standing": answer.standing,
        "part": answer.part,
        "way": answer.way,
        "caveats": line.caveats if note in line.caveats else f"{note} {line.caveats}".rstrip(),
        "excerpt": evidence(lines.record, line, context=0),
    }
