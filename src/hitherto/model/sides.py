"""A sentence as one side of a dispute or of a turn in the account."""

import re
from functools import cached_property

from hitherto.model.findings import Form, Turn
from hitherto.model.ledger import Ledger, Said
from hitherto.model.record import Source
from hitherto.model.terms import DOUBTS, Review

LONGEST_SIDE = 70
"""In words. Anything longer is a list, or has lost its full stops."""

DENYING = frozenset({Turn.DENIAL, Turn.OBJECTION, Turn.FALSEHOOD, Turn.NO_EVIDENCE})
TURNING = frozenset({Turn.ADMISSION, Turn.RETREAT, Turn.REVERSAL, Turn.IN_FACT})
_NO_PARTY = frozenset({"the", "for", "and", "with", "his", "her", "its", "their", "statement", "unnamed"})


class Side:
    """A whole sentence, with what is worked out of it only when a judge asks."""

    def __init__(self, ledger: Ledger, said: Said) -> None:
        self._ledger, self.said, self.clause = ledger, said, said.clause
        self.words = " ".join(said.words.split())

    @cached_property
    def content(self) -> Said:
        """What it reports, without "police said"."""
        return self._ledger.content(self.said)

    @cached_property
    def turns(self) -> frozenset[Turn]:
        return frozenset(self.clause.turns)

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(self.clause.terms)

    @cached_property
    def party(self) -> frozenset[str]:
        """The words for whoever says it. Whoever denies, admits or blames something is its party."""
        sources = (self.content.statement.sources or self.said.statement.sources)[:1]
        words = " ".join(f"{each.name} {each.as_written}" for each in sources)
        if not sources and self.turns & (DENYING | TURNING | {Turn.BLAME}):
            words = " ".join(self.clause.subject)
        return frozenset(re.findall(r"\w{3,}", words.casefold())) - _NO_PARTY

    @cached_property
    def is_doubtful(self) -> bool:
        parts = (each.clause for each in self._ledger.parts(self.said))
        return any(each.certainty in DOUBTS and each.subject for each in parts)

    @cached_property
    def denies(self) -> bool:
        return bool(self.turns & DENYING)

    @cached_property
    def is_negative(self) -> bool:
        return self.denies or self.content.clause.negated or self.content.clause.denies is not None


def sides_among(ledger: Ledger, said: list[Said]) -> list[Side]:
    """The whole sentences among some statements that could be a side. None that an editor has struck is."""
    return [
        Side(ledger, each)
        for each in said
        if each.whole == each.statement.id and len(each.clause.terms) > 1
        if each.clause.length <= LONGEST_SIDE and each.removed_at is None and not each.statement.aside
        if not (each.is_caption or Form.FURNITURE in each.clause.forms or each.clause.cue == "?")
        if not (ledger.decisions and any(e.statement.review is Review.REJECTED for e in ledger.parts(each)))
    ]


def origin_of(sources: tuple[Source, ...]) -> str | None:
    return (sources[0].entity or sources[0].name.casefold().removeprefix("the ")) if sources else None
