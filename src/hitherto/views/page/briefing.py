"""The top of the page: the heading, the lead, the latest turn, the key figures, and then the brief."""

from hitherto.model.terms import Certainty, Review
from hitherto.query.brief.people import steps_of
from hitherto.views.page.page_builder import PageBuilder
from hitherto.views.wording.changes import WordedChange, worded_change
from hitherto.views.wording.doubts import doubt
from hitherto.views.wording.lines import Line
from hitherto.views.wording.outline import Outline, outline
from hitherto.views.wording.second_reader import for_readers
from hitherto.views.wording.sections import OTHER_EVENTS, SINCE


class Briefing:
    def __init__(self) -> None:
        self.title = ""
        self._reviewed = 0
        self._drawn: dict[Line | WordedChange, str] = {}

    def draw(self, builder: PageBuilder) -> None:
        timed_rows, rows, record, new = builder.timed_rows, builder.rows, builder.record, builder.scene.new
        brief = outline(record, builder.lines)
        self.title = brief.heading.title
        self._reviewed += sum(
            item.review not in (None, Review.REJECTED)
            for items in (new.statements, new.figures, new.changes)
            for item in items.values()
        )
        lines = (brief.as_heading, *brief.opening[1:]) if brief.as_heading else brief.opening
        opening = [self._row(builder, line) for line in lines]
        timed_rows.fill("heading", [rows.heading(brief.heading, self._reviewed)])
        timed_rows.fill("reading", map(rows.path, filter(None, [for_readers(record)])))
        timed_rows.fill("opening", [*opening[:1], *map(rows.note, brief.notes)])
        timed_rows.fill("turn", opening[1:])
        timed_rows.fill("tolls", [*map(rows.toll, brief.tolls), *map(rows.key_figure, brief.figures)])
        timed_rows.fill("apart", map(rows.apart, brief.apart))
        self._list_sections(builder, brief)

    def _list_sections(self, builder: PageBuilder, brief: Outline) -> None:
        timed_rows, section = builder.timed_rows, builder.rows.section
        listed = {each.title: each.lines for each in brief.sections}
        timed_rows.fill("elsewhere", (self._row(builder, line) for line in listed.pop(OTHER_EVENTS, ())))
        for title, lines in listed.items():
            timed_rows.fill(title.replace("'", ""), (self._row(builder, line) for line in lines))
        timed_rows.fill("parts", map(section, listed))

    def _row(self, builder: PageBuilder, line: Line | WordedChange) -> str:
        if line.id in builder.record.entities and isinstance(line, Line):
            return _person(builder, line)
        line = _with_what_followed(builder, line)
        if line not in self._drawn:
            self._drawn[line] = (
                builder.rows.statement(line) if isinstance(line, Line) else builder.change(line)
            )
        return self._drawn[line]


def _with_what_followed(builder: PageBuilder, line: Line | WordedChange) -> Line | WordedChange:
    """The page has room for both sides of a change, and the earlier alone looks like news."""
    if not (isinstance(line, Line) and line.label.startswith(SINCE)):
        return line
    changes = map(builder.record.changes.__getitem__, builder.record.brief.changed)
    change = next((each for each in changes if each.before == line.id), None)
    return worded_change(builder.lines, change, for_readers=True) if change else line


def _person(builder: PageBuilder, now: Line) -> str:
    person = builder.record.entities[now.id]
    steps = [builder.lines.standing(person, each) for each in steps_of(builder.record, person)]
    # The brief has the best-sourced telling of the last step.
    earlier = steps[:-1] if steps and steps[-1].caveats == now.caveats else steps
    told = [(step, _doubt(step)) for step in (*earlier, now)]
    return str(builder.rows.person(now, told))


def _doubt(step: Line) -> str:
    return "" if step.certainty is Certainty.ASSERTED else doubt(step.certainty, None)
