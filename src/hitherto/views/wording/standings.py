"""What each step in a claim's history is called."""

from hitherto.model.claims import Ground, Standing, StandingStep
from hitherto.model.documents import Update
from hitherto.model.rulings import Party

_STANDINGS = {
    Standing.STANDS: "Stands again",
    Standing.UNCONFIRMED: "Not confirmed",
    Standing.ALLEGED: "An allegation",
    Standing.DISPUTED: "Disputed",
    Standing.OVERTAKEN: "Overtaken",
    Standing.WITHDRAWN: "Withdrawn",
}
_ENDINGS = {
    Ground.FIGURE: "Overtaken by a later figure",
    Ground.ACCUSATION: "The accusation ended",
    Ground.EDIT: "Edited out of its report",
}


def first_telling(first: Update, next_report: Update | None) -> str:
    """Two reports of one bare day, or with no time, have no order."""
    if first.time is None:
        return "Told"
    is_tied = next_report and next_report.time and next_report.time.start <= first.time.end
    return "Among the first to tell it" if is_tied else "First told"


def step_name(step: StandingStep, before: Standing, *, is_correction: bool) -> str:
    if step.party is Party.EDITOR:
        return f"Marked as {step.standing} by an editor"
    if step.standing is Standing.STANDS and before.is_in_doubt:
        return "Confirmed"
    if not step.standing.has_ended:
        return _STANDINGS[step.standing]
    return "Corrected" if is_correction else _ENDINGS.get(step.ground, _STANDINGS[step.standing])
