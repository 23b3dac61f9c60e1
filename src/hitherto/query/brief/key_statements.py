"""The few statements that stand for an update, judged by what was known when it came."""

from hitherto.model.ledger import Ledger, Said
from hitherto.model.terms import Certainty
from hitherto.query.brief.variety import varied

MOST_PLAIN = 2


def key_statements(ledger: Ledger, step: int) -> list[Said]:
    """Its best lines, then its best that has a source and its best that is in doubt."""
    scored = ledger.best_of_update[step]
    chosen = varied(scored, MOST_PLAIN)
    chosen += varied((each for each in scored if each[1].said.statement.sources), 1, chosen)
    doubtful = (each for each in scored if each[1].said.statement.certainty is not Certainty.ASSERTED)
    chosen += varied(doubtful, 1, chosen)
    return sorted(chosen, key=lambda said: said.statement.start)
