"""The independent origins of a claim: the newsrooms behind its tellings."""

from hitherto.model.claims import ClaimState
from hitherto.model.ledger import Ledger
from hitherto.model.newsrooms import agency_called, newsroom_key
from hitherto.model.record import Source
from hitherto.model.terms import SourceKind


def newsroom_called(ledger: Ledger, name: str) -> str:
    """The one name that the story has for a newsroom: an agency's own, or else the first that came."""
    agency = agency_called(name)
    return agency.name if agency else ledger.newsroom_names.setdefault(newsroom_key(name), name)


def credited_newsroom(ledger: Ledger, sources: tuple[Source, ...]) -> str | None:
    """The outlet that a telling has its news from, as in "police told Reuters". It is then that outlet's."""
    outlet = next((each for each in sources if each.kind is SourceKind.OUTLET), None)
    return newsroom_called(ledger, outlet.name) if outlet else None


def count_origins(ledger: Ledger, claim: ClaimState) -> None:
    """Count again, once a telling has moved or is found to be a copy."""
    firsts = dict[str, int]()
    for said in map(ledger.said.__getitem__, claim.statements.values):
        firsts.setdefault(said.statement.newsroom, said.step)
    claim.origins.revise(ledger.step, ((step, newsroom) for newsroom, step in firsts.items()))
