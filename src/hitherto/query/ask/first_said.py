"""Who first said something: the earliest of the sentences that say it."""

from heapq import nlargest

from hitherto.model.asking import Asked, Label
from hitherto.model.meaning import Answering
from hitherto.model.within import Within
from hitherto.query.ask.from_ledger import Found, whole
from hitherto.query.ask.sentences import Sentences, stems

COMPARED, MOST_LATER = 8, 2
FOLLOWS = 0.5
_OF_THE_QUESTION = frozenset({"claim", "outle"})


def first_said(asked: Asked, story: Sentences, meaning: Answering | None) -> list[Found]:
    """A sentence says it if it has all its words, and no denial; or if the model finds that it follows."""
    record, ledger = story.record, story.ledger
    wanted = stems(asked.terms) - _OF_THE_QUESTION
    saying = [each for each in story.all if wanted and wanted <= each.stems]
    saying = [each for each in saying if ledger.content(each.said).clause.negated == asked.is_negative]
    if meaning:
        others = [each for each in story.within(Within()).proposed(wanted) if each not in saying]
        likeness = dict(enumerate(meaning.similarity(asked.subject, [each.words for each in others])))
        near = (others[at] for at in nlargest(COMPARED, likeness, key=likeness.__getitem__))
        saying += [each for each in near if meaning.entailment(each.words, asked.subject).follows >= FOLLOWS]
    contents = [ledger.content(each.said).statement for each in saying]
    # The ledger knows the same claim in other reports' words.
    repeats = (same for each in contents if each.claim for same in record.claims[each.claim].statements)
    live = {each.said.statement.id for each in story.all}
    said = [ledger.said[each] for each in (*(each.id for each in contents), *repeats)]
    said = [each for each in said if each.whole in live]
    # Of one update's tellings, that which credits somebody.
    said.sort(key=lambda each: (each.step, not each.statement.sources, each.statement.start))
    firsts = list({each.step: each for each in reversed(said)}.values())[::-1]
    return [
        whole(
            record.statements[each.statement.id],
            Label.FIRST
            if each is firsts[0]
            else Label.LATER
            if ledger.is_later(each.step, firsts[0].step)
            else Label.ALSO,
        )
        for each in firsts
        if story.admits(each.statement)
    ][: 1 + MOST_LATER]
