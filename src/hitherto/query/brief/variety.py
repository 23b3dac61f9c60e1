"""Pick lines that between them answer a reader's usual questions, and say nothing twice."""

from collections import Counter
from collections.abc import Iterable
from heapq import heapify, heappop, heappush

from hitherto.model.ledger import Contender, Said, Scored

FIRST_ANSWER = 1.1
"""What a line gains by being the first on a topic. Each later line on it gains a third of the last."""
MAIN_TOPIC = "event"
REPEAT_COST = 1.0
SAME_TERMS = 0.65
RESTATED, FEWEST_RESTATED = 0.8, 5
"""A line with this share of another's terms, and this many, only says it again at greater length."""


def varied(scored: Iterable[Scored], most: int, beside: Iterable[Said] = ()) -> list[Said]:
    """The best first, each marked down for what those before it say. None repeats a line `beside` them."""
    shown, chosen = list(beside), list[Said]()
    terms: set[str] = set()
    topics: Counter[str] = Counter()

    def gain(score: float, contender: Contender) -> float:
        answers = sorted((1 + (topic == MAIN_TOPIC)) / 3 ** topics[topic] for topic in contender.topics)
        repeated = len(terms & contender.terms) / len(contender.terms)
        return score + FIRST_ANSWER * (sum(answers[-1:]) + sum(answers[-2:-1]) / 2) - REPEAT_COST * repeated

    # A gain only ever falls, so only the line on top of the heap needs to be judged again.
    listed = list(scored)
    heap = [(-gain(*entry), place) for place, entry in enumerate(listed)]
    heapify(heap)
    while heap and len(chosen) < most:
        stored, place = heappop(heap)
        score, contender = listed[place]
        if (now := gain(score, contender)) < -stored:
            heappush(heap, (-now, place))
        elif not any(_says_the_same(contender, other) for other in (*shown, *chosen)):
            chosen.append(contender.said)
            terms |= contender.terms
            topics.update(contender.topics)
    return chosen


def _says_the_same(contender: Contender, other: Said) -> bool:
    one = contender.said
    shared = len(contender.terms.intersection(other.clause.terms))
    return (
        (one.step == other.step and one.clause.position == other.clause.position)
        or one.statement.claim == other.statement.claim
        or shared >= SAME_TERMS * len(contender.terms)
        or shared >= max(FEWEST_RESTATED, RESTATED * len(other.clause.terms))
    )
