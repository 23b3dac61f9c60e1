"""Everything that can be done to a story file. Each call is one transaction."""

import datetime
import getpass
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path

from hitherto.model.arguments import Argument
from hitherto.model.capture import Cut
from hitherto.model.decisions import Action, Decision, Subject, in_force
from hitherto.model.errors import HithertoError
from hitherto.model.ledger import Ledger
from hitherto.model.meaning import ModelUnavailableError
from hitherto.model.progress import Progress
from hitherto.model.proposals import DISMISSING, ProposedReading
from hitherto.model.second_reader import SecondReader
from hitherto.model.sittings import Sitting
from hitherto.pipeline import plans
from hitherto.pipeline.build import Builder
from hitherto.pipeline.extraction import Extraction
from hitherto.pipeline.revising import Before, Plan, Revised, add_sitting, revise
from hitherto.pipeline.stored import (
    Built,
    Warm,
    build,
    holds_the_same,
    lookup_in,
    setting_in,
    warmed,
    with_sittings,
)
from hitherto.pipeline.verifying import faults_in
from hitherto.query.as_of.memo import Memo
from hitherto.query.publishing.gate import Gate
from hitherto.readers import Input
from hitherto.readers.reports import Anchors
from hitherto.reconcile.decisions.making import make_decision, number_to_undo
from hitherto.service.additions import Addition, addition_of
from hitherto.service.pieces import Pieces, encoded
from hitherto.service.proposals import Proposals
from hitherto.service.second_reading import sit
from hitherto.service.story import StoryService
from hitherto.service.typed_words import resting, setting_of
from hitherto.store import log, settings
from hitherto.store.database import Database, revision


class StoryFileService:
    def __init__(
        self,
        path: str | PathLike[str],
        *,
        quick: bool = False,
        reader: SecondReader | None = None,
        stays_deleted: bool = False,
    ) -> None:
        """A `reader` reads what is added, and judges drafts and questions.

        With `stays_deleted`, an addition does not make the file anew once somebody has deleted it.
        """
        self._quick, self.reader = quick, reader
        self.path = Path(path)
        self._database = Database(path, stays_deleted=stays_deleted)
        self.proposals = Proposals(self._database)
        self.pieces = Pieces(self._database)
        self._kept: tuple[Warm, StoryService | None] | None = None
        self._memo = Memo()

    def add(
        self,
        inputs: Input | Iterable[Input],
        date: str | datetime.date | None = None,
        tz: str | None = None,
        *,
        date_order: str | None = None,
        captured: str | datetime.date | None = None,
        progress: Progress | None = None,
        workers: int | None = None,
        scheduler: str | None = None,
        withhold: bool = True,
    ) -> Addition:
        self._database.require_writable()
        intake = plans.intake_of(inputs, Anchors.of(date, tz, date_order), captured)
        revised, story = self._revise(partial(plans.adding, intake), progress, workers, scheduler)
        if self.reader:
            story = self._sit(self.reader, revised.warm, story, progress)
        return addition_of(revised, story.masking(withhold), self.pieces, progress)

    def read(self, *, progress: Progress | None = None) -> StoryService:
        """The story as the file now holds it. Nothing is written."""
        return self._read(progress)[1]

    def follow(self) -> StoryService:
        """As `read`, but the story is kept, and is the same object until its reports or decisions change."""
        self._kept = warm_and_story = self._read(None)
        return warm_and_story[1]

    def _read(self, progress: Progress | None) -> tuple[Warm, StoryService]:
        kept, story = self._kept or (None, None)
        if kept and story and holds_the_same(self._database, kept.contents):
            return kept, story
        warm = warmed(self._database, kept)
        with Extraction() as extraction:
            builder = Builder(extraction, progress, quick=self._quick)
            built = build(warm.contents, warm.reading, builder, lookup_in([self._database]), warm.folds)
        return replace(warm, folds=builder.folds), self._story_of(built)

    def _story_of(self, built: Built) -> StoryService:
        stored = replace(built, setting=partial(setting_in, self._database))
        return StoryService(stored, reader=self.reader, memo=self._memo)

    def set(
        self,
        document: str,
        *,
        date: str | datetime.date | None = None,
        tz: str | None = None,
        outlet: str | None = None,
        progress: Progress | None = None,
    ) -> None:
        """Give a document, named by its id, origin or address, a date, a zone or an outlet."""
        if date is None and tz is None and outlet is None:
            raise HithertoError(
                document,
                "there is nothing to set",
                f"Give {Argument.DATE}, {Argument.TZ} or {Argument.OUTLET}.",
            )
        self._require_changeable()
        self._revise(
            partial(plans.setting, self._real_document(document, progress), Anchors.of(date, tz), outlet),
            progress,
        )

    def part(self, document: str, *, progress: Progress | None = None) -> None:
        """Make a version a report of its own."""
        self._require_changeable()
        self._revise(partial(plans.parting, self._real_document(document, progress)), progress)

    def remove(self, document: str, *, progress: Progress | None = None) -> None:
        """Erase a document, with all its versions and copies, from the file."""
        self._require_changeable()
        self._erase(partial(plans.removing, self._real_document(document, progress)), progress)

    def recut(self, document: str, cut: Cut, *, progress: Progress | None = None) -> None:
        """Trim a document, or have it read as the other kind."""
        self._require_changeable()
        self._erase(partial(plans.recutting, self._real_document(document, progress), cut), progress)

    def times_held_for(self, inputs: Iterable[Input], date_order: str | None) -> Set[str] | None:
        """Which of "date" and "tz" later states would take from the story; None if any is a new report."""
        warm = warmed(self._database, self._kept[0] if self._kept else None)
        held = warm.contents
        before = Before(held.rows, warm.lineages, warm.reading, held.log, held.sittings)
        return plans.times_held_for(plans.intake_of(inputs, Anchors.of(None, None, date_order), None), before)

    def _erase(self, planner: Callable[[Before], Plan], progress: Progress | None) -> None:
        _, story = self._revise(planner, progress)
        self.proposals.keep_to(story.built.documents)
        try:
            self._database.compact()
        except HithertoError as error:
            cause = f"the document is removed, but traces may remain in unused space, as {error.cause}"
            raise HithertoError(error.place, cause, "Run SQLite's VACUUM on the file.") from error

    def verify(self, *, progress: Progress | None = None) -> list[str]:
        """Check every hash and span. Gives the faults, so an empty list means that the file is whole."""
        with Extraction() as extraction:
            faults = faults_in(self._database, Builder(extraction, progress, quick=self._quick))
        faults = faults or self.pieces.faults()
        # A damaged story may not be readable, so only the log says what to mask in the names of its files.
        return Gate(Ledger(decisions=in_force(self._log())), ()).shown(faults) if faults else []

    def decide(
        self,
        action: str,
        items: Sequence[str],
        values: Mapping[str, object],
        *,
        author: str | None = None,
        reason: str = "",
        progress: Progress | None = None,
    ) -> Decision:
        """Log a decision on items given by id, name or words. An undo's item is a decision's number."""
        if action == Action.UNDO:
            return self.undo(number_to_undo(items, values), author=author, reason=reason, progress=progress)
        self._require_changeable()
        story = self.read(progress=progress)
        is_own_words = action in (Action.HEADING, Action.NOTE)
        items = items if is_own_words else [story.real_item(each) for each in items]
        decision = make_decision(story.unmasked.record, action, items, values)
        logged = self._append(_signed(decision, author, reason), progress)
        if is_own_words:
            self.keep_footing(logged.number, story, progress)
        return logged

    def keep_footing(self, number: int, story: StoryService, progress: Progress | None) -> None:
        """Store what a heading or note rests on, in the story as it was when that decision was made."""
        text = self._log()[number - 1].values["text"]
        with suppress(ModelUnavailableError):  # The decision is logged, and is checked when it is next shown.
            self.set_setting(setting_of(number), encoded(resting(text, story, progress)))

    def log_made(
        self, decision: Decision, *, author: str | None = None, progress: Progress | None = None
    ) -> Decision:
        """Log a decision that already holds on to its words."""
        self._require_changeable()
        return self._append(_signed(decision, author, ""), progress)

    def settle(
        self,
        action: str,
        proposal: str,
        values: Mapping[str, object],
        *,
        author: str | None = None,
        reason: str = "",
        progress: Progress | None = None,
    ) -> Decision | None:
        """Accept or dismiss an assistant's proposal. Only an accepted decision is logged, as the editor's."""
        if any(each is not None for each in values.values()):
            raise HithertoError(proposal, "a proposal cannot be altered", "Dismiss it, and amend the item.")
        self._require_changeable()
        with self.proposals.taking(proposal) as taken:
            if action in DISMISSING:
                return None
            if isinstance(taken, ProposedReading):
                ledger = self.read(progress=progress).built.ledger
                if (left := taken.kept_to(set(ledger.posts))) is None:
                    raise HithertoError(proposal, "a report that it read has been withdrawn", "Dismiss it.")
                self.add_sittings(left.seated_in(ledger), progress)
                return None
            decision = taken.decision
            if decision.action is Action.CURRENT:  # It must also overrule the values that have come since.
                record = self.read(progress=progress).unmasked.record
                decision = make_decision(record, "current", [taken.item], {})
            why = "; ".join(filter(None, (reason, f"proposed by an assistant: {taken.decision.reason}")))
            return self._append(_signed(decision, author, why), progress)

    def undo(
        self, number: int, *, author: str | None = None, reason: str = "", progress: Progress | None = None
    ) -> Decision:
        """Take a decision back by logging another. An undo can itself be undone."""
        self._require_changeable()
        if not isinstance(number, int):
            raise HithertoError(f"decision {number!r}", "this is not a number", "`hitherto log` lists them.")
        decision = Decision(0, "", "", "", Action.UNDO, Subject.DECISION, undoes=number)
        return self._append(_signed(decision, author, reason), progress)

    def sit(self, reader: SecondReader, progress: Progress | None = None) -> StoryService:
        """Have a second reader read what is unread. Each sitting is stored as soon as it is over."""
        self._require_changeable()
        return self._sit(reader, *self._read(progress), progress)

    def _sit(
        self, reader: SecondReader, warm: Warm, story: StoryService, progress: Progress | None
    ) -> StoryService:
        try:
            held = sit(story.built, reader, progress, partial(add_sitting, self._database, warm.contents))
        except HithertoError as error:
            kept = (
                "The reports and the finished sittings are kept; `hitherto reader read` goes on from there."
            )
            raise type(error)(error.place, error.cause, f"{error.remedy} {kept}") from None
        return self.keep_sittings(list, progress) if len(held) > len(story.built.sittings) else story

    def add_sittings(self, new: Sequence[Sitting], progress: Progress | None = None) -> StoryService:
        """Store sittings that follow on from the file's own, and point at no words that are gone."""
        self._require_changeable()
        return self._revise(partial(plans.seating, self._database.place, new), progress)[1]

    def trying(self, story: StoryService, new: Sequence[Sitting]) -> StoryService:
        """Its story as it would be with more sittings. Nothing is written."""
        with Extraction() as extraction:
            builder = Builder(extraction, None, quick=self._quick)
            return StoryService(with_sittings(story.built, [*story.built.sittings, *new], builder))

    def keep_sittings(
        self, change: Callable[[list[Sitting]], list[Sitting]], progress: Progress | None = None
    ) -> StoryService:
        """Store what `change` makes of a second reader's sittings, as the locked file holds them."""
        self._require_changeable()
        return self._revise(lambda before: Plan(sittings=change(before.sittings)), progress)[1]

    def log(self, *, withhold: bool = True) -> list[Decision]:
        """Every decision, oldest first, undone ones too."""
        decisions = self._log()
        return self.follow().gate.shown(decisions) if withhold and decisions else decisions

    def _log(self) -> list[Decision]:
        with self._database.reading() as connection:
            return log.decisions(connection)

    def _append(self, decision: Decision, progress: Progress | None) -> Decision:
        """Gives it back with its number, and with its names masked."""
        revised, story = self._revise(partial(plans.deciding, decision), progress)
        return story.gate.shown(revised.warm.contents.log[-1])

    def _real_document(self, document: str, progress: Progress | None) -> str:
        """The id of a report that has a mask is not its real one."""
        is_an_id = document.startswith("doc-")
        return self.read(progress=progress).gate.real_ids.get(document, document) if is_an_id else document

    def _revise(
        self,
        planner: Callable[[Before], Plan],
        progress: Progress | None,
        workers: int | None = None,
        scheduler: str | None = None,
    ) -> tuple[Revised, StoryService]:
        kept = self._kept[0] if self._kept else None
        self._kept = (kept, None) if kept else None  # A long story is too large to hold twice.
        with Extraction(workers, scheduler) as extraction:
            revised = revise(self._database, planner, extraction, progress, quick=self._quick, kept=kept)
        story = self._story_of(revised.after)
        # The notices of an add include what it skipped, which a later reading would not repeat.
        self._kept = revised.warm, None if revised.plan.notices else story
        return revised, story

    def setting(self, key: str) -> str | None:
        return setting_in(self._database, key)

    def set_setting(self, key: str, value: str | None) -> None:
        if not self._database.has_story():
            self._database.create()
        with self._database.writing() as connection:
            settings.put(connection, key, value)

    def revision(self) -> int:
        """Changes with every write by any process."""
        if not self._database.has_story():
            return 0
        with self._database.reading() as connection:
            return revision(connection)

    def require_writable(self) -> None:
        """Raises at once if the file could not be added to, so that a mistake does not cost a long wait."""
        self._database.require_writable()
        self.revision()

    def require_not_deleted(self) -> None:
        self._database.require_not_deleted()

    def create(self) -> None:
        """Make an empty story, unless there is one that can be read."""
        if not self._database.has_story():
            self._database.require_writable()
            self._database.create()
        self.revision()

    def _require_changeable(self) -> None:
        self._database.require_writable()
        with self._database.reading():
            pass


def _signed(decision: Decision, author: str | None, reason: str) -> Decision:
    try:
        author = author or getpass.getuser()
    except (ImportError, KeyError, OSError):
        raise HithertoError(
            "the author", "the logged-in user has no name", f"Give {Argument.AUTHOR}."
        ) from None
    now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    return replace(decision, time=now, author=author, reason=reason)
