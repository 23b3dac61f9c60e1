"""The record as it may be published: without the names that are withheld."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from typing import Any, cast

from hitherto.model.decisions import Action
from hitherto.model.ledger import MAIN_EVENT, EntityState, Ledger
from hitherto.model.names import name_words
from hitherto.model.record import Record
from hitherto.model.terms import TOLLS, AccusationStatus, EntityKind
from hitherto.query.publishing.masking import Mask

_HASHED_ID = re.compile(r"([a-z]+)-[0-9a-f]{12}")
_ADDRESSES = ("origin", "url")
_OUR_OWN_WORDS = ("rule", "reason", "value")


def withheld(record: Record, ledger: Ledger, also: Iterable[str] = ()) -> Record:
    """Without the names that an editor withholds, nor those of the entities whose ids are in `also`."""
    return cast(Record, withholder(ledger, also)(record))


def withholder(ledger: Ledger, also: Iterable[str] = ()) -> Callable[[Any], Any]:
    """Does the same to any part of a record, and renumbers an id alike each time that it meets it.

    Aliases come from the whole ledger, since an early report may use one that is only linked later.
    """
    names = [name for entity in also for name in _forms(ledger.entities[entity])]
    for decision in ledger.decisions:
        if decision.action is Action.WITHHOLD:
            names += [*decision.names, *_aliases(ledger, decision.names)]
    return _Rewriter(Mask(names)).rewritten if names else lambda part: part


def wrongly_named(ledger: Ledger) -> list[str]:
    """The people whose naming has been withdrawn, at any time, and who do not stand accused again."""
    return [
        entity.id
        for entity in ledger.entities.values()
        if not entity.accused.now
        and any(each.status is AccusationStatus.WITHDRAWN for each in entity.accusations.values)
    ]


def _forms(entity: EntityState) -> list[str]:
    return [*entity.name.values, *entity.forms.values]


def _aliases(ledger: Ledger, names: tuple[str, ...]) -> Iterator[str]:
    given = [set(name_words(name)) for name in names]
    # A bare surname given beside the full name must not bring in everybody else who has it.
    fullest = [words for words in given if not any(words < other for other in given)]
    for entity in ledger.entities.values():
        forms = [set(name_words(form)) for form in _forms(entity)]
        is_person = entity.kind.now is EntityKind.PERSON
        if any(words <= form if is_person else words == form for words in fullest for form in forms):
            yield from _forms(entity)


class _Rewriter:
    """Goes through every field there is, so that one added to the model cannot leak by being forgotten."""

    def __init__(self, mask: Mask) -> None:
        self._mask = mask
        self._ids: dict[str, str] = {}
        self._issued: Counter[str] = Counter()

    def rewritten(self, value: Any, field: str = "") -> Any:
        if isinstance(value, str) and not isinstance(value, Enum):
            return self._text(value, field)
        if isinstance(value, tuple | list):
            return type(value)(self.rewritten(each, field) for each in value)
        if isinstance(value, Mapping):
            return {self.rewritten(key): self.rewritten(each) for key, each in value.items()}
        if is_dataclass(value) and not isinstance(value, type):
            return replace(
                value, **{f.name: self.rewritten(getattr(value, f.name), f.name) for f in fields(value)}
            )
        return value

    def _text(self, text: str, field: str) -> str | None:
        if field in _ADDRESSES:
            return None if self._mask.is_given_away_by(text) else text
        if field in _OUR_OWN_WORDS or text == MAIN_EVENT or (field == "measure" and text in TOLLS):
            return text
        # A hash of the words would confirm a guess at the name.
        if field != "text" and (hashed := _HASHED_ID.fullmatch(text)):
            if text not in self._ids:
                self._issued[hashed[1]] += 1
                self._ids[text] = f"{hashed[1]}-{self._issued[hashed[1]]}"
            return self._ids[text]
        return self._mask(text)
