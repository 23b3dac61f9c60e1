"""Whether a new report plainly bears on a kept sentence, so that it is worth checking again."""

from collections.abc import Container, Set

from hitherto.model.ids import content_id
from hitherto.model.ledger import Ledger, Said
from hitherto.model.record import Record
from hitherto.query.pieces.kept import Sentence
from hitherto.query.pieces.lapses import agrees, may_be_called


def later_updates(ledger: Ledger, known: Container[str]) -> dict[int, str]:
    """By step, a hash for each update whose words are not `known`. It changes if the update is redated."""
    updates = enumerate(zip(ledger.posts, ledger.updates, strict=True))
    return {
        step: content_id("seen", post, update.time and update.time.label)
        for step, (post, update) in updates
        if post not in known
    }


def new_sentences(ledger: Ledger, steps: Set[int]) -> list[Said]:
    """Those that some updates report, less any that another has printed before."""
    sentences = (ledger.said[each] for step in steps for each in ledger.sentences_by_step[step])
    reporting = (each for each in sentences if not (each.is_caption or each.statement.aside))
    return [each for each in reporting if ledger.first_printed(each) in steps]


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
