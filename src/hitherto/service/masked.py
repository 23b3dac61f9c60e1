"""A story that does not itself know the withheld names, for a reader who may put questions to it.

To mask the results would not do: whether a search finds anything, or a draft passes, would confirm a guess.
Nor would it do to mask the questions, since a right guess would then be treated unlike a wrong one.
"""

import secrets
from dataclasses import replace
from functools import lru_cache
from hashlib import blake2b

from hitherto.model.decisions import Action
from hitherto.model.errors import HithertoError
from hitherto.model.ledger import Ledger
from hitherto.pipeline.extraction import extract_here
from hitherto.pipeline.stored import Built
from hitherto.query.publishing.masking import MASK
from hitherto.query.publishing.withholding import withholder
from hitherto.service.story import StoryService

_KEY = secrets.token_bytes(16)


class MaskedStory:
    """Every character keeps its place, so a span means the same in both stories."""

    def __init__(self, whole: StoryService) -> None:
        self.whole = self.story = whole
        built, record = whole.built, whole.record
        real = [*record.statements, *record.figures, *record.series, *record.changes, *record.entities]
        self._shown = {each: each for each in real}
        self._real = self._shown
        if any(each.action is Action.WITHHOLD for each in built.ledger.decisions):
            withhold = withholder(built.ledger)
            ledger = withhold(replace(built.ledger, shortlist=[], best_of_update={}))
            _drop_stems_of_names(ledger)
            self.story = StoryService(Built(withhold(built.documents), ledger, (), built.tz))
            self._shown = {withhold(each): _keyed(each) for each in real}
            self._real = {_keyed(each): each for each in real}

    def shown(self, item: str) -> str:
        """The id to give out for an item of the masked story."""
        return self._shown[item]

    def real(self, shown: str) -> str:
        if shown not in self._real:
            raise HithertoError(f'item "{shown}"', "the story has no such item", "Search for its id again.")
        return self._real[shown]


def _keyed(item: str) -> str:
    """A plain hash of the words would confirm a guess, and a count would shift when a report is added."""
    return f"{item.partition('-')[0]}-{blake2b(item.encode(), digest_size=6, key=_KEY).hexdigest()}"


def _drop_stems_of_names(ledger: Ledger) -> None:
    """The mask does not know a name by its lemma or synonym, but a question would be matched to those."""
    for said in ledger.said.values():
        if MASK in (sentence := ledger.said[said.whole].words):
            clause, is_left = said.clause, _terms(sentence).__contains__
            said.clause = replace(
                clause,
                terms=tuple(filter(is_left, clause.terms)),
                subject=tuple(filter(is_left, clause.subject)),
                objects=tuple(filter(is_left, clause.objects)),
            )


@lru_cache(maxsize=8192)
def _terms(sentence: str) -> frozenset[str]:
    clauses = extract_here(sentence).clauses
    return frozenset(term for each in clauses for term in (*each.terms, *each.subject, *each.objects))
