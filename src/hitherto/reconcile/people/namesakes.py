"""Find the person whom a name stands for. Two names are one person only if they cannot be two."""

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
from hitherto.reconcile.people.index import letters_key, sound_key, surname, under


def find_person(incoming: IncomingUpdate, mention: Mention) -> EntityState | None:
    if mention.is_in_a_byline:
        return written_otherwise(incoming, mention)
    words = name_words(mention.name)
    given = under(incoming, f"given {words[0]}")
    namesakes = {e.id: e for e in (*under(incoming, surname(mention.name)), *given * (len(words) > 1))}
    fitting = [
        e for e in namesakes.values() if could_be(e, mention) and not _is_another(incoming, e, mention)
    ]
    full = [entity for entity in fitting if len(name_words(entity.name.now)) > 1]
    if len(words) == 1:
        return _bearer(incoming, mention, full, [each for each in fitting if each not in full], given)
    exact = [entity for entity in full if any(name_words(form) == words for form in entity.forms.values)]
    if exact or full:
        return exact[0] if exact else full[0] if len(full) == 1 else None
    if written := written_otherwise(incoming, mention) or _transliterated(incoming, mention):
        return written
    has_namesake = len(under(incoming, surname(mention.name))) > len(fitting)
    return fitting[0] if len(fitting) == 1 and not has_namesake else None


def written_otherwise(incoming: IncomingUpdate, mention: Mention) -> EntityState | None:
    """Somebody with the same full name but for its hyphens and spaces, or with its two words turned round."""
    parts = name_parts(mention.name)
    is_turnable = len(parts) == 2 and not all(map(is_given_name, parts))
    forms = (parts, parts[::-1]) if is_turnable else (parts,)
    found = (each for form in forms for each in under(incoming, letters_key(form)))
    return next((each for each in found if not _is_another(incoming, each, mention)), None)


def _transliterated(incoming: IncomingUpdate, mention: Mention) -> EntityState | None:
    """The one holder of the same title whose name another outlet has spelt in its own way."""
    found = [
        each
        for each in under(incoming, sound_key(mention.name))
        if _shares_a_title(each, mention)
        and not _differs(each, mention)
        and all(other.sentence != mention.sentence for other in incoming.full_names.get(each.id, ()))
    ]
    return found[0] if len(found) == 1 else None


def could_be(entity: EntityState, mention: Mention) -> bool:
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
        return set(shorter) <= set(longer) or theirs in [(surname(e),) for e in entity.forms.values]
    if (ours[-1] in GENERATIONS or theirs[-1] in GENERATIONS) and ours[-1] != theirs[-1]:
        return False
    if _begins_a_surname(shorter[0]) and longer[-len(shorter) :] == shorter:
        return True
    if min(len(ours), len(theirs)) > 2 and len(shorter) < len(longer) and ours[1][0] != theirs[1][0]:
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


def _bearer(
    incoming: IncomingUpdate,
    mention: Mention,
    full: list[EntityState],
    bare: list[EntityState],
    given: list[EntityState],
) -> EntityState | None:
    """Whose one word is. With two people of that surname, the bare name stays an entity of its own."""

    def here(group: list[EntityState]) -> list[EntityState]:
        return [each for each in group if each.last_seen == incoming.step]

    titled = [each for each in full if _shares_a_title(each, mention)]
    if titled:
        groups = [here(titled), titled]
    elif here(bare) or (
        (_has_an_office(mention) or len(full) > 1)
        and any(_comes_later(incoming, e, mention) for e in here(full))
    ):
        groups = []
    else:
        groups = [here(full), full]
    return next((group[0] for group in (*groups, bare, here(given)) if len(group) == 1), None)


def _comes_later(incoming: IncomingUpdate, entity: EntityState, mention: Mention) -> bool:
    """Below its headline a report names people in full first, so a surname before that is somebody else's."""
    starts = [other.span for other in incoming.full_names.get(entity.id, ())]
    return bool(mention.sentence and starts) and mention.span < min(starts)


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
    if len(ours) == 1 and (not _has_an_office(mention) or _shares_a_title(entity, mention)):
        return False
    beside = (each for each in incoming.full_names.get(entity.id, ()) if each.sentence == mention.sentence)
    return any(len(ours) == 1 or not _is_same_word(ours[0], name_parts(each.name)[0]) for each in beside)


def _shares_a_title(entity: EntityState, mention: Mention) -> bool:
    """Whether "President Roe" has a title that this Roe is known by."""
    ours, theirs = ({_title(role) for role in roles} for roles in (mention.roles, entity.roles.values))
    return any(one.startswith(other) or other.startswith(one) for one in ours for other in theirs)


def _has_an_office(mention: Mention) -> bool:
    return any(role.split()[-1].istitle() for role in mention.roles)


def _title(role: str) -> str:
    return name_words(role.split(" of ")[0])[-1]


def _begins_a_surname(word: str) -> bool:
    """As in "de Roe" and "Pérez Roe". Any other word may be a father's given name."""
    return word in ("de", "del", "van", "von", "da", "di") or word.endswith("ez")


def _is_same_word(one: str, other: str) -> bool:
    return is_spelt_alike(one, other) or (min(len(one), len(other)) == 1 and one[0] == other[0])
