"""A decision that an assistant suggests. It changes nothing until an editor accepts it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from hitherto.model.decisions import Anchor, Decision

MOST_WAITING = 50
ACCEPTING, DISMISSING = ("accept", "confirm"), ("reject", "dismiss")


@dataclass(frozen=True, slots=True)
class Proposal:
    id: str
    item: str
    decision: Decision
    """With the assistant's reason, and no number, time or author."""
    grounds: Anchor
    """The words that it rests on."""

    @property
    def posts(self) -> set[str]:
        return {each.post for each in (self.grounds, *self.decision.anchors)}


def settles_proposal(action: str, items: Sequence[str]) -> bool:
    is_proposal = len(items) == 1 and re.fullmatch(r"proposal-\d+", items[0]) is not None
    return is_proposal and action in (*ACCEPTING, *DISMISSING)


def wording(quote: str) -> re.Pattern[str]:
    """Exactly these words, white space aside. Neither "14" nor "1,400" has "4" or "400" in it."""
    words = r"\s+".join(map(re.escape, quote.split()))
    return re.compile(rf"(?<!\w)(?<!\d[.,]){words}(?!\w)(?![.,]\d)")
