"""Turn the speakers of one update into the story's sources."""

from hitherto.model.findings import Mention, Speaker
from hitherto.model.names import telling_role
from hitherto.model.record import Source
from hitherto.model.terms import EntityKind, SourceKind
from hitherto.reconcile.incoming_update import IncomingUpdate
from hitherto.reconcile.people.bodies import body_called
from hitherto.reconcile.people.namesakes import find_person


def sources(incoming: IncomingUpdate, speakers: tuple[Speaker, ...]) -> tuple[Source, ...]:
    chain: dict[str, Source] = {}
    for speaker in speakers:
        entity = _entity(incoming, speaker)
        kind, role = speaker.kind, speaker.post
        if entity and incoming.ledger.entities[entity].kind.now is EntityKind.PERSON:
            kind, role = SourceKind.PERSON, _role_here(incoming, entity)
        elif entity:
            kind = _kind_of_body(incoming, entity, kind)
        source = Source(entity, speaker.description, speaker.as_written, kind, role, speaker.is_quoted)
        chain.setdefault(entity or speaker.description, source)
    return tuple(chain.values())


def _entity(incoming: IncomingUpdate, speaker: Speaker) -> str | None:
    if speaker.mention is not None:
        return incoming.entities[speaker.mention]
    holders = incoming.ledger.entities_by_role.get(speaker.role or "", [])
    if len(holders) == 1 and incoming.ledger.entities[holders[0]].last_seen == incoming.step:
        return holders[0]
    # The tagger takes an unusual surname that opens a sentence for a common noun.
    written = speaker.as_written
    if " " not in written and written.istitle() and written.lower() == speaker.description.lower():
        found = find_person(incoming, Mention((0, 0), EntityKind.PERSON, written))
    else:
        found = None
    if speaker.kind in (SourceKind.INSTITUTION, SourceKind.OUTLET) and not found:
        found = body_called(incoming, speaker.description)
    return found.id if found else None


def _kind_of_body(incoming: IncomingUpdate, entity: str, kind: SourceKind) -> SourceKind:
    """What one report has called a broadcaster stays an outlet in the next."""
    key = f"outlet {entity}"
    if kind is SourceKind.OUTLET:
        incoming.ledger.entities_by_key[key] = [entity]
    is_no_body = kind in (SourceKind.PERSON, SourceKind.UNNAMED)
    return (
        SourceKind.OUTLET
        if key in incoming.ledger.entities_by_key
        else SourceKind.INSTITUTION
        if is_no_body
        else kind
    )


def _role_here(incoming: IncomingUpdate, entity: str) -> str | None:
    # Before a bare surname a title may be only a supposition: "a President Roe would".
    return telling_role([role for mention in incoming.full_names.get(entity, ()) for role in mention.roles])
