"""What each step in a claim's history is called."""

from hitherto.model.claims import Ground, Standing, StandingStep
from hitherto.model.documents import Update
from hitherto.model.record import Record
from hitherto.model.rulings import Party
from hitherto.model.terms import Certainty
from hitherto.views.wording.asides import in_readers_words

_STANDINGS = {
    Standing.STANDS: "Stands again",
    Standing.UNCONFIRMED: "Not confirmed",
    Standing.ALLEGED: "An allegation",
    Standing.DISPUTED: "Disputed",
    Standing.OVERTAKEN: "Out of date after these words",
    Standing.WITHDRAWN: "Withdrawn",
}
_ENDINGS = {
    Ground.FIGURE: "Out of date after this figure",
    Ground.ACCUSATION: "The accusation ended",
    Ground.EDIT: "Edited out of its report",
}


def first_telling(first: Update, next_report: Update | None) -> str:
    """Two reports of one bare day, or with no time, have no order."""
    if first.time is None:
        return "Told"
    is_tied = next_report and next_report.time and next_report.time.start <= first.time.end
    return "Among the first to tell it" if is_tied else "First told"


def is_news(record: Record, before: StandingStep, step: StandingStep) -> bool:
    """Words that are themselves in doubt confirm nothing."""
    if step.party is Party.EDITOR:
        return True
    if step.standing is Standing.STANDS and before.standing.is_in_doubt:
        is_firm = record.statements[step.cause].certainty is Certainty.ASSERTED
        return is_firm and step.ground is not Ground.TELLING
    return step.standing is not before.standing


def step_name(step: StandingStep, before: Standing, *, is_correction: bool, is_earlier: bool) -> str:
    """`is_earlier` if the words that brought it about were published before the claim."""
    if step.party is Party.EDITOR:
        return in_readers_words(f"Marked as {step.standing} by an editor")
    if is_earlier and step.standing is Standing.DISPUTED:
        return "At odds with these earlier words"
    if step.standing is Standing.STANDS and before.is_in_doubt:
        return "Confirmed"
    if not step.standing.has_ended:
        return _STANDINGS[step.standing]
    return "Corrected" if is_correction else _ENDINGS.get(step.ground, _STANDINGS[step.standing])
