"""Which mergers and splits of names reach a ledger's updates, so that no other needs them folded again."""

from collections.abc import Sequence
from dataclasses import replace

from hitherto.model.decisions import Action, Decision, Subject
from hitherto.model.ledger import Ledger
from hitherto.model.names import name_words


def on_names_in(ledger: Ledger, decisions: Sequence[Decision]) -> list[Decision]:
    """Each counts from its names' first mention. The ledger need not have been folded with them."""
    regrouping = (Action.MERGE, Action.SPLIT)
    on_names = [each for each in decisions if each.subject is Subject.PERSON and each.action in regrouping]
    forms = (form for each in ledger.entities.values() for form in each.forms.values) if on_names else ()
    known = set(map(name_words, forms))
    return [each for each in on_names if not known.isdisjoint(map(name_words, each.names))]


def under(ledger: Ledger, decisions: tuple[Decision, ...]) -> Ledger:
    """The ledger as it would be if folded with these decisions, which bear on it just as its own did."""
    found = {
        each.number
        for each in decisions
        if each.number in ledger.applied or not ledger.mentioned.isdisjoint(each.names)
    }
    return replace(ledger, decisions=decisions, applied=found)
