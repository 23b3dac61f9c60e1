"""Enter an update's clauses and attributions."""

from collections import defaultdict
from dataclasses import replace
from functools import cache, partial

from hitherto.model.documents import Span, UpdateKind
from hitherto.model.findings import Form
from hitherto.model.ids import sentence_key
from hitherto.model.ledger import Said
from hitherto.model.record import Attribution, Statement
from hitherto.model.terms import EntityKind, Review
from hitherto.reconcile.claims import grouping
from hitherto.reconcile.claims.origins import credited_newsroom
from hitherto.reconcile.events.following import Events
from hitherto.reconcile.incoming_update import IncomingUpdate
from hitherto.reconcile.people.sources import sources


def enter_statements(incoming: IncomingUpdate, events: Events) -> None:
    charges = defaultdict(list)
    for charge in incoming.findings.charges:
        position = incoming.findings.clauses[charge.clause].position
        if (
            incoming.ledger.entities[entity := incoming.entities[charge.mention]].kind.now
            is EntityKind.PERSON
        ):
            charges[position].append((entity, charge.status))
    named_in = cache(partial(_named_in, incoming))
    for number, clause in enumerate(incoming.findings.clauses):
        words = incoming.words(clause.span)
        statement_id = incoming.new_id("statement", words)
        start, end = incoming.in_document(clause.span)
        credited, provenance = sources(incoming, clause.speakers), incoming.provenances[clause.position]
        is_caption = any(first <= start < last for first, last in incoming.document.captions)
        statement = Statement(
            *(statement_id, incoming.document.id, incoming.update.id, start, end),
            sentence=incoming.in_document(clause.sentence),
            certainty=clause.certainty,
            cue=clause.cue,
            negated=clause.negated,
            sources=credited,
            claim=None,
            review=incoming.marks.clauses.get(number),
            event=events.of(clause),
            names=named_in(clause.sentence),
            aside=incoming.marks.asides.get(clause.position),
            copy_of=provenance.copy_of,
            newsroom=credited_newsroom(incoming.ledger, credited, incoming.ledger.newsrooms[-1])
            or provenance.newsroom,
            is_furniture=is_caption or Form.FURNITURE in clause.forms,
        )
        is_inner = bool(incoming.said) and incoming.said[-1].clause.position == clause.position
        whole = incoming.said[-1].whole if is_inner else statement_id
        key = incoming.said[-1].sentence_key if is_inner else sentence_key(incoming.words(clause.sentence))
        incoming.said.append(
            Said(
                incoming.step,
                statement,
                clause,
                whole,
                key,
                is_caption=is_caption,
                placed=incoming.marks.placed.get(clause.position, 0),
                ends_in_colon=words.endswith(":"),
                charges=tuple(charges[clause.position]),
                original=provenance.original,
            )
        )
        incoming.ledger.said[statement_id] = incoming.said[-1]
        if is_inner:
            incoming.ledger.said[whole].clauses.append(statement_id)
        else:
            incoming.said[-1].words = words
        if claim := grouping.claim_for(incoming, incoming.said[-1]):
            incoming.said[-1].statement = replace(statement, claim=claim.id)
            grouping.join(incoming, claim, incoming.said[-1])
    _index_sentences(incoming)


def _index_sentences(incoming: IncomingUpdate) -> None:
    ledger, sentences = incoming.ledger, [each for each in incoming.said if each.whole == each.statement.id]
    ledger.sentences_by_step[incoming.step] = [each.statement.id for each in sentences]
    for sentence in sentences:
        ledger.sentences_by_words.setdefault(sentence.sentence_key, []).append(sentence.statement.id)
        if (content := ledger.content(sentence)) is not sentence:
            sentence.statement = replace(sentence.statement, content=content.statement.id)
        if sentence.original:
            ledger.copies.setdefault(sentence.original, []).append(sentence.statement.id)
        reviews = {each.statement.review for each in ledger.parts(sentence)}
        if Review.REJECTED not in reviews and (
            sentence.placed > 0 or (Review.ADDED in reviews and not sentence.is_dropped)
        ):
            ledger.chosen.append(ledger.content(sentence).statement.id)
    # The first sentence of a report with a title is that title.
    for first in sentences[:1] if incoming.update.kind in (UpdateKind.ARTICLE, UpdateKind.FRAME) else ():
        parts = [each.statement for each in ledger.parts(first)]
        is_amended = any(
            mark.was is not None
            for (start, _), mark in incoming.marks.counts.items()
            if start < first.clause.span[1]
        )
        if (
            is_amended
            or incoming.marks.is_struck(first.clause.position)
            or any(e.review is Review.REJECTED for e in parts)
        ):
            ledger.struck_headlines.append(incoming.document.id)


def _named_in(incoming: IncomingUpdate, sentence: Span) -> tuple[str, ...]:
    mentions = zip(incoming.findings.mentions, incoming.entities, strict=True)
    return tuple(
        dict.fromkeys(entity for each, entity in mentions if sentence[0] <= each.span[0] < sentence[1])
    )


def count_terms(incoming: IncomingUpdate) -> None:
    ledger, counts = incoming.ledger, incoming.ledger.term_counts
    own = [each for each in incoming.said if not each.statement.aside]
    for term in dict.fromkeys(term for said in own for term in said.clause.terms):
        first, updates = ledger.report_terms.get(term, (incoming.step, 0))
        ledger.report_terms[term] = first, updates + 1
    for said in own[:1]:
        for term in said.clause.terms if Form.HEADLINE in said.clause.forms else ():
            ledger.title_terms[term] = ledger.title_terms.get(term, 0) + 1
    for said in own:
        if said.clause.span == said.clause.sentence and Form.FURNITURE not in said.clause.forms:
            for term in said.clause.terms:
                counts[term] = counts.get(term, 0) + 1


def enter_attributions(incoming: IncomingUpdate) -> None:
    for speech in incoming.findings.speech:
        parts = (speech.source, speech.cue, speech.content)
        attribution_id = incoming.new_id(
            "attribution", *(incoming.words(span) for spans in parts for span in spans)
        )
        source, cue, content = (tuple(map(incoming.in_document, spans)) for spans in parts)
        incoming.ledger.attributions[attribution_id] = (
            incoming.step,
            Attribution(
                attribution_id, incoming.document.id, incoming.update.id, source, cue, content, speech.nested
            ),
        )
