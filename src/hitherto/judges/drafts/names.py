"""Whether the names in a claim are in its evidence."""

from hitherto.model.drafts import Assertion, Reports
from hitherto.model.findings import Form
from hitherto.model.names import name_words
from hitherto.model.said import Said
from hitherto.model.terms import EntityKind


def stranger(claim: Assertion, statements: list[Said], reports: Reports) -> str | None:
    """A name in the claim that its evidence lacks: the model hardly tells one name from another."""
    people = [name.name for name in claim.names if name.kind is EntityKind.PERSON]
    # The tagger misses many a bare surname that the story knows.
    people += [
        term.title()
        for term in claim.clause.subject
        if _is_surname(term, reports) and term.title() in claim.words
    ]
    for person in people:
        own = (said for said in statements if not _is_done_by_another(claim, person, said, reports))
        if not any(reports.names_nearby(person, said, reach=2) for said in own):
            return person
    others = (name.name for name in claim.names if not reports.named(name.name))
    return next((name for name in others if not _is_mentioned(name.split()[-1], reports)), None)


def is_unheard_of(source: str, reports: Reports) -> bool:
    """Whether no report has any word of a source's name or description."""
    words = [each.removesuffix("s") for each in name_words(source) if len(each) > len("the")]
    return bool(words) and not any(_is_mentioned(each, reports) for each in words)


def _is_surname(term: str, reports: Reports) -> bool:
    return any(entity.kind is EntityKind.PERSON for entity in reports.named(term))


def _is_done_by_another(claim: Assertion, name: str, said: Said, reports: Reports) -> bool:
    surname, subject = name.split()[-1].lower(), said.clause.subject
    if surname not in claim.clause.subject or surname in subject or Form.FRAME in said.clause.forms:
        return False
    return said.clause.predicate == claim.clause.predicate and any(_is_surname(t, reports) for t in subject)


def _is_mentioned(word: str, reports: Reports) -> bool:
    record = reports.record
    return any(word.casefold() in record.words(update).casefold() for update in record.updates.values())
