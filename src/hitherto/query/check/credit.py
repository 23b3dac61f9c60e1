"""Whether a claim is credited to somebody who said it, and whether quoted words were spoken."""

import re

from hitherto.model.findings import Form
from hitherto.model.ledger import Said
from hitherto.model.names import name_words
from hitherto.model.record import Source
from hitherto.model.terms import EntityKind
from hitherto.model.verdicts import Result, Verdict
from hitherto.query.check.assertions import Assertion, Credit, quoted_spans
from hitherto.query.check.evidence import Evidence

SAME_SPEAKER = 0.6
KINDRED_SPEAKER = 0.4
"""Between the two, as "police" and "investigators" are, a credit is neither passed nor faulted."""
SHORTEST_QUOTATION = 2
"""One word in quotation marks is as often a label as a quotation."""
_ANYBODY = frozenset(
    {"official", "officials", "authorities", "report", "reports", "sources", "he", "she", "they"}
)
_FILLERS = frozenset({"the", "a", "an", "of", "and", "for", "in"})
_LEFT_OUT = re.compile(r"\.\.\.|…|\[[^\]]*\]")


def judge_credit(claim: Assertion, statements: list[Said], evidence: Evidence) -> Result | None:
    """None if the draft credits nobody, or somebody who may have said one of the statements."""
    credit = claim.credit
    if credit is None or not statements or (not credit.kind and _ANYBODY & set(name_words(credit.name))):
        return None
    sourced = [(said, _sources(said, evidence)) for said in statements]
    if any(_may_be(credit, source, evidence) for _, sources in sourced for source in sources):
        return None
    # "Authorities" may well be the police, whoever else said it too.
    is_open = not credit.kind and any(s and _ANYBODY & set(name_words(s[0].name)) for _, s in sourced)
    for said, sources in sourced:
        if sources and not is_open and _is_another(credit, sources[0], evidence):
            message = f"the reports credit {sources[0].name}, not {credit.name}"
            return claim.result(Verdict.MISATTRIBUTED, message, said.statement.id)
    # A report need not say whom a named person speaks for.
    may_speak_for = credit.kind is None and any(s and _is_full_name(s[0], evidence) for _, s in sourced)
    is_its_subject = credit.kind is None and claim.words.casefold().startswith(credit.name.casefold())
    if (
        may_speak_for
        or is_its_subject
        or any(evidence.names_nearby(credit.name, said, reach=1) for said in statements)
    ):
        return None
    message = f"the reports say this, but do not credit {credit.name}"
    return claim.result(Verdict.UNSUPPORTED, message, statements[0].statement.id)


def _sources(said: Said, evidence: Evidence) -> tuple[Source, ...]:
    """Its own, or those of its sentence. A bare quotation has those of the sentence before it."""
    reach = int(Form.QUOTED in said.clause.forms)
    nearby = (each.statement.sources for each in (said, *reversed(evidence.around(said, reach))))
    return next(filter(None, nearby), ())


def _may_be(credit: Credit, source: Source, evidence: Evidence) -> bool:
    entity = evidence.record.entities.get(source.entity or "")
    named = evidence.named(credit.name) if credit.kind else []
    if entity in named:
        return True
    labels = [source.name, source.as_written, *((*entity.aliases, *entity.roles) if entity else ())]
    theirs = {word for label in labels for word in name_words(label)} - _FILLERS
    if credit.kind is EntityKind.PERSON:
        roles = {word for each in named for role in each.roles for word in name_words(role)}
        is_unknown = not named and not _is_full_name(source, evidence)
        return bool(not entity and roles & theirs) or (is_unknown and name_words(credit.name)[-1] in theirs)
    if theirs & set(name_words(credit.name)):
        return True
    return max(evidence.meaning.similarity(credit.name, labels)) >= SAME_SPEAKER


def _is_another(credit: Credit, source: Source, evidence: Evidence) -> bool:
    """A person may speak for a body, so only two people, or two who are not people, are surely two."""
    entity = evidence.record.entities.get(source.entity or "")
    is_person = entity is not None and entity.kind is EntityKind.PERSON
    if credit.kind is EntityKind.PERSON or any(
        e.kind is EntityKind.PERSON for e in evidence.named(credit.name)
    ):
        return is_person
    is_kindred = evidence.meaning.similarity(credit.name, [source.name])[0] >= KINDRED_SPEAKER
    return not is_person and not is_kindred and not _ANYBODY & set(name_words(source.name))


def _is_full_name(source: Source, evidence: Evidence) -> bool:
    entity = evidence.record.entities.get(source.entity or "")
    return entity is not None and entity.kind is EntityKind.PERSON and len(name_words(entity.name)) > 1


def quoted_in_reports(claim: Assertion, evidence: Evidence) -> dict[str, list[Said]]:
    """Each stretch of the claim's quotations, with the statements in which it stands as a quotation."""
    parts = (part.strip(" ,.") for quotation in claim.quotations for part in _LEFT_OUT.split(quotation))
    return {part: _quoting(part, evidence) for part in parts if len(part.split()) >= SHORTEST_QUOTATION}


def _quoting(words: str, evidence: Evidence) -> list[Said]:
    pattern = re.compile(r"\b" + r"\W{1,6}".join(re.findall(r"\w+", words)) + r"\b", re.IGNORECASE)
    found = []
    for update in evidence.record.updates.values():
        text = evidence.record.words(update)
        for match in pattern.finditer(text):
            at = update.start + match.start()
            holding = [s for s in evidence.by_update[update.id] if s.statement.start <= at < s.statement.end]
            if any(first <= match.start() and match.end() <= last for first, last in quoted_spans(text)):
                found += sorted(holding, key=lambda said: said.clause.length)[:1]
    return found
