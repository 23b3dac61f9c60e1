"""How much a statement deserves a line of the brief, before it is compared with the other lines."""

from math import log

from hitherto.model.documents import UpdateKind
from hitherto.model.findings import Form
from hitherto.model.terms import CASUALTIES, LIFTING, AccusationStatus, Certainty, Review
from hitherto.reconcile.arrival import Arrival
from hitherto.reconcile.ledger import Contender, Ledger, Said, toll_id

SHORTEST, LONGEST = 4, 50
"""In words."""
FEWEST_TERMS, CORE_TERMS = 5, 8
"""A statement is as central as its commonest few terms, so that length alone earns nothing."""
BARE_TOLL_TERMS = 6
ADDED_BY_EDITOR = 10
"""More than any line can earn otherwise."""

_UNFIT = frozenset({Form.FURNITURE, Form.FRAME, Form.LEANING, Form.PERSONAL})
_FORM_COSTS = {Form.HEADLINE: 0.7, Form.QUOTED: 0.7}
# The categories of the `topics` cues that tell against a line.
_TOPIC_COSTS = {"reaction": 0.9, "coverage": 1.0, "passing": 1.2, "dependent": 0.8, "colour": 3.0}
_FADING = frozenset({"ongoing", "sought"})


def count_terms(arrival: Arrival) -> None:
    counts = arrival.ledger.term_counts
    for said in arrival.said:
        if said.clause.span == said.clause.sentence and Form.FURNITURE not in said.clause.forms:
            for term in said.clause.terms:
                counts[term] = counts.get(term, 0) + 1


def contenders(arrival: Arrival) -> list[Contender]:
    """The update's statements that can be read on their own."""
    accused: dict[int, list[str]] = {}
    for charge in arrival.findings.charges:
        if charge.status not in LIFTING:
            position = arrival.said[charge.clause].clause.position
            accused.setdefault(position, []).append(arrival.entities[charge.mention])
    caught = {
        arrival.said[charge.clause].clause.position
        for charge in arrival.findings.charges
        if charge.status in (AccusationStatus.ARRESTED, AccusationStatus.CHARGED)
    }
    digressions = {said.clause.position for said in arrival.said if arrival.is_elsewhere(said.clause.setting)}
    lead = min((s.clause.position for s in arrival.said if Form.HEADLINE not in s.clause.forms), default=0)
    return [
        Contender(
            said,
            _own_merit(arrival, said, lead)
            + 0.8 * (said.clause.position in caught)
            - 0.8 * (said.clause.position in digressions),
            frozenset(said.clause.terms),
            _answers(said),
            tuple(accused.get(said.clause.position, ())),
        )
        for said in arrival.said
        if _is_fit(arrival, said)
    ]


def merit(ledger: Ledger, contender: Contender) -> float:
    """Its own merit, and what the story so far adds: central words, other origins and being recent."""
    said = contender.said
    commonest = sorted([ledger.term_counts.get(term, 1) for term in contender.terms])[-CORE_TERMS:]
    centrality = sum(map(log, commonest)) / max(len(commonest), FEWEST_TERMS) / log(2 + len(ledger.said) / 12)
    origins = len(ledger.claims[said.statement.claim or ""].origins.values)
    recency = (said.step + 1) / len(ledger.updates) if ledger.updates[said.step].time else 0
    # What was going on or rumoured at the time of writing is soon out of date; what happened is not.
    fades = not _FADING.isdisjoint(said.clause.topics) or said.clause.certainty is Certainty.HEDGED
    faded = (1 - recency) * fades
    return contender.own_merit + centrality + 0.4 * log(max(origins, 1)) + 0.3 * recency - faded


def _answers(said: Said) -> tuple[str, ...]:
    """Which of a reader's questions it speaks to."""
    return tuple(topic for topic in said.clause.topics if topic not in _TOPIC_COSTS and topic not in _FADING)


def _is_fit(arrival: Arrival, said: Said) -> bool:
    clause = said.clause
    return (said.statement.review is Review.ADDED and bool(clause.terms)) or (
        Form.WHOLE in clause.forms
        and said.statement.claim is not None
        and not _UNFIT.intersection(clause.forms)
        and SHORTEST <= clause.length <= LONGEST
        and clause.cue != "?"
        and (Form.HEADLINE in clause.forms or not arrival.words(clause.span).endswith(":"))
        and not said.is_caption
        and not arrival.is_elsewhere(clause.setting)
    )


def _own_merit(arrival: Arrival, said: Said, lead: int) -> float:
    clause, ledger = said.clause, arrival.ledger
    figures = [ledger.reported[each].figure for each in said.figures]
    tolls = sum(
        figure.measure in CASUALTIES or figure.series == toll_id(figure.measure) for figure in figures
    )
    # The tolls have lines of their own above the statements.
    is_bare_toll = tolls > 0 and len(clause.terms) - 2 * tolls < BARE_TOLL_TERMS
    # A report that opens a story, or stands alone, leads with the whole of it; a later post with a detail.
    opens = arrival.step == 0 or arrival.update.kind is not UpdateKind.UPDATE
    return (
        (1.2 if opens else 0.8) / (1 + max(0, clause.position - lead) / 2)
        + 0.4 * bool(_answers(said))
        + 0.3 * (len(figures) > tolls)
        + 0.1 * bool(clause.speakers)
        + ADDED_BY_EDITOR * (said.statement.review is Review.ADDED)
        - 1.2 * is_bare_toll
        - 0.3 * (clause.certainty is Certainty.EXPECTED)
        - 0.01 * max(0, clause.length - 30)
        - sum(_FORM_COSTS.get(form, 0) for form in clause.forms)
        - sum(_TOPIC_COSTS.get(topic, 0) for topic in clause.topics)
    )
