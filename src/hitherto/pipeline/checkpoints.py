"""Put a ledger away part-way through the fold, and take it up again if nothing before that has changed."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from hashlib import sha256

import msgspec

from hitherto.model.decisions import Decision
from hitherto.model.documents import Document, Update
from hitherto.model.record import Attribution, Time
from hitherto.pipeline.code_version import fold_version
from hitherto.pipeline.collector import collector_paused
from hitherto.pipeline.shelf import Shelf, encodable
from hitherto.reconcile import Ledger
from hitherto.reconcile.ledger import ClaimState, Said, Scored
from hitherto.store.cache import Checkpoint

Entries = Sequence[tuple[Document, Update]]

_SHELVED = {
    "said": Said,
    "claims": ClaimState,
    "best_of_update": list[Scored],
    "attributions": tuple[int, Attribution],
    "times": tuple[int, Time],
}
"""The parts of a ledger that grow with every sentence, and the types of their values."""
_DECODER = msgspec.msgpack.Decoder(tuple[Ledger, dict[str, dict[str | int, msgspec.Raw]]])

_WELL_BEHIND = 12
"""Folding this many updates costs about as much as writing a large story's checkpoint."""


def resume(checkpoint: Checkpoint | None, entries: Entries, decisions: tuple[Decision, ...]) -> Ledger:
    """The ledger to go on from, which is an empty one if the checkpoint does not fit."""
    if checkpoint and checkpoint.key == _key(entries[: checkpoint.steps], decisions):
        try:
            with collector_paused():
                ledger, shelves = _DECODER.decode(checkpoint.data)
            for name, kind in _SHELVED.items():
                setattr(ledger, name, Shelf(shelves[name], kind))
            return ledger
        except msgspec.DecodeError:
            pass
    return Ledger(decisions=decisions)


def put_away(ledger: Ledger, entries: Entries) -> Checkpoint:
    steps = len(ledger.updates)
    rest, shelves = copy(ledger), {name: encodable(getattr(ledger, name)) for name in _SHELVED}
    for name in _SHELVED:
        setattr(rest, name, {})
    return Checkpoint(steps, _key(entries[:steps], ledger.decisions), msgspec.msgpack.encode((rest, shelves)))


def next_step(entries: Entries, resumed: int) -> int | None:
    """Where a new checkpoint is worth making: before the updates that the next report may precede."""
    moments = [update.time for _, update in entries if update.time]
    ends = [moment.end for moment in moments if moment.dated == moments[0].dated]
    tied = ends.count(ends[-1]) if ends else 0
    step = len(ends) - (tied if 2 * tied < len(ends) else 0)
    return step if step - resumed >= (_WELL_BEHIND if resumed else 1) else None


def _key(entries: Entries, decisions: tuple[Decision, ...]) -> str:
    digest = sha256(f"{fold_version()}{decisions!a}".encode())
    for document in {document.id: document for document, _ in entries}.values():
        digest.update(ascii(replace(document, text="")).encode())
        digest.update(document.text.encode(errors="surrogatepass"))
    digest.update(" ".join(update.id for _, update in entries).encode())
    return digest.hexdigest()
