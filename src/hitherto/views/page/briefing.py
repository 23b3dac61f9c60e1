"""The top of the page: the title, the tolls and the brief."""

from dataclasses import replace

from hitherto.model.terms import Review
from hitherto.views.exports.rejections import titled
from hitherto.views.lines import Line
from hitherto.views.outline import outline
from hitherto.views.page.stage import Stage
from hitherto.views.shifts import Shift


class Briefing:
    def __init__(self) -> None:
        self.title = ""
        self._reviewed = 0
        self._drawn: dict[Line | Shift, str] = {}

    def draw(self, stage: Stage) -> None:
        reel, rows, record, new = stage.reel, stage.rows, stage.record, stage.scene.new
        if stage.rejected:
            documents = {i: titled(each, stage.rejected) for i, each in record.documents.items()}
            record = replace(record, documents=documents)
        brief = outline(record, stage.lines)
        self.title = brief.heading.title
        self._reviewed += sum(
            item.review not in (None, Review.REJECTED)
            for items in (new.statements, new.figures, new.changes)
            for item in items.values()
        )
        reel.fill("heading", [rows.heading(brief.heading, self._reviewed)])
        reel.fill("tolls", map(rows.toll, brief.tolls))
        reel.fill("apart", map(rows.apart, brief.apart))
        for section in brief.sections:
            reel.fill(section.title.replace("'", ""), (self._row(stage, line) for line in section.lines))
        titles = [section.title for section in brief.sections]
        leading = titles[:1] if record.brief.known else []
        reel.fill("known", map(rows.section, leading))
        reel.fill("beside", map(rows.section, titles[len(leading) :]))

    def _row(self, stage: Stage, line: Line | Shift) -> str:
        if line not in self._drawn:
            self._drawn[line] = (
                stage.rows.statement(line) if isinstance(line, Line) else stage.rows.shift(line)
            )
        return self._drawn[line]
