"""The keys under which the ledger files its entities."""

from hitherto.model.ledger import EntityState
from hitherto.model.names import (
    GENERATIONS,
    name_parts,
    transliteration_key,
)
from hitherto.reconcile.incoming_update import IncomingUpdate


def under(incoming: IncomingUpdate, key: str) -> list[EntityState]:
    """The entities filed under a key, less any that an editor has set apart."""
    found = (incoming.ledger.entities[entity] for entity in incoming.ledger.entities_by_key.get(key, []))
    return [entity for entity in found if not entity.is_set_apart]


def surname(name: str) -> str:
    return next((word for word in reversed(name_parts(name)) if word not in GENERATIONS), name)


def sound_key(name: str) -> str:
    return "sound " + transliteration_key(name)


def letters_key(parts: tuple[str, ...]) -> str:
    return "letters " + "".join(parts).replace("'", "")
