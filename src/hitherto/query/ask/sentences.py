"""The sentences that had been reported by one moment, indexed so that a question meets few of them."""

import copy
import heapq
import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from hitherto.model.findings import Form
from hitherto.model.ledger import Ledger, Said
from hitherto.model.record import Record, Statement
from hitherto.model.tellings import is_struck
from hitherto.model.within import Within

PROPOSED = 600
"""So many, those that share most words with a question, are put to the sentence model."""
STEM = 5


@dataclass(frozen=True, slots=True)
class Sentence:
    said: Said
    words: str
    """On one line."""
    lead_in: str
    """The sentence before it."""
    stems: frozenset[str]
    nearby_stems: frozenset[str]
    """Those of the two before it."""


def stems(terms: Iterable[str]) -> frozenset[str]:
    return frozenset(each[:STEM] for each in terms)


class Sentences:
    """Reads the ledger only through the record's ids, so nothing later than the record can be seen."""

    def __init__(self, ledger: Ledger, record: Record) -> None:
        self.ledger, self.record = ledger, record
        self.all: list[Sentence] = []
        self._by_stem: dict[str, list[int]] = defaultdict(list)
        self._of_report: dict[str, set[str]] = defaultdict(set)
        self._within = Within()
        self.unknowns = {
            ledger.said[each].whole: question
            for question in record.questions.values()
            for each in ledger.questions[question.id].statements.up_to(len(record.updates) - 1)
        }
        """The open question that a sentence tells of."""
        for said in map(ledger.said.__getitem__, record.statements):
            if said.words and Form.FURNITURE not in said.clause.forms and not is_struck(ledger, said):
                before = [each for each in self.all[-2:] if each.said.step == said.step]
                own, nearby = stems(said.clause.terms), frozenset(s for each in before for s in each.stems)
                for stem in own:
                    self._by_stem[stem].append(len(self.all))
                self._of_report[said.statement.document] |= own
                self.all.append(
                    Sentence(said, ledger.words(said), before[-1].words if before else "", own, nearby)
                )

    def within(self, within: Within) -> "Sentences":
        """The same story, of which only some reports may answer. What stands is still judged by them all."""
        narrowed = copy.copy(self)
        narrowed._within = within  # noqa: SLF001
        return narrowed

    def admits(self, statement: Statement) -> bool:
        return self._within.has(self.record, statement)

    def lacking(self, terms: Iterable[str], document: str) -> frozenset[str]:
        """The terms that a report does not have."""
        return frozenset(each for each in terms if each[:STEM] not in self._of_report[document])

    def proposed(self, asked: frozenset[str]) -> list[Sentence]:
        """Of equal wordings, only the latest."""
        admitted = (at for at in reversed(range(len(self.all))) if self.admits(self.all[at].said.statement))
        shared = dict.fromkeys(sorted(islice(admitted, PROPOSED)), 0.0)
        for stem in sorted(asked):
            for place in self._by_stem.get(stem, ()):
                if self.admits(self.all[place].said.statement):
                    shared[place] = shared.get(place, 0) + self.weight(stem)
        places = sorted(heapq.nlargest(PROPOSED, shared, key=shared.__getitem__))
        return list({self.all[each].words: self.all[each] for each in places}.values())

    def coverage(self, asked: frozenset[str], by: Iterable[str]) -> float:
        """The share of the question's words that are among some, the rare ones counting most."""
        total = sum(map(self.weight, sorted(asked)))
        return sum(map(self.weight, sorted(asked.intersection(by)))) / total if total else 0

    def knows(self, stem: str) -> bool:
        return stem in self._by_stem

    def weight(self, stem: str) -> float:
        return math.log(2 + len(self.all) / (2 + len(self._by_stem.get(stem, ()))))
