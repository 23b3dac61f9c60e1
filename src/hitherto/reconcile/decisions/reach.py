"""Which decisions on people reach the updates that a ledger has, so that no other needs them folded again."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hitherto.model.decisions import Action, Decision, Subject
from hitherto.model.ledger import EntityState, Ledger
from hitherto.model.names import name_words
from hitherto.reconcile.seats.editor import is_about


def on_people_in(ledger: Ledger, decisions: Sequence[Decision]) -> list[Decision]:
    """Those that could have altered its fold. It need not have been folded with them.

    A merger or a split counts from its names' first mention, and a status from its words. A verdict counts
    from the first words that were weighed for or against the person.
    """

    def of(*actions: Action) -> list[Decision]:
        return [each for each in decisions if each.subject is Subject.PERSON and each.action in actions]

    regrouping = [each for each in of(Action.MERGE, Action.SPLIT) if _is_named(ledger, each)]
    amendments = [each for each in of(Action.AMEND) if each.anchors[0].post in ledger.steps_by_post]
    amended = (
        [each for each in ledger.entities.values() if _concern(amendments, [each])] if amendments else []
    )
    weighed = [ledger.entities[each] for each in ledger.weighed]
    verdicts = [each for each in of(Action.ACCEPT, Action.REJECT) if _concern([each], [*weighed, *amended])]
    # A status that is still to come already takes the place of an earlier decision on that person.
    decided = [*amended, *(each for each in weighed if _concern(verdicts, [each]))]
    replacing = [each for each in of(Action.AMEND) if _concern([each], decided)]
    return [each for each in decisions if each in (*regrouping, *amendments, *verdicts, *replacing)]


def under(ledger: Ledger, decisions: tuple[Decision, ...]) -> Ledger:
    """The ledger as it would be if folded with these decisions, which bear on it just as its own did."""
    found = {
        each.number
        for each in decisions
        if each.number in ledger.applied or not ledger.mentioned.isdisjoint(each.names)
    }
    return replace(ledger, decisions=decisions, applied=found)


def _is_named(ledger: Ledger, decision: Decision) -> bool:
    forms = (form for each in ledger.entities.values() for form in each.forms.values)
    return not set(map(name_words, decision.names)).isdisjoint(map(name_words, forms))


def _concern(decisions: Sequence[Decision], people: Iterable[EntityState]) -> bool:
    """Under any name that they have had."""
    return any(
        is_about(decision, each, name)
        for each in people
        for name in each.name.values
        for decision in decisions
    )
