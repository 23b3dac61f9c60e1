"""A draft that accuses somebody should carry the denial or the clearing that the reports carry."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hitherto.model.checked_draft import LEFT_OUT
from hitherto.model.drafts import Assertion, Finding
from hitherto.model.findings import Clause, Form, Turn
from hitherto.model.names import name_words
from hitherto.model.record import Entity
from hitherto.model.said import Said
from hitherto.model.tellings import holds
from hitherto.model.terms import LIFTING, AccusationStatus, EntityKind
from hitherto.model.verdicts import Result, Verdict
from hitherto.query.check.evidence import Evidence

LIKE_A_DENIAL = 0.7
PLEA = re.compile(
    r"\b(?:plead\w*|pled|plea of) not guilty|\bnot[- ]guilty plea|\b(?:his|her|their) innocence"
)
_ALLEGING = re.compile(r"\b(?:alleg\w+|accus\w+|blam\w+|charged|indicted|suspected)\b")
_OF_THE_WHOLE = re.compile(
    r"\b(?:allegations?|accusations?|charges?|wrongdoing|involvement|responsibility)\b"
)


def with_omission(claim: Assertion, result: Result, finding: Finding, evidence: Evidence) -> Result:
    """The same verdict; but it first shows a denial of the claim that its draft nowhere carries."""
    is_an_answer = claim.clause.negated or any(e.sentence == claim.clause.sentence for e in claim.denials)
    if is_an_answer or any(status in LIFTING for _, status in claim.charges):
        return result
    for denial in _denials(claim, finding, evidence):
        speakers = [word for each in denial.statement.sources for word in name_words(each.name)]
        if is_carried(claim.denials, [*denial.clause.subject, *speakers]):
            return result
        if holds(evidence.ledger, denial):
            opening = LEFT_OUT
            if result.verdict is not Verdict.SUPPORTED:
                opening = f"{result.message.removesuffix('; the nearest')}; and {opening}"
            shown = tuple(dict.fromkeys((denial.statement.id, *result.evidence)))
            # A conflict goes on showing the words that decide it.
            if result.verdict.is_fault and result.evidence[:1] != shown[:1] and not _is_hedged(result):
                return result
            return replace(result, message=opening, evidence=shown)
    return result


def is_carried(sentences: Sequence[Clause], words: Sequence[str]) -> bool:
    """Whether one of a draft's sentences is about somebody: it has a word for them, or a pronoun."""
    pointing = {Form.LEANING, Form.DANGLING}
    return any(set(words) & set(each.terms) or pointing & set(each.forms) for each in sentences)


def carries_clearing(claim: Assertion, name: str) -> bool:
    """Whether the claim tells of an accusation as history, and its draft says that it has ended."""
    is_told = bool(claim.charges) or not claim.is_flat or _ALLEGING.search(claim.words) is not None
    is_present = re.search(r"\b(?:is|are|remains?|faces?)\b", claim.words) is not None
    return is_told and not is_present and is_carried(claim.clearings, name_words(name)[-1:])


def _is_hedged(result: Result) -> bool:
    return result.verdict is Verdict.OVERSTATED


def _denials(claim: Assertion, finding: Finding, evidence: Evidence) -> Iterator[Said]:
    """Of these very words, and then of all that somebody whom they name is accused of."""
    for sentence in (*finding.rests_on, *finding.would_rest_on):
        for answer in evidence.answers_to(evidence.focus(claim, sentence)):
            if _denies(evidence.said[answer.whole], evidence):
                yield evidence.said[answer.whole]
    nearest = evidence.denial_of(claim)
    if nearest and nearest.score >= LIKE_A_DENIAL and _denies(nearest.said, evidence):
        yield nearest.said
    for entity in _accused(claim, evidence):
        surname = name_words(entity.name)[-1]
        for said in reversed(evidence.sentences):
            words = evidence.words(said) if surname in said.clause.subject else ""
            is_of_it = (
                _OF_THE_WHOLE.search(words) or len(set(said.clause.terms) & set(claim.clause.terms)) > 2
            )
            if (
                words
                and _denies(said, evidence)
                and (is_of_it or PLEA.search(words) or said.clause.length < 8)
            ):
                yield said


def _denies(sentence: Said, evidence: Evidence) -> bool:
    return Turn.DENIAL in sentence.clause.turns or PLEA.search(evidence.words(sentence)) is not None


def _accused(claim: Assertion, evidence: Evidence) -> Iterator[Entity]:
    """Those whom the claim accuses, unless a court has settled the matter."""
    is_alleging = _ALLEGING.search(claim.in_full) is not None
    names = [name for name, _ in claim.charges] or [e for e in claim.names if is_alleging or claim.credit]
    for name in names:
        for entity in evidence.named(name.name):
            statuses = {each.status for each in entity.accusations}
            is_a_suspect = entity.kind is EntityKind.PERSON and entity.accused
            is_its_doer = name_words(entity.name)[-1] in claim.clause.subject
            is_accused = claim.charges or is_alleging or (is_a_suspect and is_its_doer)
            if is_accused and AccusationStatus.CONVICTED not in statuses:
                yield entity
