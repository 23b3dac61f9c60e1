"""What the parts of the page share as it is built moment by moment: the record, and the rows to redraw."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import escape

from hitherto.model.claims import Standing
from hitherto.model.record import Cited, Record
from hitherto.model.rulings import Party
from hitherto.model.scene import Scene
from hitherto.query.brief.amendments import Amendment
from hitherto.query.coverage.outlets import Outlets
from hitherto.query.publishing.rejections import rejected
from hitherto.views.page.timed_rows import Row, TimedRows
from hitherto.views.wording import phrases
from hitherto.views.wording.asides import aside, in_readers_words
from hitherto.views.wording.changes import WordedChange
from hitherto.views.wording.excerpts import excerpt
from hitherto.views.wording.lines import Line, Lines
from hitherto.views.wording.times import TimeLabels

TEMPLATES = Environment(
    loader=PackageLoader("hitherto.views.page"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
TEMPLATES.filters.update(fold=phrases.fold, aside=aside, in_readers_words=in_readers_words)


class PageBuilder:
    scene: Scene
    record: Record
    lines: Lines

    def __init__(self) -> None:
        self.timed_rows = TimedRows()
        self.rejected: list[Cited] = []
        self.rows: Any = TEMPLATES.get_template("rows.html").make_module(
            {"excerpt": lambda *place, **extent: excerpt(self.record, *place, **extent)}
        )
        self._followed: dict[tuple[str, str], tuple[int, Callable[[], str | Row]]] = {}
        self._followers: dict[str | None, list[tuple[str, str]]] = defaultdict(list)
        self._due: dict[tuple[str, str], None] = {}
        self._lifted: set[Any] = set()
        self._outlets = Outlets()
        self._years: set[int] = set()
        self._standings: dict[str, tuple[Standing, Party]] = {}
        self._amendments: set[Amendment] = set()

    def begin(self, scene: Scene) -> None:
        self._years |= {
            each.time.day.year for each in scene.new.updates.values() if each.time and each.time.day
        }
        times = TimeLabels(with_year=len(self._years) > 1)
        self._outlets.add(scene.new.documents.values())
        self.scene, self.record, self.lines = scene, scene.record, Lines(scene.record, times, self._outlets)
        self.timed_rows.stop += 1
        self.rejected += rejected(scene.new)
        self.redraw([each for each in sorted(scene.changed) if self._shows_a_change(each)])
        self._follow_new_claims()
        self._redraw_the_cleared()
        self._redraw_the_amended()

    def follow(
        self,
        slot: str,
        key: str,
        position: int,
        draw: Callable[[], str | Row],
        items: Iterable[str | None] = (),
    ) -> None:
        """Draw a row, and again whenever one of these items, or the status of its claim, changes."""
        if (slot, key) in self._followed:
            return
        self._followed[slot, key] = position, draw
        self._due[slot, key] = None
        for item in filter(None, items):
            self._followers[item].append((slot, key))
            if statement := self.record.statements.get(item):
                for owner in filter(None, (statement.claim, statement.update)):
                    self._followers[owner].append((slot, key))

    def redraw(self, items: Iterable[str | None]) -> None:
        rows = (row for item in items for row in self._followers.get(item, ()))
        self._due.update((row, None) for row in rows if row in self._followed)

    def unfollow(self, slot: str, key: str) -> None:
        """Hide one row from this stop on."""
        del self._followed[slot, key]
        self._due.pop((slot, key), None)
        self.timed_rows.put(slot, key, "", 0)

    def empty(self, slot: str) -> None:
        """Hide a slot's rows from this stop on, so that it can be filled afresh."""
        for row in [each for each in self._followed if each[0] == slot]:
            del self._followed[row]
            self._due.pop(row, None)
        self.timed_rows.fill(slot, [])

    def end(self) -> None:
        for slot, key in self._due:
            position, draw = self._followed[slot, key]
            self.timed_rows.put(slot, key, draw(), position)
        self._due = {}

    def statement(self, statement: str) -> Line:
        """Without the count of newsrooms, which would have every row drawn again at each repeat."""
        return self.lines.statement(self.record.statements[statement], is_alone=True)

    def change(self, worded: WordedChange) -> str:
        of_figures = all(line.id in self.record.figures for _, line in worded.sides)
        return str(self.rows.worded_change(worded, of_figures))

    def _shows_a_change(self, item: str) -> bool:
        """A claim changes each time that it is repeated, but its rows show only its status."""
        if (claim := self.record.claims.get(item)) is None:
            return True
        before, self._standings[item] = self._standings.get(item), (claim.standing, claim.history[-1].party)
        return before != self._standings[item]

    def _follow_new_claims(self) -> None:
        """A later ruling may move a statement to another claim, whose status its rows then show."""
        for item in sorted(self.scene.changed - self.scene.new.statements.keys()):
            if (statement := self.record.statements.get(item)) and statement.claim:
                rows = (*self._followers[statement.claim], *self._followers[item])
                self._followers[statement.claim] = list(dict.fromkeys(rows))

    def _redraw_the_amended(self) -> None:
        """Words that give a number which an editor has replaced say so, for as long as that holds."""
        amendments = set(self.lines.amendments)
        self.redraw(sorted({each.written.update for each in amendments ^ self._amendments}))
        self._amendments = amendments

    def _redraw_the_cleared(self) -> None:
        """A line that names somebody who is no longer accused says so."""
        lifted = {
            (person.name, person.aliases, lift.status, lift.ruled_by) for person, lift in self.lines.lifted
        }
        names = {
            str(escape(phrases.fold(form)))
            for name, aliases, *_ in lifted ^ self._lifted
            for form in (name, *aliases)
        }
        self._lifted = lifted
        for row in self._followed if names else ():
            if any(name in self.timed_rows.shown(*row) for name in names):
                self._due[row] = None
