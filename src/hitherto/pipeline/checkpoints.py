"""Put a ledger away part-way through the fold, and take it up again if nothing before that has changed."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from hashlib import sha256
from itertools import takewhile
from typing import Any

import msgspec

from hitherto.model.claims import ClaimState
from hitherto.model.decisions import STANDING_ALONE, Decision
from hitherto.model.documents import Document, Update
from hitherto.model.ledger import Ledger, Said
from hitherto.model.lines import Scored
from hitherto.model.record import Attribution, Time
from hitherto.pipeline.code_version import fold_version
from hitherto.pipeline.collector import collector_paused
from hitherto.pipeline.encoded_mapping import EncodedMapping, encodable
from hitherto.reconcile.decisions.marking import bearing_on
from hitherto.reconcile.decisions.reach import on_names_in, under
from hitherto.reconcile.seats.reader import Seating
from hitherto.store.cache import Checkpoint

Entries = Sequence[tuple[Document, Update]]

_LEFT_ENCODED = {
    "said": Said,
    "claims": ClaimState,
    "best_of_update": list[Scored],
    "attributions": tuple[int, Attribution],
    "times": tuple[int, Time],
}
"""The parts of a ledger that grow with every sentence, and the types of their values."""
_DECODER = msgspec.msgpack.Decoder(tuple[Ledger, dict[str, dict[str | int, msgspec.Raw]]])

_WELL_BEHIND, _WELL_BEHIND_SHARE = 12, 0.05
"""A new checkpoint waits for this many updates, and this share of all: a long story's costs more."""
REACH = 50
"""A second checkpoint stays at least this many updates back, for a report that comes late."""


@dataclass(frozen=True)
class Fold:
    """A ledger in memory that is altered no more. Unlike a checkpoint, it needs no decoding."""

    entries: Entries
    ledger: Ledger
    passed: Sequence[Checkpoint]
    seated: Seating

    def leads_to(
        self, entries: Entries, decisions: tuple[Decision, ...], seated: Seating, *, is_careful: bool
    ) -> bool:
        ledger, steps = self.ledger, len(self.entries)
        is_alike = ledger.is_careful == is_careful and _before(self.seated, steps) == _before(seated, steps)
        if not is_alike or entries[:steps] != self.entries:
            return False
        return _folded(ledger.decisions) == _folded(decisions) or (
            on_names_in(ledger, ledger.decisions) == on_names_in(ledger, decisions)
            and _on_words(self.entries, ledger.decisions) == _on_words(self.entries, decisions)
        )


def resume(
    stored: Sequence[Checkpoint],
    entries: Entries,
    decisions: tuple[Decision, ...],
    seated: Seating,
    *,
    is_careful: bool,
) -> tuple[Ledger, list[Checkpoint]]:
    """The ledger to go on from, which is empty if no checkpoint fits, and the checkpoints that led to it.

    Like all lists of them, `stored` is oldest first. Each was passed on the way to the next.
    """
    for place, checkpoint in reversed(list(enumerate(stored))):
        key, _, names = str(checkpoint.key).partition(" ")
        if key == _key(entries[: checkpoint.steps], decisions, seated, is_careful):
            with suppress(msgspec.DecodeError):
                ledger = _taken_up(checkpoint)
                if names == _names_key(ledger, decisions):
                    return under(ledger, decisions), list(stored[: place + 1])
    return Ledger(decisions=decisions, is_careful=is_careful), []


def _taken_up(checkpoint: Checkpoint) -> Ledger:
    with collector_paused():
        ledger, encoded = _DECODER.decode(checkpoint.data())
    for name, kind in _LEFT_ENCODED.items():
        setattr(ledger, name, EncodedMapping(encoded[name], kind))
    return ledger


def put_away(ledger: Ledger, entries: Entries, seated: Seating) -> Checkpoint:
    steps = len(ledger.updates)
    parts = {each.name: getattr(ledger, each.name) for each in fields(ledger)}
    mappings: dict[str, Any] = {
        name: encodable(part) for name, part in parts.items() if isinstance(part, Mapping)
    }
    encoded = {name: mappings[name] for name in _LEFT_ENCODED}
    mappings.update({name: {} for name in _LEFT_ENCODED})
    rest = replace(ledger, decisions=(), **mappings)
    key = _key(entries[:steps], ledger.decisions, seated, ledger.is_careful)
    names = _names_key(ledger, ledger.decisions)
    return Checkpoint.of(steps, f"{key} {names}", msgspec.msgpack.encode((rest, encoded)))


def settled(entries: Entries) -> int:
    """How many updates come before those that the next may tie with, and so be put among."""
    moments = [update.time for _, update in entries if update.time]
    moments = [moment for moment in moments if moment.dated == moments[0].dated]
    tied = sum(1 for _ in takewhile(lambda moment: moment.end == moments[-1].end, reversed(moments)))
    return len(moments) - (tied if 2 * tied < len(moments) else 0)


def next_steps(last: int, passed: Sequence[Checkpoint]) -> list[int]:
    """Where new checkpoints are worth making, up to the `last` step that is settled."""
    least = passed[-1].steps + max(_WELL_BEHIND, _WELL_BEHIND_SHARE * last) if passed else 1
    return [step for step in (last - REACH, last) if step >= least]


def worth_keeping(passed: Sequence[Checkpoint]) -> list[Checkpoint]:
    """The older one drifts back as latest reports are added, until a late report's fold renews it."""
    far_back = [each for each in passed if each.steps <= passed[-1].steps - REACH]
    return [*far_back[-1:], *passed[-1:]]


def _folded(decisions: tuple[Decision, ...]) -> list[Decision]:
    return [each for each in decisions if each.action not in STANDING_ALONE]


def _before(seated: Seating, steps: int) -> Seating:
    return {step: sittings for step, sittings in seated.items() if step < steps}


def _on_words(entries: Entries, decisions: tuple[Decision, ...]) -> list[Decision]:
    return bearing_on([document.words(update) for document, update in entries], decisions)


def _names_key(ledger: Ledger, decisions: tuple[Decision, ...]) -> str:
    """The part of a checkpoint's key that only its ledger can bear out."""
    return sha256(ascii(on_names_in(ledger, decisions)).encode()).hexdigest()


def _key(entries: Entries, decisions: tuple[Decision, ...], seated: Seating, is_careful: bool) -> str:
    digest = sha256(f"{fold_version()}{is_careful}{_on_words(entries, decisions)!a}".encode())
    digest.update(msgspec.msgpack.encode(_before(seated, len(entries))))
    for document in {document.id: document for document, _ in entries}.values():
        digest.update(ascii(replace(document, text="")).encode())
        digest.update(document.text.encode(errors="surrogatepass"))
    digest.update(" ".join(update.id for _, update in entries).encode())
    return digest.hexdigest()
