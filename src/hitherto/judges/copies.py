"""Which of the sentences that two reports share are copied, and which did both have from somebody's mouth?"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import log1p

from hitherto.judges.fitted import Features, FeatureTable, Fitted, fitted, measured
from hitherto.model.copies import Match, Voice
from hitherto.model.findings import Form
from hitherto.model.questions import WhatIsCopied
from hitherto.model.rulings import Ruling, judged

NEAR = 2
"""In sentences."""
_OF_A_STATEMENT = re.compile(
    r"\b(?:statement|release|letter|e-?mail|tweet(?:ed)?|post|wrote|filing|complaint|affidavit|advisory)\b"
)


class _Shared:
    """One match, with the others between the same two updates."""

    def __init__(
        self, question: WhatIsCopied, match: Match, evidence: dict[int, float], total: float
    ) -> None:
        self.question, self.match, self.voices = question, match, Counter(match.shared)
        self.share = len(match.shared) / match.length
        self.own = evidence[match.position]
        self.elsewhere = max(total - self.own, 0)
        self.before, self.after = (
            max(evidence.get(match.position + way * far, 0) for far in range(1, NEAR + 1)) for way in (-1, 1)
        )

    @cached_property
    def is_quoted_there(self) -> bool:
        return any(
            Form.QUOTED in each.clause.forms for each in self.question.ledger.parts(self.match.earlier)
        )


def _evidence(match: Match) -> float:
    """The words of a newsroom's own that it shares, counting for less where the rest of it differs."""
    voices = Counter(match.shared)
    return (voices[Voice.NEWSROOM] + voices[Voice.REPORTED] / 4) * (len(match.shared) / match.length) ** 3


FEATURES: FeatureTable[_Shared] = {
    "most of its words are shared": lambda it: it.share,
    "most of the other's words are shared": lambda it: min(len(it.match.shared) / it.match.earlier_length, 1),
    "it shares a long run of words": lambda it: log1p(it.match.longest_run),
    "it shares a newsroom's own wording": lambda it: log1p(it.own),
    "it shares many of a newsroom's own words": lambda it: min(it.voices[Voice.NEWSROOM], 20) / 10,
    "it shares reported speech": lambda it: min(it.voices[Voice.REPORTED], 20) / 10,
    "what it shares is quoted": lambda it: it.voices[Voice.QUOTED] / len(it.match.shared),
    "only the other has it as a quotation": lambda it: it.is_quoted_there and not it.voices[Voice.QUOTED],
    "it cites something written": lambda it: bool(_OF_A_STATEMENT.search(it.match.words)),
    "the reports share other wording": lambda it: log1p(it.elsewhere),
    "a sentence beside it is shared": lambda it: log1p(max(it.before, it.after)),
    "sentences on both sides are shared": lambda it: log1p(min(it.before, it.after)),
}


def described(question: WhatIsCopied) -> Iterator[tuple[Match, Features]]:
    evidence = {each.position: _evidence(each) for each in question.matches}
    total = sum(evidence.values())
    for match in question.matches:
        yield match, measured(FEATURES, _Shared(question, match, evidence, total))


class CopyJudge:
    def __init__(self, weights: Fitted | None = None) -> None:
        self._weights = weights or fitted("copy", FEATURES)

    def __call__(self, question: WhatIsCopied) -> Ruling[Sequence[Match]]:
        scores = ((match, self._weights.score(features)) for match, features in described(question))
        return judged([match for match, score in scores if self._weights.is_enough(score)], "copies")
