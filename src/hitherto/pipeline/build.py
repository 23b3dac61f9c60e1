"""Extract each update once, and fold the findings into a ledger."""

import gc
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import filterfalse

import msgspec

from hitherto.judges.bench import Judges
from hitherto.meaning.careful import CarefulMeaning
from hitherto.model.decisions import Decision, is_a_verdict
from hitherto.model.documents import Document
from hitherto.model.findings import Findings
from hitherto.model.ids import post_key
from hitherto.model.ledger import Ledger
from hitherto.model.panel import Panel
from hitherto.model.progress import READING, Progress
from hitherto.model.sittings import Sitting
from hitherto.pipeline import checkpoints
from hitherto.pipeline.checkpoints import Fold
from hitherto.pipeline.code_version import extractor_version, meaning_version
from hitherto.pipeline.collector import collector_paused
from hitherto.pipeline.extraction import Extraction
from hitherto.pipeline.forking import changing, fork
from hitherto.pipeline.seating import panel_of
from hitherto.reconcile import draft_brief, fold_in, in_time_order
from hitherto.reconcile.brief.sparing import spare
from hitherto.reconcile.decisions.reach import under
from hitherto.reconcile.decisions.rehearing import rehear
from hitherto.reconcile.seats.reader import seating
from hitherto.store.cache import Checkpoint
from hitherto.store.captures import digest

Lookup = Callable[[str, set[str]], Mapping[str, bytes]]
"""Gives what one version of the code has cached under some hashes of words."""

_DECODER = msgspec.msgpack.Decoder(Findings)


class Builder:
    """Builds ledgers, and holds the work that a story file would want to keep."""

    def __init__(
        self,
        extraction: Extraction,
        progress: Progress | None,
        *,
        quick: bool,
        keeps_work: bool = False,
        judges: Judges | None = None,
    ) -> None:
        """Training seats `judges` of its own in place of those that are shipped."""
        self._extraction, self._judges = extraction, judges
        self._progress = progress
        self._keeps_work = keeps_work
        self.meaning = None if quick else CarefulMeaning(progress=progress)
        self.new_findings: dict[str, bytes] = {}
        self.checkpoints: list[Checkpoint] = []
        """Those worth keeping after the last build. They owe nothing to any words but its own."""
        self.folds: list[Fold] = []
        """Those of the last build that the next may go on from, the shortest first."""

    def build(
        self,
        documents: Iterable[Document],
        decisions: tuple[Decision, ...] = (),
        stored: Sequence[Checkpoint] = (),
        lookup: Lookup | None = None,
        folds: list[Fold] | None = None,
        sittings: Sequence[Sitting] = (),
    ) -> Ledger:
        """Fold the documents, going on from a checkpoint or one of `folds` where that fits.

        Those of `folds` that no longer fit are taken out of it, as a long story is too large to hold twice.
        """
        entries, held = in_time_order(documents), folds or []
        in_force, decisions = decisions, tuple(filterfalse(is_a_verdict, decisions))
        if self.meaning:
            self.meaning.lookup = lookup and partial(lookup, meaning_version())
        is_careful, settled = self.meaning is not None, checkpoints.settled(entries)
        names = (
            [(update.id, post_key(document.words(update))) for document, update in entries]
            if sittings
            else []
        )
        seated = seating(names, sittings)
        panel = panel_of(decisions, seated, self.meaning, self._judges)
        folds = [each for each in held if each.leads_to(entries, decisions, seated, is_careful=is_careful)]
        held[:] = folds
        if folds:
            ledger, passed = under(fork(folds[-1].ledger), decisions), list(folds[-1].passed)
        else:
            ledger, passed = checkpoints.resume(stored, entries, decisions, seated, is_careful=is_careful)
        rest = entries[len(ledger.updates) :]
        keys = [digest(document.words(update)) for document, update in rest]
        cached = lookup(extractor_version(), set(keys)) if lookup else {}
        unread = (
            document.words(update)
            for (document, update), key in zip(rest, keys, strict=True)
            if key not in cached and key not in self.new_findings
        )
        self._extraction.expect(unread, self._progress)
        due = checkpoints.next_steps(settled, passed)
        pauses = due if self._keeps_work else []
        # The next update will come after the timed ones, or among those of the last moment.
        timed = sum(1 for _, update in entries if update.time)
        holds = {settled, timed} - {0, *(len(each.entries) for each in folds)} if self._keeps_work else set()
        with collector_paused():
            if len(ledger.updates) in pauses:
                passed.append(checkpoints.put_away(ledger, entries, seated))
            for done, ((document, update), key) in enumerate(zip(rest, keys, strict=True), 1):
                if len(ledger.updates) in holds:
                    folds.append(
                        Fold(
                            entries[: len(ledger.updates)], ledger, checkpoints.worth_keeping(passed), seated
                        )
                    )
                    ledger = fork(ledger)
                findings = self.findings(key, document.words(update), cached)
                with changing(ledger):
                    said = fold_in(ledger, document, update, findings, panel)
                draft_brief(ledger, said, panel)
                if len(ledger.updates) in pauses:
                    passed.append(checkpoints.put_away(ledger, entries, seated))
                if self._progress:
                    self._progress(READING, done, len(rest))
                gc.collect(0)  # A parse is full of cycles, but they all die young.
        self.checkpoints = checkpoints.worth_keeping(passed)
        before_ties = [each for each in folds if len(each.entries) <= settled][-1:]
        before_untimed = [each for each in folds if settled < len(each.entries) == timed < len(entries)]
        self.folds = [*before_ties, *before_untimed, Fold(entries, ledger, self.checkpoints, seated)]
        if not self._keeps_work and (due or self._has_unstored_work()):
            self.folds = []  # The next change must pass this way again, to store what the file lacks.
        return ledger if decisions == in_force else _under_verdicts(ledger, in_force, panel)

    def _has_unstored_work(self) -> bool:
        return bool(self.new_findings or (self.meaning and self.meaning.answers.keys() - self.meaning.stored))

    def findings(self, key: str, words: str, cached: Mapping[str, bytes]) -> Findings:
        if not words.strip():
            return Findings()
        if key in cached:
            with suppress(msgspec.DecodeError):
                return _DECODER.decode(cached[key])
        if key not in self.new_findings:
            self.new_findings[key] = self._extraction.findings(words, self._progress)
        return _DECODER.decode(self.new_findings[key])


def _under_verdicts(folded: Ledger, decisions: tuple[Decision, ...], panel: Panel) -> Ledger:
    """The fold itself stays as it is, to go on from under any verdicts on people."""
    ledger = under(fork(folded), decisions)
    with changing(ledger):
        accusing = rehear(ledger, folded, panel)
    spare(ledger, folded, accusing, panel)
    return ledger
