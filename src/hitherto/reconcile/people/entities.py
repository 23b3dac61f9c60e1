"""Link names to people, bodies and places. Two names are one person only if they cannot be two."""

from collections.abc import MutableMapping
from dataclasses import replace

from hitherto.model.bodies import abbreviations, body_key
from hitherto.model.decisions import Action
from hitherto.model.findings import Mention
from hitherto.model.ledger import EntityState
from hitherto.model.names import (
    GENERATIONS,
    full_given_names,
    is_given_name,
    is_spelt_alike,
    name_parts,
    name_words,
)
from hitherto.model.terms import EntityKind
from hitherto.reconcile.incoming_update import IncomingUpdate


def link_mentions(incoming: IncomingUpdate) -> None:
    mentions, charged = incoming.findings.mentions, {each.mention for each in incoming.findings.charges}
    incoming.entities = [""] * len(mentions)
    # Full names first, so that a headline's bare surname finds the name in the text below it; then titles.
    for i in sorted(range(len(mentions)), key=lambda i: _fullness(mentions[i]), reverse=True):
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
        incoming.entities[i] = entity.id


def person_named(incoming: IncomingUpdate, name: str) -> EntityState:
    """Somebody whom a ruling names, and whose name the reading of a report may have missed."""
    mention = Mention((0, 0), EntityKind.PERSON, name)
    entity = _as_ruled(incoming, mention) or find_person(incoming, mention) or _create(incoming, mention)
    _learn(incoming, entity, mention)
    return entity


def _fullness(mention: Mention) -> tuple[int, bool]:
    length = len(name_words(mention.name))
    return length, length == 1 and bool(mention.roles)


def _surname(name: str) -> str:
    return next((word for word in reversed(name_parts(name)) if word not in GENERATIONS), name)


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
    if may_be_person and (found := find_person(incoming, mention)):
        return found
    if mention.kind is EntityKind.ORGANISATION and (found := _named_in_full(incoming, mention.name)):
        return found
    same = [e for e in _under(incoming, body_key(mention.name)) if e.kind.now is not EntityKind.PERSON]
    if same and (mention.kind is not EntityKind.PERSON or not (mention.roles or mention.age)):
        return same[0] if mention.kind is not EntityKind.PERSON or not is_one_word else None
    if mention.kind is EntityKind.PERSON:
        return None
    # The tagger also takes somebody's full name for a firm or a town.
    written = _written_otherwise(incoming, mention) if not is_one_word else None
    return written or (_by_initials(incoming, mention) if mention.kind is EntityKind.ORGANISATION else None)


def body_called(incoming: IncomingUpdate, description: str) -> EntityState | None:
    """The body whose name a report has put in lower case: "the state department"."""
    key = body_key(description)
    found = [each for each in _under(incoming, key) if each.kind.now is EntityKind.ORGANISATION]
    return found[0] if found and " " in key else None


def _named_in_full(incoming: IncomingUpdate, short: str) -> EntityState | None:
    """The one body in this update that "the Courier" can be. Another report's may be another paper."""
    found = _under(incoming, f"short {body_key(short)}")
    here = [each for each in found if each.last_seen == incoming.step]
    return here[0] if len(here) == 1 else None


def _by_initials(incoming: IncomingUpdate, mention: Mention) -> EntityState | None:
    is_short = mention.name.isupper()
    keys = [f"initials {body_key(mention.name)}"] if is_short else sorted(abbreviations(mention.name))
    others = {
        each.id: each
        for key in keys
        for each in _under(incoming, key)
        if each.kind.now is mention.kind and each.name.now.isupper() != is_short
    }
    return next(iter(others.values())) if len(others) == 1 else None


def _written_otherwise(incoming: IncomingUpdate, mention: Mention) -> EntityState | None:
    """Somebody with the same full name but for its hyphens and spaces, or with its two words turned round."""
    parts = name_parts(mention.name)
    is_turnable = len(parts) == 2 and not all(map(is_given_name, parts))
    forms = (parts, parts[::-1]) if is_turnable else (parts,)
    found = (each for form in forms for each in _under(incoming, _letters_key(form)))
    return next((each for each in found if not _is_another(incoming, each, mention)), None)


def _letters_key(parts: tuple[str, ...]) -> str:
    return "letters " + "".join(parts).replace("'", "")


def find_person(incoming: IncomingUpdate, mention: Mention) -> EntityState | None:
    words = name_words(mention.name)
    given = _under(incoming, f"given {words[0]}")
    namesakes = {e.id: e for e in (*_under(incoming, _surname(mention.name)), *given * (len(words) > 1))}
    fitting = [
        e for e in namesakes.values() if _could_be(e, mention) and not _is_another(incoming, e, mention)
    ]
    full = [entity for entity in fitting if len(name_words(entity.name.now)) > 1]
    if len(words) == 1:
        here = [entity for entity in full if entity.last_seen == incoming.step]
        bare = [entity for entity in fitting if entity not in full]
        given = [e for e in given if e.last_seen == incoming.step]
        titled = [entity for entity in here or full if _shares_a_title(entity, mention)]
        if here and not titled and any(e.last_seen == incoming.step for e in bare):
            here = full = []  # This update has already used it for somebody who may be another.
        # With two people of that surname, the bare name stays an entity of its own.
        return next((group[0] for group in (titled, here, full, bare, given) if len(group) == 1), None)
    exact = [entity for entity in full if any(name_words(form) == words for form in entity.forms.values)]
    if exact or full:
        return exact[0] if exact else full[0] if len(full) == 1 else None
    if written := _written_otherwise(incoming, mention):
        return written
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
    if _differs(entity, mention):
        return False
    shorter, longer = sorted(map(name_parts, (entity.name.now, mention.name)), key=len)
    if len(ours) == 1 or len(theirs) == 1:
        return set(shorter) <= set(longer)
    if (ours[-1] in GENERATIONS or theirs[-1] in GENERATIONS) and ours[-1] != theirs[-1]:
        return False
    if _begins_a_surname(shorter[0]) and longer[-len(shorter) :] == shorter:
        return True
    if 2 < len(shorter) < len(longer) and len(longer[1]) == 1 and shorter[1][0] != longer[1]:
        return False  # "Ivor W. Roe" is the son of "Ivor H. W. Roe".
    rest = iter(longer[1:])
    is_same_given = (
        entity.given == mention.given
        or _is_same_word(shorter[0], longer[0])
        or shorter[0] in full_given_names(longer[0])
        or longer[0] in full_given_names(shorter[0])
    )
    is_within = all(any(_is_same_word(word, other) for other in rest) for word in shorter[1:])
    return is_same_given and is_within and is_spelt_alike(shorter[-1], longer[-1])


def _differs(entity: EntityState, mention: Mention) -> bool:
    is_other_sex = entity.sex and mention.sex and entity.sex != mention.sex
    return bool(is_other_sex or (entity.age and mention.age and abs(entity.age - mention.age) > 1))


def _is_another(incoming: IncomingUpdate, entity: EntityState, mention: Mention) -> bool:
    """No sentence calls one person both "Jack Roe" and "John Roe", or "President Roe" and "Ida Roe"."""
    if _differs(entity, mention):
        return True
    if entity.last_seen != incoming.step or mention.sentence is None:
        return False
    ours = name_parts(mention.name)
    if len(ours) == 1 and (not mention.roles or _shares_a_title(entity, mention)):
        return False
    return any(
        own == entity.id
        and other.sentence == mention.sentence
        and len(theirs := name_parts(other.name)) > 1
        and (len(ours) == 1 or not _is_same_word(ours[0], theirs[0]))
        for other, own in zip(incoming.findings.mentions, incoming.entities, strict=True)
    )


def _shares_a_title(entity: EntityState, mention: Mention) -> bool:
    """Whether "President Roe" has a title that this Roe is known by."""
    theirs = {name_words(role)[-1] for role in entity.roles.values}
    return any(name_words(role)[-1] in theirs for role in mention.roles)


def _begins_a_surname(word: str) -> bool:
    """As in "de Roe" and "Pérez Roe". Any other word may be a father's given name."""
    return word in ("de", "del", "van", "von", "da", "di") or word.endswith("ez")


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
        if entity.kind.now is not EntityKind.PERSON:
            entity.kind.set(step, mention.kind)
    entity.forms.add_new(step, mention.name)
    entity.given = entity.given or mention.given * (" " in mention.name)
    entity.sex, entity.age, entity.last_seen = entity.sex or mention.sex, entity.age or mention.age, step
    if entity.kind.now is EntityKind.PERSON:
        keys = [_surname(entity.name.now), f"given {name_words(entity.name.now)[0]}"]
        keys += [_letters_key(name_parts(mention.name))] * (" " in mention.name)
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
