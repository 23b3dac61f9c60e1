"""Extract each update once, and fold the findings into a ledger."""

import gc
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

import msgspec

from hitherto.model.decisions import Decision
from hitherto.model.documents import Document
from hitherto.model.findings import Findings
from hitherto.pipeline import checkpoints
from hitherto.pipeline.collector import collector_paused
from hitherto.pipeline.extraction import Extraction, Progress
from hitherto.reconcile import Ledger, fold_in, in_time_order
from hitherto.store.cache import Checkpoint
from hitherto.store.captures import digest

__all__ = ["Builder", "Lookup", "Progress"]

Lookup = Callable[[set[str]], Mapping[str, bytes]]
"""Gives the cached findings that there are for some hashes of words."""

_DECODER = msgspec.msgpack.Decoder(Findings)


class Builder:
    """Builds ledgers, and holds the work that a story file would want to keep."""

    def __init__(
        self,
        progress: Progress | None = None,
        extraction: Extraction | None = None,
        *,
        keeps_work: bool = False,
    ) -> None:
        self._extraction = extraction or Extraction(1, progress=progress)
        self._progress = progress
        self._keeps_work = keeps_work
        self._extracted: dict[str, bytes] = {}
        self.checkpoint: Checkpoint | None = None
        """Set if the last build left the old one well behind."""

    def build(
        self,
        documents: Iterable[Document],
        decisions: tuple[Decision, ...] = (),
        checkpoint: Checkpoint | None = None,
        lookup: Lookup | None = None,
    ) -> Ledger:
        entries = in_time_order(documents)
        ledger = checkpoints.resume(checkpoint, entries, decisions)
        rest = entries[len(ledger.updates) :]
        keys = [digest(document.words(update)) for document, update in rest]
        cached = lookup(set(keys)) if lookup else {}
        self._extraction.expect(
            document.words(update)
            for (document, update), key in zip(rest, keys, strict=True)
            if key not in cached and key not in self._extracted
        )
        pause = checkpoints.next_step(entries, len(ledger.updates)) if self._keeps_work else None
        self.checkpoint = None
        with collector_paused():
            for done, ((document, update), key) in enumerate(zip(rest, keys, strict=True), 1):
                fold_in(ledger, document, update, self._findings(key, document.words(update), cached))
                if len(ledger.updates) == pause:
                    self.checkpoint = checkpoints.put_away(ledger, entries)
                if self._progress:
                    self._progress("Reading updates", done, len(rest))
                gc.collect(0)  # A parse is full of cycles, but they all die young.
        return ledger

    def new_findings(self) -> dict[str, bytes]:
        return self._extracted

    def _findings(self, key: str, words: str, cached: Mapping[str, bytes]) -> Findings:
        if not words.strip():
            return Findings()
        if key in cached:
            with suppress(msgspec.DecodeError):
                return _DECODER.decode(cached[key])
        if key not in self._extracted:
            self._extracted[key] = self._extraction.findings(words)
        return _DECODER.decode(self._extracted[key])
