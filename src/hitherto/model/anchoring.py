"""Find in a ledger the words that a decision or a stored ruling holds on to."""

import re
from collections.abc import Iterator, Sequence

from hitherto.model.decisions import Anchor
from hitherto.model.documents import Span
from hitherto.model.ledger import Ledger, Said

SAME_WORDS = 0.5
"""A newer extractor may cut an item a little differently; with this much `overlap` it is still that item."""


def place_in(words: str, anchor: Anchor, offset: int = 0) -> Span | None:
    """Where its quotation stands in some words that begin at `offset` of their update."""
    start, end = anchor.start - offset, anchor.end - offset
    if not anchor.quote or (start >= 0 and words[start:end] == anchor.quote):
        return (start, end) if anchor.quote else None
    # Only white space differs, so the nearest occurrence is the same words.
    found = re.finditer(r"\s+".join(map(re.escape, anchor.quote.split())), words)
    return min((each.span() for each in found), key=lambda span: abs(span[0] - start), default=None)


def overlap(one: Span, other: Span) -> float:
    """1 for the same span, and 0 or less for two that do not touch."""
    return (min(one[1], other[1]) - max(one[0], other[0])) / (max(one[1], other[1]) - min(one[0], other[0]))


def nearest_span(spans: Sequence[Span], span: Span, least: float) -> int | None:
    """The place of the one that overlaps it most, if that is by more than `least`."""
    best = max(range(len(spans)), key=lambda each: overlap(spans[each], span), default=None)
    return best if best is not None and overlap(spans[best], span) > least else None


def located(ledger: Ledger, anchor: Anchor) -> Iterator[tuple[Said, Span]]:
    """In each update that has its post's words, its sentence and its span in the document."""
    for step in ledger.steps_by_post.get(anchor.post, ()) if anchor.quote else ():
        body = ledger.updates[step].body
        given = anchor.start + body, anchor.end + body
        sentences = [ledger.said[each] for each in ledger.sentences_by_step[step]]
        sentences.sort(key=lambda each: -overlap(_span(each), given))
        for sentence in sentences:
            start = sentence.statement.start
            if span := place_in(sentence.words, anchor, start - body):
                yield sentence, (start + span[0], start + span[1])
                break
        else:
            # A newer extractor may end the sentence elsewhere.
            yield from ((each, given) for each in sentences[:1] if overlap(_span(each), given) > 0)


def statements_at(ledger: Ledger, anchor: Anchor) -> list[Said]:
    """In each of those updates, the statement that is nearest to being just its words."""
    return [
        max(ledger.parts(sentence), key=lambda each: overlap(_span(each), span))
        for sentence, span in located(ledger, anchor)
    ]


def _span(said: Said) -> Span:
    return said.statement.start, said.statement.end
