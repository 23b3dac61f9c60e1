"""The public API."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from typing import Any

from hitherto.model.documents import Document
from hitherto.model.errors import HithertoError
from hitherto.model.moment import Moment
from hitherto.model.record import Record
from hitherto.model.verdicts import Result
from hitherto.pipeline.build import Builder
from hitherto.pipeline.checking import check_draft
from hitherto.pipeline.extraction import Extraction
from hitherto.pipeline.progress import Progress
from hitherto.pipeline.stored import Built, read_story
from hitherto.readers import resolve_moment
from hitherto.reconcile import Ledger, snapshot, stamps
from hitherto.reconcile.digest import Day, digest
from hitherto.reconcile.replay import replay
from hitherto.reconcile.searching import Query
from hitherto.reconcile.withholding import withheld, withholder, wrongly_named
from hitherto.views import json_record

Input = str | PathLike[str] | Mapping[str, Any]


@dataclass(frozen=True)
class _Whole:
    """What every moment of one story shares."""

    documents: tuple[Document, ...]
    ledger: Ledger
    notices: tuple[str, ...]
    tz: str | None


class Story:
    """A story as it stood at one moment. Get one from `hitherto.read`."""

    def __init__(self, whole: _Whole, moment: Moment | None = None) -> None:
        self._whole = whole
        self._moment = moment

    @property
    def notices(self) -> tuple[str, ...]:
        """What was skipped or is in doubt, each with its place and cause."""
        return self._whole.notices

    def as_of(self, moment: str | datetime.date) -> "Story":
        """The story from only the updates published by then: "Wednesday 4 pm", or an ISO time or day."""
        text = moment if isinstance(moment, str) else moment.isoformat()
        asked = resolve_moment(text, stamps(self._whole.ledger), self._whole.tz)
        # A story that is already cut cannot be made to know more.
        return self if self._moment and self._moment.ended_by(asked) else Story(self._whole, asked)

    def search(
        self,
        words: str = "",
        *,
        source: str | None = None,
        certainty: str | None = None,
        kind: str = "statement",
    ) -> list[str]:
        """The ids of the statements, or other `kind` of item, with these words, source and certainty."""
        return list(Query(self._record, words, source, certainty).ids(kind))

    def check(self, text: str, *, progress: Progress | None = None) -> list[Result]:
        """A verdict on each claim of a draft, plain or Markdown, from what was reported by this moment."""
        return check_draft(text, self._whole.ledger, self._record, progress)

    def digest(
        self, days: int, *, start: str | datetime.date | None = None, end: str | datetime.date | None = None
    ) -> list[dict[str, Any]]:
        """The days that mattered most, oldest first: each an ISO `day` with the ids of its `statements`."""
        return [
            {"day": day.isoformat(), "statements": list(statements)}
            for day, statements in self._digest(days, start, end)
        ]

    def to_dict(self, *, withhold: bool = True) -> dict[str, Any]:
        """The record, ready for `json.dumps`. Withheld names are masked, unless `withhold` is false."""
        return json_record.to_dict(self._published if withhold else self._record)

    def export(self, format: str = "json") -> str:
        """The story as "json", "csv", "latest-csv", "markdown" or "timelinejs", without withheld names."""
        from hitherto.views import exports  # It brings in the layout code, which most callers do not need.

        return exports.export(self._for_readers if format in exports.FOR_READERS else self._published, format)

    def page(self, *, full_text: bool = False) -> str:
        """The web page, as one HTML file without withheld names. It has excerpts only, unless `full_text`."""
        from hitherto.views.page import page

        whole = self._whole
        withhold = withholder(whole.ledger, wrongly_named(whole.ledger))
        return page(replay(whole.ledger, whole.documents, self._moment, withhold), full_text=full_text)

    def _digest(
        self, days: int, start: str | datetime.date | None, end: str | datetime.date | None
    ) -> list[Day]:
        if isinstance(days, bool) or not isinstance(days, int) or days < 1:
            raise HithertoError(f"--days {days!r}", "this is not a number of days", "Give 1 or more.")
        first = None if start is None else _calendar_day(start, "--from")
        last = None if end is None else _calendar_day(end, "--to")
        if first and last and first > last:
            raise HithertoError(f"--from {first}", f"this is later than --to {last}", "Swap the two days.")
        if not any(moment.dated for moment in stamps(self._whole.ledger)):
            raise HithertoError(
                f"--days {days}",
                "no report has a calendar date",
                "Give a live blog its first day with --date, or each report a date of publication.",
            )
        return digest(self._whole.ledger, self._record, days, first, last)

    def _desk_view(self) -> str:
        from hitherto.views.page import fragment

        return fragment(replay(self._whole.ledger, self._whole.documents, self._moment))

    @cached_property
    def _published(self) -> Record:
        return withheld(self._record, self._whole.ledger)

    @cached_property
    def _for_readers(self) -> Record:
        """As published, and also without the people whose naming was withdrawn."""
        return withheld(self._record, self._whole.ledger, wrongly_named(self._whole.ledger))

    def _record_since(self, moment: str) -> Record:
        """The record with a brief of only what was published after a moment."""
        whole = self._whole
        since = resolve_moment(moment, stamps(whole.ledger), whole.tz, "--since")
        if self._moment and self._moment.precedes(since):
            raise HithertoError(
                f'--since "{moment}"', "this is later than --as-of", "Give an earlier moment."
            )
        return snapshot(whole.ledger, whole.documents, self._moment, since)

    @cached_property
    def _record(self) -> Record:
        return snapshot(self._whole.ledger, self._whole.documents, self._moment)


def read(
    sources: Input | Iterable[Input],
    date: str | datetime.date | None = None,
    tz: str | None = None,
    *,
    date_order: str | None = None,
    progress: Progress | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Story:
    """Read the reports on one story.

    `sources` are files, story files, folders, addresses, or mappings with `text` and, optionally, `title`,
    `published`, `outlet` and `url`.
    `date` is the day of a live blog's oldest update, and `tz` an IANA zone, for stamps that state none.
    `date_order` is "dmy" or "mdy", for dates such as 3/4/2031.
    Large inputs use every core, unless `workers` says how many, or `scheduler` names a Dask cluster.
    Raises `HithertoError` for input that cannot be used.
    """
    with Extraction(workers, scheduler) as extraction:
        return story_of(read_story(sources, date, tz, date_order, Builder(extraction, progress)), tz)


def _calendar_day(given: str | datetime.date, option: str) -> datetime.date:
    if isinstance(given, datetime.date):
        return datetime.date(given.year, given.month, given.day)  # A datetime cannot be set against a day.
    try:
        return datetime.date.fromisoformat(given)
    except (TypeError, ValueError):
        raise HithertoError(
            f"{option} {given!r}", "this is not a calendar day", "Write it as YYYY-MM-DD."
        ) from None


def story_of(built: Built, tz: str | None = None) -> Story:
    return Story(_Whole(built.documents, built.ledger, built.notices, tz or built.tz))
