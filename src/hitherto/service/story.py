"""Reading a story, and every question that can be asked of it at one moment."""

import datetime
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

from hitherto.model.arguments import Argument
from hitherto.model.asking import Answer
from hitherto.model.documents import Document
from hitherto.model.errors import HithertoError
from hitherto.model.moment import Moment
from hitherto.model.progress import Progress
from hitherto.model.record import Record
from hitherto.model.verdicts import Result
from hitherto.pipeline.build import Builder
from hitherto.pipeline.extraction import Extraction
from hitherto.pipeline.stored import Built, read_story
from hitherto.query.as_of.replay import replay
from hitherto.query.as_of.snapshot import snapshot, stamps
from hitherto.query.ask.sentences import Sentences
from hitherto.query.digest.days import Day, digest
from hitherto.query.publishing.names import is_mentioned, names_like
from hitherto.query.publishing.withholding import withheld, withholder, wrongly_named
from hitherto.query.search import Query
from hitherto.readers import Input, resolve_moment
from hitherto.service import asking
from hitherto.service.checking import check_draft
from hitherto.views.exports import json_record


class StoryService:
    """A story as it stood at one moment, or with everything that was read if there is none."""

    def __init__(self, built: Built, moment: Moment | None = None) -> None:
        self.built = built
        self._ledger = built.ledger
        self._moment = moment

    @property
    def notices(self) -> tuple[str, ...]:
        return self.built.notices

    @property
    def documents(self) -> tuple[Document, ...]:
        """All of them, whatever the moment."""
        return self.built.documents

    @property
    def applied_decisions(self) -> set[int]:
        """The numbers of the decisions that have found their words."""
        return self._ledger.applied

    @cached_property
    def record(self) -> Record:
        """With every name, as the editor sees it."""
        return snapshot(self._ledger, self.documents, self._moment)

    def record_since(self, moment: str) -> Record:
        """The record with a brief of only what was published after a moment."""
        since = resolve_moment(moment, stamps(self._ledger), self.built.tz, Argument.SINCE)
        if self._moment and self._moment.precedes(since):
            cause = f"this is later than {Argument.AS_OF}"
            raise HithertoError(f'{Argument.SINCE} "{moment}"', cause, "Give an earlier moment.")
        return snapshot(self._ledger, self.documents, self._moment, since)

    def shown(self, *, withhold: bool, since: str | datetime.date | None = None) -> Record:
        """The record, masked if `withhold`, and with a brief of only what is new if `since` is given."""
        if since is None:
            return self._published if withhold else self.record
        record = self.record_since(_in_words(since, Argument.SINCE))
        return withheld(record, self._ledger) if withhold else record

    def as_of(self, moment: str | datetime.date) -> "StoryService":
        asked = resolve_moment(_in_words(moment, Argument.AS_OF), stamps(self._ledger), self.built.tz)
        # A story that is already cut cannot be made to know more.
        return self if self._moment and self._moment.ended_by(asked) else StoryService(self.built, asked)

    def search(self, words: str, source: str | None, certainty: str | None, kind: str) -> list[str]:
        return list(Query(self.record, words, source, certainty).ids(kind))

    def names_meant(self, name: str) -> list[str] | None:
        """The names that are like one which no report has. None if a report has it."""
        return None if is_mentioned(self.record, name) else names_like(self.record, name)

    def handover(self, since: str | None = None) -> dict[str, str]:
        """The brief in each form in which it is sent, as readers may see it."""
        from hitherto.views.exports.handover import FORMS

        record = self.record_since(since) if since else self.record
        masked = withheld(record, self._ledger, wrongly_named(self._ledger))
        return {name: write(masked) for name, write in FORMS.items()}

    def check(self, draft: str, progress: Progress | None = None) -> list[Result]:
        return check_draft(draft, self.built, self.record, progress)

    def ask(self, question: str, progress: Progress | None = None) -> list[Answer]:
        words, moment = asking.question_and_moment(question)
        story = self.as_of(moment) if moment else self
        return asking.ask(words, self.built, story.sentences, progress)

    @cached_property
    def sentences(self) -> Sentences:
        return Sentences(self._ledger, self.record)

    def digest(
        self, days: int, start: str | datetime.date | None, end: str | datetime.date | None
    ) -> list[Day]:
        place = f"{Argument.DAYS} {days!r}"
        if isinstance(days, bool) or not isinstance(days, int) or days < 1:
            raise HithertoError(place, "this is not a number of days", "Give 1 or more.")
        first = None if start is None else _calendar_day(start, Argument.START)
        last = None if end is None else _calendar_day(end, Argument.END)
        if first and last and first > last:
            cause = f"this is later than {Argument.END} {last}"
            raise HithertoError(f"{Argument.START} {first}", cause, "Swap the two days.")
        if not any(moment.dated for moment in stamps(self._ledger)):
            remedy = (
                f"Give a live blog its first day with {Argument.DATE}, or each report a date of publication."
            )
            raise HithertoError(place, "no report has a calendar date", remedy)
        return digest(self._ledger, self.record, days, first, last)

    def to_dict(self, *, withhold: bool) -> dict[str, Any]:
        return json_record.to_dict(self.shown(withhold=withhold))

    def export(self, form: str) -> str:
        from hitherto.views.exports import formats  # It brings in layout code, which most callers never need.

        return formats.export(self._for_readers if form in formats.FOR_READERS else self._published, form)

    def page(self, *, full_text: bool = False) -> str:
        from hitherto.views.page import page

        withhold = withholder(self._ledger, wrongly_named(self._ledger))
        return page(replay(self._ledger, self.documents, self._moment, withhold), full_text=full_text)

    def page_fragment(self) -> str:
        """The story for the desk's own page, with every name and the full text."""
        from hitherto.views.page import fragment

        return fragment(replay(self._ledger, self.documents, self._moment))

    @cached_property
    def _published(self) -> Record:
        return withheld(self.record, self._ledger)

    @cached_property
    def _for_readers(self) -> Record:
        """As published, and also without the people whose naming was withdrawn."""
        return withheld(self.record, self._ledger, wrongly_named(self._ledger))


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
) -> StoryService:
    with Extraction(workers, scheduler) as extraction:
        built = read_story(inputs, date, tz, date_order, Builder(extraction, progress, quick=quick))
    return StoryService(replace(built, tz=tz or built.tz))


def _in_words(moment: str | datetime.date, argument: Argument) -> str:
    if not isinstance(moment, str | datetime.date):
        remedy = 'Give words such as "Tuesday 9 am", an ISO time, a date or a datetime.'
        raise HithertoError(f"{argument} {moment!r}", "this is not a moment", remedy)
    return moment if isinstance(moment, str) else moment.isoformat()


def _calendar_day(given: str | datetime.date, argument: Argument) -> datetime.date:
    if isinstance(given, datetime.date):
        return datetime.date(given.year, given.month, given.day)  # A datetime cannot be set against a day.
    try:
        return datetime.date.fromisoformat(given)
    except (TypeError, ValueError):
        raise HithertoError(
            f"{argument} {given!r}", "this is not a calendar day", "Write it as YYYY-MM-DD."
        ) from None
