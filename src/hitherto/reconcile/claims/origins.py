"""The independent origins of a claim: the newsrooms behind its tellings."""

from hitherto.model.bodies import is_one_of_many
from hitherto.model.claims import ClaimState
from hitherto.model.ledger import Ledger, Said
from hitherto.model.newsrooms import agency_called, newsroom_key
from hitherto.model.record import Source
from hitherto.model.terms import SourceKind


def newsroom_called(ledger: Ledger, name: str) -> str:
    """The one name that the story has for a newsroom: an agency's own, or else the first that came."""
    agency = agency_called(name)
    return agency.name if agency else ledger.newsroom_names.setdefault(newsroom_key(name), name)


def credited_newsroom(ledger: Ledger, sources: tuple[Source, ...], publisher: str) -> str | None:
    """The outlet that a telling has its news from, as in "police told Reuters". It is then that outlet's."""
    named = (each.name for each in sources if each.kind is SourceKind.OUTLET and each.entity)
    if (name := next(named, None)) is None:
        return None
    if agency_called(name) or not is_one_of_many(name):
        return newsroom_called(ledger, name)
    # "The Gazette" is the report's own outlet, or one that the story has already. It is no new one.
    key = newsroom_key(name)
    fuller = [each for known, each in ledger.newsroom_names.items() if known.endswith(key)]
    return fuller[0] if len(fuller) == 1 and not newsroom_key(publisher).endswith(key) else None


def add_witness(ledger: Ledger, claim: ClaimState, said: Said) -> None:
    _note(ledger, claim, said)
    claim.origins.set(ledger.step, len(set(claim.witnesses.values())))


def count_origins(ledger: Ledger, claim: ClaimState) -> None:
    """Count again, once a telling has moved or is found to be a copy."""
    claim.witnesses = {}
    for each in claim.statements.values:
        _note(ledger, claim, ledger.said[each])
    claim.origins.set(ledger.step, len(set(claim.witnesses.values())))


def _note(ledger: Ledger, claim: ClaimState, said: Said) -> None:
    report, own = ledger.updates[said.step].report_id, ledger.newsrooms[said.step]
    if claim.witnesses.get(report, own) == own:
        claim.witnesses[report] = said.statement.newsroom
