"""Whether a claim is credited to somebody who said it."""

import re
from collections import defaultdict

from hitherto.model.drafts import Assertion, Credit, Reports
from hitherto.model.findings import Form
from hitherto.model.ledger import Said
from hitherto.model.meaning import Meaning
from hitherto.model.names import name_words
from hitherto.model.record import Source
from hitherto.model.terms import EntityKind
from hitherto.model.verdicts import Result, Verdict

SAME_SPEAKER = 0.6
KINDRED_SPEAKER = 0.4
"""Between the two, as "police" and "investigators" are, a credit is neither passed nor faulted."""
_ANYBODY = frozenset(
    {"official", "officials", "authorities", "report", "reports", "sources", "he", "she", "they"}
)
SHORTEST_PHRASE, PHRASE_OF_A_LONG_QUOTATION = 2, 3
"""In words."""
_WORD = re.compile(r"\w+")
_QUOTATION = re.compile(r"(?:“|(?<!\S)\")([^“”\"]+)")
_FILLERS = frozenset({"the", "a", "an", "of", "and", "for", "in"})


def judge_credit(
    claim: Assertion, statements: list[Said], reports: Reports, meaning: Meaning
) -> Result | None:
    """None if the draft credits nobody, or somebody who may have said one of the statements."""
    credit = claim.credit
    if credit is None or not statements or (not credit.kind and _ANYBODY & set(name_words(credit.name))):
        return None
    sourced = [(said, _sources(said, reports)) for said in statements]
    if any(_may_be(credit, source, reports, meaning) for _, sources in sourced for source in sources):
        return None
    # "Authorities" may well be the police, whoever else said it too.
    is_open = not credit.kind and any(s and _ANYBODY & set(name_words(s[0].name)) for _, s in sourced)
    for said, sources in sourced:
        if sources and not is_open and _is_another(credit, sources[0], reports, meaning):
            message = f"the reports credit {sources[0].name}, not {credit.name}"
            return claim.result(Verdict.MISATTRIBUTED, message, said.statement.id)
    # A report need not say whom a named person speaks for.
    may_speak_for = credit.kind is None and any(s and _is_full_name(s[0], reports) for _, s in sourced)
    is_its_subject = credit.kind is None and claim.words.casefold().startswith(credit.name.casefold())
    if (
        may_speak_for
        or is_its_subject
        or any(reports.names_nearby(credit.name, said, reach=1) for said in statements)
    ):
        return None
    message = f"the reports say this, but do not credit {credit.name}"
    return claim.result(Verdict.UNSUPPORTED, message, statements[0].statement.id)


def with_its_phrase(claim: Assertion, sentences: list[Said], reports: Reports) -> list[Said]:
    """The sentences that quote the longest phrase which a claim uses too, with quotation marks or without."""
    ours = f" {' '.join(_WORD.findall(claim.words.casefold()))} "
    names = {word for each in claim.names for word in name_words(each.name)}
    found: dict[str, list[Said]] = defaultdict(list)
    for said in sentences:
        for quotation in _QUOTATION.findall(reports.words(said)):
            words = _WORD.findall(quotation.casefold())
            length = max(SHORTEST_PHRASE, min(len(words), PHRASE_OF_A_LONG_QUOTATION))
            if words[:1] in (["a"], ["an"], ["the"]) and SHORTEST_PHRASE < len(words) <= length:
                words, length = words[1:], len(words) - 1
            for run in (words[at : at + length] for at in range(len(words) - length + 1)):
                telling = [each for each in run if len(each) > 3 and each not in names]
                if len(telling) >= SHORTEST_PHRASE and f" {' '.join(run)} " in ours:
                    found[" ".join(run)].append(said)
    return found[max(found, key=len)] if found else []


def _sources(said: Said, reports: Reports) -> tuple[Source, ...]:
    """Its own, or those of its sentence. A bare quotation has those of the sentence before it."""
    reach = int(Form.QUOTED in said.clause.forms)
    nearby = (each.statement.sources for each in (said, *reversed(reports.around(said, reach))))
    return next(filter(None, nearby), ())


def _may_be(credit: Credit, source: Source, reports: Reports, meaning: Meaning) -> bool:
    entity = reports.record.entities.get(source.entity or "")
    named = reports.named(credit.name) if credit.kind else []
    if entity in named:
        return True
    labels = [source.name, source.as_written, *((*entity.aliases, *entity.roles) if entity else ())]
    theirs = {word for label in labels for word in name_words(label)} - _FILLERS
    if credit.kind is EntityKind.PERSON:
        roles = {word for each in named for role in each.roles for word in name_words(role)}
        is_unknown = not named and not _is_full_name(source, reports)
        return bool(not entity and roles & theirs) or (is_unknown and name_words(credit.name)[-1] in theirs)
    if theirs & set(name_words(credit.name)):
        return True
    return max(meaning.similarity(credit.name, labels)) >= SAME_SPEAKER


def _is_another(credit: Credit, source: Source, reports: Reports, meaning: Meaning) -> bool:
    """A person may speak for a body, so only two people, or two who are not people, are surely two."""
    entity = reports.record.entities.get(source.entity or "")
    is_person = entity is not None and entity.kind is EntityKind.PERSON
    if credit.kind is EntityKind.PERSON or any(
        e.kind is EntityKind.PERSON for e in reports.named(credit.name)
    ):
        return is_person
    is_kindred = meaning.similarity(credit.name, [source.name])[0] >= KINDRED_SPEAKER
    return not is_person and not is_kindred and not _ANYBODY & set(name_words(source.name))


def _is_full_name(source: Source, reports: Reports) -> bool:
    entity = reports.record.entities.get(source.entity or "")
    return entity is not None and entity.kind is EntityKind.PERSON and len(name_words(entity.name)) > 1
