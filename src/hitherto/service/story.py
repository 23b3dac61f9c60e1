"""Reading a story, and every question that can be asked of it at one moment."""

import datetime
from collections.abc import Callable, Container, Iterable, Iterator, Sequence, Set
from dataclasses import replace
from functools import cached_property, reduce
from typing import Any

from hitherto.judges.brief.variety import Variety
from hitherto.judges.tellings import FittedTellingJudge
from hitherto.model.arguments import Argument
from hitherto.model.asking import Answer, Label, Reply
from hitherto.model.checked_draft import CheckedDraft, DraftReport
from hitherto.model.documents import Document
from hitherto.model.errors import HithertoError
from hitherto.model.ids import content_id
from hitherto.model.ledger import Ledger
from hitherto.model.masks import MaskedName
from hitherto.model.moment import Moment
from hitherto.model.panel import Seat
from hitherto.model.progress import Progress
from hitherto.model.record import Record
from hitherto.model.resemblance import TellingJudge
from hitherto.model.scene import Scene
from hitherto.model.second_reader import SecondReader
from hitherto.model.verdicts import Result
from hitherto.model.within import Limits, Within
from hitherto.pipeline.build import Builder
from hitherto.pipeline.extraction import Extraction
from hitherto.pipeline.seating import brief_of_steps, brief_of_the_new
from hitherto.pipeline.stored import Built, read_story, with_sittings
from hitherto.query.as_of.memo import Memo
from hitherto.query.as_of.replay import Rewrite, replay
from hitherto.query.as_of.snapshot import heading_of, notes_of, snapshot, stamps
from hitherto.query.ask.sentences import Sentences
from hitherto.query.brief.introductions import introductions
from hitherto.query.coverage.comparing import Coverage, coverage
from hitherto.query.digest.days import Day, digest
from hitherto.query.histories.values import history_of
from hitherto.query.publishing.gate import Gate
from hitherto.query.publishing.masked_people import names_like
from hitherto.query.publishing.rejections import without_rejected
from hitherto.query.search import Query
from hitherto.readers import Input, own_offsets, resolve_moment
from hitherto.reconcile.decisions.items import items_of, starts_id
from hitherto.service import asking
from hitherto.service.arrangements import arrangement_in
from hitherto.service.checking import check_draft, examine
from hitherto.service.draft_report import report_on
from hitherto.service.limits import GIVE_DATES, span_of_days, within
from hitherto.service.second_reading import consultant, sit
from hitherto.views.exports import json_record
from hitherto.views.wording.masks import masked_unasked
from hitherto.views.wording.second_reader import dropped


class StoryService:
    """A story as it stood at one moment, or with everything that was read if there is none.

    All that it gives has passed its gate. Only `unmasked` has the names that are withheld.
    """

    def __init__(
        self,
        built: Built,
        moment: Moment | None = None,
        gate: Gate | None = None,
        reader: SecondReader | None = None,
        memo: Memo | None = None,
    ) -> None:
        """A `reader` judges drafts and questions. A `memo` is that of the story's earlier states."""
        self.built, self.reader, self._memo = built, reader, memo
        self.gate = gate or Gate(built.ledger, built.documents)
        self._ledger = built.ledger
        self._moment = moment

    @cached_property
    def unmasked(self) -> "StoryService":
        """The same story with every name, for the desk's working views and for whoever asks for them."""
        gate = Gate(self._ledger, self.built.documents, withhold=False)
        return StoryService(self.built, self._moment, gate, self.reader, self._memo)

    def masking(self, withhold: bool) -> "StoryService":
        return self if withhold else self.unmasked

    @property
    def notices(self) -> tuple[str, ...]:
        return (*self.gate.shown(self.built.notices), *self.mask_notices(), *dropped(self.built.sittings))

    def mask_notices(self, updates: Container[str] | None = None) -> list[str]:
        """Of each name that is masked unasked; or only of those whose naming some updates withdraw."""
        return [
            masked_unasked(self.gate.shown(each.identity.entities[0]))
            for each in self.gate.people
            if each.withdrawal and self.gate.withholds
            if updates is None or self._ledger.said[each.withdrawal].statement.update in updates
        ]

    @cached_property
    def documents(self) -> tuple[Document, ...]:
        """All of them, whatever the moment."""
        return self.gate.shown(self.built.documents)

    @property
    def applied_decisions(self) -> set[int]:
        """The numbers of the decisions that have found their words."""
        return self._ledger.applied

    @cached_property
    def record(self) -> Record:
        """With what an editor has rejected still in it, marked."""
        return self.gate.shown(self._whole)

    def published(self, since: str | datetime.date | None = None) -> Record:
        """The record for sending, without rejected words. With `since`, its brief has only what is newer."""
        if since is None:
            return self._arranged(self._whole, self._published)
        words = _in_words(since, Argument.SINCE)
        moment = resolve_moment(words, stamps(self._ledger), self.built.tz, Argument.SINCE)
        if self._moment and self._moment.precedes(moment):
            cause = f"this is later than {Argument.AS_OF}"
            raise HithertoError(f'{Argument.SINCE} "{words}"', cause, "Give an earlier moment.")
        brief = brief_of_the_new(self._ledger, len(self._whole.updates), moment)
        return self._arranged(replace(self._covering(moment.iso or moment.label), brief=brief, since=moment))

    def published_after(self, posts: Set[str]) -> Record:
        """As `published`, with only what is in none of the posts that an earlier handover had."""
        ledger, updates = self._ledger, list(self._whole.updates.values())
        seen = {each.id: each for step, each in enumerate(updates) if ledger.posts[step] in posts}
        moment = next((each.time for each in reversed(seen.values()) if each.time), None)
        if moment is None:
            raise HithertoError("The last handover", "none of its reports has a time", "Date one in Reports.")
        brief = brief_of_steps(ledger, [step for step, each in enumerate(updates) if each.id not in seen])
        whole = self._covering(content_id("handover", *sorted(posts)))
        return self._arranged(replace(whole, brief=brief, since=moment, handed_over=frozenset(seen)))

    @property
    def left_out(self) -> set[str]:
        """The statements that an editor's decisions keep out of the brief."""
        return self.gate.shown({key for key, each in self._ledger.said.items() if each.is_dropped})

    def as_of(self, moment: str | datetime.date) -> "StoryService":
        asked = resolve_moment(_in_words(moment, Argument.AS_OF), stamps(self._ledger), self.built.tz)
        # A story that is already cut cannot be made to know more.
        is_cut = self._moment and self._moment.ended_by(asked)
        return self if is_cut else StoryService(self.built, asked, self.gate, self.reader)

    def search(
        self, words: str, source: str | None, certainty: str | None, kind: str, limits: Limits | None = None
    ) -> list[str]:
        query = Query(self._whole, words, source, certainty, self._within(limits))
        return self.gate.shown(list(query.ids(kind)))

    def introductions(self) -> dict[str, str]:
        """For each person, the statement that first names them. Masks look alike, so names are looked for."""
        return self.gate.shown(introductions(self._whole))

    def history(self, series: str) -> dict[str, Label]:
        """The figures of one of its record's series: the one that stands, its rivals, then earlier ones."""
        return history_of(self.record, self.record.series[series])

    @cached_property
    def telling_judge(self) -> TellingJudge:
        """For the views that compare the outlets."""
        return FittedTellingJudge()

    def coverage(self) -> Coverage:
        """The outlets compared. Its items are those of `record`."""
        return coverage(
            without_rejected(self.record) if self.record.has_editor else self.record, self.telling_judge
        )

    def masks(self) -> list[MaskedName]:
        return self.gate.masked_names()

    def names_meant(self, name: str) -> list[str] | None:
        """The names that are like one which no report has. None if a report has it."""
        return self.gate.shown(names_like(self._whole, name))

    def real_item(self, item: str) -> str:
        """What an editor gives for an item, with the real id in place of one that was shown masked."""
        real = self.gate.real_ids
        if item in real or " " in item:
            return real.get(item, item)
        meant = {real[each] for each in real if starts_id(item, each)}
        if (
            meant
            and len(meant := meant | {each for each in items_of(self._whole) if starts_id(item, each)}) > 1
        ):
            raise HithertoError(item, f"it could mean {len(meant)} items", "Give more of the id.")
        return next(iter(meant), item)

    def handover(self, since: str | None = None) -> dict[str, str]:
        """The brief in each form in which it is sent."""
        from hitherto.views.exports.handover import forms

        return forms(self.published(since or None))

    def check(self, draft: str, progress: Progress | None = None) -> list[Result]:
        """The draft meets the real names, so that it cannot pass by naming somebody who is masked."""
        return check_draft(
            draft,
            replace(self.built, ledger=self._then),
            self._whole,
            self.gate,
            self.record,
            progress,
            self._seats(progress),
        )

    def check_report(self, draft: str, progress: Progress | None = None) -> DraftReport:
        return self.report_on(self.examined(draft, progress))

    def examined(self, draft: str, progress: Progress | None = None) -> CheckedDraft:
        """It has not passed the gate: only `report_on` may be given it."""
        then = replace(self.built, ledger=self._then)
        return examine(draft, then, self._whole, progress, self._seats(progress))

    def report_on(self, checked: CheckedDraft) -> DraftReport:
        return report_on(checked, self.gate, self.record)

    def ask(
        self, question: str, progress: Progress | None = None, limits: Limits | None = None
    ) -> list[Answer]:
        replies = self.replies(question, progress, limits, with_nearest=False)
        return [answer for each in replies for answer in each.answers]

    def replies(
        self, question: str, progress: Progress | None, limits: Limits | None, *, with_nearest: bool = True
    ) -> list[Reply]:
        """One for each thing that a question asks."""
        words, moment = asking.question_and_moment(question)
        if moment:
            return self.as_of(moment).replies(words, progress, limits, with_nearest=with_nearest)
        story = self._sentences.within(self._within(limits))
        found = asking.ask(
            words, self.built, story, progress, self._seats(progress), with_nearest=with_nearest
        )
        return [asking.shown(each, self.gate, self.record) for each in found]

    def digest(
        self, days: int, start: str | datetime.date | None, end: str | datetime.date | None
    ) -> list[Day]:
        place = f"{Argument.DAYS} {days!r}"
        if isinstance(days, bool) or not isinstance(days, int) or days < 1:
            raise HithertoError(place, "this is not a number of days", "Give 1 or more.")
        first, last = span_of_days(start, end)
        if not any(moment.dated for moment in stamps(self._ledger)):
            raise HithertoError(place, "no report has a calendar date", GIVE_DATES)
        return self.gate.shown(digest(self._then, self._whole, days, first, last, Variety(self._then)))

    def marked(self, record: Record, progress: Progress | None = None) -> Record:
        """One of its records, with a mark on each sentence of the editor's that no longer holds."""
        from hitherto.service.typed_words import marked  # It puts those sentences to this story's check.

        return marked(record, self, progress)

    def to_dict(self) -> dict[str, Any]:
        return json_record.to_dict(self.marked(self.record))

    def export(self, form: str, progress: Progress | None = None) -> str:
        from hitherto.views.exports import formats  # It brings in layout code, which most callers never need.

        return formats.export(self.marked(self.record if form == "json" else self._published, progress), form)

    def page(self, progress: Progress | None = None, *, full_text: bool = False) -> str:
        from hitherto.service.typed_words import lapses_for, scenes_marked_with
        from hitherto.views.page import page

        is_typed_in = self._whole.heading or self._whole.notes
        lapses = lapses_for(self._whole, self, progress) if is_typed_in else {}
        scenes = scenes_marked_with(self.scenes(self.gate.published), lapses, self)
        return page(scenes, self.telling_judge, self.own_offset, full_text=full_text)

    def scenes(self, rewrite: Rewrite) -> Iterator[Scene]:
        """The story at each moment up to its own. `rewrite` is one of the ways through its gate."""
        return replay(self._ledger, self._whole.documents.values(), self._moment, rewrite)

    @property
    def own_offset(self) -> Callable[[Moment], int | None]:
        return own_offsets(stamps(self._ledger), self.built.tz)

    def _within(self, limits: Limits | None) -> Within:
        return within(limits or Limits(), self.built.documents, self.gate)

    def _seats(self, progress: Progress | None) -> list[Seat]:
        """Those above the built-in judges."""
        return [consultant(self.built, self._then, self.reader, progress)] if self.reader else []

    @cached_property
    def _whole(self) -> Record:
        return snapshot(self._ledger, self.built.documents, self._moment, self._memo)

    @cached_property
    def _then(self) -> Ledger:
        """The ledger at its moment, before any later ruling."""
        return self._ledger.as_at(len(self._whole.updates) - 1)

    @cached_property
    def _sentences(self) -> Sentences:
        return Sentences(self._then, self._whole)

    @cached_property
    def _published(self) -> Record:
        return self._for_sending(self._whole)

    def _covering(self, cover: str) -> Record:
        """With the heading and notes of one handover of what is new."""
        heading, notes = heading_of(self._ledger, cover), notes_of(self._ledger, cover)
        return replace(self._whole, cover=cover, heading=heading, notes=notes)

    def _arranged(self, whole: Record, published: Record | None = None) -> Record:
        """With the editor's version of the handover, which is of the story as it now stands."""
        arrangement = None if self._moment else arrangement_in(self._ledger, whole)
        return replace(published or self._for_sending(whole), arrangement=self.gate.shown(arrangement))

    def _for_sending(self, whole: Record) -> Record:
        published = self.gate.published(whole)
        return without_rejected(published) if whole.has_editor else published


def read(
    inputs: Input | Iterable[Input],
    date: str | datetime.date | None = None,
    tz: str | None = None,
    *,
    date_order: str | None = None,
    progress: Progress | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    quick: bool = False,
    reader: SecondReader | None = None,
    moments: Sequence[str] = (),
) -> StoryService:
    """The story as of the earliest of `moments`, if there are any.

    A `reader` reads whatever was unread by then. Nothing is written, so those sittings are only in memory.
    """

    def story_of(built: Built) -> StoryService:
        whole = StoryService(replace(built, tz=tz or built.tz), reader=reader)
        return reduce(StoryService.as_of, moments, whole)

    with Extraction(workers, scheduler) as extraction:
        builder = Builder(extraction, progress, quick=quick)
        built = read_story(inputs, date, tz, date_order, builder)
        if reader:
            steps = len(story_of(built).unmasked.record.updates) if moments else None
            if len(held := sit(built, reader, progress, steps=steps)) > len(built.sittings):
                built = with_sittings(built, held, builder)
    return story_of(built)


def _in_words(moment: str | datetime.date, argument: Argument) -> str:
    if not isinstance(moment, str | datetime.date):
        remedy = 'Give words such as "Tuesday 9 am", an ISO time, a date or a datetime.'
        raise HithertoError(f"{argument} {moment!r}", "this is not a moment", remedy)
    return moment if isinstance(moment, str) else moment.isoformat()
