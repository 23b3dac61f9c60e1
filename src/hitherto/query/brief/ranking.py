"""Choose the few statements that matter most: after each update, and for what is new since a moment."""

from dataclasses import replace
from heapq import nlargest
from operator import itemgetter

from hitherto.model.amounts import is_near_enough
from hitherto.model.ledger import ClaimState, Contender, Ledger, Ranking, Said, Scored
from hitherto.model.record import Brief
from hitherto.model.terms import LIFTING, TAKING_BACK, Certainty, ChangeKind, ClaimStatus, Review
from hitherto.query.brief.highlights import RECENT, highlights
from hitherto.query.brief.merit import contenders, merit
from hitherto.query.brief.variety import varied

MOST_KNOWN = 12
MOST_UNCONFIRMED = 3
SHORTLIST = 150
"""Only so many statements stay in the running, so that an update costs the same however long the story."""
KEPT_OF_AN_UPDATE = 20

_FLAT = (Certainty.ASSERTED, Certainty.DENIED, Certainty.EXPECTED)


def rank(ledger: Ledger, said: list[Said]) -> Ranking:
    """The brief after the latest update, whose statements are `said`."""
    step = len(ledger.updates) - 1
    entrants = [(merit(ledger, each), each) for each in contenders(ledger, said)]
    best = nlargest(KEPT_OF_AN_UPDATE, entrants, key=itemgetter(0))
    running = [*((merit(ledger, each), each) for each in ledger.shortlist), *entrants]
    scored = nlargest(
        SHORTLIST, (each for each in running if _holds(ledger, each[1], step)), key=itemgetter(0)
    )
    shortlist = [contender for _, contender in scored]
    return Ranking(best, shortlist, _filled(ledger, highlights(ledger), scored, step))


def brief_since(ledger: Ledger, after_step: int, last_step: int) -> Brief:
    """Only what came after one step and up to another, by the scores that it had on arrival."""
    scored = [
        (score, contender)
        for step in range(after_step + 1, last_step + 1)
        for score, contender in ledger.best_of_update[step]
        if not _claim(ledger, contender.said).statements.began_by(after_step)
        and _holds(ledger, contender, last_step)
    ]
    return _filled(ledger, highlights(ledger, after_step, last_step), scored, last_step)


def _filled(ledger: Ledger, brief: Brief, scored: list[Scored], step: int) -> Brief:
    """The brief with its statements, none of which repeats one of its open questions or corrections."""

    def having(status: ClaimStatus, *certainties: Certainty) -> list[Scored]:
        return [
            (score, contender)
            for score, contender in scored
            if contender.said.clause.certainty in certainties
            and _claim(ledger, contender.said).status.at(step) is status
        ]

    # These have lines of their own in other parts of the brief.
    changes = ledger.changes.up_to(step)[-RECENT:]
    elsewhere = [ledger.best_wording(ledger.questions[each], step) for each in brief.unknown]
    elsewhere += [each.after for each in changes if each.kind in TAKING_BACK and each.id in brief.changed]
    shown = [ledger.said[each] for each in elsewhere if each in ledger.said]
    known = varied(having(ClaimStatus.STANDING, *_FLAT), MOST_KNOWN, shown)
    settled = {
        (said.step, said.clause.position)
        for change in changes
        if change.kind is ChangeKind.CONFIRMATION and (said := ledger.said.get(change.before or ""))
    }
    # What is only called unclear is a question, open or answered, and not a report.
    rumours = [
        (score, contender)
        for score, contender in having(ClaimStatus.UNCONFIRMED, Certainty.HEDGED)
        if (contender.said.step, contender.said.clause.position) not in settled
    ]
    unconfirmed = varied(rumours, MOST_UNCONFIRMED, [*shown, *known])
    return replace(
        brief,
        known=tuple(said.statement.id for said in known),
        unconfirmed=tuple(said.statement.id for said in unconfirmed),
    )


def _claim(ledger: Ledger, said: Said) -> ClaimState:
    return ledger.claims[said.statement.claim or ""]


def _holds(ledger: Ledger, contender: Contender, step: int) -> bool:
    """Whether nothing has overtaken it by a step: its claim, the people it accuses or its figures."""
    said = ledger.said[contender.said.statement.id]
    return not (
        (said.removed_at is not None and said.removed_at <= step)
        or any(ledger.reported[figure].figure.review is Review.REJECTED for figure in said.figures)
        or _claim(ledger, said).status.at(step) in (ClaimStatus.SUPERSEDED, ClaimStatus.WITHDRAWN)
        or any(_is_lifted(ledger, person, step) for person in contender.accuses)
        or any(_has_moved(ledger, figure, step) for figure in said.figures)
    )


def _is_lifted(ledger: Ledger, person: str, step: int) -> bool:
    entity = ledger.entities[person]
    return not entity.accused.at(step) and any(
        each.status in LIFTING for each in entity.accusations.up_to(step)
    )


def _has_moved(ledger: Ledger, figure_id: str, step: int) -> bool:
    figure = ledger.reported[figure_id].figure
    current = ledger.series[figure.series].standing.at(step).current if figure.series else None
    now = ledger.reported[current].figure.value if current else None
    return bool(now) and not is_near_enough(figure, now)
