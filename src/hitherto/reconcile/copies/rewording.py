"""Weigh a sentence by the company it keeps: alone in a report of its own, or reworded within a reprint."""

import re
from collections import Counter
from collections.abc import Sequence

from hitherto.model.copies import Match
from hitherto.model.everyday_words import everyday_stems, stem
from hitherto.model.ledger import Said
from hitherto.reconcile.copies.matching import Printed

FEWEST_SHARED = 3
"""Words that are neither names nor in most reports."""
IN_MOST_REPORTS = 500
"""Of a thousand."""

_LONG_WORD = re.compile(r"\b[a-z]{4,}")
_NUMBER = re.compile(
    r"\d+(?:[.,]\d+)*|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|dozens?)\b"
)


def copied(sentences: Sequence[Printed], earlier: Sequence[Said], judged: Sequence[Match]) -> dict[int, Said]:
    """By position, the earlier sentence that each copy is of. `judged` are those that share its wording."""
    places = {each.position for each in judged}
    # Two newsrooms word a toll much alike, so one such sentence with a number of its own is their own.
    found = {
        each.position: each.earlier
        for each in judged
        if not _adds_a_number(each.words, each.earlier.words)
        or not places.isdisjoint((each.position - 1, each.position + 1))
    }
    body = [each for each in sentences if not each.is_headline]
    if len(found) < 2 or 2 * len(found) <= min(len(body), len(earlier)):
        return found
    taken = {each.whole for each in found.values()}
    left = [(each, _stems(each.words)) for each in earlier if each.whole not in taken]
    for sentence in (each for each in body if each.position not in found):
        own = _stems(sentence.text)
        best, its = max(left, key=lambda each: len(own & each[1]), default=(None, set[str]()))
        is_alike = len(own & its) >= max(len(own) / 3, FEWEST_SHARED)
        if best and is_alike and not _adds_a_number(sentence.text, best.words):
            found[sentence.position] = best
    return found


def _stems(sentence: str) -> set[str]:
    stems = map(stem, _LONG_WORD.findall(sentence[:1].lower() + sentence[1:]))
    return {each for each in stems if everyday_stems().get(each, 0) < IN_MOST_REPORTS}


def _adds_a_number(sentence: str, original: str) -> bool:
    ours, theirs = (Counter(_NUMBER.findall(each.casefold())) for each in (sentence, original))
    return bool(ours - theirs)
