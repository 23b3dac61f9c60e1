"""An answer with everything that is needed to show it."""

from dataclasses import replace

from hitherto.model.asking import Answer, Label
from hitherto.model.record import Record
from hitherto.model.terms import Certainty, ClaimStatus
from hitherto.query.ask.from_ledger import Found
from hitherto.query.coverage.outlets import Outlets
from hitherto.views.wording import phrases
from hitherto.views.wording.lines import Line, Lines
from hitherto.views.wording.origins import rests_on

NO_ANSWER = "No report was found to say."
NEAREST = "These come nearest, and are not answers:"


def worded(record: Record, found: Found) -> Answer:
    statement, document = found.statement, record.documents[found.statement.document]
    item, time = found.figure or statement, record.updates[statement.update].time
    outlets = Outlets(record.documents.values())
    return Answer(
        words=phrases.fold(document.text[slice(*found.marked)]),
        sentence=phrases.fold(document.text[slice(*statement.sentence)]),
        standing=found.standing.value,
        source=phrases.source_chain(item.sources) if item.sources else None,
        outlet=outlets.named(document.id) or None,
        time=(time.iso or time.label) if time else None,
        certainty=item.certainty.value,
        hedge=None if item.certainty is Certainty.ASSERTED else statement.cue,
        url=phrases.web_link(document.url),
        statement=statement.id,
        document=document.id,
        start=found.marked[0],
        end=found.marked[1],
        judged_by=found.judged_by,
        points=found.points,
        rests_on=rests_on(record, outlets, item) or None,
    )


def line_of(lines: Lines, answer: Answer) -> Line:
    """Of its whole sentence, with the answering words as the marked ones."""
    record = lines.record
    line = lines.statement(record.statements[answer.statement], is_alone=True, text=answer.sentence)
    caveats = line.caveats
    if answer.standing == Label.STANDS:
        caveats = caveats.replace(f"[{ClaimStatus.SUPERSEDED}]", "[another figure here has since changed]")
    amended = (
        f"[an editor has it as {phrases.amount(record, each)}]"
        for each in record.figures.values()
        if each.review in phrases.ALTERED
        and each.was is None
        and (each.document, each.start, each.end) == (answer.document, answer.start, answer.end)
    )
    return replace(
        line,
        source=answer.source or phrases.NO_SOURCE,
        rests_on=answer.rests_on or "",
        marked=(answer.start, answer.end),
        caveats=" ".join(filter(None, (caveats, *amended))),
    )
