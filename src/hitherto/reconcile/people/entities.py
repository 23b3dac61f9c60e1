"""Link names to people, bodies and places, and learn what each mention says of them."""

from collections.abc import MutableMapping
from dataclasses import replace

from hitherto.model.bodies import abbreviations, body_key
from hitherto.model.decisions import Action
from hitherto.model.findings import Mention
from hitherto.model.ledger import EntityState
from hitherto.model.names import (
    name_parts,
    name_words,
)
from hitherto.model.terms import EntityKind
from hitherto.reconcile.incoming_update import IncomingUpdate
from hitherto.reconcile.people.bodies import by_initials, named_in_full
from hitherto.reconcile.people.index import letters_key, sound_key, surname, under
from hitherto.reconcile.people.namesakes import could_be, find_person, written_otherwise


def link_mentions(incoming: IncomingUpdate) -> None:
    mentions, charged = incoming.findings.mentions, {each.mention for each in incoming.findings.charges}
    incoming.entities = [""] * len(mentions)
    # Full names first, so that a headline's bare surname finds the name in the text below it; then titles.
    for i in sorted(range(len(mentions)), key=lambda i: _fullness(mentions[i]), reverse=True):
        mention = mentions[i]
        if i in charged and any(
            could_be(e, mention) and e.kind.now is EntityKind.PERSON
            for e in under(incoming, surname(mention.name))
        ):
            mention = replace(mention, kind=EntityKind.PERSON)  # The tagger took it for a firm or a town.
        entity = _as_ruled(incoming, mention) or _find(incoming, mention) or _create(incoming, mention)
        if i in charged and mention.kind is EntityKind.PERSON:
            entity.kind.set(incoming.step, mention.kind)
        elif mention.is_called_a_body and not (
            entity.roles.values or entity.age or entity.accusations.values
        ):
            entity.kind.set(incoming.step, mention.kind)  # The tagger had taken it for somebody.
        _learn(incoming, entity, mention)
        incoming.entities[i] = entity.id
        if " " in mention.name:
            incoming.full_names.setdefault(entity.id, []).append(mention)


def person_named(incoming: IncomingUpdate, name: str) -> EntityState:
    """Somebody whom a ruling names, and whose name the reading of a report may have missed."""
    mention = Mention((0, 0), EntityKind.PERSON, name)
    entity = _as_ruled(incoming, mention) or find_person(incoming, mention) or _create(incoming, mention)
    _learn(incoming, entity, mention)
    return entity


def _fullness(mention: Mention) -> tuple[int, bool]:
    length = len(name_words(mention.name))
    return length, length == 1 and bool(mention.roles)


def _as_ruled(incoming: IncomingUpdate, mention: Mention) -> EntityState | None:
    """The one entity of all the names that an editor has merged, or of the name that one has split off."""
    ledger, name = incoming.ledger, name_words(mention.name)
    for decision in reversed(ledger.decisions):
        if decision.action in (Action.MERGE, Action.SPLIT) and name in map(name_words, decision.names):
            ledger.applied.add(decision.number)
            key = f"decision {decision.number}"
            if key not in ledger.entities_by_key:
                entity = (decision.action is Action.MERGE and _find(incoming, mention)) or _create(
                    incoming, mention
                )
                entity.is_set_apart = decision.action is Action.SPLIT
                ledger.entities_by_key[key] = [entity.id]
            return ledger.entities[ledger.entities_by_key[key][0]]
    return None


def _find(incoming: IncomingUpdate, mention: Mention) -> EntityState | None:
    is_one_word = len(name_words(mention.name)) == 1
    # The tagger often takes a bare surname for a company.
    may_be_person = mention.kind is EntityKind.PERSON or (
        is_one_word and mention.kind is EntityKind.ORGANISATION
    )
    if may_be_person and (found := find_person(incoming, mention)):
        return found
    if mention.kind is EntityKind.ORGANISATION and (found := named_in_full(incoming, mention.name)):
        return found
    # It also takes somebody's full name for a firm or a town.
    somebody = None if is_one_word else written_otherwise(incoming, mention)
    if somebody and somebody.roles.values:
        return somebody
    same = [e for e in under(incoming, body_key(mention.name)) if e.kind.now is not EntityKind.PERSON]
    if same and (mention.kind is not EntityKind.PERSON or not (mention.roles or mention.age)):
        return same[0] if mention.kind is not EntityKind.PERSON or not is_one_word else None
    if mention.kind is EntityKind.PERSON:
        return None
    return somebody or (by_initials(incoming, mention) if mention.kind is EntityKind.ORGANISATION else None)


def _create(incoming: IncomingUpdate, mention: Mention) -> EntityState:
    entity = EntityState(incoming.new_id("entity", mention.name))
    entity.kind.set(incoming.step, mention.kind)
    entity.name.set(incoming.step, mention.name)
    entity.accused.set(incoming.step, False)
    incoming.ledger.entities[entity.id] = entity
    return entity


def _learn(incoming: IncomingUpdate, entity: EntityState, mention: Mention) -> None:
    step, ledger = incoming.step, incoming.ledger
    if len(mention.name.split()) > len(entity.name.now.split()):
        entity.name.set(step, mention.name)
        if entity.kind.now is not EntityKind.PERSON:
            entity.kind.set(step, mention.kind)
    elif entity.name.now == mention.name.upper() and len(mention.name) > 4:
        entity.name.set(step, mention.name)  # It was first met in a dateline or a heading.
    entity.forms.add_new(step, mention.name)
    entity.given = entity.given or mention.given * (" " in mention.name)
    entity.sex, entity.age, entity.last_seen = entity.sex or mention.sex, entity.age or mention.age, step
    if mention.is_in_a_byline:
        keys = [letters_key(name_parts(mention.name))]  # A bare surname is never the report's writer.
    elif entity.kind.now is EntityKind.PERSON:
        keys = [surname(entity.name.now), f"given {name_words(entity.name.now)[0]}"]
        if " " in mention.name:
            keys += [surname(mention.name), letters_key(name_parts(mention.name)), sound_key(mention.name)]
    elif entity.id in ledger.entities_by_key.get(f"short {body_key(mention.name)}", ()):
        keys = []
    else:
        keys = [body_key(mention.name), *(f"short {body_key(each)}" for each in mention.short_forms)]
        keys += [f"initials {each}" for each in sorted(abbreviations(mention.name))]
    for key in keys:
        _index(ledger.entities_by_key, key, entity.id)
    for role in mention.roles:
        entity.roles.add_new(step, role)
        _index(ledger.entities_by_role, role.lower().split(" of ")[0].split()[-1], entity.id)


def _index(index: MutableMapping[str, list[str]], key: str, entity: str) -> None:
    if entity not in index.setdefault(key, []):
        index[key].append(entity)
