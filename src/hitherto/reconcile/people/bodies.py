"""Find the body that a short or lower-case name stands for."""

from hitherto.model.bodies import abbreviations, body_key
from hitherto.model.findings import Mention
from hitherto.model.ledger import EntityState
from hitherto.model.terms import EntityKind
from hitherto.reconcile.incoming_update import IncomingUpdate
from hitherto.reconcile.people.index import under


def body_called(incoming: IncomingUpdate, description: str) -> EntityState | None:
    """The body whose name a report has put in lower case, whole or its end: "the weather service"."""
    if " " not in (key := body_key(description)):
        return None
    ending = description.removeprefix("the")
    here = [
        incoming.ledger.entities[entity]
        for entity, (first, *_) in (incoming.full_names.items() if description.startswith("the ") else ())
        if first.name.lower().endswith(ending)
    ]
    found = [each for each in under(incoming, key) or here if each.kind.now is not EntityKind.PERSON]
    return found[0] if len(found) == 1 else None


def named_in_full(incoming: IncomingUpdate, short: str) -> EntityState | None:
    """The one body in this update that "the Courier" can be. Another report's may be another paper."""
    found = under(incoming, f"short {body_key(short)}")
    here = [each for each in found if each.last_seen == incoming.step]
    return here[0] if len(here) == 1 else None


def by_initials(incoming: IncomingUpdate, mention: Mention) -> EntityState | None:
    is_short = mention.name.isupper()
    keys = (
        ["initials " + mention.name.lower().replace(".", "")]
        if is_short
        else sorted(abbreviations(mention.name))
    )
    others = {
        each.id: each
        for key in keys
        for each in under(incoming, key)
        if each.kind.now is mention.kind and each.name.now.isupper() != is_short
    }
    return next(iter(others.values())) if len(others) == 1 else None
