"""Whether a new report plainly bears on a kept sentence, so that it is worth checking again."""

import re
from collections.abc import Container, Set

from hitherto.model.ids import content_id
from hitherto.model.ledger import Ledger, Said
from hitherto.model.record import Record, Series
from hitherto.model.terms import LIFTING
from hitherto.query.pieces.kept import Number, Sentence
from hitherto.query.pieces.lapses import agrees, figure_at, may_be_called

_OF_NOW = re.compile(r"\b(?:is|are|still|remains?)\b")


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
    """Whether a report's sentence may speak against a kept one, or be the source that it lacks."""
    return (
        _turns_on_a_person(said, sentence, record)
        or _counts_otherwise(said, sentence, ledger, record)
        or _turns_on_its_words(said, sentence, ledger)
    )


def _turns_on_a_person(said: Said, sentence: Sentence, record: Record) -> bool:
    """It tells of somebody in the sentence whose accusation has at some time been lifted."""
    people = (record.entities[each] for each, _ in said.charges if each in record.entities)
    lifted = (each for each in people if any(step.status in LIFTING for step in each.accusations))
    return any(may_be_called(person, name) for person in lifted for name in sentence.names)


def _counts_otherwise(said: Said, sentence: Sentence, ledger: Ledger, record: Record) -> bool:
    def is_of(series: Series, number: Number) -> bool:
        agreed = filter(None, (figure_at(ledger, each) for each in number.figures))
        ours = {each.figure.series for each in agreed}
        return series.id in ours if ours else series.measure == number.measure

    for figure in (ledger.reported[each].figure for each in said.figures):
        series = record.series.get(figure.series or "")
        if series and figure.id in (series.current, *series.competing):
            alike = [each for each in sentence.numbers if is_of(series, each)]
            if alike and not any(agrees(each, figure) for each in alike):
                return True
    return False


def _turns_on_its_words(said: Said, sentence: Sentence, ledger: Ledger) -> bool:
    """It has half of the sentence's words. Only a turn puts a sourced sentence on the past in doubt."""
    shared = set(sentence.terms).intersection(said.clause.terms)
    if len(shared) < 2 or 2 * len(shared) < len(set(sentence.terms)):
        return False
    if sentence.is_unsourced or not sentence.rests:
        return True
    marks_a_turn = said.clause.turns or any(each.clause.negated for each in ledger.parts(said))
    return bool(marks_a_turn or _OF_NOW.search(sentence.words)) and ledger.words(said) != sentence.words
