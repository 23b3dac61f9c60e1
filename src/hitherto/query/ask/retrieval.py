"""Find the few sentences that may answer a question, for a panel to choose from."""

from heapq import nlargest

from hitherto.model.answering import Retrieved, WhichSentencesAnswer
from hitherto.model.asking import Asked
from hitherto.model.meaning import Meaning
from hitherto.query.ask.sentences import STEM, Sentences, stems

NEAREST, NEAREST_FOR_A_READER = 26, 70
TERM_WEIGHT = 0.25


def question_on(
    asked: Asked, story: Sentences, meaning: Meaning | None, most: int = NEAREST
) -> WhichSentencesAnswer | None:
    """None if no sentence is near. Without `meaning`, only shared words count."""
    wanted = stems(asked.terms)
    proposed = story.proposed(wanted)
    shared = [story.coverage(wanted, each.stems) for each in proposed]
    words = [each.words for each in proposed]
    likeness = meaning.similarity(asked.text, words) if meaning else [0.0] * len(words)
    near = nlargest(most, range(len(proposed)), key=lambda at: likeness[at] + TERM_WEIGHT * shared[at])

    def retrieved(at: int) -> Retrieved:
        line = proposed[at]
        before = story.coverage(wanted, line.nearby_stems - line.stems)
        is_unknown = line.said.statement.id in story.unknowns
        lacks = frozenset(each for each in asked.terms if each[:STEM] not in line.stems | line.nearby_stems)
        nowhere = story.lacking(lacks, line.said.statement.document)
        return Retrieved(
            line.said, line.words, line.lead_in, likeness[at], shared[at], before, is_unknown, lacks, nowhere
        )

    if not (sentences := [retrieved(at) for at in near if meaning or shared[at]]):
        return None
    known = story.coverage(wanted, filter(story.knows, wanted))
    lacks = frozenset(each for each in asked.terms if not story.knows(each[:STEM]))
    return WhichSentencesAnswer(
        story.ledger, asked.text, asked, sentences, len(wanted), known, max(shared), max(likeness), lacks
    )
