"""A draft must not give as settled what the reports give only on a condition."""

import re

from hitherto.model.drafts import Assertion, Finding, HowDoTheyBear
from hitherto.model.said import Said
from hitherto.model.verdicts import Result, Verdict
from hitherto.query.check.evidence import Evidence

COMPARED = 3
SAME_WORDING = 0.75
"""A sentence with this share of a claim's wording tells of the same thing, whatever a model makes of it."""
_CONDITION = re.compile(
    r"\b(?:unless|(?<!even )(?<!\bas )if(?! (?:any|anything|not|ever)\W*[,.])|provid(?:ed|ing) that"
    r"|(?:, |^)provid(?:ed|ing)(?= (?:the|an?|it|he|she|they|there|no|enough|both)\b)|pending(?= \w)|barring"
    r"|(?:as|so) long as(?! (?:\d|it takes))|on (?:the )?condition(?! of anonymity)|subject to|assuming"
    r"|in the event|(?:contingent|conditional|depending|dependent) (?:up)?on|only (?:when|once|after)"
    r"|(?:^|, )should(?= (?:the|it|he|she|they|there|talks)\b)|(?<=\w )should(?= (?:the|they|it|he|she) ))\b",
    re.IGNORECASE,
)
_JOINT = re.compile(r";|, (?:which|while|but(?! only)|and(?! only))\b")
"""A condition beyond one of these is on something else."""
_WHETHER = re.compile(
    r"\b(?:ask\w*|know\w*|clear|unclear|sure|see|say|decide\w*|determine\w*|wonder\w*) if\b"
)
_AHEAD = re.compile(
    r"\b(?:will|would|shall|won['’]t|(?:is|are|set|due|going|plans?|agreed) to|faces?)\b|['’]ll"
)
_TENTATIVE = re.compile(
    r"\b(?:may|might|could|threaten\w*|possibl\w+|conditional\w*|provisional\w*|risks?)\b"
)


def dropped_condition(question: HowDoTheyBear, finding: Finding, evidence: Evidence) -> Result | None:
    """None if the draft keeps a condition or a hedge, or if the latest word on the matter has none."""
    claim = question.claim
    if _CONDITION.search(claim.in_full) or _TENTATIVE.search(claim.words):
        return None
    nearest = (each.said for each in question.matches[:COMPARED])
    telling = [*finding.rests_on, *(each for each in nearest if _has_its_wording(claim, each, evidence))]
    for said in telling:
        condition = _condition_in(claim, said, evidence)
        flat = (each for each in telling if not _condition_in(claim, each, evidence))
        if condition and not any(evidence.is_later(each, said) for each in flat):
            message = f"the reports give this only on a condition (“{condition}”)"
            return claim.result(Verdict.OVERSTATED, message, said.statement.id)
    return None


def _has_its_wording(claim: Assertion, said: Said, evidence: Evidence) -> bool:
    is_about_it = claim.clause.predicate in said.clause.terms and _AHEAD.search(claim.words) is not None
    return is_about_it and evidence.coverage(claim.clause.terms, said.clause.terms) >= SAME_WORDING


def _condition_in(claim: Assertion, sentence: Said, evidence: Evidence) -> str | None:
    """Only what lies ahead has a condition: "was suspended pending an inquiry" has happened."""
    focus = evidence.focus(claim, sentence)
    parts = _JOINT.split(_WHETHER.sub("", evidence.words(sentence)))
    ours = set(re.findall(r"\w{4,}", claim.words.casefold()))
    words = max(
        parts,
        key=lambda part: (claim.clause.predicate in part, sum(each in part.casefold() for each in ours)),
    )
    is_ahead = _AHEAD.search(evidence.words(focus)) and (_AHEAD.search(claim.words) or focus is not sentence)
    found = _CONDITION.search(words) if is_ahead else None
    return found[0].strip(", ").lower() if found else None
