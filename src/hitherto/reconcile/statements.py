"""Enter an update's clauses and attributions."""

from hitherto.model.record import Attribution, Statement
from hitherto.model.terms import Review
from hitherto.reconcile import claims
from hitherto.reconcile.arrival import Arrival
from hitherto.reconcile.edits import sentence_key
from hitherto.reconcile.entities import sources
from hitherto.reconcile.ledger import Said


def enter_statements(arrival: Arrival) -> None:
    for number, clause in enumerate(arrival.findings.clauses):
        statement_id = arrival.new_id("statement", arrival.words(clause.span))
        review = arrival.rulings.clauses.get(number)
        claim = (
            None
            if review is Review.REJECTED
            else claims.claim_for(arrival, clause, statement_id, by_editor=review is Review.ADDED)
        )
        start, end = arrival.in_document(clause.span)
        statement = Statement(
            *(statement_id, arrival.document.id, arrival.update.id, start, end),
            sentence=arrival.in_document(clause.sentence),
            certainty=clause.certainty,
            cue=clause.cue,
            negated=clause.negated,
            sources=sources(arrival, clause.speakers),
            claim=claim.id if claim else None,
            review=review,
        )
        is_caption = any(first <= start < last for first, last in arrival.document.captions)
        is_inner = arrival.said and arrival.said[-1].clause.position == clause.position
        whole = arrival.said[-1].whole if is_inner else statement_id
        key = arrival.said[-1].sentence_key if is_inner else sentence_key(arrival.words(clause.sentence))
        arrival.said.append(Said(arrival.step, statement, clause, whole, key, is_caption=is_caption))
        arrival.ledger.said[statement_id] = arrival.said[-1]
        if claim:
            claims.join(arrival, claim, statement)


def enter_attributions(arrival: Arrival) -> None:
    for speech in arrival.findings.speech:
        parts = (speech.source, speech.cue, speech.content)
        attribution_id = arrival.new_id(
            "attribution", *(arrival.words(span) for spans in parts for span in spans)
        )
        source, cue, content = (tuple(map(arrival.in_document, spans)) for spans in parts)
        arrival.ledger.attributions[attribution_id] = (
            arrival.step,
            Attribution(
                attribution_id, arrival.document.id, arrival.update.id, source, cue, content, speech.nested
            ),
        )
