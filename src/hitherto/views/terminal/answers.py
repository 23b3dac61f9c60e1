"""The answers to a question, with the answering words marked."""

import re

from rich.text import Text

from hitherto.model.asking import Answer
from hitherto.model.record import Record
from hitherto.views.terminal.layout import QUIET, STRONG, WIDTH, pad, with_credit, wrap
from hitherto.views.wording.answers import NO_ANSWER, line_of
from hitherto.views.wording.lines import Lines
from hitherto.views.wording.phrases import inert


def answered(record: Record, answers: list[Answer], width: int = WIDTH) -> list[Text]:
    if not answers:
        return [Text(NO_ANSWER + " The quick reading matches only words." * (not record.is_careful))]
    lines, rows = Lines(record), []
    label_width = max(len(each.standing) for each in answers)
    for answer in answers:
        line, text = line_of(lines, answer), record.documents[answer.document].text
        before, after = (
            re.sub(r"\s+", " ", inert(each))
            for each in (text[line.sentence[0] : answer.start], text[answer.end : line.sentence[1]])
        )
        # The marks must also be seen in a pipe, which has no bold.
        words = Text.assemble(before, (f"«{answer.words}»", STRONG), after, f" {line.caveats}".rstrip())
        label = Text(pad(answer.standing, label_width), QUIET)
        rows += with_credit(wrap(words, width, label), line.credit, width)
    return rows
