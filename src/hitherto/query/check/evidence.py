"""What the reports had said by one moment, indexed so that a claim is compared with little of it."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hitherto.model.findings import Clause, Form
from hitherto.model.ledger import Ledger, Reported, Said
from hitherto.model.meaning import Meaning
from hitherto.model.names import name_words
from hitherto.model.record import Entity, Record
from hitherto.model.terms import Certainty, ClaimStatus
from hitherto.query.check.assertions import Assertion

PROPOSED = 40
"""How many different wordings the index puts to the sentence model for one claim."""
TERM_WEIGHT = 0.25
BOTH_WITHHOLD = 0.08
"""Few sentences deny something or call it unknown, so two that do are likelier to be one claim."""


@dataclass(frozen=True, slots=True)
class Match:
    score: float
    said: Said


class Evidence:
    """Reads the ledger only through the record's ids, so nothing later than the record can be seen."""

    def __init__(
        self, ledger: Ledger, record: Record, meaning: Meaning, opposites: frozenset[tuple[str, str]]
    ) -> None:
        self.record = record
        self.meaning = meaning
        self.opposites = opposites
        self.said = {each: ledger.said[each] for each in record.statements}
        self.reported = {each: ledger.reported[each] for each in record.figures}
        self.by_measure: dict[str, list[Reported]] = defaultdict(list)
        self.by_value: dict[float | None, list[Reported]] = defaultdict(list)
        self.by_update: dict[str, list[Said]] = defaultdict(list)
        self._by_term: dict[str, list[str]] = defaultdict(list)
        self._by_surname: dict[str, list[Entity]] = defaultdict(list)
        for reported in self.reported.values():
            self.by_measure[reported.figure.measure].append(reported)
            self.by_value[reported.figure.value].append(reported)
        for said in self.said.values():
            self.by_update[said.statement.update].append(said)
            if Form.FURNITURE not in said.clause.forms and len(said.clause.terms) > 1:
                for term in said.clause.terms:
                    self._by_term[term].append(said.statement.id)
        for entity in record.entities.values():
            self._by_surname[name_words(entity.name)[-1]].append(entity)

    def matches(self, claim: Assertion) -> list[Match]:
        """The statements nearest in meaning, best first."""
        shared: dict[str, float] = defaultdict(float)
        for term in claim.clause.terms:
            weight = self._weight(term)
            for statement in self._by_term.get(term, ()):
                shared[statement] += weight
        wordings: dict[str, list[Said]] = defaultdict(list)
        for each in heapq.nlargest(5 * PROPOSED, shared, key=lambda i: (shared[i], self.said[i].step)):
            words = self.words(self.said[each])
            if len(wordings) < PROPOSED or words in wordings:
                wordings[words].append(self.said[each])
        return self.ranked(claim, (said for same in wordings.values() for said in same))

    def ranked(self, claim: Assertion, statements: Iterable[Said]) -> list[Match]:
        found = [Match(self.score(claim, said), said) for said in statements]
        return sorted(found, key=lambda match: (-match.score, -match.said.step))

    def score(self, claim: Assertion, said: Said) -> float:
        """The model's likeness, moved by how much of the claim's rarer wording the statement shares."""
        likeness = self.meaning.similarity(claim.words, [self.words(said)])[0]
        if _withholds(claim.clause) and _withholds(said.clause):
            likeness += BOTH_WITHHOLD
        return likeness + TERM_WEIGHT * (self.coverage(claim.clause.terms, said.clause.terms) - 0.5)

    def coverage(self, terms: Sequence[str], by: Sequence[str]) -> float:
        total = sum(map(self._weight, terms))
        return sum(self._weight(term) for term in terms if term in by) / total if total else 0

    def knows(self, term: str) -> bool:
        return term in self._by_term

    def words(self, said: Said) -> str:
        return " ".join(self.record.words(said.statement).split())

    def names_nearby(self, name: str, said: Said, reach: int) -> bool:
        words = (word for each in self.around(said, reach) for word in name_words(self.words(each)))
        return name_words(name)[-1] in {word.removesuffix("'s") for word in words}

    def around(self, said: Said, reach: int = 0) -> list[Said]:
        """The clauses of its sentence, and of `reach` sentences before it."""
        own = self.by_update[said.statement.update]
        return [each for each in own if 0 <= said.clause.position - each.clause.position <= reach]

    def status(self, said: Said) -> ClaimStatus | None:
        return self.record.claims[said.statement.claim].status if said.statement.claim else None

    def named(self, name: str) -> list[Entity]:
        """Those whom a name could stand for: a namesake with another first name is not one."""
        ours = name_words(name)
        return [
            entity
            for entity in self._by_surname.get(ours[-1], ())
            if len(ours) == 1 or len(theirs := name_words(entity.name)) == 1 or ours[0] in theirs
        ]

    def _weight(self, term: str) -> float:
        return math.log(2 + len(self.said) / (2 + len(self._by_term.get(term, ()))))


def _withholds(clause: Clause) -> bool:
    return clause.negated or clause.certainty is Certainty.UNCONFIRMED
