"""Find the sentences that may mark a dispute or a turn, and for each the few that may be its other side."""

from collections.abc import Iterator
from heapq import nlargest

from hitherto.judges.clashes.features import Marker, Pair
from hitherto.model.findings import Turn
from hitherto.model.meaning import Meaning
from hitherto.model.questions import WhatClashes
from hitherto.model.sides import DENYING, TURNING, Side

NEAREST = 5
NEIGHBOURS = (-1, -2, 1)
LEAST_LIKENESS = 0.45
"""For an earlier sentence to be looked at again beside a new one."""
_ALLEGING = frozenset({Turn.BLAME, Turn.INSISTENCE})
_SIGNS = DENYING | TURNING | _ALLEGING | {Turn.CLIMBDOWN, Turn.FINDING, Turn.BUT}


def markers(question: WhatClashes, meaning: Meaning) -> Iterator[tuple[Marker, list[Pair]]]:
    """Each new sentence with a sign, and each earlier denial or doubt that a new sentence may answer."""
    ledger, new, earlier = question.ledger, question.new, question.earlier
    every = [*earlier, *new]
    words = [each.words for each in every]
    answered: dict[int, tuple[float, Side]] = {}
    for at, side in enumerate(new, len(earlier)):
        likeness = meaning.similarity(side.words, words)
        likeness[at] = -1
        nearest = nlargest(NEAREST, range(len(every)), key=likeness.__getitem__)
        for old in (each for each in nearest[:2] if each < len(earlier)):
            if likeness[old] > answered.get(old, (LEAST_LIKENESS,))[0]:
                answered[old] = likeness[old], side
        if side.turns & _SIGNS or side.clause.denied_claim or side.is_negative:
            nearest += [at + by for by in NEIGHBOURS if len(earlier) <= at + by < len(every)]
            if side.denies:
                alleging = (place for place, each in enumerate(every) if each.turns & _ALLEGING)
                nearest += nlargest(2, alleging, key=likeness.__getitem__)
            marker = Marker(side, every, likeness)
            places = (each for each in dict.fromkeys(nearest) if each != at)
            pairs = (Pair(ledger, marker, every[each], likeness[each]) for each in places)
            yield marker, [each for each in pairs if each.could_clash]
    for at, (score, answer) in answered.items():
        side = every[at]
        if (side.is_negative or side.is_doubtful) and not side.turns & TURNING:
            likeness = meaning.similarity(side.words, words)
            likeness[at] = -1
            marker = Marker(side, every, likeness)
            if (pair := Pair(ledger, marker, answer, score)).could_clash:
                yield marker, [pair]
