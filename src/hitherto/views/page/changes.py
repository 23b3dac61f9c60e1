"""The page's lists of changes and of questions, newest first."""

from functools import partial

from hitherto.model.record import Change
from hitherto.model.terms import Review
from hitherto.query.histories.listing import is_routine
from hitherto.views.page.page_builder import PageBuilder
from hitherto.views.wording.changes import denial_last, worded_change
from hitherto.views.wording.lines import Line
from hitherto.views.wording.standalone import standalone


class Changes:
    def __init__(self) -> None:
        self._denials: set[tuple[str, str]] = set()
        """They set the order of a dispute's sides, here as in the brief."""

    def draw(self, builder: PageBuilder) -> None:
        new = builder.scene.new.changes.values()
        for number, change in enumerate(new, len(builder.record.statements)):
            for slot in ("changes", "suggested"):
                draw = partial(_change, builder, change.id, slot)
                builder.follow(slot, change.id, -number, draw, (change.id, change.before, change.after))
        denials = set(builder.record.brief.denials)
        builder.redraw(allegation for allegation, _ in sorted(denials ^ self._denials))
        self._denials = denials


def is_listed(builder: PageBuilder, change: Change) -> bool:
    is_rejected = change.review is Review.REJECTED or any(
        item.id in (change.before, change.after) for item in builder.rejected
    )
    return not (is_rejected or is_routine(builder.record, change))


def _change(builder: PageBuilder, item: str, slot: str) -> str:
    """What is only suggested stands apart, folded away."""
    change = builder.record.changes.get(item)
    if change is None or change.suggested != (slot == "suggested") or not is_listed(builder, change):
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
