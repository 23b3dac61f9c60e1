"""The judge of whether one statement bears out a claim of a draft."""

from typing import NamedTuple

from hitherto.model.judgement import Judgement
from hitherto.model.verdicts import Verdict


class FitFeatures(NamedTuple):
    is_unconfirmed: bool
    draft_is_cautious: bool
    says_otherwise: bool
    is_surely_the_same: bool
    drops_a_hedge: bool
    states_a_plan: bool
    takes_a_side: bool
    says_something_else: bool


def judge_fit(fit: FitFeatures) -> Judgement[Verdict | None]:
    """None if the statement settles nothing."""
    if fit.is_unconfirmed and fit.draft_is_cautious:
        return Judgement(Verdict.SUPPORTED, "left-open", "the reports leave this open")
    if fit.is_unconfirmed:
        return Judgement(Verdict.OVERSTATED, "unconfirmed", "the reports say that this is not confirmed")
    if fit.says_otherwise:
        verdict = Verdict.CONTRADICTED if fit.is_surely_the_same else None
        return Judgement(verdict, "opposite", "the reports say otherwise")
    if fit.drops_a_hedge:
        return Judgement(Verdict.OVERSTATED, "hedged", "the reports hedge this")
    if fit.states_a_plan:
        return Judgement(Verdict.OVERSTATED, "expected", "the reports only expect this")
    if fit.takes_a_side:
        return Judgement(Verdict.OVERSTATED, "disputed", "sources differ on this")
    return Judgement(None if fit.says_something_else else Verdict.SUPPORTED, "said", "the reports say this")
