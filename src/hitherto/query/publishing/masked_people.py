"""Whose names are masked: those that an editor withholds, and people whose naming was withdrawn."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from hitherto.model.decisions import Action, Decision
from hitherto.model.documents import Document
from hitherto.model.ledger import Ledger
from hitherto.model.masks import MaskedName
from hitherto.model.namings import NOBODY, NameFinder, Naming
from hitherto.model.record import Record, Statement
from hitherto.model.terms import AccusationStatus, EntityKind
from hitherto.query.publishing.identities import Identity, Names
from hitherto.query.publishing.masking import Mask
from hitherto.query.publishing.spellings import plain_words


@dataclass(frozen=True, slots=True)
class MaskedPerson:
    name: str
    identity: Identity
    decision: int | None
    withdrawal: str | None = None
    """The statement that withdraws the naming, if no decision withholds it."""


class Namings:
    """Finds whom a statement names, and which of them are not the people whom the masks are for."""

    def __init__(self, ledger: Ledger, masked: Sequence[MaskedPerson]) -> None:
        people = (
            e for e in ledger.entities.values() if e.kind.now is EntityKind.PERSON or e.accusations.values
        )
        forms = {each.id: (each.name.now, *each.forms.values) for each in people}
        # Whoever goes by a masked person's middle name may be that person, or may be a parent.
        own = {
            entity
            for each in masked
            for entity in each.identity.entities
            if each.identity.middle.isdisjoint(plain_words(ledger.entities[entity].name.now)[:1])
        }
        self._in_full = {each for each, names in forms.items() if " " in names[0]}
        self._others = self._in_full - own
        self._shared = {
            word
            for e in masked
            for name in e.identity.namesakes
            for word in e.identity.words.intersection(name)
        }
        words = (word for names in forms.values() for name in names for word in re.findall(r"\w+", name))
        bare = tuple(each for each in words if not self._shared.isdisjoint(plain_words(each)))
        self._finder = NameFinder({**forms, NOBODY: bare})

    def __call__(self, statement: Statement, text: str) -> tuple[Naming, ...]:
        found = self._finder(text, statement.sentence, statement.names)
        return tuple(replace(e, is_a_namesake=self._may_be_another(e, statement, text)) for e in found)

    def _may_be_another(self, naming: Naming, statement: Statement, text: str) -> bool:
        """So may a shared name that the reading has put down to nobody whose full name it knows."""
        is_settled = naming.person in self._in_full and naming.person in statement.names
        is_shared = self._shared.issuperset(plain_words(text[slice(*naming.span)]))
        return naming.person in self._others or (is_shared and not is_settled)


def masked_people(ledger: Ledger, documents: Sequence[Document]) -> list[MaskedPerson]:
    """From the whole story, since a mask holds at every moment and a later report may link an alias."""
    wanted: list[tuple[tuple[str, ...], int | None, str | None]] = [
        *((each.names, each.number, None) for each in withholdings(ledger.decisions)),
        *_wrongly_named(ledger),
    ]
    if not wanted:
        return []
    texts = (text for each in documents for text in (each.title, each.author, each.text) if text)
    names, found = Names(ledger.entities.values(), texts), list[MaskedPerson]()
    for forms, number, withdrawal in wanted:
        others = _unmasked_since(ledger.decisions, number or 0)
        identity = names.identity(forms, others)
        if not any(set(identity.entities[:1]) & set(each.identity.entities) for each in found if withdrawal):
            found.append(MaskedPerson(forms[0], identity, number, withdrawal))
    return found


def withholdings(in_force: Sequence[Decision]) -> list[Decision]:
    """The decisions that withhold a name which no later one unmasks."""
    return [
        each
        for each in in_force
        if each.action is Action.WITHHOLD and not _is_unmasked(each.names, in_force, each.number)
    ]


def described(person: MaskedPerson, ledger: Ledger, documents: Sequence[Document]) -> MaskedName:
    mask = Mask([person.identity])
    passages = (document.text[each.start : each.end] for document in documents for each in document.updates)
    forms = Counter(" ".join(text[start:end].split()) for text in passages for start, end in mask.spans(text))
    said = ledger.said[person.withdrawal] if person.withdrawal else None
    return MaskedName(
        name=person.name,
        forms=tuple(form for form, _ in forms.most_common()),
        places=forms.total(),
        decision=person.decision,
        entity=next(iter(person.identity.entities), None),
        sentence=ledger.words(ledger.said[said.whole]) if said else None,
    )


def names_like(record: Record, name: str) -> list[str] | None:
    """For a name that no report has, those that are like it. None if a report has it, in whole words."""
    wanted = f" {' '.join(plain_words(name))} "
    texts = (
        " ".join(w for piece in e.text.split() for w in plain_words(piece)) for e in record.documents.values()
    )
    if name in record.entities or any(wanted in f" {text} " for text in texts):
        return None
    forms = {
        form.casefold(): each.name for each in record.entities.values() for form in (each.name, *each.aliases)
    }
    return list(dict.fromkeys(forms[each] for each in get_close_matches(name.casefold(), forms, 5, 0.75)))


def _wrongly_named(ledger: Ledger) -> Iterator[tuple[tuple[str, ...], None, str]]:
    """The people whose naming has been withdrawn, at any time, and who do not stand accused again."""
    for entity in map(ledger.entities.__getitem__, ledger.cases):
        withdrawals = [e for e in entity.accusations.values if e.status is AccusationStatus.WITHDRAWN]
        forms = (entity.name.now, *entity.forms.values)
        if withdrawals and not entity.accused.now and not _is_unmasked(forms, ledger.decisions, 0):
            yield forms, None, withdrawals[-1].statement


def _unmasked_since(in_force: Sequence[Decision], number: int) -> list[str]:
    return [each.names[0] for each in in_force if each.action is Action.UNMASK and each.number > number]


def _is_unmasked(forms: Sequence[str], in_force: Sequence[Decision], number: int) -> bool:
    own = {word for form in forms for word in plain_words(form)}
    return any(set(plain_words(name)) <= own for name in _unmasked_since(in_force, number))
