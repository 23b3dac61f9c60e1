"""The judges of whether the evidence bears out a claim of a draft, and of whether it speaks against it."""

from dataclasses import replace

from hitherto.judges.drafts.features import FEATURES, Case, case_of
from hitherto.judges.drafts.objections import LEAST_OBJECTION, Objection
from hitherto.judges.fitted import Fitted, fitted
from hitherto.model.drafts import Finding, HowDoTheyBear
from hitherto.model.meaning import Meaning
from hitherto.model.rulings import Ruling, judged
from hitherto.model.verdicts import Result, Verdict

LEAST_ENTAILMENT = 0.3
"""Whatever else speaks for a claim, it does not pass unless it may follow from the reports' words."""
SURE_OBJECTION = 0.7


class DraftJudge:
    """Answers `HowDoTheyBear`. When neither of its two fitted judges is sure, the claim is unsupported."""

    def __init__(self, meaning: Meaning) -> None:
        self._meaning = meaning
        self._judges = fitted("draft_passing", FEATURES), fitted("draft_faulting", FEATURES)

    def __call__(self, question: HowDoTheyBear) -> Ruling[Finding]:
        return weigh(case_of(question, self._meaning), *self._judges)


def weigh(case: Case, passing: Fitted, faulting: Fitted) -> Ruling[Finding]:
    """Rule on a case with some weights, which training may have fitted without its story."""

    def ruling(result: Result, rule: str, reason: str) -> Ruling[Finding]:
        return judged(Finding(result, case.rests_on, case.would_rest_on), rule, reason)

    features = case.features
    known = [each for each in case.objections if each.is_the_ledgers and each.weight >= SURE_OBJECTION]
    may_pass = case.follows >= LEAST_ENTAILMENT and not known
    if may_pass and passing.chance(features) >= passing.threshold:
        return ruling(case.for_it, "borne-out", passing.reasons(features))

    def gravest(objections: list[Objection], judge: Fitted, sign: int) -> Result:
        scored = [
            (sign * judge.weights.get(each.feature, 0) * each.weight, each)
            for each in objections
            if each.weight >= LEAST_OBJECTION
        ]
        score, chosen = max(scored, key=lambda each: each[0], default=(0, None))
        return chosen.result if chosen and score > 0 else case.undecided

    is_faulted = faulting.chance(features) >= faulting.threshold
    if known and (is_faulted or case.follows >= SURE_OBJECTION):
        return ruling(known[0].result, "known-to-the-ledger", known[0].feature)
    if is_faulted:
        faults = [each for each in case.objections if each.result.verdict.is_fault]
        return ruling(gravest(faults, faulting, 1), "faulted", faulting.reasons(features))
    # What follows from the reports was held back for a reason, which is given though it is too weak to alarm.
    gaps = [e for e in case.objections if case.follows >= SURE_OBJECTION or not e.result.verdict.is_fault]
    doubt = gravest(gaps, passing, -1)
    if doubt.verdict.is_fault:
        doubt = replace(doubt, verdict=Verdict.UNSUPPORTED, message=f"in doubt, as {doubt.message}")
    return ruling(doubt, "in-doubt", passing.reasons(features, against=True))
