"""Bring answers into line with what an editor or a second reader has ruled of their claims."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from hitherto.model.asking import Label
from hitherto.model.claims import Ground, Standing
from hitherto.model.documents import Span
from hitherto.model.questions import WhichClaim
from hitherto.model.said import Said
from hitherto.model.tellings import holds, is_struck, ruled_standing
from hitherto.query.ask.from_ledger import Found, whole
from hitherto.query.ask.sentences import Sentences


def best_telling(story: Sentences, sentence: Said, marked: Span | None) -> tuple[Said, Span | None]:
    """The sentence that tells its claim best, and where that has the answering words; or else itself.

    Only for a claim that has been ruled on: the judges' best telling need not say all that another does.
    """
    ledger = story.ledger
    told = ledger.content(sentence)
    claim = ledger.claim_of(told)
    if claim is None or not (ruled_standing(ledger, told) or _is_gathered_by_ruling(story, told)):
        return sentence, marked
    best = ledger.said[ledger.said[claim.best.at(ledger.step)].whole]
    if (
        best.whole == sentence.whole
        or is_struck(ledger, best)
        or not story.admits(best.statement)
        or holds(ledger, sentence) > holds(ledger, best)
    ):
        return sentence, marked
    if marked is None:
        return best, None
    start, end = (each - sentence.statement.start for each in marked)
    words = sentence.words[start:end]
    if not (found := re.search(rf"(?<!\w){re.escape(words)}(?!\w)", best.words)):
        return sentence, marked
    return best, (best.statement.start + found.start(), best.statement.start + found.end())


def _is_gathered_by_ruling(story: Sentences, said: Said) -> bool:
    """By the story's moment: a later sitting changes nothing in an earlier answer."""
    ledger = story.ledger
    rulings = ledger.rulings.get(WhichClaim(ledger, said.statement.id, said.clause).key)
    return rulings is not None and rulings.began_by(ledger.step)


def as_ruled(story: Sentences, answers: Iterable[Found]) -> list[Found]:
    """Without opinion and background, and each labelled by its claim's standing, beside the cause of that."""
    found: dict[tuple[str, Span], Found] = {}
    for each in (each for answer in answers for each in _with_its_cause(story, answer, frozenset())):
        found.setdefault((each.statement.id, each.marked), each)
    return list(found.values())


def _with_its_cause(story: Sentences, answer: Found, passed: frozenset[str]) -> Iterator[Found]:
    """`passed` are the statements that have led here, as two claims may each be the other's cause."""
    ledger, statement = story.ledger, answer.statement
    if statement.aside or statement.id in passed:
        return
    step = ruled_standing(ledger, ledger.said[statement.id])
    if step is None or not (step.standing.has_ended or step.standing is Standing.DISPUTED):
        yield answer
        return
    cause, causes = ledger.said[step.cause], list[Found]()
    leads = answer.standing is Label.STANDS or (answer.standing is Label.EARLIER and not answer.figure)
    if leads and step.ground is Ground.WORDS and not is_struck(ledger, ledger.said[cause.whole]):
        label = Label.RIVAL if step.standing is Standing.DISPUTED else Label.STANDS
        label = Label.EARLIER if not holds(ledger, cause) else label
        other = whole(story.record.statements[step.cause], label)
        causes += _with_its_cause(story, other, passed | {statement.id})
    if step.standing.has_ended:
        yield from (*causes, replace(answer, standing=Label.EARLIER))
    else:
        yield from (replace(answer, standing=Label.RIVAL), *causes)
