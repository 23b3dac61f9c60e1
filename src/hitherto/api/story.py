"""The public `read`, and the `Story` that it gives."""

import datetime
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any

from hitherto.api.brief import Brief
from hitherto.api.check_report import CheckReport
from hitherto.api.rows import Rows
from hitherto.model.asking import Answer
from hitherto.model.masks import MaskedName
from hitherto.model.progress import Progress
from hitherto.model.rows import ChangeRow, CoverageRow, FigureRow, PersonRow, SourceRow, StatementRow
from hitherto.model.second_reader import ReaderChoice, chosen_reader
from hitherto.model.verdicts import Result
from hitherto.model.within import Limits
from hitherto.service import rows
from hitherto.service import story as service
from hitherto.service.checking import given_draft

PathOrReport = str | PathLike[str] | Mapping[str, Any]


class Story:
    """A story as it stood at one moment. Get one from `hitherto.read`.

    Every method masks the names that are withheld, or whose naming was withdrawn, unless `withhold` is false.
    """

    def __init__(self, story: service.StoryService) -> None:
        self._story = story

    def __repr__(self) -> str:
        from hitherto.views.exports import (
            notebook,
        )  # It brings in layout code, which most callers never need.

        return f"<Story: {notebook.one_line(self._story.published(), len(self.notices))}>"

    def _repr_html_(self) -> str:
        from hitherto.views.exports import notebook

        return notebook.brief_html(self._story.published(), len(self.notices))

    @property
    def notices(self) -> tuple[str, ...]:
        """What was skipped or is in doubt, each with its place and cause."""
        return self._story.notices

    def as_of(self, moment: str | datetime.date) -> "Story":
        """The story from only the updates published by then: "Wednesday 4 pm", or an ISO time or day."""
        then = self._story.as_of(moment)
        return self if then is self._story else Story(then)

    def brief(self, *, since: str | datetime.date | None = None, withhold: bool = True) -> Brief:
        """The tolls and what matters most, as text to print. A notebook shows it as HTML.

        With `since`, a moment as for `as_of`, it has only what was published after then.
        """
        from hitherto.views.exports import notebook

        record = self._story.masking(withhold).published(since)
        return Brief(notebook.brief_text(record), notebook.brief_html(record))

    def figures(self, toll: str | None = None, *, withhold: bool = True) -> Rows[FigureRow]:
        """A row for every number, oldest first.

        With `toll` ("dead", "injured", "missing", "displaced" or "detained"), only that headline toll's
        history: each move, and the rows whose `standing` is "current" or "competing".
        """
        return Rows(FigureRow, rows.figures(self._story.masking(withhold), toll))

    def statements(self, *, withhold: bool = True) -> Rows[StatementRow]:
        """A row for every clause of the reports, oldest first."""
        return Rows(StatementRow, rows.statements(self._story.masking(withhold)))

    def coverage(self, *, withhold: bool = True) -> Rows[CoverageRow]:
        """A row for each key claim or value of a headline figure, and each outlet in which it was found.

        It says who had it first, who followed, credited or copied, and whose latest word is out of date.
        """
        return Rows(CoverageRow, rows.coverage(self._story.masking(withhold)))

    def changes(self, *, withhold: bool = True) -> Rows[ChangeRow]:
        """A row for every revision, correction, reversal and dispute, with both its sides."""
        return Rows(ChangeRow, rows.changes(self._story.masking(withhold)))

    def people(self, *, withhold: bool = True) -> Rows[PersonRow]:
        """A row for every person, with the words that accuse or clear them, or else first name them."""
        return Rows(PersonRow, rows.people(self._story.masking(withhold)))

    def sources(self, *, withhold: bool = True) -> Rows[SourceRow]:
        """A row for every source and each report that cites it, with its kind and role."""
        return Rows(SourceRow, rows.sources(self._story.masking(withhold)))

    def masks(self, *, withhold: bool = True) -> list[MaskedName]:
        """Each name that is masked, and why. Only `withhold=False` shows the name and its forms."""
        return self._story.masking(withhold).masks()

    def search(
        self,
        words: str = "",
        *,
        source: str | None = None,
        certainty: str | None = None,
        kind: str = "statement",
        start: str | datetime.date | None = None,
        end: str | datetime.date | None = None,
        outlet: str | None = None,
        withhold: bool = True,
    ) -> list[str]:
        """The ids of the statements, or other `kind` of item, with these words, source and certainty.

        `start` and `end` are the first and last day of publication, and `outlet` is who published it.
        """
        limits = Limits(start, end, outlet)
        return self._story.masking(withhold).search(words, source, certainty, kind, limits)

    def check(
        self, text: str | PathLike[str], *, progress: Progress | None = None, withhold: bool = True
    ) -> list[Result]:
        """A verdict on each claim of a draft, from what was reported by this moment.

        Give its words, as plain text, Markdown or HTML, or the `Path` of such a file or a Word or RTF one.
        """
        return self._story.masking(withhold).check(given_draft(text), progress)

    def check_report(
        self, text: str | PathLike[str], *, progress: Progress | None = None, withhold: bool = True
    ) -> CheckReport:
        """The whole report on a draft: conflicts, what is new, what is borne out, quotations and names."""
        return CheckReport(self._story.masking(withhold).check_report(given_draft(text), progress))

    def ask(
        self,
        question: str,
        *,
        start: str | datetime.date | None = None,
        end: str | datetime.date | None = None,
        outlet: str | None = None,
        progress: Progress | None = None,
        withhold: bool = True,
    ) -> list[Answer]:
        """The reports' sentences that answer a question, the one that stands first. None, if none does.

        Only what `outlet` published from `start` to `end` answers, but the whole story says what stands.
        """
        return self._story.masking(withhold).ask(question, progress, Limits(start, end, outlet))

    def digest(
        self,
        days: int,
        *,
        start: str | datetime.date | None = None,
        end: str | datetime.date | None = None,
        withhold: bool = True,
    ) -> list[dict[str, Any]]:
        """The days that mattered most, oldest first: each an ISO `day` with the ids of its `statements`."""
        return [
            {"day": day.isoformat(), "statements": list(statements)}
            for day, statements in self._story.masking(withhold).digest(days, start, end)
        ]

    def to_dict(self, *, withhold: bool = True) -> dict[str, Any]:
        """The record, ready for `json.dumps`."""
        return self._story.masking(withhold).to_dict()

    def export(self, format: str = "json", *, withhold: bool = True) -> str:
        """The story as "json", "csv", "latest-csv", "markdown" or "timelinejs"."""
        return self._story.masking(withhold).export(format)

    def page(self, *, full_text: bool = False, withhold: bool = True) -> str:
        """The web page, as one HTML file. It has excerpts only, unless `full_text`."""
        return self._story.masking(withhold).page(full_text=full_text)


def read(
    sources: PathOrReport | Iterable[PathOrReport],
    date: str | datetime.date | None = None,
    tz: str | None = None,
    *,
    date_order: str | None = None,
    progress: Progress | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    quick: bool = False,
    reader: ReaderChoice = None,
) -> Story:
    """Read the reports on one story.

    `sources` are files, story files, folders, addresses, or mappings with `text` and, optionally, `title`,
    `published`, `outlet` and `url`.
    `date` is the day of a live blog's oldest update, and `tz` an IANA zone, for stamps that state none.
    `date_order` is "dmy" or "mdy", for dates such as 3/4/2031.
    Large inputs use every core, unless `workers` says how many, or `scheduler` names a Dask cluster.
    `quick` reads with the parser and rules alone, and no model of meaning.
    `reader` is a `SecondReader` to send the reports to; by default, any that the environment names.
    Raises `HithertoError` for input that cannot be used.
    """
    return Story(
        service.read(
            sources,
            date,
            tz,
            date_order=date_order,
            progress=progress,
            workers=workers,
            scheduler=scheduler,
            quick=quick,
            reader=chosen_reader(reader),
        )
    )
