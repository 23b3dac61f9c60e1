"""Link names to people, bodies and places. Two names are one person only if they cannot be two."""

import re
from collections.abc import MutableMapping
from dataclasses import replace

from hitherto.model.decisions import Action
from hitherto.model.findings import Mention, Speaker
from hitherto.model.ledger import EntityState
from hitherto.model.names import is_spelt_alike, name_parts, name_words
from hitherto.model.record import Source
from hitherto.model.terms import EntityKind
from hitherto.reconcile.incoming_update import IncomingUpdate

_GENERATIONS = ("jr", "sr", "ii", "iii")
_BODY_ENDING = re.compile(r"-(?:TV|FM)$|(?<= Police) (?:Department|Dept\.?)$")


def link_mentions(incoming: IncomingUpdate) -> None:
    mentions, charged = incoming.findings.mentions, {each.mention for each in incoming.findings.charges}
    linked: dict[int, str] = {}
    # Full names first, so that a headline's bare surname finds the name in the text below it.
    for i in sorted(range(len(mentions)), key=lambda i: -len(name_words(mentions[i].name))):
        mention = mentions[i]
        if i in charged and any(
            _could_be(e, mention) and e.kind.now is EntityKind.PERSON
            for e in _under(incoming, _surname(mention.name))
        ):
            mention = replace(mention, kind=EntityKind.PERSON)  # The tagger took it for a firm or a town.
        entity = _as_ruled(incoming, mention) or _find(incoming, mention) or _create(incoming, mention)
        if i in charged and mention.kind is EntityKind.PERSON:
            entity.kind.set(incoming.step, mention.kind)
        _learn(incoming, entity, mention)
        linked[i] = entity.id
    incoming.entities = [linked[i] for i in range(len(mentions))]


def person_named(incoming: IncomingUpdate, name: str) -> EntityState:
    """Somebody whom a ruling names, and whose name the reading of a report may have missed."""
    mention = Mention((0, 0), EntityKind.PERSON, name)
    entity = _as_ruled(incoming, mention) or _find_person(incoming, mention) or _create(incoming, mention)
    _learn(incoming, entity, mention)
    return entity


def sources(incoming: IncomingUpdate, speakers: tuple[Speaker, ...]) -> tuple[Source, ...]:
    chain: dict[str, Source] = {}
    for speaker in speakers:
        holders = incoming.ledger.entities_by_role.get(speaker.role or "", [])
        entity = incoming.entities[speaker.mention] if speaker.mention is not None else None
        if (
            entity is None
            and len(holders) == 1
            and incoming.ledger.entities[holders[0]].last_seen == incoming.step
        ):
            entity = holders[0]
        entity = entity or _bearer(incoming, speaker.description)
        chain.setdefault(
            entity or speaker.description,
            Source(entity, speaker.description, speaker.as_written, is_quoted=speaker.is_quoted),
        )
    return tuple(chain.values())


def _bearer(incoming: IncomingUpdate, description: str) -> str | None:
    """The tagger takes an unusual surname that opens a sentence for a common noun."""
    if " " in description or not description.istitle():
        return None
    person = _find_person(incoming, Mention((0, 0), EntityKind.PERSON, description))
    return person.id if person else None


def _surname(name: str) -> str:
    return next((word for word in reversed(name_parts(name)) if word not in _GENERATIONS), name)


def _body_key(name: str) -> str:
    return " ".join(name_words(_BODY_ENDING.sub("", name).replace(".", "")))


def _initials(name: str) -> str | None:
    capitals = [word[0] for word in name.split() if word[0].isupper()]
    return "".join(capitals).lower() if len(capitals) > 1 else None


def _under(incoming: IncomingUpdate, key: str) -> list[EntityState]:
    found = (incoming.ledger.entities[entity] for entity in incoming.ledger.entities_by_key.get(key, []))
    return [entity for entity in found if not entity.is_set_apart]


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
    if may_be_person and (found := _find_person(incoming, mention)):
        return found
    same = [e for e in _under(incoming, _body_key(mention.name)) if e.kind.now is not EntityKind.PERSON]
    if same and (mention.kind is not EntityKind.PERSON or not (mention.roles or mention.age)):
        return same[0] if mention.kind is not EntityKind.PERSON or not is_one_word else None
    if mention.kind is EntityKind.ORGANISATION:
        key = (
            f"initials {_body_key(mention.name)}" if mention.name.isupper() else _initials(mention.name) or ""
        )
        others = [
            e
            for e in _under(incoming, key)
            if e.kind.now is mention.kind and e.name.now.isupper() != mention.name.isupper()
        ]
        return others[0] if len(others) == 1 else None
    return None


def _find_person(incoming: IncomingUpdate, mention: Mention) -> EntityState | None:
    words = name_words(mention.name)
    given = _under(incoming, f"given {words[0]}")
    namesakes = {e.id: e for e in (*_under(incoming, _surname(mention.name)), *given * (len(words) > 1))}
    fitting = [entity for entity in namesakes.values() if _could_be(entity, mention)]
    full = [entity for entity in fitting if len(name_words(entity.name.now)) > 1]
    if len(words) == 1:
        here = [entity for entity in full if entity.last_seen == incoming.step]
        bare = [entity for entity in fitting if entity not in full]
        given = [e for e in given if e.last_seen == incoming.step]
        # With two people of that surname, the bare name stays an entity of its own.
        return next((group[0] for group in (here, full, bare, given) if len(group) == 1), None)
    exact = [entity for entity in full if any(name_words(form) == words for form in entity.forms.values)]
    if exact or full:
        return exact[0] if exact else full[0] if len(full) == 1 else None
    has_namesake = len(_under(incoming, _surname(mention.name))) > len(fitting)
    return fitting[0] if len(fitting) == 1 and not has_namesake else None


def _could_be(entity: EntityState, mention: Mention) -> bool:
    ours, theirs = name_words(entity.name.now), name_words(mention.name)
    if entity.kind.now is not EntityKind.PERSON:
        return (
            entity.kind.now is EntityKind.ORGANISATION
            and len(ours) == 1
            and len(theirs) > 1
            and not entity.name.now.isupper()
        )
    if (entity.sex and mention.sex and entity.sex != mention.sex) or (
        entity.age and mention.age and abs(entity.age - mention.age) > 1
    ):
        return False
    shorter, longer = sorted(map(name_parts, (entity.name.now, mention.name)), key=len)
    if len(ours) == 1 or len(theirs) == 1:
        return set(shorter) <= set(longer)
    if (ours[-1] in _GENERATIONS or theirs[-1] in _GENERATIONS) and ours[-1] != theirs[-1]:
        return False
    rest = iter(longer[1:])
    is_same_given = entity.given == mention.given or _is_same_word(shorter[0], longer[0])
    is_within = all(any(_is_same_word(word, other) for other in rest) for word in shorter[1:])
    return is_same_given and is_within and is_spelt_alike(shorter[-1], longer[-1])


def _is_same_word(one: str, other: str) -> bool:
    return is_spelt_alike(one, other) or (min(len(one), len(other)) == 1 and one[0] == other[0])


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
        entity.kind.set(step, mention.kind)
    entity.forms.add_new(step, mention.name)
    entity.given = entity.given or mention.given * (" " in mention.name)
    entity.sex, entity.age, entity.last_seen = entity.sex or mention.sex, entity.age or mention.age, step
    if entity.kind.now is EntityKind.PERSON:
        keys = [_surname(entity.name.now), f"given {name_words(entity.name.now)[0]}"]
    else:
        keys = [_body_key(mention.name), f"initials {_initials(mention.name)}"]
    for key in keys:
        _index(ledger.entities_by_key, key, entity.id)
    for role in mention.roles:
        entity.roles.add_new(step, role)
        _index(ledger.entities_by_role, role.lower().split(" of ")[0].split()[-1], entity.id)


def _index(index: MutableMapping[str, list[str]], key: str, entity: str) -> None:
    if entity not in index.setdefault(key, []):
        index[key].append(entity)
