"""The top of the page: the title, the tolls and the brief."""

from dataclasses import replace

from hitherto.model.terms import Review
from hitherto.query.publishing.rejections import titled
from hitherto.views.page.page_builder import PageBuilder
from hitherto.views.wording.changes import WordedChange
from hitherto.views.wording.lines import Line
from hitherto.views.wording.outline import outline


class Briefing:
    def __init__(self) -> None:
        self.title = ""
        self._reviewed = 0
        self._drawn: dict[Line | WordedChange, str] = {}

    def draw(self, builder: PageBuilder) -> None:
        timed_rows, rows, record, new = builder.timed_rows, builder.rows, builder.record, builder.scene.new
        if builder.rejected:
            documents = {i: titled(each, builder.rejected) for i, each in record.documents.items()}
            record = replace(record, documents=documents)
        brief = outline(record, builder.lines)
        self.title = brief.heading.title
        self._reviewed += sum(
            item.review not in (None, Review.REJECTED)
            for items in (new.statements, new.figures, new.changes)
            for item in items.values()
        )
        timed_rows.fill("heading", [rows.heading(brief.heading, self._reviewed)])
        timed_rows.fill(
            "opening", [*(self._row(builder, line) for line in brief.opening), *map(rows.note, brief.notes)]
        )
        timed_rows.fill("tolls", map(rows.toll, brief.tolls))
        timed_rows.fill(
            "apart",
            [
                *map(rows.apart, brief.apart),
                *(
                    rows.count(e.current, e.label + f" ({e.history})" * bool(e.history))
                    for e in brief.figures
                ),
            ],
        )
        for section in brief.sections:
            timed_rows.fill(
                section.title.replace("'", ""), (self._row(builder, line) for line in section.lines)
            )
        titles = [section.title for section in brief.sections]
        leading = titles[:1] if record.brief.known[len(brief.opening) :] else []
        timed_rows.fill("known", map(rows.section, leading))
        timed_rows.fill("beside", map(rows.section, titles[len(leading) :]))

    def _row(self, builder: PageBuilder, line: Line | WordedChange) -> str:
        if line not in self._drawn:
            self._drawn[line] = (
                builder.rows.statement(line) if isinstance(line, Line) else builder.rows.worded_change(line)
            )
        return self._drawn[line]
