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

    The methods that give rows give flat dataclasses, which `pandas.DataFrame` and `polars.DataFrame` take as
    they are. Their list also has `columns`, `to_pandas()` and `to_polars()`. All rows but those of `sources`
    have these fields:

    - `words`, `sentence`, `id`: The report's words, their sentence, and the item's id in the record.
    - `source`, `outlet`, `report`, `url`: Who is credited (`None` for nobody), and where. `report` names even
      one with no outlet.
    - `report_id`: The id of the report's first version among the record's `documents`.
    - `source_name`, `source_kind`, `source_role`, `quoted`: The first source in that chain, its kind and
      role, and whether the words are a direct quotation.
    - `time`, `time_label`, `day_inferred`: When it was published: ISO text at the precision given (`None`
      without a date), and in words.
    - `certainty`, `hedge`, `review`: As in the record, which `hitherto schema` explains; `hedge` is the words
      of doubt. Rejected items stay, marked.

    Ids and offsets agree between calls that all mask, or that all do not.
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

        return notebook.brief_html(self._story.marked(self._story.published()), len(self.notices))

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

        story = self._story.masking(withhold)
        record = story.marked(story.published(since))
        return Brief(notebook.brief_text(record), notebook.brief_html(record))

    def figures(self, toll: str | None = None, *, withhold: bool = True) -> Rows[FigureRow]:
        """A row for every number, oldest first.

        With `toll` ("dead", "injured", "missing", "displaced" or "detained"), only that headline toll's
        history: each move, and the rows whose `standing` is "current" or "competing".

        No row is current while the toll is unclear. A row also has `measure`, `value`, `bound`, `amount` (to
        print, with its bound and hedge), `headline` (it is part of a main toll), `step` (the toll moved here)
        and `standing`. `amended_from` and `editors_choice` show what an editor has set.
        """
        return Rows(FigureRow, rows.figures(self._story.masking(withhold), toll))

    def statements(self, *, withhold: bool = True) -> Rows[StatementRow]:
        """A row for every clause of the reports, oldest first.

        A row also has the `status` of its claim, `caveats` (what its words alone would hide), `main_event`,
        and `copy_of` (the agency or outlet whose words these are).
        """
        return Rows(StatementRow, rows.statements(self._story.masking(withhold)))

    def coverage(self, *, withhold: bool = True) -> Rows[CoverageRow]:
        """A row for each key claim or value of a headline figure, and each outlet in which it was found.

        It says who had it first, who followed, credited or copied, and whose latest word is out of date.

        The fields that all rows have are those of that outlet's first telling. `hitherto coverage --help`
        explains the terms of the others:

        - `claim`, `about`, `kind`, `status`: The claim's id, or that of the first figure with the value; its
          words; `claim` or `figure`; what has become of it.
        - `measure`, `value`, `bound`: For a figure.
        - `first`, `first_unclear`: True or false; or `None`, and the reason.
        - `minutes_behind`, `days_behind`: The lag, in one of them at most.
        - `credits`, `copy_of`: Outlets or agencies, or `None`.
        - `outdated`, `outdated_sentence`: Whether its latest word has been replaced, and that word.
        - `only_here`, `similar_in`, `similar_sooner`: Whether no other outlet is likely to have it; the
          outlets that have similar words. The last is true if similar words came before every telling.
        """
        return Rows(CoverageRow, rows.coverage(self._story.masking(withhold)))

    def changes(self, *, withhold: bool = True) -> Rows[ChangeRow]:
        """A row for every revision, correction, reversal and dispute, with both its sides.

        A row also has `kind`, `summary`, `before`, `after` and `suggested`. The fields that all rows have are
        the later side's; the earlier side's are `before_source` and so on.
        """
        return Rows(ChangeRow, rows.changes(self._story.masking(withhold)))

    def people(self, *, withhold: bool = True) -> Rows[PersonRow]:
        """A row for every person, with the words that accuse or clear them, or else first name them.

        A row also has `name`, `roles`, `accused`, `status`, and `set_by_editor` if the status is an editor's.
        """
        return Rows(PersonRow, rows.people(self._story.masking(withhold)))

    def sources(self, *, withhold: bool = True) -> Rows[SourceRow]:
        """A row for every source and each report that cites it, with its kind and role.

        A row has `name`, `kind`, `role`, `entity`, `report_id`, and counts of its sentences there:
        `statements`, `quoted` and `relayed`. `sentence`, `as_written` and `time` are those of the first. One
        person or body has one `name`, the fullest known by then. A `role` is in the reports' words; a masked
        person has none. A surname that two people in a story bear stays a source of its own, unless its title
        or its report says whose it is. It is never given to a name in a byline. Two transliterations of a
        name are one person if they share a title.

        The kinds are:

        - `person`: Somebody named.
        - `institution`: "police", "the Justice Department", "the mayor". "A police spokesman" is `police`,
          with the role `spokesman`.
        - `unnamed`: "a senior official", "witnesses", a pronoun that points at nobody.
        - `document`: "a court filing", "the poll".
        - `outlet`: "Reuters", "state television".
        """
        return Rows(SourceRow, rows.sources(self._story.masking(withhold)))

    def masks(self, *, withhold: bool = True) -> list[MaskedName]:
        """Each name that is masked, and why. Only `withhold=False` shows the name and its forms.

        Each has its `name`, `forms`, number of `places` and `entity`, and the `decision` or `sentence` that
        it is masked for.
        """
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

        There is a `Result` for each claim, or for each wrong figure in it. A string is never taken for a
        path.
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

    `progress` is called with a task's name, the amount done and the total. `reader=False` sends nothing. A
    script needs no `__main__` guard.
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
