"""What the reports had said by one moment, indexed so that a claim is compared with little of it."""

import heapq
import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from hitherto.model.drafts import Assertion, Match
from hitherto.model.findings import Form, Turn
from hitherto.model.ledger import Ledger, Reported, Said
from hitherto.model.meaning import Meaning
from hitherto.model.names import name_words
from hitherto.model.record import Entity, Record
from hitherto.model.terms import DOUBTS, ChangeKind, Review

PROPOSED = 300
"""So many sentences, those that share most words with a claim, are put to the sentence model."""
TERM_WEIGHT = 0.25
ANSWERED_WITHIN = 2
"""A bare "she denied it" answers one of so many sentences before it."""


class Evidence:
    """Reads the ledger only through the record's ids, so nothing later than the record can be seen.

    Opinion and background are in no index: they support nothing.
    """

    def __init__(self, ledger: Ledger, record: Record, meaning: Meaning) -> None:
        self.record = record
        self.meaning = meaning
        self.ledger = ledger
        self.said = {each: ledger.said[each] for each in record.statements}
        self.reported = {each: ledger.reported[each] for each in record.figures}
        self.by_measure: dict[str, list[Reported]] = defaultdict(list)
        self.by_value: dict[float | None, list[Reported]] = defaultdict(list)
        self.by_update: dict[str, list[Said]] = defaultdict(list)
        self._sentences: list[str] = []
        self._by_term: dict[str, list[str]] = defaultdict(list)
        self._by_surname: dict[str, list[Entity]] = defaultdict(list)
        for reported in self.reported.values():
            if self.said[reported.figure.statement].statement.aside:
                continue
            self.by_measure[reported.figure.measure].append(reported)
            self.by_value[reported.figure.value].append(reported)
        for said in self.said.values():
            self.by_update[said.statement.update].append(said)
            is_silent = said.statement.aside or Form.FURNITURE in said.clause.forms
            if said.words and said.clause.terms and not is_silent:
                self._sentences.append(said.statement.id)
                for term in said.clause.terms:
                    self._by_term[term].append(said.statement.id)
        for entity in record.entities.values():
            self._by_surname[name_words(entity.name)[-1]].append(entity)

    def matches(self, claim: Assertion) -> list[Match]:
        """The whole sentences nearest in meaning, best first. Of equal wordings, only the latest."""
        shared = dict.fromkeys(self._sentences[-PROPOSED:], 0.0)
        for term in claim.clause.terms:
            weight = self._weight(term)
            for sentence in self._by_term.get(term, ()):
                shared[sentence] = shared.get(sentence, 0) + weight
        proposed = [self.said[each] for each in heapq.nlargest(PROPOSED, shared, key=shared.__getitem__)]
        wordings = {self.words(said): said for said in sorted(proposed, key=lambda said: said.step)}
        likeness = self.meaning.similarity(claim.sentence, list(wordings))
        found = [
            Match(score + self._wording(claim, said), said)
            for score, said in zip(likeness, wordings.values(), strict=True)
        ]
        return sorted(found, key=lambda match: (-match.score, -match.said.step))

    def score(self, claim: Assertion, said: Said) -> float:
        """The model's likeness, moved by how much of the claim's rarer wording the statement shares."""
        return self.meaning.similarity(claim.words, [self.words(said)])[0] + self._wording(claim, said)

    def _wording(self, claim: Assertion, said: Said) -> float:
        return TERM_WEIGHT * (self.coverage(claim.clause.terms, said.clause.terms) - 0.5)

    def coverage(self, terms: Sequence[str], by: Sequence[str]) -> float:
        total = sum(map(self._weight, terms))
        return sum(self._weight(term) for term in terms if term in by) / total if total else 0

    def words(self, said: Said) -> str:
        return " ".join(self.record.words(said.statement).split())

    def names_nearby(self, name: str, said: Said, reach: int) -> bool:
        words = (word for each in self.around(said, reach) for word in name_words(self.words(each)))
        return name_words(name)[-1] in {word.removesuffix("'s") for word in words}

    def around(self, said: Said, reach: int = 0) -> list[Said]:
        """The clauses of its sentence, and of `reach` sentences before it."""
        own = self.by_update[said.statement.update]
        return [each for each in own if 0 <= said.clause.position - each.clause.position <= reach]

    def in_context(self, said: Said) -> list[Said]:
        """Its sentence with the one on each side, which say who "he" and "the company" are."""
        own = (each for each in self.by_update[said.statement.update] if not each.statement.aside)
        return [each for each in own if each.words and abs(said.clause.position - each.clause.position) <= 1]

    def focus(self, claim: Assertion, sentence: Said) -> Said:
        """The narrowest clause of a sentence that holds the claim's point: it may have a hedge of its own."""
        terms = set(claim.clause.terms) & set(sentence.clause.terms)
        shared = terms - set(claim.clause.subject) or terms
        inner = [e for e in self.around(sentence) if 2 * len(shared & set(e.clause.terms)) > len(shared)]
        return min(
            inner,
            key=lambda each: (each.clause.predicate != claim.clause.predicate, each.clause.length),
            default=sentence,
        )

    def is_later(self, said: Said, than: Said) -> bool:
        return self.ledger.is_later(said.step, than.step)

    def tellings(self, said: Said) -> list[Said]:
        claim = self.record.claims.get(self.record.statements[said.statement.id].claim or "")
        return [self.said[each] for each in claim.statements] if claim else [said]

    def answers_to(self, said: Said) -> list[Said]:
        sentences = dict.fromkeys(each.whole for each in (said, *self.tellings(said)))
        found = (answer for each in sentences for answer in self._answers.get(each, ()))
        return [each for each in found if each.whole not in sentences]

    def denial_of(self, claim: Assertion) -> Match | None:
        denials = [each for each in self.sentences if each.clause.denied_claim]
        denials = [each for each in denials if set(each.clause.terms) & set(claim.clause.terms)]
        likeness = self.meaning.similarity(claim.words, [each.clause.denied_claim for each in denials])
        return max(map(Match, likeness, denials), key=lambda each: each.score, default=None)

    def after(self, said: Said) -> list[Said]:
        steps = {each for each in {e.step for e in self.sentences} if self.ledger.is_later(each, said.step)}
        own = said.statement.document
        return [each for each in self.sentences if each.step in steps and each.statement.document != own]

    @cached_property
    def sentences(self) -> list[Said]:
        """The whole sentences that can be evidence."""
        return [self.said[each] for each in self._sentences]

    @cached_property
    def _answers(self) -> dict[str, list[Said]]:
        """For each sentence, the other side of its disputes, and any denial that points back at it."""
        answers = defaultdict(list)
        for change in self.record.changes.values():
            is_open = change.kind is ChangeKind.DISPUTE and change.review is not Review.REJECTED
            if is_open and change.before in self.said and change.after in self.said:
                one, other = self.said[change.before], self.said[change.after]
                answers[one.whole].append(other)
                answers[other.whole].append(one)
        for denial in self.sentences:
            if {Turn.DENIAL, Turn.REFERS} <= set(denial.clause.turns) and not denial.clause.denied_claim:
                for each in self.around(denial, ANSWERED_WITHIN):
                    if each.clause.speakers or each.clause.certainty in DOUBTS:
                        answers[each.whole].append(denial)
        return answers

    def named(self, name: str) -> list[Entity]:
        """Those whom a name could stand for: a namesake with another first name is not one."""
        ours = name_words(name)
        return [
            entity
            for entity in self._by_surname.get(ours[-1], ())
            if len(ours) == 1 or len(theirs := name_words(entity.name)) == 1 or ours[0] in theirs
        ]

    def _weight(self, term: str) -> float:
        return math.log(2 + len(self._sentences) / (2 + len(self._by_term.get(term, ()))))
