"""The statements that could be lines of the brief, and the features by which `judge_worth` scores them."""

from math import log

from hitherto.model.documents import UpdateKind
from hitherto.model.findings import Form
from hitherto.model.ledger import Contender, Ledger, Said, toll_id
from hitherto.model.terms import CASUALTIES, LIFTING, AccusationStatus, Certainty, Review
from hitherto.query.brief.worth import judge_worth

FEWEST_TERMS, CORE_TERMS = 5, 8
"""A statement is as central as its commonest few terms, so that length alone earns nothing."""
BARE_TOLL_TERMS = 6

_ASIDES = ("reaction", "coverage", "passing", "dependent", "colour")
"""The categories of the `topics` cues that tell against a line."""
_FADING = frozenset({"ongoing", "sought"})
_CAUGHT = (AccusationStatus.ARRESTED, AccusationStatus.CHARGED)


def contenders(ledger: Ledger, of_update: list[Said]) -> list[Contender]:
    """One update's statements that can be read on their own."""
    digressions = {said.clause.position for said in of_update if said.is_elsewhere}
    lead = min((s.clause.position for s in of_update if Form.HEADLINE not in s.clause.forms), default=0)
    return [
        Contender(
            said,
            _own_features(ledger, said, lead, digresses=said.clause.position in digressions),
            frozenset(said.clause.terms),
            _answers(said),
            tuple(entity for entity, status in said.charges if status not in LIFTING),
        )
        for said in of_update
        if (said.is_fit_to_show and not said.is_elsewhere)
        or (said.statement.review is Review.ADDED and said.clause.terms)
    ]


def merit(ledger: Ledger, contender: Contender) -> float:
    """Its worth as the story now stands."""
    said = contender.said
    commonest = sorted([ledger.term_counts.get(term, 1) for term in contender.terms])[-CORE_TERMS:]
    centrality = sum(map(log, commonest)) / max(len(commonest), FEWEST_TERMS) / log(2 + len(ledger.said) / 12)
    origins = len(ledger.claims[said.statement.claim or ""].origins.values)
    recency = (said.step + 1) / len(ledger.updates) if ledger.updates[said.step].time else 0
    # What was going on or rumoured at the time of writing is soon out of date; what happened is not.
    fades = not _FADING.isdisjoint(said.clause.topics) or said.clause.certainty is Certainty.HEDGED
    in_the_story = {
        "central words": centrality,
        "origins": log(max(origins, 1)),
        "recent": recency,
        "faded": (1 - recency) * fades,
    }
    return judge_worth(contender.own_features | in_the_story).decision


def _answers(said: Said) -> tuple[str, ...]:
    """Which of a reader's questions it speaks to."""
    return tuple(topic for topic in said.clause.topics if topic not in _ASIDES and topic not in _FADING)


def _own_features(ledger: Ledger, said: Said, lead: int, *, digresses: bool) -> dict[str, float]:
    clause = said.clause
    figures = [ledger.reported[each].figure for each in said.figures]
    tolls = sum(
        figure.measure in CASUALTIES or figure.series == toll_id(figure.measure) for figure in figures
    )
    # A report that opens a story, or stands alone, leads with the whole of it; a later post with a detail.
    opens = said.step == 0 or ledger.updates[said.step].kind is not UpdateKind.UPDATE
    features = {
        "high in a report" if opens else "high in a later post": 1 / (1 + max(0, clause.position - lead) / 2),
        "answers a usual question": bool(_answers(said)),
        "has a number that is no toll": len(figures) > tolls,
        "has a source": bool(clause.speakers),
        "added by an editor": said.statement.review is Review.ADDED,
        # The tolls have lines of their own above the statements.
        "only repeats a toll": tolls > 0 and len(clause.terms) - 2 * tolls < BARE_TOLL_TERMS,
        "expected": clause.certainty is Certainty.EXPECTED,
        "words over thirty": max(0, clause.length - 30),
        "headline": Form.HEADLINE in clause.forms,
        "quoted": Form.QUOTED in clause.forms,
        **{topic: topic in clause.topics for topic in _ASIDES},
        "arrest or charge": any(status in _CAUGHT for _, status in said.charges),
        "sentence digresses": digresses,
    }
    return {name: float(value) for name, value in features.items() if value}
