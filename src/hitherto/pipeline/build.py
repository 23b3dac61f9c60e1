"""Extract each update once, and fold the findings into a ledger."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial

import msgspec

from hitherto.model.decisions import Decision
from hitherto.model.documents import Document
from hitherto.model.findings import Findings
from hitherto.pipeline import checkpoints
from hitherto.reconcile import Ledger, fold_in, in_time_order
from hitherto.store.cache import Checkpoint
from hitherto.store.captures import digest

Progress = Callable[[str, int, int], None]
"""Called with the name of a task, how much of it is done and how much there is."""
Lookup = Callable[[set[str]], Mapping[str, bytes]]
"""Gives the cached findings that there are for some hashes of words."""


class Builder:
    """Builds ledgers, and holds the work that a story file would want to keep."""

    def __init__(self, progress: Progress | None = None, *, keeps_work: bool = False) -> None:
        self._progress = progress
        self._keeps_work = keeps_work
        self._extracted: dict[str, Findings] = {}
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
        pause = checkpoints.next_step(entries, len(ledger.updates)) if self._keeps_work else None
        self.checkpoint = None
        for done, ((document, update), key) in enumerate(zip(rest, keys, strict=True), 1):
            fold_in(ledger, document, update, self._findings(key, document.words(update), cached))
            if len(ledger.updates) == pause:
                self.checkpoint = checkpoints.put_away(ledger, entries)
            if self._progress:
                self._progress("Reading updates", done, len(rest))
        return ledger

    def new_findings(self) -> dict[str, bytes]:
        return {key: msgspec.msgpack.encode(found) for key, found in self._extracted.items()}

    def _findings(self, key: str, words: str, cached: Mapping[str, bytes]) -> Findings:
        if not words.strip():
            return Findings()
        if key in cached:
            with suppress(msgspec.DecodeError):
                return msgspec.msgpack.decode(cached[key], type=Findings)
        if key not in self._extracted:
            self._extracted[key] = self._extract(words)
        return self._extracted[key]

    def _extract(self, words: str) -> Findings:
        from hitherto.extract import extract, shared_parser  # A stored story is shown without them.

        if not self._extracted:
            fetching = partial(self._progress, "Fetching the language model") if self._progress else None
            self._parser = shared_parser(fetching)
        return extract(words, self._parser)
