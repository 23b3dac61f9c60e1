"""The page's lists of changes and of questions, newest first."""

from collections import defaultdict
from functools import partial
from itertools import pairwise

from hitherto.model.record import Change
from hitherto.model.terms import CEILINGS, FLOORS, Review
from hitherto.query.histories.listing import is_routine
from hitherto.query.histories.moves import Direction, direction
from hitherto.views.page.page_builder import PageBuilder
from hitherto.views.wording.changes import WordedChange, denial_last, worded_change
from hitherto.views.wording.lines import Line
from hitherto.views.wording.phrases import ALTERED, quantity
from hitherto.views.wording.standalone import standalone


class Changes:
    def __init__(self) -> None:
        self._denials: set[tuple[str, str]] = set()
        """They set the order of a dispute's sides, here as in the brief."""
        self._in_brief: set[str] = set()
        self._changes_to: dict[str, list[str]] = defaultdict(list)
        """By their later side."""
        self._positions: dict[str, int] = {}
        """Each update's, among the changes."""
        self._steps: set[tuple[str, str]] = set()

    def draw(self, builder: PageBuilder) -> None:
        new = builder.scene.new.changes.values()
        for number, change in enumerate(new, len(builder.record.statements)):
            for slot in ("changes", "suggested"):
                draw = partial(_change, builder, change.id, slot)
                builder.follow(slot, change.id, -number, draw, (change.id, change.before, change.after))
        denials = set(builder.record.brief.denials)
        builder.redraw(allegation for allegation, _ in sorted(denials ^ self._denials))
        self._denials = denials
        in_brief = set(builder.record.brief.changed)
        builder.redraw(sorted(in_brief ^ self._in_brief))
        self._in_brief = in_brief
        self._list_steps(builder)

    def _list_steps(self, builder: PageBuilder) -> None:
        """A toll may move with no ruling that it was revised. The list must still reach its last value."""
        record, new = builder.record, builder.scene.new
        self._positions |= dict.fromkeys(new.updates, 1 - len(record.statements))
        for change in new.changes.values():
            self._changes_to[change.after].append(change.id)
        steps = {
            (before, after)
            for series in record.series.values()
            for before, after in pairwise(series.path if series.main else ())
            if not any(each in record.changes for each in self._changes_to[after])
        }
        for step in sorted(self._steps - steps):
            builder.unfollow("changes", " ".join(step))
        for step in sorted(steps - self._steps):
            position = self._positions[record.figures[step[1]].update]
            builder.follow("changes", " ".join(step), position, partial(_step, builder, *step), step)
        self._steps = steps


def _step(builder: PageBuilder, earlier: str, later: str) -> str:
    """Nothing for a value that stays within an earlier bound, or that is an editor's."""
    before, after = builder.record.figures[earlier], builder.record.figures[later]
    way = direction(before, after)
    is_within = before.bound in (FLOORS if way is Direction.UP else CEILINGS)
    if way is None or is_within or before.review in ALTERED or after.review in ALTERED:
        return ""
    what = quantity(builder.record.series[after.series or ""])
    label = f"{what[:1].upper()}{what[1:]} {way}, in a later report"
    was, now = (builder.lines.figure(each, is_alone=True) for each in (before, after))
    return builder.change(WordedChange(later, label, was, now, is_dispute=False))


def is_listed(builder: PageBuilder, change: Change, *, is_in_brief: bool = False) -> bool:
    is_rejected = change.review is Review.REJECTED or any(
        item.id in (change.before, change.after) for item in builder.rejected
    )
    return not (is_rejected or (is_routine(builder.record, change) and not is_in_brief))


def _change(builder: PageBuilder, item: str, slot: str) -> str:
    """What is only suggested stands apart, folded away."""
    change = builder.record.changes.get(item)
    if change is None or change.suggested != (slot == "suggested"):
        return ""
    if not is_listed(builder, change, is_in_brief=item in builder.record.brief.changed):
        return ""
    worded = worded_change(builder.lines, change, for_readers=True)
    return builder.change(denial_last(builder.record, change, worded))


def list_questions(builder: PageBuilder) -> None:
    record = builder.record
    for number, question in enumerate(record.questions.values()):
        if question.id in builder.scene.changed:
            # Each wording and answer is a row of its own, shown only while it is the question's.
            slot, state = (
                "answered" if question.answered_by else "open",
                (question.statement, question.answered_by),
            )
            draw = partial(_question, builder, question.id, state)
            builder.follow(slot, f"{question.id} {state}", -number, draw, (question.id, *state))


def _question(builder: PageBuilder, question: str, state: tuple[str, str | None]) -> str:
    now = builder.record.questions[question]
    if (now.statement, now.answered_by) != state or any(item.id in state for item in builder.rejected):
        return ""
    if now.answered_by:
        return str(builder.rows.answered(_whole(builder, now.statement), _whole(builder, now.answered_by)))
    return str(builder.rows.statement(_whole(builder, now.statement)))


def _whole(builder: PageBuilder, item: str) -> Line:
    """A clause such as "he did not know" tells a reader nothing without the rest of its sentence."""
    statement = builder.record.statements[item]
    return builder.lines.statement(statement, is_alone=True, text=standalone(builder.record, statement))
