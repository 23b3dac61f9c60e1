"""Whether a new report plainly bears on a kept sentence, so that it is worth checking again."""

from collections.abc import Container

from hitherto.model.ledger import Ledger, Said
from hitherto.model.record import Record
from hitherto.query.pieces.kept import Sentence
from hitherto.query.pieces.lapses import agrees, may_be_called


def new_sentences(ledger: Ledger, old: Container[str]) -> list[Said]:
    """Those of the updates whose `post_key` is not among the `old`, less any that an old one has too."""
    steps = (step for step, post in enumerate(ledger.posts) if post not in old)
    sentences = (ledger.said[each] for step in steps for each in ledger.sentences_by_step[step])
    return [e for e in sentences if e.is_reporting and ledger.posts[ledger.first_printed(e)] not in old]


def bears_on(said: Said, sentence: Sentence, ledger: Ledger, record: Record) -> bool:
    """It accuses or clears one of its people, counts the same thing otherwise, or has most of its words."""
    people = (record.entities[each] for each, _ in said.charges if each in record.entities)
    if any(may_be_called(person, name) for person in people for name in sentence.names):
        return True
    for figure in (ledger.reported[each].figure for each in said.figures):
        alike = [each for each in sentence.numbers if each.measure == figure.measure]
        series = record.series.get(figure.series or "")
        if alike and series and series.current == figure.id and not any(agrees(e, figure) for e in alike):
            return True
    shared = set(sentence.terms).intersection(said.clause.terms)
    is_a_copy = ledger.words(said) == sentence.words
    return len(shared) > 1 and 2 * len(shared) >= len(set(sentence.terms)) and not is_a_copy
