"""The answers to a question, with the answering words marked."""

import re
from collections.abc import Sequence

from rich.text import Text

from hitherto.model.asking import Answer, Label, Reply
from hitherto.model.record import Record
from hitherto.views.terminal.layout import QUIET, STRONG, WIDTH, pad, reading_rows, with_credit, wrap
from hitherto.views.wording.answers import NEAREST, NO_ANSWER, line_of
from hitherto.views.wording.lines import Lines
from hitherto.views.wording.phrases import fold, inert
from hitherto.views.wording.second_reader import judged


def answered(
    record: Record, replies: list[Reply], width: int = WIDTH, asked: str | None = None
) -> list[Text]:
    """`asked` is the model of a second reader, if there is one to ask."""
    lines, rows = Lines(record), list[Text]()
    none = NO_ANSWER + " The quick reading matches only words." * (not record.is_careful)
    none += f" The second reader is {fold(asked)}." if asked else ""
    for reply in replies:
        if reply.part:
            rows += [Text()] * bool(rows) + wrap(fold(reply.part), width, style=STRONG)
        rows += _labelled(lines, reply.answers, width) or [Text(none)]
        if reply.nearest:
            rows += [Text(), Text(NEAREST, QUIET), *_labelled(lines, reply.nearest, width)]
    if model := next((each.judged_by for reply in replies for each in reply.answers if each.judged_by), None):
        rows += wrap(f"[{judged(model)}]", width, style=QUIET)
    return rows + reading_rows(record, width)


def _labelled(lines: Lines, answers: Sequence[Answer], width: int) -> list[Text]:
    rows = []
    label_width = max((len(each.standing) for each in answers), default=0)
    for answer in answers:
        line, text = line_of(lines, answer), lines.record.documents[answer.document].text
        before, after = (
            re.sub(r"\s+", " ", inert(each))
            for each in (text[line.sentence[0] : answer.start], text[answer.end : line.sentence[1]])
        )
        # The marks must also be seen in a pipe, which has no bold.
        marked = answer.words if answer.standing == Label.NEAREST else (f"«{answer.words}»", STRONG)
        way = f"[{answer.way}] " if answer.way else ""
        words = Text.assemble(way, before, marked, after, f" {line.caveats}".rstrip())
        label = Text(pad(answer.standing, label_width), QUIET)
        rows += with_credit(wrap(words, width, label), line.credit, width)
    return rows
