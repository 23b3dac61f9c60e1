"""Choose the few statements that matter most, after each update."""

from math import log

from hitherto.model.documents import UpdateKind
from hitherto.model.findings import Form
from hitherto.model.record import Brief
from hitherto.model.terms import Certainty, ClaimStatus
from hitherto.reconcile.arrival import Arrival
from hitherto.reconcile.ledger import Ledger, Said
from hitherto.reconcile.standing import agrees

MOST_KNOWN = 12
MOST_UNCONFIRMED = 3
LONGEST = 50
SHORTLIST = 120
"""Only so many statements stay in the running, so that an update costs the same however long the story."""

_UNFIT = frozenset({Form.FURNITURE, Form.FRAME, Form.LEANING, Form.PERSONAL})


def rank(arrival: Arrival) -> None:
    ledger = arrival.ledger
    for said in arrival.said:
        if said.clause.span == said.clause.sentence:
            for term in said.clause.terms:
                ledger.term_counts[term] = ledger.term_counts.get(term, 0) + 1
    entrants = [said for said in arrival.said if _is_fit(arrival, said)]
    running = [
        said
        for said in (*map(ledger.said.__getitem__, ledger.shortlist), *entrants)
        if not _is_stale(ledger, said)
    ]
    scored = sorted(((_score(ledger, said), said) for said in running), key=lambda pair: -pair[0])[:SHORTLIST]
    ledger.shortlist = [said.statement.id for _, said in scored]

    def pick(most: int, status: ClaimStatus, *certainties: Certainty) -> tuple[str, ...]:
        return _varied(
            [
                (s, said)
                for s, said in scored
                if said.clause.certainty in certainties and _status(ledger, said) is status
            ],
            most,
        )

    brief = Brief(
        known=pick(
            MOST_KNOWN, ClaimStatus.STANDING, Certainty.ASSERTED, Certainty.DENIED, Certainty.EXPECTED
        ),
        unknown=(),
        unconfirmed=pick(
            MOST_UNCONFIRMED + 1, ClaimStatus.UNCONFIRMED, Certainty.HEDGED, Certainty.UNCONFIRMED
        ),
    )
    ledger.brief.set(arrival.step, brief)


def _status(ledger: Ledger, said: Said) -> ClaimStatus | None:
    return ledger.claims[said.statement.claim].status.now if said.statement.claim else None


def _is_fit(arrival: Arrival, said: Said) -> bool:
    """Whether it can be read on its own."""
    clause = said.clause
    return (
        Form.WHOLE in clause.forms
        and said.statement.claim is not None
        and not _UNFIT.intersection(clause.forms)
        and 4 <= clause.length <= LONGEST
        and clause.cue != "?"
        and not said.is_caption
        and arrival.update.kind is not UpdateKind.FRAME
        and not arrival.is_elsewhere(clause.setting)
    )


def _is_stale(ledger: Ledger, said: Said) -> bool:
    """Whether it carries a figure that has moved on since."""
    for reported in map(ledger.reported.__getitem__, said.figures):
        figure = reported.figure
        current = ledger.current(ledger.series[figure.series]) if figure.series else None
        now = current.figure.value if current else None
        if now and not (figure.value and agrees(figure, now) and abs(figure.value / now - 1) < 0.15):
            return True
    return False


def _score(ledger: Ledger, said: Said) -> float:
    clause = said.clause
    commonest = sorted((log(ledger.term_counts.get(term, 1)) for term in clause.terms), reverse=True)[:8]
    scale = log(2 + len(ledger.said) / 12)
    claim = ledger.claims[said.statement.claim or ""]
    score = sum(commonest) / 8 / scale * 3
    score += 0.5 * log(len(claim.origins.values))
    score += 0.8 / (1 + clause.position / 2)
    score += 0.35 * min(len(clause.topics), 2)
    score += 0.25 * bool(said.figures) + 0.15 * bool(clause.speakers)
    if ledger.updates[said.step].time is not None:
        score += 0.6 * min(1, (said.step + 1) / len(ledger.updates))
    score -= 0.8 * (Form.HEADLINE in clause.forms) + 0.6 * (Form.QUOTED in clause.forms)
    return score - 0.4 * (clause.certainty is Certainty.EXPECTED) - 0.02 * max(0, clause.length - 30)


def _varied(scored: list[tuple[float, Said]], most: int) -> tuple[str, ...]:
    """The best first, each marked down for what those before it have already said."""
    chosen: list[Said] = []
    covered: set[str] = set()
    left = list(scored)
    while left and len(chosen) < most:
        repeats = [len(covered.intersection(said.clause.terms)) / len(said.clause.terms) for _, said in left]
        best = max(range(len(left)), key=lambda i: left[i][0] * (1 - 0.8 * repeats[i]))
        pick = left[best][1]
        chosen.append(pick)
        covered.update(pick.clause.terms)
        left = [(score, said) for score, said in left if not _says_the_same(said, pick)]
    return tuple(said.statement.id for said in chosen)


def _says_the_same(one: Said, other: Said) -> bool:
    shared = len(set(one.clause.terms).intersection(other.clause.terms))
    same_words = (
        one.step == other.step
        and one.statement.start < other.statement.end
        and other.statement.start < one.statement.end
    )
    return same_words or one.statement.claim == other.statement.claim or shared >= 0.7 * len(one.clause.terms)
