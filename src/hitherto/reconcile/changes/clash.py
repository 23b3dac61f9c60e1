"""The judge of whether two claims clash."""

from typing import NamedTuple

from hitherto.model.judgement import Judgement
from hitherto.model.terms import ChangeKind


class PairFeatures(NamedTuple):
    are_opposite: bool
    is_firm: bool
    is_pending: bool
    """One denies only that something has happened yet."""
    is_pointed: bool
    """The negative one says what it denies."""
    covers: bool
    """ "No children were hurt at the school" leaves open that some were hurt elsewhere."""
    has_denial: bool
    rival_sources: bool
    same_update: bool
    is_later: bool


def judge_clash(pair: PairFeatures) -> Judgement[ChangeKind | None]:
    is_one_voice = pair.same_update and not pair.rival_sources
    if (
        pair.is_pending
        or is_one_voice
        or not (pair.are_opposite and pair.is_firm and pair.is_pointed and pair.covers)
    ):
        return Judgement(None, "both-can-stand")
    if pair.has_denial:
        return Judgement(ChangeKind.DISPUTE, "denied-by-another")
    is_dispute = pair.rival_sources or not pair.is_later
    return Judgement(ChangeKind.DISPUTE if is_dispute else ChangeKind.REVERSAL, "stated-and-denied")
