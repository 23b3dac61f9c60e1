"""Whether another outlet's sentence tells the fact of a row, when the outlets are compared."""

from collections.abc import Sequence
from math import log1p, prod

from hitherto.judges.fitted import FeatureTable, Fitted, fitted, measured
from hitherto.model.ledger import MAIN_EVENT
from hitherto.model.resemblance import Resemblance, Tells

KEPT = 0.6
"""A sentence that the reading took for the fact counts from this chance. Any other needs the threshold."""
WORTH_READING = 0.15
"""From this chance up, a sentence is shown as similar."""
UNTOLD = 0.75
"""How likely it must be that no sentence tells a fact."""

FEATURES: FeatureTable[Resemblance] = {
    "the reading took it for the fact": lambda it: it.is_same_claim,
    "it has the words of the fact's sentence": lambda it: it.of_context,
    "it says little else": lambda it: it.of_sentence,
    "it is like another telling": lambda it: it.of_tellings,
    "its report has the fact's words": lambda it: it.in_update,
    "they share many words": lambda it: log1p(it.words),
    "they share phrases": lambda it: log1p(it.pairs),
    "they share names": lambda it: log1p(it.names),
    "they share more than names": lambda it: log1p(it.words - it.names),
    "they share a number": lambda it: it.numbers > 0,
    "it lacks the fact's names": lambda it: log1p(it.names_lacked),
    "it is the likest of its report": lambda it: not it.behind_best,
    "both are high in their reports": lambda it: 1 / (1 + max(it.places) / 2),
    "they differ in certainty": lambda it: it.fact.certainty is not it.sentence.certainty,
    "it is about another event": lambda it: it.fact.event == MAIN_EVENT != it.sentence.event,
    "they have one source": lambda it: bool(_sources(it)[0] & _sources(it)[1]),
    "they have two sources": lambda it: all(_sources(it)) and not _sources(it)[0] & _sources(it)[1],
}


def _sources(it: Resemblance) -> list[set[str]]:
    return [{source.entity for source in each.sources if source.entity} for each in (it.fact, it.sentence)]


class FittedTellingJudge:
    def __init__(self, weights: Fitted | None = None) -> None:
        self._weights = weights or fitted("telling", FEATURES)

    def tells(self, resemblance: Resemblance) -> Tells:
        chance = self._chance(resemblance)
        if chance >= (KEPT if resemblance.is_same_claim else self._weights.threshold):
            return Tells.YES
        return Tells.PERHAPS if chance >= WORTH_READING or resemblance.is_same_claim else Tells.NO

    def is_untold(self, resemblances: Sequence[Resemblance]) -> bool:
        return prod(1 - self._chance(each) for each in resemblances) >= UNTOLD

    def _chance(self, resemblance: Resemblance) -> float:
        return self._weights.chance(measured(FEATURES, resemblance))
