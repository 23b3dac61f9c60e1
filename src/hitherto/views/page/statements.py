"""The row of each statement, which the timeline and "Who said what" share, and what a search finds it by."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from hitherto.model.record import Change, Figure, Statement
from hitherto.model.terms import ChangeKind
from hitherto.query.publishing.rejections import repeats_any
from hitherto.views.page.changes import is_listed
from hitherto.views.page.page_builder import PageBuilder
from hitherto.views.page.timed_rows import Row
from hitherto.views.wording.asides import OUT_OF_DATE, aside
from hitherto.views.wording.changes import VERBS
from hitherto.views.wording.excerpts import LONGEST_REACH
from hitherto.views.wording.lines import Line
from hitherto.views.wording.phrases import fold, plain_number

_ALSO_FOUND_BY = {
    ChangeKind.REVISION: "revised revisions",
    ChangeKind.CORRECTION: "corrected corrections",
    ChangeKind.RETRACTION: "retracted retractions withdrawn",
    ChangeKind.CONFIRMATION: "confirmed confirmations",
    ChangeKind.REVERSAL: "reversed reversals",
    ChangeKind.DISPUTE: "disputed disputes",
}


def searchable(html: str, *words: str, line: Line | None = None, sentence: str = "") -> Row:
    """`static/filters.js` reads the facts in this order."""
    if line is None:
        return Row(html, (words, sentence, "", (), (), None))
    names = tuple(fold(each.name) for each in line.sources) or (line.source,)
    written = (fold(each.as_written) for each in line.sources)
    entities = tuple(each.entity for each in line.sources if each.entity)
    return Row(
        html, ((*filter(None, words), *written), sentence, line.certainty, names, entities, line.sentence[0])
    )


class Statements:
    def __init__(self, builder: PageBuilder) -> None:
        self._builder = builder
        self.new: list[Statement] = []
        """Those of this moment that may be shown."""
        self._figures: dict[str, list[Figure]] = defaultdict(list)
        self._changes: dict[str, list[tuple[Change, bool]]] = defaultdict(list)
        """Each with whether the statement is its later side."""
        self._sides: dict[str, list[str]] = defaultdict(list)
        self._listed: dict[str, list[str]] = {}
        self._widest: dict[str, str] = {}
        self._key: set[str] = set()
        self._drawn: dict[str, Row] = {}

    def draw(self, builder: PageBuilder) -> None:
        new, self._drawn = builder.scene.new, {}
        self._choose(new.statements.values())
        for figure in new.figures.values():
            for statement in self.standing_for(figure.statement):
                self._figures[statement].append(figure)
                builder.redraw([statement])
        for change in (each for each in new.changes.values() if is_listed(builder, each)):
            for side in builder.record.sides(change):
                for statement in self.standing_for(side.statement if isinstance(side, Figure) else side.id):
                    self._changes[statement].append((change, side.id == change.after))
                    self._sides[change.id].append(statement)
        for changed in sorted(builder.scene.changed):
            builder.redraw(self._sides.get(changed, ()))
            if (entity := builder.record.entities.get(changed)) and entity.roles:
                roles = Row("", (entity.id, tuple(map(fold, entity.roles))))
                builder.timed_rows.put("roles", entity.id, roles, 0)

    def standing_for(self, statement: str) -> list[str]:
        """The listed statements that have its words."""
        return self._listed.get(statement, [])

    def telling(self, statement: str) -> str:
        """The listed statement that has all its words, or else itself. Empty if it may not be shown."""
        statements = self._builder.record.statements
        own = statements.get(statement)
        if own is None or repeats_any(self._builder.rejected, own.document, (own.start, own.end)):
            return ""
        listed = map(statements.__getitem__, self.standing_for(statement))
        return next(
            (each.id for each in listed if each.start <= own.start and own.end <= each.end), statement
        )

    def whole(self, statement: str) -> str:
        """As `telling`, for all of its sentence where that may be shown."""
        return self.telling(self._widest.get(statement, "")) or self.telling(statement)

    def corrects(self, statement: str) -> bool:
        changes = (each for listed in self.standing_for(statement) for each in self._changes[listed])
        return any(is_later and change.kind is ChangeKind.CORRECTION for change, is_later in changes)

    def _choose(self, new: Iterable[Statement]) -> None:
        """The sentence or frame around a claim is a statement too, but would only say the claim again."""
        builder, sentences = self._builder, defaultdict(list)
        for each in new:
            sentences[each.update, each.sentence].append(each)
        self._key.update(each for keys in builder.scene.key_statements.values() for each in keys)
        counted = {each.statement for each in builder.scene.new.figures.values()}
        self.new = []
        for said in sentences.values():
            telling = [each for each in said if each.claim or each.review]
            telling = telling or [each for each in said if each.sources or each.id in counted][:1]
            listed = [e for e in telling if not repeats_any(builder.rejected, e.document, (e.start, e.end))]
            listed = [e for e in listed if e.id in self._key or e.review or not _is_told_by(listed, e)]
            self.new += listed
            self._widest |= dict.fromkeys((e.id for e in said), max(said, key=lambda e: e.end - e.start).id)
            for each in said:
                overlapping = (other for other in listed if other.start < each.end and each.start < other.end)
                self._listed[each.id] = [each.id] if each in listed else [other.id for other in overlapping]

    def list_in(self, slot: str, statement: str, position: int) -> None:
        self._builder.follow(slot, statement, position, lambda: self._row(statement), (statement,))

    def _row(self, statement: str) -> Row:
        if statement not in self._drawn:
            builder, line = self._builder, self._builder.statement(statement)
            changes = [each for each in self._changes[statement] if each[0].id in builder.record.changes]
            parts = ", ".join(dict.fromkeys(_part_in(*each) for each in changes))
            if f"{OUT_OF_DATE} (" in parts:
                line = replace(line, caveats=line.caveats.replace("[superseded]", "").strip())
            kinds = dict.fromkeys(_ALSO_FOUND_BY[change.kind] for change, _ in changes)
            # So that 14 finds "fourteen".
            values = (each.value for each in self._figures[statement] if not each.inferred)
            numbers = (plain_number(value) for value in values if value is not None)
            # With context around every statement, the excerpts would add up to the whole report.
            html = builder.rows.timed(line, parts=parts, is_bare=statement not in self._key)
            self._drawn[statement] = searchable(
                html,
                line.text,
                aside(line.caveats),
                parts,
                *kinds,
                *numbers,
                line=line,
                sentence=self._sentence(line),
            )
        return self._drawn[statement]

    def _sentence(self, line: Line) -> str:
        """No more of it than its excerpt has."""
        (start, end), text = line.marked, self._builder.record.documents[line.update.document].text
        left, right = max(line.sentence[0], start - LONGEST_REACH), min(line.sentence[1], end + LONGEST_REACH)
        return fold(text[left:right])


def _is_told_by(said: list[Statement], clause: Statement) -> bool:
    """A clause such as "which owns the mill" needs no line beside one that holds it in the same voice."""
    return any(
        each.start <= clause.start and clause.end <= each.end
        for each in said
        if (each.start, each.end) != (clause.start, clause.end)
        and (each.sources, each.certainty) == (clause.sources, clause.certainty)
    )


def _part_in(change: Change, is_later: bool) -> str:
    what = f"a {'possible ' * change.suggested}{change.kind}"
    if change.kind is ChangeKind.DISPUTE:
        return f"in {what}"
    if change.kind in (ChangeKind.REVISION, ChangeKind.REVERSAL) and not (is_later or change.suggested):
        return f"now {OUT_OF_DATE} ({VERBS[change.kind]})"
    return what if is_later else f"{'possibly ' * change.suggested}{VERBS[change.kind]} later"
