"""Find the sentences of an update that could be lines of the brief."""

import re
from collections.abc import Iterator, Sequence

from hitherto.judges.brief.own_features import SentenceFacts
from hitherto.model.findings import Form
from hitherto.model.ledger import Ledger, Said
from hitherto.model.lines import Contender
from hitherto.model.names import UNNAMED
from hitherto.model.said import LONGEST_LINE, SHORTEST_LINE

DEEPEST = 80
"""No sentence lower in a report is looked at."""
_WELL_FORMED = re.compile(r"\W{0,3}[A-Z0-9$£€].*[.!][\W]{0,3}", re.DOTALL)


def contenders(ledger: Ledger, of_update: Sequence[Said]) -> Iterator[tuple[Contender, SentenceFacts]]:
    sentences = [
        each
        for each in of_update
        if each.words and each.clause.terms and not each.statement.aside
        if Form.FURNITURE not in each.clause.forms
    ]
    body = [each for each in sentences if Form.HEADLINE not in each.clause.forms]
    first = sentences.index(body[0]) if body else 0
    for place, sentence in enumerate(sentences[: first + DEEPEST]):
        facts = SentenceFacts(ledger, sentence, max(place - first, -1), len(body))
        is_fit = _is_fit(sentence, facts.said, has_a_body=bool(body))
        printed = ledger.first_printed(sentence)
        tense = facts.is_present, facts.looks_ahead
        yield Contender(facts.said, sentence.clause.terms, facts.depth, printed, is_fit, *tense), facts


def _is_fit(sentence: Said, said: Said, *, has_a_body: bool) -> bool:
    words = sentence.words
    is_formed = _WELL_FORMED.fullmatch(words) or (not has_a_body and words[0].isupper())
    is_named = [each.name != UNNAMED for each in said.statement.sources]
    needs_a_speaker = is_named or Form.PERSONAL in said.clause.forms
    return (
        bool(is_formed and said.is_reporting and said.statement.claim)
        and (any(is_named) or not needs_a_speaker)
        and Form.DANGLING not in sentence.clause.forms
        and "colour" not in sentence.clause.topics
        and words.count("“") == words.count("”")
        and words.count('"') % 2 == 0
        and said.clause.length >= SHORTEST_LINE
        and sentence.clause.length <= LONGEST_LINE + 10
        and not sentence.is_dropped
    )
