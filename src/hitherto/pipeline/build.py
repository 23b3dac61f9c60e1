"""Extract each update once, and fold the findings into a ledger."""

import gc
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress

import msgspec

from hitherto.model.decisions import Decision
from hitherto.model.documents import Document
from hitherto.model.findings import Findings
from hitherto.model.ledger import Ledger
from hitherto.model.progress import READING, Progress
from hitherto.pipeline import checkpoints
from hitherto.pipeline.collector import collector_paused
from hitherto.pipeline.extraction import Extraction
from hitherto.query.brief.ranking import rank
from hitherto.reconcile import fold_in, in_time_order
from hitherto.store.cache import Checkpoint
from hitherto.store.captures import digest

Lookup = Callable[[set[str]], Mapping[str, bytes]]
"""Gives the cached findings that there are for some hashes of words."""

_DECODER = msgspec.msgpack.Decoder(Findings)


class Builder:
    """Builds ledgers, and holds the work that a story file would want to keep."""

    def __init__(
        self, extraction: Extraction, progress: Progress | None, *, keeps_work: bool = False
    ) -> None:
        self._extraction = extraction
        self._progress = progress
        self._keeps_work = keeps_work
        self.new_findings: dict[str, bytes] = {}
        self.checkpoints: list[Checkpoint] = []
        """Those worth keeping after the last build. They owe nothing to any words but its own."""

    def build(
        self,
        documents: Iterable[Document],
        decisions: tuple[Decision, ...] = (),
        stored: Sequence[Checkpoint] = (),
        lookup: Lookup | None = None,
    ) -> Ledger:
        entries = in_time_order(documents)
        ledger, passed = checkpoints.resume(stored, entries, decisions)
        rest = entries[len(ledger.updates) :]
        keys = [digest(document.words(update)) for document, update in rest]
        cached = lookup(set(keys)) if lookup else {}
        unread = (
            document.words(update)
            for (document, update), key in zip(rest, keys, strict=True)
            if key not in cached and key not in self.new_findings
        )
        self._extraction.expect(unread, self._progress)
        pauses = checkpoints.next_steps(entries, len(ledger.updates)) if self._keeps_work else []
        with collector_paused():
            for done, ((document, update), key) in enumerate(zip(rest, keys, strict=True), 1):
                said = fold_in(ledger, document, update, self._findings(key, document.words(update), cached))
                ledger.keep(rank(ledger, said))
                if len(ledger.updates) in pauses:
                    passed.append(checkpoints.put_away(ledger, entries))
                if self._progress:
                    self._progress(READING, done, len(rest))
                gc.collect(0)  # A parse is full of cycles, but they all die young.
        self.checkpoints = checkpoints.worth_keeping(passed)
        return ledger

    def _findings(self, key: str, words: str, cached: Mapping[str, bytes]) -> Findings:
        if not words.strip():
            return Findings()
        if key in cached:
            with suppress(msgspec.DecodeError):
                return _DECODER.decode(cached[key])
        if key not in self.new_findings:
            self.new_findings[key] = self._extraction.findings(words, self._progress)
        return _DECODER.decode(self.new_findings[key])
