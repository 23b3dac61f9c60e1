"""The judges of which claim a statement tells, which telling is best, and which one a correction means."""

from statistics import fmean

from hitherto.judges.claim_features import SamePair, TermWeights, Wording, are_at_odds, same_fact_features
from hitherto.judges.fitted import Features, Fitted, fitted, measured
from hitherto.model.claims import ClaimState, Ground
from hitherto.model.documents import Update
from hitherto.model.ledger import Ledger, Said
from hitherto.model.meaning import Meaning
from hitherto.model.questions import WhatWasWrong, WhichClaim, WhichTelling
from hitherto.model.rulings import Ruling, judged
from hitherto.model.terms import Certainty

LATEST_TELLINGS = 4
"""A statement is set against a claim's first telling and this many of its latest."""
LEAST_SHARED, UNLIKE = 0.2, -4.0
"""A pair that shares less of its wording is not weighed. It has these log odds, and no pair has less."""
FEWEST_TERMS_OF_AN_ERROR = 2
SHARE_OF_AN_ERROR = 0.8
"""So much of the error's wording must be in an earlier statement: withdrawing the wrong one does harm."""


def weights_file(*, is_careful: bool) -> tuple[str, tuple[str, ...]]:
    return f"claim_{'careful' if is_careful else 'quick'}", tuple(same_fact_features(is_careful=is_careful))


class ClaimJudge:
    """A statement joins the claim whose tellings it is likest: by the best of them, and by their mean."""

    def __init__(self, meaning: Meaning | None, weights: Fitted | None = None) -> None:
        self._meaning, self._features = meaning, same_fact_features(is_careful=meaning is not None)
        self._weights = weights or fitted(*weights_file(is_careful=meaning is not None))
        self._terms: tuple[Update, TermWeights] | None = None

    def __call__(self, question: WhichClaim) -> Ruling[str | None]:
        ledger, best, telling = question.ledger, UNLIKE, None
        weights = self._terms_at(ledger)
        new = Wording(ledger, ledger.said[question.subject], weights)
        for claim in question.candidates:
            if (score := self._likeness(question, new, claim, weights)) > best:
                best, telling = score, claim.statements.now
        return judged(telling if self._weights.is_enough(best) else None, "same-fact")

    def described(self, pair: SamePair) -> Features:
        """Give what the weights are shown of a pair. Training overrides this to collect it."""
        return measured(self._features, pair.in_full(self._meaning))

    def _terms_at(self, ledger: Ledger) -> TermWeights:
        """An update's terms are counted after all its claims are found, so one table serves them all."""
        if self._terms is None or self._terms[0] is not ledger.updates[-1]:
            self._terms = ledger.updates[-1], TermWeights(ledger)
        return self._terms[1]

    def _likeness(self, question: WhichClaim, new: Wording, claim: ClaimState, weights: TermWeights) -> float:
        ledger, told = question.ledger, claim.statements.values
        if claim.history.now.ground is Ground.FIGURE and not any(e[0].isdigit() for e in new.clause.terms):
            return UNLIKE  # What has overtaken the claim is no news to one who gives no number.
        if len(told) > 1 + LATEST_TELLINGS:
            told = [told[0], *told[-LATEST_TELLINGS:]]
        tellings = [ledger.said[each] for each in told]
        pairs = [SamePair(new, Wording(ledger, each, weights), weights) for each in tellings]
        if question.repeats_an_error:
            # What is taken back may be just the detail by which it differs from a claim that stands.
            pairs = [each for each in pairs if set(new.clause.terms) <= each.theirs]
        alike = [each for each in pairs if each.overlap >= LEAST_SHARED]
        if not alike or any(are_at_odds(ledger, new.said, each) for each in tellings):
            return UNLIKE
        scores = [max(UNLIKE, self._weights.score(self.described(each))) for each in alike]
        return (max(scores) + fmean(scores + [UNLIKE] * (len(pairs) - len(alike)))) / 2


def judge_telling(question: WhichTelling) -> Ruling[str]:
    """One that can be read alone, stated flatly, with its source. Of equals, the latest."""

    def merit(said: Said) -> tuple[bool, bool, bool, int]:
        is_flat = said.statement.certainty is Certainty.ASSERTED
        return said.is_fit_to_show, is_flat, bool(said.statement.sources), said.step

    return judged(max(question.candidates, key=merit).statement.id, "stands-alone")


def judge_error(question: WhatWasWrong) -> Ruling[str | None]:
    ledger, error = question.ledger, question.ledger.said[question.subject]
    for wrong in (ledger.reported[each].figure for each in error.figures):
        path = ledger.series[wrong.series].path.values if wrong.series else []
        for move in map(ledger.reported.__getitem__, reversed(path)):
            if move.figure.value == wrong.value and move.step < ledger.step:
                return judged(move.figure.statement, "same-figure")
    terms, best, meant = set(error.clause.terms), 0.0, None
    for claim in ledger.claims_like(error.clause) if len(terms) >= FEWEST_TERMS_OF_AN_ERROR else ():
        first = ledger.first_said(claim)
        is_same = (first.clause.predicate, first.clause.negated) == (
            error.clause.predicate,
            error.clause.negated,
        )
        share = len(terms & {*first.clause.terms, *first.clause.subject}) / len(terms)
        is_specific = len(terms) > 3 or any(term[0].isdigit() for term in terms)
        if (
            first.step < ledger.step
            and share >= SHARE_OF_AN_ERROR
            and (is_same or is_specific)
            and share > best
        ):
            best, meant = share, first.statement.id
    return judged(meant, "shared-terms")
