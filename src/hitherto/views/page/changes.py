"""The page's lists of changes and of questions, newest first."""

from functools import partial

from hitherto.model.record import Change
from hitherto.model.terms import ChangeKind, Review
from hitherto.views.page.stage import Stage
from hitherto.views.shifts import shift


def list_changes(stage: Stage) -> None:
    new = stage.scene.new.changes.values()
    for number, change in enumerate(new, len(stage.record.changes) - len(new)):
        if _is_listed(stage, change):
            draw = partial(_change, stage, change)
            stage.follow("changes", change.id, -number, draw, (change.before, change.after))


def _is_listed(stage: Stage, change: Change) -> bool:
    """A lesser quantity's moves are in its own table."""
    figure = stage.record.figures.get(change.after)
    is_minor = figure and figure.series and not stage.record.series[figure.series].main
    is_routine = change.kind in (ChangeKind.REVISION, ChangeKind.DISPUTE) and not change.review
    is_rejected = change.review is Review.REJECTED or any(
        item.id in (change.before, change.after) for item in stage.rejected
    )
    return not (is_rejected or (is_minor and is_routine and change.rule != "edited-in-place"))


def _change(stage: Stage, change: Change) -> str:
    return str(stage.rows.shift(shift(stage.lines, change)))


def list_questions(stage: Stage) -> None:
    record = stage.record
    for number, question in enumerate(record.questions.values()):
        if question.id in stage.scene.changed:
            # Each wording and answer is a row of its own, shown only while it is the question's.
            slot, state = (
                "answered" if question.answered_by else "open",
                (question.statement, question.answered_by),
            )
            draw = partial(_question, stage, question.id, state)
            stage.follow(slot, f"{question.id} {state}", -number, draw, (question.id, *state))


def _question(stage: Stage, question: str, state: tuple[str, str | None]) -> str:
    now = stage.record.questions[question]
    if (now.statement, now.answered_by) != state or any(item.id in state for item in stage.rejected):
        return ""
    if now.answered_by:
        return str(stage.rows.answered(stage.statement(now.statement), stage.statement(now.answered_by)))
    return str(stage.rows.statement(stage.statement(now.statement)))
