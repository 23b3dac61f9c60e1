"""Put a ledger away part-way through the fold, and take it up again if nothing before that has changed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

import msgspec

from hitherto.model.decisions import Decision
from hitherto.model.documents import Document, Update
from hitherto.model.ids import post_key
from hitherto.model.ledger import ClaimState, Ledger, Said, Scored
from hitherto.model.record import Attribution, Time
from hitherto.pipeline.code_version import fold_version
from hitherto.pipeline.collector import collector_paused
from hitherto.pipeline.encoded_mapping import EncodedMapping, encodable
from hitherto.reconcile.decisions.applying import bearing_on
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

_WELL_BEHIND = 12
"""Folding this many updates costs about as much as writing a large story's checkpoint."""
REACH = 50
"""A second checkpoint stays at least this many updates back, for a report that comes late."""


def resume(
    stored: Sequence[Checkpoint], entries: Entries, decisions: tuple[Decision, ...], *, is_careful: bool
) -> tuple[Ledger, list[Checkpoint]]:
    """The ledger to go on from, which is empty if no checkpoint fits, and the checkpoints that led to it.

    Like all lists of them, `stored` is oldest first. Each was passed on the way to the next.
    """
    for place, checkpoint in reversed(list(enumerate(stored))):
        if checkpoint.key == _key(entries[: checkpoint.steps], decisions, is_careful):
            with suppress(msgspec.DecodeError):
                return _taken_up(checkpoint, decisions), list(stored[: place + 1])
    return Ledger(decisions=decisions, is_careful=is_careful), []


def _taken_up(checkpoint: Checkpoint, decisions: tuple[Decision, ...]) -> Ledger:
    with collector_paused():
        ledger, encoded = _DECODER.decode(checkpoint.data())
    for name, kind in _LEFT_ENCODED.items():
        setattr(ledger, name, EncodedMapping(encoded[name], kind))
    return replace(ledger, decisions=decisions)


def put_away(ledger: Ledger, entries: Entries) -> Checkpoint:
    steps = len(ledger.updates)
    rest, encoded = (
        replace(ledger, decisions=()),
        {name: encodable(getattr(ledger, name)) for name in _LEFT_ENCODED},
    )
    for name in _LEFT_ENCODED:
        setattr(rest, name, {})
    return Checkpoint.of(
        steps,
        _key(entries[:steps], ledger.decisions, ledger.is_careful),
        msgspec.msgpack.encode((rest, encoded)),
    )


def next_steps(entries: Entries, resumed: int) -> list[int]:
    """Where new checkpoints are worth making. The last is before the updates that the next may tie with."""
    moments = [update.time for _, update in entries if update.time]
    ends = [moment.end for moment in moments if moment.dated == moments[0].dated]
    tied = ends.count(ends[-1]) if ends else 0
    last = len(ends) - (tied if 2 * tied < len(ends) else 0)
    return [step for step in (last - REACH, last) if step - resumed >= (_WELL_BEHIND if resumed else 1)]


def worth_keeping(passed: Sequence[Checkpoint]) -> list[Checkpoint]:
    """The older one drifts back as latest reports are added, until a late report's fold renews it."""
    far_back = [each for each in passed if each.steps <= passed[-1].steps - REACH]
    return [*far_back[-1:], *passed[-1:]]


def _key(entries: Entries, decisions: tuple[Decision, ...], is_careful: bool) -> str:
    posts = {post_key(document.words(update)) for document, update in entries} if decisions else set()
    digest = sha256(f"{fold_version()}{is_careful}{bearing_on(posts, decisions)!a}".encode())
    for document in {document.id: document for document, _ in entries}.values():
        digest.update(ascii(replace(document, text="")).encode())
        digest.update(document.text.encode(errors="surrogatepass"))
    digest.update(" ".join(update.id for _, update in entries).encode())
    return digest.hexdigest()
