"""Whether a telling still holds. The brief, the check, answers and the digest all ask this, and only this."""

from collections.abc import Sequence
from itertools import islice, takewhile

from hitherto.model.amounts import is_near_enough
from hitherto.model.claims import Ground, Standing, StandingStep
from hitherto.model.findings import Form, Sign
from hitherto.model.ledger import MAIN_EVENT, Ledger, Reported, Said, toll_id
from hitherto.model.rulings import Party
from hitherto.model.terms import CASUALTIES, LIFTING, Review


def standing_of(ledger: Ledger, said: Said, *, as_a_sentence: bool = False) -> StandingStep | None:
    """The standing of its claim, unless this telling has lapsed alone. None if it tells no claim.

    A telling lapses if it is rejected or edited out, accuses somebody who is no longer accused, or gives a
    figure that has moved. `as_a_sentence` counts the figures of its whole sentence, as a line shows them all.
    """
    figures = (ledger.said[said.whole] if as_a_sentence else said).figures
    if _is_rejected(ledger, said, figures):
        return StandingStep(Standing.WITHDRAWN, said.statement.id, Ground.REJECTION, Party.EDITOR)
    claim = ledger.claim_of(said)
    own = claim.history.at(ledger.step) if claim else None
    if is_edited_out(ledger, said):
        is_withdrawn = own is not None and own.standing is Standing.WITHDRAWN
        standing = Standing.WITHDRAWN if is_withdrawn else Standing.OVERTAKEN
        return StandingStep(standing, said.statement.id, Ground.EDIT)
    if own and (own.standing.has_ended or own.party is Party.EDITOR):
        return own
    is_ruled = own is not None and own.party is not Party.JUDGE
    if (as_a_sentence or not is_ruled) and (beside := _ruled_on_its_sentence(ledger, said)):
        # A second reader that now takes it for a fact's best telling has overruled its own earlier word.
        is_chosen = is_ruled and claim is not None and claim.best.at(ledger.step) == said.statement.id
        if beside.party is Party.EDITOR or not is_chosen:
            return beside
    # A second reader saw the figures up to its last sitting, and the judges may have mixed up lesser ones.
    ruled_at = ledger.sittings.step_of(ledger.step) if is_ruled else -1
    lapses = (_moved(ledger, each, ruled_at, figures if is_ruled else ()) for each in figures)
    return _lifted(ledger, said) or next(filter(None, lapses), own)


def holds(ledger: Ledger, said: Said) -> bool:
    """Whether its sentence can be shown as what the story now is."""
    standing = standing_of(ledger, said, as_a_sentence=True)
    return not (said.statement.aside or (standing and standing.standing.has_ended))


def headline_holds(ledger: Ledger, step: int) -> bool:
    """Whether an update's headline can stand over the story. Any count in it that has moved ends it."""
    own = (ledger.said[each] for each in ledger.sentences_by_step[step])
    sentences = [*islice(own, 1), *takewhile(lambda each: Form.HEADLINE in each.clause.forms, own)]
    figures = [figure for each in sentences for figure in each.figures]
    return all(holds(ledger, each) for each in sentences) and not any(
        _moved(ledger, each, -1, figures) or _is_outgrown(ledger, ledger.reported[each]) for each in figures
    )


def _is_outgrown(ledger: Ledger, reported: Reported) -> bool:
    """Whether a count that joined no series reads as the toll, which a later report has put higher."""
    figure, toll = reported.figure, ledger.toll(reported.figure.measure)
    now = ledger.current(toll) if toll else None
    is_apart = figure.series or figure.group or figure.place or figure.event != MAIN_EVENT
    if now is None or is_apart or Sign.IMPLIED in reported.count.signs or now.step <= reported.step:
        return False
    return 0 < (figure.value or 0) < (now.figure.value or 0) and not is_near_enough(figure, now.figure.value)


def telling_to_show(ledger: Ledger, said: Said) -> Said | None:
    """This telling if it holds, or else the latest of its claim's that does and can be read alone."""
    claim = ledger.claim_of(said)
    others = (ledger.said[each] for each in reversed(claim.statements.up_to(ledger.step) if claim else []))
    candidates = (said, *(each for each in others if each.is_fit_to_show and not each.is_elsewhere))
    return next((each for each in candidates if holds(ledger, each) and not each.is_dropped), None)


def ruled_standing(ledger: Ledger, said: Said) -> StandingStep | None:
    """Its standing, if an editor or a second reader gave that to its claim and so to every telling."""
    step = standing_of(ledger, said)
    return step if step and step.party is not Party.JUDGE and step.ground is not Ground.REJECTION else None


def is_struck(ledger: Ledger, sentence: Said) -> bool:
    """Whether a sentence cannot be quoted even as an earlier report: set aside, rejected or edited out."""
    if sentence.statement.aside or is_edited_out(ledger, sentence):
        return True
    return any(_is_rejected(ledger, each, each.figures) for each in ledger.parts(sentence))


def is_edited_out(ledger: Ledger, said: Said) -> bool:
    """Whether its publisher has since taken its sentence out of the report."""
    return said.removed_at is not None and said.removed_at <= ledger.step


def _is_rejected(ledger: Ledger, said: Said, figures: list[str]) -> bool:
    reviews = (said.statement.review, *(ledger.reported[each].figure.review for each in figures))
    return Review.REJECTED in reviews or bool(said.rejected_against)


def _ruled_on_its_sentence(ledger: Ledger, said: Said) -> StandingStep | None:
    """An editor or a second reader rules on one statement of a sentence, and the rest go with it."""
    if not ledger.rulings:
        return None
    claims = filter(None, map(ledger.claim_of, ledger.parts(ledger.said[said.whole])))
    steps = (each.history.at(ledger.step) for each in claims)
    ended = (each for each in steps if each.party is not Party.JUDGE and each.standing.has_ended)
    return max(ended, key=lambda each: each.party is Party.EDITOR, default=None)


def _lifted(ledger: Ledger, said: Said) -> StandingStep | None:
    # "Brell, who was arrested on Monday, has been freed" is not overtaken by its own news.
    freed = {person for person, status in said.charges if status in LIFTING}
    for entity in (ledger.entities[person] for person, _ in said.charges if person not in freed):
        lifts = [each for each in entity.accusations.up_to(ledger.step) if each.status in LIFTING]
        if lifts and not entity.accused.at(ledger.step):
            return StandingStep(
                Standing.OVERTAKEN, lifts[-1].statement, Ground.ACCUSATION, lifts[-1].ruled_by
            )
    return None


def _moved(ledger: Ledger, figure_id: str, ruled_at: int, beside: Sequence[str]) -> StandingStep | None:
    """Not if the value that stands is among the figures `beside` it, as in "up from 9 to 11"."""
    if Sign.IMPLIED in ledger.reported[figure_id].count.signs:
        return None  # "It killed Anton Reyle" gives no number, and holds however the toll moves.
    figure, step = ledger.reported[figure_id].figure, ledger.step
    series = ledger.series.get(figure.series or "")
    if figure.measure == "number" and ledger.brief.began_by(step):
        # "The firm put it at 400,000" has no noun, but its value gives it away.
        key = (ledger.series[each] for each in ledger.brief.at(step).figures)
        series = next((each for each in key if figure.value in ledger.values_of(each)), series)
    if series is None:
        return None
    value = series.value.at(step)
    if value.current is None:
        are_all_found = figure.measure == "missing" and not value.is_unclear
        return StandingStep(Standing.OVERTAKEN, figure.statement, Ground.FIGURE) if are_all_found else None
    now = ledger.reported[value.current]
    if not now.figure.value or now.figure.id in beside or is_near_enough(figure, now.figure.value):
        return None
    if now.step <= ruled_at and series.id not in map(toll_id, CASUALTIES) and value.party is Party.JUDGE:
        return None
    return StandingStep(Standing.OVERTAKEN, now.figure.statement, Ground.FIGURE)
