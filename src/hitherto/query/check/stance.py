"""Whether the statements that match a claim assert it, hedge it, deny it or have been overtaken."""

from hitherto.model.findings import Form
from hitherto.model.ledger import Said
from hitherto.model.terms import TAKING_BACK, Certainty, ChangeKind, ClaimStatus
from hitherto.model.verdicts import Result, Verdict
from hitherto.query.check.assertions import Assertion
from hitherto.query.check.evidence import Evidence, Match
from hitherto.query.check.fit import FitFeatures, judge_fit

SAME_CLAIM = 0.55
SURELY_SAME = 0.62
"""To call a draft contradicted takes a closer match than to pass it."""
NEAR_BEST = 0.12
SAME_REST = 0.33
_DOUBTS = (Certainty.HEDGED, Certainty.UNCONFIRMED)


def nearest(matches: list[Match], least: float = SAME_CLAIM) -> list[Match]:
    return [match for match in matches if match.score >= max(least, matches[0].score - NEAR_BEST)]


def judge_stance(claim: Assertion, matches: list[Match], evidence: Evidence) -> Result | None:
    """None if no match settles anything."""
    near = nearest(matches)
    # The claim's own words outscore "has been restored", which is what matters if it came later.
    near += [match for match in matches[len(near) :] if _undoes(claim, match, near, evidence)]
    judged = [(match, result) for match in near if (result := _against(claim, match, evidence))]
    if not judged:
        return None
    best, verdict = judged[0]
    if verdict.verdict is Verdict.SUPPORTED:
        denials = (r for m, r in judged if r.verdict is Verdict.CONTRADICTED and m.said.step > best.said.step)
        denial = next(denials, None)
        is_reaffirmed = denial and any(
            result.verdict is Verdict.SUPPORTED and match.said.step > evidence.said[denial.evidence[0]].step
            for match, result in judged
            if denial.evidence[0] in evidence.said
        )
        if denial and not is_reaffirmed:
            return denial
        supported = (each for each in judged if each[1].verdict is Verdict.SUPPORTED)
        return next((result for match, result in supported if _shares_point(claim, match.said)), verdict)
    # A passing mention in the same update, or in an earlier one, does not lift a doubt or a denial.
    firmer = (
        result
        for match, result in judged
        if result.verdict is Verdict.SUPPORTED
        and (match.said.step > best.said.step or match.score > best.score - 0.03)
        and match.said.statement.sentence != best.said.statement.sentence
    )
    is_overtaken = evidence.status(best.said) in (ClaimStatus.WITHDRAWN, ClaimStatus.SUPERSEDED)
    return verdict if is_overtaken else next(firmer, verdict)


def _undoes(claim: Assertion, match: Match, near: list[Match], evidence: Evidence) -> bool:
    """Whether it says the opposite of the very same subject, after all that is nearer."""
    return (
        match.score >= SURELY_SAME
        and set(match.said.clause.subject) == set(claim.clause.subject)
        and all(match.said.step > each.said.step for each in near)
        and _is_opposite(claim, match.said, evidence)
    )


def _says_something_else(claim: Assertion, said: Said, evidence: Evidence) -> bool:
    """A shared subject and setting make sentences alike. What is left of each must be alike too."""
    sentence = evidence.around(said)[0].clause.terms
    ours = [term for term in claim.clause.terms if term in _point(claim) and term not in sentence]
    if len(ours) < min(2, len(_point(claim))) or claim.clause.predicate not in ours:
        return False
    theirs = [term for term in said.clause.terms if term not in claim.clause.terms]
    phrases = [" ".join(theirs[at : at + size]) for size in (1, 2, 3) for at in range(len(theirs))]
    return max(evidence.meaning.similarity(" ".join(ours), phrases), default=0) < SAME_REST


def _is_open(claim: Assertion) -> bool:
    return claim.clause.certainty is Certainty.UNCONFIRMED


def _point(claim: Assertion) -> set[str]:
    """What the claim says of its subject."""
    return set(claim.clause.terms) - set(claim.clause.subject) or set(claim.clause.terms)


def _shares_point(claim: Assertion, said: Said) -> bool:
    """A denial of something else about the same subject contradicts nothing."""
    point = _point(claim)
    return 2 * len(point & set(said.clause.terms)) >= len(point)


def _focus(claim: Assertion, said: Said, evidence: Evidence) -> Said:
    """The narrowest clause of a statement that holds the claim's point: it may have a hedge of its own."""
    terms = set(said.clause.terms)
    shared = _point(claim) & terms or set(claim.clause.terms) & terms
    inner = [
        each
        for each in evidence.around(said)
        if said.statement.start <= each.statement.start and each.statement.end <= said.statement.end
        if each.clause.predicate == claim.clause.predicate
        or (said.clause.predicate != claim.clause.predicate or Form.FRAME in said.clause.forms)
        if 2 * len(shared & set(each.clause.terms)) > len(shared)
    ]
    return min(
        inner,
        key=lambda each: (each.clause.predicate != claim.clause.predicate, each.clause.length),
        default=said,
    )


def _is_opposite(claim: Assertion, said: Said, evidence: Evidence) -> bool:
    ours, theirs = set(claim.clause.terms), set(said.clause.terms)
    return any(
        (one, other) in evidence.opposites
        for one in ours
        for other in theirs - ours
        if one not in theirs or other == said.clause.predicate
    )


def _is_firm_elsewhere(said: Said, evidence: Evidence) -> bool:
    same = evidence.record.claims[said.statement.claim].statements if said.statement.claim else ()
    return any(evidence.said[each].clause.certainty is Certainty.ASSERTED for each in same)


def _still_unknown(claim: Assertion, said: Said, evidence: Evidence) -> Result | None:
    record = evidence.record
    doubts = [each for each in evidence.around(said) if each.clause.certainty is Certainty.UNCONFIRMED]
    if not doubts and not said.clause.negated:
        return None
    claims = {each.statement.claim or each.statement.id for each in doubts}
    for question in record.questions.values():
        if (
            question.answered_by
            and (record.statements[question.statement].claim or question.statement) in claims
        ):
            answer = question.answered_by
            return claim.result(Verdict.STALE, "this has since been answered", answer, said.statement.id)
    return claim.result(Verdict.SUPPORTED, "the reports leave this open", said.statement.id)


def _overtaken(claim: Assertion, said: Said, evidence: Evidence) -> Result | None:
    status = evidence.status(said)
    if status not in (ClaimStatus.WITHDRAWN, ClaimStatus.SUPERSEDED):
        return None
    later = _changed_to(said, evidence, *TAKING_BACK, ChangeKind.REVERSAL)
    if status is ClaimStatus.WITHDRAWN:
        return claim.result(Verdict.CONTRADICTED, "this was withdrawn", *later, said.statement.id)
    # A clause is also superseded when a figure in it moves, which says nothing of its other words.
    if said.figures and not later:
        return None
    return claim.result(Verdict.STALE, "later reports replace this", *later, said.statement.id)


def _changed_to(said: Said, evidence: Evidence, *kinds: ChangeKind) -> list[str]:
    """The other side of each change that this statement's claim is part of, latest first."""
    same = evidence.record.claims[said.statement.claim].statements if said.statement.claim else ()
    changes = [change for change in reversed(evidence.record.changes.values()) if change.kind in kinds]
    disputed = [c.before for c in changes if c.kind is ChangeKind.DISPUTE and c.before and c.after in same]
    return [change.after for change in changes if change.before in same] + disputed


def _against(claim: Assertion, match: Match, evidence: Evidence) -> Result | None:
    if _is_open(claim):
        return _still_unknown(claim, match.said, evidence)
    if match.score < SURELY_SAME and not _point(claim) & set(match.said.clause.terms):
        return None
    is_opposite = _is_opposite(claim, match.said, evidence)
    said = match.said if is_opposite else _focus(claim, match.said, evidence)
    ours, theirs = claim.clause, said.clause
    overtaken = _overtaken(claim, said, evidence) or _overtaken(claim, match.said, evidence)
    is_flat = ours.certainty not in _DOUBTS and not any(each.certainty in _DOUBTS for each in claim.inner)
    says_no_too = theirs.negated and any(clause.negated for clause in claim.inner)
    is_plan = theirs.certainty is Certainty.EXPECTED and ours.certainty is Certainty.ASSERTED
    features = FitFeatures(
        is_unconfirmed=theirs.certainty is Certainty.UNCONFIRMED,
        draft_is_cautious=ours.negated or ours.certainty is Certainty.HEDGED,
        says_otherwise=(ours.negated != theirs.negated) != is_opposite and not says_no_too,
        is_surely_the_same=match.score >= SURELY_SAME and (is_opposite or _shares_point(claim, said)),
        drops_a_hedge=is_flat
        and theirs.certainty is Certainty.HEDGED
        and not _is_firm_elsewhere(said, evidence),
        states_a_plan=is_flat and is_plan and theirs.predicate == ours.predicate,
        takes_a_side=is_flat and not claim.credit and evidence.status(said) is ClaimStatus.DISPUTED,
        says_something_else=_says_something_else(claim, match.said, evidence),
    )
    if overtaken and not (features.is_unconfirmed or features.says_otherwise):
        return overtaken
    fit = judge_fit(features)
    if fit.decision is None:
        return None
    is_plain_support = fit.decision is Verdict.SUPPORTED and not features.is_unconfirmed
    rivals = _changed_to(said, evidence, ChangeKind.DISPUTE) if features.takes_a_side else []
    return claim.result(
        fit.decision, fit.reason, *rivals, (match.said if is_plain_support else said).statement.id
    )
